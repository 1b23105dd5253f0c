#include "view/palette.h"

#include "gfx/colour.h"

/* clang-format off */
#define SAND {{137, YELLOW}, {137, YELLOW}}
#define LAWN {{65, GREEN}, {71, GREEN}}
#define RED_KERB {{124, RED}, {250, WHITE}}
#define STEEL {{249, WHITE}, {246, BLUE}}
#define WATER {24, BLUE}, {31, CYAN}

static const Palette PALETTES[THEME_COUNT] = {
    [THEME_MEADOW] = {
        .road = {236, BLACK}, .grass = LAWN, .gravel = SAND, .kerb = RED_KERB, .wall = STEEL,
        .land = {22, BLACK}, .tuft = '"', .tuft_ink = {28, GREEN}, .relief = 52,
        .levels = {{0.27, WATER}, {0.31, {23, BLUE}}, {1, {22, BLACK}}},
        .props = {
            {PROP_OAK, 2, 0.55, {{234, BLACK}, {28, GREEN}, {64, GREEN}, {58, RED}}},
            {PROP_SHEEP, 2, 0.1, {{22, BLACK}, {108, BLUE}, {234, BLACK}}},
            {PROP_COTTAGE, 2, 0.06, {{234, BLACK}, {101, BLUE}, {94, RED}, {236, BLACK}}}}},
    [THEME_FOREST] = {
        .road = {236, BLACK}, .grass = {{64, GREEN}, {65, GREEN}}, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{137, WHITE}, {101, BLUE}},
        .land = {22, BLACK}, .tuft = '^', .tuft_ink = {28, GREEN}, .relief = 60,
        .levels = {{0.2, WATER}, {1, {22, BLACK}}},
        .props = {
            {PROP_PINE, 1, 0.7, {{234, BLACK}, {29, GREEN}, {65, GREEN}, {58, RED}}},
            {PROP_COTTAGE, 1, 0.05, {{234, BLACK}, {94, BLUE}, {52, RED}, {179, BLACK}}}}},
    [THEME_AUTUMN] = {
        .road = {236, BLACK}, .grass = {{64, GREEN}, {100, GREEN}}, .gravel = SAND,
        .kerb = RED_KERB, .wall = STEEL,
        .land = {58, BLACK}, .tuft = '&', .tuft_ink = {94, RED}, .relief = 44,
        .levels = {{0.64, {58, BLACK}}, {1, {94, BLACK}}},
        .props = {
            {PROP_OAK, 0, 0.2, {{236, BLACK}, {94, RED}, {130, RED}, {52, RED}}},
            {PROP_OAK, 0, 0.15, {{236, BLACK}, {88, RED}, {130, RED}, {52, RED}}},
            {PROP_COTTAGE, 0, 0.06, {{236, BLACK}, {88, RED}, {241, BLUE}, {144, BLACK}}},
            {PROP_OAK, 1, 0.4, {{58, BLACK}, {130, RED}, {136, RED}, {52, RED}}}}},
    [THEME_COAST] = {
        .road = {236, BLACK}, .grass = LAWN, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{247, WHITE}, {244, WHITE}},
        .land = {24, BLUE}, .tuft = '~', .tuft_ink = {31, CYAN}, .relief = 50,
        .scenery = SCENERY_SHORE, .trims = {{30, BLUE}},
        .levels = {{0.63, WATER}, {0.72, {30, BLUE}}, {1, {143, YELLOW}}},
        .props = {
            {PROP_BOAT, 0, 0.13, {{23, BLUE}, {110, CYAN}, {131, RED}, {94, RED}}},
            {PROP_PALM, 2, 0.9, {{101, YELLOW}, {22, GREEN}, {28, GREEN}, {94, RED}}}}},
    [THEME_DESERT] = {
        .road = {236, BLACK}, .grass = {{64, GREEN}, {100, GREEN}},
        .gravel = {{180, YELLOW}, {180, YELLOW}},
        .kerb = RED_KERB, .wall = {{238, WHITE}, {240, BLUE}},
        .land = {137, RED}, .tuft = '.', .tuft_ink = {137, YELLOW}, .relief = 46,
        .levels = {{0.66, {137, RED}}, {0.72, {95, BLACK}}, {1, {131, RED}}},
        .props = {
            {PROP_CACTUS, 0, 0.3, {{101, BLACK}, {58, GREEN}, {64, GREEN}}},
            {PROP_BOULDER, 0, 0.14, {{101, BLACK}, {95, BLACK}, {138, BLACK}}}}},
    [THEME_CITY] = {
        .road = {234, BLACK}, .grass = LAWN, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{247, WHITE}, {244, CYAN}},
        .land = {238, BLUE}, .tuft = ':', .tuft_ink = {238, BLUE}, .relief = 60,
        .scenery = SCENERY_BLOCKS,
        .trims = {{60, BLACK}, {95, BLACK}, {66, BLACK}, {236, BLACK}, {137, YELLOW}, {239, BLUE}},
        .levels = {{1, {238, BLUE}}}},
    [THEME_SNOW] = {
        .road = {236, BLACK}, .grass = {{65, GREEN}, {29, GREEN}}, .gravel = SAND,
        .kerb = {{124, RED}, {250, WHITE}}, .wall = {{60, RED}, {61, RED}},
        .land = {146, BLUE}, .tuft = '^', .tuft_ink = {146, WHITE}, .relief = 42,
        .levels = {{0.27, {103, BLUE}}, {0.64, {146, BLUE}}, {1, {189, BLUE}}},
        .props = {
            {PROP_PINE, 1, 0.55, {{103, BLUE}, {23, BLACK}, {231, WHITE}, {240, BLACK}}},
            {PROP_COTTAGE, 1, 0.06, {{103, BLUE}, {95, RED}, {231, WHITE}, {179, YELLOW}}},
            {PROP_CONE, 2, 0.4, {{146, BLUE}, {103, BLACK}, {146, BLACK}, {255, WHITE}}}}},
    [THEME_NEON] = {
        .road = {234, BLACK}, .grass = {{54, BLUE}, {54, BLUE}}, .gravel = SAND,
        .kerb = {{90, MAGENTA}, {126, MAGENTA}}, .wall = {{31, CYAN}, {31, CYAN}},
        .land = {17, BLUE}, .tuft = '.', .tuft_ink = {17, MAGENTA}, .relief = 60,
        .scenery = SCENERY_GRID, .trims = {{18, BLUE}},
        .levels = {{1, {17, BLUE}}},
        .props = {{PROP_BUMPER, 0, 1, {{17, BLUE}, {54, BLACK}, {91, MAGENTA}}}}},
    [THEME_VOLCANO] = {
        .road = {234, BLACK}, .grass = {{58, GREEN}, {58, GREEN}},
        .gravel = {{239, BLUE}, {238, BLUE}},
        .kerb = {{130, RED}, {248, WHITE}}, .wall = {{245, WHITE}, {243, CYAN}},
        .land = {52, RED}, .tuft = '^', .tuft_ink = {52, BLACK}, .relief = 44,
        .levels = {{0.2, {166, YELLOW}}, {0.31, {124, RED}}, {0.42, {88, RED}}, {1, {52, RED}}},
        .props = {
            {PROP_CONE, 3, 0.3, {{233, BLACK}, {235, BLACK}, {237, BLACK}, {166, YELLOW}}},
            {PROP_BOULDER, 3, 0.25, {{233, BLACK}, {235, BLACK}, {238, BLACK}}}}},
    [THEME_STADIUM] = {
        .road = {236, BLACK}, .grass = {{28, GREEN}, {22, GREEN}}, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{245, WHITE}, {243, WHITE}},
        .land = {17, BLUE}, .tuft = 'o', .tuft_ink = {24, CYAN}, .relief = 60,
        .scenery = SCENERY_CROWD,
        .trims = {{137, YELLOW}, {131, RED}, {67, CYAN}, {103, WHITE}, {96, MAGENTA}, {66, GREEN}},
        .levels = {{1, {17, BLUE}}}},
    [THEME_SPACE] = {
        .road = {17, BLACK}, .grass = {{29, GREEN}, {23, GREEN}}, .gravel = SAND,
        .kerb = {{25, BLUE}, {25, BLUE}}, .wall = {{31, CYAN}, {25, WHITE}},
        .land = {16, BLACK}, .relief = 70,
        .scenery = SCENERY_STARS, .trims = {{243, WHITE}, {250, WHITE}},
        .levels = {{0.68, {16, BLACK}}, {1, {232, BLACK}}}},
    [THEME_NEBULA] = {
        .road = {235, BLACK}, .grass = {{29, GREEN}, {23, GREEN}}, .gravel = SAND,
        .kerb = {{97, BLUE}, {97, BLUE}}, .wall = {{133, MAGENTA}, {97, WHITE}},
        .land = {16, BLACK}, .relief = 70,
        .scenery = SCENERY_STARS, .trims = {{139, MAGENTA}, {252, WHITE}},
        .levels = {{0.45, {16, BLACK}}, {0.7, {53, BLACK}}, {1, {54, BLACK}}}},
};

