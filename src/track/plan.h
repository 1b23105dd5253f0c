/* A track as its author describes it, before it is laid out. Lengths are in metres. */
#ifndef HAIRPIN_TRACK_PLAN_H
#define HAIRPIN_TRACK_PLAN_H

#include <stdint.h>

#include "physics/vehicle.h"
#include "track/faults.h"

enum {
    PLAN_NAME_SIZE = 64,
    PLAN_ABOUT_SIZE = 200,
    PLAN_POINTS_MAX = 100000,
    PLAN_PATCHES_MAX = 64,
    PLAN_LANDMARKS_MAX = 64,
    PLAN_RAMPS_MAX = 32,
    PLAN_CUTS_MAX = 8,
    PLAN_VEHICLES_MAX = VEHICLE_COUNT,
    PLAN_LAPS_MAX = 99,
};

typedef enum {
    THEME_MEADOW,
    THEME_FOREST,
    THEME_AUTUMN,
    THEME_COAST,
    THEME_DESERT,
    THEME_CITY,
    THEME_SNOW,
    THEME_NEON,
    THEME_VOLCANO,
    THEME_STADIUM,
    THEME_SPACE,
    THEME_NEBULA,
    THEME_COUNT
} Theme;

/* A corner of the centre line, and the road from it to the next. */
typedef struct {
    Vec at;
    double width;
    double radius;      /* 0 for as wide as fits */
    double verge_width; /* from the road's edge to the wall */
    double height;      /* of the road, or of a ring, whose diameter is the width */
    bool has_height;    /* the road's is given here, and not taken from the points round it */
    Surface road, verge;
    int line; /* in the file, for errors */
} PlanPoint;

/* A disc of another surface, or a solid rock. */
typedef struct {
    Vec at;
    double radius;
    Surface surface;
    bool solid;
    double level; /* the height of the road that it lies on; laying out sets it */
    int line;
} Patch;

/* A wedge on the road, which rises the way the race goes. */
typedef struct {
    Vec at; /* the middle of its lip */
    double length, height;
    double width; /* 0 for wall to wall */
    double gap;   /* how much road is missing after the lip */
    int line;
} PlanRamp;

/* A short cut: a straight lane from one place on the road to a later one. */
typedef struct {
    Vec from, to;
    double width;
    Surface surface;
    int line;
} PlanCut;

/* A hill or a pylon, under an air course. */
typedef struct {
    Vec at;
    double radius, height;
    bool pylon;
} Landmark;

/* The part of a plan that a laid-out track keeps. */
typedef struct {
    char name[PLAN_NAME_SIZE];
    char about[PLAN_ABOUT_SIZE];
    Theme theme;
    Torus world;
    int laps;
    bool walls;
    bool gate_course;                           /* no road: a gate stands at each point */
    bool air;                                   /* the gates are rings, for the plane */
    bool fixed_camera;                          /* show the whole world where it fits */
    const Vehicle *vehicles[PLAN_VEHICLES_MAX]; /* the first is the default */
    Patch patches[PLAN_PATCHES_MAX];
    Landmark landmarks[PLAN_LANDMARKS_MAX];
    int vehicle_count, patch_count, landmark_count;
} TrackInfo;

typedef struct {
    TrackInfo info;
    PlanPoint *points;
    PlanRamp ramps[PLAN_RAMPS_MAX];
    PlanCut cuts[PLAN_CUTS_MAX];
    int point_count, ramp_count, cut_count;
    Faults *faults; /* if set, laying out notes each fault here, and goes on */
} Plan;

/* What a file's first point inherits. */
#define PLAN_FIRST_PEN                                                                             \
    ((PlanPoint){.width = 18, .verge_width = 8, .road = SURFACE_ASPHALT, .verge = SURFACE_GRASS})

const char *plan_theme_name(int theme);
bool plan_allows(const TrackInfo *info, const Vehicle *vehicle);

/* Allows every road vehicle on a track. */
void plan_allow_all(TrackInfo *info);

/* Whether a track allows a vehicle without naming it, because it allows one that it races with. */
bool plan_implies(const TrackInfo *info, const Vehicle *vehicle);

/* The vehicle that is `step` places after this one in the track's list, wrapping round. */
const Vehicle *plan_next_vehicle(const TrackInfo *info, const Vehicle *vehicle, int step);

/* Whether a plan has heights for its road, ramps or short cuts. */
bool plan_has_relief(const Plan *plan);

/* A hash of everything that affects a lap time, and nothing else. Records are filed under it, so a
 * plan must have the same fingerprint in every later version. */
uint64_t plan_fingerprint(const Plan *plan);

#endif
