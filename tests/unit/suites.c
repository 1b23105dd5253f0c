#include "unit/suites.h"

SuiteMaker *const runner_suites[] = {
    base_suite,   lines_suite,    classic_suite,   physics_suite, layout_suite,  race_suite,
    rules_suite,  barriers_suite, trackfile_suite, script_suite,  decoder_suite, protocols_suite,
    canvas_suite, sprites_suite,  scenes_suite,    screens_suite, app_suite,     replay_suite,
    store_suite,  settings_suite, trial_suite,     flight_suite,  golf_suite,    manual_suite,
    title_suite,  newcomer_suite, layouts_suite,   NULL,
};
