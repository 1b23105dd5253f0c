#include "race/drift_race.h"

#include "physics/drift.h"

static const double CRASH_SPEED = 5;   /* m/s into a wall */
static const double BEND_TURN = 30;    /* degrees of a drift that count as a bend */
static const double BEND_SPACING = 45; /* metres before another can */
/* Degrees that a drift is credited with as it begins. The score leaves the first unpaid, against
 * weaving, but here the road sees to that. */
static const double HEAD_START = 30;
/* Speed pays, or crawling through the bends would win. This multiple of the speed that the clock
 * asks for pays as usual. */
static const double USUAL_PACE = 1.4;
enum { BEND_POINTS = 25, STANDING_START = 5000, SCORE_MAX = 999999999 };

int drift_race_at_stake(const Racer *racer)
{
    return drift_score_at_stake(&racer->drifting.score);
}

int drift_race_merit(const Racer *racer)
{
    return racer->score + drift_race_at_stake(racer);
}

int drift_race_time_left(const Race *race, int now)
{
    return greater_int(0, STANDING_START + race->laps * race->allowance - now);
}

static double worth_of(const Race *race, const Racer *racer)
{
    const Progress *const progress = &racer->progress;
    const int side = racer->body.drift.side;
    if (side == 0 || progress->cutting || progress->distance <= racer->drifting.furthest ||
        surface_is_slow(racer->surface))
        return 0;
    const RoadAhead road = charging_road(race->track, &racer->body, progress->distance);
    const double pace =
        body_speed(&racer->body) / (USUAL_PACE * 1000 * race->track->length / race->allowance);
    return pace * pace * drift_bend_share(road, side);
}

static bool has_crashed(const RaceEvents *events, int index)
{
    for (const RaceEvent *event = events->items; event < events->items + events->count; event++)
        if (event->racer == index && (event->kind == EVENT_RESCUE ||
                                      (event->kind == EVENT_HIT && event->strength > CRASH_SPEED)))
            return true;
    return false;
}

static void bank(Racer *racer, int points)
{
    racer->score = lesser_int(racer->score + points, SCORE_MAX);
}

static void score_driving(const Race *race, Racer *racer)
{
    DriftRun *const run = &racer->drifting;
    const Drift *const drift = &racer->body.drift;
    const double distance = racer->progress.distance;
    const double worth = worth_of(race, racer);
    if (worth > 0 && run->score.turned < HEAD_START + BEND_TURN && drift->turned >= BEND_TURN &&
        distance >= run->next_bend) {
        drift_score_goal(&run->score, BEND_POINTS);
        run->next_bend = distance + BEND_SPACING;
    }
    if (drift->boost_steps > 0)
        drift_score_hold(&run->score);
    Body scored = racer->body;
    scored.drift.turned += HEAD_START;
    bank(racer, drift_score_step(&run->score, &scored, racer->controls, worth).banked);
    run->furthest = greater(run->furthest, distance);
}

void drift_race_judge(Race *race, int now, const RaceEvents *events)
{
    const bool time_is_up = drift_race_time_left(race, now) == 0;
    for (int i = 0; i < race->racer_count; i++) {
        Racer *const racer = &race->racers[i];
        DriftRun *const run = &racer->drifting;
        const int laps = race_laps_done(race, racer);
        if (has_crashed(events, i))
            (void)drift_score_bank(&run->score);
        else if (race_still_racing(racer))
            score_driving(race, racer);
        if (time_is_up && race_still_racing(racer))
            racer->out_time = now;
        if (laps > run->laps || !race_still_racing(racer))
            bank(racer, drift_score_bank(&run->score));
        run->laps = laps;
    }
}
