#!/bin/sh
# Builds the game for other processors in FOLDER, and checks under qemu-user that it gives the same
# bits: the pinned races, the stored replays, and new replays from and to the game in $HAIRPIN.
# Usage: qemu.sh SOURCE FOLDER [arm64 | armhf | i386]...
set -eu
source=$(cd "$1" && pwd)
# shellcheck source=tests/ports/debian.sh
. "$source/tests/ports/debian.sh"
mkdir -p "$2"
top=$(cd "$2" && pwd)
shift 2
[ $# -gt 0 ] || set -- arm64 armhf i386
jobs=$(getconf _NPROCESSORS_ONLN)

# Debian's gcc for another processor cannot be installed beside gcc-multilib, and clang can.
packages='clang lld qemu-user'
for target; do
    packages="$packages libc6-dev-$target-cross libgcc-$(gcc -dumpversion)-dev-$target-cross"
done
# shellcheck disable=SC2086 # the list is meant to be split
debian_require $packages

# build TARGET TRIPLET
build() {
    if [ ! -f Makefile ]; then
        debian_unpack "$1" root libncurses-dev check libsubunit-dev
        libraries=$(dirname "$PWD"/root/usr/lib/*/libncursesw.a)
        "$source/configure" --quiet --enable-strict --host="$2" AR=ar RANLIB=ranlib STRIP=: \
            CC="clang --target=$2" CFLAGS=-O2 \
            CPPFLAGS="-isystem $PWD/root/usr/include" PKG_CONFIG=false \
            LDFLAGS="-static -fuse-ld=lld -L$libraries" --without-cjson --without-expat
    fi
    make -s -j"$jobs" >/dev/null
}

# exchange ARGUMENT...: both games run this alike, and each verifies the other's replay.
exchange() {
    "$HAIRPIN" "$@" --seed 5 --autopilot --headless --record here.replay >here.csv
    ./hairpin "$@" --seed 5 --autopilot --headless --record there.replay >there.csv
    cmp here.csv there.csv
    ./hairpin replay --verify here.replay >there.csv
    "$HAIRPIN" replay --verify there.replay >here.csv
    cmp here.csv there.csv
    echo "Verified both ways: hairpin $*"
}

for target; do
    case $target in
    arm64) triplet=aarch64-linux-gnu emulator=qemu-aarch64 ;;
    armhf) triplet=arm-linux-gnueabihf emulator=qemu-arm ;;
    i386) triplet=i686-linux-gnu emulator=qemu-i386 ;;
    *) echo "qemu.sh: unknown target '$target'; choose from arm64, armhf, i386" >&2; exit 2 ;;
    esac
    echo "== $target"
    mkdir -p "$top/$target"
    cd "$top/$target"
    build "$target" "$triplet"
    printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$emulator" "$PWD/src/hairpin" >hairpin
    chmod +x hairpin
    CK_TIMEOUT_MULTIPLIER=20 make -s -C tests -j"$jobs" run-pinned EMULATOR="$emulator" \
        GAME="$PWD/hairpin" >pinned.log 2>&1 || { tail -n 80 pinned.log; exit 1; }
    grep '^ok ' pinned.log

    rm -rf home
    export XDG_CONFIG_HOME="$PWD/home" XDG_DATA_HOME="$PWD/home"
    find "$source/tests/data" "$source/tests/release" -name '*.replay' | sort >stored
    while read -r replay; do
        "${HAIRPIN:?}" replay --verify "$replay" >here.csv
        ./hairpin replay --verify "$replay" >there.csv
        cmp here.csv there.csv
    done <stored
    echo "$(wc -l <stored) stored replays verify"
    exchange race quarry --laps 1 --rivals 3 --field mixed
    exchange race cloverleaf --laps 1 --rivals 3 --items --reverse
    for format in knockout checkpoint drift; do
        exchange race eight --laps 1 --rivals 2 --format $format
    done
    exchange trial daily-2024-02-29 --laps 1
    exchange fly canyon --laps 1
    exchange puck links
done
