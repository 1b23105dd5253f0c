/* The suites that test importing, generating, checking and watching tracks. */
#ifndef HAIRPIN_TESTS_WORKSHOP_SUITES_H
#define HAIRPIN_TESTS_WORKSHOP_SUITES_H

#include "support/runner.h"

SuiteMaker tables_suite, maps_suite, imports_suite, seeded_imports_suite, generated_suite,
    seeded_generated_suite, pinned_suite, checks_suite, commands_suite, menus_suite;

/* How often a seeded test runs: HAIRPIN_TRACKS times if that is set. */
int suites_seeds(int usual);

#endif
