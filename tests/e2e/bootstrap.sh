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

machine 'No package manager' 1000
without_headers curses
rm "$bin/apt-get" "$bin/make"
run 1
says 'no apt-get, dnf, pacman, apk, zypper or brew here.*: make libncurses-dev$'
never_says RAN

machine 'No sudo' 1000
rm "$bin/sudo" "$bin/make"
run 1
says 'As root, run: apt-get install .* make$'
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
says 'apt-get could not install: automake$'
never_says RAN

# bare MANAGER USER-ID: a machine with only that, a compiler that finds no header, and sudo.
# The manager brings make and autoreconf.
bare() {
    machine "A bare machine with $1, as user $2" "$2"
    rm -rf "$bin/apt-get" "$scratch/later"
    mkdir "$scratch/later"
    mv "$bin/make" "$bin/autoreconf" "$bin/automake" "$bin/pkg-config" "$scratch/later"
    stub cc 'exit 1'
    stub "$1" "echo \"RAN $1 \$*\"; cp '$scratch/later/make' '$scratch/later/autoreconf' '$bin'"
}

# installs MANAGER ITS-ARGUMENTS NEEDED CJSON EXPAT
installs() {
    for user in 0 1000; do
        bare "$1" $user
        run 0 check
        says_first "^bootstrap: installing with .*$1: $3\$"
        says "^RAN $1 $2 $3\$"
        says "^RAN $1 $2 $4\$"
        says "^RAN $1 $2 $5\$"
        [ "$(grep -c '^RAN sudo' "$said")" -eq $((user == 0 ? 0 : 3)) ] || fail 'sudo is misused'
        says '^RAN make .* check '
    done
}

tools='make autoconf automake'
installs dnf 'install -y -q --setopt=install_weak_deps=False' \
    "glibc-devel $tools pkgconf-pkg-config ncurses-devel check-devel" cjson-devel expat-devel
installs pacman '-S --needed --noconfirm' "glibc $tools pkgconf ncurses check" cjson expat
installs apk 'add --no-cache' \
    "musl-dev linux-headers $tools pkgconf ncurses-dev check-dev" cjson-dev expat-dev
installs zypper '--non-interactive install --no-recommends' \
    "glibc-devel $tools pkg-config ncurses-devel check-devel" cJSON-devel libexpat-devel

bare apk 1000
rm "$bin/cc"
mv "$bin/sudo" "$bin/doas"
run 0
says_first '^bootstrap: installing with doas apk: gcc '

bare pacman 0
stub pacman 'exit 1'
run 1
says 'run: pacman -Syu$'

bare brew 1000
run 1
says 'xcode-select --install$'
never_says RAN

title='brew, which runs without sudo and keeps ncurses aside'
stub cc 'grep -q stdio'
stub brew "[ \$1 != --prefix ] || { echo /brew; exit; }; $(sed 1d "$bin/brew")"
stub configure 'echo "RAN configure $PKG_CONFIG_PATH"; echo "CHECK_LIBS = -lcheck" >Makefile'
run 0 check
says "^RAN brew install $tools pkgconf ncurses check\$"
says '^RAN brew install cjson$'
says '^RAN brew install expat$'
says '^RAN configure /brew/opt/ncurses/lib/pkgconfig:/brew/opt/expat/lib/pkgconfig$'
never_says sudo

machine "brew beside the system's own manager" 0
stub brew 'echo "RAN brew"'
rm "$bin/automake"
run 0
says '^RAN apt-get install .* automake$'
never_says brew

machine 'Usage' 0
run 0 --help
says_first '^Usage: '
run 2 fly
says_first "unknown action 'fly'"
never_says RAN
