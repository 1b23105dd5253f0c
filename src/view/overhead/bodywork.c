#include "view/overhead/bodywork.h"

/* clang-format off */
static const Part SMALL_COUPE[] = {
    {FINISH_PAINT, false, 0, 3, {{0.56, 0.03}, {-0.16, 0.24}, {-0.42, 0.27}}},
    {FINISH_GLASS, false, 6, 2, {{0.04, 0.1}, {-0.13, 0.13}}},
    {FINISH_BRAKE_LIGHT, false, 0, 2, {{-0.42, 0.2}, {-0.54, 0.2}}},
    {0},
};

static const Part SMALL_SINGLE_SEATER[] = {
    {FINISH_TYRE, true, 6, 4, {{0.3, 0.1}, {0.3, 0.25}, {0.12, 0.25}, {0.12, 0.1}}},
    {FINISH_PAINT, false, 0, 2, {{0.55, 0.06}, {-0.3, 0.17}}},
    {FINISH_PAINT, false, 0, 2, {{-0.21, 0.3}, {-0.43, 0.3}}},
    {FINISH_BRAKE_LIGHT, false, 0, 2, {{-0.43, 0.14}, {-0.55, 0.14}}},
    {0},
};

static const Part SMALL_DART[] = {
    {FINISH_PAINT, true, 0, 4, {{0.61, 0}, {-0.39, 0.33}, {-0.53, 0.33}, {-0.15, 0}}},
    {0},
};

static const Part SMALL_KART[] = {
    {FINISH_PAINT, false, 0, 2, {{0.49, 0.04}, {-0.05, 0.14}}},
    {FINISH_PAINT, false, 0, 3, {{0, 0.13}, {-0.11, 0.26}, {-0.4, 0.24}}},
    {FINISH_BRAKE_LIGHT, false, 0, 2, {{-0.4, 0.17}, {-0.55, 0.17}}},
    {0},
};

static const Part SMALL_HATCHBACK[] = {
    {FINISH_PAINT, false, 0, 2, {{0.48, 0.07}, {0.1, 0.15}}},
    {FINISH_PAINT, false, 0, 3, {{0.16, 0.14}, {0.04, 0.28}, {-0.44, 0.28}}},
    {FINISH_GLASS, false, 6, 2, {{0.16, 0.13}, {0.02, 0.15}}},
    {FINISH_BRAKE_LIGHT, false, 0, 2, {{-0.44, 0.24}, {-0.56, 0.24}}},
    {0},
};

static const Part SMALL_FORMULA[] = {
    {FINISH_PAINT, false, 0, 3, {{0.6, 0.04}, {0.1, 0.1}, {-0.4, 0.12}}},
    {FINISH_PAINT, false, 0, 2, {{0.36, 0.13}, {0.16, 0.21}}},
    {FINISH_PAINT, false, 0, 2, {{-0.19, 0.32}, {-0.5, 0.35}}},
    {FINISH_BRAKE_LIGHT, false, 0, 2, {{-0.5, 0.14}, {-0.61, 0.14}}},
    {0},
};

static const Part VAN[] = {
    {FINISH_PAINT, false, 0, 2, {{0.46, 0.24}, {-0.48, 0.26}}},
    {FINISH_GLASS, false, 0, 2, {{0.36, 0.19}, {0.2, 0.21}}},
    {FINISH_TRIM, false, 10, 2, {{0.08, 0.17}, {-0.38, 0.17}}},
    {FINISH_TAIL_LIGHT, true, 7, 4, {{-0.42, 0.12}, {-0.42, 0.26}, {-0.5, 0.26}, {-0.5, 0.12}}},
    {0},
};

