/* A framed list of rows, with its keys along the bottom: every menu, dialog and table. */
#ifndef HAIRPIN_UI_PANEL_H
#define HAIRPIN_UI_PANEL_H

#include "ui/bar.h"

enum { PANEL_ROWS_MAX = 36, PANEL_FRAME = 4 /* columns that the frame and its margins take */ };

typedef enum { ROW_TEXT, ROW_DIM, ROW_CHOSEN } RowKind;

typedef struct {
    Label text;
    RowKind kind;
    Ink ink;
    bool continues; /* the text of the row above */
} PanelRow;

typedef struct {
    Label title;
    PanelRow rows[PANEL_ROWS_MAX];
    int count;
    const Hint *hints;
    bool more_above, more_below; /* its rows are a part of a longer list */
    int focus;                   /* the row that stays in view if they do not all fit */
} Panel;

/* A chosen row becomes the focus. */
PanelRow *panel_add(Panel *panel, RowKind kind, Label text);

/* Adds a text as rows of at most `columns`. */
void panel_add_wrapped(Panel *panel, Look look, RowKind kind, const char *text, int columns);

/* Draws it as large as it needs to be, in the middle of an area. */
void panel_draw(const Panel *panel, Canvas *canvas, Rect area);

/* An empty frame, which fills a box. */
void panel_draw_frame(Canvas *canvas, Rect box);

/* Draws the rows alone, from the top left of an area. */
void panel_draw_rows(const Panel *panel, Canvas *canvas, Rect area);

/* The index of the row that panel_draw_rows puts on a line of the canvas, or -1. */
int panel_row_at(const Panel *panel, const Canvas *canvas, Rect area, int line);

#endif
