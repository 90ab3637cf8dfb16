"""Builds the installer."""

from pathlib import Path, PureWindowsPath

from PIL import Image

from bundling import icon, libraries, licences, runtime
from bundling.tools import expect, files_in, run, say
from workbench import __version__

HERE = Path(__file__).parent
WINDOW, COMMAND = "Puzzle Workbench.exe", "puzzle-workbench.exe"

_PYTHON_DLL = f"python{runtime.PYTHON.replace('.', '')}.dll"
_SYSTEM = runtime.System(
    conda_platform="win-64",
    wheel_platforms=("win_amd64",),
    programs=("python.exe", "python3.dll"),
    module_folders=("Lib", "DLLs"),
    library_folder=".",
    path_file=_PYTHON_DLL.replace(".dll", "._pth"),
    qt_plugins=(
        *("platforms/qwindows.dll", "platforms/qoffscreen.dll", "styles/*"),
        *("iconengines/qsvgicon.dll", "imageformats/qsvg.dll", "imageformats/qjpeg.dll"),
    ),
)
# The libraries that every Windows 10 has. Wine has more, so the check would not miss others.
_IN_WINDOWS = """
    advapi32 authz bcrypt comdlg32 crypt32 d3d11 d3d12 d3d9 dbghelp dwmapi dwrite dxgi gdi32 icuuc
    imm32 iphlpapi kernel32 mpr mscms msvcrt netapi32 ntdll ole32 oleaut32 propsys rpcrt4 setupapi
    shell32 shlwapi uiautomationcore user32 userenv uxtheme version winmm winspool ws2_32 wtsapi32
"""
_MOST_BYTES = 70_000_000
_SIDE_PICTURE = (328, 628)  # twice the size that NSIS shows, for fine screens
_SIDE_COLOUR = "#e3ecfb"


def build(work: Path) -> Path:
    program = work / "program"
    python = runtime.assemble(program / "runtime", _SYSTEM, work)
    draw_pictures(work)
    _compile_launchers(program, work)
    _refuse_missing_libraries(program)
    packages = program / "runtime" / _SYSTEM.packages
    parts = [
        *licences.of_runtime(packages, python, licences.WITHIN_ORTOOLS, work),
        licences.of_debian("nsis", "the installer and the uninstaller"),
        licences.of_debian("mingw-w64-common", "within the two programs that start Python"),
    ]
    licences.write(program / "Licences", parts)
    say("Compressing…")
    installer = pack(program, __version__, work)
    size = installer.stat().st_size
    expect(size <= _MOST_BYTES, f"the installer's {size:,} bytes are at most {_MOST_BYTES:,}")
    return installer


def draw_pictures(work: Path) -> None:
    icons = [Image.open(icon.draw(size, work / f"icon-{size}.png")) for size in icon.SIZES]
    icons[-1].save(work / "icon.ico", sizes=[each.size for each in icons], append_images=icons)
    side, large = Image.new("RGB", _SIDE_PICTURE, _SIDE_COLOUR), icons[-1].resize((192, 192))
    side.paste(large, ((side.width - large.width) // 2, 64), large)
    side.save(work / "side.bmp")


def pack(program: Path, version: str, work: Path) -> Path:
    """An installer of the folder `program`. `work` must have the pictures."""
    installer = work / f"puzzle-workbench-{version}-windows-setup.exe"
    (work / "removals.nsh").write_text(removals(program), encoding="utf-8")
    settings = {
        "VERSION": version,
        "PROGRAM": program,
        "WORK": work,
        "KILOBYTES": sum(file.stat().st_size for file in files_in(program)) // 1024,
        "OUTPUT": installer,
    }
    defines = [f"-D{name}={value}" for name, value in settings.items()]
    run("makensis", "-WX", "-V2", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
    return installer


def removals(program: Path) -> str:
    """The uninstaller's commands: one for each file, and for each folder after its contents."""
    lines = []
    for path in sorted(program.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(program))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def _compile_launchers(program: Path, work: Path) -> None:
    numbers, resources = __version__.replace(".", ",") + ",0", work / "resources.o"
    version = [f'-DVERSION=\\"{__version__}\\"', f"-DVERSION_NUMBERS={numbers}"]
    run("x86_64-w64-mingw32-windres", *version, "-I", work, HERE / "launcher.rc", resources)
    for name, kind, entry in (
        (WINDOW, "-mwindows", "main_without_console"),
        (COMMAND, "-mconsole", "main"),
    ):
        run(
            *("x86_64-w64-mingw32-gcc", "-Os", "-s", "-Wall", "-Werror", "-municode", kind),
            *(f'-DENTRY="{entry}"', f'-DPYTHON_DLL="{_PYTHON_DLL}"'),
            *("-I", work / "python" / "include", HERE / "launcher.c", resources),
            *("-o", program / name),
        )


def _refuse_missing_libraries(program: Path) -> None:
    carried = libraries.by_name(files_in(program))
    needed = libraries.needed_by([*runtime.native_code(program), *program.rglob("*.exe")], carried)
    missing = [
        name
        for name in sorted(needed - carried.keys())
        if not name.startswith("api-ms-win-") and Path(name).stem.lower() not in _IN_WINDOWS.split()
    ]
    expect(not missing, f"Windows or the bundle has {', '.join(missing)}")
