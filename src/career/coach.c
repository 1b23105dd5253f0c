#include "career/coach.h"

#include "base/trig.h"
#include "bot/drifter.h"
#include "physics/drift.h"

/* Seconds ahead at which each thing is prompted. */
static const double BEND_NOTICE = 0.55, BRAKE_NOTICE = 0.2, DRIFT_NOTICE = 0.1;
static const double RAMP_NOTICE = 2, EDGE_NOTICE = 1.1;
static const double BEND_TURN = 10;             /* degrees within that time */
static const double ROLLING = 8, OVERSPEED = 1; /* m/s */
static const double FACING = 45;                /* degrees from the road's way */
enum { FIRST_CUE_TICK = 40 };                   /* once the start signal has gone */
enum { PATIENCE_STEPS = 8 * SPORT_STEPS_PER_SECOND, WRAPPED_STEPS = 80 };

/* Where a pupil is, and how fast. */
typedef struct {
    const Track *track;
    const Line *line;
    const Body *body;
    double distance, speed;
} Pupil;

static double ahead(const Pupil *pupil, double seconds)
{
    return pupil->distance + seconds * pupil->speed;
}

static double turn_to_road(const Pupil *pupil, double seconds)
{
    return trig_turn(trig_direction(pupil->body->heading),
                     track_station_at(pupil->track, ahead(pupil, seconds))->tangent);
}

/* Once prompted, a bend stays so to its end, however the nose points. */
static Cue bend_cue(const Coach *coach, const Pupil *pupil)
{
    const double bend =
        trig_turn(track_station_at(pupil->track, pupil->distance)->tangent,
                  track_station_at(pupil->track, ahead(pupil, BEND_NOTICE))->tangent);
    const Cue cue = bend > 0 ? CUE_RIGHT : CUE_LEFT;
    const bool needed = cue == coach->cue || bend * turn_to_road(pupil, BEND_NOTICE) > 0;
    return fabs(bend) >= BEND_TURN && needed ? cue : CUE_NONE;
}

static Cue steering_cue(const Coach *coach, const Pupil *pupil)
{
    enum { BENDS_BEFORE_LANES = 4, BENDS_BEFORE_SILENCE = 8 };
    const Cue bend = bend_cue(coach, pupil);
    if (bend != CUE_NONE || coach->bends == 0 || coach->bends >= BENDS_BEFORE_SILENCE)
        return bend;
    return coach->bends < BENDS_BEFORE_LANES ? CUE_STRAIGHT : CUE_LANES;
}

static Cue braking_cue(const Coach *coach, const Pupil *pupil)
{
    const double safe = line_at(pupil->line, ahead(pupil, BRAKE_NOTICE))->speed;
    return pupil->speed > safe + OVERSPEED ? CUE_BRAKE : bend_cue(coach, pupil);
}

static Cue drifting_cue(const Pupil *pupil, bool for_boost)
{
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
    if (for_boost && drift->boost_steps > 0)
        return CUE_BOOSTING;
    return for_boost && taps.boost ? CUE_BOOST : CUE_NONE;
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
    if (coach->wraps > 0 && coach->steps_since_wrap < WRAPPED_STEPS)
        return CUE_WRAPPED;
    const double apart = torus_distance(pupil->track->info.world, here, there);
    return vec_length(vec_sub(there, here)) > apart + 1 ? CUE_EDGE : CUE_NONE;
}

/* A pupil who is lost or stuck is left to the race's own messages. */
static Cue cue_for(const Coach *coach, const Racer *racer, const Pupil *pupil)
{
    const double room = track_station_at(pupil->track, pupil->distance)->half_width;
    if (!race_still_racing(racer) || racer->progress.astray || racer->wrecked_steps > 0 ||
        fabs(racer->progress.pos.lateral) > room + BODY_WIDTH ||
        fabs(turn_to_road(pupil, 0)) > FACING)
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
        return drifting_cue(pupil, coach->lesson == LESSON_BOOSTING);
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
    const Pupil pupil = {race->track, line, &racer->body, racer->progress.pos.distance,
                         body_speed(&racer->body)};
    const Cue cue = cue_for(coach, racer, &pupil);
    coach->bends += cue != coach->cue && (cue == CUE_LEFT || cue == CUE_RIGHT);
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
