#!/bin/sh
# The installed command. It is also reached through a link, so it looks for where it really is.
folder=$(dirname "$(readlink -f "$0")")
if [ "$1" = --uninstall ]; then
    shift
    exec "$folder/runtime/bin/python3" "$folder/installer.py" "$folder" uninstall "$@"
fi
exec "$folder/runtime/bin/python3" -m workbench "$@"