/* The surfaces that no theme changes. */
static const Ink DIRT = {94, BLACK}, ICE = {152, CYAN}, OIL = {53, MAGENTA}, BOOST = {88, RED};
static const Ink SNOW[2] = {{255, WHITE}, {254, WHITE}};

static const Livery LIVERIES[] = {
    {{226, YELLOW}, {208, RED}, {178, YELLOW}, 11},
    {{45, CYAN}, {26, BLUE}, {31, CYAN}, 14},
    {{199, MAGENTA}, {161, MAGENTA}, {133, MAGENTA}, 13},
    {{231, WHITE}, {16, BLACK}, {246, WHITE}, 15},
    {{209, RED}, {88, BLACK}, {131, RED}, 9},
    {{99, CYAN}, {18, BLUE}, {62, BLUE}, 12},
    {{84, GREEN}, {29, BLUE}, {35, GREEN}, 10},
    {{218, MAGENTA}, {53, MAGENTA}, {98, MAGENTA}, 5},
};
/* clang-format on */

const Palette *palette_of(Theme theme)
{
    return &PALETTES[theme];
}

const Livery *palette_livery(int entrant)
{
    return &LIVERIES[entrant % COUNT_OF(LIVERIES)];
}

Ink palette_surface(const Palette *palette, Surface surface, int stripe)
{
    switch (surface) {
    case SURFACE_KERB:
        return palette->kerb[stripe];
    case SURFACE_GRASS:
        return palette->grass[stripe];
    case SURFACE_GRAVEL:
        return palette->gravel[stripe];
    case SURFACE_SNOW:
        return SNOW[stripe];
    case SURFACE_DIRT:
        return DIRT;
    case SURFACE_ICE:
        return ICE;
    case SURFACE_OIL:
        return OIL;
    case SURFACE_BOOST:
        return BOOST;
    default:
        return palette->road;
    }
}

Ink palette_livery_on(const Livery *livery, Ink ground)
{
    enum { PALE = 135 };
    const bool pale_basic = ground.basic == WHITE || ground.basic == CYAN || ground.basic == YELLOW;
    return (Ink){colour_lightness(ground.rich) >= PALE ? livery->deep.rich : livery->bright.rich,
                 pale_basic || ground.basic == livery->bright.basic ? livery->deep.basic
                                                                    : livery->bright.basic};
}
