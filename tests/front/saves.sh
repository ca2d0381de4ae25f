#!/usr/bin/env bash
# Quitting and continuing, in the real window. Usage: saves.sh CINDER PLUGIN MAP
# shellcheck source=tests/front/driver.sh
source "$(dirname "$0")/driver.sh"
map=$3

saves() {
    cat "$CINDER_HOME"/saves/* | cksum
}

expect_saves() {
    [[ $(saves) == "$1" ]] || complain "the saves have changed"
}

continue_siege() {
    start
    expect ""
    xdotool key Return
    expect Paused
    xdotool key space
}

echo "A signal saves the siege, with what was bought since its wave began"
start --map "$map" --hero zealot
expect "Wave 1 of 3"
click_foe 3
expect "Wave 2 of 3"
xdotool key ctrl+w space
expect Paused
kill -TERM "$game"
expect_exit 0

echo "A new siege asks first, and can leave the save alone"
before=$(saves)
start --map "$map" --hero zealot
expect "A siege is already saved"
xdotool key Up Return
expect "Wave 1 of 3"
kill -TERM "$game"
expect_exit 0
expect_saves "$before"

echo "From the title screen it asks at Start, and not again"
start
expect ""
xdotool key Down Return
expect "A siege is already saved"
xdotool key Up Return
expect "Choose your hero"
expect "*ave 1 of*" xdotool key Return
kill -TERM "$game"
expect_exit 0
expect_saves "$before"

echo "A match that is loaded from a file leaves it alone too"
start --load "$CINDER_HOME/saves/autosave.cindersave"
expect Paused
xdotool key space w
expect "Wave 3 of 3"
kill -TERM "$game"
expect_exit 0
expect_saves "$before"

echo "Continue has the upgrade, and the next wave is saved as it starts"
continue_siege
expect "Wave 2 of 3"
xdotool key w
expect "Wave 3 of 3"
xdotool key space
expect Paused
kill -KILL "$game"
expect_exit 137
continue_siege
expect "Wave 3 of 3"

echo "A save that fails is told, and the player can stay"
mv "$CINDER_HOME/saves" "$CINDER_HOME/aside"
touch "$CINDER_HOME/saves"
xdotool key Escape Up Return
expect "Before you go"
xdotool key Down Return
expect Paused
rm "$CINDER_HOME/saves"
mv "$CINDER_HOME/aside" "$CINDER_HOME/saves"

echo "Victory leaves nothing to continue"
xdotool key Escape w
expect Victory

echo "Play again is on the save's map, which the command line did not name"
expect "Wave 1 of 3" xdotool key Return
xdotool key x
expect Defeat
expect "" xdotool key Escape
xdotool key Return
expect "Choose your hero"
kill -TERM "$game"
expect_exit 0
