#include "release/suites.h"

SuiteMaker *const runner_suites[] = {options_suite, keys_suite, transcripts_suite, screens_suite,
                                     NULL};
