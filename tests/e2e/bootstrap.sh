#!/bin/sh
# Runs a copy of ./bootstrap on made-up machines, whose PATH has only stubs that say how they
# were called. Nothing is installed or built.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
bin=$scratch/bin
tree="$scratch/a tree"
said=$scratch/said

# stub NAME [BODY]
stub() {
    printf '#!/bin/sh\n%s\n' "${2:-}" >"$bin/$1"
    chmod +x "$bin/$1"
}

# machine TITLE USER-ID: a fresh clone, on a machine that has everything.
machine() {
    title=$1
    rm -rf "$bin" "$tree"
    mkdir -p "$bin" "$tree/.git"
    cp "${HAIRPIN_SOURCE:?}/bootstrap" "$tree"
    for tool in cat chmod cp dirname env grep mkdir; do ln -s "$(command -v $tool)" "$bin"; done
    stub id "echo $2"
    stub apt-get 'echo "RAN apt-get $*"'
    stub sudo 'echo "RAN sudo"; exec "$@"'
    stub automake
    stub cc
    stub pkg-config
    stub hairpin 'echo "RAN hairpin $# $*"'
    stub configure 'echo "RAN configure"; echo "CHECK_LIBS = -lcheck" >Makefile'
    stub autoreconf "echo 'RAN autoreconf'; cp '$bin/configure' ."
    stub make "echo \"RAN make \$*\" >&2; mkdir -p \"\$3/src\"; cp '$bin/hairpin' \"\$3/src\""
}

# Takes away the libraries with these headers.
without_headers() {
    stub pkg-config 'exit 1'
    stub cc "! grep -Eq '$1'"
}

fail() {
    printf '%s: %s. It said:\n' "$title" "$1"
    cat "$said"
    exit 1
}

# run STATUS [ARGUMENT]...
run() {
    wanted=$1
    shift
    status=0
    env -i PATH="$bin" HOME="$scratch" CPPFLAGS="${flags:-}" /bin/sh "$tree/bootstrap" "$@" \
        >"$said" 2>&1 </dev/null || status=$?
    [ "$status" -eq "$wanted" ] || fail "status $status, not $wanted"
}

says() {
    grep -q -- "$1" "$said" || fail "no line matches '$1'"
}

never_says() {
    ! grep -q -- "$1" "$said" || fail "a line matches '$1'"
}

says_first() {
    head -n 1 "$said" | grep -q -- "$1" || fail "the first line does not match '$1'"
}

machine 'Nothing missing' 1000
run 0
never_says 'apt-get\|sudo'
says '^RAN autoreconf'
says '^RAN configure'
says 'built .*/a tree/build/src/hairpin$'

title='A second run'
run 0 play --name 'A B'
never_says 'RAN autoreconf\|RAN configure'
says '^RAN hairpin 3 race --name A B$'

machine 'Root, without curses' 0
without_headers 'curses|check'
run 0
says_first '^bootstrap: installing with apt-get: libncurses-dev$'
says '^RAN apt-get install .*-recommends libncurses-dev$'
never_says sudo

machine 'A user, without Check or automake' 1000
without_headers check
rm "$bin/automake"
run 0 check
says_first '^bootstrap: installing with sudo apt-get: automake check$'
says '^RAN apt-get install .*-recommends automake check$'
says '^RAN make .* check '
[ "$(grep -c '^RAN sudo' "$said")" -eq "$(grep -c '^RAN apt-get' "$said")" ] ||
    fail 'apt-get ran without sudo'

machine 'Without cJSON' 0
without_headers cJSON
run 0
says '^RAN apt-get install .*-recommends libcjson-dev$'

title='Without cJSON, which cannot be installed'
stub apt-get 'exit 100'
run 0
says 'going on without cJSON'
says 'built .*/hairpin$'

machine 'Without cJSON or sudo' 1000
without_headers cJSON
rm "$bin/sudo"
run 0
says 'going on without cJSON'
never_says 'RAN apt-get'

machine 'Without Expat' 0
without_headers expat
run 0
says '^RAN apt-get install .*-recommends libexpat1-dev$'

title='Without Expat, which cannot be installed'
stub apt-get 'exit 100'
run 0
says 'going on without Expat'
says 'built .*/hairpin$'

machine 'No compiler' 0
rm "$bin/cc"
run 0
says '^RAN apt-get install .*-recommends gcc'

machine 'A release, which needs no autotools' 0
mv "$bin/configure" "$tree"
rm -r "$bin/autoreconf" "$bin/automake" "$tree/.git"
run 0
never_says apt-get

machine 'Headers that only CPPFLAGS finds' 0
stub pkg-config 'exit 1'
stub cc '[ "$2" = -I/b ]'
(flags='-I/a -I/b' && run 0 check)
never_says apt-get

machine 'No apt' 1000
without_headers curses
rm "$bin/apt-get" "$bin/make"
run 1
says 'no apt here.*: make libncurses-dev$'
never_says RAN

machine 'No sudo' 1000
rm "$bin/sudo" "$bin/make"
run 1
says 'As root, run: apt-get install make$'
never_says RAN

machine 'Stale package lists' 0
rm "$bin/automake"
stub apt-get 'echo "RAN apt-get $*"; [ "$1" != update ]'
run 0
says '^RAN apt-get install .* automake$'

machine 'An install that fails' 0
rm "$bin/automake"
stub apt-get 'exit 100'
run 100
never_says RAN

machine 'Usage' 0
run 0 --help
says_first '^Usage: '
run 2 fly
says_first "unknown action 'fly'"
never_says RAN
