#include "view/chase/landscape.h"

#include "gfx/colour.h"
#include "view/palette.h"

/* Colours are of xterm's 256, and pairs are stripes. */
typedef struct {
    uint8_t haze, land, bank, cliff, pit;
    uint8_t basic; /* the land's, among the 8 */
    uint8_t grid;  /* 0 for none */
    uint8_t grass[2], gravel[2], kerb[2], wall[2];
    Feature features[LANDSCAPE_FEATURES + 1];
} Country;

/* clang-format off */
#define LAWN .grass = {71, 77}
#define SAND .gravel = {180, 186}
#define RED_KERB .kerb = {160, 231}
#define ROCK(dark, light) [LANDSCAPE_ROCK] = {0, CUTOUT_BOULDER, .colours = {dark, light, dark}}

static const Country COUNTRIES[THEME_COUNT] = {
    [THEME_MEADOW] = {109, 65, 65, 101, 25, GREEN, LAWN, SAND, RED_KERB, .wall = {252, 247},
        .features = {
            {0.42, CUTOUT_OAK, 13, 7, 34, {22, 28, 94}, false},
            {0.2, CUTOUT_SHEEP, 2.6, 4, 18, {255, 255, 235}, false},
            {0.07, CUTOUT_COTTAGE, 10, 14, 34, {230, 131, 59}, false},
            ROCK(242, 248)}},
    [THEME_FOREST] = {73, 28, 28, 58, 24, GREEN, .grass = {64, 70}, SAND, RED_KERB,
        .wall = {137, 94},
        .features = {
            {0.55, CUTOUT_PINE, 17, 6, 18, {22, 29, 94}, false},
            {0.4, CUTOUT_PINE, 21, 18, 42, {23, 29, 58}, false},
            {0.04, CUTOUT_COTTAGE, 9, 10, 24, {94, 52, 221}, false},
            ROCK(242, 248)}},
    [THEME_AUTUMN] = {180, 101, 101, 94, 24, GREEN, .grass = {107, 143}, SAND, RED_KERB,
        .wall = {252, 247},
        .features = {
            {0.32, CUTOUT_OAK, 13, 7, 34, {166, 208, 52}, false},
            {0.18, CUTOUT_OAK, 15, 8, 34, {124, 160, 52}, false},
            {0.14, CUTOUT_OAK, 11, 7, 30, {172, 220, 52}, false},
            {0.05, CUTOUT_COTTAGE, 10, 14, 34, {223, 88, 59}, false},
            ROCK(242, 248)}},
    [THEME_COAST] = {74, 32, 222, 137, 26, BLUE, LAWN, SAND, RED_KERB, .wall = {231, 74},
        .features = {
            {0.45, CUTOUT_PALM, 15, 3, 8, {22, 28, 94}, false},
            {0.14, CUTOUT_BOAT, 11, 24, 60, {231, 203, 52}, false},
            ROCK(242, 248)}},
    [THEME_DESERT] = {217, 179, 179, 130, 52, YELLOW, .grass = {100, 106}, .gravel = {180, 222},
        RED_KERB, .wall = {95, 131},
        .features = {
            {0.33, CUTOUT_CACTUS, 9, 4, 28, {28, 28, 28}, false},
            {0.2, CUTOUT_BOULDER, 3.5, 5, 30, {130, 173, 130}, false},
            {0.06, CUTOUT_BUTTE, 28, 30, 60, {130, 166, 137}, false},
            ROCK(130, 173)}},
    [THEME_CITY] = {139, 240, 244, 238, 17, BLUE, LAWN, SAND, RED_KERB, .wall = {251, 172},
        .features = {
            {0.24, CUTOUT_LAMP, 11, 1.5, 1.5, {250, 229, 250}, false},
            {0.28, .height = 30, 13, 20, {60, 238, 222}, .tower = true},
            {0.24, .height = 19, 12, 16, {131, 95, 223}, .tower = true},
            {0.2, .height = 24, 12, 18, {66, 23, 159}, .tower = true},
            ROCK(242, 248)}},
    [THEME_SNOW] = {153, 189, 189, 103, 25, WHITE, LAWN, SAND, RED_KERB,
        .wall = {26, 75},
        .features = {
            {0.5, CUTOUT_PINE, 15, 6, 36, {23, 231, 59}, false},
            {0.1, CUTOUT_BOULDER, 5, 7, 30, {103, 231, 103}, false},
            {0.06, CUTOUT_COTTAGE, 9, 12, 30, {94, 231, 221}, false},
            ROCK(103, 231)}},
    [THEME_NEON] = {90, 17, 17, 18, 16, BLUE, 92, .grass = {54, 55}, SAND, .kerb = {199, 225},
        .wall = {38, 32},
        .features = {
            {0.18, CUTOUT_BEACON, 11, 3, 12, {61, 51, 61}, false},
            {0.14, CUTOUT_PALM, 14, 5, 14, {163, 200, 91}, false},
            ROCK(127, 213)}},
    [THEME_VOLCANO] = {124, 52, 52, 235, 202, RED, .grass = {58, 64}, .gravel = {239, 241},
        .kerb = {202, 253}, .wall = {247, 243},
        .features = {
            {0.16, CUTOUT_VENT, 11, 12, 40, {234, 208, 234}, false},
            {0.35, CUTOUT_BOULDER, 4.5, 5, 30, {234, 238, 234}, false},
            ROCK(238, 130)}},
    [THEME_STADIUM] = {60, 22, 22, 238, 16, GREEN, .grass = {28, 34}, SAND, RED_KERB,
        .wall = {27, 75},
        .features = {
            {0.2, CUTOUT_FLOODLIGHT, 20, 4, 8, {248, 230, 248}, false},
            ROCK(242, 248)}},
    [THEME_SPACE] = {17, 16, 16, 235, 16, BLACK, 24, .grass = {22, 23}, SAND, .kerb = {27, 153},
        .wall = {38, 26}, .features = {ROCK(95, 180)}},
    [THEME_NEBULA] = {53, 16, 16, 235, 16, BLACK, 54, .grass = {22, 23}, SAND, .kerb = {98, 225},
        .wall = {170, 97}, .features = {ROCK(66, 152)}},
};

