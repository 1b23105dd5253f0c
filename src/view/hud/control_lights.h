/* Four arrows in a status line, lit as the physics got the controls, and lights for drift and
 * boost. */
#ifndef HAIRPIN_VIEW_HUD_CONTROL_LIGHTS_H
#define HAIRPIN_VIEW_HUD_CONTROL_LIGHTS_H

#include "physics/body.h"
#include "physics/controls.h"
#include "ui/bar.h"

/* `drift` is NULL where nothing can drift. */
void control_lights_add(Bar *bar, Look look, Controls controls, const Drift *drift, bool latched);

#endif
