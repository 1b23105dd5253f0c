/* Four arrows in a status line, lit as the physics got the controls. */
#ifndef HAIRPIN_VIEW_HUD_CONTROL_LIGHTS_H
#define HAIRPIN_VIEW_HUD_CONTROL_LIGHTS_H

#include "physics/controls.h"
#include "ui/bar.h"

void control_lights_add(Bar *bar, Look look, Controls controls, bool latched);

#endif
