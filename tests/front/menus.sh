#!/usr/bin/env bash
# Choosing among many strangers' heroes, in the real window.
# Usage: menus.sh CINDER PLUGIN, with the plugin babel beside PLUGIN
# shellcheck source=tests/front/driver.sh
source "$(dirname "$0")/driver.sh"

for copy in 1 2 3 4 5 6; do
    folder=$CINDER_HOME/plugins/babel-$copy
    mkdir -p "$CINDER_HOME/plugins"
    cp -r "$(dirname "$plugin")/babel" "$folder"
    sed -i "s/\"babel\"/\"babel-$copy\"/" "$folder/plugin.json"
done

echo "The arrows go round the heroes, and a category and a difficulty reach the match"
# shellcheck disable=SC2119 # any option would skip the menus
start
expect ""
xdotool key Return
expect "Choose your hero"
xdotool key Left Left Left Down Return
expect "Choose a map"
xdotool key Return
expect "Choose the difficulty"
click 1 940 560
click 1 1130 686
expect "The first night"
xdotool key Return
expect "Before wave 1 of *"
xdotool key q
expect Defeat

echo "The summary follows the window's size"
xdotool search --onlyvisible --name '^Gates of Cinder' windowsize 640 720
expect "Replay at *" click 1 402 509
kill -TERM "$game"
expect_exit 0

"$cinder" replay "$CINDER_HOME/replays/last-siege.cinderreplay" \
    --verify --json --unconfined >"$scratch/summary"
for fact in '"hero": "babel-6"' '"difficulty": "hard"'; do
    grep -qF "$fact" "$scratch/summary" || complain "the match lacks $fact: $(cat "$scratch/summary")"
done
