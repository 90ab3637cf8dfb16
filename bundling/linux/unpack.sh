# What the one file does, which is $0 here: it installs the program, and then starts it. The build
# sets `build`, and `archive_bytes`: the length of the archive at the end of the file.

folder="$HOME/.local/lib/puzzle-workbench"
double_click=
usage="With no arguments, this file installs Puzzle Workbench for you and opens it.
  --install     only installs it, in $folder
  --uninstall   removes it again
Files, or a command such as \`solve\`, go to the program, which is installed first if need be."

complain() {
    echo "$1" >&2
    exec 9<&- # A box that is left open must not hold up the next try.
    # After a double click, nobody sees that line. Each desktop has its own kind of box.
    for box in "zenity --error --text" "kdialog --error" notify-send xmessage; do
        [ "$double_click" ] && $box "$1" 2>/dev/null && break
    done
    exit 1
}

install() (
    echo "Installing Puzzle Workbench in $folder" >&2
    mkdir -p "$HOME/.local/lib" && draft=$(mktemp -d "$folder.XXXXXX") ||
        complain "Puzzle Workbench was not installed, because $HOME/.local/lib takes no new files."
    trap 'rm -rf "$draft"' EXIT
    trap 'exit 1' HUP INT TERM
    # A second double click waits here, and then finds the window of the first.
    exec 9<"$HOME/.local/lib" && flock 9
    tail -c "$archive_bytes" "$0" | tar -xz --no-same-owner -C "$draft" ||
        complain "Puzzle Workbench could not be unpacked. Download it again, unless the disk is full."
    "$draft/runtime/bin/python3" "$draft/installer.py" "$folder" install "$@"
)

installed() {
    [ "$(cat "$folder/build" 2>/dev/null)" = "$build" ]
}

# Installing the same build again mends a damaged one. Only commands are spared the wait.
case "$*" in
"")
    double_click=yes
    install --in-a-window || exit
    ;;
--install)
    install
    exit
    ;;
--uninstall)
    [ -x "$folder/puzzle-workbench" ] || { echo "It is not installed." >&2 && exit 0; }
    ;;
--help | -h)
    echo "$usage" && exit 0
    ;;
--example* | --version | [!-]*)
    installed || install || exit
    ;;
*)
    echo "$usage" >&2 && exit 2
    ;;
esac
exec "$folder/puzzle-workbench" "$@"
