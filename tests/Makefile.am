AM_CPPFLAGS = -I$(top_srcdir)/src $(PROJECT_CPPFLAGS) $(CURSES_CFLAGS) $(CHECK_CFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
BENCH_LIBS = libsupport.a ../src/libhairpin.a $(CURSES_LIBS) $(CJSON_LIBS) $(EXPAT_LIBS)
LDADD = libchecks.a $(BENCH_LIBS) $(CHECK_LIBS)

GAME = $(abs_top_builddir)/src/hairpin
AM_TESTS_ENVIRONMENT = \
	HAIRPIN='$(GAME)' HAIRPIN_SOURCE='$(abs_top_srcdir)'; \
	HAIRPIN_COMPILE='$(CC) $(DEFS) -I$(abs_top_builddir) -I$(abs_top_srcdir)/src $(PROJECT_CPPFLAGS) $(CURSES_CFLAGS) $(CPPFLAGS) $(PROJECT_CFLAGS)'; \
	export HAIRPIN HAIRPIN_SOURCE HAIRPIN_COMPILE;
TEST_EXTENSIONS = .sh

# Unless make was given -j, the tests are built and run on every core.
AM_MAKEFLAGS = `case " $$MAKEFLAGS" in *' -j'*) ;; *) echo -j$(TEST_JOBS) ;; esac`

LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
AM_LOG_DRIVER_FLAGS = --merge
LOG_COMPILER = $(SHELL) $(srcdir)/support/runner.sh
SH_LOG_COMPILER = $(LOG_COMPILER)

# A program for each folder. The longest to run come first.
SUITES = \
	check-e2e check-monkey check-net check-release check-modes check-input check-bot \
	check-workshop check-career check-app check-base check-cli check-editor check-boards check-server check-gfx check-golf check-physics \
	check-playground check-race check-replay check-store check-term check-track check-view
SCRIPTS_TO_RUN = e2e/bootstrap.sh e2e/completion.sh e2e/portable.sh layers.sh
BENCHES = bench-link bench-race bench-mastery bench-formats bench-items bench-controls bench-library bench-tracks bench-boards bench-editor bench-guests bench-load

EXTRA_DIST = $(SCRIPTS_TO_RUN) bench/README data e2e/installed.sh e2e/uninstalled.sh \
	e2e/tab.fish e2e/tab.zsh \
	fuzz/run.sh fuzz/unguided.txt release/README release/lay_out.sh release/options.txt \
	ports release/samples release/transcripts support/runner.sh

# The helpers that need Check are apart, so that the benchmarks build without it.
EXTRA_LIBRARIES = libsupport.a libchecks.a
libsupport_a_SOURCES = \
	support/board_laps.c support/board_laps.h \
	support/child.c support/child.h \
	support/model/aimer.c support/model/aimer.h \
	support/model/aviator.c support/model/aviator.h \
	support/model/cockpit.c support/model/cockpit.h \
	support/model/entries.c support/model/entries.h \
	support/model/human.c support/model/human.h \
	support/model/keyboard.c support/model/keyboard.h \
	support/model/route.c support/model/route.h \
	support/model/typist.c support/model/typist.h \
	support/scratch.c support/scratch.h \
	support/shapes.c support/shapes.h \
	support/terminal/display.c support/terminal/display.h \
	support/terminal/emulator.c support/terminal/emulator.h \
	support/terminal/grid.c support/terminal/grid.h \
	support/terminal/keystroke.c support/terminal/keystroke.h \
	support/terminal/link_model.c support/terminal/link_model.h \
	support/terminal/pty.c support/terminal/pty.h \
	support/terminal/pty_harness.c support/terminal/pty_harness.h \
	support/terminal/relay.c support/terminal/relay.h \
	support/terminal/ssh_multiplexer.c support/terminal/ssh_multiplexer.h \
	support/terminal/sshd.c support/terminal/sshd.h \
	support/terminal/tmux.c support/terminal/tmux.h \
	support/terminal/tracks.c support/terminal/tracks.h
libchecks_a_SOURCES = \
	support/app_harness.c support/app_harness.h \
	support/decoder_log.c support/decoder_log.h \
	support/fixture.c support/fixture.h \
	support/import_checks.c support/import_checks.h \
	support/picture.c support/picture.h \
	support/pinning.c support/pinning.h \
	support/recordings.c support/recordings.h \
	support/runner.c support/runner.h \
	support/server_harness.c support/server_harness.h \
	support/stage.c support/stage.h \
	support/terminal/expect.c support/terminal/expect.h \
	support/terminal/menu.c support/terminal/menu.h \
	support/terminal/pages.c support/terminal/pages.h \
	support/terminal/samples.c support/terminal/samples.h \
	support/terminal/trace.c support/terminal/trace.h \
	support/menu_route.c support/menu_route.h \
	support/visit.c support/visit.h

check_app_SOURCES = \
	app/app.c \
	app/settings.c
check_base_SOURCES = \
	base/base.c \
	base/lines.c \
	base/worker.c
check_bot_SOURCES = \
	bot/bots.c \
	bot/flying.c \
	bot/format_driving.c \
	bot/item_play.c \
	bot/jumps.c \
	bot/no_skill.c \
	bot/pinned_bots.c \
	bot/rivals.c
check_career_SOURCES = \
	career/command.c \
	career/driving.c \
	career/lessons.c \
	career/rules.c \
	career/saving.c \
	career/screens.c
check_cli_SOURCES = \
	cli/abbreviations.c \
	cli/drifts.c \
	cli/grid.c \
	cli/key_script.c \
	cli/manual.c \
	cli/track_command.c
check_e2e_SOURCES = \
	e2e/batch.c \
	e2e/comma.c \
	e2e/driving.c \
	e2e/editing.c \
	e2e/examples.c \
	e2e/exits.c \
	e2e/foreign.c \
	e2e/jobs.c \
	e2e/looks.c \
	e2e/model.c \
	e2e/multiplexed.c \
	e2e/pairs.c \
	e2e/picture.c \
	e2e/remote.c \
	e2e/saving.c \
	e2e/screens.c \
	e2e/slow_link.c \
	e2e/stalls.c \
	e2e/tabbing.c \
	e2e/usage.c
check_server_SOURCES = \
	server/host.c \
	server/upgrade.c
check_boards_SOURCES = \
	boards/claims.c \
	boards/files.c \
	boards/killed.c \
	boards/screens.c
check_editor_SOURCES = \
	editor/edit_harness.c \
	editor/edit_harness.h \
	editor/files.c \
	editor/screens.c \
	editor/shapes.c \
	editor/text.c
check_gfx_SOURCES = \
	gfx/canvas.c \
	gfx/fitter.c \
	gfx/raster.c
check_golf_SOURCES = \
	golf/golf.c \
	golf/golf_picture.c
check_input_SOURCES = \
	input/cadence.c \
	input/decoder.c \
	input/driving.c \
	input/lane.c \
	input/layouts.c \
	input/leveller.c \
	input/pad.c \
	input/pair_keys.c \
	input/protocols.c \
	input/taps.c \
	input/timers.c
check_modes_SOURCES = \
	modes/flight.c \
	modes/formats.c \
	modes/garage.c \
	modes/medals.c \
	modes/newcomer.c \
	modes/own_tracks.c \
	modes/pair.c \
	modes/pickers.c \
	modes/playground.c \
	modes/podium.c \
	modes/race_words.c \
	modes/screens.c \
	modes/title.c \
	modes/title_menu.c \
	modes/trial.c \
	modes/views.c
check_monkey_SOURCES = \
	e2e/monkey/monkey.c \
	e2e/monkey/monkey_events.c e2e/monkey/monkey_events.h \
	e2e/monkey/monkey_game.c e2e/monkey/monkey_game.h \
	e2e/monkey/monkey_outings.c e2e/monkey/monkey_outings.h \
	e2e/monkey/monkey_sights.c e2e/monkey/monkey_sights.h \
	e2e/monkey/monkey_stay.c e2e/monkey/monkey_stay.h
check_net_SOURCES = \
	net/boards.c \
	net/formats.c \
	net/joining.c \
	net/kiosk.c \
	net/lobby.c \
	net/namesakes.c \
	net/peers.c \
	net/rooms.c \
	net/serving.c \
	net/ssh.c \
	net/ssh_guests.c \
	net/taps.c \
	net/votes.c
check_physics_SOURCES = \
	physics/classic.c \
	physics/drift.c \
	physics/jump.c \
	physics/physics.c
check_playground_SOURCES = \
	playground/drives.c
check_race_SOURCES = \
	race/barriers.c \
	race/charging.c \
	race/drift_score.c \
	race/formats.c \
	race/height.c \
	race/items.c \
	race/pinned.c \
	race/race.c \
	race/rules.c
check_release_SOURCES = \
	release/homes.c release/homes.h \
	release/keys.c \
	release/next_line.c release/next_line.h \
	release/options.c \
	release/printed.c \
	release/screens.c
check_replay_SOURCES = \
	replay/formats.c \
	replay/replay.c \
	replay/samples.c \
	replay/sections.c \
	replay/stunts.c
check_store_SOURCES = \
	store/guests.c \
	store/store.c
check_term_SOURCES = \
	term/environment.c \
	term/pace.c \
	term/painting.c \
	term/sgr_filter.c \
	term/tcp_queue.c \
	term/tolerance.c
check_track_SOURCES = \
	track/builtin.c \
	track/layout.c \
	track/relief.c \
	track/reverse.c \
	track/trackfile.c
check_view_SOURCES = \
	view/camera.c \
	view/chase_camera.c \
	view/chase_picture.c \
	view/drifting.c \
	view/flight_scene.c \
	view/items.c \
	view/relief.c \
	view/scenes.c \
	view/signs.c \
	view/sprites.c \
	view/vehicles.c
check_workshop_SOURCES = \
	workshop/checks.c \
	workshop/generated.c \
	workshop/imports.c \
	workshop/logs.c \
	workshop/maps.c \
	workshop/markup.c \
	workshop/networks.c \
	workshop/tables.c

bench_link_SOURCES = bench/link.c bench/link_meter.c bench/link_meter.h
bench_race_SOURCES = bench/race.c
bench_mastery_SOURCES = bench/mastery.c
bench_formats_SOURCES = bench/formats.c
bench_items_SOURCES = bench/items.c
bench_controls_SOURCES = bench/controls.c
bench_library_SOURCES = bench/library.c
bench_tracks_SOURCES = bench/tracks.c
bench_load_SOURCES = bench/load.c
bench_link_LDADD = $(BENCH_LIBS)
bench_race_LDADD = $(BENCH_LIBS)
bench_mastery_LDADD = $(BENCH_LIBS)
bench_formats_LDADD = $(BENCH_LIBS)
bench_items_LDADD = $(BENCH_LIBS)
bench_controls_LDADD = $(BENCH_LIBS)
bench_library_LDADD = $(BENCH_LIBS)
bench_guests_SOURCES = bench/guests.c
bench_guests_LDADD = $(BENCH_LIBS)
bench_editor_SOURCES = bench/editor.c
bench_editor_LDADD = $(BENCH_LIBS)
bench_boards_SOURCES = bench/boards.c
bench_boards_LDADD = $(BENCH_LIBS)
bench_tracks_LDADD = $(BENCH_LIBS)
bench_load_LDADD = $(BENCH_LIBS)

# Built only by fuzz/run.sh, in a tree of its own.
fuzzer_SOURCES = fuzz/main.c fuzz/parsers.c fuzz/remembered.c fuzz/wire.c fuzz/targets.h
fuzzer_LDADD = $(BENCH_LIBS)
fuzzer_LDFLAGS = -fsanitize=fuzzer -Wl,--wrap=line_build,--wrap=allowance_for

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

EXTRA_PROGRAMS = $(BENCHES) fuzzer
CLEANFILES = $(EXTRA_PROGRAMS) $(EXTRA_LIBRARIES)

benches: $(BENCHES)

run-bench: $(BENCHES)
	@$(AM_TESTS_ENVIRONMENT) for bench in $(BENCHES); do ./$$bench || exit 1; done

run-monkey: check-monkey$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) MONKEY_SECONDS=$${MONKEY_SECONDS:-1800} ./check-monkey$(EXEEXT)

