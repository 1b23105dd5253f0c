#include "gfx/canvas.h"

#include <stdlib.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "base/text.h"

void canvas_begin(Canvas *canvas, int width, int height, Look look)
{
    if (canvas->cells == NULL || width != canvas->width || height != canvas->height) {
        free(canvas->cells);
        canvas->cells = NEW(Cell, width * height);
    }
    canvas->width = width;
    canvas->height = height;
    canvas->look = look;
    canvas->clip = canvas_whole(canvas);
    canvas->scroll = (Scroll){0};
    canvas->unshiftable = false;
    canvas->shown = NULL;
    const Cell blank = canvas_cell(look, ' ', (Pen){.bg = INK_PANEL});
    for (int x = 0; x < width && height > 0; x++)
        canvas->cells[x] = blank;
    for (int y = 1; y < height; y++)
        memcpy(canvas_row(canvas, y), canvas->cells, (size_t)width * sizeof blank);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Pen pen)
{
    canvas_put_cell(canvas, x, y, canvas_cell(canvas->look, glyph, pen));
}

void canvas_fill(Canvas *canvas, Rect area, Pen pen)
{
    const Cell blank = canvas_cell(canvas->look, ' ', pen);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put_cell(canvas, x, y, blank);
}

void canvas_paste(Canvas *canvas, int left, int top, const Canvas *picture)
{
    for (int y = 0; y < picture->height; y++)
        memcpy(canvas_row(canvas, top + y) + left, canvas_row(picture, y),
               (size_t)picture->width * sizeof(Cell));
}

void canvas_reverse_glyph(Canvas *canvas, Rect area, uint32_t glyph)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Cell *const cell = canvas_at(canvas, x, y);
            if (cell != NULL && cell->glyph == glyph)
                cell->style = STYLE_REVERSE;
        }
    }
}

void canvas_stamp(Canvas *canvas, int x, int y, uint32_t glyph, Ink ink, uint16_t style)
{
    const Cell *const under = canvas_at(canvas, x, y);
    if (under != NULL)
        canvas_put(canvas, x, y, glyph, (Pen){ink, {under->bg, under->bg}, style});
}

void canvas_mark(Canvas *canvas, int x, int y, uint32_t glyph, Ink ink)
{
    const Cell *const under = canvas_at(canvas, x, y);
    if (under != NULL && under->glyph == ' ')
        canvas_stamp(canvas, x, y, glyph, ink, 0);
}

/* The next character that can be shown, and its columns. Combining marks have none. */
static int next_glyph(Look look, const char **text, uint32_t *glyph)
{
    *glyph = text_next(text);
    if (*glyph >= ' ' && *glyph <= '~')
        return 1;
    const int width = look.unicode && text_is_printable(*glyph) ? wcwidth((wchar_t)*glyph) : -1;
    if (width < 0)
        *glyph = '?';
    return width < 0 ? 1 : width;
}

int canvas_text(Canvas *canvas, int x, int y, int room, const char *text, Pen pen)
{
    int used = 0;
    while (*text != '\0') {
        uint32_t glyph = 0;
        const int width = next_glyph(canvas->look, &text, &glyph);
        if (used + width > room)
            break;
        Cell *const tail = width == 2 ? canvas_at(canvas, x + used + 1, y) : NULL;
        if (width == 1)
            canvas_put(canvas, x + used, y, glyph, pen);
        if (tail != NULL && canvas_at(canvas, x + used, y) != NULL) {
            canvas_put(canvas, x + used + 1, y, ' ', pen);
            canvas_put(canvas, x + used, y, glyph, pen);
            *tail = canvas_cell(canvas->look, GLYPH_WIDE_TAIL, pen);
        }
        used += width;
    }
    return used;
}

void canvas_text_centred(Canvas *canvas, Rect area, const char *text, Pen pen)
{
    const int indent = greater_int(0, (area.width - canvas_text_width(canvas->look, text)) / 2);
    canvas_text(canvas, area.x + indent, area.y, area.width - indent, text, pen);
}

int canvas_text_width(Look look, const char *text)
{
    int width = 0;
    for (uint32_t glyph = 0; *text != '\0';)
        width += next_glyph(look, &text, &glyph);
    return width;
}
