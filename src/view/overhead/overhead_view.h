/* A race seen from straight above, north up. */
#ifndef HAIRPIN_VIEW_OVERHEAD_OVERHEAD_VIEW_H
#define HAIRPIN_VIEW_OVERHEAD_OVERHEAD_VIEW_H

#include "view/view.h"

extern const ViewKind overhead_view;

#endif
