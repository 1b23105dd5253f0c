AC_PREREQ([2.69])
AC_INIT([hairpin], [0.2.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AC_PROG_CC
AM_PROG_AR
AC_SUBST([ARFLAGS], [cr])
AC_PROG_RANLIB
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

dnl GNU libiconv renames its functions in iconv.h, so AC_SEARCH_LIBS would look for the wrong name.
AC_MSG_CHECKING([for iconv])
hairpin_saved_libs=$LIBS
hairpin_iconv=no
for library in "" -liconv; do
  LIBS="$library $hairpin_saved_libs"
  AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]],
    [[return iconv_close(iconv_open("UTF-8", "UTF-16LE"));]])],
    [hairpin_iconv=${library:-yes}; break])
done
AC_MSG_RESULT([$hairpin_iconv])
AS_IF([test "$hairpin_iconv" = no],
  [AC_MSG_ERROR([iconv is missing from the C library, and there is no libiconv])])

dnl HAIRPIN_TRY_FLAG(VARIABLE, FLAG, [IF-REFUSED]) adds FLAG if the compiler takes it.
AC_DEFUN([HAIRPIN_TRY_FLAG], [
  AC_MSG_CHECKING([whether $CC accepts $2])
  hairpin_saved_cflags=$CFLAGS
  CFLAGS="$CFLAGS -Werror $2"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])],
    [AC_MSG_RESULT([yes]); $1="$$1 $2"],
    [AC_MSG_RESULT([no]); $3])
  CFLAGS=$hairpin_saved_cflags])

HAIRPIN_TRY_FLAG([PROJECT_CFLAGS], [-std=c17], [AC_MSG_ERROR([hairpin needs a C17 compiler])])
HAIRPIN_TRY_FLAG([PROJECT_CFLAGS], [-ffp-contract=off],
  [AC_MSG_ERROR([without -ffp-contract=off, races would differ between machines])])
dnl gcc 12's vectoriser fuses a multiply and an add in spite of that, where the target can.
HAIRPIN_TRY_FLAG([PROJECT_CFLAGS], [-fno-tree-vectorize])
HAIRPIN_TRY_FLAG([PROJECT_CFLAGS], [-fno-math-errno])
HAIRPIN_TRY_FLAG([PROJECT_CFLAGS], [-Wall -Wextra])

dnl 32-bit x86 computes in 80 bits unless it is told to use SSE2.
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[#ifdef __i386__
#error x87
#endif
int main(void) { return 0; }]])], [],
  [HAIRPIN_TRY_FLAG([PROJECT_CFLAGS], [-msse2 -mfpmath=sse])])

AC_MSG_CHECKING([whether floating point is exact])
hairpin_saved_cflags=$CFLAGS
CFLAGS="$PROJECT_CFLAGS $CFLAGS -I$srcdir/src"
case " $CFLAGS " in
*" -ffp-contract=fast "* | *" -ffp-contract=on "* | *" -funsafe-math-optimizations "*) exact=no ;;
*) AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#include "base/scalar.h"]])], [exact=yes], [exact=no]) ;;
esac
CFLAGS=$hairpin_saved_cflags
AC_MSG_RESULT([$exact])
AS_IF([test "$exact" = no],
  [AC_MSG_ERROR([races must give the same bits everywhere: take fast-math, fp-contract and x87 options out of CFLAGS])])

AC_ARG_ENABLE([strict],
  [AS_HELP_STRING([--enable-strict], [turn on strict warnings, as errors])])
AS_IF([test "$enable_strict" = yes], [
  for flag in -Werror -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
    -Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla \
    -Wdouble-promotion -Wimplicit-fallthrough; do
    HAIRPIN_TRY_FLAG([PROJECT_CFLAGS], [$flag])
  done])
AC_SUBST([PROJECT_CFLAGS])

