EXTRA_DIST += release/README release/lay_out.sh release/options.txt release/samples \
	release/transcripts

SUITES += check-release
check_release_SOURCES = \
	release/homes.c release/homes.h \
	release/keys.c \
	release/next_line.c release/next_line.h \
	release/options.c \
	release/printed.c \
	release/screens.c \
	release/suites.c release/suites.h \
	e2e/expect.c e2e/trace.c \
	$(RIG) $(RUNNER)
check_release_LDADD = $(GAME_LIBS) $(CHECK_LIBS)

run-pinned: run-pinned-release
run-pinned-release: check-release$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) CK_RUN_SUITE=release-transcripts ./check-release$(EXEEXT)

.PHONY: run-pinned-release
