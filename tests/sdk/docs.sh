#!/usr/bin/env bash
# docs.sh SOURCE BUILD: the reference is current and whole, and every link in the docs leads somewhere.
set -euo pipefail
cd "$1"
reference=$2/reference.md
status=0

complain() {
    echo "$*" >&2
    status=1
}

diff docs/sdk/reference.md "$reference" || complain "the reference is behind the headers: ./run docs"

# Found here by patterns, and not as the reference's own reader finds them.
public_names() {
    grep -ohE '\(\*\w+\)|^(#define|   ) CINDER_\w+|\bcinder_\w+\(|^} Cinder\w+' api/cinder/*.h |
        grep -oE '\w+\W*$' | tr -d '()' | grep -vE '_H$|Api$|^CINDER_(EXPORT|C_LINKAGE)$' | sort -u
}

while read -r name; do
    grep -qw -- "$name" "$reference" || complain "the reference lacks $name"
done < <(public_names)

anchors_of() {
    sed -n 's/^#\{1,6\} //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9_\n-'
}

check_link() {
    local page=$1 link=$2 file=${2%%#*} target=$1
    if [[ -n $file ]]; then
        target=$(dirname "$page")/$file
    fi
    if [[ ! -e $target ]]; then
        complain "$page: $link leads nowhere"
    elif [[ $link == *#* ]] && ! grep -qxF -- "${link#*#}" <(anchors_of "$target"); then
        complain "$page: $link names no heading"
    fi
}

while read -r page; do
    while read -r link; do
        check_link "$page" "$link"
    done < <(grep -oP '\]\(\K(?!https?:)[^) ]+(?=\))' "$page")
done < <(find README.md CHANGELOG.md docs -name '*.md')

exit "$status"
