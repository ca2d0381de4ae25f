#!/usr/bin/env bash
# The menus and a battle, in the real window. Usage: window.sh CINDER PLUGIN MAP
# shellcheck source=tests/front/driver.sh
source "$(dirname "$0")/driver.sh"
map=$3

echo "The menus, by mouse and by keys, into the first map"
start
expect ""
click 1 760 396
expect "The Tree above the town"
xdotool key Return Right Left
expect "The Gates"
click 1 688 696
expect Controls
xdotool key Escape
expect ""
click 1 760 616
expect Credits
click 1 110 686
expect ""
click 1 760 484
expect Plugins
xdotool mousemove 5 5 key Escape
expect ""
xdotool key Return # the focus has stayed where it was
expect Plugins
xdotool key Escape
expect ""
xdotool key Up Up Up Return
expect "Choose your hero"
click 1 1130 686
expect "Choose a map"
click 1 1130 686
expect "Choose the difficulty"
click 1 110 686
expect "Choose a map"
click 1 110 686
expect "Choose your hero"
xdotool key End Return Return Return Escape space
expect Paused
# Only the last hero has the skill that fells the objective.
xdotool key space x
expect Defeat
expect "" xdotool key Escape
xdotool key Up Return
expect_exit 0
if grep "Showing no picture\|assets/" "$log"; then
    complain "some of the game's own art is missing or broken"
fi

echo "A match that only the right commands can win"
start --map "$map" --hero zealot
expect "Wave 1 of 3"
xdotool key Escape
expect Paused
xdotool key Escape
expect "Wave 1 of 3"
click_foe 3
expect "Wave 2 of 3"
xdotool key q
click_foe 1
expect "Wave 3 of 3"
xdotool key ctrl+w w
expect Victory

echo "Its replay, from the summary"
expect "Replay at *" click 1 804 658
xdotool key Escape Down Return
expect Victory

echo "A plugin's crash is a toast and a report, and the match goes on"
expect "Wave 1 of 3" click 1 804 606
xdotool key r
expect_toast "zealot/blunder"
expect_toast "The report is in $CINDER_HOME/logs"
click_foe 3
expect "Wave 2 of 3 (unranked)"
xdotool key Escape Up Return
expect_exit 0
