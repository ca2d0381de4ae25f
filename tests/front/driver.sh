# shellcheck shell=bash
# Plays the real window by mouse and keys on a 1280x720 X display, and reads its title bar to see
# what came of each step. For scripts whose arguments start: CINDER PLUGIN
set -euo pipefail

cinder=$1 plugin=$2
scratch=$(mktemp -d)
log=$scratch/log
game=
other= # a second copy, which a script may start
clear_up() {
    local id
    for id in $game $other; do
        kill "$id" || true
    done
    rm -rf "$scratch"
}
trap clear_up EXIT
export CINDER_HOME=$scratch SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
export LANG=C.UTF-8 LANGUAGE=en # the title bar is read in English
# The X and OpenGL libraries keep memory until the process ends. The other tests look for leaks.
export ASAN_OPTIONS=${ASAN_OPTIONS:+$ASAN_OPTIONS:}detect_leaks=0

caption() {
    xdotool search --onlyvisible --name '^Gates of Cinder' getwindowname 2>/dev/null || true
}

complain() {
    echo "line ${BASH_LINENO[-2]}: $1. The game said:" >&2
    cat "$log" >&2
    exit 1
}

# expect STATE [STEP...]: waits for the title bar to show the state, doing the step meanwhile.
expect() {
    local wanted="Gates of Cinder${1:+: }$1" deadline=$((SECONDS + 60))
    shift
    # shellcheck disable=SC2053 # the state may be a pattern
    until [[ $(caption) == $wanted ]]; do
        if ((SECONDS > deadline)) || ! kill -0 "$game"; then
            complain "wanted \"$wanted\", and saw \"$(caption)\""
        fi
        "$@"
        sleep 0.05
    done
}

# expect_toast PATTERN: the game also writes each piece of news to standard error.
expect_toast() {
    local deadline=$((SECONDS + 60))
    until grep -q -- "$1" "$log"; do
        if ((SECONDS > deadline)); then
            complain "wanted a toast with \"$1\""
        fi
        sleep 0.05
    done
}

# click BUTTON X Y
click() {
    xdotool mousemove "$2" "$3" click "$1"
}

start() {
    # A build with sanitizers cannot confine a plugin, and so would refuse this one.
    "$cinder" --plugin "$plugin" --unconfined "$@" 2>"$log" &
    game=$!
}

# pad LINE...: works the gamepad, in the words of virtual_pad.h.
pad() {
    printf '%s\n' "$@" >&3
}

start_with_pad() {
    rm -f "$scratch/pad"
    mkfifo "$scratch/pad"
    exec 3<>"$scratch/pad"
    ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 PAD_FIFO=$scratch/pad \
        LD_PRELOAD=$(dirname "$plugin")/libfront_pad_preload.so start "$@"
    pad "attach xbox"
}

# expect_exit STATUS
expect_exit() {
    local status=0
    wait "$game" || status=$?
    game=
    if ((status != $1)); then
        complain "the game ended with status $status"
    fi
}

# The yard is smaller than the window, so its middle, where each foe stands, is always here.
click_foe() {
    click "$1" 640 312
}
