/* The suites that test how the game plays: controls, rivals, tracks and pacing. */
#ifndef HAIRPIN_TESTS_PLAY_SUITES_H
#define HAIRPIN_TESTS_PLAY_SUITES_H

#include "support/runner.h"

SuiteMaker bots_suite, cadence_suite, camera_suite, driving_suite, pace_suite, pad_suite,
    pinned_suite, pinned_bots_suite, samples_suite, flying_suite, thrift_suite, timers_suite,
    tracks_suite;

#endif
