/* The suites of check-unit, each in a test_*.c of its own. */
#ifndef HAIRPIN_TESTS_UNIT_SUITES_H
#define HAIRPIN_TESTS_UNIT_SUITES_H

#include "support/runner.h"

SuiteMaker layout_suite;
SuiteMaker race_suite;
SuiteMaker rules_suite;
SuiteMaker barriers_suite;

#endif
