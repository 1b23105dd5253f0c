#include "physics/ratings.h"

#include <stddef.h>

#include "physics/motion.h"

static double speed_after_a_second(const Vehicle *vehicle)
{
    const Conditions conditions =
        body_open_world(TUNING_SPORT, vehicle->default_friction[TUNING_SPORT]);
    Body body = body_at_centre(conditions.world);
    for (int step = 0; step < SPORT_STEPS_PER_SECOND; step++)
        motion_step(vehicle, &body, controls_make(1, 0, 0), &conditions);
    return body_speed(&body);
}

double ratings_figure(const Vehicle *vehicle, Rating rating)
{
    /* clang-format off */
    switch (rating) {
    case RATING_SPEED:        return vehicle->handling.top_speed;
    case RATING_ACCELERATION: return speed_after_a_second(vehicle);
    case RATING_GRIP:         return vehicle->handling.cornering;
    case RATING_DRIFT:        return vehicle->drifting.grip;
    default:                  return vehicle_surface(vehicle, SURFACE_DIRT).grip;
    }
    /* clang-format on */
}

double ratings_standing(const Vehicle *vehicle, Rating rating)
{
    const double own = ratings_figure(vehicle, rating);
    double worst = own;
    double best = own;
    for (int i = 0; vehicle_at(i) != NULL; i++) {
        const double figure =
            vehicle_drives(vehicle_at(i)) ? ratings_figure(vehicle_at(i), rating) : own;
        worst = lesser(worst, figure);
        best = greater(best, figure);
    }
    return best > worst ? (own - worst) / (best - worst) : 1;
}
