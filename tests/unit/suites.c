#include "unit/suites.h"

SuiteMaker *const runner_suites[] = {
    layout_suite, race_suite, rules_suite, barriers_suite, NULL,
};
