#include "gfx/dots.h"

void dots_plot(Canvas *canvas, Vec at, char ascii, Ink ink, uint16_t style)
{
    const int x = floor_int(at.x);
    const int y = floor_int(at.y);
    const Cell *const under = canvas_at(canvas, x, y);
    if (under == NULL)
        return;
    const int across = lesser_int((int)((at.x - x) * DOTS_ACROSS), DOTS_ACROSS - 1);
    const int down = lesser_int((int)((at.y - y) * DOTS_DOWN), DOTS_DOWN - 1);
    /* It joins the dots of the same style that are there. */
    const uint32_t others = dots_in(*under) && under->style == style ? under->glyph : GLYPH_BRAILLE;
    const uint32_t glyph = look_glyph(canvas->look, others | dots_bit(across, down), ascii);
    const Pen pen = {ink, {under->bg, under->bg}, style};
    canvas_put_cell(canvas, x, y, canvas_cell(canvas->look, glyph, pen));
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
