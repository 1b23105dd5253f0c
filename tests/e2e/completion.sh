#!/bin/bash
# Calls the completion function as bash would, and compares its offers with what hairpin takes.
# Then checks that fish and zsh offer the same.
if [ -z "${BASH_VERSION:-}" ] || shopt -qo posix; then
    command -v bash >/dev/null && exec bash "$0"
    echo 'SKIP: bash is not installed'
    [ "${HAIRPIN_NO_SKIP:-0}" = 0 ] && exit 77
    exit 1
fi
if [ "${HAIRPIN_SKIP_SLOW:-0}" != 0 ]; then
    echo 'Left out as slow: the completion'
    exit 77
fi
set -u
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME=$scratch XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch PATH=$scratch/bin:$PATH
mkdir -p "$scratch/bin" "$scratch/data/hairpin/tracks" "$scratch/here" "$scratch/shells"
ln -s "${HAIRPIN:?}" "$scratch/bin/hairpin"
cp "${HAIRPIN_SOURCE:?}/tests/data/format-1.track" "$scratch/data/hairpin/tracks/my own.track"
for name in bash:hairpin fish:hairpin.fish zsh:_hairpin; do
    sed "s|@offers@|$HAIRPIN_SOURCE/completion/offers.sh|" \
        "$HAIRPIN_SOURCE/completion/hairpin.${name%:*}" >"$scratch/shells/${name#*:}"
done
# shellcheck source=completion/hairpin.bash
. "$scratch/shells/hairpin"
cd "$scratch/here" || exit 1
touch 'a file' at:noon
failures=0

fail() {
    echo "hairpin $line<Tab>: $1; it offers: ${COMPREPLY[*]}"
    failures=$((failures + 1))
}

# tab LINE [WORD THAT READLINE WOULD REPLACE]
tab() {
    line=$1
    COMP_LINE="hairpin $line"
    COMP_POINT=${#COMP_LINE}
    _hairpin hairpin "${2-${line##*[ =:]}}"
}

is_offered() {
    local offer
    for offer in "${COMPREPLY[@]}"; do
        [[ $offer != "$1" ]] || return 0
    done
    return 1
}

offers() {
    (($# > 0)) || fail 'the test found nothing to expect'
    for wanted; do
        is_offered "$wanted" || fail "'$wanted' is missing"
    done
}

offers_only() {
    (($# == 0)) || offers "$@"
    ((${#COMPREPLY[@]} == $#)) || fail "there should be $# offers"
}

# refuses OPTION VALUE COMMAND...: VALUE is as --help shows it.
refuses() {
    local value=${2%%|*}
    hairpin "${@:3}" "$1" ${value:+"${value/#[A-Z]*/9}"} 2>&1 </dev/null |
        grep -q -- "$1 does not apply to"
}

# check_options COMMAND...: each in its help is offered, with its values, unless it is refused.
check_options() {
    local name value names=()
    while read -r name value; do
        if [[ ${1-} == track || ${1-} == puck ]] && refuses "$name" "$value" "$@"; then
            continue
        fi
        names+=("$name")
        [[ $value == *\|* || $value == FILE || $value == PATH ]] || continue
        tab "$* $name "
        # shellcheck disable=SC2086 # the choices are meant to be split
        if [[ $value == *\|* ]]; then offers_only ${value//|/ }; else offers 'a file'; fi
    done < <(hairpin "$@" --help | awk -F '  +' '$2 ~ /^--/ { print $2 }')
    tab "$* --"
    offers_only "${names[@]}"
}

commands=$(hairpin --help | awk '/^Options/ { exit } /^  / { print $1 }')
actions=$(hairpin track --help | sed -n 's/^Work on tracks://p' | sed 's/ or / /; s/[,.]//g')
# shellcheck disable=SC2086 # the lists are meant to be split
{ tab ''; offers_only $commands; tab 'track '; offers_only $actions; }
check_options
for command in $commands; do
    [[ $command == track ]] || check_options "$command"
    # A new command that takes a name or a file needs a case in the completion.
    if hairpin "$command" --help | grep -Eq '^Usage.*(TRACK|NAME|COURSE|FILE|SCRIPT|ACTION|EVENT)'; then
        tab "$command "
        [[ ${COMPREPLY[0]--} != -* ]] || fail 'its argument is not completed'
    fi
done
for action in $actions; do
    case $action in
    list | generate) check_options track "$action" ;;
    *) check_options track "$action" missing.csv ;;
    esac
done

mapfile -t tracks < <(hairpin track list)
for start in race trial 'track show' 'track check' '--laps 2 race --autopilot --name cup'; do
    tab "$start "
    offers "${tracks[@]}" 'my own' valley 'a file'
done
tab 'cup '; offers rookie master
tab 'fly '; offers valley summit 'a file'
tab 'puck '; offers links 'a file'
tab 'join --vote me'; offers_only meadow
tab 'join --vote a'; offers 'a file'
tab 'track import '; offers_only 'a file' at:noon
tab 'race my\ o' 'my\ o'; offers_only 'my own'
tab 'replay "a f' 'a f'; offers_only 'a file'
tab 'replay at:n'; offers_only noon
tab 'race --difficulty=h'; offers_only hard
tab 'race --record=a\ ' 'a\ '; offers_only 'a file'
tab 'race --laps '; offers_only
tab 'race meadow m'; offers_only
tab 'nonsense --'; offers_only

lines=('' 'ra' 'race --a' 'track ' 'track list --' 'race --difficulty ' 'race --difficulty=ha'
    'cup ' 'fly ' 'race my' 'replay ' 'replay "a f' 'race --record=a' 'race --laps '
    "race --name 'A B' mea" 'replay ~/here/at')
for shell in fish zsh; do
    if ! command -v $shell >/dev/null; then
        echo "SKIP: $shell is not installed"
        [ "${HAIRPIN_NO_SKIP:-0}" = 0 ] || failures=$((failures + 1))
        continue
    fi
    mapfile -t answers < <($shell "$HAIRPIN_SOURCE/tests/e2e/tab.$shell" "$scratch/shells" \
        "${lines[@]/#/hairpin }")
    for i in "${!lines[@]}"; do
        tab "${lines[i]}"
        wanted=("${COMPREPLY[@]}")
        IFS='|' read -ra COMPREPLY <<<"${answers[i]-no answer}"
        line="${lines[i]} (in $shell)"
        # zsh offers only the last part of a path.
        COMPREPLY=("${COMPREPLY[@]##*/}")
        offers_only "${wanted[@]##*/}"
    done
done
((failures == 0))
