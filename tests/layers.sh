#!/bin/sh
# Each folder of src includes only what its layer may, no modules include each other in a circle,
# and the pure layers use no clock or I/O.
set -eu
cd "${HAIRPIN_SOURCE:?}/src"

# What a folder may include directly. It may also include whatever those may.
direct() {
    case $1 in
    base) ;;
    physics | os | gfx) echo base ;;
    track | input) echo physics ;;
    items) echo track ;;
    race) echo items ;;
    replay | playground) echo race ;;
    golf | bot) echo replay ;;
    workshop) echo bot ;;
    workshop/import | workshop/generate) echo workshop ;;
    career) echo workshop ;;
    store) echo career golf os workshop/import ;;
    editor) echo workshop/import workshop/generate ;;
    boards) echo store workshop/generate ;;
    host) echo store ;;
    net) echo boards host ;;
    server) echo net ;;
    term) echo gfx input os ;;
    ui) echo gfx ;;
    view) echo replay ui ;;
    view/hud) echo view ;;
    view/overhead | view/chase) echo view/hud ;;
    view/flight) echo view/chase ;;
    view/golf) echo golf view/hud ;;
    view/playground) echo playground view/overhead view/chase ;;
    view/scenes) echo view/playground view/flight ;;
    view/editor) echo editor view/scenes ;;
    app) echo store term view ;;
    cli) echo app server view/scenes workshop/generate ;;
    modes) echo cli ;;
    modes/viewer | modes/drive) echo modes ;;
    modes/race) echo modes/viewer ;;
    modes/golf) echo modes/viewer view/golf ;;
    modes/library) echo modes/race modes/golf ;;
    modes/career) echo modes/race ;;
    modes/menu) echo modes/race ;;
    modes/editor) echo modes/race view/editor ;;
    modes/boards) echo modes/race ;;
    modes/online) echo modes/menu modes/boards ;;
    *) return 1 ;;
    esac
}

# The folder, and all that it may include.
allowed() {
    found=" $1 " waiting=$1
    while [ -n "$waiting" ]; do
        next=
        for upper in $waiting; do
            for below in $(direct "$upper"); do
                case $found in *" $below "*) ;; *) found="$found$below " next="$next $below" ;; esac
            done
        done
        waiting=$next
    done
    echo "$found"
}

# includes OPENING FILE...: a line of "FILE HEADER" for each include that opens with " or <.
includes() {
    opening=$1
    shift
    grep "^ *# *include *$opening" "$@" /dev/null | sed "s/:[^$opening]*$opening/ /; s/[\">].*//"
}

check_folder() {
    direct "$1" >/dev/null || echo "$1 is not in the table of layers in tests/layers.sh"
    # shellcheck disable=SC2046 # the list is meant to be split
    includes '"' "$1"/*.[ch] | grep -Ev " ($(printf '%s/[^/]*|' $(allowed "$1"))config\.h)\$" || :
    [ "$1" = term ] || includes '<' "$1"/*.[ch] | grep -E 'curses|[ /]term\.h' || :
    [ "$(find "$1"/. ! -name . -prune -name '*.c' | wc -l)" -le 22 ] || echo "$1 has too many files"
}

# A module is a .c file with its header.
check_circles() {
    # shellcheck disable=SC2046 # no name has a space
    includes '"' $(find . -name '*.[ch]' | sed 's|^\./||') | sed 's/\.[ch] / /; s/\.h$//' |
        { tsort 2>&1 >/dev/null || :; }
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
    for folder in $(find . -name '*.h' | sed 's|^\./||; s|/[^/]*$||' | sort -u); do
        check_folder "$folder"
        case $folder in
        physics | track | items | race | playground | replay | golf | bot | career | editor | input | gfx | ui | view*) check_pure "$folder" ;;
        esac
    done
    check_circles
)
[ -z "$faults" ] || {
    printf 'These break the layers:\n%s\n' "$faults"
    exit 1
}
