# Prints what fish offers for each LINE, with the completions in FOLDER: a line each, parted by |.
# Usage: fish tab.fish FOLDER LINE...
set fish_complete_path $argv[1]
for line in $argv[2..]
    # fish also offers what merely contains the word, which the other shells do not.
    set -l typed (string replace --regex '^.*[ =]' '' -- $line)
    string match --quiet '*"*' -- $line; and set typed (string replace --regex '.*"' '' -- $line)
    set -l offers (complete --do-complete $line | string replace --all --regex '\t.*|^--[^=]*=' '')
    echo (string match --entire --regex -- '^'(string escape --style=regex -- $typed) $offers |
        string join '|')
end
