#!/usr/bin/env bash
# The campaign from its first map to its ending, in the real window, on a copy of the game whose two
# maps are the yard. Usage: campaign.sh CINDER PLUGIN MAP
# shellcheck disable=SC2119 # any option would skip the menus
# shellcheck source=tests/front/driver.sh
source "$(dirname "$0")/driver.sh"

built=$(realpath "$(dirname "$cinder")/..")
copy=$scratch/game
mkdir -p "$copy/bin"
cp "$built"/bin/cinder{,-worker} "$copy/bin"
cp -r "$built/assets" "$copy"
for id in near far; do
    cp -r "$(dirname "$3")" "$copy/assets/maps/$id"
    cp "$3" "$copy/assets/maps/$id/$id.tmj"
done
cat >"$copy/assets/campaign.json" <<'END'
{"version": 1, "ending": "story-ending", "maps": [
  {"map": "near", "painting": "hall", "story": "story-forest", "about": "Near."},
  {"map": "far", "painting": "hall", "story": "story-marsh", "about": "Far."}]}
END
cinder=$copy/bin/cinder

expect_progress() {
    local kept
    kept=$(tr -d ' \n"' <"$CINDER_HOME/progress.json")
    [[ $kept == "{version:1,maps:{$1}}" ]] || complain "the progress is $kept"
}

# The summary's button. The same click turns a story's page.
click_onward() {
    click 1 482 606
}

quit_and_continue() {
    kill -TERM "$game"
    expect_exit 0
    start
    expect ""
    xdotool key Return
    expect Paused
    xdotool key space
}

echo "The second map is locked, and the first has a story and no endless waves"
start
expect ""
xdotool key Return Return
expect "Choose a map"
xdotool key Right Return Left Return
expect "Choose the difficulty"
xdotool key e Return
expect "The first night"
xdotool key Return
expect "Wave 1 of 3"

echo "A siege that is continued earns its stars, and leads on to the next map and the ending"
quit_and_continue
expect Victory click_foe 3
expect "Choose the difficulty" click_onward
expect_progress "near:{normal:{stars:3,wave:0}}"
xdotool key Up Return
expect "A seed for the road"
xdotool key Escape
expect Victory click_foe 3

echo "Fighting on keeps the stars, is saved, and still leads to the ending"
expect Paused click 1 482 554
xdotool key space
expect "*ave 4"
quit_and_continue
expect "Wave 4"
xdotool key x
expect Defeat
expect Credits click_onward
expect_progress "near:{normal:{stars:3,wave:0}},far:{easy:{stars:3,wave:4}}"

echo "A siege stays endless through Continue and Play again, and its best wave is kept"
xdotool key Escape
expect ""
xdotool key Return Return
expect "Choose a map"
xdotool key Return Down e Return
expect "Wave 1"
quit_and_continue
click_foe 3
expect "Wave 2"
xdotool key x
expect Defeat
expect "Wave 1" xdotool key Return
expect_progress "near:{normal:{stars:3,wave:0}},far:{easy:{stars:3,wave:4},normal:{stars:0,wave:2}}"
kill -TERM "$game"
expect_exit 0
