/* Keyboard layouts, for terminals that send only the letter typed. */
#ifndef HAIRPIN_INPUT_LAYOUTS_H
#define HAIRPIN_INPUT_LAYOUTS_H

#include <stdint.h>

/* The lower case of a Latin, Greek or Cyrillic letter; anything else is unchanged. */
uint32_t layouts_lower(uint32_t character);

/* The Latin letter on the same key as a letter of another alphabet, or 0. */
uint32_t layouts_latin(uint32_t character);

#endif
