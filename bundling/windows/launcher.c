/* "Puzzle Workbench.exe" and "puzzle-workbench.exe": they run the Python in the folder "runtime".
 *
 * Python is loaded into this process rather than started as another, so that the taskbar, "Open
 * with" and the Task Manager show the program's own name and icon. The build defines ENTRY, the
 * function of `workbench.cli` to call.
 */
#include <Python.h>
#include <windows.h>

#define LONGEST_PATH 32768
#define PYTHON_FUNCTION(name) ((__typeof__(&name))GetProcAddress(python, #name))

static wchar_t path[LONGEST_PATH];

/* Makes `path` the name of something that lies beside this program. */
static wchar_t *beside_program(const wchar_t *name) {
    GetModuleFileNameW(NULL, path, LONGEST_PATH - MAX_PATH);
    wcscpy(wcsrchr(path, L'\\') + 1, name);
    return path;
}

static int give_up(void) {
    const char *message = "Some of the files of Puzzle Workbench are missing or damaged. "
                          "Run its installer again; your puzzles are not affected.";
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN)
        fprintf(stderr, "%s\n", message);
    else
        MessageBoxA(NULL, message, "Puzzle Workbench", MB_ICONERROR);
    return 1;
}

int wmain(int count, wchar_t **arguments) {
    /* Python's modules look for its libraries beside python.exe, which this program is not. */
    AddDllDirectory(beside_program(L"runtime"));
    HMODULE python = LoadLibraryExW(
        beside_program(L"runtime\\" PYTHON_DLL), NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!python)
        return give_up();

    PyConfig config;
    PYTHON_FUNCTION(PyConfig_InitPythonConfig)(&config);
    config.isolated = 1;
    config.parse_argv = 0;
    PYTHON_FUNCTION(PyConfig_SetArgv)(&config, count, arguments);
    /* The solver's process and those of --jobs are started with this. */
    PYTHON_FUNCTION(PyConfig_SetString)(
        &config, &config.executable, beside_program(L"runtime\\python.exe"));
    PYTHON_FUNCTION(PyConfig_SetString)(
        &config, &config.run_command, L"from workbench import cli; raise SystemExit(cli." ENTRY "())");
    PyStatus started = PYTHON_FUNCTION(Py_InitializeFromConfig)(&config);
    if (PYTHON_FUNCTION(PyStatus_Exception)(started))
        return give_up();
    return PYTHON_FUNCTION(Py_RunMain)();
}
