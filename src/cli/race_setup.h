/* From what the player asked for to a track and the rules of a race. */
#ifndef HAIRPIN_CLI_RACE_SETUP_H
#define HAIRPIN_CLI_RACE_SETUP_H

#include "cli/arguments.h"
#include "os/clock.h"
#include "replay/trial.h"
#include "store/bests.h"
#include "ui/label.h"

enum { ENTRY_RIVALS = 3, ENTRY_MENU_RIVALS = 5, ENTRY_CUP_RIVALS = RACE_RACERS_MAX - 1 };

/* The built-in tracks are tested, so one that cannot be read is a crash. */
Track entry_builtin(int index);

/* Refuses what no race allows and, if there is a track, a vehicle that it is not for. */
bool entry_check(const Options *options, const Track *track, Error *error);

/* A copy with what was left open settled: the number of rivals, and a fresh seed for a race that
 * is watched. */
Options entry_settle(const Options *options, int rivals);

/* A track that is not for the chosen vehicle is raced in its own first one. */
RaceSpec entry_rules(const Options *options, const Track *track);

/* An entrant's name. */
const char *entry_name(const Options *options, int entrant);

/* Starts the recording of a field that has not moved yet. */
void entry_record(Recording *recording, const Options *options, const Field *field);

/* The medal times, and the player's best lap if there is one. */
Trial entry_trial(Store *store, const Track *track, const Vehicle *vehicle);

/* A time, or a count of strokes. */
Label entry_record_score(const Record *record);

/* None for golf, or for a lap from other rules or on an edited track. */
Medal entry_record_medal(const Record *record);

/* A cup's options for one of its races, from 0. With --record, each race gets a file of its own,
 * whose path is kept in `record`. */
Options entry_round(const Options *options, int round, Path *record);

/* The first cup that the player has begun and not finished, or else the first of all. */
int entry_cup_in_progress(const Options *options);

#endif
