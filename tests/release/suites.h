/* The suites that hold what the first release promised. */
#ifndef HAIRPIN_TESTS_RELEASE_SUITES_H
#define HAIRPIN_TESTS_RELEASE_SUITES_H

#include "support/runner.h"

SuiteMaker keys_suite, options_suite, screens_suite, transcripts_suite;

#endif
