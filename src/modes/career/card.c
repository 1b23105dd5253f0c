#include "modes/career/card.h"

#include "modes/career/emblems.h"

enum { COLUMNS_MAX = 56, ROOMY_ROWS = 18, PICTURE_ROWS = 4, FRAME_ROWS = 2 };

int card_columns(const Canvas *canvas)
{
    return lesser_int(canvas->width - PANEL_FRAME, COLUMNS_MAX);
}

void card_add_gap(Card *card, const Canvas *canvas)
{
    if (canvas->height >= ROOMY_ROWS)
        panel_add(&card->panel, ROW_TEXT, (Label){""});
}

static int picture_rows(const Card *card, const Canvas *canvas)
{
    const int room = bar_between(canvas_whole(canvas)).height - card->panel.count - FRAME_ROWS;
    return card->vehicle != NULL && emblems_suit(canvas->look) && room >= PICTURE_ROWS
               ? PICTURE_ROWS
               : 0;
}

int card_height(const Card *card, const Canvas *canvas)
{
    return lesser_int(card->panel.count + picture_rows(card, canvas) + FRAME_ROWS, canvas->height);
}

void card_draw(const Card *card, Canvas *canvas, int top)
{
    const int rows = picture_rows(card, canvas);
    Panel panel = card->panel;
    for (int i = 0; i < rows; i++)
        panel_add(&panel, ROW_TEXT, (Label){""});
    panel_draw(&panel, canvas, (Rect){0, top, canvas->width, card_height(card, canvas)});
    if (rows > 0)
        emblems_draw_vehicle(canvas, (Rect){0, top + 1 + card->panel.count, canvas->width, rows},
                             card->vehicle->shape, card->livery);
}
