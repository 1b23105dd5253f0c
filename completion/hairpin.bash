# Bash completion for hairpin(6), from the answers of offers.sh. It does not need the
# bash-completion package.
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

# Offers each line of standard input that begins with `current`, less what follows a tab.
_hairpin_offer() {
    local name
    while IFS=$'\t' read -r name _; do
        [[ ! $name || $name != "$current"* ]] || COMPREPLY+=("$name")
    done
}

_hairpin() {
    local words current offers kept status=0
    COMPREPLY=()
    _hairpin_split "${COMP_LINE:0:COMP_POINT}"
    current=${words[${#words[@]} - 1]}
    [[ $current != --*=* ]] || current=${current#*=}
    offers=$(sh '@offers@' "${words[0]/#\~\//$HOME/}" "${words[@]:1}") || status=$?
    _hairpin_offer <<<"$offers"
    if ((status == 3)); then
        # Readline then quotes what it inserts, and puts a slash after a folder.
        compopt -o filenames 2>/dev/null
        _hairpin_offer < <(compgen -f -- "$current")
    fi
    # Readline replaces only $2, which is what follows the last = or : that is not quoted.
    kept=${current%"${2//\\/}"}
    [[ $kept != *[=:] ]] || COMPREPLY=("${COMPREPLY[@]#"$kept"}")
}

complete -F _hairpin hairpin
