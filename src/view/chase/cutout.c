#include "view/chase/cutout.h"

enum { BOARDS_MAX = 8 };
enum { MAIN, LIGHT, BASE };
static const double DETAIL_ROWS = 2.2; /* the height from which a cutout shows its details */

/* A level foot and a level top, each from left to right, in shares of the cutout's height. */
typedef struct {
    int colour;
    bool detail; /* it lies on the boards before it */
    double foot, foot_left, foot_right;
    double top, top_left, top_right;
} Board;

typedef struct {
    double half_width;
    char letter;
    Board boards[BOARDS_MAX];
} Cutout;

/* clang-format off */
static const Cutout CUTOUTS[CUTOUT_COUNT] = {
    [CUTOUT_OAK] = {0.46, '&', {
        {BASE,  false, 0,    -0.07, 0.07, 0.28, -0.05, 0.05},
        {MAIN,  false, 0.28, -0.3,  0.3,  0.46, -0.46, 0.46},
        {MAIN,  false, 0.46, -0.46, 0.46, 0.78, -0.38, 0.38},
        {MAIN,  false, 0.78, -0.38, 0.38, 1,    -0.13, 0.13},
        {LIGHT, true,  0.56, -0.4,  0.02, 0.78, -0.38, 0.16},
        {LIGHT, true,  0.78, -0.38, 0.16, 1,    -0.13, 0.08}}},
    [CUTOUT_PINE] = {0.3, '^', {
        {BASE,  false, 0,    -0.045, 0.045, 0.16, -0.045, 0.045},
        {MAIN,  false, 0.16, -0.3,  0.3,  0.46, -0.13, 0.13},
        {MAIN,  false, 0.46, -0.21, 0.21, 0.72, -0.08, 0.08},
        {MAIN,  false, 0.72, -0.13, 0.13, 1,    0,     0},
        {LIGHT, true,  0.16, -0.3,  -0.12, 0.46, -0.13, -0.04},
        {LIGHT, true,  0.46, -0.21, -0.07, 0.72, -0.08, -0.02},
        {LIGHT, true,  0.72, -0.13, -0.02, 1,    0,     0}}},
    [CUTOUT_PALM] = {0.45, 'Y', {
        {BASE,  false, 0,    -0.1,  -0.01, 0.45, -0.05, 0.02},
        {BASE,  false, 0.45, -0.05, 0.02,  0.82, 0.02,  0.08},
        {MAIN,  false, 0.6,  -0.4,  -0.36, 0.84, -0.32, 0.02},
        {MAIN,  false, 0.6,  0.44,  0.48,  0.84, 0.08,  0.42},
        {LIGHT, false, 0.84, -0.36, 0.46,  0.93, -0.18, 0.28},
        {LIGHT, false, 0.93, -0.08, 0.18,  1,    -0.16, 0.26}}},
    [CUTOUT_CACTUS] = {0.34, '!', {
        {MAIN,  false, 0,    -0.09, 0.09,  1,    -0.075, 0.075},
        {MAIN,  false, 0.34, -0.26, 0,     0.47, -0.34, 0},
        {MAIN,  false, 0.47, -0.34, -0.2,  0.8,  -0.33, -0.21},
        {MAIN,  false, 0.48, 0,     0.24,  0.6,  0,     0.32},
        {MAIN,  false, 0.6,  0.19,  0.32,  0.86, 0.2,   0.31}}},
    [CUTOUT_BOULDER] = {0.9, '%', {
        {MAIN,  false, 0,    -0.9,  0.9,   0.55, -0.78, 0.72},
        {MAIN,  false, 0.55, -0.78, 0.72,  1,    -0.35, 0.2},
        {LIGHT, true,  0.2,  -0.85, -0.4,  0.55, -0.78, -0.05},
        {LIGHT, true,  0.55, -0.78, -0.05, 1,    -0.35, 0.1}}},
    [CUTOUT_BUTTE] = {0.6, '%', {
        {BASE,  false, 0,    -0.6,  0.6,   0.3,  -0.3,  0.3},
        {MAIN,  false, 0.3,  -0.3,  0.3,   1,    -0.24, 0.22},
        {LIGHT, true,  0.3,  -0.3,  -0.08, 1,    -0.24, -0.04}}},
    [CUTOUT_SHEEP] = {0.9, 'm', {
        {MAIN,  false, 0.28, -0.6,  0.6,   0.62, -0.72, 0.72},
        {MAIN,  false, 0.62, -0.72, 0.72,  1,    -0.5,  0.5},
        {BASE,  false, 0.55, 0.7,   1.05,  0.98, 0.65,  0.95},
        {BASE,  true,  0,    -0.5,  -0.3,  0.28, -0.5,  -0.3},
        {BASE,  true,  0,    0.3,   0.5,   0.28, 0.3,   0.5}}},
    [CUTOUT_COTTAGE] = {0.8, 'n', {
        {MAIN,  false, 0,    -0.68, 0.68,  0.5,  -0.68, 0.68},
        {LIGHT, false, 0.5,  -0.8,  0.8,   0.9,  -0.5,  0.5},
        {LIGHT, false, 0.9,  0.2,   0.36,  1.04, 0.2,   0.36},
        {BASE,  true,  0,    -0.1,  0.1,   0.36, -0.1,  0.1},
        {BASE,  true,  0.18, -0.52, -0.3,  0.38, -0.52, -0.3},
        {BASE,  true,  0.18, 0.3,   0.52,  0.38, 0.3,   0.52}}},
    [CUTOUT_BOAT] = {0.45, 'A', {
        {BASE,  false, 0,    -0.32, 0.3,   0.13, -0.42, 0.45},
        {MAIN,  false, 0.17, -0.38, 0.02,  1,    0,     0.02},
        {LIGHT, false, 0.17, 0.07,  0.4,   0.8,  0.07,  0.07}}},
    [CUTOUT_LAMP] = {0.14, '|', {
        {BASE,  false, 0,    -0.022, 0.022, 0.9, -0.016, 0.016},
        {LIGHT, false, 0.9,  -0.06, 0.06,  0.96, -0.09, 0.09},
        {BASE,  true,  0.96, -0.09, 0.09,  1,    -0.03, 0.03}}},
    [CUTOUT_FLOODLIGHT] = {0.18, 'T', {
        {BASE,  false, 0,    -0.025, 0.025, 0.82, -0.015, 0.015},
        {LIGHT, false, 0.82, -0.15, 0.15,  1,    -0.18, 0.18}}},
    [CUTOUT_BEACON] = {0.2, 'i', {
        {MAIN,  false, 0,    -0.11, 0.11,  0.62, -0.03, 0.03},
        {LIGHT, false, 0.64, 0,     0,     0.82, -0.17, 0.17},
        {LIGHT, false, 0.82, -0.17, 0.17,  1,    0,     0}}},
    [CUTOUT_VENT] = {0.8, 'A', {
        {MAIN,  false, 0,    -0.8,  0.8,   0.85, -0.2,  0.2},
        {LIGHT, false, 0.85, -0.2,  0.2,   1,    -0.12, 0.14},
        {LIGHT, true,  0.2,  -0.22, -0.16, 0.85, -0.14, 0.06}}},
    [CUTOUT_CONE] = {0.42, 'A', {
        {MAIN,  false, 0,    -0.42, 0.42,  1,    -0.06, 0.06},
        {LIGHT, true,  0.38, -0.29, 0.29,  0.62, -0.2,  0.2}}},
};
/* clang-format on */

