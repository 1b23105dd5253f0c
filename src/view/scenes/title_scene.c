#include "view/scenes/title_scene.h"

#include "gfx/pixels.h"
#include "ui/lettering.h"
#include "ui/panel.h"
#include "view/overhead/sprite.h"

enum { LOGO_ROWS_MIN = 20, TALL_ROWS = 34, WIDE_COLUMNS = 100, POINTER_COLUMNS = 10 };

/* A chequered flag that streams from one side of the logo, and fades as it goes. */
static void paint_flag(Pixels *pixels, int from, int direction, int size, Rect band)
{
    enum { LIGHTEST = 252, SHADES = 16 };
    const int room = direction > 0 ? band.width - from : from;
    const int count = room / (2 * size);
    const double top = band.height / 2.0 - size;
    for (int i = 0; i < count; i++) {
        const Paint paint = {.ink = {(uint8_t)(LIGHTEST - SHADES * i / count), WHITE},
                             .solid = true};
        const double left = from + (direction > 0 ? i : -1 - i) * 2 * size;
        const Vec corner = {left, top + i % 2 * size};
        pixels_box(pixels, corner, vec_add(corner, (Vec){2 * size, size}), paint);
    }
}

static Lettering logo_for(const Canvas *canvas)
{
    Lettering logo = {"HAIRPIN",     FONT_DISPLAY,  lettering_size(canvas->height),
                      {226, YELLOW}, {196, YELLOW}, INK_PANEL,
                      true};
    while (logo.size > 1 && lettering_width(&logo, canvas->look) > canvas->width)
        logo.size--;
    return logo;
}

static int logo_rows(const Canvas *canvas)
{
    const Lettering logo = logo_for(canvas);
    const bool fits =
        lettering_width(&logo, canvas->look) <= canvas->width && canvas->height >= LOGO_ROWS_MIN;
    return fits ? lettering_height(&logo, canvas->look) : 1;
}

