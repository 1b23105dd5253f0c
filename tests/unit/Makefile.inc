SUITES += check-unit
SCRIPTS_TO_RUN += unit/layers.sh

check_unit_SOURCES = \
	unit/desk.c unit/desk.h \
	unit/fixture.c unit/fixture.h \
	unit/picture.c unit/picture.h \
	unit/stage.c unit/stage.h \
	unit/suites.c unit/suites.h \
	unit/taping.c unit/taping.h \
	unit/typist.c unit/typist.h \
	unit/test_base.c \
	unit/test_lines.c \
	unit/test_classic.c \
	unit/test_physics.c \
	unit/test_layout.c \
	unit/test_race.c \
	unit/test_rules.c \
	unit/test_barriers.c \
	unit/test_trackfile.c \
	unit/test_script.c \
	unit/test_decoder.c \
	unit/test_protocols.c \
	unit/test_canvas.c \
	unit/test_sprites.c \
	unit/test_scenes.c \
	unit/test_screens.c \
	unit/test_app.c \
	unit/test_replay.c \
	unit/test_store.c \
	unit/test_settings.c \
	unit/test_trial.c \
	unit/test_flight.c \
	unit/test_golf.c \
	unit/test_manual.c \
	unit/test_title.c \
	unit/test_newcomer.c \
	unit/test_layouts.c \
	support/scratch.c support/scratch.h \
	$(RUNNER)
check_unit_LDADD = $(GAME_LIBS) $(CHECK_LIBS)
