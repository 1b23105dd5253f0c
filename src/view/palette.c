#include "view/palette.h"

/* clang-format off */
#define SAND {{180, YELLOW}, {179, YELLOW}}
#define RED_KERB {{160, RED}, {255, WHITE}}

static const Palette PALETTES[THEME_COUNT] = {
    [THEME_MEADOW] = {
        .road = {235, BLACK}, .grass = {{71, GREEN}, {77, GREEN}}, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{231, WHITE}, {252, BLUE}},
        .land = {28, BLACK}, .tuft = '"', .tuft_ink = {28, GREEN}, .relief = 52,
        .levels = {{0.27, {32, BLUE}}, {0.31, {74, BLUE}}, {1, {28, BLACK}}},
        .props = {
            {PICTURE_OAK, 2, 0.42, {{22, BLACK}, {34, GREEN}, {112, GREEN}, {94, RED}}},
            {PICTURE_SHEEP, 2, 0.16, {{22, BLACK}, {255, WHITE}, {234, BLUE}}},
            {PICTURE_COTTAGE, 2, 0.07, {{22, BLACK}, {230, WHITE}, {166, RED}, {24, BLUE}}},
            {PICTURE_RIPPLE, 0, 0.7, {[1] = {117, CYAN}}}}},
    [THEME_FOREST] = {
        .road = {235, BLACK}, .grass = {{64, GREEN}, {70, GREEN}}, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{223, WHITE}, {180, BLUE}},
        .land = {22, BLACK}, .tuft = '^', .tuft_ink = {22, GREEN}, .relief = 60,
        .levels = {{0.2, {24, BLUE}}, {1, {22, BLACK}}},
        .props = {
            {PICTURE_PINE, 1, 0.7, {{234, BLACK}, {29, GREEN}, {72, GREEN}, {94, RED}}},
            {PICTURE_COTTAGE, 1, 0.05, {{234, BLACK}, {137, YELLOW}, {88, RED}, {221, WHITE}}},
            {PICTURE_RIPPLE, 0, 0.7, {[1] = {74, CYAN}}}}},
    [THEME_AUTUMN] = {
        .road = {235, BLACK}, .grass = {{106, GREEN}, {142, GREEN}}, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{231, WHITE}, {247, BLUE}},
        .land = {58, BLACK}, .tuft = '&', .tuft_ink = {58, RED}, .relief = 44,
        .levels = {{0.64, {58, BLACK}}, {1, {94, BLACK}}},
        .props = {
            {PICTURE_OAK, 0, 0.2, {{236, BLACK}, {166, RED}, {214, YELLOW}, {52, RED}}},
            {PICTURE_OAK, 0, 0.15, {{236, BLACK}, {124, RED}, {202, RED}, {52, RED}}},
            {PICTURE_COTTAGE, 0, 0.06, {{236, BLACK}, {124, RED}, {250, WHITE}, {230, WHITE}}},
            {PICTURE_OAK, 1, 0.4, {{58, BLACK}, {178, YELLOW}, {227, YELLOW}, {52, RED}}}}},
    [THEME_COAST] = {
        .road = {235, BLACK}, .grass = {{71, GREEN}, {107, GREEN}}, .gravel = SAND,
        .kerb = RED_KERB, .wall = {{231, WHITE}, {195, WHITE}},
        .land = {25, BLUE}, .tuft = '~', .tuft_ink = {25, CYAN}, .relief = 50,
        .scenery = SCENERY_SHORE, .trims = {{31, BLUE}},
        .levels = {{0.63, {25, BLUE}}, {0.7, {31, BLUE}}, {0.74, {44, CYAN}}, {1, {222, YELLOW}}},
        .props = {
            {PICTURE_BOAT, 0, 0.13, {{24, BLUE}, {231, WHITE}, {203, RED}, {130, RED}}},
            {PICTURE_RIPPLE, 0, 0.55, {[1] = {75, CYAN}}},
            {PICTURE_PALM, 3, 0.9, {{179, YELLOW}, {28, GREEN}, {34, GREEN}, {94, RED}}}}},
    [THEME_DESERT] = {
        .road = {235, BLACK}, .grass = {{143, GREEN}, {107, GREEN}},
        .gravel = {{223, YELLOW}, {222, YELLOW}},
        .kerb = RED_KERB, .wall = {{238, WHITE}, {94, BLUE}},
        .land = {173, RED}, .tuft = '.', .tuft_ink = {173, YELLOW}, .relief = 46,
        .levels = {{0.34, {179, RED}}, {0.68, {173, RED}}, {0.73, {95, BLACK}}, {1, {131, RED}}},
        .props = {
            {PICTURE_CACTUS, 1, 0.3, {{137, BLACK}, {22, GREEN}, {28, GREEN}}},
            {PICTURE_BOULDER, 1, 0.14, {{137, BLACK}, {95, BLACK}, {181, YELLOW}}},
            {PICTURE_CACTUS, 0, 0.3, {{137, BLACK}, {22, GREEN}, {28, GREEN}}}}},
    [THEME_CITY] = {
        .road = {234, BLACK}, .grass = {{71, GREEN}, {65, GREEN}}, .gravel = SAND,
        .kerb = {{214, YELLOW}, {255, WHITE}}, .wall = {{254, WHITE}, {214, YELLOW}},
        .land = {240, BLUE}, .tuft = ':', .tuft_ink = {240, BLUE}, .relief = 60,
        .scenery = SCENERY_BLOCKS,
        .trims = {{67, CYAN}, {138, MAGENTA}, {103, CYAN}, {17, BLACK}, {222, YELLOW}, {60, BLUE}},
        .levels = {{1, {240, BLUE}}}},
    [THEME_SNOW] = {
        .road = {236, BLACK}, .grass = {{108, GREEN}, {65, GREEN}}, .gravel = SAND,
        .kerb = {{26, BLUE}, {117, CYAN}}, .wall = {{124, RED}, {160, RED}},
        .land = {110, CYAN}, .tuft = '^', .tuft_ink = {110, WHITE}, .relief = 42,
        .levels = {{0.27, {67, CYAN}}, {0.64, {110, CYAN}}, {1, {153, CYAN}}},
        .props = {
            {PICTURE_PINE, 1, 0.4, {{67, CYAN}, {23, BLACK}, {231, WHITE}, {238, BLACK}}},
            {PICTURE_COTTAGE, 1, 0.06, {{67, CYAN}, {94, RED}, {231, WHITE}, {220, YELLOW}}},
            {PICTURE_CONE, 2, 0.4, {{110, CYAN}, {67, BLUE}, {146, BLUE}, {231, WHITE}}}}},
    [THEME_NEON] = {
        .road = {233, BLACK}, .grass = {{55, BLUE}, {56, BLUE}}, .gravel = SAND,
        .kerb = {{199, MAGENTA}, {163, MAGENTA}}, .wall = {{51, CYAN}, {45, CYAN}},
        .land = {17, BLUE}, .tuft = '.', .tuft_ink = {17, MAGENTA}, .relief = 60,
        .scenery = SCENERY_GRID, .trims = {{19, BLUE}},
        .levels = {{1, {17, BLUE}}},
        .props = {{PICTURE_BUMPER, 0, 1, {{17, BLUE}, {199, MAGENTA}, {226, YELLOW}}}}},
    [THEME_VOLCANO] = {
        .road = {233, BLACK}, .grass = {{101, GREEN}, {65, GREEN}},
        .gravel = {{240, BLUE}, {240, BLUE}},
        .kerb = {{172, YELLOW}, {172, YELLOW}}, .wall = {{255, WHITE}, {247, CYAN}},
        .land = {52, RED}, .tuft = '^', .tuft_ink = {52, BLACK}, .relief = 44,
        .levels = {{0.22, {220, YELLOW}}, {0.35, {202, YELLOW}}, {0.44, {124, RED}},
                   {1, {52, RED}}},
        .props = {
            {PICTURE_CONE, 3, 0.2, {{233, BLACK}, {236, BLACK}, {95, BLACK}, {208, YELLOW}}},
            {PICTURE_BOULDER, 3, 0.1, {{233, BLACK}, {236, BLACK}, {95, BLACK}}}}},
    [THEME_STADIUM] = {
        .road = {235, BLACK}, .grass = {{34, GREEN}, {28, GREEN}}, .gravel = SAND,
        .kerb = {{160, RED}, {217, RED}}, .wall = {{255, WHITE}, {252, WHITE}},
        .land = {24, BLUE}, .tuft = 'o', .tuft_ink = {24, CYAN}, .relief = 60,
        .scenery = SCENERY_CROWD,
        .trims = {{223, YELLOW}, {210, RED}, {117, CYAN}, {231, WHITE},
                  {221, YELLOW}, {151, GREEN}},
        .levels = {{1, {24, BLUE}}}},
    [THEME_SPACE] = {
        .road = {17, BLACK}, .grass = {{29, GREEN}, {23, GREEN}}, .gravel = SAND,
        .kerb = {{33, CYAN}, {33, CYAN}}, .wall = {{45, CYAN}, {39, WHITE}},
        .land = {16, BLACK}, .relief = 70,
        .scenery = SCENERY_STARS, .trims = {{245, WHITE}, {231, WHITE}},
        .levels = {{0.68, {16, BLACK}}, {1, {233, BLACK}}}},
    [THEME_NEBULA] = {
        .road = {233, BLACK}, .grass = {{29, GREEN}, {23, GREEN}}, .gravel = SAND,
        .kerb = {{177, MAGENTA}, {177, MAGENTA}}, .wall = {{213, MAGENTA}, {219, WHITE}},
        .land = {53, BLACK}, .relief = 70,
        .scenery = SCENERY_STARS, .trims = {{182, MAGENTA}, {231, WHITE}},
        .levels = {{0.66, {53, BLACK}}, {1, {89, BLACK}}}},
};

static const Livery LIVERIES[] = {
    {{226, YELLOW}, {94, BLACK}, {178, YELLOW}},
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
    enum { CUBE = 16, GREYS = 232, LIGHT_GREY = 240, LIGHT_LEVEL = 2 };
    if (rich >= GREYS)
        return rich >= LIGHT_GREY;
    const int cube = greater_int(0, rich - CUBE);
    return greater_int(cube / 36, greater_int(cube / 6 % 6, cube % 6)) >= LIGHT_LEVEL;
}
