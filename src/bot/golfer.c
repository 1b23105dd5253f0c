#include "bot/golfer.h"

enum { SQUARE = 2, ACROSS = 160 / SQUARE, DOWN = 88 / SQUARE, SQUARES = ACROSS * DOWN };
enum { ANGLE_STRIDE = 4, POWER_STRIDE = 10, UNREACHED = SQUARES };

static int square_at(Vec at)
{
    return modulo(floor_int(at.y / SQUARE), DOWN) * ACROSS +
           modulo(floor_int(at.x / SQUARE), ACROSS);
}

/* How many squares each is from the cup, going round walls and water. */
static void map_distances(const GolfHole *hole, int distances[SQUARES])
{
    static const Vec ways[] = {{SQUARE, 0}, {-SQUARE, 0}, {0, SQUARE}, {0, -SQUARE}};
    int queue[SQUARES] = {square_at(hole->cup)};
    for (int i = 0; i < SQUARES; i++)
        distances[i] = UNREACHED;
    distances[queue[0]] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int row = queue[head] / ACROSS;
        const Vec centre = {(queue[head] % ACROSS + 0.5) * SQUARE, (row + 0.5) * SQUARE};
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const Vec at = torus_wrap(GOLF_WORLD, vec_add(centre, ways[i]));
            const int next = square_at(at);
            if (distances[next] != UNREACHED || golf_course_blocked(hole, at, 0.1) ||
                golf_course_ground(hole, at) == GOLF_WATER)
                continue;
            distances[next] = distances[queue[head]] + 1;
            queue[tail++] = next;
        }
    }
}

typedef struct {
    const GolfHole *hole;
    Vec from;
    int distances[SQUARES];
    GolfAim best;
    int best_left; /* -1 once a shot drops */
} Search;

static void try_aim(Search *search, int angle, int power)
{
    GolfShot shot;
    shot.aim = (GolfAim){modulo(angle, 360), clamp_int(power, 1, GOLF_POWER_MAX)};
    golf_shot_roll(&shot, search->hole, search->from);
    const int left =
        shot.end == GOLF_HOLED
            ? -1
            : search->distances[square_at(golf_shot_place(&shot, golf_shot_steps(&shot)))];
    if (shot.end != GOLF_SUNK && left < search->best_left) {
        search->best = shot.aim;
        search->best_left = left;
    }
}

GolfAim golfer_aim(const GolfHole *hole, Vec from)
{
    Search search = {.hole = hole, .from = from, .best = {0, 1}, .best_left = UNREACHED + 1};
    map_distances(hole, search.distances);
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
