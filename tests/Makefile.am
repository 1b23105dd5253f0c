AM_CPPFLAGS = -I$(top_srcdir)/src $(PROJECT_CPPFLAGS) $(CURSES_CFLAGS) $(CHECK_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
GAME_LIBS = ../src/libhairpin.a $(CURSES_LIBS) $(CJSON_LIBS)
RUNNER = support/runner.c support/runner.h

AM_TESTS_ENVIRONMENT = \
	HAIRPIN='$(abs_top_builddir)/src/hairpin' HAIRPIN_SOURCE='$(abs_top_srcdir)'; \
	export HAIRPIN HAIRPIN_SOURCE;
TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(SHELL)

# Each part adds to these.
SUITES =
SCRIPTS_TO_RUN =
BENCHES =
EXTRA_DIST = data $(SCRIPTS_TO_RUN)

# The longest to run comes first.
include e2e/Makefile.inc
include unit/Makefile.inc
include play/Makefile.inc
include workshop/Makefile.inc
include net/Makefile.inc
include bench/Makefile.inc
include fuzz/Makefile.inc

if HAVE_CHECK
check_PROGRAMS = $(SUITES)
TESTS = $(SUITES) $(SCRIPTS_TO_RUN)
else
check-local:
	@echo 'make check needs Check (Debian: check); install it and run configure again' >&2; exit 1
endif

EXTRA_PROGRAMS = $(BENCHES) $(FUZZERS)
CLEANFILES = $(EXTRA_PROGRAMS)

benches: $(BENCHES)

run-bench: $(BENCHES)
	@$(AM_TESTS_ENVIRONMENT) for bench in $(BENCHES); do ./$$bench || exit 1; done

.PHONY: benches run-bench
