# Fish completion for hairpin(6), from the answers of offers.sh.

function __hairpin_offers
    set -l words (commandline --tokenize --current-process --cut-at-cursor)
    set words[1] (string replace --regex '^~/' "$HOME/" -- $words[1])
    set -l typed (commandline --current-token --cut-at-cursor | string unescape)
    set -l option (string match --regex -- '^--[^=]*=' "$typed")
    set -l offers (sh '@offers@' $words "$typed")
    if test $status -eq 3
        set -a offers (__fish_complete_path (string replace --regex -- '^--[^=]*=' '' "$typed"))
    end
    string join \n -- "$option"$offers
end

complete --command hairpin --no-files --arguments '(__hairpin_offers)'
