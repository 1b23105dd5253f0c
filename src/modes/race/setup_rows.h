/* The choices of a race or a cup, as the rows of a menu. The lesser rows are folded away until the
 * player comes to them, or has changed them. */
#ifndef HAIRPIN_MODES_RACE_SETUP_ROWS_H
#define HAIRPIN_MODES_RACE_SETUP_ROWS_H

#include "app/pair.h"
#include "cli/race_setup.h"
#include "input/bindings.h"
#include "ui/panel.h"

typedef enum {
    SETUP_EVENT, /* the track, or the cup */
    SETUP_VEHICLE,
    SETUP_FORMAT,
    SETUP_LAPS,
    SETUP_DIFFICULTY,
    SETUP_PLAYERS,
    SETUP_ITEMS,
    SETUP_DIRECTION,
    SETUP_RIVALS,
    SETUP_FIELD,
    SETUP_ROW_COUNT
} SetupRow;

typedef struct {
    RaceChoices *choices;
    RaceSpec spec;         /* that they make, on the track or on a cup's first */
    const BuiltinCup *cup; /* or NULL */
    Error one_way;         /* why it cannot be reversed; empty if it can */
    Sharing sharing;
    SetupRow chosen;
} SetupForm;

/* The choice after up or down. */
SetupRow setup_rows_move(const SetupForm *form, MenuAction action);

/* Changes the choices for left or right, on any row but the event's. It fails, with the reason, if
 * the row has no other value. The spec must then be made again. */
bool setup_rows_turn(const SetupForm *form, MenuAction action, Error *error);

/* Adds the rows to an empty panel. `leads_to` gets the row that each stands for. */
void setup_rows_add(const SetupForm *form, Panel *panel, Look look, int columns,
                    SetupRow leads_to[SETUP_ROW_COUNT]);

/* What the chosen row's value means; NULL if that needs no words. */
const char *setup_rows_explain(const SetupForm *form);

/* Why a row's other values are not to be had; NULL if they are. */
const char *setup_rows_refusal(const SetupForm *form, SetupRow row);

/* A row's name and value, in so many columns. */
Label setup_rows_label(Look look, const char *name, const char *value, int columns, bool chosen);

#endif
