/* From what the player asked for, on the command line or in a menu, to a RaceSpec. */
#ifndef HAIRPIN_CLI_RACE_SETUP_H
#define HAIRPIN_CLI_RACE_SETUP_H

#include "bot/field.h"
#include "os/path.h"
#include "replay/recording.h"
#include "track/builtin.h"

enum { CHOICE_UNSET = -1 };
/* How many rivals there are unless the player chooses. */
enum { RIVALS_BY_COMMAND = 3, RIVALS_BY_MENU = 5, RIVALS_IN_A_CUP = RACE_RACERS_MAX - 1 };

/* What the player has chosen. The mode and the track settle the rest. */
typedef struct {
    const Vehicle *vehicle; /* NULL for the track's own */
    uint64_t seed;
    int laps;    /* 0 for the track's own */
    int rivals;  /* or CHOICE_UNSET */
    int players; /* at this terminal: 1, or RACE_PLAYERS_MAX in a race or a cup */
    Difficulty difficulty;
    Makes makes;
    RaceFormat format; /* of a race or a cup: one of the contests */
    bool items;
    bool reverse; /* race_setup_turn must be given the track before a spec is made of it */
    bool has_difficulty, has_seed;
} RaceChoices;

/* Who drives for the player, and where the replay is saved. Neither changes the RaceSpec. */
typedef struct {
    bool autopilot;
    const char *record; /* the file for its replay, or NULL */
} RunOptions;

RaceChoices race_setup_default(void);

/* A copy with the number of rivals filled in if it was left open, and a fresh seed if that was. */
RaceChoices race_setup_settle(RaceChoices choices, int rivals);

/* Reverses a track if that was chosen. It fails, with the reason, if the track cannot be. */
bool race_setup_turn(RaceChoices choices, Track *track, Error *error);

/* Fails, with the reason, if a cup is to be reversed and one of its tracks cannot be. */
bool race_setup_check_cup(RaceChoices choices, const BuiltinCup *cup, Error *error);

/* The track of a cup's race, from 0. It is reversed if that was chosen and it can be. */
Track race_setup_cup_track(RaceChoices choices, const BuiltinCup *cup, int index);

/* A track that is not for the chosen vehicle is raced in its own first one. Every racer gets that
 * vehicle; grid_spec mixes them. A knockout has at least one rival, and unless the laps were
 * chosen, a lap for each. A clock is set by the difficulty, from laps that the autopilot drives
 * now. */
RaceSpec race_setup_spec(RaceChoices choices, const Track *track, RaceFormat format);

/* The built-in tracks are tested, so one that cannot be read is a crash. */
Track race_setup_builtin(int index);

/* An entrant's name. Of two players the second is P2, and the first is P1 for want of a name. */
const char *race_setup_name(const RaceSpec *spec, const char *player, int entrant);

/* Starts the recording of a field that has just been started from a spec. */
void race_setup_record(Recording *recording, const Field *field, RaceSpec spec, const char *player);

/* Changes a cup's options into those for one of its races, from 0. Each race has a replay file of
 * its own, whose path is kept in `record`. */
void race_setup_cup_race(RunOptions *run, int index, Path *record);

#endif
