#!/usr/bin/env bash
# `cinder dev` in the real window. Usage: dev.sh CINDER PLUGIN window|gdb|sanitize
# shellcheck source=tests/front/driver.sh
source "$(dirname "$0")/../front/driver.sh"

folder="$scratch/my hero"
cp -r "$plugin" "$folder"
code=$folder/src/hero.c
: >"$log"

develop() {
    "$cinder" dev "$folder" "$@" >"$log" 2>&1 </dev/null &
    game=$!
}

# save EDITION [CODE] [LINES]: with that code in its callback, and so many more lines at the top.
save() {
    {
        for ((i = 0; i < ${3:-0}; i++)); do echo; done
        sed "s/EDITION 1/EDITION $1/; s|/\* MORE \*/|${2:-}|" "$plugin/src/hero.c"
    } >"$code.new"
    mv "$code.new" "$code"
}

line_of() {
    grep -n -- "$1" "$code" | cut -d: -f1
}

# await COMMAND...
await() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        if ((SECONDS > deadline)); then
            complain "waited in vain for: $*"
        fi
        sleep 0.05
    done
}

# A flaw waits for this, so that it passes its swap's trial.
when_set_off="if (game->match->gold(game) > 500000)"
set_off() {
    xdotool search --name '^Gates of Cinder' windowfocus --sync
    # A key that comes in the same frame as the focus is ignored, so it may need pressing again.
    expect "Console (unranked)" xdotool sleep 0.2 key grave sleep 0.8
    xdotool type --delay 0 "gold 500000"
    xdotool key Return Escape
}

has_ended() {
    [[ $(cut -d' ' -f3 "/proc/$1/stat" 2>/dev/null) != [RSDTt] ]]
}

has_said() {
    (($(grep -c -- "$2" "$log") >= $1))
}

test_window() {
    export CC=$plugin/slow-cc LINGER=$scratch/linger
    mkdir "$scratch/saves"
    echo "the player's" | tee "$scratch/progress.json" >"$scratch/saves/autosave.cindersave"

    echo "If the first build fails, it says why and waits"
    save 1 "nonsense;"
    develop
    expect Waiting
    expect_toast "hero.c:$(line_of nonsense):.*error"
    save 2
    expect "*ave 1 of * (unranked)"
    expect_toast "apprentice/hero, in think: thinking"

    echo "It plays on without the focus, and a save goes live"
    xdotool search --name '^Gates of Cinder' windowfocus --sync
    xdotool search --maxdepth 0 --name '' windowfocus --sync
    save 3
    expect_toast "Swapped in apprentice .* Live [0-9.]* s after the save"
    await has_said 8 "edition 3"

    echo "A fault halts it at its line, and the next save sets it going"
    save 4 "$when_set_off abort();"
    expect_toast "edition 4"
    set_off
    expect "The match has halted (unranked)"
    expect_toast "Aborted, in think (hero.c:$(line_of abort))"
    save 5
    expect_toast "edition 5"

    echo "F5 starts again"
    xdotool key F5
    await has_said 2 "Practising with apprentice"

    echo "No compiler outlives a game that is killed"
    : >"$LINGER"
    save 6
    await test -s "$LINGER"
    kill -KILL "$game"
    expect_exit 137
    await has_ended "$(cat "$LINGER")"
    [[ $(cat "$scratch/progress.json" "$scratch"/saves/*) == $'the player\'s\nthe player\'s' ]] ||
        complain "the player's files have changed"
}

# Edition 3 has its printf on the line where the first had its log.
test_gdb() {
    save 1
    local line
    line=$(line_of "match->log")
    mkdir "$scratch/bin"
    cat >"$scratch/bin/gdb" <<END
#!/bin/sh
exec $(command -v gdb) -batch -nx -x "$scratch/orders" "\$@"
END
    chmod +x "$scratch/bin/gdb"
    cat >"$scratch/orders" <<END
break hero.c:$line
run
info locals
shell until [ -e "$scratch/go" ]; do sleep 0.05; done
condition 1 edition == 3
continue
info locals
delete
continue
backtrace 1
continue
END
    PATH=$scratch/bin:$PATH develop --gdb
    expect_toast "not confined"
    expect_toast "^$line.*match->log"
    expect_toast "^edition = 1"

    echo "The window lives while the plugin stands at a breakpoint"
    expect "*ave 1 of *"
    xdotool key space
    expect "Paused (unranked)"
    xdotool key space
    expect "*ave 1 of *"
    touch "$scratch/go"

    echo "The breakpoint holds across two swaps that move the lines, and shows the new text"
    save 2 "" 2
    expect_toast "edition 2"
    save 3 "" 1
    expect_toast "^edition = 3"
    expect_toast "^$line.*printf"

    echo "gdb sees a crash first; then the match halts, and goes on after a fix"
    save 4 "$when_set_off *(volatile int *)0 = 1;"
    expect_toast "edition 4"
    set_off
    expect_toast "^#0 .*think .*hero.c:$(line_of volatile)"
    expect_toast "Segmentation fault, in think (hero.c:$(line_of volatile))"
    save 5
    expect_toast "edition 5"
    kill -TERM "$game"
    expect_exit 0
}

test_sanitize() {
    develop --sanitize
    expect_toast "not confined"
    expect_toast "edition 1"

    echo "A heap overflow is reported with its line"
    save 2 "$when_set_off { char *few = malloc(4); few[4] = 1; free(few); }"
    expect_toast "edition 2"
    set_off
    expect "The match has halted (unranked)"
    expect_toast "SUMMARY: AddressSanitizer: heap-buffer-overflow .*hero.c:$(line_of few)"

    echo "So is undefined behaviour, and the match goes on after a fix"
    save 3 "edition += INT32_MAX;"
    expect_toast "hero.c:$(line_of INT32_MAX):.*runtime error: signed integer overflow"
    save 4
    expect_toast "edition 4"
    kill -TERM "$game"
    expect_exit 0
}

"test_$3"
