/* What the editor draws over the ground: points, the start, faults, the cursor, a loop that is
 * being drawn, and the autopilot's line. Each shows without colour too. */
#ifndef HAIRPIN_VIEW_EDITOR_DRAFT_MARKS_H
#define HAIRPIN_VIEW_EDITOR_DRAFT_MARKS_H

#include "editor/demonstration.h"
#include "editor/document.h"
#include "editor/freehand.h"
#include "editor/things.h"
#include "view/camera.h"

/* `held` is for a picked thing that is being moved. */
void draft_marks_draw(Canvas *canvas, const Camera *camera, const Edition *edition, Thing picked,
                      bool held);

void draft_marks_cursor(Canvas *canvas, const Camera *camera, Vec at);

/* With a dotted leg from its end to the cursor. */
void draft_marks_drawing(Canvas *canvas, const Camera *camera, const Freehand *drawing, Vec cursor);

void draft_marks_lap(Canvas *canvas, const Camera *camera, const Demonstration *lap);

/* How a part of the autopilot's line is drawn. */
Ink draft_marks_pace_ink(DrivingPace pace);
char draft_marks_pace_sign(DrivingPace pace);

#endif
