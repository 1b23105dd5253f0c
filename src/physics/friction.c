#include "physics/friction.h"

#include <stddef.h>

const char *friction_name(int law)
{
    static const char *const names[FRICTION_COUNT] = {
        [FRICTION_NONE] = "none", [FRICTION_LINEAR] = "linear", [FRICTION_SCALED] = "scaled"};
    return law < FRICTION_COUNT ? names[law] : NULL;
}

Vec friction_linear(Vec velocity, double loss)
{
    const double speed = vec_length(velocity);
    return speed > loss ? vec_scale(velocity, (speed - loss) / speed) : (Vec){0, 0};
}

Vec friction_scaled(Vec velocity, double share)
{
    return vec_scale(velocity, greater(0, 1 - share));
}

Vec friction_apply(Friction law, Vec velocity, double loss, double share)
{
    if (law == FRICTION_LINEAR)
        return friction_linear(velocity, loss);
    return law == FRICTION_SCALED ? friction_scaled(velocity, share) : velocity;
}
