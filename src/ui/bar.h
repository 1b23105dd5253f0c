/* A status line of fields. When it is too long, the least needed are left out. */
#ifndef HAIRPIN_UI_BAR_H
#define HAIRPIN_UI_BAR_H

#include "gfx/canvas.h"
#include "ui/label.h"

enum { BAR_FIELDS_MAX = 24, BAR_NEED_FIRST_HINT = 88 };

typedef struct {
    Label lead; /* drawn in `pen` */
    Label rest; /* drawn dim after it */
    Pen pen;
    int need;    /* higher is kept longer */
    bool right;  /* this and those after it go to the right */
    bool joined; /* no gap before it */
} BarField;

typedef struct {
    BarField fields[BAR_FIELDS_MAX];
    int count;
} Bar;

/* A key and what it does. A list of them ends with a NULL key. */
typedef struct {
    const char *key, *does;
} Hint;

BarField *bar_add(Bar *bar, int need, Ink ink, Label lead, const char *rest);

/* Adds them on the right, each less needed than the last, counting down from `need`. The first has
 * a need of at least BAR_NEED_FIRST_HINT. */
void bar_add_hints(Bar *bar, const Hint hints[], int need);

void bar_draw(const Bar *bar, Canvas *canvas, Rect line);

/* As the canvas's first row, or its last. */
void bar_draw_top(const Bar *bar, Canvas *canvas);
void bar_draw_bottom(const Bar *bar, Canvas *canvas);

/* An area's first row, its last, and all that lies between the two. */
Rect bar_top_line(Rect area);
Rect bar_bottom_line(Rect area);
Rect bar_between(Rect area);

/* The keys that change what is being driven, from the left. They go in the canvas's first row. */
Bar bar_of_switches(const Hint switches[]);
void bar_draw_switches(Canvas *canvas, const Hint switches[]);

/* The columns it takes with nothing left out. */
int bar_width(const Bar *bar, Look look);

#endif
