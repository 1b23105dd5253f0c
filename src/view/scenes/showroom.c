#include "view/scenes/showroom.h"

#include <string.h>

#include "physics/ratings.h"
#include "ui/label.h"
#include "view/overhead/sprite.h"

enum { BAR_LAP = RATING_COUNT, BAR_COUNT };
enum { ABOUT_ROWS = 2, FIGURE_COLUMNS = 9, METER_COLUMNS_MAX = 30 };
enum { TALL_ROWS = 16, PICTURE_ROWS_MAX = 14, LONG_NAMES_COLUMNS = 40 };
static const double GRAVITY = 9.81;
static const double SHORTEST_BAR = 0.2; /* that of the worst vehicle */
#define INK_FLOOR ((Ink){236, BLACK})

static const struct {
    const char *name, *short_name;
} BARS[BAR_COUNT] = {
    [RATING_SPEED] = {"Top speed", "Speed"},   [RATING_ACCELERATION] = {"Acceleration", "Accel"},
    [RATING_GRIP] = {"Grip", "Grip"},          [RATING_DRIFT] = {"Drift", "Drift"},
    [RATING_LOOSE] = {"Loose ground", "Dirt"}, [BAR_LAP] = {"Lap here", "Lap"},
};

/* The names run along the first row, with a space on either side of each if there is room. */
static Rect tab_of(const Showroom *showroom, Rect area, int slot)
{
    const TrackInfo *const info = showroom->info;
    int letters = 0;
    int before = 0;
    for (int i = 0; i < info->vehicle_count; i++) {
        letters += (int)strlen(info->vehicles[i]->name);
        before = i < slot ? letters : before;
    }
    const int padding = letters + 2 * info->vehicle_count <= area.width ? 2 : 1;
    const int left = greater_int(0, area.width - letters - padding * info->vehicle_count) / 2;
    return (Rect){area.x + left + before + padding * slot, area.y,
                  (int)strlen(info->vehicles[slot]->name) + padding, 1};
}

const Vehicle *showroom_vehicle_at(const Showroom *showroom, Rect area, int column, int row)
{
    for (int i = 0; i < showroom->info->vehicle_count && area.height >= TALL_ROWS; i++)
        if (canvas_rect_holds(tab_of(showroom, area, i), column, row))
            return showroom->info->vehicles[i];
    return NULL;
}

static void draw_tabs(const Showroom *showroom, Canvas *canvas, Rect area)
{
    for (int i = 0; i < showroom->info->vehicle_count; i++) {
        const Vehicle *const vehicle = showroom->info->vehicles[i];
        const Pen pen = vehicle == showroom->shown ? (Pen){INK_ACCENT, INK_PANEL, STYLE_REVERSE}
                                                   : (Pen){INK_DIM, INK_PANEL, 0};
        canvas_fill(canvas, tab_of(showroom, area, i), pen);
        canvas_text_centred(canvas, tab_of(showroom, area, i), vehicle->name, pen);
    }
}

static void draw_picture(const Showroom *showroom, Canvas *canvas, Rect area)
{
    const Camera camera = {.area = area, .cell = {1, canvas->look.aspect}};
    const Vec size = {area.width, area.height * camera.cell.y};
    const Body body = {.position = vec_scale(size, 0.5)};
    const Sprite sprite = {.shape = showroom->shown->shape,
                           .body = &body,
                           .length = 0.85 * lesser(size.x, size.y * BODY_LENGTH / BODY_WIDTH),
                           .livery = palette_own_livery(showroom->livery),
                           .ground = INK_FLOOR,
                           .badge = '@',
                           .own = true};
    canvas_fill(canvas, area, (Pen){.bg = INK_FLOOR});
    canvas->clip = area;
    sprite_draw(canvas, &camera, &sprite, 1);
    canvas->clip = canvas_whole(canvas);
}

typedef struct {
    double standing; /* from 0 for the worst to 1 for the best */
    Label figure;
} Reading;

/* A lap that is this share slower than the best has the shortest bar. */
static const double LAP_RANGE = 0.15;

