#include "modes/career/map_picture.h"

#include <stdlib.h>

#include "app/menu.h"
#include "modes/career/career_labels.h"
#include "modes/career/emblems.h"
#include "view/palette.h"
#include "view/scenes/track_sketch.h"

/* A tier's band has a kerb that carries its name, and for each stop a title, and a row with its
 * kind and its stars. With more rows, each stop has a picture of its track above those. */
enum { STOP_COLUMNS_MIN = 11, PICTURE_ROWS_MIN = 3, PICTURE_ROWS_MAX = 6 };

/* Which part of the map is in view, and how large. */
typedef struct {
    int first_tier, tiers, band_rows;
    int first_stop, stops, stop_columns;
    int left;
} Layout;

static Layout layout_of(const MapPicture *map)
{
    const Rect area = map->area;
    const int picture_rows = clamp_int(area.width / 20, PICTURE_ROWS_MIN, PICTURE_ROWS_MAX);
    const int least = MAP_PICTURE_ROWS_MIN + picture_rows;
    Layout layout = {.tiers = clamp_int(area.height / least, 1, EVENTS_TIERS),
                     .stops = lesser_int(area.width / STOP_COLUMNS_MIN, EVENTS_IN_A_TIER)};
    layout.band_rows = area.height / layout.tiers;
    layout.stop_columns = area.width / layout.stops;
    layout.first_tier = menu_first_shown(events_tier_of(map->chosen), EVENTS_TIERS, layout.tiers);
    layout.first_stop =
        menu_first_shown(map->chosen % EVENTS_IN_A_TIER, EVENTS_IN_A_TIER, layout.stops);
    layout.left = area.x + (area.width - layout.stops * layout.stop_columns) / 2;
    return layout;
}

static void draw_kerb(Canvas *canvas, Rect line, const Palette *palette, bool open)
{
    enum { STRIPE_COLUMNS = 3 };
    const uint32_t glyph = emblems_suit(canvas->look) ? GLYPH_LOWER_HALF : '=';
    for (int x = 0; x < line.width; x++) {
        const Ink kerb = open ? palette->kerb[x / STRIPE_COLUMNS % 2] : emblems_metal(MEDAL_NONE);
        canvas_put(canvas, line.x + x, line.y, open ? glyph : '-', (Pen){kerb, INK_PANEL, 0});
    }
}

static void draw_tier_name(Canvas *canvas, Rect line, const Career *career, int tier, bool open)
{
    const Tier *const about = events_tier(tier);
    const char *const star = career_labels_star(canvas->look, true);
    const Label name = label_format(" %d %s ", tier + 1, about->title);
    const Label count = open ? label_format(" %d/%d %s ", career_tier_stars(career, tier),
                                            EVENTS_IN_A_TIER * EVENT_STARS, star)
                             : label_format(" %s ", career_labels_lock(tier).text);
    const int used = canvas_text(canvas, line.x + 1, line.y, line.width - 1, name.text,
                                 (Pen){open ? INK_TEXT : INK_DIM, INK_PANEL, STYLE_BOLD});
    canvas_text(canvas, line.x + 1 + used, line.y, line.width - 1 - used, count.text,
                (Pen){open ? INK_ACCENT : INK_DIM, INK_PANEL, 0});
}

static void draw_kind_and_stars(const Career *career, Canvas *canvas, Rect line, int index)
{
    const Event *const event = events_at(index);
    const Stars stars = career->stars[index];
    const char *const tag = career_labels_tag(event);
    const int shown = career_event_open(career, index) ? EVENT_STARS : 0;
    const int width = canvas_text_width(canvas->look, tag) + (shown > 0) + shown;
    const int left = line.x + (line.width - width) / 2;
    canvas_text(canvas, left, line.y, width, tag,
                (Pen){career_labels_kind_ink(event), INK_PANEL, 0});
    for (int goal = 0; goal < shown; goal++)
        canvas_text(canvas, left + width - shown + goal, line.y, 1,
                    career_labels_star(canvas->look, goals_has(stars, goal)),
                    (Pen){goals_has(stars, goal) ? INK_ACCENT : INK_DIM, INK_PANEL, 0});
}