double cutout_half_width(CutoutKind kind)
{
    return CUTOUTS[kind].half_width;
}

char cutout_letter(CutoutKind kind)
{
    return CUTOUTS[kind].letter;
}

void cutout_draw(Raster *raster, CutoutKind kind, Vec3 foot, double height,
                 const Paint paints[CUTOUT_COLOURS])
{
    const Vec across = vec_right(vec_unit(vec3_flat(vec3_sub(foot, raster->lens.eye))));
    const bool detailed = height * raster->focal.y > DETAIL_ROWS * raster_see(raster, foot).z &&
                          !look_is_coarse(raster->look);
    const Board *const boards = CUTOUTS[kind].boards;
    for (const Board *board = boards; board < boards + BOARDS_MAX && board->top > 0; board++) {
        if (board->detail && !detailed)
            continue;
        const Vec shape[] = {{board->foot_left, board->foot},
                             {board->foot_right, board->foot},
                             {board->top_right, board->top},
                             {board->top_left, board->top}};
        Vec3 corners[COUNT_OF(shape)];
        for (int i = 0; i < COUNT_OF(shape); i++)
            corners[i] =
                vec3_along(foot, vec3_of(vec_scale(across, shape[i].x), shape[i].y), height);
        raster->sink = -board->detail;
        raster_polygon(raster, corners, COUNT_OF(corners), paints[board->colour]);
    }
    raster->sink = 0;
}