static Reading read_lap(const Showroom *showroom)
{
    int own = 0;
    int best = INT32_MAX;
    for (int i = 0; i < showroom->info->vehicle_count; i++) {
        own = showroom->info->vehicles[i] == showroom->shown ? showroom->laps[i] : own;
        best = showroom->laps[i] > 0 ? lesser_int(best, showroom->laps[i]) : best;
    }
    if (own == 0)
        return (Reading){0, {"none"}};
    return (Reading){greater(0, 1 - (own - best) / (LAP_RANGE * best)),
                     label_format("%s s", label_seconds(own, 1).text)};
}

static Reading read_rating(const Vehicle *vehicle, Rating rating)
{
    const double figure = ratings_figure(vehicle, rating);
    const int tenths = round_int(10 * figure / GRAVITY);
    Reading reading = {ratings_standing(vehicle, rating),
                       label_format("%d.%d g", tenths / 10, tenths % 10)};
    if (rating == RATING_SPEED)
        reading.figure = label_format("%s km/h", label_kmh(figure).text);
    else if (rating == RATING_LOOSE)
        reading.figure = label_format("%d%%", round_int(100 * figure));
    return reading;
}

/* A bar in which the vehicle is the best of all stands out. */
static void draw_bars(const Showroom *showroom, Canvas *canvas, Rect area)
{
    const bool long_names = area.width >= LONG_NAMES_COLUMNS;
    const int names = long_names ? 13 : 6;
    const int meter = lesser_int(area.width - names - FIGURE_COLUMNS, METER_COLUMNS_MAX);
    const int x = area.x + (area.width - names - meter - FIGURE_COLUMNS) / 2;
    for (int bar = 0; bar < lesser_int(BAR_COUNT, area.height); bar++) {
        const Reading reading =
            bar == BAR_LAP ? read_lap(showroom) : read_rating(showroom->shown, (Rating)bar);
        const Label fill =
            label_meter(canvas->look, lerp(SHORTEST_BAR, 1, reading.standing), meter);
        const Pen pen = {reading.standing >= 1 ? INK_GOOD : INK_TEXT, INK_PANEL, 0};
        canvas_text(canvas, x, area.y + bar, names,
                    long_names ? BARS[bar].name : BARS[bar].short_name,
                    (Pen){INK_DIM, INK_PANEL, 0});
        canvas_text(canvas, x + names, area.y + bar, meter, fill.text, pen);
        canvas_text(canvas, x + names + meter, area.y + bar, FIGURE_COLUMNS,
                    label_format("%*s", FIGURE_COLUMNS, reading.figure.text).text, pen);
    }
}

static void draw_about(const Vehicle *vehicle, Canvas *canvas, Rect area)
{
    const char *text = vehicle->character;
    for (int row = 0; row < ABOUT_ROWS && *text != '\0'; row++)
        canvas_text_centred(canvas, (Rect){area.x, area.y + row, area.width, 1},
                            label_wrap(canvas->look, &text, area.width).text,
                            (Pen){INK_TEXT, INK_PANEL, STYLE_BOLD});
}

/* In a low area the picture goes beside the bars, and the names are left out. */
void showroom_draw(const Showroom *showroom, Canvas *canvas, Rect area)
{
    if (area.height < TALL_ROWS) {
        const int rows = lesser_int(BAR_COUNT, area.height - ABOUT_ROWS);
        const Rect picture = {area.x, area.y + ABOUT_ROWS, area.width / 3, rows};
        draw_about(showroom->shown, canvas, area);
        draw_picture(showroom, canvas, picture);
        draw_bars(
            showroom, canvas,
            (Rect){area.x + picture.width + 1, picture.y, area.width - picture.width - 1, rows});
        return;
    }
    const int rows = lesser_int(area.height - BAR_COUNT - ABOUT_ROWS - 2, PICTURE_ROWS_MAX);
    const int about = area.y + 1 + rows;
    draw_tabs(showroom, canvas, area);
    draw_picture(showroom, canvas, (Rect){area.x, area.y + 1, area.width, rows});
    draw_about(showroom->shown, canvas, (Rect){area.x, about, area.width, ABOUT_ROWS});
    draw_bars(showroom, canvas, (Rect){area.x, about + ABOUT_ROWS + 1, area.width, BAR_COUNT});
}
