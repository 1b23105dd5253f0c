/* The bitmaps of large letters. */
#ifndef HAIRPIN_UI_FONTS_H
#define HAIRPIN_UI_FONTS_H

enum { FONT_ROWS_MAX = 6 };

typedef enum {
    FONT_DISPLAY, /* bold; it has only the letters AGHINOPRW and the digits */
    FONT_MENU,    /* the whole alphabet, in capitals */
} Font;

/* Rows of one length, with a '#' for each pixel that is set. */
typedef struct {
    char letter;
    const char *rows[FONT_ROWS_MAX];
} Letter;

int fonts_rows(Font font);

/* A character that the font lacks is a space. */
const Letter *fonts_letter(Font font, char character);

#endif
