#!/bin/sh
# Installs the current build to a prefix and to a DESTDIR, and checks that make uninstall leaves
# no file and no folder of hairpin's own in either. make installcheck runs it.
# Usage: uninstalled.sh MAKE
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Every folder is named, in case configure was given one that lies outside the prefix.
make_into() {
    $make -s "$1" DESTDIR="$2" prefix="$3" bindir="$3/bin" datadir="$3/share" \
        mandir="$3/share/man" docdir="$3/share/doc/hairpin" >/dev/null
}

leftovers() {
    find "$scratch" -mindepth 1 \( ! -type d -o -name '*hairpin*' \) -print
}

# check DESTDIR PREFIX
check() {
    make_into install "$@"
    [ -x "$1$2/bin/hairpin" ]
    grep -q "^ExecStart=$2/bin/hairpin " "$1$2/share/doc/hairpin/hairpin.service"
    make_into uninstall "$@"
    [ -z "$(leftovers)" ] || { echo "make uninstall left: $(leftovers)" >&2; exit 1; }
}

make=$1
check '' "$scratch/prefix"
check "$scratch/a stage" "$scratch/staged"
[ ! -e "$scratch/staged" ]
echo 'uninstalled.sh: make uninstall leaves nothing'
