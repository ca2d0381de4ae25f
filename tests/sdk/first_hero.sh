#!/usr/bin/env bash
# first_hero.sh CMAKE BUILD: follows the installed tutorial to the letter, with an installed game.
#
# A block of sh is run. Any other is put in the first file that the sentence before it names: above,
# below or in place of the line that it names, or else at the end.
set -euo pipefail

scratch=$(mktemp -d)
log=$scratch/dev.log
game=
trap 'if [[ -n $game ]]; then kill "$game" || true; fi; rm -rf "$scratch"' EXIT

complain() {
    echo "first-hero.md: $*" >&2
    cat "$log" >&2
    exit 1
}

# await COMMAND...: until it succeeds, while the practice runs.
await() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        if ((SECONDS > deadline)) || ! kill -0 "$game"; then
            complain "waited in vain for: $*"
        fi
        sleep 0.05
    done
}

close_window() {
    if [[ -n $game ]]; then
        kill "$game"
        wait "$game" || complain "cinder dev ended with status $?"
        game=
    fi
}

run_commands() {
    local command commands
    mapfile -t commands <<<"$1"
    close_window
    for command in "${commands[@]}"; do
        echo "\$ $command"
        if [[ $command == "cinder dev "* ]]; then
            eval "exec $command" >"$log" 2>&1 &
            game=$!
            await grep -q Practising "$log"
        else
            eval "$command" || complain "\"$command\" failed"
        fi
    done
}

# edit SENTENCE CODE
edit() {
    local code=$2 tick='`' text=''
    local names_file="$tick([a-z]+/[a-z.-]+)$tick"
    local names_line="(above|below|in place of) the line $tick([^$tick]+)$tick"
    [[ $1 =~ $names_file ]] || complain "no file is named in: $1"
    local file=${BASH_REMATCH[1]}
    if [[ -f $file ]]; then
        text=$(<"$file")
    fi
    if [[ $1 =~ $names_line ]]; then
        local where=${BASH_REMATCH[1]} line=${BASH_REMATCH[2]}
        [[ $(grep -cF -- "$line" "$file") == 1 ]] || complain "$file has not just one: $line"
        case $where in
        above) code=$code$'\n\n'$line ;;
        below) code=$line$'\n'$code ;;
        esac
        drafts[$file]=${drafts[$file]:-$text}
        drafts[$file]=${drafts[$file]/"$line"/"$code"}
    else
        drafts[$file]=$text$'\n'$code
    fi
}

has_swapped() {
    (($(grep -c 'Swapped in' "$log") > $1))
}

# Saves the files that have been edited, and sees that the practice takes each up.
save() {
    local file swaps
    for file in "${!drafts[@]}"; do
        swaps=$(grep -c 'Swapped in' "$log" || true)
        echo "Saving $file"
        printf '%s\n' "${drafts[$file]}" >"$file"
        case $file in
        src/*) await has_swapped "$swaps" ;;
        models/*) await test -f "art/${file#models/}" ;;
        esac
    done
    drafts=()
}

follow() {
    local line sentence='' language='' block=''
    while IFS= read -r line <&3; do
        if [[ -n $language && $line == '```' ]]; then
            if [[ $language == sh ]]; then
                save
                run_commands "${block%$'\n'}"
            else
                edit "$sentence" "${block%$'\n'}"
            fi
            language='' block='' sentence=''
        elif [[ -n $language ]]; then
            block+=$line$'\n'
        elif [[ $line == '```'* ]]; then
            language=${line#'```'}
        elif [[ $line == '#'* ]]; then
            save
            sentence=''
        else
            sentence+=" $line"
        fi
    done 3<"$1"
}

declare -A drafts=()
touch "$log"
"$1" --install "$2" --prefix "$scratch/the game" >/dev/null
export PATH="$scratch/the game/bin:$PATH" CINDER_HOME="$scratch/my home"
export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_AUDIODRIVER=dummy
if [[ $(cinder plugins list) == *"cannot be confined"* ]]; then
    echo "Skipped: plugins cannot be confined here."
    exit 77
fi
mkdir "$scratch/my plugins"
cd "$scratch/my plugins"
follow "$scratch/the game/share/doc/cinder/docs/sdk/first-hero.md"

echo "The installed hero casts the new skill"
if grep -E 'warning|error' "$log"; then
    complain "the page's code does not compile cleanly"
fi
cd "$scratch"
rm -r "my plugins"
cinder sim --hero ranger --seeds 1 --ticks 12000 | grep -E 'ranger/sunfall +[1-9]'

echo "It is drawn with no stand-in, stock looks included"
cinder sim --hero ranger --ticks 1 --screenshot hero.png 2>"$log"
[[ ! -s $log ]] || complain "drawing the hero brought complaints"
