/* The rails of a bridge, which lie over a vehicle that passes under it. */
#ifndef HAIRPIN_VIEW_OVERHEAD_RAILS_H
#define HAIRPIN_VIEW_OVERHEAD_RAILS_H

#include "view/overhead/backdrop.h"

/* Whether a bridge is over a body's nose or its tail, or nearly. */
bool rails_reach_over(const Track *track, const Body *body);

/* Puts back the rails above a body that has been drawn, from the backdrop of this frame. */
void rails_draw_over(Canvas *canvas, const Backdrop *backdrop, const Track *track,
                     const Body *body);

#endif
