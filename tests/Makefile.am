AM_CPPFLAGS = -I$(top_srcdir)/src $(PROJECT_CPPFLAGS) $(CURSES_CFLAGS) $(CHECK_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
GAME_LIBS = ../src/libhairpin.a $(CURSES_LIBS) $(CJSON_LIBS)
RUNNER = support/runner.c support/runner.h

AM_TESTS_ENVIRONMENT = \
	HAIRPIN='$(abs_top_builddir)/src/hairpin' HAIRPIN_SOURCE='$(abs_top_srcdir)'; \
	export HAIRPIN HAIRPIN_SOURCE;
TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
AM_LOG_DRIVER_FLAGS = --merge
LOG_COMPILER = $(SHELL) $(srcdir)/support/runner.sh
SH_LOG_COMPILER = $(LOG_COMPILER)

# Each part adds to these.
SUITES =
SCRIPTS_TO_RUN =
BENCHES =
EXTRA_DIST = data support/runner.sh $(SCRIPTS_TO_RUN)

# The longest to run comes first.
include e2e/Makefile.inc
include unit/Makefile.inc
include play/Makefile.inc
include workshop/Makefile.inc
include net/Makefile.inc
include release/Makefile.inc
include bench/Makefile.inc
include fuzz/Makefile.inc

if HAVE_CHECK
check_PROGRAMS = $(SUITES)
TESTS = $(SUITES) $(SCRIPTS_TO_RUN)

# A misspelt name skips everything, which must not look like success.
check-local: check-TESTS
	@test -n "$$CK_RUN_SUITE$$CK_RUN_CASE" || exit 0; \
	for log in $(TEST_LOGS); do grep -q 'SKIP not picked' $$log || exit 0; done; \
	echo "no suite is named '$$CK_RUN_SUITE$$CK_RUN_CASE'" >&2; exit 1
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
