#!/bin/sh
# Compiles, with the flags that configure chose, against stand-ins for what other systems have.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# shellcheck disable=SC2086 # the command is meant to be split
compile() {
    ${HAIRPIN_COMPILE:?} -fsyntax-only -Werror "$@"
}

# This system's curses, cut down to ncurses 5.7: wide characters only on request, no tiparm, a
# tparm of ten parameters, and names that are not const.
cat >"$scratch/old_curses.h" <<'END'
#ifndef _XOPEN_SOURCE_EXTENDED
#error ncurses 5.7 would declare no cchar_t
#endif
#include <curses.h>
char *old_tparm(char *format, long, long, long, long, long, long, long, long, long);
char *old_tigetstr(char *name);
int old_tigetnum(char *name);
int old_setupterm(char *name, int fd, int *status);
SCREEN *old_newterm(char *name, FILE *out, FILE *in);
END
cat >"$scratch/old_names.h" <<'END'
#undef tparm
#define tparm old_tparm
#define tigetstr old_tigetstr
#define tigetnum old_tigetnum
#define tigetflag old_tigetnum
#define setupterm old_setupterm
#define newterm old_newterm
#pragma GCC poison tiparm
END
grep -l '<curses.h>' "${HAIRPIN_SOURCE:?}"/src/term/*.c >"$scratch/users"
while read -r source; do
    # The real headers are read first, so that only the game's own calls are renamed.
    {
        echo '#include "old_curses.h"'
        grep '<term.h>' "$source" || true
        echo '#include "old_names.h"'
        echo "#include \"$source\""
    } >"$scratch/old.c"
    compile -Wwrite-strings "$scratch/old.c"
done <"$scratch/users"

# Few files include config.h, so the flags alone must ask for large files. Where the compiler also
# has 32-bit headers, the sizes themselves are checked.
cat >"$scratch/large.c" <<'END'
#if _FILE_OFFSET_BITS != 64
#error a 32-bit system would get 32-bit file offsets
#endif
#include <sys/types.h>
_Static_assert(sizeof(off_t) >= 8 && sizeof(ino_t) >= 8, "sizes and inode numbers have 64 bits");
END
compile "$scratch/large.c"
cat >"$scratch/types.c" <<'END'
#include <stdint.h>
_Static_assert(sizeof(int64_t) == 8, "these headers are for 64 bits only");
END
if compile -m32 "$scratch/types.c" 2>/dev/null; then
    compile -m32 "$scratch/large.c"
fi

# A system without Linux's sock_diag.
: >"$scratch/config.h"
cp "$HAIRPIN_SOURCE/src/os/tcp_queue.c" "$scratch"
compile "$scratch/tcp_queue.c"
