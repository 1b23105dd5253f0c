#include "ui/lettering.h"

#include "base/scalar.h"

enum { LETTER_HEIGHT = 6, MARGIN = 2 };

typedef struct {
    char letter;
    const char *rows[LETTER_HEIGHT];
} Message;

static const Message LETTERS[] = {
    {'A', {" #### ", "##  ##", "##  ##", "######", "##  ##", "##  ##"}},
    {'G', {" #####", "##    ", "## ###", "##  ##", "##  ##", " #####"}},
    {'H', {"##  ##", "##  ##", "######", "##  ##", "##  ##", "##  ##"}},
    {'I', {"##", "##", "##", "##", "##", "##"}},
    {'N', {"##  ##", "### ##", "######", "## ###", "##  ##", "##  ##"}},
    {'O', {" #### ", "##  ##", "##  ##", "##  ##", "##  ##", " #### "}},
    {'P', {"##### ", "##  ##", "##  ##", "##### ", "##    ", "##    "}},
    {'R', {"##### ", "##  ##", "##  ##", "##### ", "## ## ", "##  ##"}},
    {'1', {"  ##  ", " ###  ", "  ##  ", "  ##  ", "  ##  ", "######"}},
    {'2', {"##### ", "    ##", "  ### ", " ##   ", "##    ", "######"}},
    {'3', {"##### ", "    ##", " #### ", "    ##", "    ##", "##### "}},
};

static const Message *letter_for(char wanted)
{
    int index = 0;
    while (index + 1 < COUNT_OF(LETTERS) && LETTERS[index].letter != wanted)
        index++;
    return &LETTERS[index];
}

int lettering_height(Look look)
{
    return look.unicode ? LETTER_HEIGHT / 2 + 1 : LETTER_HEIGHT;
}

int lettering_width(const char *word)
{
    int width = 2 * MARGIN - 1;
    for (; *word != '\0'; word++)
        width += (int)strlen(letter_for(*word)->rows[0]) + 1;
    return width;
}

static bool is_set(const Message *letter, int x, int y)
{
    return y >= 0 && y < LETTER_HEIGHT && letter->rows[y][x] == '#';
}

static void draw_cell(Canvas *canvas, int x, int y, bool upper, bool lower, Ink ink)
{
    canvas_put(canvas, x, y, upper == lower ? ' ' : GLYPH_LOWER_HALF,
               (Pen){ink, INK_PANEL, upper ? STYLE_REVERSE : 0});
}

void lettering_draw(Canvas *canvas, int centre, int top, const char *word, Ink ink)
{
    const bool halves = canvas->look.unicode;
    const Rect plate = {centre - lettering_width(word) / 2, top, lettering_width(word),
                        lettering_height(canvas->look)};
    canvas_fill(canvas, plate, (Pen){.bg = INK_PANEL});
    for (int left = plate.x + MARGIN; *word != '\0'; word++) {
        const Message *const letter = letter_for(*word);
        const int width = (int)strlen(letter->rows[0]);
        for (int y = 0; y < plate.height; y++)
            for (int x = 0; x < width; x++)
                draw_cell(canvas, left + x, top + y, is_set(letter, x, halves ? 2 * y - 1 : y),
                          is_set(letter, x, halves ? 2 * y : y), ink);
        left += width + 1;
    }
}
