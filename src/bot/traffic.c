#include "bot/traffic.h"

#include "race/vans.h"
#include "track/ground.h"

static const double SIDE_ROOM = 4.3;  /* between centres, side by side */
static const double OVERLAP = 6.5;    /* nearer than this along the road is side by side */
static const double FOLLOW_GAP = 7.5; /* between centres, nose to tail */
static const double WATCH_GAP = 11;
static const double VAN_SIGHT = 55;
static const double BLOCK_GAP = 22;
static const double CLOSING_RATE = 1.6; /* 1/s: how fast a gap may be used up */
/* Metres: how near a vehicle on another road is noticed, and how far from it is clear. */
static const double CROSSING_SEEN = 30, CROSSING_ROOM = 4.5;
static const double CROSSING_SINE = 0.7; /* of the least angle between paths that cross */

/* How a racer treats one kind of vehicle. */
typedef struct {
    double time;    /* seconds before reaching it at which it begins to steer round */
    double closing; /* m/s below which it is content to follow */
    double room;    /* between centres, as it passes */
    double beside;  /* any nearer across the road, it is behind, and may yet pass on either side */
} Wariness;

static const Wariness OF_RACERS = {1.1, 0.3, 4.3, 0}, OF_VANS = {1.4, -DBL_MAX, 5, 3};

/* The way that is left to a racer, as each vehicle near it narrows it. */
typedef struct {
    const Racer *me;
    double length; /* of a lap */
    Vec forward;
    LineRoom road, open;
    double speed;
} Outlook;

static void avoid(Outlook *outlook, TrackPos theirs, const Body *body, Wariness wariness)
{
    const TrackPos mine = outlook->me->progress.pos;
    const double gap = wrap_signed(theirs.distance - mine.distance, outlook->length);
    const double their_speed = vec_dot(outlook->forward, body->velocity);
    const double closing = vec_dot(outlook->forward, outlook->me->body.velocity) - their_speed;
    const bool alongside = fabs(gap) < OVERLAP;
    if (!alongside && (gap < 0 || closing < wariness.closing ||
                       gap > WATCH_GAP + wariness.time * greater(0, closing)))
        return;
    const bool committed = alongside && fabs(mine.lateral - theirs.lateral) >= wariness.beside;
    if (committed ? mine.lateral >= theirs.lateral
                  : line_passes_on_right(outlook->road, mine.lateral, theirs.lateral, SIDE_ROOM))
        outlook->open.low = greater(outlook->open.low, theirs.lateral + wariness.room);
    else
        outlook->open.high = lesser(outlook->open.high, theirs.lateral - wariness.room);
    if (gap > OVERLAP / 2 && fabs(theirs.lateral - mine.lateral) < 0.75 * SIDE_ROOM)
        outlook->speed =
            lesser(outlook->speed, body_speed(body) + CLOSING_RATE * (gap - FOLLOW_GAP) + 2);
}

/* At a level crossing, the speed that lets a vehicle which will be there first go by. */
static double give_way(const Race *race, const Racer *me, const Racer *other)
{
    const Vec to = torus_delta(race->track->info.world, me->body.position, other->body.position);
    if (vec_dot(to, to) > CROSSING_SEEN * CROSSING_SEEN || !race_solid(other) ||
        fabs(other->progress.height - me->progress.height) > GROUND_CLEARANCE / 2)
        return DBL_MAX;
    const Vec mine = vec_unit(me->body.velocity);
    const Vec theirs = vec_unit(other->body.velocity);
    const double sine = vec_cross(mine, theirs);
    if (fabs(sine) < CROSSING_SINE)
        return DBL_MAX;
    const double my_way = vec_cross(to, theirs) / sine;
    const double their_way = vec_cross(to, mine) / sine;
    const double their_speed = greater(body_speed(&other->body), 1);
    const double my_speed = body_speed(&me->body);
    if (my_way < CROSSING_ROOM || their_way < -CROSSING_ROOM ||
        their_way * my_speed > my_way * their_speed)
        return DBL_MAX;
    return (my_way - CROSSING_ROOM) * their_speed / greater(their_way + CROSSING_ROOM, 1);
}

Passage traffic_passage(const Race *race, int index, const Line *line, TrackPos wish)
{
    const Racer *const me = &race->racers[index];
    const LineRoom road = line_passing_room(line, wish.distance);
    Outlook outlook = {.me = me,
                       .length = race->track->length,
                       .forward = track_station_at(race->track, me->progress.pos.distance)->tangent,
                       .road = road,
                       .open = road,
                       .speed = DBL_MAX};
    for (const Racer *other = race->racers; other < race->racers + race->racer_count; other++) {
        if (other == me || !race_still_racing(other) || other->progress.astray || other->apart)
            continue;
        const double gap =
            wrap_signed(other->progress.pos.distance - me->progress.pos.distance, outlook.length);
        if (fabs(gap) > 2 * CROSSING_SEEN)
            outlook.speed = lesser(outlook.speed, give_way(race, me, other));
        if (gap > -OVERLAP)
            avoid(&outlook, other->progress.pos, &other->body, OF_RACERS);
    }
    Van vans[VANS_MAX];
    for (int i = vans_near(race, me->body.position, VAN_SIGHT, vans) - 1; i >= 0; i--)
        if (vans[i].solid)
            avoid(&outlook, vans[i].pos, &vans[i].body, OF_VANS);
    const LineRoom open = outlook.open;
    const double lateral = open.low <= open.high ? clamp(wish.lateral, open.low, open.high)
                                                 : (open.low + open.high) / 2;
    return (Passage){clamp(lateral, road.low, road.high), outlook.speed};
}

double traffic_block(const Race *race, int index, const Line *line, TrackPos wish)
{
    const TrackPos mine = race->racers[index].progress.pos;
    const LinePoint *const bounds = line_at(line, wish.distance);
    double nearest = BLOCK_GAP;
    double lateral = wish.lateral;
    for (int i = 0; i < race->racer_count; i++) {
        const Racer *const other = &race->racers[i];
        const TrackPos theirs = other->progress.pos;
        const double behind = wrap_signed(mine.distance - theirs.distance, race->track->length);
        if (behind > FOLLOW_GAP && behind < nearest && race_solid(other)) {
            nearest = behind;
            lateral = clamp(theirs.lateral, bounds->low, bounds->high);
        }
    }
    return lateral;
}
