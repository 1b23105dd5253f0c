/* Shield: it takes one blow, in arena_block. */
#include "items/item.h"

const Item shield_item = {
    .name = "shield",
    .does = "blocks one hit, for 8 s",
    .letter = 'O',
    .odds = {40, 14, 2},
    .steps = 8 * SPORT_STEPS_PER_SECOND,
};
