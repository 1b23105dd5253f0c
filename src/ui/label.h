/* Short texts that are passed by value. */
#ifndef HAIRPIN_UI_LABEL_H
#define HAIRPIN_UI_LABEL_H

#include "base/error.h"
#include "gfx/look.h"

typedef struct {
    char text[160];
} Label;

Label label_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* Milliseconds as 1:02.345, to 1, 2 or 3 decimals. */
Label label_time(int milliseconds, int decimals);

/* Milliseconds as 7.123, to 1, 2 or 3 decimals. */
Label label_seconds(int milliseconds, int decimals);

/* The same, with a plus or a minus. What rounds to nothing has a plus. */
Label label_gap(int milliseconds, int decimals);

/* Metres a second as km/h, in three columns. */
Label label_kmh(double speed);

/* "1st", "2nd". */
Label label_place(int place);

/* The text cut to at most a number of columns. */
Label label_cut(Look look, const char *text, int columns);

/* The text cut or padded to a number of columns. */
Label label_fit(Look look, const char *text, int columns);

/* A bar of `columns`, filled to a share in 0..1. */
Label label_meter(Look look, double share, int columns);

/* Cuts the next line of at most `columns` off a text, between words. */
Label label_wrap(Look look, const char **text, int columns);

/* A value of so many columns, between the arrows that say it can be changed, if it can. */
Label label_choice(Look look, const char *value, int columns, bool arrows);

/* The word with a capital letter. */
Label label_capital(const char *word);

#endif
