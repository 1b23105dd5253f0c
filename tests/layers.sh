#!/bin/sh
# Each folder of src includes only what its layer may, and the pure layers no clock or I/O.
set -eu
cd "${HAIRPIN_SOURCE:?}/src"

# What a folder may include directly. It may also include whatever those may.
direct() {
    case $1 in
    base | tracks) ;;
    physics | os) echo base ;;
    race | input) echo physics ;;
    bot | view) echo race ;;
    format) echo race tracks ;;
    workshop) echo bot format ;;
    store) echo format os ;;
    term) echo input view os ;;
    net) echo bot store ;;
    app) echo term net workshop ;;
    *) return 1 ;;
    esac
}

allowed() (
    echo "$1"
    for below in $(direct "$1"); do allowed "$below"; done
)

# includes OPENING FILE...: a line of "FILE HEADER" for each include that opens with " or <.
includes() {
    opening=$1
    shift
    grep "^ *# *include *$opening" "$@" /dev/null | sed "s/:[^$opening]*$opening/ /; s/[\">].*//"
}

check_folder() {
    direct "$1" >/dev/null || echo "$1 is not in the table of layers"
    includes '"' "$1"/*.[ch] | grep -Ev " ($(allowed "$1" | tr '\n' '|')config\.h)(/[^/]*)?\$" || :
    [ "$1" = term ] || includes '<' "$1"/*.[ch] | grep -E 'curses|[ /]term\.h' || :
}

check_pure() {
    headers='assert|float|inttypes|limits|math|stdarg|stdbool|stddef|stdint|stdio|stdlib|string|wchar'
    includes '<' "$1"/*.[ch] | grep -Ev " ($headers)\.h\$" || :
    # stdio.h and stdlib.h are there for snprintf and free.
    calls='v?f?printf|f?puts|f?putc|putchar|f?gets|f?getc|getchar|f?scanf|fopen|fread|fwrite|perror'
    grep -En "(^|[^a-z_])($calls|getenv|system|s?rand|random) *\(" "$1"/*.[ch] /dev/null |
        grep -v 'format(printf' || :
}

faults=$(
    for folder in */; do
        set -- "$folder"*.h
        [ ! -f "$1" ] || check_folder "${folder%/}"
    done
    for folder in physics race bot input view; do check_pure "$folder"; done
)
[ -z "$faults" ] || {
    printf 'These break the layers:\n%s\n' "$faults"
    exit 1
}
