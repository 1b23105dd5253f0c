/* A modelled pilot at the keys. It sees the way to the ring 200 ms late, and has only the four
 * arrows, at full thrust. */
#ifndef HAIRPIN_TESTS_SUPPORT_MODEL_AVIATOR_H
#define HAIRPIN_TESTS_SUPPORT_MODEL_AVIATOR_H

#include "support/model/cockpit.h"

/* Of the cockpit it uses the keyboard, the jitter, the attempt and the watcher. */
Racer aviator_fly(RaceSpec spec, Cockpit cockpit);

#endif
