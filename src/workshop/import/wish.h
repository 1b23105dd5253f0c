/* What the player may ask of an import. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_WISH_H
#define HAIRPIN_WORKSHOP_IMPORT_WISH_H

#include <stdbool.h>

/* Zeroed, it leaves everything to be chosen. */
typedef struct {
    double scale, width;
    double unit; /* metres in the unit of a table's lengths */
    int lap;     /* of a log, if has_lap */
    bool has_lap;
    bool reverse;
} ImportWish;

#endif
