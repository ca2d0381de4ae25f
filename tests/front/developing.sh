#!/usr/bin/env bash
# The console, a swap and the replay viewer, in the real window.
# Usage: developing.sh CINDER PLUGIN MAP, with a build that does not crash in PLUGIN-mended
# shellcheck source=tests/front/driver.sh
source "$(dirname "$0")/driver.sh"
map=$3

original=$plugin
cp -r "$plugin" "$scratch/zealot"
plugin=$scratch/zealot
replay=$scratch/match.cinderreplay

enter() {
    xdotool type --delay 0 "$1"
    xdotool key Return
}

echo "Console commands, one of them completed by Tab, make the match unranked"
start --map "$map" --hero zealot --console --record "$replay"
expect "Wave 1 of 3"
xdotool key space grave
expect Console
xdotool key w a Tab
enter 2
expect "Console (unranked)"
enter "step 600"
xdotool key Up Return Escape
expect "Paused (unranked)"
xdotool key space
expect "Wave 2 of 3 (unranked)"

echo "A fault halts it, and a new build sets it going"
xdotool key r
expect "The match has halted (unranked)"
cp "$original-mended/plugin.so" "$plugin/plugin.so"
expect "Wave 2 of 3 (unranked)"
expect_toast "Swapped in zealot"
kill -TERM "$game"
expect_exit 0

echo "The recording says that a build differs, and can be paused and sought in"
"$cinder" replay "$replay" --plugin "$original" --unconfined 2>"$log" &
game=$!
expect "Replay at *"
xdotool key Escape Return space Home
expect "Replay at 0:00, paused"
xdotool key l
expect "Replay at 0:10, paused"
xdotool key j
expect "Replay at 0:00, paused"
click 1 800 64
expect "Replay at 0:1?, paused"
xdotool key Escape Down Return
expect_exit 0