# The bots over twenty seeds, a thousand generated tracks, and two thousand awkward circuits; and
# the whole career.
run-soak: check-career$(EXEEXT) check-bot$(EXEEXT) check-workshop$(EXEEXT)
	HAIRPIN_SEEDS=20 CK_RUN_SUITE=bots ./check-bot$(EXEEXT)
	HAIRPIN_EVERY_ENTRY=1 CK_RUN_SUITE=format-driving ./check-bot$(EXEEXT)
	HAIRPIN_TIERS=all CK_RUN_SUITE=career-driving ./check-career$(EXEEXT)
	HAIRPIN_TRACKS=1000 CK_RUN_CASE=seeded ./check-workshop$(EXEEXT)

# Only what must not depend on the compiler or the processor. ports/qemu.sh sets EMULATOR and GAME.
run-pinned: check-race$(EXEEXT) check-bot$(EXEEXT) check-replay$(EXEEXT) check-workshop$(EXEEXT) \
	check-release$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) CK_RUN_SUITE=pinned $(EMULATOR) ./check-race$(EXEEXT) && \
	CK_RUN_SUITE=pinned-bots $(EMULATOR) ./check-bot$(EXEEXT) && \
	CK_RUN_SUITE=samples $(EMULATOR) ./check-replay$(EXEEXT) && \
	CK_RUN_SUITE=pinned $(EMULATOR) ./check-workshop$(EXEEXT) && \
	CK_RUN_SUITE=release-transcripts $(EMULATOR) ./check-release$(EXEEXT)

.PHONY: benches run-bench run-monkey run-soak run-pinned
