RIG = \
	support/child.c support/child.h \
	support/display.c support/display.h \
	support/emulator.c support/emulator.h \
	support/grid.c support/grid.h \
	support/keystroke.c support/keystroke.h \
	support/rig.c support/rig.h \
	support/scratch.c support/scratch.h \
	support/tmux.c support/tmux.h \
	support/wire.c support/wire.h

BENCHES += bench-link
bench_link_SOURCES = bench/link.c bench/link_meter.c bench/link_meter.h $(RIG)
bench_link_LDADD = $(GAME_LIBS)
