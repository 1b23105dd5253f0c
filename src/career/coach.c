#include "career/coach.h"

#include "base/trig.h"
#include "bot/drifter.h"
#include "physics/drift.h"

/* Seconds ahead at which each thing is prompted. */
static const double BEND_NOTICE = 0.35, BRAKE_NOTICE = 0.9, DRIFT_NOTICE = 0.1;
static const double RAMP_NOTICE = 2, EDGE_NOTICE = 1.1;
static const double READING_TIME = 0.35;
static const double AIM_METRES = 26, BEND_METRES = 12;
/* In degrees: the least turn of the road in BEND_METRES that is a bend; and from the nose to the
 * road ahead, where a bend's prompt begins and ends, and where a correction's does. */
static const double BEND_TURN = 4, TURN_NEEDED = 6, TURN_DONE = -4, RUNNING_WIDE = 20;
static const double ASKEW = 12, STRAIGHT_ENOUGH = 7;
static const double ROLLING = 8, BOGGED = 12, OVERSPEED = 4, SPEED_SPARE = 7; /* m/s */
enum { FIRST_CUE_TICK = 40 }; /* once the start signal has gone */
enum { PATIENCE_STEPS = 8 * SPORT_STEPS_PER_SECOND, WRAPPED_STEPS = 80 };
enum { LET_GO_STEPS = 40, GRACE_STEPS = 24, HELD_STEPS = 12, STUCK_STEPS = 45 };

/* Where a pupil is, and how fast. */
typedef struct {
    const Track *track;
    const Line *line;
    const Racer *racer;
    const Body *body;
    double distance, speed;
} Pupil;

static double ahead(const Pupil *pupil, double seconds)
{
    return pupil->distance + seconds * pupil->speed;
}

/* Degrees by which the road turns to the right, in the BEND_METRES from a place on it. */
static double bend_at(const Track *track, double from)
{
    return trig_turn(track_station_at(track, from)->tangent,
                     track_station_at(track, from + BEND_METRES)->tangent);
}

/* The way that the road turns, so many seconds ahead: 1 for right, -1 for left, or 0. */
static int bend_side(const Pupil *pupil, double seconds)
{
    const double turn = bend_at(pupil->track, ahead(pupil, seconds));
    return (turn > BEND_TURN) - (turn < -BEND_TURN);
}

/* Degrees from the nose to the road ahead, from where the pupil will be on reading a prompt. */
static double turn_to_road(const Pupil *pupil)
{
    const Body *const body = pupil->body;
    const Vec later = vec_along(body->position, body->velocity, READING_TIME);
    const Vec aim = track_station_at(pupil->track, ahead(pupil, READING_TIME) + AIM_METRES)->at;
    return trig_turn(trig_direction(body->heading),
                     torus_delta(pupil->track->info.world, later, aim));
}

static bool is_bend(Cue cue)
{
    return cue == CUE_LEFT || cue == CUE_RIGHT;
}

/* The keys for a bend, or to mend a mistake; or else `remark`. */
static Cue steering_cue(const Coach *coach, const Pupil *pupil, Cue remark)
{
    const double turn = turn_to_road(pupil);
    const int side = bend_side(pupil, BEND_NOTICE);
    const double steer = pupil->racer->controls.steer;
    const Cue bend = side > 0 ? CUE_RIGHT : CUE_LEFT;
    const Cue correction = turn > 0 ? CUE_STRAIGHTEN_RIGHT : CUE_STRAIGHTEN_LEFT;
    if (coach->lock_steps >= HELD_STEPS && steer * turn < 0)
        return steer > 0 ? CUE_RELEASE_RIGHT : CUE_RELEASE_LEFT;
    if (side != 0 && side * turn > (coach->cue == bend ? TURN_DONE : TURN_NEEDED))
        return bend;
    if (is_bend(coach->cue) && (coach->cue == CUE_RIGHT ? turn : -turn) > RUNNING_WIDE)
        return coach->cue;
    if (is_bend(coach->cue) || (coach->cue == CUE_LET_GO && coach->cue_steps < LET_GO_STEPS / 2))
        return CUE_LET_GO;
    /* A bend that is coming is no mistake. */
    if (fabs(turn) > (coach->cue == correction ? STRAIGHT_ENOUGH : ASKEW) &&
        bend_side(pupil, 2 * BEND_NOTICE) * turn <= 0)
        return correction;
    return coach->cue == CUE_LET_GO && coach->cue_steps < LET_GO_STEPS ? CUE_LET_GO : remark;
}

