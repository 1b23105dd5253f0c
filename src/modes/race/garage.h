/* The garage, which takes the place of the track's picture while a menu's choice is on the vehicle.
 * In a narrow window it takes the place of the menu's other rows too. */
#ifndef HAIRPIN_MODES_RACE_GARAGE_H
#define HAIRPIN_MODES_RACE_GARAGE_H

#include "input/bindings.h"
#include "track/track.h"
#include "ui/panel.h"

/* Starts zeroed, which is shut. */
typedef struct {
    const Track *track; /* NULL while it is shut */
    const Vehicle *shown;
    uint64_t timed;              /* a hash of the track and the vehicles that `laps` is for */
    int laps[PLAN_VEHICLES_MAX]; /* the autopilot's, in each of them */
} Garage;

/* What a mouse report asks of a menu. */
typedef struct {
    int row;                /* the row to choose, or -1 */
    MenuAction turn;        /* MENU_LEFT or MENU_RIGHT to change the chosen row, or MENU_NONE */
    const Vehicle *vehicle; /* to pick, or NULL */
} GarageClick;

/* Call whenever the menu may have changed. A NULL track shuts it, and so does an air course. */
void garage_show(Garage *garage, const Track *track, const Vehicle *vehicle);

static inline bool garage_is_open(const Garage *garage)
{
    return garage->track != NULL;
}

/* Draws an open garage with the vehicle in one of the player's liveries, and the menu in the area
 * that its rows usually have. */
void garage_draw(const Garage *garage, int livery, Canvas *canvas, const Panel *menu, Rect rows);

/* The garage may be open or shut. Only the canvas's size is used. */
GarageClick garage_click(const Garage *garage, const Canvas *canvas, const Panel *menu, Rect rows,
                         Pointer pointer);

#endif
