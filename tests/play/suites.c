#include "play/suites.h"

SuiteMaker *const runner_suites[] = {
    cadence_suite,     timers_suite,  pad_suite,    tracks_suite, bots_suite,
    driving_suite,     camera_suite,  pace_suite,   thrift_suite, pinned_suite,
    pinned_bots_suite, samples_suite, flying_suite, NULL,
};
