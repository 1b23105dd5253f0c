#include "view/hud/notice.h"

void notice_draw_banner(Canvas *canvas, Rect area, int row, const char *text, Ink ink)
{
    canvas_text_centred(canvas, (Rect){area.x, row, area.width, 1}, label_format(" %s ", text).text,
                        (Pen){ink, INK_PANEL, STYLE_REVERSE});
}
