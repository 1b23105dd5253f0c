/* The panel that the career shows before and after a race, which may picture a vehicle. */
#ifndef HAIRPIN_MODES_CAREER_CARD_H
#define HAIRPIN_MODES_CAREER_CARD_H

#include "physics/vehicle.h"
#include "ui/panel.h"

typedef struct {
    Panel panel;
    const Vehicle *vehicle; /* pictured under the rows where there is room, or NULL */
    int livery;
} Card;

/* The columns that a card's text may have. */
int card_columns(const Canvas *canvas);

/* A blank row, unless the window is too low for one. */
void card_add_gap(Card *card, const Canvas *canvas);

/* The rows that it takes, with its frame. */
int card_height(const Card *card, const Canvas *canvas);

/* Draws it in the middle of the columns, from a row down. */
void card_draw(const Card *card, Canvas *canvas, int top);

#endif
