#!/usr/bin/env bash
# Usage: binaries.sh BUILD. What the built files link and export.
set -euo pipefail
build=$1

die() {
    echo "$*" >&2
    exit 1
}

exports() {
    nm --dynamic --defined-only --format=just-symbols "$1"
}

libraries=$(ldd "$build/bin/cinder-worker")
grep -q libseccomp <<<"$libraries" || die "the worker's libraries were not listed: $libraries"
if grep -i sdl <<<"$libraries"; then
    die "the worker links SDL"
fi

# Copies of libc's own variables, such as stderr, carry its version after an @.
if exports "$build/bin/cinder-worker" | grep -v -e @ -e '^__'; then
    die "the worker exports these to plugins"
fi

for folder in "$build"/plugins/*/; do
    symbols=$(exports "$folder/plugin.so")
    [[ $symbols == cinder_plugin_entry ]] || die "$folder exports: $symbols"
done
