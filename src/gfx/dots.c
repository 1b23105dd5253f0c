#include "gfx/dots.h"

/* What a cell shows with a dot added, which joins those of the same style that are there. `at` is
 * from the cell's corner. */
static inline Cell with_dot(Cell under, Look look, Vec at, char ascii, Ink ink, uint16_t style)
{
    const int across = lesser_int((int)(at.x * DOTS_ACROSS), DOTS_ACROSS - 1);
    const int down = lesser_int((int)(at.y * DOTS_DOWN), DOTS_DOWN - 1);
    const uint32_t others = dots_in(under) && under.style == style ? under.glyph : GLYPH_BRAILLE;
    return canvas_cell(look, look_glyph(look, others | dots_bit(across, down), ascii),
                       (Pen){ink, {under.bg, under.bg}, style});
}

void dots_plot(Canvas *canvas, Vec at, char ascii, Ink ink, uint16_t style)
{
    const int x = floor_int(at.x);
    const int y = floor_int(at.y);
    const Cell *const under = canvas_at(canvas, x, y);
    if (under != NULL)
        canvas_put_cell(
            canvas, x, y,
            with_dot(*under, canvas->look, (Vec){at.x - x, at.y - y}, ascii, ink, style));
}

void dots_mark(Canvas *canvas, Vec at, char ascii, Ink ink)
{
    const int x = floor_int(at.x);
    const int y = floor_int(at.y);
    Cell *const under = canvas_at(canvas, x, y);
    if (under == NULL)
        return;
    const bool dotted = canvas->look.unicode ? dots_in(*under) : under->glyph == (uint32_t)ascii;
    if (under->glyph == ' ' || under->glyph == GLYPH_LIGHT_SHADE || dotted)
        *under = with_dot(*under, canvas->look, (Vec){at.x - x, at.y - y}, ascii, ink, 0);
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
