#include "view/palette.h"

/* clang-format off */
static const Palette PALETTES[THEME_COUNT] = {
    [THEME_MEADOW] = {SCENERY_TREES, 0.55, {64, GREEN},
        {{{22, BLACK}, {28, GREEN}}, {{22, BLACK}, {34, GREEN}}}, {236, BLACK}, {241, BLACK},
        {{70, GREEN}, {64, GREEN}}, {{160, RED}, {255, WHITE}}, {{252, WHITE}, {26, BLUE}}},
    [THEME_FOREST] = {SCENERY_TREES, 0.95, {22, GREEN},
        {{{23, BLACK}, {29, GREEN}}, {{28, BLACK}, {34, GREEN}}}, {236, BLACK}, {241, BLACK},
        {{28, GREEN}, {22, GREEN}}, {{160, RED}, {255, WHITE}}, {{137, YELLOW}, {94, RED}}},
    [THEME_AUTUMN] = {SCENERY_TREES, 0.8, {58, GREEN},
        {{{124, RED}, {166, RED}}, {{172, YELLOW}, {214, YELLOW}}}, {236, BLACK}, {241, BLACK},
        {{100, GREEN}, {64, GREEN}}, {{160, RED}, {255, WHITE}}, {{230, WHITE}, {137, YELLOW}}},
    [THEME_COAST] = {SCENERY_WAVES, 0.7, {25, BLUE},
        {{{32, CYAN}, {117, CYAN}}, {{222, YELLOW}, {38, CYAN}}}, {236, BLACK}, {241, BLACK},
        {{71, GREEN}, {65, GREEN}}, {{27, BLUE}, {255, WHITE}}, {{255, WHITE}, {167, RED}}},
    [THEME_DESERT] = {SCENERY_TREES, 0.35, {173, YELLOW},
        {{{95, RED}, {131, RED}}, {{58, GREEN}, {64, GREEN}}}, {236, BLACK}, {241, BLACK},
        {{143, GREEN}, {107, GREEN}}, {{160, RED}, {255, WHITE}}, {{88, RED}, {230, WHITE}}},
    [THEME_CITY] = {SCENERY_BLOCKS, 0.95, {239, BLUE},
        {{{60, CYAN}, {103, CYAN}}, {{95, MAGENTA}, {138, MAGENTA}}}, {234, BLACK}, {240, BLACK},
        {{29, GREEN}, {23, GREEN}}, {{214, YELLOW}, {238, WHITE}}, {{250, WHITE}, {160, RED}}},
    [THEME_SNOW] = {SCENERY_TREES, 0.6, {255, WHITE},
        {{{23, GREEN}, {66, GREEN}}, {{110, CYAN}, {153, CYAN}}}, {237, BLACK}, {242, BLACK},
        {{108, GREEN}, {65, GREEN}}, {{160, RED}, {255, WHITE}}, {{160, RED}, {245, BLACK}}},
    [THEME_NEON] = {SCENERY_GRID, 1, {17, BLUE},
        {{{19, BLUE}, {55, MAGENTA}}, {{19, BLUE}, {55, MAGENTA}}}, {233, BLACK}, {238, BLACK},
        {{54, BLUE}, {53, BLUE}}, {{199, MAGENTA}, {255, WHITE}}, {{45, CYAN}, {201, MAGENTA}}},
    [THEME_VOLCANO] = {SCENERY_WAVES, 0.9, {124, RED},
        {{{166, YELLOW}, {220, YELLOW}}, {{52, RED}, {202, YELLOW}}}, {234, BLACK}, {239, BLACK},
        {{95, MAGENTA}, {59, MAGENTA}}, {{208, YELLOW}, {255, WHITE}}, {{244, WHITE}, {238, BLUE}}},
    [THEME_STADIUM] = {SCENERY_CROWD, 0.6, {22, GREEN},
        {{{67, BLUE}, {181, WHITE}}, {{131, RED}, {238, BLUE}}}, {236, BLACK}, {241, BLACK},
        {{34, GREEN}, {28, GREEN}}, {{160, RED}, {255, WHITE}}, {{255, WHITE}, {208, YELLOW}}},
    [THEME_SPACE] = {SCENERY_STARS, 0.03, {16, BLACK},
        {{{244, WHITE}, {231, WHITE}}, {{232, BLACK}, {233, BLACK}}}, {17, BLUE}, {19, BLUE},
        {{23, GREEN}, {22, GREEN}}, {{45, CYAN}, {255, WHITE}}, {{45, CYAN}, {25, BLUE}}},
    [THEME_NEBULA] = {SCENERY_STARS, 0.04, {16, BLACK},
        {{{139, MAGENTA}, {225, WHITE}}, {{52, BLACK}, {53, BLACK}}}, {235, BLUE}, {239, BLUE},
        {{23, GREEN}, {22, GREEN}}, {{213, MAGENTA}, {255, WHITE}}, {{213, MAGENTA}, {90, BLUE}}},
};

static const Livery LIVERIES[] = {
    {{226, YELLOW}, {136, BLACK}, {178, YELLOW}},
    {{51, CYAN}, {24, BLACK}, {31, CYAN}},
    {{213, MAGENTA}, {89, BLACK}, {133, MAGENTA}},
    {{231, WHITE}, {241, BLACK}, {246, WHITE}},
    {{210, RED}, {88, BLACK}, {131, RED}},
    {{111, CYAN}, {19, BLACK}, {62, BLUE}},
    {{121, GREEN}, {23, BLACK}, {35, GREEN}},
    {{183, MAGENTA}, {55, BLACK}, {98, MAGENTA}},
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

bool palette_is_light(uint8_t rich)
{
    enum { CUBE = 16, GREYS = 232, LIGHT = 105 };
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (rich >= GREYS)
        return 8 + 10 * (rich - GREYS) > LIGHT;
    const int cube = greater_int(0, rich - CUBE);
    return 3 * levels[cube / 36] + 6 * levels[cube / 6 % 6] + levels[cube % 6] > 10 * LIGHT;
}
