/* Where to point a vehicle so that it goes somewhere. */
#ifndef HAIRPIN_BOT_AIM_H
#define HAIRPIN_BOT_AIM_H

#include "track/track.h"

/* How far along the road a driver looks, in metres. */
double aim_distance(const Vehicle *vehicle, double speed, Surface surface);

/* The same for a practised driver who is `distance` along a track. It looks further, and so turns
 * in sooner and cuts the corners, except between gates or where the verge is narrow. */
double aim_far_distance(const Vehicle *vehicle, const Body *body, const Track *track,
                        double distance);

/* The degrees that the nose should turn (right is positive) to curve toward a target and arrive at
 * about `speed`. The target is given as the vector from the body to it. */
double aim_turn(const Vehicle *vehicle, const Body *body, Vec to_target, double speed);

/* The curvature of the circle that leads a body to a target, in 1/m; right is positive. */
double aim_curvature(const Body *body, Vec to_target);

#endif
