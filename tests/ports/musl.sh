#!/bin/sh
# Builds ncursesw, Check and the game against musl in FOLDER, and runs make check there.
# Usage: musl.sh SOURCE FOLDER
set -eu
source=$(cd "$1" && pwd)
# shellcheck source=tests/ports/debian.sh
. "$source/tests/ports/debian.sh"
debian_require musl-tools linux-libc-dev dpkg-dev libtool
mkdir -p "$2"
cd "$2"
root=$PWD/root
jobs=$(getconf _NPROCESSORS_ONLN)

# Debian has none of these for musl. Alpine has them as ncurses-dev, check-dev and linux-headers.
build_libraries() {
    debian_sources ncurses check
    (
        cd ncurses-*/
        ./configure CC=musl-gcc CFLAGS=-O1 --prefix="$root" --enable-widec --enable-overwrite \
            --without-cxx --without-ada --without-debug --without-progs --without-tests \
            --without-manpages --without-gpm --disable-db-install \
            --with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo
        make -C include install
        make -C ncurses -j"$jobs" install
    )
    (
        cd check-*/
        autoreconf -fi
        ./configure CC=musl-gcc CFLAGS=-O1 --prefix="$root" --disable-shared --disable-subunit \
            --disable-build-docs
        make -C lib
        make -C src install
        cp check_stdint.h "$root/include"
    )
    ln -sf /usr/include/linux /usr/include/asm-generic "/usr/include/$(gcc -print-multiarch)/asm" \
        "$root/include"
}

if [ ! -L "$root/include/asm" ]; then
    echo 'Building ncursesw and Check; libraries.log has the details'
    build_libraries >libraries.log 2>&1
fi
[ -f Makefile ] || "$source/configure" --quiet CC=musl-gcc CFLAGS=-O2 \
    CPPFLAGS="-isystem $root/include" LDFLAGS="-L$root/lib" PKG_CONFIG=false \
    --without-cjson --without-expat
make -s -j"$jobs" >/dev/null
echo "Built $PWD/src/hairpin"
make -s -j"$jobs" check VERBOSE=1
