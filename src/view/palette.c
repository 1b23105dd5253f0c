#include "view/palette.h"

#include "gfx/colour.h"

/* clang-format off */
#define SAND {{137, YELLOW}, {137, YELLOW}}
#define LAWN {{28, GREEN}, {64, GREEN}}
#define RED_KERB {{124, RED}, {250, WHITE}}
#define STEEL {{249, BLUE}, {246, BLUE}}
#define WATER 24, 31

static const Palette PALETTES[THEME_COUNT] = {
    [THEME_MEADOW] = {
        .road = {236, BLACK}, .grass = LAWN, .gravel = SAND, .kerb = RED_KERB, .wall = STEEL,
        .land = 22, .tuft = '"', .sketch = GREEN, .relief = 52,
        .levels = {{0.27, WATER}, {0.31, 23, 0}, {1, 22, 0}},
        .props = {
            {PROP_OAK, 2, 0.55, {234, 28, 64, 58}},
            {PROP_SHEEP, 2, 0.1, {22, 108, 234}},
            {PROP_COTTAGE, 2, 0.06, {234, 101, 94, 236}}}},
    [THEME_FOREST] = {
        .road = {236, BLACK}, .grass = LAWN, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{137, BLUE}, {101, BLUE}},
        .land = 22, .tuft = '^', .sketch = GREEN, .relief = 60,
        .levels = {{0.2, WATER}, {1, 22, 0}},
        .props = {
            {PROP_PINE, 1, 0.7, {234, 29, 65, 58}},
            {PROP_COTTAGE, 1, 0.05, {234, 94, 52, 179}}}},
    [THEME_AUTUMN] = {
        .road = {236, BLACK}, .grass = {{64, GREEN}, {100, GREEN}}, .gravel = SAND,
        .kerb = RED_KERB, .wall = STEEL,
        .land = 58, .tuft = '&', .sketch = RED, .relief = 44,
        .levels = {{0.64, 58, 0}, {1, 94, 0}},
        .props = {
            {PROP_OAK, 0, 0.2, {236, 94, 130, 52}},
            {PROP_OAK, 0, 0.15, {236, 88, 130, 52}},
            {PROP_COTTAGE, 0, 0.06, {236, 88, 241, 144}},
            {PROP_OAK, 1, 0.4, {58, 130, 136, 52}}}},
    [THEME_COAST] = {
        .road = {236, BLACK}, .grass = LAWN, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{247, BLUE}, {244, BLUE}},
        .land = 24, .tuft = '~', .sketch = CYAN, .relief = 50,
        .scenery = SCENERY_SHORE, .trims = {{30, BLUE}},
        .levels = {{0.63, WATER}, {0.72, 30, 0}, {1, 143, 0}},
        .props = {
            {PROP_BOAT, 0, 0.13, {23, 110, 131, 94}},
            {PROP_PALM, 2, 0.9, {101, 22, 28, 94}}}},
    [THEME_DESERT] = {
        .road = {236, BLACK}, .grass = {{64, GREEN}, {100, GREEN}},
        .gravel = {{180, YELLOW}, {180, YELLOW}},
        .kerb = RED_KERB, .wall = {{238, BLUE}, {240, BLUE}},
        .land = 137, .tuft = '.', .sketch = YELLOW, .relief = 46,
        .levels = {{0.66, 137, 0}, {0.72, 95, 0}, {1, 131, 0}},
        .props = {
            {PROP_CACTUS, 0, 0.3, {101, 58, 64}},
            {PROP_BOULDER, 0, 0.14, {101, 95, 138}}}},
    [THEME_CITY] = {
        .road = {234, BLACK}, .grass = LAWN, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{247, BLUE}, {244, BLUE}},
        .land = 238, .tuft = ':', .sketch = CYAN, .relief = 60,
        .scenery = SCENERY_BLOCKS,
        .trims = {{60, BLACK}, {95, BLACK}, {66, BLACK}, {236, BLACK}, {137, YELLOW}, {239, BLUE}},
        .levels = {{1, 238, 0}}},
    [THEME_SNOW] = {
        .road = {236, BLACK}, .grass = LAWN, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{60, BLUE}, {61, BLUE}},
        .land = 146, .tuft = '^', .sketch = GREEN, .relief = 42,
        .levels = {{0.27, 103, 0}, {0.64, 146, 0}, {1, 189, 0}},
        .props = {
            {PROP_PINE, 1, 0.55, {103, 23, 231, 240}},
            {PROP_COTTAGE, 1, 0.06, {103, 95, 231, 179}},
            {PROP_CONE, 2, 0.4, {146, 103, 146, 255}}}},
    [THEME_NEON] = {
        .road = {234, BLACK}, .grass = {{54, BLUE}, {54, BLUE}}, .gravel = SAND,
        .kerb = {{90, MAGENTA}, {126, MAGENTA}}, .wall = {{25, CYAN}, {25, CYAN}},
        .land = 17, .tuft = '.', .sketch = MAGENTA, .relief = 60,
        .scenery = SCENERY_GRID, .trims = {{18, BLUE}},
        .levels = {{1, 17, 0}},
        .props = {{PROP_BUMPER, 0, 1, {17, 54, 91}}}},
    [THEME_VOLCANO] = {
        .road = {234, BLACK}, .grass = {{58, GREEN}, {58, GREEN}},
        .gravel = {{239, BLUE}, {238, BLUE}},
        .kerb = {{130, RED}, {248, WHITE}}, .wall = {{245, WHITE}, {243, WHITE}},
        .land = 52, .tuft = '^', .sketch = RED, .relief = 44,
        .levels = {{0.2, 166, 0}, {0.31, 124, 0}, {0.42, 88, 0}, {1, 52, 0}},
        .props = {
            {PROP_CONE, 3, 0.3, {233, 235, 237, 166}},
            {PROP_BOULDER, 3, 0.25, {233, 235, 238}}}},
    [THEME_STADIUM] = {
        .road = {236, BLACK}, .grass = {{28, GREEN}, {22, GREEN}}, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{245, BLUE}, {243, BLUE}},
        .land = 17, .tuft = 'o', .sketch = CYAN, .relief = 60,
        .scenery = SCENERY_CROWD,
        .trims = {{137, YELLOW}, {131, RED}, {67, CYAN}, {103, WHITE}, {96, MAGENTA}, {66, GREEN}},
        .levels = {{1, 17, 0}}},
    [THEME_SPACE] = {
        .road = {17, BLACK}, .grass = {{22, GREEN}, {23, GREEN}}, .gravel = SAND,
        .kerb = {{25, BLUE}, {25, BLUE}}, .wall = {{31, BLUE}, {25, BLUE}},
        .land = 16, .relief = 70,
        .scenery = SCENERY_STARS, .trims = {{243, WHITE}, {250, WHITE}},
        .levels = {{0.68, 16, 0}, {1, 232, 0}}},
    [THEME_NEBULA] = {
        .road = {235, BLACK}, .grass = {{22, GREEN}, {23, GREEN}}, .gravel = SAND,
        .kerb = {{97, BLUE}, {97, BLUE}}, .wall = {{133, BLUE}, {97, BLUE}},
        .land = 16, .relief = 70,
        .scenery = SCENERY_STARS, .trims = {{139, MAGENTA}, {252, WHITE}},
        .levels = {{0.45, 16, 0}, {0.7, 53, 0}, {1, 54, 0}}},
};

