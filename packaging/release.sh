#!/usr/bin/env bash
# The opening of each script that makes a package. It takes that script's optional BINARY, builds
# one if there is none, and goes to the top of the repository.
# shellcheck disable=SC2034  # The variables are for the script that sources this.
set -euo pipefail
umask 022

if (($# > 1)) || { (($# == 1)) && [[ ! -f $1 ]]; }; then
    echo "usage: $0 [BINARY], where BINARY is a release build of deruijter" >&2
    exit 2
fi
binary=${1:+$(cd "$(dirname "$1")" && pwd)/$(basename "$1")}

cd "$(dirname "${BASH_SOURCE[0]}")/.."
target=${CARGO_TARGET_DIR:-target}
if [[ -z $binary ]]; then
    cargo build --release --locked --no-default-features
    binary=$target/release/deruijter
fi
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)

mkdir -p "$target/dist"
dist=$(cd "$target/dist" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Our own licence and those of the embedded fonts.
licences() {
    printf 'De Ruijter, its code and its drawings\n\n'
    cat LICENSE
    for licence in assets/fonts/*-OFL.txt; do
        printf '\n\nThe embedded font %s\n\n' "$(basename "$licence" -OFL.txt)"
        cat "$licence"
    done
}

# The crates are linked into the binary, and their licences ask that their notices go with it.
# A text that several of them share is printed once. The argument is the binary's platform.
crate_licences() {
    local platform=$1 crate licence folder file seen
    cargo tree --locked --target "$platform" --edges normal --prefix none --format '{p}' |
        cut -d ' ' -f 1,2 >"$work/linked"
    cargo metadata --locked --format-version 1 --filter-platform "$platform" |
        jq -r '.packages[] | select(.source)
            | "\(.name) v\(.version)|\(.license)|\(.manifest_path | gsub("\\\\"; "/"))"' |
        tr -d '\r' |
        while IFS='|' read -r crate licence folder; do
            grep -qxF "$crate" "$work/linked" || continue
            printf '\n==== %s: %s\n' "$crate" "$licence"
            for file in "$(dirname "$folder")"/{LICEN[CS]E,[Ll]icen[cs]e,COPYING,COPYRIGHT,NOTICE}*; do
                [[ -f $file ]] || continue
                seen=$work/seen-$(cksum <"$file" | tr ' ' -)
                if [[ -f $seen ]]; then
                    printf '\n%s: as for %s\n' "${file##*/}" "$(cat "$seen")"
                else
                    printf '\n%s:\n%s\n' "${file##*/}" "$(cat "$file")"
                    echo "$crate" >"$seen"
                fi
            done
        done
}

all_licences() {
    licences
    crate_licences "$1"
}
