#!/bin/sh
# make check starts every test through this, so that CK_RUN_SUITE can pick among all of them.
# Usage: runner.sh PROGRAM | SCRIPT.sh
case $1 in
*.sh)
    # A script is one suite, which is named for its file.
    name=$(basename "$1" .sh)
    [ "${CK_RUN_SUITE:-$name}" = "$name" ] && [ "${CK_RUN_CASE:-$name}" = "$name" ] &&
        exec sh "$1"
    echo 'SKIP not picked by CK_RUN_SUITE or CK_RUN_CASE'
    exit 77
    ;;
*)
    # These spend their time waiting for the real game, so their suites share the wait.
    case $1 in
    *check-e2e | *check-net | *check-server) export HAIRPIN_AT_ONCE="${HAIRPIN_AT_ONCE:-4}" ;;
    esac
    # A program with no such suite has said so in TAP, where any status but 0 is an error.
    "$1" || { status=$? && [ "$status" -eq 77 ] || exit "$status"; }
    ;;
esac