static const Part COUPE[] = {
    {FINISH_TYRE, true, 9, 4, {{0.33, 0.1}, {0.33, 0.27}, {0.14, 0.27}, {0.14, 0.1}}},
    {FINISH_TYRE, true, 9, 4, {{-0.15, 0.1}, {-0.15, 0.3}, {-0.35, 0.3}, {-0.35, 0.1}}},
    {FINISH_PAINT, false, 0, 5,
     {{0.49, 0.07}, {0.4, 0.165}, {0.12, 0.21}, {-0.3, 0.23}, {-0.44, 0.22}}},
    {FINISH_TRIM, false, 18, 2, {{0.48, 0.035}, {-0.44, 0.035}}},
    {FINISH_GLASS, false, 0, 3, {{0.19, 0.08}, {0.15, 0.15}, {0.02, 0.13}}},
    {FINISH_GLASS, false, 10, 2, {{-0.18, 0.11}, {-0.27, 0.13}}},
    {FINISH_HEADLIGHT, true, 14, 4, {{0.46, 0.07}, {0.38, 0.14}, {0.33, 0.13}, {0.4, 0.06}}},
    {FINISH_TAIL_LIGHT, true, 9, 4, {{-0.38, 0.08}, {-0.38, 0.22}, {-0.46, 0.22}, {-0.46, 0.08}}},
    {FINISH_BRAKE_LIGHT, true, 0, 4, {{-0.38, 0.05}, {-0.38, 0.24}, {-0.51, 0.24}, {-0.51, 0.05}}},
    {0},
};

static const Part SINGLE_SEATER[] = {
    {FINISH_TYRE, true, 0, 4, {{0.33, 0.09}, {0.33, 0.23}, {0.15, 0.23}, {0.15, 0.09}}},
    {FINISH_TYRE, true, 0, 4, {{-0.13, 0.14}, {-0.13, 0.3}, {-0.33, 0.3}, {-0.33, 0.14}}},
    {FINISH_PAINT, false, 0, 2, {{0.52, 0.035}, {-0.4, 0.13}}},
    {FINISH_PAINT, false, 0, 4, {{0.16, 0.07}, {0.03, 0.17}, {-0.11, 0.19}, {-0.26, 0.1}}},
    {FINISH_PAINT, false, 0, 2, {{0.5, 0.03}, {0.37, 0.15}}},
    {FINISH_PAINT, false, 0, 2, {{-0.33, 0.27}, {-0.46, 0.27}}},
    {FINISH_TRIM, false, 18, 2, {{-0.37, 0.27}, {-0.42, 0.27}}},
    {FINISH_GLASS, false, 9, 3, {{0.1, 0.03}, {0.04, 0.065}, {-0.11, 0.07}}},
    {FINISH_HEADLIGHT, false, 18, 3, {{0.01, 0.02}, {-0.03, 0.04}, {-0.08, 0.02}}},
    {FINISH_BRAKE_LIGHT, false, 0, 2, {{-0.42, 0.12}, {-0.54, 0.12}}},
    {0},
};

static const Part DART[] = {
    {FINISH_PAINT, true, 0, 4, {{0.3, 0}, {-0.34, 0.3}, {-0.48, 0.3}, {-0.26, 0}}},
    {FINISH_PAINT, false, 0, 3, {{0.55, 0.01}, {0.15, 0.12}, {-0.36, 0.11}}},
    {FINISH_TRIM, true, 12, 4, {{-0.24, 0.25}, {-0.34, 0.3}, {-0.48, 0.3}, {-0.42, 0.23}}},
    {FINISH_GLASS, false, 10, 3, {{0.18, 0.02}, {0.04, 0.07}, {-0.12, 0.06}}},
    {0},
};

static const Part KART[] = {
    {FINISH_TYRE, true, 0, 4, {{0.27, 0.12}, {0.27, 0.27}, {0.12, 0.27}, {0.12, 0.12}}},
    {FINISH_TYRE, true, 0, 4, {{-0.14, 0.16}, {-0.14, 0.34}, {-0.33, 0.34}, {-0.33, 0.16}}},
    {FINISH_PAINT, false, 0, 3, {{0.42, 0.06}, {0.3, 0.15}, {-0.36, 0.17}}},
    {FINISH_PAINT, false, 0, 3, {{0.12, 0.17}, {0.04, 0.29}, {-0.13, 0.31}}},
    {FINISH_PAINT, false, 0, 2, {{-0.31, 0.27}, {-0.4, 0.25}}},
    {FINISH_GLASS, false, 0, 4, {{0.06, 0.05}, {0, 0.11}, {-0.12, 0.11}, {-0.18, 0.05}}},
    {FINISH_TRIM, false, 14, 3, {{0.01, 0.03}, {-0.06, 0.07}, {-0.13, 0.03}}},
    {FINISH_BRAKE_LIGHT, false, 0, 2, {{-0.38, 0.14}, {-0.49, 0.14}}},
    {0},
};

