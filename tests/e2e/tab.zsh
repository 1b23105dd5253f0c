# Prints what zsh offers for each LINE, with the completions in FOLDER: a line each, parted by |.
# Usage: zsh tab.zsh FOLDER LINE...
# Only a line editor completes, so this types at one, whose compadd also notes each match.
zmodload zsh/zpty
export COMPLETIONS=$1 TERM=dumb SETUP='
    fpath=($COMPLETIONS $fpath)
    autoload compinit && compinit -u -D
    compadd() {
        local -a matches
        [[ ${@[1,(i)(-|--)]} == *-[OAD]\ * ]] || builtin compadd -O matches "$@"
        offered+=($matches)
        builtin compadd "$@"
    }
    tab() {
        local -aU offered
        zle complete-word
        print -r -- "<""<${(j:|:)${(@Q)offered}}>>"
        BUFFER=
    }
    zle -N tab && bindkey "^I" tab
    unsetopt auto_list auto_menu
    PS1="Ready""."'
shift
zpty shell zsh -f -i
zpty -w shell 'eval $SETUP'
zpty -r shell said '*Ready.*'
for line; do
    zpty -w -n shell $line$'\t'
    zpty -r shell said '*<<*>>*' || exit 1
    print -r -- ${${said##*<<}%%>>*}
done
zpty -d shell