/* Without colour: what is filled in where there are block characters, and the letters. All but
 * the road has a letter, so the road is a blank ribbon. */
static const struct {
    bool solid[2];
    char letters[2];
} SKETCHES[MATERIAL_COUNT] = {
    [SURFACE_KERB] = {{true, false}, {'=', '='}},
    [SURFACE_DIRT] = {.letters = {',', 0}},
    [SURFACE_ICE] = {.letters = {'/', '/'}},
    [SURFACE_OIL] = {.letters = {'%', '%'}},
    [SURFACE_BOOST] = {.letters = {'^', '^'}},
    [SURFACE_GRASS] = {.letters = {':', ';'}},
    [SURFACE_GRAVEL] = {.letters = {':', ';'}},
    [SURFACE_SNOW] = {.letters = {':', ';'}},
    [MATERIAL_LINE] = {{true, true}, {':', ':'}},
    [MATERIAL_DASH] = {{true, true}, {'|', '|'}},
    [MATERIAL_WALL] = {.letters = {'X', 'X'}},
    [MATERIAL_BANK] = {.letters = {':', ':'}},
    [MATERIAL_LAND] = {.letters = {':', ':'}},
    [MATERIAL_CLIFF] = {.letters = {'|', '|'}},
    [MATERIAL_CONCRETE] = {.letters = {'H', 'H'}},
    [MATERIAL_PIT] = {.letters = {'~', '~'}},
    [MATERIAL_RAMP] = {.letters = {'-', '_'}},
    [MATERIAL_HAZARD] = {{true, true}, {'#', '#'}},
    [MATERIAL_CHEQUER] = {{true, false}, {'#', 0}},
    [MATERIAL_ARROW] = {.letters = {'^', '^'}},
    [MATERIAL_GRID] = {.letters = {'.', '.'}},
};
/* clang-format on */

const Feature *landscape_feature(Theme theme, int index)
{
    return &COUNTRIES[theme].features[index];
}

