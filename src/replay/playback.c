#include "replay/playback.h"

#include "items/shot.h"
#include "physics/drift.h"
#include "track/ground.h"

static const double JUMP = 15;        /* metres; a longer move between poses is a rescue */
static const double HIT_STRENGTH = 6; /* a pose records a hit but not its strength */

static Vec position_of(Pose pose)
{
    return (Vec){pose.x / (double)POSE_PER_METRE, pose.y / (double)POSE_PER_METRE};
}

/* The two poses that a place lies between, and how far from the first to the second. */
typedef struct {
    Pose from, to;
    double share;
} Span;

static Span span_at(const Pose poses[], int count, double place)
{
    const int index = clamp_int(floor_int(place), 0, greater_int(0, count - 2));
    return (Span){poses[index], poses[lesser_int(index + 1, count - 1)], place - index};
}

static Vec3 axis_of(const int32_t parts[3])
{
    return (Vec3){parts[0], parts[1], parts[2]};
}

static Flight flight_within(Span span, Vec velocity, double smooth)
{
    const double share = smooth * span.share;
    const double rise = smooth * ((double)span.to.height - span.from.height) / POSE_PER_METRE;
    const Vec3 nose = vec3_unit(vec3_lerp(axis_of(span.from.axes), axis_of(span.to.axes), share));
    return (Flight){
        .height = span.from.height / (double)POSE_PER_METRE + rise * span.share,
        .nose = nose,
        .up = vec3_square_to(
            vec3_lerp(axis_of(span.from.axes + 3), axis_of(span.to.axes + 3), share), nose),
        .speed =
            vec3_length(vec3_of(velocity, rise * SPORT_STEPS_PER_SECOND / RECORDING_POSE_STEPS)),
        .landed = span.from.height == 0};
}

static Drift drift_of(Pose pose)
{
    const bool strained = (pose.flags & POSE_STRAINED) != 0;
    return (Drift){.side = ((pose.flags & POSE_DRIFT_RIGHT) != 0) -
                           ((pose.flags & POSE_DRIFT_LEFT) != 0),
                   .strain = strained ? (DRIFT_STRAIN_WARNING + 1) / 2 : 0,
                   .charge = pose.charge / (double)POSE_PER_STAGE,
                   .boost_steps = (pose.flags & POSE_BOOST) != 0 ? RECORDING_POSE_STEPS : 0,
                   .spin_steps = (pose.flags & POSE_SPIN) != 0 ? RECORDING_POSE_STEPS : 0};
}

static Elevation elevation_within(Span span, double smooth)
{
    const double share = smooth * span.share;
    const double rise = smooth * ((double)span.to.height - span.from.height) / POSE_PER_METRE;
    return (Elevation){.height = lerp(span.from.height, span.to.height, share) / POSE_PER_METRE,
                       .ground = lerp(span.from.ground, span.to.ground, share) / POSE_PER_METRE,
                       .climb = rise * SPORT_STEPS_PER_SECOND / RECORDING_POSE_STEPS,
                       .airborne = (span.from.flags & span.to.flags & POSE_AIRBORNE) != 0};
}

/* Only a plane's pose has a nose vector. */
static bool is_plane(Pose pose)
{
    return pose.axes[0] != 0 || pose.axes[1] != 0 || pose.axes[2] != 0;
}

Body playback_body(const Pose poses[], int count, Torus world, double place)
{
    const Span span = span_at(poses, count, place);
    const Vec move = torus_delta(world, position_of(span.from), position_of(span.to));
    const double heading = span.from.heading / (double)POSE_PER_DEGREE;
    const double turn = wrap_signed(span.to.heading / (double)POSE_PER_DEGREE - heading, 360);
    const bool rescued = (span.to.flags & ~span.from.flags & POSE_INTANGIBLE) != 0;
    const double smooth = rescued || vec_length(move) > JUMP ? 0 : 1;
    const Vec velocity = vec_scale(move, smooth * SPORT_STEPS_PER_SECOND / RECORDING_POSE_STEPS);
    Body body = {
        .position = torus_wrap(world, vec_along(position_of(span.from), move, smooth * span.share)),
        .velocity = velocity,
        .heading = wrap_period(heading + smooth * turn * span.share, 360),
        .flame = (span.to.flags & POSE_FLAME) != 0,
        .drift = drift_of(span.from)};
    if (is_plane(span.from))
        body.air = flight_within(span, velocity, smooth);
    else
        body.elevation = elevation_within(span, smooth);
    return body;
}

