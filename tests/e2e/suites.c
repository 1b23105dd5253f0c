#include "e2e/suites.h"

SuiteMaker *const runner_suites[] = {
    model_suite,   usage_suite,    batch_suite,  looks_suite,   exits_suite,    jobs_suite,
    picture_suite, driving_suite,  stalls_suite, screens_suite, remote_suite,   saving_suite,
    tabbing_suite, examples_suite, comma_suite,  foreign_suite, painting_suite, NULL};