int title_scene_draw_logo(Canvas *canvas, bool small)
{
    if (small || logo_rows(canvas) == 1) {
        canvas_text_centred(canvas, canvas_whole(canvas), "H A I R P I N",
                            (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
        return 1;
    }
    const Lettering logo = logo_for(canvas);
    const int width = lettering_width(&logo, canvas->look);
    const Rect band = {0, 0, canvas->width, logo_rows(canvas)};
    const int left = (canvas->width - width) / 2;
    lettering_draw(&logo, canvas, left, 0);
    Pixels pixels = pixels_begin(canvas);
    pixels.tolerance = 0;
    if (canvas->look.unicode) {
        paint_flag(&pixels, left, -1, logo.size, band);
        paint_flag(&pixels, left + width, 1, logo.size, band);
    }
    pixels_end(&pixels);
    return band.height;
}

/* Where a list goes. */
typedef struct {
    Rect box;
    Rect first; /* item */
    int pitch;
    bool large; /* the rows in large letters, or the entries each with a line about it */
} Column;

static Rect item_area(Column column, int index)
{
    column.first.y += index * column.pitch;
    return column.first;
}

static Rect below_logo(const Canvas *canvas)
{
    const int top = logo_rows(canvas);
    return (Rect){0, top, canvas->width, canvas->height - top - 1};
}

static Lettering large_row(const TitleList *rows, int index)
{
    const bool chosen = index == rows->chosen;
    return (Lettering){.text = rows->items[index].label,
                       .font = FONT_MENU,
                       .size = 1,
                       .top = chosen ? (Ink){226, YELLOW} : (Ink){248, WHITE},
                       .bottom = chosen ? (Ink){208, YELLOW} : (Ink){248, WHITE},
                       .plate = INK_PANEL};
}

/* It is not `large` if large letters would not fit, or would hide too much. */
static Column place_large_rows(const Canvas *canvas, const TitleList *rows)
{
    const Rect area = below_logo(canvas);
    int width = 0;
    int height = 0;
    for (int i = 0; i < rows->count; i++) {
        const Lettering row = large_row(rows, i);
        width = greater_int(width, lettering_width(&row, canvas->look));
        height = lettering_height(&row, canvas->look);
    }
    const int pitch = height + (rows->count * (height + 1) + 2 <= area.height);
    const int all = rows->count * pitch + 1;
    const int top = area.y + (area.height - all) / 2;
    return (Column){{0, top, POINTER_COLUMNS + width, all},
                    {0, top, POINTER_COLUMNS + width, height},
                    pitch,
                    canvas->look.unicode && all <= area.height && 3 * width <= area.width};
}

/* A frame round a list of so many columns, in the top left corner of the canvas. */
static Column frame_list(const Canvas *canvas, int count, int columns, int item_rows)
{
    const int room = below_logo(canvas).height;
    const int gap = canvas->height >= TALL_ROWS && count * (item_rows + 1) + 3 <= room;
    const int rows = count * (item_rows + gap) - gap;
    const int padding = rows + 6 <= room;
    return (Column){{0, 0, columns + 2, rows + 2 + 2 * padding},
                    {1, 1 + padding, columns, item_rows},
                    item_rows + gap,
                    false};
}

static Column move_column(Column column, int x, int y)
{
    column.box.x += x;
    column.box.y += y;
    column.first.x += x;
    column.first.y += y;
    return column;
}

static int widest(Look look, const TitleList *list, bool with_about)
{
    int width = 0;
    for (int i = 0; i < list->count; i++) {
        width = greater_int(width, canvas_text_width(look, list->items[i].label));
        if (with_about)
            width = greater_int(width, canvas_text_width(look, list->items[i].about));
    }
    return width;
}

static Column place_rows(const Canvas *canvas, const TitleList *rows)
{
    const Column large = place_large_rows(canvas, rows);
    if (large.large)
        return large;
    const Rect area = below_logo(canvas);
    const Column column = frame_list(canvas, rows->count, widest(canvas->look, rows, false) + 4, 1);
    return move_column(column, clamp_int((area.width - CANVAS_COLUMNS_MIN) / 10, 0, 4),
                       area.y + (area.height - column.box.height) / 2);
}

/* The first entry is level with its group, if there is room. */
static Column place_entries(const Canvas *canvas, const TitleMenu *menu, Column rows)
{
    const Rect area = below_logo(canvas);
    const TitleList *const entries = &menu->entries;
    const bool large = rows.large || (canvas->height >= TALL_ROWS && area.width >= WIDE_COLUMNS);
    Column column =
        frame_list(canvas, entries->count, widest(canvas->look, entries, large) + 2, 1 + large);
    column.large = large;
    const int level = item_area(rows, menu->rows.chosen).y + rows.large - column.first.y;
    return move_column(column, rows.box.x + rows.box.width,
                       clamp_int(level, area.y, area.y + area.height - column.box.height));
}

Rect title_scene_race_area(const Canvas *canvas, const TitleMenu *menu)
{
    const Rect area = below_logo(canvas);
    const Column rows = place_rows(canvas, &menu->rows);
    const int taken = rows.large ? rows.box.width : 0;
    return (Rect){taken, area.y, area.width - taken, area.height};
}

static void draw_large_rows(Canvas *canvas, const TitleList *rows, Column column)
{
    const double aspect = canvas->look.aspect;
    for (int i = 0; i < rows->count; i++) {
        const Lettering row = large_row(rows, i);
        lettering_draw(&row, canvas, POINTER_COLUMNS, item_area(column, i).y);
    }
    const double down = rows->chosen * column.pitch + 0.6 * column.first.height;
    const Body body = {.position = {POINTER_COLUMNS / 2.0 + 0.5, down * aspect}};
    const Sprite car = {SHAPE_SINGLE_SEATER, &body,        POINTER_COLUMNS - 1,
                        palette_livery(0),   .badge = '@', .own = true};
    const Camera camera = {.area = column.box, .cell = {1, aspect}};
    sprite_draw(canvas, &camera, &car, 1);
}

/* The choice has a bar only in the list that the keys move in. */
static void draw_list(Canvas *canvas, const TitleList *list, Column column, bool active)
{
    panel_draw_frame(canvas, column.box);
    for (int i = 0; i < list->count; i++) {
        const TitleItem *const item = &list->items[i];
        const Rect area = item_area(column, i);
        Pen pen = {active ? INK_TEXT : INK_DIM, INK_PANEL, 0};
        if (i == list->chosen)
            pen = (Pen){INK_ACCENT, INK_PANEL, active ? STYLE_REVERSE : STYLE_BOLD};
        canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1}, pen);
        canvas_text(canvas, area.x + 1, area.y, area.width - 2, item->label, pen);
        if (item->is_group)
            canvas_put(canvas, area.x + area.width - 2, area.y, '>', pen);
        if (column.large)
            canvas_text(canvas, area.x + 1, area.y + 1, area.width - 2, item->about,
                        (Pen){{243, WHITE}, INK_PANEL, 0});
    }
}

void title_scene_draw_menu(Canvas *canvas, const TitleMenu *menu)
{
    const Column rows = place_rows(canvas, &menu->rows);
    const bool in_group = menu->entries.chosen >= 0;
    if (rows.large)
        draw_large_rows(canvas, &menu->rows, rows);
    else
        draw_list(canvas, &menu->rows, rows, !in_group);
    if (menu->entries.count > 0)
        draw_list(canvas, &menu->entries, place_entries(canvas, menu, rows), in_group);
}

static int item_at(const TitleList *list, Column column, int x, int y)
{
    for (int i = 0; i < list->count; i++)
        if (canvas_rect_holds(item_area(column, i), x, y))
            return i;
    return -1;
}

TitleHit title_scene_hit(const Canvas *canvas, const TitleMenu *menu, int x, int y)
{
    const Column rows = place_rows(canvas, &menu->rows);
    return (TitleHit){item_at(&menu->rows, rows, x, y),
                      item_at(&menu->entries, place_entries(canvas, menu, rows), x, y)};
}
