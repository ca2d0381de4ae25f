#!/usr/bin/env bash
# With no display, the window says so, and a screenshot needs none.
# Usage: no_display.sh CINDER PLUGIN MAP
set -euo pipefail

cinder=$1 plugin=$2 map=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CINDER_HOME=$scratch XDG_RUNTIME_DIR=$scratch
unset DISPLAY WAYLAND_DISPLAY

# fails_saying WORDS COMMAND...
fails_saying() {
    local words=$1 status=0
    shift
    timeout 60 "$@" 2>"$scratch/said" || status=$?
    cat "$scratch/said"
    ((status == 1)) && grep -qF "$words" "$scratch/said"
}

# Naming the drivers keeps SDL from taking over a console, where there is one.
for driver in x11 offscreen dummy; do
    SDL_VIDEODRIVER=$driver fails_saying "cinder sim" "$cinder"
done

match=(sim --plugin "$plugin" --unconfined --map "$map" --hero zealot --bot idle)
"$cinder" "${match[@]}" --ticks 60 --json >"$scratch/plain.json"
"$cinder" "${match[@]}" --ticks 60 --json --screenshot "$scratch/a.png" >"$scratch/drawn.json"
"$cinder" "${match[@]}" --ticks 60 --screenshot "$scratch/b.png"
"$cinder" "${match[@]}" --ticks 0 --screenshot "$scratch/before.png"
cmp "$scratch/plain.json" "$scratch/drawn.json"
cmp "$scratch/a.png" "$scratch/b.png"
if cmp -s "$scratch/a.png" "$scratch/before.png"; then
    echo "the picture does not depend on the match" >&2
    exit 1
fi
fails_saying "absent/c.png" "$cinder" "${match[@]}" --ticks 0 --screenshot "$scratch/absent/c.png"

"$cinder" bench frame --enemies 50 --unconfined >"$scratch/frame.json"
in_view=$(sed -n 's/.*"enemies_in_view": *\([0-9]*\).*/\1/p' "$scratch/frame.json")
((in_view >= 45 && in_view <= 100))
