# What the one file does, which is $0 here: it installs the program unless this very build is
# installed, and then starts it. The build sets `build`, and `archive_bytes`: the length of the
# archive at the end of the file.

folder="$HOME/.local/lib/puzzle-workbench"

complain() {
    echo "$1" >&2
    # After a double click, nobody sees the line above.
    notify-send "Puzzle Workbench" "$1" 2>/dev/null
    exit 1
}

if [ "$(cat "$folder/build" 2>/dev/null)" != "$build" ]; then
    if [ "$1" = --uninstall ] && [ ! -x "$folder/puzzle-workbench" ]; then
        echo "Puzzle Workbench is not installed." >&2
        exit 0
    elif [ "$1" != --uninstall ]; then
        echo "Installing Puzzle Workbench in $folder" >&2
        mkdir -p "$HOME/.local/lib" && draft=$(mktemp -d "$folder.XXXXXX") ||
            complain "Nothing was installed, because $HOME/.local/lib takes no new files."
        trap 'rm -rf "$draft"' EXIT
        trap 'exit 1' HUP INT TERM
        tail -c "$archive_bytes" "$0" | tar -xz --no-same-owner -C "$draft" ||
            complain "Nothing was installed. The disk is full, or the download is incomplete."
        # With no arguments it was most likely a double click, and messages need a window.
        [ $# -eq 0 ] && in_a_window=--in-a-window
        "$draft/runtime/bin/python3" "$draft/installer.py" install "$folder" $in_a_window || exit
        rm -rf "$draft"
    fi
fi
[ "$1" = --install ] || exec "$folder/puzzle-workbench" "$@"
