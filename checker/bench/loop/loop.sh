#!/usr/bin/env bash
# The usual stress loop. Usage: loop.sh TURNS CASES_A_TURN COMMAND...
turns=$1 cases=$2
shift 2
for ((seed = 1; seed <= turns; seed++)); do
    ./generator "$cases" "$seed" >input
    ./reference <input >expected
    "$@" <input >output
    diff -q expected output >/dev/null || exit 1
done
