#include "career/coach.h"

#include "base/trig.h"
#include "bot/drifter.h"
#include "physics/drift.h"

/* Seconds ahead at which each thing is prompted. */
static const double BRAKE_NOTICE = 0.4, DRIFT_NOTICE = 0.1;
static const double RAMP_NOTICE = 2, EDGE_NOTICE = 1.1;
static const double READING_TIME = 0.35, AIM_METRES = 26;
static const double TURN_NEEDED = 13, TURN_DONE = 3;         /* degrees */
static const double ROLLING = 8, BOGGED = 12, OVERSPEED = 1; /* m/s */
enum { FIRST_CUE_TICK = 40 };                                /* once the start signal has gone */
enum { PATIENCE_STEPS = 8 * SPORT_STEPS_PER_SECOND, WRAPPED_STEPS = 80, WRAP_LAPS = 3 };

/* Where a pupil is, and how fast. */
typedef struct {
    const Track *track;
    const Line *line;
    const Body *body;
    double distance, speed;
    int laps; /* that are done */
} Pupil;

static double ahead(const Pupil *pupil, double seconds)
{
    return pupil->distance + seconds * pupil->speed;
}

/* It goes by where the nose will point once the pupil has had time to read and to act. */
static Cue bend_cue(const Coach *coach, const Pupil *pupil)
{
    const Body *const body = pupil->body;
    const double swing = trig_turn(trig_direction(coach->heading), trig_direction(body->heading));
    const Vec later = vec_along(body->position, body->velocity, READING_TIME);
    const Vec aim = track_station_at(pupil->track, ahead(pupil, READING_TIME) + AIM_METRES)->at;
    const double unturned =
        trig_turn(trig_direction(body->heading), torus_delta(pupil->track->info.world, later, aim));
    const double turn = unturned - swing * READING_TIME / SPORT_DT;
    /* A pupil who is about to turn too far has only to let go. */
    if (turn * unturned < 0)
        return CUE_NONE;
    const Cue cue = turn > 0 ? CUE_RIGHT : CUE_LEFT;
    return fabs(turn) > (cue == coach->cue ? TURN_DONE : TURN_NEEDED) ? cue : CUE_NONE;
}

/* Remarks wait for a straight, where there is time to read them. */
static Cue steering_cue(const Coach *coach, const Pupil *pupil)
{
    const Cue bend = bend_cue(coach, pupil);
    const double coming =
        trig_turn(track_station_at(pupil->track, pupil->distance)->tangent,
                  track_station_at(pupil->track, ahead(pupil, READING_TIME))->tangent);
    if (bend != CUE_NONE || !coach->answered[CUE_RIGHT] || fabs(coming) > TURN_DONE ||
        pupil->laps > 0)
        return bend;
    return wrap_period(pupil->distance, pupil->track->length) < pupil->track->length / 2
               ? CUE_STRAIGHT
               : CUE_LANES;
}

static Cue braking_cue(const Coach *coach, const Pupil *pupil)
{
    const double safe = line_at(pupil->line, ahead(pupil, BRAKE_NOTICE))->speed;
    return pupil->speed > safe + OVERSPEED ? CUE_BRAKE : bend_cue(coach, pupil);
}

static Cue drifting_cue(const Coach *coach, const Pupil *pupil)
{
    const bool for_boost = coach->lesson == LESSON_BOOSTING;
    const Drift *const drift = &pupil->body->drift;
    const int side = drifter_point(pupil->line, pupil->distance, pupil->speed)->drift;
    if (drift->side != 0 && drift->side == side)
        return for_boost ? CUE_CHARGING : CUE_SLIDING;
    const Taps taps = drifter_taps(pupil->line, pupil->body, ahead(pupil, DRIFT_NOTICE), true);
    if (drift->side != 0 && taps.boost)
        return for_boost && drift_stage(drift) > 0 ? CUE_BOOST : CUE_END_DRIFT;
    if (drift->side != 0)
        return for_boost ? CUE_CHARGING : CUE_SLIDING;
    if (taps.drift != 0 && drift->armed_steps > 0)
        return taps.drift > 0 ? CUE_ARMED_RIGHT : CUE_ARMED_LEFT;
    if (taps.drift != 0)
        return taps.drift > 0 ? CUE_DRIFT_RIGHT : CUE_DRIFT_LEFT;
    const Cue bend = bend_cue(coach, pupil);
    if (bend != CUE_NONE || !for_boost)
        return bend;
    if (drift->boost_steps > 0)
        return CUE_BOOSTING;
    return taps.boost ? CUE_BOOST : CUE_NONE;
}

