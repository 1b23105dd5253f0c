/* A race with a driver for every car: the rivals, and the autopilot for when the player is not
 * driving. The same seed gives the same race. */
#ifndef HAIRPIN_BOT_FIELD_H
#define HAIRPIN_BOT_FIELD_H

#include "bot/driver.h"

/* An entrant number identifies a racer whatever its grid slot: 0 is the player, and rivals count
 * from 1. In a paired race 1 is the second player, and that rival stays away. */
enum { FIELD_PLAYER = 0, FIELD_PARTNER = 1 };

typedef struct {
    Race race;
    RaceEvents events;
    Controls controls[RACE_RACERS_MAX]; /* as the drivers last gave them */
    Line lines[RACE_RACERS_MAX]; /* for each racer; racers in the same vehicle share points */
    Driver drivers[RACE_RACERS_MAX];
    int entrants[RACE_RACERS_MAX]; /* for each racer */
    int player;                    /* the player's racer */
    int partner;                   /* the second player's, if it is paired */
    bool paired;
} Field;

/* The spec with the grid that its seed gives, unless it has one already. */
RaceSpec field_draw_grid(RaceSpec spec);

/* Where an entrant starts, from 0, in a spec that has a grid. */
int field_slot_of(const RaceSpec *spec, int entrant);

void field_start(Field *field, RaceSpec spec);

/* One step. The autopilot drives for the player if `player` is NULL, and after the flag. */
void field_step(Field *field, const Controls *player);

/* The same, with controls or NULL for each player. */
void field_step_players(Field *field, const Controls *const hands[RACE_PLAYERS_MAX]);

/* Runs the rest of the race at once, with the autopilot driving. */
void field_finish(Field *field);

void field_free(Field *field);

/* The racer of FIELD_PLAYER or FIELD_PARTNER. */
static inline int field_racer_of(const Field *field, int player)
{
    return player == FIELD_PLAYER ? field->player : field->partner;
}

/* Whichever of two players is the better placed. */
static inline int field_leading_player(const Field *field)
{
    const Racer *const racers = field->race.racers;
    return racers[field->partner].place < racers[field->player].place ? FIELD_PARTNER
                                                                      : FIELD_PLAYER;
}

static inline bool field_is_player(const Field *field, int racer)
{
    return racer == field->player || (field->paired && racer == field->partner);
}

#endif
