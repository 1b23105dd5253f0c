/* The suites of check-net. */
#ifndef HAIRPIN_TESTS_NET_SUITES_H
#define HAIRPIN_TESTS_NET_SUITES_H

#include "support/runner.h"

SuiteMaker formats_suite, guests_suite, rooms_suite, namesakes_suite, boards_suite, peers_suite,
    serving_suite, joining_suite, kiosk_suite, ssh_suite;

#endif
