# Bash completion for hairpin(6). It asks the program for its commands, options and names, and
# does not need the bash-completion package.
# shellcheck shell=bash

# Sets `words` to those of the text $1, without their quotes. The last is the one being typed.
# COMP_WORDS will not do: it keeps the quotes, and breaks words at = and :.
_hairpin_split() {
    local text=$1 word='' quote='' character i
    words=()
    for ((i = 0; i < ${#text}; i++)); do
        character=${text:i:1}
        if [[ $character == \\ && $quote != \' ]]; then
            word+=${text:i+1:1}
            ((i++))
        elif [[ $character == "$quote" ]]; then
            quote=
        elif [[ ! $quote && $character == [\"\'] ]]; then
            quote=$character
        elif [[ ! $quote && $character == [[:space:]] ]]; then
            [[ ! $word ]] || words+=("$word")
            word=
        else
            word+=$character
        fi
    done
    words+=("$word")
}

# Offers each line of standard input that begins with `current`.
_hairpin_offer() {
    local name
    while IFS= read -r name; do
        [[ ! $name || $name != "$current"* ]] || COMPREPLY+=("$name")
    done
}

# Readline then quotes what it inserts, and puts a slash after a folder.
_hairpin_files() {
    compopt -o filenames 2>/dev/null
    _hairpin_offer < <(compgen -f -- "$current")
}

# Offers the names that hairpin lists on refusing an empty one after these arguments.
_hairpin_choices() {
    _hairpin_offer < <("$program" "$@" '' 2>&1 </dev/null |
        sed -n '/; choose from /{s/.*; choose from //;s/, or give .*//;s/ //g;p;}' | tr , '\n')
}

_hairpin_tracks() {
    _hairpin_offer < <("$program" track list 2>/dev/null)
    _hairpin_choices fly
    _hairpin_files
}

# Prints each option of the command $1, or of the menu, and what its value is if it has one.
_hairpin_options() {
    "$program" ${1:+"$1"} --help 2>/dev/null |
        sed -n 's/^  \(--[^ ]*\( [^ ][^ ]*\)\{0,1\}\).*/\1/p'
}

# Sets `value` to what follows the option $1; fails if nothing does.
_hairpin_takes_value() {
    local name
    while read -r name value; do
        [[ $name != "$1" ]] || break
    done <<<"$options"
    [[ $value ]]
}

_hairpin_value() {
    case $1 in
    *\|*) _hairpin_offer <<<"${1//|/$'\n'}" ;;
    FILE | PATH) _hairpin_files ;;
    TRACK) _hairpin_choices join --vote ;;
    esac
}

# A command's help has the options of all its actions.
_hairpin_option_names() {
    local name refused=
    case ${operands[0]-}/${operands[1]-} in
    track/list) refused='--scale --width --lap --units --reverse --length --world --seed' ;;
    track/generate) refused='--scale --width --lap --units --reverse' ;;
    track/check) refused='--reverse --length --world --seed' ;;
    track/?*) refused='--length --world --seed' ;;
    esac
    while read -r name _; do
        [[ " $refused " == *" $name "* ]] || _hairpin_offer <<<"$name"
    done <<<"$options"
}

# The usage line of a command's help says what kind of thing it takes.
_hairpin_operand() {
    local kind=
    case ${#operands[@]}/${operands[0]-}/${operands[1]-} in
    0/*) kind=COMMAND ;;
    1/*) read -r _ _ _ kind _ < <("$program" "${operands[0]}" --help 2>/dev/null) ;;
    2/track/show | 2/track/check) kind=TRACK ;;
    2/track/import) kind=FILE ;;
    esac
    case ${kind//[][]/} in
    COMMAND) _hairpin_choices ;;
    TRACK) _hairpin_tracks ;;
    NAME | ACTION | EVENT) _hairpin_choices "${operands[0]}" ;;
    COURSE) _hairpin_choices "${operands[0]}" && _hairpin_files ;;
    FILE | SCRIPT) _hairpin_files ;;
    *) [[ $current ]] || _hairpin_option_names ;;
    esac
}

# Sets `operands` and `options` from the words before the last, and `value` if that is an option's.
_hairpin_read_words() {
    local word
    options=$(_hairpin_options)
    for word in "${words[@]:1:${#words[@]}-2}"; do
        if [[ $value ]]; then
            value=
        elif [[ $word == -?* ]]; then
            _hairpin_takes_value "$word"
        else
            operands+=("$word")
            ((${#operands[@]} > 1)) || options=$(_hairpin_options "$word")
        fi
    done
}

_hairpin() {
    local words operands=() options value='' program current kept
    COMPREPLY=()
    _hairpin_split "${COMP_LINE:0:COMP_POINT}"
    program=${words[0]/#\~\//$HOME/}
    current=${words[${#words[@]} - 1]}
    _hairpin_read_words
    if [[ ! $value && $current == --*=* ]]; then
        _hairpin_takes_value "${current%%=*}" || return 0
        current=${current#*=}
    fi
    if [[ $value ]]; then
        _hairpin_value "$value"
    elif [[ $current == -* ]]; then
        _hairpin_option_names
    else
        _hairpin_operand
    fi
    # Readline replaces only $2, which is what follows the last = or : that is not quoted.
    kept=${current%"${2//\\/}"}
    [[ $kept != *[=:] ]] || COMPREPLY=("${COMPREPLY[@]#"$kept"}")
}

complete -F _hairpin hairpin
