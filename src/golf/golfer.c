#include "golf/golfer.h"

#include "golf/golf_map.h"

enum { ANGLE_STRIDE = 4, POWER_STRIDE = 10 };

typedef struct {
    const GolfHole *hole;
    Vec from;
    GolfMap to_cup;
    GolfAim best;
    int best_left; /* the distance left to the cup; -1 once a shot is holed */
} Search;

static void try_aim(Search *search, int angle, int power)
{
    GolfShot shot;
    shot.aim = (GolfAim){modulo(angle, 360), clamp_int(power, 1, GOLF_POWER_MAX)};
    golf_shot_roll(&shot, search->hole, search->from);
    const int left =
        shot.end == GOLF_HOLED
            ? -1
            : golf_map_distance(&search->to_cup, golf_shot_place(&shot, golf_shot_steps(&shot)));
    if (shot.end != GOLF_SUNK && left < search->best_left) {
        search->best = shot.aim;
        search->best_left = left;
    }
}

GolfAim golfer_aim(const GolfHole *hole, Vec from)
{
    Search search = {
        .hole = hole, .from = from, .best = {0, 1}, .best_left = GOLF_MAP_UNREACHED + 1};
    golf_map_build(&search.to_cup, hole, hole->cup, false);
    for (int power = POWER_STRIDE; power <= GOLF_POWER_MAX && search.best_left >= 0;
         power += POWER_STRIDE)
        for (int angle = 0; angle < 360; angle += ANGLE_STRIDE)
            try_aim(&search, angle, power);
    const GolfAim rough = search.best;
    for (int power = -POWER_STRIDE + 2; power < POWER_STRIDE; power += 2)
        for (int angle = -ANGLE_STRIDE; angle <= ANGLE_STRIDE; angle++)
            try_aim(&search, rough.angle + angle, rough.power + power);
    return search.best;
}
