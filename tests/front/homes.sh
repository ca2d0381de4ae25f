#!/usr/bin/env bash
# A home with a strange name, one that two games share, and one that cannot be written.
# Usage: homes.sh CINDER PLUGIN MAP
# shellcheck source=tests/front/driver.sh
source "$(dirname "$0")/driver.sh"
map=$3
export CINDER_HOME="$scratch/Сергей é 游戏 %s"

stop() {
    kill -TERM "$game"
    expect_exit "$1"
}

# The keys then reach the next window, and its title bar is the one that is read.
set_aside() {
    xdotool search --onlyvisible --name '^Gates of Cinder' windowunmap --sync
    other=$game
}

echo "With no audio device, a siege is played and saved"
SDL_AUDIODRIVER=none start --map "$map" --hero zealot
expect "Wave 1 of 3"
click_foe 3
expect "Wave 2 of 3"
xdotool key space
expect Paused
saved=$(cksum <"$CINDER_HOME/saves/autosave.cindersave")
set_aside

echo "A second copy cannot continue that siege"
start
expect ""
xdotool key Return
expect "The siege cannot be continued"
stop 0

echo "It can win one of its own, which leaves the first one's save alone"
start --map "$map" --hero zealot
expect "The game is open twice"
xdotool key Down Return
expect "Wave 1 of 3"
expect Victory click_foe 3
stop 0
[[ $(cksum <"$CINDER_HOME/saves/autosave.cindersave") == "$saved" ]] || complain "the save changed"

echo "Once the first has gone, its siege can be continued"
game=$other other=
stop 0
start
expect ""
xdotool key Return
expect Paused
stop 0

# Permissions would not stop root, but nobody can make a folder under a file.
echo "A home that cannot be written still plays, and says so"
touch "$scratch/file"
CINDER_HOME=$scratch/file/home start --map "$map" --hero zealot
expect_toast "The siege could not be saved: $scratch/file"
expect Victory click_foe 3
stop 0
