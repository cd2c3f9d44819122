#!/bin/sh
# Puts the game in your applications menu. Run it again after moving this folder; --remove undoes it.
set -eu

here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
entry=$menu/labyrinth.desktop

case ${1:-} in
"")
    # An entry needs absolute paths, escaped once as a command's argument and again as a value.
    command=$(printf '%s' "$here/labyrinth" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    icon=$(printf '%s' "$here/labyrinth.png" | sed 's/\\/\\\\/g')
    mkdir -p "$menu"
    {
        grep -v -e '^Exec=' -e '^Icon=' "$here/labyrinth.desktop"
        printf 'Exec="%s"\nIcon=%s\n' "$command" "$icon"
    } >"$entry"
    echo "Labyrinth Solitaire is in your applications menu."
    ;;
--remove)
    rm -f "$entry"
    echo "Labyrinth Solitaire is no longer in your applications menu."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