bool landscape_has_grid(Theme theme)
{
    return COUNTRIES[theme].grid != 0;
}

bool landscape_has_apron(Theme theme)
{
    return COUNTRIES[theme].bank != COUNTRIES[theme].land;
}

static Ink ink_of(Theme theme, int material, int stripe)
{
    const Country *const country = &COUNTRIES[theme];
    const Palette *const palette = palette_of(theme);
    /* clang-format off */
    switch (material) {
    case SURFACE_KERB:      return (Ink){country->kerb[stripe], stripe ? WHITE : RED};
    case SURFACE_GRASS:     return (Ink){country->grass[stripe], GREEN};
    case SURFACE_GRAVEL:    return (Ink){country->gravel[stripe], YELLOW};
    case SURFACE_DIRT:      return (Ink){94, BLACK};
    case SURFACE_ASPHALT:   return (Ink){(uint8_t)(palette->road.rich + (palette->road.rich > 231)), BLACK};
    case SURFACE_SPACE:     return (Ink){country->land, country->basic};
    case SURFACE_BOOST:     return (Ink){166, RED};
    case SURFACE_OIL:       return (Ink){54, MAGENTA};
    case MATERIAL_LINE:
    case MATERIAL_DASH:     return (Ink){landscape_has_grid(theme) ? country->wall[0] : 250, WHITE};
    case MATERIAL_WALL:     return (Ink){country->wall[stripe], country->basic == WHITE ? BLUE : WHITE};
    case MATERIAL_BANK:     return (Ink){country->bank, landscape_has_apron(theme) ? YELLOW : country->basic};
    case MATERIAL_CLIFF:    return (Ink){country->cliff, MAGENTA};
    case MATERIAL_CONCRETE: return (Ink){stripe ? 243 : 247, WHITE};
    case MATERIAL_SHADOW:   return (Ink){232, BLACK};
    case MATERIAL_PIT:      return (Ink){country->pit, BLUE};
    case MATERIAL_RAMP:     return (Ink){stripe ? 244 : 248, WHITE};
    case MATERIAL_HAZARD:   return (Ink){160, RED};
    case MATERIAL_CHEQUER:  return stripe ? (Ink){16, BLACK} : (Ink){231, WHITE};
    case MATERIAL_ARROW:    return (Ink){227, YELLOW};
    case MATERIAL_LAND:     return (Ink){country->land, country->basic};
    case MATERIAL_GRID:     return (Ink){country->grid, country->basic == BLUE ? MAGENTA : BLUE};
    default:                return palette_surface(palette, (Surface)material, stripe);
    }
    /* clang-format on */
}

static uint8_t hazed(uint8_t colour, uint8_t haze, int thickness, Look look)
{
    static const double SHARES[LANDSCAPE_HAZES] = {0, 0.2, 0.45};
    return thickness == 0 || look_is_coarse(look) ? colour
                                                  : colour_mix(colour, haze, SHARES[thickness]);
}

static Paint material_paint(Theme theme, Look look, int material, int stripe, int thickness)
{
    /* On a slow link only the kerbs and the signs keep their stripes. */
    const bool marking =
        material == SURFACE_KERB || material == MATERIAL_HAZARD || material == MATERIAL_CHEQUER;
    const int shown = marking || !look_is_coarse(look) ? stripe : 0;
    const Ink ink = ink_of(theme, material, shown);
    const bool solid = look.depth == DEPTH_NONE && look.unicode && SKETCHES[material].solid[shown];
    const bool road = material == SURFACE_ASPHALT || material == SURFACE_DIRT;
    return (Paint){.ink = {hazed(ink.rich, COUNTRIES[theme].haze, thickness, look), ink.basic},
                   /* Far off the road is a sliver, and a line is one anywhere. */
                   .emphasis = (road && thickness > 0) || solid,
                   .solid = solid,
                   .letter = SKETCHES[material].letters[shown]};
}

