#include "view/scenes/gallery.h"

#include "view/hud/trial_hud.h"
#include "view/scenes/track_sketch.h"

/* From one card to the next. A small window has smaller cards. */
enum { ACROSS_MIN = 15, DOWN_MIN = 7, SMALL_ACROSS_MIN = 13, SMALL_DOWN_MIN = 5 };
enum { ACROSS_MAX = 44, SMALL_COLUMNS = 60, SMALL_ROWS = 2 * DOWN_MIN };
static const double SHAPE_MIN = 1.0, SHAPE_MAX = 1.6; /* of a card: its width over its height */

/* A column on either side of each card is left for the mark of the choice. */
static Gallery grid_of(Rect area, double aspect, int columns, int rows)
{
    int across = lesser_int((area.width - 1) / columns, ACROSS_MAX);
    const int down = lesser_int(area.height / rows, (int)(across / SHAPE_MIN / aspect) + 1);
    across = lesser_int(across, greater_int(ACROSS_MIN, (int)(down * SHAPE_MAX * aspect)));
    const int gap = down >= DOWN_MIN;
    const int side = 1 + (across > ACROSS_MIN + 2);
    return (Gallery){columns,
                     rows,
                     {area.x + (area.width - columns * across + side) / 2,
                      area.y + (area.height - rows * down + gap) / 2, across - side, down - gap},
                     across,
                     down};
}

Gallery gallery_lay_out(Rect area, double aspect, int count)
{
    const bool small = area.width < SMALL_COLUMNS || area.height < SMALL_ROWS;
    const int columns_max =
        greater_int(1, (area.width - 1) / (small ? SMALL_ACROSS_MIN : ACROSS_MIN));
    const int rows_max = greater_int(1, area.height / (small ? SMALL_DOWN_MIN : DOWN_MIN));
    Gallery best = grid_of(area, aspect, columns_max, rows_max);
    int most = 0;
    for (int columns = 1; columns <= columns_max; columns++) {
        const int rows = greater_int(1, (count + columns - 1) / columns);
        if (rows > rows_max)
            continue;
        const Gallery grid = grid_of(area, aspect, columns, rows);
        if (grid.across * grid.down > most) {
            best = grid;
            most = grid.across * grid.down;
        }
    }
    return best;
}

static Rect card_area(Gallery gallery, int slot)
{
    gallery.first.x += slot % gallery.columns * gallery.across;
    gallery.first.y += slot / gallery.columns * gallery.down;
    return gallery.first;
}

int gallery_slot_at(Gallery gallery, int x, int y)
{
    for (int slot = 0; slot < gallery_page_size(gallery); slot++)
        if (canvas_rect_holds(card_area(gallery, slot), x, y))
            return slot;
    return -1;
}

static void mark_choice(Canvas *canvas, Rect card)
{
    const Pen pen = {INK_ACCENT, INK_PANEL, 0};
    for (int y = card.y; y < card.y + card.height; y++) {
        canvas_put(canvas, card.x - 1, y, look_glyph(canvas->look, 0x2590, '['), pen);
        canvas_put(canvas, card.x + card.width, y, look_glyph(canvas->look, 0x258c, ']'), pen);
    }
}

/* It is a word as well as a colour, in the picture's top right corner. */
static void draw_medal(Canvas *canvas, Rect card, Medal medal)
{
    const Label word = label_format(" %s ", trial_medal_name(medal));
    const int width = canvas_text_width(canvas->look, word.text);
    canvas_text(canvas, card.x + card.width - width, card.y, width, word.text,
                (Pen){trial_hud_medal_ink(medal), INK_BLACK, STYLE_REVERSE});
}

void gallery_draw_card(Canvas *canvas, Gallery gallery, int slot, GalleryCard card, bool chosen)
{
    static const Ink PLATE = {237, BLUE};
    const Rect area = card_area(gallery, slot);
    /* With no colour for the land, only a margin parts one picture from the next. */
    const int margin = canvas->look.depth == DEPTH_NONE;
    const Rect picture = {area.x + margin, area.y, area.width - 2 * margin, area.height - 1};
    const Rect name = {area.x, area.y + picture.height, area.width, 1};
    if (card.track != NULL)
        track_sketch_thumbnail(canvas, picture, card.track);
    else
        canvas_text_centred(canvas, (Rect){area.x, area.y + picture.height / 2, area.width, 1},
                            card.broken ? "unreadable" : "...",
                            (Pen){card.broken ? INK_BAD : INK_DIM, INK_PANEL, 0});
    if (card.medal != MEDAL_NONE)
        draw_medal(canvas, area, card.medal);
    const Pen pen =
        chosen ? (Pen){INK_ACCENT, INK_PANEL, STYLE_REVERSE} : (Pen){INK_TEXT, PLATE, 0};
    canvas_fill(canvas, name, pen);
    canvas_text_centred(canvas, name, card.name, pen);
    if (chosen)
        mark_choice(canvas, area);
}
