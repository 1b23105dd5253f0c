/* The stages of a vehicle's charge in a status line, and the key that spends them. */
#ifndef HAIRPIN_VIEW_HUD_CHARGE_METER_H
#define HAIRPIN_VIEW_HUD_CHARGE_METER_H

#include "physics/body.h"
#include "ui/bar.h"

enum { CHARGE_METER_WIDE_LINE = 60 }; /* columns; on fewer, the meter is shorter */

/* `width` is the line's, less what an item takes. `key` may be NULL, for someone who only watches.
 * `towed` is for a slipstream, which charges. */
void charge_meter_add(Bar *bar, Look look, int width, const Drift *drift, const char *key,
                      bool towed);

/* What is charging it, after a space; or "". */
const char *charge_meter_source(const Drift *drift, bool towed);

#endif
