/* The suites that play the real binary. */
#ifndef HAIRPIN_TESTS_E2E_SUITES_H
#define HAIRPIN_TESTS_E2E_SUITES_H

#include "support/runner.h"

SuiteMaker model_suite, usage_suite, batch_suite, looks_suite, exits_suite, jobs_suite,
    picture_suite, driving_suite, stalls_suite, screens_suite, remote_suite, saving_suite,
    tabbing_suite, examples_suite, comma_suite, foreign_suite, painting_suite;

#endif
