#include "race/race_spec.h"

static const FormatTraits FORMATS[FORMAT_COUNT] = {
    [FORMAT_CIRCUIT] = {.name = "circuit", .title = "Circuit", .about = "First to the flag wins"},
    [FORMAT_KNOCKOUT] = {.name = "knockout",
                         .title = "Knockout",
                         .about = "The last car is out on each lap",
                         .unit = "laps",
                         .rivals_min = 1,
                         .eliminates = true},
    [FORMAT_CHECKPOINT] = {.name = "checkpoint",
                           .title = "Checkpoint",
                           .about = "Reach each gate before time runs out",
                           .unit = "points",
                           .has_clock = true},
    [FORMAT_DRIFT] = {.name = "drift",
                      .title = "Drift",
                      .about = "Chain drifts for the highest score",
                      .unit = "points",
                      .scores_drifts = true,
                      .no_contact = true,
                      .has_clock = true},
    [FORMAT_TRIAL] = {.name = "trial",
                      .title = "Time trial",
                      .about = "Beat the clock",
                      .rolling_start = true},
};

const FormatTraits *race_spec_format(RaceFormat format)
{
    return &FORMATS[format];
}

const char *race_spec_format_name(int format)
{
    return format < FORMAT_COUNT ? FORMATS[format].name : NULL;
}

const char *race_spec_contest_name(int format)
{
    return format < FORMAT_TRIAL ? FORMATS[format].name : NULL;
}

const char *race_spec_makes_name(int makes)
{
    static const char *const names[MAKES_COUNT] = {[MAKES_SAME] = "same", [MAKES_MIXED] = "mixed"};
    return makes < MAKES_COUNT ? names[makes] : NULL;
}

RaceSpec race_spec_circuit(const Track *track, const Vehicle *vehicle, int racer_count, int laps)
{
    RaceSpec spec = {.track = track,
                     .format = FORMAT_CIRCUIT,
                     .rules = race_spec_rules(track),
                     .laps = laps,
                     .racer_count = racer_count};
    for (int i = 0; i < racer_count; i++)
        spec.vehicles[i] = vehicle;
    return spec;
}

RaceSpec race_spec_trial(const Track *track, const Vehicle *vehicle, int laps)
{
    RaceSpec spec = race_spec_circuit(track, vehicle, 1, laps);
    spec.format = FORMAT_TRIAL;
    return spec;
}

RaceSpec race_spec_with_bots(RaceSpec spec, Difficulty difficulty, uint64_t seed)
{
    spec.difficulty = difficulty;
    spec.seed = seed;
    return spec;
}
