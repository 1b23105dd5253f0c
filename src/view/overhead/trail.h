/* Marks left on the ground, which fade with age: trails and skids. */
#ifndef HAIRPIN_VIEW_OVERHEAD_TRAIL_H
#define HAIRPIN_VIEW_OVERHEAD_TRAIL_H

#include "view/camera.h"

enum { TRAIL_MARKS_MAX = 4096, TRAIL_SHADES_MAX = 5 };

/* From fresh to faint. */
typedef struct {
    int count;
    Ink inks[TRAIL_SHADES_MAX];
    char letters[TRAIL_SHADES_MAX]; /* without Unicode */
} Fade;

typedef struct {
    float x, y;
    float across, down; /* to its other end */
    int born;
    Ink ink; /* zeroed, it has those of the Fade */
} Mark;

/* A ring in which the newest marks push the oldest out. Ages are in steps. */
typedef struct {
    Mark marks[TRAIL_MARKS_MAX];
    int first, count;
    int now, lifetime;
} Trail;

void trail_start(Trail *trail, int lifetime);

/* Call once for each step. */
void trail_age(Trail *trail);

/* A short mark, from a place and along `way`. */
void trail_stroke(Trail *trail, Vec at, Vec way);

/* The same in a colour of its own. */
void trail_stroke_in(Trail *trail, Vec at, Vec way, Ink ink);

/* Marks the short way from one place to another, every `spacing`, so a seam leaves no streak. */
void trail_line(Trail *trail, Torus world, Vec from, Vec to, double spacing);

/* The way that was marked in the latest step. */
Vec trail_last_step(const Trail *trail);

/* Marks lie on plain ground only, and so leave every edge as it is. */
void trail_draw(const Trail *trail, Canvas *canvas, const Camera *camera, const Fade *fade);

#endif
