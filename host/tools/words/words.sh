#!/usr/bin/env bash
# words.sh BUILD [--check] [LANGUAGE...]
#
# Brings the catalogues of the game and of each bundled plugin up to date, in every language that
# the game ships and any that is named. With --check it changes none, and fails if one falls short.
set -euo pipefail
shopt -s nullglob
export LC_ALL=C.UTF-8

build=$(cd "$1" && pwd)
shift
cd "$(dirname "${BASH_SOURCE[0]}")/../../.."

options=()
if [[ ${1-} == --check ]]; then
    options=(--check)
    shift
fi

# The tools that only authors use speak English.
find host -name '*.[ch]' -not -path 'host/tools/*' | sort |
    xgettext --files-from=- --language=C --from-code=UTF-8 --add-location=file \
        --add-comments=Translators: --keyword= --keyword=tr --keyword=tr_in:1c,2 \
        --keyword=tr_count:1,2 --keyword=TR_LATER --keyword=TR_LATER_IN:1c,2 \
        --output="$build/sources.pot"
"$build/bin/cinder-words" assets "$build/sources.pot" >"$build/cinder.pot"

for language in "$@"; do
    if [[ ! -e assets/locale/$language.po && ${#options[@]} == 0 ]]; then
        mkdir -p assets/locale
        # It knows each language's plurals.
        msginit --no-translator --locale="$language.UTF-8" --input="$build/cinder.pot" \
            --output-file="assets/locale/$language.po"
    fi
done

languages=("$@")
for catalogue in assets/locale/*.po; do
    languages+=("$(basename "$catalogue" .po)")
done
if ((${#languages[@]} == 0)); then
    echo "words.sh: the game has no catalogue yet: name a language" >&2
    exit 1
fi

status=0
"$build/bin/cinder" words assets "${languages[@]}" --from "$build/cinder.pot" "${options[@]}" ||
    status=1
for manifest in plugins/*/*/plugin.json; do
    folder=$(dirname "$manifest")
    "$build/bin/cinder" words "$folder" "${languages[@]}" \
        --built "$build/plugins/$(basename "$folder")" "${options[@]}" || status=1
done
exit "$status"
