#include "gfx/colour.h"

#include "base/scalar.h"

enum { BRIGHTS = 8, CUBE = 16, GREYS = 232, GREY_COUNT = 24, DARKEST_GREY = 8, GREY_STEP = 10 };
#define LEVEL(step) ((step) == 0 ? 0 : 55 + 40 * (step))
static const uint8_t CUBE_LEVELS[] = {LEVEL(0), LEVEL(1), LEVEL(2), LEVEL(3), LEVEL(4), LEVEL(5)};

/* One channel of a colour, given its bit in the first 16 and its place value in the cube. */
#define CHANNEL(n, bit, place)                                                                     \
    ((n) >= GREYS         ? DARKEST_GREY + GREY_STEP * ((n)-GREYS)                                 \
     : (n) >= CUBE        ? LEVEL(((n)-CUBE) / (place) % 6)                                        \
     : ((n) & (bit)) == 0 ? 0                                                                      \
     : (n) >= BRIGHTS     ? 255                                                                    \
                          : 205)
#define RGB(n)                                                                                     \
    {                                                                                              \
        CHANNEL(n, 1, 36), CHANNEL(n, 2, 6), CHANNEL(n, 4, 1)                                      \
    }
#define RGB_4(n) RGB(n), RGB((n) + 1), RGB((n) + 2), RGB((n) + 3)
#define RGB_16(n) RGB_4(n), RGB_4((n) + 4), RGB_4((n) + 8), RGB_4((n) + 12)
#define RGB_64(n) RGB_16(n), RGB_16((n) + 16), RGB_16((n) + 32), RGB_16((n) + 48)

const Rgb colour_rgbs[UINT8_MAX + 1] = {RGB_64(0), RGB_64(64), RGB_64(128), RGB_64(192)};

static int cube_level(int value)
{
    int level = 0;
    while (level + 1 < COUNT_OF(CUBE_LEVELS) &&
           2 * value > CUBE_LEVELS[level] + CUBE_LEVELS[level + 1])
        level++;
    return level;
}

static uint8_t nearest(Rgb rgb)
{
    const int mean = (rgb.red + rgb.green + rgb.blue) / 3;
    const int shade = (mean - DARKEST_GREY + GREY_STEP / 2) / GREY_STEP;
    const uint8_t grey = (uint8_t)(GREYS + clamp_int(shade, 0, GREY_COUNT - 1));
    const uint8_t cube = (uint8_t)(CUBE + 36 * cube_level(rgb.red) + 6 * cube_level(rgb.green) +
                                   cube_level(rgb.blue));
    return colour_distance(rgb, colour_rgb(grey)) < colour_distance(rgb, colour_rgb(cube)) ? grey
                                                                                           : cube;
}

uint8_t colour_mix(uint8_t from, uint8_t to, double share)
{
    const Rgb a = colour_rgb(from);
    const Rgb b = colour_rgb(to);
    return nearest((Rgb){round_int(lerp(a.red, b.red, share)),
                         round_int(lerp(a.green, b.green, share)),
                         round_int(lerp(a.blue, b.blue, share))});
}

int colour_lightness(uint8_t colour)
{
    const Rgb rgb = colour_rgb(colour);
    return (3 * rgb.red + 6 * rgb.green + rgb.blue) / 10;
}
