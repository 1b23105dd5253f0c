/* The suites of check-unit, each in a test_*.c of its own. */
#ifndef HAIRPIN_TESTS_UNIT_SUITES_H
#define HAIRPIN_TESTS_UNIT_SUITES_H

#include "support/runner.h"

SuiteMaker base_suite;
SuiteMaker lines_suite;
SuiteMaker classic_suite;
SuiteMaker physics_suite;
SuiteMaker layout_suite;
SuiteMaker race_suite;
SuiteMaker rules_suite;
SuiteMaker barriers_suite;
SuiteMaker trackfile_suite;
SuiteMaker script_suite;
SuiteMaker decoder_suite;
SuiteMaker protocols_suite;
SuiteMaker canvas_suite;
SuiteMaker sprites_suite;
SuiteMaker scenes_suite;
SuiteMaker screens_suite;
SuiteMaker app_suite;
SuiteMaker replay_suite;
SuiteMaker store_suite;
SuiteMaker settings_suite;
SuiteMaker trial_suite;
SuiteMaker flight_suite;
SuiteMaker golf_suite;
SuiteMaker manual_suite;
SuiteMaker title_suite;
SuiteMaker newcomer_suite;
SuiteMaker layouts_suite;

#endif
