/* A course of puck golf. Every hole is a world of its own, which wraps. Lengths are in metres. */
#ifndef HAIRPIN_GOLF_GOLF_COURSE_H
#define HAIRPIN_GOLF_GOLF_COURSE_H

#include <stdbool.h>
#include <stdint.h>

#include "physics/torus.h"

enum { GOLF_WORLD_WIDTH = 160, GOLF_WORLD_HEIGHT = 88 };
#define GOLF_WORLD ((Torus){GOLF_WORLD_WIDTH, GOLF_WORLD_HEIGHT})
#define GOLF_PUCK_RADIUS 1.6
#define GOLF_CUP_RADIUS 2.8

enum { GOLF_HOLES_MAX = 18, GOLF_WALLS_MAX = 64, GOLF_ZONES_MAX = 16, GOLF_NAME_SIZE = 64 };

/* Felt has linear friction, and sand scaled friction. A course's fingerprint hashes these numbers.
 */
typedef enum { GOLF_FELT = 0, GOLF_SAND = 1, GOLF_WATER = 2 } GolfGround;

/* A wall is every point within a radius of a segment. A post is a wall whose ends coincide. */
typedef struct {
    Vec from, to;
    double radius;
} GolfWall;

typedef struct {
    Vec low, high;
    GolfGround ground;
} GolfZone;

typedef struct {
    char name[GOLF_NAME_SIZE];
    Vec tee, cup;
    GolfWall walls[GOLF_WALLS_MAX];
    GolfZone zones[GOLF_ZONES_MAX]; /* laid over felt; a later zone lies on top */
    int wall_count, zone_count;
    int par;
} GolfHole;

typedef struct {
    char name[GOLF_NAME_SIZE];
    GolfHole *holes;
    int hole_count;

    /* The course's origin, which a replay stores. */
    char builtin[32]; /* the built-in name; empty for a file */
    char *text;
    size_t text_size;
} GolfCourse;

GolfGround golf_course_ground(const GolfHole *hole, Vec at);

/* The vector from the nearest point of a wall's segment to a place. */
Vec golf_course_from_wall(const GolfWall *wall, Vec at);

/* Whether a disc would touch any wall. */
bool golf_course_blocked(const GolfHole *hole, Vec at, double radius);

int golf_course_par(const GolfCourse *course);

/* A hash of everything that affects a score. Records are filed under it, so it can never change. */
uint64_t golf_course_fingerprint(const GolfCourse *course);

void golf_course_free(GolfCourse *course);

#endif
