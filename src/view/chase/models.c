#include "view/chase/models.h"

/* clang-format off */
#define BOX(inner, outer, back, front, low, high) \
    {inner, outer, back, front, low}, {inner, outer, back, front, high}
#define ALL(coat) coat, coat
#define WHEELS(inner, outer, middle, radius) \
    {ALL(COAT_TYRE), false, BOX(inner, outer, (middle) - (radius), (middle) + (radius), 0, 1.8 * (radius))}

static const Model MODELS[SHAPE_COUNT] = {
    [SHAPE_COUPE] = {5, {0.7, -3.7, 0.75}, {
        {ALL(COAT_PAINT), false, {0, 2.15, -3.7, 3.7, 0.6}, {0, 2.05, -3.6, 3.1, 1.75}},
        {ALL(COAT_PAINT), false, {0, 1.8, -2.9, 1.5, 1.75}, {0, 1.35, -1.3, 0.2, 2.85}},
        {ALL(COAT_GLASS), false, {0, 1.45, -2.95, 1.55, 1.82}, {0, 1.1, -1.6, 0.5, 2.74}},
        {ALL(COAT_GLASS), true, {0, 1.84, -2, 0.9, 1.85}, {0, 1.5, -1.1, 0.1, 2.65}},
        {ALL(COAT_TAIL_LIGHT), false, BOX(0.95, 1.95, -3.78, -3.5, 1, 1.6)},
        {ALL(COAT_HEADLIGHT), true, {1.1, 1.9, 3.2, 3.6, 1}, {1.1, 1.9, 3.1, 3.35, 1.5}},
        {ALL(COAT_METAL), true, BOX(0, 1.4, -3.6, 3, 0.25, 0.6)},
        WHEELS(1.4, 2.22, -2.4, 0.8), WHEELS(1.4, 2.22, 2.2, 0.75)}},
    [SHAPE_HATCHBACK] = {8, {1, -3.4, 0.8}, {
        {ALL(COAT_PAINT), false, {0, 2.1, -3.4, 3.5, 0.85}, {0, 2.05, -3.35, 3, 1.95}},
        {COAT_PAINT, COAT_TRIM, false, {0, 1.95, -3.3, 1.6, 1.95}, {0, 1.6, -2.6, 0.5, 3.2}},
        {ALL(COAT_GLASS), false, {0, 1.6, -3.34, 1.64, 2.05}, {0, 1.35, -2.82, 0.78, 3}},
        {ALL(COAT_GLASS), true, {0, 1.99, -2.5, 1, 2.05}, {0, 1.73, -2.2, 0.4, 3}},
        {ALL(COAT_PAINT), true, BOX(0, 1.9, -3.3, -2.6, 3.15, 3.35)},
        {ALL(COAT_TAIL_LIGHT), false, BOX(1.3, 2, -3.48, -3.2, 1.15, 1.85)},
        {ALL(COAT_HEADLIGHT), true, BOX(0.3, 1.7, 3.1, 3.55, 1.3, 1.9)},
        WHEELS(1.35, 2.25, -2.3, 0.9), WHEELS(1.35, 2.25, 2.1, 0.9)}},
    [SHAPE_SINGLE_SEATER] = {4, {0.45, -3.6, 1}, {
        {ALL(COAT_PAINT), false, {0, 1.25, -3.6, 0.8, 0.45}, {0, 1, -3.2, 0.8, 1.9}},
        {ALL(COAT_PAINT), false, {0, 1.1, 0.8, 3.75, 0.45}, {0, 0.75, 0.8, 3.1, 1.6}},
        {ALL(COAT_TRIM), true, BOX(0, 0.28, -3.25, -1.4, 1.85, 1.96)},
        {ALL(COAT_GLASS), true, {0, 0.8, -1.2, 0.7, 1.9}, {0, 0.7, -1.2, 0.3, 2.15}},
        {ALL(COAT_TRIM), false, {0, 0.55, -1.1, 0, 2}, {0, 0.4, -0.95, -0.15, 2.95}},
        {ALL(COAT_TAIL_LIGHT), false, BOX(0.25, 1.05, -3.65, -3.2, 1, 1.55)},
        {ALL(COAT_METAL), true, BOX(0, 1.5, 2.2, 2.6, 0.6, 0.85)},
        WHEELS(1.25, 2.25, -2.3, 1.05), WHEELS(1.45, 2.1, 2.4, 0.8)}},
    [SHAPE_KART] = {3, {0.9, -3, 0.9}, {
        {ALL(COAT_PAINT), false, {0, 1.5, -2.9, 3.2, 0.3}, {0, 1.4, -2.8, 2.6, 1}},
        {ALL(COAT_PAINT), true, BOX(0, 2, -0.9, 1.1, 0.3, 0.85)},
        {ALL(COAT_METAL), false, BOX(0, 0.85, -1.9, -1.4, 1, 1.7)},
        {ALL(COAT_PAINT), false, {0, 0.9, -1.5, -0.3, 1}, {0, 1.1, -1.5, -0.5, 2.3}},
        {ALL(COAT_TRIM), false, {0, 0.7, -1.6, -0.2, 2.3}, {0, 0.5, -1.4, -0.4, 3.4}},
        {ALL(COAT_GLASS), true, BOX(0, 0.5, -0.5, -0.2, 2.6, 3)},
        {ALL(COAT_TAIL_LIGHT), false, BOX(0.35, 1.25, -3, -2.7, 0.45, 0.95)},
        WHEELS(1.4, 2.3, -2.1, 0.72), WHEELS(1.45, 2.15, 2, 0.6)}},
    [SHAPE_FORMULA] = {2, {0, -3.6, 1}, {
        {ALL(COAT_PAINT), false, {0, 1.5, -2.9, 0.9, 0.3}, {0, 1.2, -2.2, 0.6, 1.25}},
        {ALL(COAT_PAINT), false, {0, 0.65, -3.3, 3.7, 0.35}, {0, 0.45, -3, 1.8, 1.45}},
        {ALL(COAT_PAINT), true, {0, 0.45, -2.6, -0.7, 1.4}, {0, 0.25, -1.2, -0.8, 2.6}},
        {ALL(COAT_TRIM), true, BOX(0, 0.38, -0.6, 0.2, 1.4, 2.1)},
        {ALL(COAT_TRIM), false, {0, 1.7, -3.75, -3, 1.95}, {0, 1.7, -3.75, -3.3, 2.4}},
        {ALL(COAT_PAINT), true, BOX(1.6, 1.85, -3.8, -2.8, 1.5, 2.5)},
        {ALL(COAT_TRIM), false, BOX(0, 2.1, 3, 3.75, 0.25, 0.5)},
        {ALL(COAT_TAIL_LIGHT), false, BOX(0, 0.6, -3.5, -3, 0.6, 1.25)},
        WHEELS(1.25, 2.25, -2.3, 0.85), WHEELS(1.45, 2.2, 2, 0.7)}},
    [SHAPE_VAN] = {0, {0, -3.7, 0.6}, {
        {ALL(COAT_PAINT), false, BOX(0, 2.05, -3.6, 1.4, 0.8, 4.3)},
        {ALL(COAT_PAINT), false, {0, 1.95, 1.4, 3.6, 0.8}, {0, 1.8, 1.4, 2.7, 3.1}},
        {ALL(COAT_GLASS), true, {0, 1.6, 2.6, 3.25, 2}, {0, 1.55, 2.4, 2.85, 2.95}},
        {ALL(COAT_GLASS), false, BOX(0.25, 1.6, -3.68, -3.5, 2.7, 3.7)},
        {ALL(COAT_TAIL_LIGHT), false, BOX(1.2, 2, -3.72, -3.5, 1, 1.9)},
        WHEELS(1.3, 2.15, -2.3, 0.8), WHEELS(1.3, 2.15, 2.2, 0.8)}},
    [SHAPE_DART] = {-24, {0.75, -3.2, 1.5}, {
        {ALL(COAT_PAINT), false, {0, 1.2, -3, 1, 1}, {0, 0.9, -2.8, 0.8, 2.1}},
        {ALL(COAT_PAINT), false, {0, 1, 0.8, 3.9, 1.05}, {0, 0.5, 0.8, 1.6, 1.9}},
        {ALL(COAT_PAINT), false, {1, 2.5, -3.4, -0.2, 1.05}, {0.9, 2.2, -3.2, -1.2, 1.55}},
        {COAT_PAINT, COAT_TRIM, false, {2.1, 2.5, -3.6, -1.4, 1.3}, {2.4, 2.65, -3.9, -3.1, 2.9}},
        {ALL(COAT_GLASS), false, {0, 0.65, -1.2, 1.3, 2}, {0, 0.4, -0.7, 0.2, 2.7}},
        {ALL(COAT_TAIL_LIGHT), false, BOX(0.3, 1.1, -3.2, -2.7, 1.2, 1.85)}}},
    [SHAPE_DISC] = {0, {0, -2, 0.6}, {
        {ALL(COAT_PAINT), false, BOX(0, 2.2, -1.3, 1.3, 0, 1.2)},
        {ALL(COAT_PAINT), false, BOX(0, 1.3, -2.2, 2.2, 0, 1.2)},
        {ALL(COAT_TRIM), false, {0, 1.2, -1.2, 1.2, 1.2}, {0, 0.8, -0.8, 0.8, 1.6}}}},
};
/* clang-format on */

const Model *models_of(Shape shape)
{
    return &MODELS[shape];
}