dnl These must come before any header in every file, so they are not left to config.h.
PROJECT_CPPFLAGS="-D_GNU_SOURCE -D_DARWIN_C_SOURCE"
dnl ncurses 5.7 declares its wide characters only for the second of these.
PROJECT_CPPFLAGS="$PROJECT_CPPFLAGS -DNCURSES_WIDECHAR=1 -D_XOPEN_SOURCE_EXTENDED=1"
dnl Without these, stat and readdir on a 32-bit system fail at a large size, inode number or date.
PROJECT_CPPFLAGS="$PROJECT_CPPFLAGS -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64"
AC_SUBST([PROJECT_CPPFLAGS])
AC_CHECK_FUNCS([memfd_create])
dnl Without these, the send queue of an ssh connection is not read.
AC_CHECK_HEADERS([linux/sock_diag.h])
AC_CHECK_MEMBERS([struct tcp_info.tcpi_bytes_acked], [], [], [[#include <linux/tcp.h>]])

dnl pkg-config is called directly, so that autoreconf works where pkg.m4 is missing.
AC_ARG_VAR([PKG_CONFIG], [path to pkg-config])
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [false])
AC_ARG_VAR([CURSES_CFLAGS], [compiler flags for ncursesw])
AC_ARG_VAR([CURSES_LIBS], [linker flags for ncursesw])
AC_ARG_VAR([CHECK_CFLAGS], [compiler flags for Check])
AC_ARG_VAR([CHECK_LIBS], [linker flags for Check])

dnl HAIRPIN_LIBRARY(PREFIX, MODULE, FUNCTION, GUESSES, IF-MISSING) sets PREFIX_CFLAGS and
dnl PREFIX_LIBS from pkg-config, or else from the first of the GUESSES that links.
AC_DEFUN([HAIRPIN_LIBRARY], [
  AC_MSG_CHECKING([for $2])
  AS_IF([test -z "$$1_LIBS" && $PKG_CONFIG --exists $2 2>/dev/null], [
    $1_CFLAGS=`$PKG_CONFIG --cflags-only-I $2`
    $1_LIBS=`$PKG_CONFIG --libs $2`])
  hairpin_saved_libs=$LIBS
  for guess in $4; do
    test -n "$$1_LIBS" && break
    LIBS="$guess $hairpin_saved_libs"
    AC_LINK_IFELSE([AC_LANG_CALL([], [$3])], [$1_LIBS=$guess])
  done
  LIBS=$hairpin_saved_libs
  AC_MSG_RESULT([${$1_LIBS:-no}])
  AS_IF([test -z "$$1_LIBS"], [$5])])

HAIRPIN_LIBRARY([CURSES], [ncursesw], [wadd_wch],
  ["-lncursesw -ltinfow" "-lncursesw -ltinfo" -lncursesw -lncurses],
  [AC_MSG_ERROR([ncursesw is missing (Debian: libncurses-dev)])])

dnl The library may be there while its headers are missing, or are those of a narrow curses.
AC_MSG_CHECKING([whether curses.h has what hairpin uses])
hairpin_saved_cppflags=$CPPFLAGS
hairpin_saved_libs=$LIBS
CPPFLAGS="$PROJECT_CPPFLAGS $CURSES_CFLAGS $CPPFLAGS"
LIBS="$CURSES_LIBS $LIBS"
AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <curses.h>
#include <term.h>]], [[
  cchar_t cell;
  repeat_char = 0;
  return setcchar(&cell, L"x", A_NORMAL, 0, 0) + mvadd_wchnstr(0, 0, &cell, 1) +
         resize_term(24, 80) + del_curterm(cur_term);]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([hairpin needs curses.h and term.h from ncurses 5.7 or later, with wide characters (Debian: libncurses-dev); CURSES_CFLAGS and CURSES_LIBS can say where they are])])
CPPFLAGS=$hairpin_saved_cppflags
LIBS=$hairpin_saved_libs

HAIRPIN_LIBRARY([CHECK], [check], [srunner_run_all],
  [-lcheck "-lcheck_pic -lsubunit -pthread -lrt" "-lcheck -lsubunit -pthread -lrt"],
  [AC_MSG_WARN([Check is missing (Debian: check); the game builds, but make check needs it])])
AM_CONDITIONAL([HAVE_CHECK], [test -n "$CHECK_LIBS"])

AC_ARG_VAR([CJSON_CFLAGS], [compiler flags for cJSON])
AC_ARG_VAR([CJSON_LIBS], [linker flags for cJSON])
AC_ARG_WITH([cjson],
  [AS_HELP_STRING([--without-cjson], [leave out the import of GeoJSON, which needs cJSON])])
AS_IF([test "$with_cjson" = no], [CJSON_LIBS=], [
  HAIRPIN_LIBRARY([CJSON], [libcjson], [cJSON_GetStringValue], [-lcjson], [
    AS_IF([test "$with_cjson" = yes], [AC_MSG_ERROR([cJSON is missing (Debian: libcjson-dev)])])
    AC_MSG_WARN([cJSON is missing (Debian: libcjson-dev); the game builds, but imports no GeoJSON])])])
AS_IF([test -n "$CJSON_LIBS"], [AC_DEFINE([HAVE_CJSON], [1], [Define if cJSON is used.])])

AC_ARG_VAR([EXPAT_CFLAGS], [compiler flags for Expat])
AC_ARG_VAR([EXPAT_LIBS], [linker flags for Expat])
AC_ARG_WITH([expat],
  [AS_HELP_STRING([--without-expat], [leave out the import of GPX and KML, which needs Expat])])
AS_IF([test "$with_expat" = no], [EXPAT_LIBS=], [
  HAIRPIN_LIBRARY([EXPAT], [expat], [XML_StopParser], [-lexpat], [
    AS_IF([test "$with_expat" = yes], [AC_MSG_ERROR([Expat is missing (Debian: libexpat1-dev)])])
    AC_MSG_WARN([Expat is missing (Debian: libexpat1-dev); the game builds, but imports no GPX or KML])])])
AS_IF([test -n "$EXPAT_LIBS"], [AC_DEFINE([HAVE_EXPAT], [1], [Define if Expat is used.])])

dnl One more than there are cores, since some tests mostly wait.
hairpin_cores=`getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1`
AC_SUBST([TEST_JOBS], [`expr $hairpin_cores + 1`])

AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile src/Makefile tests/Makefile])
AC_OUTPUT
