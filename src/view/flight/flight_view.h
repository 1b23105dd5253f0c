/* An air race seen from behind the plane. */
#ifndef HAIRPIN_VIEW_FLIGHT_FLIGHT_VIEW_H
#define HAIRPIN_VIEW_FLIGHT_FLIGHT_VIEW_H

#include "view/view.h"

extern const ViewKind flight_view;

#endif
