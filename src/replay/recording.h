/* A record of a race from the start signal: the controls, to simulate it again, and the poses, to
 * watch it even after the physics has changed. Times are in milliseconds. */
#ifndef HAIRPIN_REPLAY_RECORDING_H
#define HAIRPIN_REPLAY_RECORDING_H

#include "race/race.h"
#include "replay/item_log.h"

enum {
    RECORDING_POSE_STEPS = 6, /* steps from one pose to the next */
    RECORDING_HOURS_MAX = 4,
    RECORDING_STEPS_MAX = RECORDING_HOURS_MAX * 3600 * SPORT_STEPS_PER_SECOND,
    RECORDING_NAME_SIZE = 49,
    RECORDING_SECTORS = 3,
};

enum { POSE_PER_METRE = 100, POSE_PER_DEGREE = 10, POSE_PER_AXIS = 250, POSE_PER_STAGE = 8 };
enum {
    POSE_SKID = 1,
    POSE_HIT = 2,
    POSE_FLAME = 4,
    POSE_INTANGIBLE = 8,
    POSE_WRECKED = 16,
    POSE_FLAGS = 31, /* all of the above, which rules 1 have */
    POSE_DRIFT_LEFT = 32,
    POSE_DRIFT_RIGHT = 64,
    POSE_BOOST = 128,
    POSE_STRAINED = 256,
    POSE_SPIN = 512,
    POSE_AIRBORNE = 1024,
    POSE_ALL_FLAGS = 2047
};

typedef struct {
    int32_t x, y, heading;
    int32_t distance; /* along the track, on through the laps */
    int32_t flags;
    int32_t height;
    int32_t axes[6]; /* a plane's nose vector, then its up vector */
    int32_t ground;  /* under a vehicle on wheels; the same as its height unless it is airborne */
    int32_t charge;
    int32_t score;
    int32_t chain_points, chain_raises, chain_steps; /* in a drift race */
} Pose;

/* One racer's part of a recording. */
typedef struct {
    char name[RECORDING_NAME_SIZE];
    const Vehicle *vehicle;
    int entrant;
    int rescues;
    int out_time, score; /* as of the last step */
    Start start;         /* as the countdown left it */
    Controls *controls;  /* for each step, as the driver gave them */
    Pose *poses;         /* the first is from before the first step */
    int *gate_times;
    int gate_count;
    size_t control_capacity, pose_capacity, gate_capacity;
    int32_t pending_flags;
} Run;

typedef struct {
    int rules; /* the RACE_RULES it was driven under */
    uint64_t seed;
    int64_t date; /* seconds since 1970 */
    RaceFormat format;
    int laps;
    int allowance; /* as in the RaceSpec */
    bool items;
    ItemLog item_log; /* an entry for each pose, in a race with items */
    int clock_start;
    int gates_per_lap;
    int step_count;
    uint16_t *checks; /* for each step, a hash of the state it left */
    size_t check_capacity;
    int player;
    int run_count;
    Run runs[RACE_RACERS_MAX];
} Recording;

/* Starts recording a race that has not moved yet. The caller fills in who drove, the seed and the
 * date. */
void recording_start(Recording *recording, const Race *race);

/* Call after each step. It passes over the countdown, and stops at RECORDING_STEPS_MAX. */
void recording_step(Recording *recording, const Race *race, const Controls controls[],
                    const RaceEvents *events);

/* Sets up a race as the recorded one was at the start signal. */
void recording_grid(const Recording *recording, const Track *track, Race *race);

/* Runs the race again from its controls. Returns the first step, from 1, whose state, poses or
 * times differ from the recording, or 0 if none does. `race` is left at that step. */
int recording_verify(const Recording *recording, const Track *track, Race *race);

/* The player's vehicle. */
static inline const Vehicle *recording_vehicle(const Recording *recording)
{
    return recording->runs[recording->player].vehicle;
}

static inline int recording_pose_count(const Recording *recording)
{
    return recording->step_count / RECORDING_POSE_STEPS + 1;
}

/* The time on the race's clock after its last step. */
static inline int recording_end_time(const Recording *recording)
{
    return race_milliseconds(recording->step_count) - recording->clock_start;
}

/* Whole laps that a racer drove. */
int recording_laps(const Recording *recording, int racer);

/* The time at which a racer began a lap; laps count from 0. */
int recording_lap_start(const Recording *recording, int racer, int lap);

int recording_lap_time(const Recording *recording, int racer, int lap);

/* The time into a lap at which a racer ended a sector; both count from 0. False if the racer has
 * not got that far. */
bool recording_split(const Recording *recording, int racer, int lap, int sector, int *time);

/* How long a sector took. False if it has not been driven. */
bool recording_sector(const Recording *recording, int racer, int lap, int sector, int *time);

/* The fastest lap, from 0, or -1 if there is none. */
int recording_best_lap(const Recording *recording, int racer);

/* A racer's pose now. `flags` adds what only the events show: skids and hits. */
Pose recording_pose(const Racer *racer, int32_t flags);

void recording_free(Recording *recording);

#endif