static Paint feature_paint(Theme theme, Look look, int index, int part, int thickness)
{
    const Country *const country = &COUNTRIES[theme];
    const Feature *const feature = &country->features[index];
    const uint8_t basics[CUTOUT_COLOURS] = {index == LANDSCAPE_ROCK ? WHITE : BLACK,
                                            feature->tower ? BLUE : GREEN,
                                            feature->tower ? YELLOW : BLACK};
    return (Paint){.ink = {hazed(feature->colours[part], country->haze, thickness, look),
                           basics[part] == country->basic ? basics[0] : basics[part]},
                   .letter = (char)(feature->tower ? "||o"[part] : cutout_letter(feature->kind))};
}

void landscape_mix(Landscape *landscape, Theme theme, Look look)
{
    if (landscape->mixed && landscape->theme == theme && look_same(landscape->look, look) &&
        look_is_coarse(landscape->look) == look_is_coarse(look))
        return;
    *landscape = (Landscape){.mixed = true, .theme = theme, .look = look};
    for (int thickness = 0; thickness < LANDSCAPE_HAZES; thickness++) {
        for (int i = 0; i < 2 * MATERIAL_COUNT; i++)
            landscape->materials[i / 2][i % 2][thickness] =
                material_paint(theme, look, i / 2, i % 2, thickness);
        for (int i = 0; i <= LANDSCAPE_ROCK; i++)
            for (int part = 0; part < CUTOUT_COLOURS; part++)
                landscape->features[i][thickness][part] =
                    feature_paint(theme, look, i, part, thickness);
    }
    landscape->haze = landscape->materials[MATERIAL_LAND][0][LANDSCAPE_HAZES - 1];
    landscape->haze.letter = 0; /* without colour it is the sky too */
}

double landscape_stripe_range(const Raster *raster)
{
    return sqrt(raster->focal.x * 140);
}

void landscape_draw_land(const Landscape *landscape, Raster *raster, int material, double height)
{
    const Vec ahead = vec_unit(vec3_flat(raster->lens.forward));
    const Vec across = vec_scale(vec_right(ahead), 1e4);
    const Vec near = vec3_flat(raster->lens.eye);
    const Vec far = vec_along(near, ahead, LANDSCAPE_SIGHT);
    const Vec3 corners[] = {
        vec3_of(vec_sub(near, across), height), vec3_of(vec_add(near, across), height),
        vec3_of(vec_add(far, across), height), vec3_of(vec_sub(far, across), height)};
    raster->layer = LAYER_BACKDROP;
    raster_polygon(raster, corners, COUNT_OF(corners), landscape->materials[material][0][0]);
}

static double grid_spacing(double period)
{
    static const double USUAL = 24; /* metres */
    return period > 0 ? period / greater_int(1, round_int(period / USUAL)) : USUAL;
}

void landscape_draw_grid(const Landscape *landscape, Raster *raster, Torus world, double height)
{
    static const double HALF_WIDTH = 0.45; /* metres */
    const Vec spacing = {grid_spacing(world.width), grid_spacing(world.height)};
    const Vec eye = vec3_flat(raster->lens.eye);
    const double range = 1.4 * landscape_stripe_range(raster);
    const int lines = (int)(range / lesser(spacing.x, spacing.y));
    raster->layer = LAYER_BACKDROP;
    for (int i = 0; i < 2 * (2 * lines + 1); i++) {
        const int offset = i / 2 - lines;
        const Vec way = {i % 2, 1 - i % 2};
        const Vec middle = i % 2 == 0
                               ? (Vec){(round_int(eye.x / spacing.x) + offset) * spacing.x, eye.y}
                               : (Vec){eye.x, (round_int(eye.y / spacing.y) + offset) * spacing.y};
        Vec3 corners[4];
        for (int c = 0; c < COUNT_OF(corners); c++)
            corners[c] = vec3_of(vec_along(vec_along(middle, way, c < 2 ? -range : range),
                                           vec_right(way), c % 3 == 0 ? -HALF_WIDTH : HALF_WIDTH),
                                 height);
        raster_polygon(raster, corners, COUNT_OF(corners),
                       landscape->materials[MATERIAL_GRID][0][0]);
    }
}
