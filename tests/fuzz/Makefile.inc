# Built only by fuzz/run.sh, in a tree of its own.
FUZZERS = fuzzer
fuzzer_SOURCES = fuzz/main.c fuzz/parsers.c fuzz/wire.c fuzz/targets.h \
	support/scratch.c support/scratch.h
fuzzer_LDADD = $(GAME_LIBS)
fuzzer_LDFLAGS = -fsanitize=fuzzer
EXTRA_DIST += fuzz/run.sh fuzz/unguided.txt