static void draw_stop(const MapPicture *map, Canvas *canvas, Rect stop, int index)
{
    const int rows = lesser_int(stop.height - 2, PICTURE_ROWS_MAX);
    const int width = lesser_int(stop.width - 1, 3 * PICTURE_ROWS_MAX);
    const Rect picture = {stop.x + (stop.width - width + 1) / 2, stop.y, width,
                          rows >= PICTURE_ROWS_MIN ? rows : 0};
    Track *const track = &map->tracks->items[index];
    if (picture.height > 0 && track->station_count == 0)
        *track = events_track(events_at(index));
    if (picture.height > 0)
        track_sketch_thumbnail(canvas, picture, track);
    const bool open = career_event_open(map->career, index);
    const Pen pen = index == map->chosen
                        ? (Pen){open ? INK_ACCENT : INK_DIM, INK_PANEL, STYLE_REVERSE}
                        : (Pen){open ? INK_TEXT : INK_DIM, {237, BLACK}, 0};
    Rect line = {picture.x, picture.y + picture.height, width, 1};
    canvas_fill(canvas, line, pen);
    canvas_text_centred(canvas, line, events_at(index)->title, pen);
    line.y++;
    draw_kind_and_stars(map->career, canvas, line, index);
}

static void draw_tier(const MapPicture *map, Canvas *canvas, const Layout *layout, Rect band,
                      int tier)
{
    const bool open = tier < career_tiers_open(map->career);
    const Rect kerb = {band.x, band.y, band.width, 1};
    const Rect road = {band.x, band.y + 1, band.width, band.height - 1};
    draw_kerb(canvas, kerb, palette_of(events_tier(tier)->theme), open);
    draw_tier_name(canvas, kerb, map->career, tier, open);
    for (int i = 0; i < layout->stops; i++)
        draw_stop(map, canvas,
                  (Rect){layout->left + i * layout->stop_columns, road.y, layout->stop_columns,
                         road.height},
                  tier * EVENTS_IN_A_TIER + layout->first_stop + i);
    const Pen more = {INK_DIM, INK_PANEL, 0};
    if (layout->first_stop > 0)
        canvas_put(canvas, band.x, road.y + road.height - 1, '<', more);
    if (layout->first_stop + layout->stops < EVENTS_IN_A_TIER)
        canvas_put(canvas, band.x + band.width - 1, road.y + road.height - 1, '>', more);
}

void map_picture_draw(const MapPicture *map, Canvas *canvas)
{
    const Layout layout = layout_of(map);
    const Rect area = map->area;
    for (int i = 0; i < layout.tiers; i++)
        draw_tier(map, canvas, &layout,
                  (Rect){area.x, area.y + i * layout.band_rows, area.width, layout.band_rows},
                  layout.first_tier + i);
    const Pen more = {INK_ACCENT, INK_PANEL, 0};
    const int right = area.x + area.width - 1;
    if (layout.first_tier > 0)
        canvas_put(canvas, right, area.y, look_glyph(canvas->look, 0x25b2, '^'), more);
    if (layout.first_tier + layout.tiers < EVENTS_TIERS)
        canvas_put(canvas, right, area.y + layout.tiers * layout.band_rows - 1,
                   look_glyph(canvas->look, 0x25bc, 'v'), more);
}

int map_picture_event_at(const MapPicture *map, int column, int row)
{
    const Layout layout = layout_of(map);
    const Rect stops = {layout.left, map->area.y, layout.stops * layout.stop_columns,
                        layout.tiers * layout.band_rows};
    if (!canvas_rect_holds(stops, column, row))
        return -1;
    const int tier = layout.first_tier + (row - stops.y) / layout.band_rows;
    return tier * EVENTS_IN_A_TIER + layout.first_stop + (column - stops.x) / layout.stop_columns;
}

void map_picture_free_tracks(MapTracks *tracks)
{
    for (int i = 0; i < EVENTS_COUNT; i++)
        track_free(&tracks->items[i]);
    free(tracks);
}