static const Part HATCHBACK[] = {
    {FINISH_TYRE, true, 9, 4, {{0.32, 0.1}, {0.32, 0.3}, {0.14, 0.3}, {0.14, 0.1}}},
    {FINISH_TYRE, true, 9, 4, {{-0.15, 0.1}, {-0.15, 0.3}, {-0.33, 0.3}, {-0.33, 0.1}}},
    {FINISH_PAINT, false, 0, 4, {{0.46, 0.12}, {0.36, 0.2}, {0.1, 0.24}, {-0.36, 0.24}}},
    {FINISH_PAINT, false, 0, 2, {{-0.33, 0.3}, {-0.45, 0.3}}},
    {FINISH_GLASS, false, 0, 3, {{0.24, 0.11}, {0.2, 0.17}, {0.08, 0.17}}},
    {FINISH_TRIM, false, 0, 2, {{0.06, 0.14}, {-0.24, 0.14}}},
    {FINISH_GLASS, false, 14, 2, {{-0.25, 0.15}, {-0.32, 0.16}}},
    {FINISH_HEADLIGHT, false, 14, 2, {{0.48, 0.12}, {0.42, 0.13}}},
    {FINISH_BRAKE_LIGHT, true, 0, 4, {{-0.39, 0.06}, {-0.39, 0.27}, {-0.52, 0.27}, {-0.52, 0.06}}},
    {0},
};

static const Part FORMULA[] = {
    {FINISH_TYRE, true, 0, 4, {{0.36, 0.1}, {0.36, 0.26}, {0.18, 0.26}, {0.18, 0.1}}},
    {FINISH_TYRE, true, 0, 4, {{-0.2, 0.12}, {-0.2, 0.3}, {-0.4, 0.3}, {-0.4, 0.12}}},
    {FINISH_PAINT, false, 0, 3, {{0.6, 0.04}, {0.1, 0.075}, {-0.45, 0.08}}},
    {FINISH_PAINT, false, 0, 4, {{0.12, 0.07}, {0.02, 0.18}, {-0.14, 0.17}, {-0.32, 0.07}}},
    {FINISH_PAINT, false, 0, 3, {{0.58, 0.06}, {0.5, 0.24}, {0.41, 0.24}}},
    {FINISH_PAINT, false, 0, 2, {{-0.4, 0.27}, {-0.56, 0.27}}},
    {FINISH_TRIM, false, 14, 2, {{-0.47, 0.27}, {-0.56, 0.27}}},
    {FINISH_GLASS, false, 9, 3, {{0.1, 0.03}, {0.04, 0.065}, {-0.1, 0.065}}},
    {FINISH_BRAKE_LIGHT, false, 0, 2, {{-0.52, 0.12}, {-0.64, 0.12}}},
    {0},
};

static const Part DISC[] = {
    {FINISH_PAINT, false, 0, 6,
     {{0.31, 0.083}, {0.226, 0.226}, {0.083, 0.31}, {-0.083, 0.31},
      {-0.226, 0.226}, {-0.31, 0.083}}},
    {FINISH_TRIM, false, 9, 4, {{0.14, 0.06}, {0.06, 0.14}, {-0.06, 0.14}, {-0.14, 0.06}}},
    {0},
};
/* clang-format on */

const Part *bodywork_parts(Shape shape, double columns)
{
    static const struct {
        const Part *small, *large;
    } kinds[SHAPE_COUNT] = {
        [SHAPE_COUPE] = {SMALL_COUPE, COUPE},
        [SHAPE_DART] = {SMALL_DART, DART},
        [SHAPE_DISC] = {DISC, DISC},
        [SHAPE_SINGLE_SEATER] = {SMALL_SINGLE_SEATER, SINGLE_SEATER},
        [SHAPE_KART] = {SMALL_KART, KART},
        [SHAPE_HATCHBACK] = {SMALL_HATCHBACK, HATCHBACK},
        [SHAPE_FORMULA] = {SMALL_FORMULA, FORMULA},
        [SHAPE_VAN] = {VAN, VAN},
    };
    return columns < BODYWORK_DETAILED_COLUMNS ? kinds[shape].small : kinds[shape].large;
}

double bodywork_rival_scale(Shape shape, double columns)
{
    /* Any smaller, and these would not show where they point. */
    const bool slight = shape == SHAPE_DART || shape == SHAPE_KART;
    return slight || columns >= BODYWORK_DETAILED_COLUMNS ? 1 : 0.9;
}
