/* The pictures of the things that stand beside a track. */
#ifndef HAIRPIN_VIEW_PICTURES_H
#define HAIRPIN_VIEW_PICTURES_H

#include "base/vec.h"

typedef enum {
    PICTURE_OAK,
    PICTURE_PINE,
    PICTURE_PALM,
    PICTURE_CACTUS,
    PICTURE_BOULDER,
    PICTURE_CONE,
    PICTURE_COTTAGE,
    PICTURE_SHEEP,
    PICTURE_BOAT,
    PICTURE_RIPPLE,
    PICTURE_BUMPER,
    PICTURE_COUNT
} Picture;

enum { PICTURE_ROWS_MAX = 8 };

/* Rows of one length. A space is where the land shows through. */
typedef const char *Art[PICTURE_ROWS_MAX];

const Art *pictures_in_colour(Picture picture);
const Art *pictures_in_letters(Picture picture);

/* In characters. */
Vec pictures_size(const Art *art);

/* The character at an offset from the centre, each being `step` metres in size. */
char pictures_at(const Art *art, Vec offset, Vec step);

#endif
