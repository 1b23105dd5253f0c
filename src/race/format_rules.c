#include "race/format_rules.h"

#include "race/checkpoint.h"
#include "race/drift_race.h"
#include "race/knockout.h"

static const FormatRules RULES[FORMAT_COUNT] = {
    [FORMAT_KNOCKOUT] = {knockout_judge, knockout_merit},
    [FORMAT_CHECKPOINT] = {.judge = checkpoint_judge},
    [FORMAT_DRIFT] = {drift_race_judge, drift_race_merit},
};

const FormatRules *format_rules_of(RaceFormat format)
{
    return &RULES[format];
}
