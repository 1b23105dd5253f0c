/* What a status line shows of the controls. */
#ifndef HAIRPIN_VIEW_HUD_CONTROL_LIGHTS_H
#define HAIRPIN_VIEW_HUD_CONTROL_LIGHTS_H

#include "physics/controls.h"
#include "ui/bar.h"

/* Four arrows, lit as the physics got the controls. */
void control_lights_add(Bar *bar, Look look, Controls controls);

/* Says so if the throttle is on with no key held. */
void control_lights_add_latch(Bar *bar, bool latched);

#endif
