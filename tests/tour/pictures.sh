#!/bin/sh
# Makes the PNGs of every script here, in both languages and each theme, as target/tour/THEME-LANGUAGE/NAME.png.
# The argument is the int10 to run.
set -eu

int10=$(realpath "$1") tour=$PWD/tests/tour pictures=$PWD/target/tour
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
rm -rf "$pictures"

while read -r theme text background monitor; do
    for lang in en zh; do
        mkdir -p "$pictures/$theme-$lang"
        for script in "$tour"/*.txt; do
            cd "$(mktemp -d -p "$scratch")"
            cp -r "$tour/files/." .
            mkdir -p .data
            printf '{"version": 1, "data": {"text": "%s", "background": "%s", "monitor": "%s"}}' \
                "$text" "$background" "$monitor" >.data/settings.json
            # shellcheck disable=SC2046 # the arguments are meant to split into words
            "$int10" --lang $lang --backend headless --data-dir .data --script "$script" $(sed -n '1s/^#//p' "$script") >/dev/null ||
                echo "$script ended with status $?" >&2
            sed -n 's/^screen \(.*\.png\)$/\1/p' "$script" | xargs cp -t "$pictures/$theme-$lang"
        done
    done
done <<'END'
classic white blue colour
midnight light-grey black colour
slate white dark-grey colour
paper black white colour
amber white black amber
green white black green
END
