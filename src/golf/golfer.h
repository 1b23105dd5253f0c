/* The autopilot at golf. It tries shots that the keys can set, and plays the best. */
#ifndef HAIRPIN_GOLF_GOLFER_H
#define HAIRPIN_GOLF_GOLFER_H

#include "golf/golf_shot.h"

GolfAim golfer_aim(const GolfHole *hole, Vec from);

#endif
