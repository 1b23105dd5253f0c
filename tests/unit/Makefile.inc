SUITES += check-unit

check_unit_SOURCES = \
	unit/fixture.c unit/fixture.h \
	unit/stage.c unit/stage.h \
	unit/suites.c unit/suites.h \
	unit/test_layout.c \
	unit/test_race.c \
	unit/test_rules.c \
	unit/test_barriers.c \
	$(RUNNER)
check_unit_LDADD = $(GAME_LIBS) $(CHECK_LIBS)