static int gates_passed(const Run *run, double time)
{
    int low = 0;
    for (int high = run->gate_count; low < high;) {
        const int middle = (low + high) / 2;
        if (run->gate_times[middle] <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Sets a racer's gate and lap times as they were at a time. The recording may have another number
 * of gates than the track has now, so gates are matched by their share of a lap. */
static void recall_times(const Recording *recording, int index, double time, Race *race)
{
    const Run *const run = &recording->runs[index];
    Racer *const racer = &race->racers[index];
    const int64_t then = recording->gates_per_lap;
    const int64_t now = race->track->gate_count;
    const int passed = gates_passed(run, time);
    const int next_gate = passed > 0 ? (int)((passed - 1) * now / then) + 1 : 0;
    racer->progress.next_gate = next_gate;
    for (int gate = greater_int(0, next_gate - RACE_GATE_HISTORY); gate < next_gate; gate++)
        racer->gate_times[gate % RACE_GATE_HISTORY] = run->gate_times[gate * then / now];
    const int laps = progress_laps(&racer->progress, race->track);
    for (int lap = 0; lap < laps; lap++) {
        racer->last_lap = recording_lap_time(recording, index, lap);
        racer->best_lap = lap > 0 ? lesser_int(racer->best_lap, racer->last_lap) : racer->last_lap;
    }
    racer->lap_start = recording_lap_start(recording, index, laps);
    racer->finish_time = laps == recording->laps ? racer->lap_start : 0;
}

/* Call once the racer's finish time is known. */
static void recall_score(const Run *run, Pose pose, int time, Racer *racer)
{
    racer->out_time = run->out_time <= time ? run->out_time : 0;
    racer->score = race_still_racing(racer) ? pose.score : run->score;
    if (race_still_racing(racer))
        racer->drifting.score.chain = (DriftChain){.points = pose.chain_points,
                                                   .raises = pose.chain_raises,
                                                   .steps_left = pose.chain_steps};
}

/* The items are as at the pose before, but for shots, which fly on. They go by where on the road
 * each racer is, which a pose does not hold. */
static void recall_items(const Recording *recording, double steps, Race *race)
{
    const int pose =
        clamp_int(floor_int(steps / RECORDING_POSE_STEPS), 0, recording->item_log.count - 1);
    ItemState *const state = &race->kit.state;
    *state = item_log_at(&recording->item_log, pose, recording->run_count);
    for (int i = 0; i < state->effect_count; i++)
        if (state->effects[i].kind == ITEM_SHOT)
            shot_advance(&state->effects[i], race->track, steps - pose * RECORDING_POSE_STEPS);
    for (Racer *racer = race->racers; racer < race->racers + race->racer_count; racer++)
        racer->progress.pos =
            track_follow(race->track, racer->progress.distance, racer->body.position);
}

void playback_race(const Recording *recording, const Track *track, double steps, Race *race,
                   RaceEvents *events)
{
    recording_grid(recording, track, race);
    race->tick = floor_int(steps);
    race->clock_start = recording->clock_start;
    events->count = 0;
    const int count = recording_pose_count(recording);
    const double place = steps / RECORDING_POSE_STEPS;
    const int time = race_milliseconds(steps) - recording->clock_start;
    for (int i = 0; i < recording->run_count; i++) {
        const Run *const run = &recording->runs[i];
        const Span span = span_at(run->poses, count, place);
        Racer *const racer = &race->racers[i];
        racer->body = playback_body(run->poses, count, track->info.world, place);
        racer->progress.distance =
            lerp(span.from.distance, span.to.distance, span.share) / POSE_PER_METRE;
        racer->intangible_steps = (span.from.flags & POSE_INTANGIBLE) != 0;
        racer->wrecked_steps = (span.from.flags & POSE_WRECKED) != 0 ? RACE_WRECK_STEPS / 2 : 0;
        if (!track->info.air)
            racer->surface =
                ground_on(track, racer->body.position, racer->body.elevation.ground).surface;
        racer->rescues = run->rescues;
        if (race->tick > 0)
            racer->controls = run->controls[race->tick - 1];
        recall_times(recording, i, time, race);
        recall_score(run, span.share < 1 ? span.from : span.to, time, racer);
        if ((span.to.flags & POSE_SKID) != 0)
            events->items[events->count++] = (RaceEvent){EVENT_SKID, i, 0};
        if ((span.to.flags & POSE_HIT) != 0 && race->tick % RECORDING_POSE_STEPS == 0)
            events->items[events->count++] = (RaceEvent){EVENT_HIT, i, HIT_STRENGTH};
    }
    if (recording->items)
        recall_items(recording, steps, race);
    race_update_places(race);
}
