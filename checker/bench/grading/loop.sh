#!/usr/bin/env bash
# How a teacher marks a class without the kit: compile each file, run it on each test, and diff.
# Usage: loop.sh CLASS TESTS CORES. Prints each file with the number of tests that it passes.
set -euo pipefail

mark() {
    local program passed=0 input
    program=$(mktemp -p .)
    if g++ -O2 "$2" -o "$program" 2>/dev/null; then
        for input in "$1"/*.in; do
            "$program" <"$input" >"$program.out" && diff -q "$program.out" "${input%.in}.ans" >/dev/null &&
                passed=$((passed + 1))
        done
    fi
    rm -f "$program" "$program.out"
    echo "${2##*/} $passed"
}
export -f mark
printf '%s\0' "$1"/*.cpp | xargs -0 -n 1 -P "$3" bash -c 'mark "$@"' mark "$2"
