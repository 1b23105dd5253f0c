#include "gfx/colour.h"

#include "base/scalar.h"

enum { BRIGHTS = 8, CUBE = 16, GREYS = 232, GREY_COUNT = 24, DARKEST_GREY = 8, GREY_STEP = 10 };
static const uint8_t CUBE_LEVELS[] = {0, 95, 135, 175, 215, 255};

Rgb colour_rgb(uint8_t colour)
{
    if (colour >= GREYS) {
        const int grey = DARKEST_GREY + GREY_STEP * (colour - GREYS);
        return (Rgb){grey, grey, grey};
    }
    if (colour >= CUBE) {
        const int cube = colour - CUBE;
        return (Rgb){CUBE_LEVELS[cube / 36], CUBE_LEVELS[cube / 6 % 6], CUBE_LEVELS[cube % 6]};
    }
    const int on = colour >= BRIGHTS ? 255 : 205;
    return (Rgb){(colour & 1) * on, (colour >> 1 & 1) * on, (colour >> 2 & 1) * on};
}

static int cube_level(int value)
{
    int level = 0;
    while (level + 1 < COUNT_OF(CUBE_LEVELS) &&
           2 * value > CUBE_LEVELS[level] + CUBE_LEVELS[level + 1])
        level++;
    return level;
}

uint8_t colour_nearest(Rgb rgb)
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
    return colour_nearest((Rgb){round_int(lerp(a.red, b.red, share)),
                                round_int(lerp(a.green, b.green, share)),
                                round_int(lerp(a.blue, b.blue, share))});
}

int colour_lightness(uint8_t colour)
{
    const Rgb rgb = colour_rgb(colour);
    return (3 * rgb.red + 6 * rgb.green + rgb.blue) / 10;
}
