RIG = \
	support/child.c support/child.h \
	support/display.c support/display.h \
	support/emulator.c support/emulator.h \
	support/grid.c support/grid.h \
	support/keystroke.c support/keystroke.h \
	support/pty.c support/pty.h \
	support/rig.c support/rig.h \
	support/scratch.c support/scratch.h \
	support/tmux.c support/tmux.h \
	support/wire.c support/wire.h

BENCHES += bench-link
bench_link_SOURCES = bench/link.c bench/link_meter.c bench/link_meter.h $(RIG)
bench_link_LDADD = $(GAME_LIBS)

SCRIPTS_TO_RUN += e2e/bootstrap.sh e2e/completion.sh e2e/portable.sh
AM_TESTS_ENVIRONMENT += \
	HAIRPIN_COMPILE='$(CC) $(DEFS) -I$(abs_top_builddir) -I$(abs_top_srcdir)/src $(PROJECT_CPPFLAGS) $(CURSES_CFLAGS) $(CPPFLAGS) $(PROJECT_CFLAGS)'; \
	export HAIRPIN_COMPILE;
EXTRA_DIST += e2e/installed.sh e2e/uninstalled.sh

SUITES += check-e2e
check_e2e_SOURCES = \
	e2e/batch.c \
	e2e/comma.c \
	e2e/driving.c \
	e2e/examples.c \
	e2e/exits.c \
	e2e/expect.c e2e/expect.h \
	e2e/foreign.c \
	e2e/jobs.c \
	e2e/looks.c \
	e2e/menu.c e2e/menu.h \
	e2e/model.c \
	e2e/pages.c e2e/pages.h \
	e2e/painting.c \
	e2e/picture.c \
	e2e/remote.c \
	e2e/samples.c e2e/samples.h \
	e2e/saving.c \
	e2e/screens.c \
	e2e/sshd.c e2e/sshd.h \
	e2e/stalls.c \
	e2e/suites.c e2e/suites.h \
	e2e/tabbing.c \
	e2e/trace.c e2e/trace.h \
	e2e/tracks.c e2e/tracks.h \
	e2e/usage.c \
	$(RIG) $(RUNNER)
check_e2e_LDADD = $(GAME_LIBS) $(CHECK_LIBS)

SUITES += check-monkey
check_monkey_SOURCES = \
	e2e/expect.c e2e/menu.c e2e/samples.c e2e/trace.c e2e/tracks.c \
	e2e/monkey.c \
	e2e/monkey_events.c e2e/monkey_events.h \
	e2e/monkey_game.c e2e/monkey_game.h \
	e2e/monkey_outings.c e2e/monkey_outings.h \
	e2e/monkey_sights.c e2e/monkey_sights.h \
	e2e/monkey_stay.c e2e/monkey_stay.h \
	$(RIG) $(RUNNER)
check_monkey_LDADD = $(GAME_LIBS) $(CHECK_LIBS)

run-monkey: check-monkey$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) MONKEY_SECONDS=$${MONKEY_SECONDS:-1800} ./check-monkey$(EXEEXT)

.PHONY: run-monkey
