#include "view/flight/climate.h"

#include <string.h>

/* clang-format off */
static const Climate TEMPERATE = {
    .haze = 108, .ground = 71, .fields = {107, 70}, .shadow = 236,
    .plant = CUTOUT_OAK, .plant_colours = {28, 34, 58},
    .strata = {{22, 28, 64}, {58, 64, 100}, {241, 245, 250}},
    .far_hill = {66, 66, 72},
    .pylon = {231, 202},
    .next_ring = 226, .later_ring = 231,
    .wing = {88, 160, 196}, .trim = {248, 253, 231}, .smoke = 194,
    .ghost = 159, .rival_ghost = 213,
};

static const Climate DESERT = {
    .haze = 181, .ground = 179, .fields = {180, 173}, .shadow = 237,
    .plant = CUTOUT_CACTUS, .plant_colours = {64, 64, 64},
    .strata = {{88, 130, 166}, {52, 88, 124}, {94, 166, 208}},
    .far_hill = {132, 138, 174},
    .pylon = {231, 53},
    .next_ring = 51, .later_ring = 231,
    .wing = {18, 20, 27}, .trim = {248, 253, 231}, .smoke = 230,
    .ghost = 159, .rival_ghost = 201,
};

static const Climate ALPINE = {
    .haze = 189, .ground = 255, .fields = {254, 195}, .shadow = 60,
    .plant = CUTOUT_PINE, .plant_colours = {23, 29, 59},
    .strata = {{60, 67, 110}, {238, 60, 103}, {146, 189, 231}},
    .far_hill = {104, 110, 147},
    .pylon = {236, 160},
    .next_ring = 208, .later_ring = 54,
    .wing = {88, 160, 196}, .trim = {178, 220, 226}, .smoke = 250,
    .ghost = 30, .rival_ghost = 164,
};
/* clang-format on */

static const Climate *full_climate(Theme theme)
{
    if (theme == THEME_DESERT || theme == THEME_VOLCANO || theme == THEME_AUTUMN)
        return &DESERT;
    return theme == THEME_SNOW ? &ALPINE : &TEMPERATE;
}

static void coarsen(Climate *climate)
{
    climate->haze = climate->fields[0] = climate->ground;
    climate->wing[1] = climate->wing[2];
    climate->trim[0] = climate->trim[1] = climate->trim[2];
    memcpy(climate->strata[0], climate->strata[1], sizeof climate->strata[0]);
}

static void flatten(Climate *climate)
{
    memset(climate->fields, climate->ground, sizeof climate->fields);
    climate->wing[0] = climate->wing[2];
    const uint8_t rock = climate->strata[1][0];
    memset(climate->strata, rock, sizeof climate->strata);
    memset(climate->far_hill, rock, sizeof climate->far_hill);
}

Climate climate_of(Theme theme, Look look)
{
    Climate climate = *full_climate(theme);
    if (look_is_coarse(look))
        coarsen(&climate);
    if (look_is_terse(look))
        flatten(&climate);
    return climate;
}

Ink climate_contour(Theme theme, double height)
{
    static const double FOOTHILLS_TOP = 35, SLOPES_TOP = 75; /* metres */
    const Climate *const climate = full_climate(theme);
    if (height <= 0)
        return (Ink){climate->ground, GREEN};
    if (height < FOOTHILLS_TOP)
        return (Ink){climate->strata[0][0], BLACK};
    return height < SLOPES_TOP
               ? (Ink){climate->strata[1][CLIMATE_TONES - 1], CYAN}
               : (Ink){climate->strata[CLIMATE_STRATA - 1][CLIMATE_TONES - 1], WHITE};
}
