MODEL = \
	model/cockpit.c model/cockpit.h \
	model/entries.c model/entries.h \
	model/human.c model/human.h \
	model/keyboard.c model/keyboard.h

SUITES += check-play
check_play_SOURCES = \
	play/bots.c \
	play/cadence.c \
	play/camera.c \
	play/driving.c \
	play/flying.c \
	play/pace.c \
	play/pad.c \
	play/pinned.c \
	play/pinned_bots.c \
	play/pinning.c play/pinning.h \
	play/samples.c \
	play/suites.c play/suites.h \
	play/thrift.c \
	play/timers.c \
	play/tracks.c \
	play/typist.c play/typist.h \
	support/scratch.c support/scratch.h \
	$(MODEL) $(RUNNER)
check_play_LDADD = $(GAME_LIBS) $(CHECK_LIBS)

# The bots' suite again, over twenty seeds.
run-soak: check-play$(EXEEXT)
	HAIRPIN_SEEDS=20 CK_RUN_SUITE=bots ./check-play$(EXEEXT)

# Only what must not depend on the compiler.
run-pinned: check-play$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) CK_RUN_SUITE=pinned ./check-play$(EXEEXT) && \
	CK_RUN_SUITE=pinned-bots ./check-play$(EXEEXT) && \
	CK_RUN_SUITE=samples ./check-play$(EXEEXT)

.PHONY: run-soak run-pinned
