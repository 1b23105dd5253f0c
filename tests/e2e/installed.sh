#!/bin/sh
# Uses an installed hairpin as a player would, from an empty folder. make installcheck runs it.
# Usage: installed.sh BINDIR MANDIR DOCDIR COMPLETIONDIR FISHDIR ZSHDIR
set -eu
bindir=$1 mandir=$2 docdir=$3 completiondir=$4 fishdir=$5 zshdir=$6
here=$(cd "$(dirname "$0")" && pwd)
skipped=0
scratch=$(mktemp -d /tmp/hairpin-test-XXXXXX)
trap clean_up EXIT
cd "$scratch"
unset XDG_CONFIG_HOME XDG_DATA_HOME TMUX
export HOME="$scratch" XDG_RUNTIME_DIR="$scratch" PATH="$bindir:$PATH" SHELL=/bin/sh

pane() {
    tmux -S "$scratch/tmux" -f /dev/null "$@"
}

# A server that is still running would make its socket's folder again, so it must end first.
clean_up() {
    pane kill-server 2>/dev/null || :
    tries=100
    while [ -S "$scratch/hairpin/socket" ] && [ $((tries -= 1)) -gt 0 ]; do sleep 0.1; done
    rm -rf "$scratch"
}

fail() {
    echo "installed.sh: $1" >&2
    exit 1
}

have() {
    command -v "$1" >/dev/null && return
    [ "${HAIRPIN_NO_SKIP:-0}" = 0 ] || fail "$1 is not installed, and HAIRPIN_NO_SKIP is set"
    echo "SKIP: $1 is not installed"
    skipped=$((skipped + 1))
    return 1
}

# prints TEXT COMMAND...
prints() {
    text=$1
    shift
    "$@" >out 2>err || fail "$* failed: $(cat err)"
    grep -qF -- "$text" out || fail "$* did not print '$text'"
}

# await TEXT [KEY]...: presses the keys until the pane shows it.
await() {
    text=$1
    shift
    tries=400
    until pane capture-pane -p | grep -qF -- "$text"; do
        [ $((tries -= 1)) -gt 0 ] || fail "no '$text' in: $(pane capture-pane -p)"
        [ $# -eq 0 ] || pane send-keys "$@"
        sleep 0.05
    done
}

# plays TEXT [ARGUMENT]...: the game draws that, and can be quit.
plays() {
    shown=$1
    shift
    pane new-window "hairpin $*; echo \"Status \$?.\"; exec cat"
    await "$shown"
    await 'Status 0.' q y
    pane kill-window
}

[ "$(command -v hairpin)" = "$bindir/hairpin" ] || fail "hairpin is not in $bindir"
prints meadow hairpin track list
prints 'hairpin-track 1' hairpin track generate --seed 1 --length short
mv out made.track
prints 'No faults' hairpin track check made.track
prints Corner hairpin track show eight
prints ',You,' hairpin trial made.track --laps 1 --autopilot --headless --record lap.replay
prints ',You,' hairpin replay lap.replay --verify
prints 'track,vehicle' hairpin records
echo '2 up' | prints tick hairpin sim

for page in 6/hairpin.6 5/hairpin-track.5 5/hairpin-settings.5 5/hairpin-replay.5 7/hairpin-host.7 \
    5/hairpin-csv.5 7/hairpin-guide.7 7/hairpin-terminals.7
do
    [ -s "$mandir/man$page" ] || fail "$mandir/man$page is missing"
done
prints "ExecStart=$bindir/hairpin serve" cat "$docdir/hairpin.service"
if have bash; then
    # shellcheck disable=SC2016 # bash expands these
    prints meadow bash -c '. "$0" && COMP_LINE="hairpin race me" COMP_POINT=15 &&
        $(complete -p hairpin | cut -d " " -f 3) hairpin me; echo "${COMPREPLY[@]}"' \
        "$completiondir/hairpin"
fi
! have fish || prints meadow fish "$here/tab.fish" "$fishdir" 'hairpin race me'
! have zsh || prints meadow zsh "$here/tab.zsh" "$zshdir" 'hairpin race me'

if have tmux; then
    pane new-session -d -x 80 -y 24 'hairpin serve'
    await listening
    plays 'Time attack'
    plays km/h race
    plays 'Rookie Cup' cup
    plays km/h trial made.track
    plays pitch fly
    plays power puck
    plays speed drive
    plays Replay replay lap.replay
    plays 'Room lobby' join
    plays 'try them' keys
fi
echo "installed.sh: the hairpin in $bindir failed no check; $skipped skipped"
