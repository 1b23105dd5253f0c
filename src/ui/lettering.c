#include "ui/lettering.h"

#include "gfx/colour.h"
#include "gfx/pixels.h"

enum { MARGIN = 2 /* columns */, ROWS_A_SIZE = 22 };

int lettering_size(int rows)
{
    return clamp_int(rows / ROWS_A_SIZE, 1, LETTERING_SIZE_MAX);
}

/* Without half blocks, a pixel of the font is a whole number of rows. */
static double pixel_rows(const Lettering *lettering, Look look)
{
    const int whole = (lettering->size + 1) / 2;
    return look.unicode ? lettering->size / 2.0 : whole;
}

static double top_margin(const Lettering *lettering, Look look)
{
    if (!look.unicode)
        return 0;
    return lettering->font == FONT_DISPLAY && lettering->size > 1 ? 1 : 0.5;
}

int lettering_height(const Lettering *lettering, Look look)
{
    const double margins = (lettering->font == FONT_DISPLAY ? 2 : 1) * top_margin(lettering, look);
    return (int)ceil(fonts_rows(lettering->font) * pixel_rows(lettering, look) + margins);
}

/* The columns that a row of cells is set to the right of the row below it. */
static double slant(const Lettering *lettering, Look look)
{
    return lettering->slanted && lettering->size > 1 && look.unicode && !look.halves ? 0.5 : 0;
}

int lettering_width(const Lettering *lettering, Look look)
{
    int pixels = -1;
    for (const char *at = lettering->text; *at != '\0'; at++)
        pixels += (int)strlen(fonts_letter(lettering->font, *at)->rows[0]) + 1;
    return 2 * MARGIN + pixels * lettering->size +
           (int)(slant(lettering, look) * lettering_height(lettering, look));
}

static void paint_row(const Lettering *lettering, Pixels *pixels, Vec corner, int row, Paint paint)
{
    const double height = pixel_rows(lettering, pixels->canvas->look);
    for (const char *at = lettering->text; *at != '\0'; at++) {
        for (const char *bit = fonts_letter(lettering->font, *at)->rows[row]; *bit != '\0'; bit++) {
            if (*bit == '#')
                pixels_box(pixels, corner, vec_add(corner, (Vec){lettering->size, height}), paint);
            corner.x += lettering->size;
        }
        corner.x += lettering->size;
    }
}

void lettering_draw(const Lettering *lettering, Canvas *canvas, int left, int top)
{
    const Look look = canvas->look;
    const int height = lettering_height(lettering, look);
    canvas_fill(canvas, (Rect){left, top, lettering_width(lettering, look), height},
                (Pen){.bg = lettering->plate});
    /* Letters stay sharp on any link, since they are sent once. */
    Pixels pixels = pixels_begin(canvas);
    pixels.tolerance = 0;
    for (int row = 0; row < fonts_rows(lettering->font); row++) {
        const double down = top_margin(lettering, look) + row * pixel_rows(lettering, look);
        /* A cell has room for one shade beside the plate's colour. */
        const uint8_t shade = colour_mix(lettering->top.rich, lettering->bottom.rich,
                                         floor(down) / greater_int(1, height - 1));
        const double indent = MARGIN + slant(lettering, look) * (height - 1 - floor(down));
        paint_row(lettering, &pixels, (Vec){left + indent, top + down}, row,
                  (Paint){.ink = {shade, lettering->top.basic}, .solid = true, .letter = ' '});
    }
    pixels_end(&pixels);
}

Rect lettering_draw_within(Lettering lettering, Canvas *canvas, Rect area)
{
    for (; lettering.size > 0; lettering.size--) {
        const int width = lettering_width(&lettering, canvas->look);
        const int height = lettering_height(&lettering, canvas->look);
        if (width > area.width || height > area.height)
            continue;
        const Rect plate = {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                            width, height};
        lettering_draw(&lettering, canvas, plate.x, plate.y);
        return plate;
    }
    return (Rect){area.x, area.y, 0, 0};
}
