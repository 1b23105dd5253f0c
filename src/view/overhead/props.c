#include "view/overhead/props.h"

#include <string.h>

enum { PIECES_MAX = 8, SKETCH_ROWS_MAX = 3 };

/* A PEAK is a triangle that points up, and a ROOF is one with its top cut off. */
typedef enum { FORM_NONE, FORM_OVAL, FORM_BOX, FORM_PEAK, FORM_ROOF } Form;

typedef struct {
    Form form;
    int ink; /* 0 is the shadow's */
    Vec centre, half;
} Piece;

/* In metres, nearest piece first. The light is from the top left. */
/* clang-format off */
static const Piece PIECES[PROP_KIND_COUNT][PIECES_MAX] = {
    [PROP_OAK] = {
        {FORM_OVAL, 2, {-0.8, -3}, {2.4, 1.7}}, {FORM_OVAL, 2, {-2.8, -0.9}, {1.9, 1.7}},
        {FORM_OVAL, 1, {-0.4, -0.9}, {4.2, 3.8}},
        {FORM_OVAL, 1, {-2.6, 0.6}, {2.4, 2}}, {FORM_OVAL, 1, {2, 0.6}, {2.4, 2}},
        {FORM_BOX, 3, {-0.3, 3.3}, {0.7, 1.2}}, {FORM_OVAL, 0, {1.2, 3.6}, {3.8, 1.3}}},
    [PROP_PINE] = {
        {FORM_PEAK, 2, {0, -3.2}, {2.3, 2.2}}, {FORM_PEAK, 1, {0, -1.3}, {3.4, 2.7}},
        {FORM_PEAK, 1, {0, 0.8}, {4.4, 3}}, {FORM_BOX, 3, {0, 4.4}, {0.7, 0.9}},
        {FORM_OVAL, 0, {1.6, 4.4}, {3.2, 1}}},
    [PROP_PALM] = {
        {FORM_OVAL, 2, {-2, -2.8}, {2.4, 1}}, {FORM_OVAL, 1, {2, -2.8}, {2.4, 1}},
        {FORM_OVAL, 1, {-3.2, -1.2}, {1.1, 1.5}}, {FORM_OVAL, 1, {3.2, -1.2}, {1.1, 1.5}},
        {FORM_BOX, 3, {0, 0.6}, {0.6, 3.2}}, {FORM_OVAL, 0, {1.6, 3.5}, {2.8, 0.8}}},
    [PROP_CACTUS] = {
        {FORM_BOX, 2, {0, 0}, {0.8, 4}}, {FORM_BOX, 2, {-2.8, -1.2}, {0.7, 1.8}},
        {FORM_BOX, 2, {-1.6, 0}, {1.6, 0.7}}, {FORM_BOX, 1, {2.8, -0.2}, {0.7, 1.8}},
        {FORM_BOX, 1, {1.6, 1}, {1.6, 0.7}}, {FORM_OVAL, 0, {1.6, 3.8}, {2.6, 0.8}}},
    [PROP_BOULDER] = {
        {FORM_OVAL, 2, {-0.9, -0.9}, {2, 1.4}}, {FORM_OVAL, 1, {-0.2, -0.1}, {3.3, 2.4}},
        {FORM_OVAL, 0, {0.8, 1.4}, {3.4, 1.4}}},
    [PROP_CONE] = {
        {FORM_ROOF, 3, {0, -2.4}, {2.1, 1}}, {FORM_PEAK, 2, {-1.6, 0.4}, {3, 3}},
        {FORM_PEAK, 1, {0, -1}, {5.8, 4.4}}},
    [PROP_COTTAGE] = {
        {FORM_ROOF, 2, {0, -1.8}, {5, 1.8}}, {FORM_BOX, 3, {-2, 1.4}, {0.8, 0.7}},
        {FORM_BOX, 3, {1.6, 2}, {0.8, 1.3}}, {FORM_BOX, 1, {0, 1.6}, {4, 1.7}},
        {FORM_BOX, 0, {1.4, 2.4}, {4, 1.5}}},
    [PROP_SHEEP] = {
        {FORM_OVAL, 2, {1.7, -0.5}, {0.8, 0.7}}, {FORM_OVAL, 1, {0, 0}, {1.8, 1.2}},
        {FORM_OVAL, 0, {0.4, 1.1}, {1.8, 0.6}}},
    [PROP_BOAT] = {
        {FORM_PEAK, 1, {-0.8, -1.4}, {2.6, 3.2}}, {FORM_PEAK, 2, {2.2, -0.2}, {1.5, 2}},
        {FORM_OVAL, 3, {0, 2.8}, {4.4, 1.1}}, {FORM_OVAL, 0, {0.4, 3.6}, {4.4, 0.9}}},
    [PROP_BUMPER] = {
        {FORM_OVAL, 2, {0, 0}, {1.9, 1.9}}, {FORM_OVAL, 1, {0, 0}, {4, 4}}},
};

/* A letter to a cell, in rows of one length. */
static const char *const SKETCHES[PROP_KIND_COUNT][SKETCH_ROWS_MAX] = {
    [PROP_OAK] = {
        " .-. ",
        "(   )",
        " `|' ",
    },
    [PROP_PINE] = {
        " /\\ ",
        "/  \\",
        "`||'",
    },
    [PROP_PALM] = {
        "-\\/-",
        " )  ",
    },
    [PROP_CACTUS] = {
        "(_| ,",
        "  |-'",
    },
    [PROP_BOULDER] = {"(_)"},
    [PROP_CONE] = {
        " /^\\ ",
        "/   \\",
    },
    [PROP_COTTAGE] = {
        "/^^^\\",
        "|_n_|",
    },
    [PROP_SHEEP] = {"mm'"},
    [PROP_BOAT] = {
        " /|  ",
        "/_|  ",
        "\\___/",
    },
    [PROP_BUMPER] = {"(*)"},
};
/* clang-format on */

Vec props_reach(PropKind kind)
{
    Vec reach = {0, 0};
    for (const Piece *piece = PIECES[kind]; piece->form != FORM_NONE; piece++)
        reach = (Vec){greater(reach.x, fabs(piece->centre.x) + piece->half.x),
                      greater(reach.y, fabs(piece->centre.y) + piece->half.y)};
    return reach;
}

static bool covers(const Piece *piece, Vec offset)
{
    offset = vec_sub(offset, piece->centre);
    if (fabs(offset.x) > piece->half.x || fabs(offset.y) > piece->half.y)
        return false;
    const Vec at = {fabs(offset.x) / piece->half.x, offset.y / piece->half.y};
    switch (piece->form) {
    case FORM_OVAL:
        return vec_dot(at, at) <= 1;
    case FORM_PEAK:
        return at.x <= (1 + at.y) / 2;
    case FORM_ROOF:
        return at.x <= (4 + at.y) / 5;
    default:
        return true;
    }
}

int props_ink_at(PropKind kind, Vec offset)
{
    for (const Piece *piece = PIECES[kind]; piece->form != FORM_NONE; piece++)
        if (covers(piece, offset))
            return piece->ink;
    return -1;
}

char props_letter_at(PropKind kind, Vec offset, Vec cell)
{
    const char *const *const rows = SKETCHES[kind];
    int height = 1;
    while (height < SKETCH_ROWS_MAX && rows[height] != NULL)
        height++;
    const int width = (int)strlen(rows[0]);
    const int x = floor_int(offset.x / cell.x + width / 2.0);
    const int y = floor_int(offset.y / cell.y + height / 2.0);
    if (x < 0 || x >= width || y < 0 || y >= height)
        return ' ';
    return rows[y][x];
}
