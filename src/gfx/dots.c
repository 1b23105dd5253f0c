#include "gfx/dots.h"

/* Adds dots to a cell, joining those of the same style that are there. */
static void merge(Canvas *canvas, int x, int y, uint32_t bits, Ink ink, uint16_t style)
{
    const Cell *const under = canvas_at(canvas, x, y);
    if (under == NULL || bits == 0)
        return;
    if (dots_in(*under) && under->style == style)
        bits |= under->glyph;
    canvas_stamp(canvas, x, y, GLYPH_BRAILLE | bits, ink, style);
}

void dots_plot(Canvas *canvas, Vec at, char ascii, Ink ink, uint16_t style)
{
    const int x = floor_int(at.x);
    const int y = floor_int(at.y);
    if (!canvas->look.unicode) {
        canvas_stamp(canvas, x, y, (uint32_t)ascii, ink, style);
        return;
    }
    const int across = lesser_int((int)((at.x - x) * DOTS_ACROSS), DOTS_ACROSS - 1);
    const int down = lesser_int((int)((at.y - y) * DOTS_DOWN), DOTS_DOWN - 1);
    merge(canvas, x, y, dots_bit(across, down), ink, style);
}

char dots_stroke(Vec direction)
{
    static const double FLAT = 0.41, STEEP = 2.9; /* slopes */
    if (fabs(direction.y) <= FLAT * fabs(direction.x))
        return '-';
    if (fabs(direction.y) >= STEEP * fabs(direction.x))
        return '|';
    return direction.x * direction.y > 0 ? '\\' : '/';
}
