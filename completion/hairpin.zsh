#compdef hairpin
# Zsh completion for hairpin(6), from the answers of offers.sh.

local answer files line result=1
local -a offers
answer=$(sh '@offers@' "${${(Q)words[1]}/#\~\//$HOME/}" "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}")
files=$?
for line in ${(f)answer}; do
    offers+=("${${line//:/\\:}/$'\t'/:}")
done
compset -P 1 '--[^=]#='
_describe hairpin offers && result=0
((files == 3)) && _files && result=0
return result
