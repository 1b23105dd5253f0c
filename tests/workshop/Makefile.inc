SHAPES = workshop/shapes.c workshop/shapes.h

SUITES += check-workshop
check_workshop_SOURCES = \
	workshop/checks.c \
	workshop/commands.c \
	workshop/generated.c \
	workshop/imports.c \
	workshop/maps.c \
	workshop/menus.c \
	workshop/suites.c workshop/suites.h \
	workshop/tables.c \
	workshop/trying.c workshop/trying.h \
	support/child.c support/child.h \
	support/scratch.c support/scratch.h \
	unit/desk.c unit/desk.h \
	unit/fixture.c unit/fixture.h \
	unit/picture.c unit/picture.h \
	$(SHAPES) $(RUNNER)
check_workshop_LDADD = $(GAME_LIBS) $(CHECK_LIBS)

# A thousand generated tracks, and a thousand awkward circuits.
run-soak: run-soak-workshop
run-soak-workshop: check-workshop$(EXEEXT)
	HAIRPIN_TRACKS=1000 CK_RUN_CASE=seeded ./check-workshop$(EXEEXT)

run-pinned: run-pinned-workshop
run-pinned-workshop: check-workshop$(EXEEXT)
	@CK_RUN_SUITE=pinned ./check-workshop$(EXEEXT)

.PHONY: run-soak-workshop run-pinned-workshop
