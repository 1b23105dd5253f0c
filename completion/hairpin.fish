# Fish completion for hairpin(6), from the answers of offers.sh.

function __hairpin_offers
    set -l words (commandline --tokenize --current-process --cut-at-cursor)
    set words[1] (string replace --regex '^~/' "$HOME/" -- $words[1])
    set -l token (commandline --current-token --cut-at-cursor)
    set -l typed (string unescape -- "$token")
    set -l option (string match --regex -- '^--[^=]*=' "$typed")
    set -l offers (sh '@offers@' $words "$typed")
    # For a command that it does not know, fish offers files.
    test $status -eq 3; and complete --do-complete "__hairpin_files $token"
    string join \n -- "$option"$offers
end

complete --command hairpin --no-files --arguments '(__hairpin_offers)'
