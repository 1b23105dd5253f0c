#include "view/scenes/title_scene.h"

#include "gfx/pixels.h"
#include "ui/lettering.h"
#include "view/overhead/sprite.h"

enum { LOGO_ROWS_MIN = 20, MENU_COLUMNS = 20, WIDE_COLUMNS = 100, POINTER_COLUMNS = 10 };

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

int title_scene_draw_logo(Canvas *canvas, bool small)
{
    const Look look = canvas->look;
    Lettering logo = {"HAIRPIN",     FONT_DISPLAY,  lettering_size(canvas->height),
                      {226, YELLOW}, {196, YELLOW}, INK_PANEL,
                      true};
    while (logo.size > 1 && lettering_width(&logo, look) > canvas->width)
        logo.size--;
    const int width = lettering_width(&logo, look);
    if (small || width > canvas->width || canvas->height < LOGO_ROWS_MIN) {
        canvas_text_centred(canvas, canvas_whole(canvas), "H A I R P I N",
                            (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
        return 1;
    }
    const Rect band = {0, 0, canvas->width, lettering_height(&logo, look)};
    const int left = (canvas->width - width) / 2;
    lettering_draw(&logo, canvas, left, 0);
    Pixels pixels = pixels_begin(canvas);
    pixels.tolerance = 0;
    if (look.unicode) {
        paint_flag(&pixels, left, -1, logo.size, band);
        paint_flag(&pixels, left + width, 1, logo.size, band);
    }
    pixels_end(&pixels);
    return band.height;
}

static Lettering large_row(const PanelRow *row)
{
    const bool chosen = row->kind == ROW_CHOSEN;
    return (Lettering){.text = row->text.text,
                       .font = FONT_MENU,
                       .size = 1,
                       .top = chosen ? (Ink){226, YELLOW} : (Ink){248, WHITE},
                       .bottom = chosen ? (Ink){208, YELLOW} : (Ink){248, WHITE},
                       .plate = INK_PANEL};
}

/* The columns that a menu takes in large letters, or 0 if they would not fit or would hide too
 * much. */
static int large_columns(Look look, Rect area, const Panel *menu)
{
    int width = 0;
    int height = 1;
    for (int i = 0; i < menu->count; i++) {
        const Lettering row = large_row(&menu->rows[i]);
        width = greater_int(width, lettering_width(&row, look));
        height += lettering_height(&row, look);
    }
    const bool fits = look.unicode && height <= area.height && 3 * width <= area.width;
    return fits ? POINTER_COLUMNS + width : 0;
}

Rect title_scene_race_area(Look look, Rect area, const Panel *menu)
{
    const int taken = large_columns(look, area, menu);
    return (Rect){area.x + taken, area.y, area.width - taken, area.height};
}

static void draw_large_menu(Canvas *canvas, Rect area, const Panel *menu)
{
    const Look look = canvas->look;
    const Lettering first = large_row(&menu->rows[0]);
    const int pitch = lettering_height(&first, look);
    const int height = menu->count * pitch + 1;
    const int top = area.y + (area.height - height) / 2;
    for (int i = 0; i < menu->count; i++) {
        const Lettering row = large_row(&menu->rows[i]);
        lettering_draw(&row, canvas, area.x + POINTER_COLUMNS, top + i * pitch);
    }
    const Body body = {
        .position = {POINTER_COLUMNS / 2.0 + 0.5, (menu->focus + 0.6) * pitch * look.aspect}};
    const Sprite car = {SHAPE_SINGLE_SEATER, &body,        POINTER_COLUMNS - 1,
                        palette_livery(0),   .badge = '@', .own = true};
    const Camera camera = {.area = {area.x, top, area.width, height}, .cell = {1, look.aspect}};
    sprite_draw(canvas, &camera, &car, 1);
}

void title_scene_draw_menu(Canvas *canvas, Rect area, const Panel *menu)
{
    if (large_columns(canvas->look, area, menu) > 0)
        draw_large_menu(canvas, area, menu);
    else
        panel_draw(menu, canvas,
                   (Rect){area.x + (area.width >= WIDE_COLUMNS ? 1 : area.width / 16), area.y,
                          greater_int(MENU_COLUMNS, area.width / 4), area.height});
}
