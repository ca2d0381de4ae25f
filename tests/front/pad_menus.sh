#!/usr/bin/env bash
# The menus by a gamepad alone, in the real window. Usage: pad_menus.sh CINDER PLUGIN
# shellcheck source=tests/front/driver.sh
source "$(dirname "$0")/driver.sh"

tap() {
    for button; do
        pad "tap $button"
    done
}

plugins() {
    "$cinder" plugins list --json --unconfined
}

# The picker opens in the folder of downloads.
export HOME=$scratch/home XDG_CONFIG_HOME=$scratch/home
mkdir -p "$HOME/Downloads"
cp -r "$(dirname "$plugin")/babel" "$HOME/Downloads"

echo "A plugin is found and installed, and its buttons are in reach"
start_with_pad
expect ""
tap dpdown dpdown dpdown dpdown a
expect Plugins
tap y
expect "Choose a package"
tap a
expect Plugins
expect "Remove *" tap dpdown dpup dpright dpright dpright a
tap b
expect Plugins
tap b
expect ""

echo "That hero and a difficulty reach the match"
tap leftstick a
expect "Choose your hero"
tap rightshoulder a
expect "Choose a map"
tap a
expect "Choose the difficulty"
tap dpdown a
expect "The first night"
tap a
expect "Before wave 1 of *"
kill -TERM "$game"
expect_exit 0

"$cinder" sim --load "$CINDER_HOME/saves/autosave.cindersave" --ticks 1 --json --unconfined \
    >"$scratch/summary"
for fact in '"hero": "babel"' '"difficulty": "hard"'; do
    grep -qF "$fact" "$scratch/summary" || complain "the match lacks $fact: $(cat "$scratch/summary")"
done