/* The speed for the road ahead. A pupil takes the middle of the road, not the line. */
static double safe_speed(const Pupil *pupil)
{
    const double sight = greater(AIM_METRES, BRAKE_NOTICE * pupil->speed);
    const double turn = fabs(bend_at(pupil->track, pupil->distance + sight));
    const double radius = BEND_METRES * DEGREES_PER_RADIAN / greater(turn, 1);
    return sqrt(pupil->racer->vehicle->handling.cornering * radius);
}

static Cue braking_cue(const Coach *coach, const Pupil *pupil)
{
    const double over = pupil->speed - safe_speed(pupil);
    if (coach->cue == CUE_BRAKE)
        return over > -SPEED_SPARE ? CUE_BRAKE : CUE_RELEASE_BRAKE;
    if (coach->cue == CUE_RELEASE_BRAKE && pupil->racer->controls.brake > 0)
        return CUE_RELEASE_BRAKE;
    return over > OVERSPEED && bend_side(pupil, 0) == 0 && !is_bend(coach->cue)
               ? CUE_BRAKE
               : steering_cue(coach, pupil, CUE_NONE);
}

static Cue drifting_cue(const Coach *coach, const Pupil *pupil)
{
    const Drift *const drift = &pupil->body->drift;
    const int side = drifter_point(pupil->line, pupil->distance, pupil->speed)->drift;
    const Taps taps = drifter_taps(pupil->line, pupil->body, ahead(pupil, DRIFT_NOTICE), true);
    if (drift->side != 0 && (drift->side == side || !taps.boost))
        return CUE_SLIDING;
    if (drift->side != 0)
        return drift_stage(drift) > 0 ? CUE_BOOST : CUE_END_DRIFT;
    if (taps.drift != 0 && drift->armed_steps > 0)
        return taps.drift > 0 ? CUE_ARMED_RIGHT : CUE_ARMED_LEFT;
    if (taps.drift != 0)
        return taps.drift > 0 ? CUE_DRIFT_RIGHT : CUE_DRIFT_LEFT;
    if (drift->boost_steps > 0)
        return steering_cue(coach, pupil, CUE_BOOSTING);
    return steering_cue(coach, pupil, taps.boost ? CUE_BOOST : CUE_NONE);
}

static Cue jumping_cue(const Coach *coach, const Pupil *pupil)
{
    const Track *const track = pupil->track;
    if (pupil->body->elevation.airborne)
        return CUE_AIRBORNE;
    for (const Ramp *ramp = track->ramps; ramp < track->ramps + track->ramp_count; ramp++)
        if (wrap_period(ramp->lip - pupil->distance, track->length) < RAMP_NOTICE * pupil->speed)
            return steering_cue(coach, pupil, ramp->gap > 0 ? CUE_GAP : CUE_RAMP);
    return steering_cue(coach, pupil, CUE_NONE);
}

static Cue wrapping_cue(const Coach *coach, const Pupil *pupil)
{
    const Vec here = track_station_at(pupil->track, pupil->distance)->at;
    const Vec there = track_station_at(pupil->track, ahead(pupil, EDGE_NOTICE))->at;
    if (coach->wraps > 0 && coach->steps_since_wrap < WRAPPED_STEPS)
        return steering_cue(coach, pupil, CUE_WRAPPED);
    const double apart = torus_distance(pupil->track->info.world, here, there);
    return steering_cue(coach, pupil, vec_distance(there, here) > apart + 1 ? CUE_EDGE : CUE_NONE);
}

