#include "view/hud/notice.h"

#include "base/scalar.h"
#include "ui/panel.h"

enum { PROMPT_MARGIN = 4 /* columns */ };

/* A cyan banner would melt into the sky, so that one is dark, with cyan letters. */
static Pen banner_pen(Look look, Ink ink)
{
    const bool dark = ink.rich == INK_GOOD.rich && look.depth != DEPTH_NONE;
    return (Pen){ink, INK_PANEL, dark ? STYLE_BOLD : STYLE_REVERSE};
}

void notice_draw_banner(Canvas *canvas, Rect area, int row, const char *text, Ink ink)
{
    canvas_text_centred(canvas, (Rect){area.x, row, area.width, 1}, label_format(" %s ", text).text,
                        banner_pen(canvas->look, ink));
}

void notice_draw_prompt(Canvas *canvas, Rect area, int row, const Notice *notice,
                        const char *footnote)
{
    const Look look = canvas->look;
    const int columns =
        greater_int(canvas_text_width(look, notice->text.text), canvas_text_width(look, footnote));
    const int width = lesser_int(columns + 2 * PROMPT_MARGIN, area.width);
    const Rect box = {area.x + (area.width - width) / 2,
                      clamp_int(row - 1, area.y, area.y + area.height - 3), width, 3};
    if (!look_is_coarse(look))
        panel_draw_frame(canvas, box);
    notice_draw_banner(canvas, box, box.y + 1, notice->text.text, notice->ink);
    canvas_text_centred(canvas, (Rect){box.x, box.y + 2, width, 1}, footnote,
                        (Pen){INK_GOOD, INK_PANEL, STYLE_BOLD});
}
