#include "modes/career/map_picture.h"

#include "app/menu.h"
#include "base/rng.h"
#include "modes/career/career_labels.h"
#include "modes/career/emblems.h"
#include "view/palette.h"

/* A tier's band has a kerb that carries its name, the stops' titles, and their stars. With more
 * rows it gains a lower kerb, then a lane for the player's car, and then land. */
enum { KERBED_ROWS = 4, LANE_ROWS = 2, STOP_COLUMNS_MIN = 11, TUFT_RARITY = 9 };

/* Which part of the map is in view, and how large. */
typedef struct {
    int first_tier, tiers, band_rows;
    int first_stop, stops, stop_columns;
    int left;
} Layout;

static Layout layout_of(const MapPicture *map)
{
    const Rect area = map->area;
    const int least = area.height >= 3 * KERBED_ROWS ? KERBED_ROWS : MAP_PICTURE_ROWS_MIN;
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

static void draw_land(Canvas *canvas, Rect band, const Palette *palette, int tier)
{
    const Ink land = {palette->land, BLACK};
    const Ink tuft = {palette->props[0].colours[2], palette->sketch};
    Rng rng = {(uint64_t)tier};
    canvas_fill(canvas, band, (Pen){.bg = land});
    for (int i = 0; i < band.width * band.height / TUFT_RARITY; i++) {
        const int x = rng_below(&rng, band.width);
        canvas_put(canvas, band.x + x, band.y + rng_below(&rng, band.height),
                   (uint32_t)palette->tuft, (Pen){tuft, land, 0});
    }
}

/* The kerb is on the road's side of the row, and the rest is land. */
static void draw_kerb(Canvas *canvas, Rect line, const Palette *palette, bool open, bool upper)
{
    enum { STRIPE_COLUMNS = 3, GLYPH_LOWER_QUARTER = 0x2582, GLYPH_LOWER_THREE_QUARTERS = 0x2586 };
    const Ink land = open ? (Ink){palette->land, BLACK} : INK_PANEL;
    const uint32_t thin = upper ? GLYPH_LOWER_QUARTER : GLYPH_LOWER_THREE_QUARTERS;
    for (int x = 0; x < line.width; x++) {
        const Ink kerb = open ? palette->kerb[x / STRIPE_COLUMNS % 2] : emblems_metal(MEDAL_NONE);
        if (!emblems_suit(canvas->look) || !open)
            canvas_put(canvas, line.x + x, line.y, open ? '=' : '-', (Pen){kerb, land, 0});
        else
            canvas_put(canvas, line.x + x, line.y, canvas->look.halves ? GLYPH_LOWER_HALF : thin,
                       upper ? (Pen){kerb, land, 0} : (Pen){land, kerb, 0});
    }
}

static void draw_tier_name(Canvas *canvas, Rect line, const Career *career, int tier, bool open)
{
    const Tier *const about = events_tier(tier);
    const char *const star = career_labels_star(canvas->look, true);
    const Label name = label_format(" %d %s ", tier + 1, about->title);
    const Label count = open ? label_format(" %d/%d %s ", career_tier_stars(career, tier),
                                            EVENTS_IN_A_TIER * EVENT_STARS, star)
                             : label_format(" opens at %d %s ", about->stars, star);
    const int used = canvas_text(canvas, line.x + 1, line.y, line.width - 1, name.text,
                                 (Pen){open ? INK_TEXT : INK_DIM, INK_PANEL, STYLE_BOLD});
    canvas_text(canvas, line.x + 1 + used, line.y, line.width - 1 - used, count.text,
                (Pen){open ? INK_ACCENT : INK_DIM, INK_PANEL, 0});
}

/* `stop` ends with its two rows of text; any above them are the lane. */
static void draw_stop(const MapPicture *map, Canvas *canvas, Rect stop, int index, Ink road)
{
    const Career *const career = map->career;
    const bool open = career_event_open(career, index);
    const bool chosen = index == map->chosen;
    const Stars stars = career->stars[index];
    const Rect title = {stop.x, stop.y + stop.height - 2, stop.width, 1};
    const Ink ink = !open ? INK_FAINT : (stars != 0 ? INK_TEXT : INK_GOOD);
    const Pen pen =
        chosen ? (Pen){open ? INK_ACCENT : INK_DIM, INK_PANEL, STYLE_REVERSE} : (Pen){ink, road, 0};
    canvas_fill(canvas, title, pen);
    canvas_text_centred(canvas, title, events_at(index)->title, pen);
    for (int goal = 0; goal < EVENT_STARS && open; goal++)
        canvas_text(canvas, stop.x + (stop.width - 2 * EVENT_STARS + 1) / 2 + 2 * goal, title.y + 1,
                    1, career_labels_star(canvas->look, goals_has(stars, goal)),
                    (Pen){goals_has(stars, goal) ? INK_ACCENT : (Ink){250, WHITE}, road, 0});
    if (!chosen && stop.height > 2)
        canvas_text_centred(canvas, (Rect){stop.x, title.y - 1, stop.width, 1},
                            career_labels_kind(events_at(index)),
                            (Pen){open ? INK_DIM : INK_FAINT, road, 0});
    if (chosen && stop.height > 2)
        emblems_draw_vehicle(canvas, (Rect){stop.x, stop.y, stop.width, stop.height - 2},
                             SHAPE_COUPE, career->livery);
}

static void draw_tier(const MapPicture *map, Canvas *canvas, const Layout *layout, Rect band,
                      int tier)
{
    const Palette *const palette = palette_of(events_tier(tier)->theme);
    const bool open = tier < career_tiers_open(map->career);
    const bool kerbed = band.height >= KERBED_ROWS;
    const int lane = band.height >= KERBED_ROWS + LANE_ROWS ? LANE_ROWS : 0;
    const int top = band.y + greater_int(0, band.height - KERBED_ROWS - lane) / 2;
    const Rect road = {band.x, top + 1, band.width, 2 + lane};
    const Ink tarmac = open ? palette->road : INK_PANEL;
    if (open)
        draw_land(canvas, band, palette, tier);
    canvas_fill(canvas, road, (Pen){.bg = tarmac});
    draw_kerb(canvas, (Rect){band.x, top, band.width, 1}, palette, open, true);
    if (kerbed)
        draw_kerb(canvas, (Rect){band.x, road.y + road.height, band.width, 1}, palette, open,
                  false);
    draw_tier_name(canvas, (Rect){band.x, top, band.width, 1}, map->career, tier, open);
    for (int i = 0; i < layout->stops; i++)
        draw_stop(map, canvas,
                  (Rect){layout->left + i * layout->stop_columns, road.y, layout->stop_columns,
                         road.height},
                  tier * EVENTS_IN_A_TIER + layout->first_stop + i, tarmac);
    const Pen more = {INK_DIM, tarmac, 0};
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
    const int right = area.x + area.width - 2;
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