static Cue cue_for(const Coach *coach, const Pupil *pupil)
{
    const Racer *const racer = pupil->racer;
    if (!race_still_racing(racer) || racer->wrecked_steps > 0)
        return CUE_NONE;
    if (racer->held_steps > 0)
        return CUE_RESCUED;
    if (racer->progress.astray || race_wrong_way(racer))
        return CUE_NONE;
    if (pupil->speed < ROLLING && racer->controls.throttle == 0 && racer->controls.brake == 0)
        return CUE_GO;
    switch (coach->lesson) {
    case LESSON_STEERING:
        return steering_cue(coach, pupil, coach->answered[CUE_LET_GO] ? CUE_STRAIGHT : CUE_NONE);
    case LESSON_BRAKING:
        return braking_cue(coach, pupil);
    case LESSON_RACING:
        return steering_cue(coach, pupil, racer->draft > 0 ? CUE_TOW : CUE_NONE);
    case LESSON_DRIFTING:
        return drifting_cue(coach, pupil);
    case LESSON_JUMPING:
        return jumping_cue(coach, pupil);
    case LESSON_WRAPPING:
        return wrapping_cue(coach, pupil);
    default:
        return CUE_NONE;
    }
}

/* Against a wall, bogged down beside the road, lost, or going the wrong way. */
static bool is_stuck(const Racer *racer)
{
    const double speed = body_speed(&racer->body);
    const bool off_road = surface_is_slow(racer->surface);
    return racer->held_steps == 0 &&
           ((off_road && speed < BOGGED) || racer->progress.astray || race_wrong_way(racer));
}

void coach_step(Coach *coach, const Race *race, const Racer *racer, const Line *line,
                const Deeds *deeds)
{
    coach->stuck_steps = is_stuck(racer) ? coach->stuck_steps + 1 : 0;
    if (coach->lesson == LESSON_NONE || race->tick < FIRST_CUE_TICK)
        return;
    coach->steps_since_wrap =
        deeds->counts[DEED_WRAP] > coach->wraps ? 0 : coach->steps_since_wrap + 1;
    coach->wraps = deeds->counts[DEED_WRAP];
    coach->lock_steps =
        fabs(controls_level(racer->controls.steer)) >= 1 ? coach->lock_steps + 1 : 0;
    const Body *const body = &racer->body;
    const Pupil pupil = {race->track,     line, racer, body, racer->progress.pos.distance,
                         body_speed(body)};
    const Cue cue = cue_for(coach, &pupil);
    coach->cue_steps = cue == coach->cue ? coach->cue_steps + 1 : 0;
    coach->cue = cue;
}

/* A lesson waits only for what it teaches. */
static bool is_answer(const Coach *coach, Controls controls)
{
    const double steer = controls_level(controls.steer);
    switch (coach->cue) {
    case CUE_GO:
        return controls.throttle > 0;
    case CUE_LEFT:
        return steer < 0 || coach->lesson != LESSON_STEERING;
    case CUE_RIGHT:
        return steer > 0 || coach->lesson != LESSON_STEERING;
    case CUE_RELEASE_LEFT:
    case CUE_RELEASE_RIGHT:
        return fabs(steer) < 1;
    case CUE_BRAKE:
        return controls.brake > 0;
    case CUE_RELEASE_BRAKE:
        return controls.brake == 0;
    case CUE_DRIFT_LEFT:
    case CUE_DRIFT_RIGHT:
        return controls.drift;
    case CUE_ARMED_LEFT:
        return steer < 0;
    case CUE_ARMED_RIGHT:
        return steer > 0;
    case CUE_END_DRIFT:
    case CUE_BOOST:
        return controls.boost;
    default:
        return true;
    }
}

/* It waits every time where to be late is to hit the wall. */
static bool always_waits(Cue cue)
{
    return cue == CUE_RELEASE_LEFT || cue == CUE_RELEASE_RIGHT || cue == CUE_BRAKE ||
           cue == CUE_RELEASE_BRAKE;
}

bool coach_waits(Coach *coach, Controls *controls)
{
    const Cue cue = coach->cue;
    controls->rescue = controls->rescue || (coach->rescues && coach->stuck_steps >= STUCK_STEPS);
    /* A bend is prompted early, so it does not wait until the bend has come. */
    if (is_bend(cue) && coach->cue_steps < GRACE_STEPS && !is_answer(coach, *controls))
        return false;
    const bool due = !coach->answered[cue] || (always_waits(cue) && coach->cue_steps == 0);
    const bool waits = due && !is_answer(coach, *controls) && coach->waited_steps < PATIENCE_STEPS;
    coach->waited_steps = waits ? coach->waited_steps + 1 : 0;
    coach->answered[cue] = !waits;
    return waits;
}