/* The surfaces that no theme changes. */
static const Ink DIRT = {94, BLACK}, ICE = {152, CYAN}, OIL = {53, MAGENTA}, BOOST = {88, RED};
static const Ink SNOW[2] = {{255, WHITE}, {254, WHITE}};

static const Livery LIVERIES[] = {
    {{226, YELLOW}, {208, RED}, {178, YELLOW}, 11, 0},
    {{117, CYAN}, {27, BLUE}, {31, CYAN}, 6, 0},
    {{199, MAGENTA}, {163, BLUE}, {133, MAGENTA}, 13, 0},
    {{195, WHITE}, {16, BLACK}, {246, WHITE}, 7, 0},
    {{210, RED}, {88, BLACK}, {131, RED}, 1, 0},
    {{99, CYAN}, {18, BLUE}, {62, BLUE}, 12, 0},
    {{84, GREEN}, {23, BLUE}, {35, GREEN}, 10, 0},
    {{177, MAGENTA}, {53, BLACK}, {98, MAGENTA}, 5, 0},
};

/* All are light, since names are written in them. With few colours, and on pale ground, the rivals
 * leave none to spare, so there they are all alike. */
#define OWN(colour, trail, trim) {{colour, YELLOW}, {208, RED}, {trail, YELLOW}, 11, trim}
static const Livery WON_LIVERIES[PALETTE_OWN_LIVERIES - 1] = {
    OWN(214, 172, 231),
    OWN(148, 106, 22),
    OWN(230, 187, 160),
    OWN(76, 70, 226),
    OWN(227, 185, 232),
    OWN(220, 136, 124),
};

static const Livery STAGES[DRIFT_STAGES + 1] = {
    {.bright = {252, WHITE}, .deep = {238, BLACK}},
    {.bright = {51, CYAN}, .deep = {21, BLUE}},
    {.bright = {214, YELLOW}, .deep = {160, RED}},
    {.bright = {207, MAGENTA}, .deep = {90, BLACK}},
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

const Livery *palette_own_livery(int number)
{
    return number == 0 ? &LIVERIES[0] : &WON_LIVERIES[number - 1];
}

const Livery *palette_worn(int entrant, int own)
{
    return entrant == 0 ? palette_own_livery(own) : palette_livery(entrant);
}

const Livery *palette_traffic(void)
{
    static const Livery grey = {{249, WHITE}, {239, BLACK}, {243, WHITE}, .terse = 8};
    return &grey;
}

const Livery *palette_stage(int stage)
{
    return &STAGES[stage];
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

/* A kerb is too narrow to change a vehicle's colour for. */
Ink palette_ground(const Palette *palette, Surface surface)
{
    return palette_surface(palette, surface == SURFACE_KERB ? SURFACE_ASPHALT : surface, 0);
}

bool palette_is_pale(Ink ground)
{
    enum { PALE = 135 };
    return colour_lightness(ground.rich) >= PALE;
}

Ink palette_livery_on(const Livery *livery, Ink ground)
{
    const bool pale_basic = ground.basic == WHITE || ground.basic == CYAN || ground.basic == YELLOW;
    return (Ink){palette_is_pale(ground) ? livery->deep.rich : livery->bright.rich,
                 pale_basic || ground.basic == livery->bright.basic ? livery->deep.basic
                                                                    : livery->bright.basic};
}
