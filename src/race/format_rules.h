/* What each format adds to the rules of a circuit race. */
#ifndef HAIRPIN_RACE_FORMAT_RULES_H
#define HAIRPIN_RACE_FORMAT_RULES_H

#include "race/state.h"

/* Either may be NULL. */
typedef struct {
    /* Ends a step that has moved and placed every racer, at `now` milliseconds. It keeps the
     * scores, and stops a racer by giving it an out_time. */
    void (*judge)(Race *race, int now, const RaceEvents *events);
    /* Racers are placed by this, highest first, and only then by time and distance. */
    int (*merit)(const Racer *racer);
} FormatRules;

const FormatRules *format_rules_of(RaceFormat format);

#endif
