#!/usr/bin/env bash
# Plays the real window by mouse and keys on a 1280x720 X display, and reads its title bar to see
# what came of each step. Usage: window.sh CINDER PLUGIN MAP
set -euo pipefail

cinder=$1 plugin=$2 map=$3
scratch=$(mktemp -d)
game=
trap 'if [[ -n $game ]]; then kill "$game" || true; fi; rm -rf "$scratch"' EXIT
export CINDER_HOME=$scratch SDL_VIDEODRIVER=x11
# The X and OpenGL libraries keep memory until the process ends. The other tests look for leaks.
export ASAN_OPTIONS=${ASAN_OPTIONS:+$ASAN_OPTIONS:}detect_leaks=0

# The map is smaller than the window, so its middle, where each foe stands, is always here.
foe=(640 312)

caption() {
    xdotool search --onlyvisible --name '^Gates of Cinder' getwindowname 2>/dev/null || true
}

# expect STATE [STEP...]: waits for the title bar to show the state, doing the step meanwhile.
expect() {
    local wanted="Gates of Cinder${1:+: }$1" deadline=$((SECONDS + 60))
    shift
    until [[ $(caption) == "$wanted" ]]; do
        if ((SECONDS > deadline)) || ! kill -0 "$game"; then
            echo "line ${BASH_LINENO[0]}: wanted \"$wanted\", and saw \"$(caption)\"" >&2
            exit 1
        fi
        "$@"
        sleep 0.1
    done
}

# click BUTTON X Y
click() {
    xdotool mousemove "$2" "$3" click "$1"
}

start() {
    # A build with sanitizers cannot confine a plugin, and so would refuse this one.
    "$cinder" --plugin "$plugin" --unconfined "$@" &
    game=$!
}

expect_exit() {
    wait "$game"
    game=
}

echo "The menus, by mouse and by keys, into the first map"
start
expect ""
click 1 940 414
expect Plugins
xdotool key Escape
expect ""
xdotool key Return
expect "Choose your hero"
click 1 1130 686
expect "Choose the difficulty"
click 1 110 686
expect "Choose your hero"
xdotool key End Return Return space
expect Paused
# Only the last hero has the skill that fells the objective.
xdotool key space x
expect Defeat
expect "" xdotool key Escape
xdotool key Up Return
expect_exit

echo "A match that only the right commands can win"
start --map "$map" --hero zealot
expect "Wave 1 of 3"
xdotool key Escape
expect Paused
xdotool key Escape
expect "Wave 1 of 3"
click 3 "${foe[@]}"
expect "Wave 2 of 3"
xdotool key q
click 1 "${foe[@]}"
expect "Wave 3 of 3"
xdotool key ctrl+w w
expect Victory

echo "A plugin's crash halts the match, and the game goes on"
expect "Wave 1 of 3" click 1 880 316
xdotool key r
expect "The match has halted"
expect "" xdotool key Escape
xdotool key Up Return
expect_exit