static Cue jumping_cue(const Coach *coach, const Pupil *pupil)
{
    const Track *const track = pupil->track;
    if (pupil->body->elevation.airborne)
        return CUE_AIRBORNE;
    for (const Ramp *ramp = track->ramps; ramp < track->ramps + track->ramp_count; ramp++)
        if (wrap_period(ramp->lip - pupil->distance, track->length) < RAMP_NOTICE * pupil->speed)
            return ramp->gap > 0 ? CUE_GAP : CUE_RAMP;
    return bend_cue(coach, pupil);
}

static Cue wrapping_cue(const Coach *coach, const Pupil *pupil)
{
    const Vec here = track_station_at(pupil->track, pupil->distance)->at;
    const Vec there = track_station_at(pupil->track, ahead(pupil, EDGE_NOTICE))->at;
    const Cue bend = bend_cue(coach, pupil);
    if (bend != CUE_NONE || pupil->laps >= WRAP_LAPS)
        return bend;
    if (coach->wraps > 0 && coach->steps_since_wrap < WRAPPED_STEPS)
        return CUE_WRAPPED;
    const double apart = torus_distance(pupil->track->info.world, here, there);
    return vec_length(vec_sub(there, here)) > apart + 1 ? CUE_EDGE : CUE_NONE;
}

/* A pupil who is lost or stuck is left to the race's own messages. */
static Cue cue_for(const Coach *coach, const Racer *racer, const Pupil *pupil)
{
    const bool bogged = surface_traits(racer->surface)->drag >= 1 && pupil->speed < BOGGED;
    if (!race_still_racing(racer) || racer->progress.astray || racer->wrecked_steps > 0 || bogged ||
        race_wrong_way(racer))
        return CUE_NONE;
    if (pupil->speed < ROLLING)
        return racer->controls.throttle == 0 ? CUE_GO : CUE_NONE;
    switch (coach->lesson) {
    case LESSON_STEERING:
        return steering_cue(coach, pupil);
    case LESSON_BRAKING:
        return braking_cue(coach, pupil);
    case LESSON_DRIFTING:
    case LESSON_BOOSTING:
        return drifting_cue(coach, pupil);
    case LESSON_JUMPING:
        return jumping_cue(coach, pupil);
    default:
        return wrapping_cue(coach, pupil);
    }
}

void coach_step(Coach *coach, const Race *race, const Racer *racer, const Line *line,
                const Deeds *deeds)
{
    if (coach->lesson == LESSON_NONE || race->tick < FIRST_CUE_TICK)
        return;
    coach->steps_since_wrap =
        deeds->counts[DEED_WRAP] > coach->wraps ? 0 : coach->steps_since_wrap + 1;
    coach->wraps = deeds->counts[DEED_WRAP];
    const Pupil pupil = {race->track,
                         line,
                         &racer->body,
                         racer->progress.pos.distance,
                         body_speed(&racer->body),
                         progress_laps(&racer->progress, race->track)};
    const Cue cue = cue_for(coach, racer, &pupil);
    coach->heading = racer->body.heading;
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
    case CUE_BRAKE:
        return controls.brake > 0;
    case CUE_DRIFT_LEFT:
    case CUE_DRIFT_RIGHT:
        return controls.drift || coach->lesson != LESSON_DRIFTING;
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

bool coach_waits(Coach *coach, Controls controls)
{
    const bool waits = coach->patient && !coach->answered[coach->cue] &&
                       !is_answer(coach, controls) && coach->waited_steps < PATIENCE_STEPS;
    coach->waited_steps = waits ? coach->waited_steps + 1 : 0;
    coach->answered[coach->cue] = !waits;
    return waits;
}
