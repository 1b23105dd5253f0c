/* The colours of each theme, and of each entrant. */
#ifndef HAIRPIN_VIEW_PALETTE_H
#define HAIRPIN_VIEW_PALETTE_H

#include "gfx/look.h"
#include "track/plan.h"

typedef enum {
    PROP_OAK,
    PROP_PINE,
    PROP_PALM,
    PROP_CACTUS,
    PROP_BOULDER,
    PROP_CONE,
    PROP_COTTAGE,
    PROP_SHEEP,
    PROP_BOAT,
    PROP_BUMPER,
    PROP_KIND_COUNT
} PropKind;

/* What a theme lays over its land, besides props. */
typedef enum {
    SCENERY_COUNTRY, /* nothing */
    SCENERY_SHORE,   /* shallows round the walls */
    SCENERY_BLOCKS,
    SCENERY_CROWD,
    SCENERY_GRID,
    SCENERY_STARS,
} Scenery;

enum { PALETTE_LEVELS = 4, PALETTE_PROPS = 5, PALETTE_PROP_INKS = 4, PALETTE_TRIMS = 6 };

/* The land rises and falls between 0 and 1, and is coloured like a contour map. */
typedef struct {
    double top;
    Ink ink;
    Ink ripple; /* on water; zeroed on dry land */
} Level;

typedef struct {
    PropKind kind;
    int level;    /* the one it stands on */
    double share; /* of that level's plots */
    Ink inks[PALETTE_PROP_INKS];
} Prop;

/* The road is dark and the land is muted, so that nothing is brighter than a vehicle but a kerb.
 * Verge, wall and land each differ from the next in lightness as well as hue. Pairs are stripes. */
typedef struct {
    Ink road;
    Ink grass[2], gravel[2], kerb[2], wall[2];
    Ink land;                 /* the commonest level, which stands for all on the slowest links */
    Ink trims[PALETTE_TRIMS]; /* the scenery's colours */
    Ink tuft_ink;             /* in eight colours */
    char tuft;                /* scattered on the land where colour cannot tell it from the road */
    Scenery scenery;
    double relief;                /* metres from one rise of the land to the next */
    Level levels[PALETTE_LEVELS]; /* lowest first; the last one used has a top of 1 */
    Prop props[PALETTE_PROPS];
} Palette;

/* The entrants' colours stay apart, from each other and from the ground, for the colour-blind. */
typedef struct {
    Ink bright;
    Ink deep; /* in its place on pale ground */
    Ink trail;
    uint8_t terse; /* the bright one among the first 16 colours */
} Livery;

const Palette *palette_of(Theme theme);

/* A surface's colour. Some have stripes, of which `stripe` picks 0 or 1. */
Ink palette_surface(const Palette *palette, Surface surface, int stripe);

/* Entrant 0 is the player. */
const Livery *palette_livery(int entrant);

/* Whichever of a livery's colours shows on some ground. */
Ink palette_livery_on(const Livery *livery, Ink ground);

#endif
