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

enum { PALETTE_LEVELS = 4, PALETTE_PROPS = 5, PALETTE_PROP_COLOURS = 4, PALETTE_TRIMS = 6 };

/* Land and props have only colours of the 256, and are sketched on a terminal with fewer.
 * The land rises and falls between 0 and 1, and is coloured like a contour map. */
typedef struct {
    double top;
    uint8_t colour;
    uint8_t ripple; /* its colour on water; 0 on dry land */
} Level;

typedef struct {
    PropKind kind;
    int level;    /* the one it stands on */
    double share; /* of that level's plots */
    uint8_t colours[PALETTE_PROP_COLOURS];
} Prop;

/* The road is dark and the land is muted, so that nothing is brighter than a vehicle but a kerb.
 * Verge, wall and land each differ from the next in lightness as well as hue. Pairs are stripes. */
typedef struct {
    Ink road;
    Ink grass[2], gravel[2], kerb[2], wall[2];
    uint8_t land;             /* the commonest level, which stands for all on the slowest links */
    Ink trims[PALETTE_TRIMS]; /* the scenery's colours */
    uint8_t sketch;           /* the basic colour that the land is sketched in */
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
    uint8_t terse; /* its stand-in among the first 16 colours */
    uint8_t trim;  /* of its stripes and wings; 0 for the usual */
} Livery;

const Palette *palette_of(Theme theme);

/* A surface's colour. Some have stripes, of which `stripe` picks 0 or 1. */
Ink palette_surface(const Palette *palette, Surface surface, int stripe);

/* The colour that a vehicle on a surface must stand out from. */
Ink palette_ground(const Palette *palette, Surface surface);

/* Entrant 0 is the player. */
const Livery *palette_livery(int entrant);

/* The liveries that the player may choose from, numbered from 0, which is entrant 0's. */
enum { PALETTE_OWN_LIVERIES = 7 };
const Livery *palette_own_livery(int number);

/* An entrant's livery among bots, when the player has chosen the one numbered `own`. */
const Livery *palette_worn(int entrant, int own);

/* The grey of traffic, which is no entrant's. */
const Livery *palette_traffic(void);

/* The colours of a drift that has so many whole stages of charge, from 0. */
const Livery *palette_stage(int stage);

/* Whether ground is so light, in 256 colours, that vehicles on it take their deep colours. */
bool palette_is_pale(Ink ground);

/* Whichever of a livery's colours shows on some ground. */
Ink palette_livery_on(const Livery *livery, Ink ground);

#endif
