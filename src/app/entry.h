/* From what the player asked for to a track and the rules of a race. */
#ifndef HAIRPIN_APP_ENTRY_H
#define HAIRPIN_APP_ENTRY_H

#include "app/options.h"

enum { ENTRY_RIVALS = 3, ENTRY_MENU_RIVALS = 5, ENTRY_CUP_RIVALS = RACE_RACERS_MAX - 1 };

/* A built-in name or a path; NULL is the first built-in track. */
bool entry_track(Track *track, const char *name, Error *error);

/* The built-in tracks are tested, so one that cannot be read is a crash. */
Track entry_builtin(int index);

/* Refuses what no race allows and, if there is a track, a vehicle that it is not for. */
bool entry_check(const Options *options, const Track *track, Error *error);

/* A copy with what was left open settled: the number of rivals, and a fresh seed for a race that
 * is watched. */
Options entry_settle(const Options *options, int rivals);

/* A track that is not for the chosen vehicle is raced in its own first one. */
FieldRules entry_rules(const Options *options, const Track *track);

/* An entrant's name. */
const char *entry_name(const Options *options, int entrant);

#endif
