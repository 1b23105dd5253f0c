#include "ui/panel.h"

#include "base/scalar.h"

enum { TALL_ROWS = 34, WIDE_MARGIN = 5 };

PanelRow *panel_add(Panel *panel, RowKind kind, Label text)
{
    panel->count = lesser_int(panel->count + 1, PANEL_ROWS_MAX);
    if (kind == ROW_CHOSEN)
        panel->focus = panel->count - 1;
    PanelRow *const row = &panel->rows[panel->count - 1];
    *row = (PanelRow){text, kind, kind == ROW_CHOSEN ? INK_ACCENT : INK_TEXT, false};
    return row;
}

void panel_add_wrapped(Panel *panel, Look look, RowKind kind, const char *text, int columns)
{
    for (int line = 0; *text != '\0'; line++)
        panel_add(panel, kind, label_wrap(look, &text, columns))->continues = line > 0;
}

void panel_draw_frame(Canvas *canvas, Rect box)
{
    const Look look = canvas->look;
    const Pen pen = {{244, WHITE}, INK_PANEL, 0};
    const int right = box.x + box.width - 1;
    const int bottom = box.y + box.height - 1;
    canvas_fill(canvas, box, pen);
    for (int x = box.x; x <= right; x++) {
        canvas_put(canvas, x, box.y, look_glyph(look, 0x2500, '-'), pen);
        canvas_put(canvas, x, bottom, look_glyph(look, 0x2500, '-'), pen);
    }
    for (int y = box.y; y <= bottom; y++) {
        canvas_put(canvas, box.x, y, look_glyph(look, 0x2502, '|'), pen);
        canvas_put(canvas, right, y, look_glyph(look, 0x2502, '|'), pen);
    }
    canvas_put(canvas, box.x, box.y, look_glyph(look, 0x250c, '+'), pen);
    canvas_put(canvas, right, box.y, look_glyph(look, 0x2510, '+'), pen);
    canvas_put(canvas, box.x, bottom, look_glyph(look, 0x2514, '+'), pen);
    canvas_put(canvas, right, bottom, look_glyph(look, 0x2518, '+'), pen);
}

static int first_shown(const Panel *panel, int height)
{
    return clamp_int(panel->focus - height + 1, 0, panel->count);
}

/* On the right of the frame, beside the first row and the last. */
static void mark_more(const Panel *panel, Canvas *canvas, Rect rows)
{
    const Pen pen = {INK_ACCENT, INK_PANEL, 0};
    const int first = first_shown(panel, rows.height);
    const int x = rows.x + rows.width;
    if (panel->more_above || first > 0)
        canvas_put(canvas, x, rows.y, look_glyph(canvas->look, 0x25b2, '^'), pen);
    if (panel->more_below || first + rows.height < panel->count)
        canvas_put(canvas, x, rows.y + rows.height - 1, look_glyph(canvas->look, 0x25bc, 'v'), pen);
}

static bool may_stand_apart(const Panel *panel, int index)
{
    const PanelRow *const row = &panel->rows[index];
    return index > 0 && !row->continues && row->text.text[0] != '\0' &&
           row[-1].text.text[0] != '\0';
}

/* In a tall window, a menu that has the room leaves blank rows between its entries. */
static int count_gaps(const Panel *panel, const Canvas *canvas, int room)
{
    int gaps = 0;
    for (int i = 0; i < panel->count; i++)
        gaps += may_stand_apart(panel, i);
    const bool menu = panel->count > 0 && panel->rows[panel->focus].kind == ROW_CHOSEN;
    return menu && canvas->height >= TALL_ROWS && panel->count + gaps <= room ? gaps : 0;
}

static void draw_rows(const Panel *panel, Canvas *canvas, Rect area, bool spaced, int margin)
{
    int y = area.y;
    for (int i = first_shown(panel, area.height); i < panel->count && y < area.y + area.height;
         i++, y++) {
        const PanelRow *const row = &panel->rows[i];
        const Pen pen = {row->kind == ROW_DIM ? INK_DIM : row->ink, INK_PANEL,
                         row->kind == ROW_CHOSEN ? STYLE_REVERSE : 0};
        y += spaced && may_stand_apart(panel, i);
        canvas_fill(canvas, (Rect){area.x, y, area.width, 1}, pen);
        canvas_text(canvas, area.x + 1 + margin, y, area.width - 2 - margin, row->text.text, pen);
    }
}

void panel_draw_rows(const Panel *panel, Canvas *canvas, Rect area)
{
    draw_rows(panel, canvas, area, count_gaps(panel, canvas, area.height) > 0, 0);
}

int panel_row_at(const Panel *panel, const Canvas *canvas, Rect area, int line)
{
    const bool spaced = count_gaps(panel, canvas, area.height) > 0;
    int y = area.y;
    for (int i = first_shown(panel, area.height); i < panel->count && y < area.y + area.height;
         i++, y++) {
        y += spaced && may_stand_apart(panel, i);
        if (y == line)
            return i;
    }
    return -1;
}

void panel_draw(const Panel *panel, Canvas *canvas, Rect area)
{
    const Look look = canvas->look;
    Bar keys = {0};
    if (panel->hints != NULL)
        bar_add_hints(&keys, panel->hints, 0);
    int width = greater_int(bar_width(&keys, look), canvas_text_width(look, panel->title.text) + 2);
    for (int i = 0; i < panel->count; i++)
        width = greater_int(width, canvas_text_width(look, panel->rows[i].text.text));
    const int gaps = count_gaps(panel, canvas, area.height - 4);
    const int margin =
        gaps > 0 ? clamp_int((area.width - width - PANEL_FRAME) / 2, 0, WIDE_MARGIN) : 0;
    width = lesser_int(width + PANEL_FRAME + 2 * margin, area.width);
    const int padding = panel->count + 4 <= area.height - 2 ? 1 : 0;
    const int height = lesser_int(panel->count + gaps + 2 + 2 * padding, area.height);
    const Rect box = {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                      height};
    panel_draw_frame(canvas, box);
    if (panel->title.text[0] != '\0')
        canvas_text_centred(canvas, (Rect){box.x + 1, box.y, width - 2, 1},
                            label_format(" %s ", panel->title.text).text,
                            (Pen){INK_TEXT, INK_PANEL, STYLE_BOLD});
    const Rect rows = {box.x + 1, box.y + 1 + padding, width - 2, height - 2 - 2 * padding};
    draw_rows(panel, canvas, rows, gaps > 0, margin);
    mark_more(panel, canvas, rows);
    if (keys.count > 0) {
        const int room = lesser_int(bar_width(&keys, look), width - 2);
        bar_draw(&keys, canvas, (Rect){box.x + (width - room) / 2, box.y + height - 1, room, 1});
    }
}
