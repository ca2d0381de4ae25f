#!/usr/bin/env bash
# The menus by a gamepad alone, in the real window. Usage: pad_menus.sh CINDER PLUGIN
# shellcheck source=tests/front/driver.sh
source "$(dirname "$0")/driver.sh"

tap() {
    for button; do
        pad "tap $button"
    done
}

# expect_installed yes|no
expect_installed() {
    local deadline=$((SECONDS + 60))
    until [[ $([[ -d $CINDER_HOME/plugins/babel ]] && echo yes || echo no) == "$1" ]]; do
        ((SECONDS < deadline)) || complain "wanted the plugin installed: $1"
        sleep 0.05
    done
}

export HOME=$scratch/home # the picker opens in its Downloads
for folder in "$HOME/Downloads" "$CINDER_HOME/plugins"; do
    mkdir -p "$folder"
    cp -r "$(dirname "$plugin")/babel" "$folder"
done

echo "A plugin is removed, found and installed again"
# shellcheck disable=SC2119 # any option would skip the menus
start_with_pad
expect ""
tap dpdown dpdown dpdown a
expect Plugins
tap dpright dpright dpright a
expect "Remove *"
tap dpdown a
expect_installed no
tap y
expect "Choose a package"
tap a
expect_installed yes
tap b
expect ""

echo "That hero and a difficulty reach the match"
tap dpup dpup dpup a
expect "Choose your hero"
tap leftstick dpright dpright rightshoulder a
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
