/* The picture of a page of the leaderboards: tabs, a table, and the track beside it. */
#ifndef HAIRPIN_MODES_BOARDS_BOARD_PICTURE_H
#define HAIRPIN_MODES_BOARDS_BOARD_PICTURE_H

#include "net/board_messages.h"
#include "ui/bar.h"

typedef enum { TAB_TODAY, TAB_WINNERS, TAB_RANKING, TAB_TRACKS, TAB_OLDER, TAB_COUNT } BoardTab;

typedef struct {
    BoardTab tab;
    int tab_count; /* of those that are shown, from the first */
    BoardId board;
    const Track *track;    /* the one to show */
    const BoardPage *page; /* NULL until it has come */
    const char *trouble;   /* shown in place of a page that cannot come; or NULL */
    int cursor;            /* a row of the whole list */
    const Hint *hints;
} BoardPicture;

/* The columns that text gets in a window, to the left of any picture. */
int board_picture_text_columns(int window_columns);

/* How many rows of a list a window shows. */
int board_picture_rows(int window_rows);

/* NULL if the page does not hold that row of the list. */
const BoardRow *board_picture_row(const BoardPage *page, int index);

/* Draws a track at the top of what the text leaves, and returns what is left under it, which has no
 * width in a narrow window. */
Rect board_picture_draw_track(Canvas *canvas, const Track *track);

/* Draws a place at the top of an area, in large figures if they fit, and returns what is left. */
Rect board_picture_draw_place(Canvas *canvas, Rect area, int place, int total);

void board_picture_draw(Canvas *canvas, const BoardPicture *picture);

#endif
