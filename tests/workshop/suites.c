#include "workshop/suites.h"

#include <stdlib.h>

SuiteMaker *const runner_suites[] = {
    tables_suite,
    maps_suite,
    imports_suite,
    seeded_imports_suite,
    generated_suite,
    seeded_generated_suite,
    pinned_suite,
    checks_suite,
    commands_suite,
    menus_suite,
    NULL,
};

int suites_seeds(int usual)
{
    const char *const asked = getenv("HAIRPIN_TRACKS");
    return asked != NULL ? (int)strtol(asked, NULL, 10) : usual;
}
