#include "support/picture.h"

#include <locale.h>
#include <wchar.h>

#include "base/text.h"
#include "support/fixture.h"
#include "support/runner.h"

Look picture_look(int index)
{
    return (Look){.unicode = index % 2 == 0,
                  .depth = (Depth)(index / 2 % 3),
                  .tolerance = index / 6 * 125,
                  .aspect = 2};
}

void picture_use_utf8(void)
{
    REQUIRE(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL,
            "there is no UTF-8 locale");
}

const char *picture_text(const Canvas *canvas)
{
    static char text[1 << 17];
    REQUIRE((canvas->width * TEXT_UTF8_MAX + 1) * canvas->height < COUNT_OF(text), "too large");
    size_t used = 0;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++)
            if (canvas_row(canvas, y)[x].glyph != GLYPH_WIDE_TAIL)
                used += text_encode(canvas_row(canvas, y)[x].glyph, text + used);
        text[used++] = '\n';
    }
    text[used] = '\0';
    return text;
}

static bool fits_look(Look look, Cell cell)
{
    static const int colours[] = {[DEPTH_NONE] = 1, [DEPTH_BASIC] = 8, [DEPTH_RICH] = 256};
    return text_is_printable(cell.glyph) && (look.unicode || cell.glyph < 0x80) &&
           cell.fg < colours[look.depth] && cell.bg < colours[look.depth];
}

void picture_check(const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        const Cell *const row = canvas_row(canvas, y);
        for (int x = 0; x < canvas->width; x++) {
            const int width = wcwidth((wchar_t)row[x].glyph);
            REQUIRE(fits_look(canvas->look, row[x]) && width > 0,
                    "U+%04X in %d on %d at column %d, row %d", row[x].glyph, row[x].fg, row[x].bg,
                    x, y);
            x += width - 1;
            REQUIRE(width == 1 || (x < canvas->width && row[x].glyph == GLYPH_WIDE_TAIL),
                    "half a character at column %d, row %d", x, y);
        }
    }
}

int picture_difference(const Canvas *a, const Canvas *b, Rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += !canvas_same(canvas_row(a, y)[x], canvas_row(b, y)[x]);
    return count;
}
