BENCHES += bench-race bench-controls bench-library
bench_race_SOURCES = bench/race.c model/entries.c model/entries.h
bench_race_LDADD = $(GAME_LIBS)
bench_controls_SOURCES = bench/controls.c $(MODEL)
bench_controls_LDADD = $(GAME_LIBS)
bench_library_SOURCES = bench/library.c support/scratch.c support/scratch.h
bench_library_LDADD = $(GAME_LIBS)
EXTRA_DIST += bench/README
