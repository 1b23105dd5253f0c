#!/bin/sh
# Says what can be typed next, for the completion of every shell. It asks the program for its
# commands, options and names, so a new one needs no change here.
# Usage: offers.sh PROGRAM [WORD]... WORD-BEING-TYPED
# Each line printed is an offer, then perhaps a tab and what it means. After "--option=" the offers
# are that option's values. The exit status is 3 if the name of a file will also do.
program=$1
shift
tab=$(printf '\t')

ask() {
    "$program" "$@" </dev/null
}

files() {
    exit 3
}

# The names that the program lists on refusing an empty one after these arguments.
choices() {
    ask "$@" '' 2>&1 | sed -n '/; choose from /{s/.*; choose from //;s/, or give .*//;s/ //g;p;}' |
        tr , '\n'
}

commands() {
    ask --help | awk '/^Options/ { exit }
        /^  / { name = $1; sub(/^  [^ ]+ +([][A-Z]+ +|[^ ]*\|[^ ]* +)*/, ""); print name "\t" $0 }'
}

# Sets `usage` and `options` for the command $1, or for the menu. Each option is a line of its name,
# its value or "-", and its meaning.
read_help() {
    help=$(ask ${1:+"$1"} --help 2>/dev/null)
    usage=${help%%" [OPTION]"*}
    options=$(printf '%s\n' "$help" | awk -F '  +' '
        /^  --/ { option = $2 ($2 ~ / / ? "" : " -"); $0 = "  " $3 }
        option != "" && $2 != "" { print option, $2; option = "" }')
}

# Sets `value` to what follows the option $1, or to nothing.
find_value() {
    while read -r name value _; do
        [ "$name" != "$1" ] || break
    done <<END
$options

END
    [ "$value" != - ] || value=
}

# A command's help has the options of all its actions.
option_names() {
    case $command/$action in
    track/list) refused='--scale --width --lap --units --reverse --length --world --seed' ;;
    track/generate) refused='--scale --width --lap --units --reverse' ;;
    track/check) refused='--reverse --length --world --seed' ;;
    track/?*) refused='--length --world --seed' ;;
    *) refused= ;;
    esac
    printf '%s\n' "$options" | while read -r name _ meaning; do
        case " $refused " in
        *" $name "*) ;;
        *) [ -z "$name" ] || printf '%s\n' "$name$tab$meaning" ;;
        esac
    done
}

# things KIND: the kind is as the help shows it. Fails for a kind whose names are not known.
things() {
    case $1 in
    *\|*) printf '%s\n' "$1" | tr '|' '\n' ;;
    TRACK) ask track list 2>/dev/null; [ "$option" = --vote ] || choices fly; files ;;
    FILE | PATH | SCRIPT) files ;;
    *) return 1 ;;
    esac
}

# The usage line of a command's help says what kind of thing it takes.
operand() {
    kind=$(printf '%s\n' "$usage" | tr -d '][' | cut -d ' ' -f $((3 + operands)))
    case $operands/$command/$action in
    2/track/import) kind=FILE ;;
    2/track/list | 2/track/generate) kind= ;;
    esac
    case $operands/$kind in
    0/*) commands ;;
    1/NAME | 1/ACTION | 1/EVENT) choices "$command" ;;
    1/COURSE) choices "$command"; files ;;
    *) things "$kind" || [ -n "$1" ] || option_names ;;
    esac
}

command='' action='' operands=0 option='' value=''
read_help ''
while [ $# -gt 1 ]; do
    case $value/$1 in
    /-?*) option=$1 && find_value "$option" ;;
    /*)
        operands=$((operands + 1))
        [ $operands -ne 1 ] || { command=$1 && read_help "$command"; }
        [ $operands -ne 2 ] || action=$1
        ;;
    *) option='' value='' ;;
    esac
    shift
done

case $value/$1 in
/--*=*) option=${1%%=*} && find_value "$option" ;;
/-*) option_names ;;
/*) operand "$1" ;;
esac
[ "$option" != --vote ] || [ -z "$value" ] || value=TRACK
things "$value"
exit 0
