#include "view/pictures.h"

#include <string.h>

/* A digit picks one of the prop's inks; 0 is its shadow. The light is from the top left. */
/* clang-format off */
static const Art PICTURES[PICTURE_COUNT] = {
    [PICTURE_OAK] = {
        " 2221  ",
        "222211 ",
        "222111 ",
        "211111 ",
        " 11110 ",
        "  33000",
    },
    [PICTURE_PINE] = {
        "   2   ",
        "  221  ",
        "  211  ",
        " 22111 ",
        " 21111 ",
        "2211111",
        "   3000",
    },
    [PICTURE_PALM] = {
        " 22 11 ",
        "2 221 1",
        " 2 3 1 ",
        "   3   ",
        "  3000 ",
    },
    [PICTURE_CACTUS] = {
        "  2   ",
        "2 2   ",
        "2 2 1 ",
        "222 1 ",
        "  211 ",
        "  2000",
    },
    [PICTURE_BOULDER] = {
        " 221 ",
        "22111",
        "11110",
    },
    [PICTURE_CONE] = {
        "   33   ",
        "  2331  ",
        " 223111 ",
        "22221111",
    },
    [PICTURE_COTTAGE] = {
        " 22222  ",
        "2222222 ",
        "2222222 ",
        " 131310 ",
        " 1113100",
    },
    [PICTURE_SHEEP] = {
        "1112",
        "1112",
        "2020",
    },
    [PICTURE_BOAT] = {
        "   1   ",
        "  11   ",
        " 1112  ",
        "111122 ",
        "3333333",
        " 333330",
    },
    [PICTURE_RIPPLE] = {
        "1111",
    },
    [PICTURE_BUMPER] = {
        " 111 ",
        "11211",
        "12221",
        "11211",
        " 111 ",
    },
};

/* The same without colour, a character to a cell. */
static const Art SKETCHES[PICTURE_COUNT] = {
    [PICTURE_OAK] = {
        " .-. ",
        "(   )",
        " `|' ",
    },
    [PICTURE_PINE] = {
        " /\\ ",
        "/  \\",
        "`||'",
    },
    [PICTURE_PALM] = {
        "-\\/-",
        " )  ",
    },
    [PICTURE_CACTUS] = {
        "(_| ,",
        "  |-'",
    },
    [PICTURE_BOULDER] = {"(_)"},
    [PICTURE_CONE] = {
        " /^\\ ",
        "/   \\",
    },
    [PICTURE_COTTAGE] = {
        "/^^^\\",
        "|_n_|",
    },
    [PICTURE_SHEEP] = {"mm'"},
    [PICTURE_BOAT] = {
        " /|  ",
        "/_|  ",
        "\\___/",
    },
    [PICTURE_RIPPLE] = {"~~~"},
    [PICTURE_BUMPER] = {"(*)"},
};
/* clang-format on */

const Art *pictures_in_colour(Picture picture)
{
    return &PICTURES[picture];
}

const Art *pictures_in_letters(Picture picture)
{
    return &SKETCHES[picture];
}

Vec pictures_size(const Art *art)
{
    int height = 0;
    while (height < PICTURE_ROWS_MAX && (*art)[height] != NULL)
        height++;
    return (Vec){height > 0 ? (double)strlen((*art)[0]) : 0, height};
}

char pictures_at(const Art *art, Vec offset, Vec step)
{
    const Vec size = pictures_size(art);
    const int x = floor_int(offset.x / step.x + size.x / 2);
    const int y = floor_int(offset.y / step.y + size.y / 2);
    if (x < 0 || x >= size.x || y < 0 || y >= size.y)
        return ' ';
    return (*art)[y][x];
}
