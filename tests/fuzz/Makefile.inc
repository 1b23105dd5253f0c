# Built only by fuzz/run.sh, in a tree of its own.
FUZZERS = fuzzer
fuzzer_SOURCES = fuzz/targets.c support/scratch.c support/scratch.h
fuzzer_LDADD = $(GAME_LIBS)
fuzzer_LDFLAGS = -fsanitize=fuzzer
EXTRA_DIST += fuzz/run.sh
