/* Reading numbers that people typed. `what` names the number in the error. */
#ifndef HAIRPIN_BASE_NUMBER_H
#define HAIRPIN_BASE_NUMBER_H

#include <stdint.h>

#include "base/error.h"

/* A decimal number from low to high. A decimal comma is taken unless it could group thousands. */
bool number_real(const char *word, const char *what, double low, double high, double *value,
                 Error *error);

/* A whole number from low to high. */
bool number_whole(const char *word, const char *what, uint64_t low, uint64_t high, uint64_t *value,
                  Error *error);

/* As number_whole, for limits that are not negative and fit an int. */
bool number_int(const char *word, const char *what, int low, int high, int *value, Error *error);

#endif
