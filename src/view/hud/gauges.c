#include "view/hud/gauges.h"

#include "physics/drift.h"
#include "ui/lettering.h"
#include "view/hud/charge_meter.h"

enum { COLUMNS_MIN = 110, ROWS_MIN = 32 };
enum { STAGE_COLUMNS = 4 }; /* at size 1 */

/* Returns the columns that it took. */
static int draw_place(Canvas *canvas, Rect area, int place, int size)
{
    const Label digit = label_format("%d", place);
    const Lettering lettering = {digit.text, FONT_DISPLAY, size, INK_ACCENT,
                                 INK_ACCENT, INK_PANEL,    false};
    const int width = lettering_width(&lettering, canvas->look);
    const int top = area.y + area.height - lettering_height(&lettering, canvas->look);
    lettering_draw(&lettering, canvas, area.x, top);
    canvas_text(canvas, area.x + width - 2, top + 1, 2, label_place(place).text + 1,
                (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
    return width;
}

/* A block for each stage, which fills from the left, under the meter's name. */
static void draw_meter(Canvas *canvas, Rect area, const Racer *racer, const char *key, int size)
{
    const Drift *const drift = &racer->body.drift;
    const int columns = STAGE_COLUMNS * size;
    const Rect plate = {area.x, area.y + area.height - size - 2, DRIFT_STAGES * (columns + 1) + 1,
                        size + 2};
    const bool ready = drift_stage(drift) > 0 && key != NULL;
    canvas_fill(canvas, plate, (Pen){.bg = INK_PANEL});
    const int used =
        canvas_text(canvas, plate.x + 1, plate.y, plate.width - 1,
                    ready ? label_format("BOOST: tap %s", key).text : "BOOST",
                    (Pen){ready || drift->boost_steps > 0 ? INK_ACCENT : INK_TEXT, INK_PANEL,
                          drift->boost_steps > 0 ? STYLE_REVERSE : STYLE_BOLD});
    const char *const source = charge_meter_source(drift, racer->draft > 0);
    const int left = plate.width - 1 - (int)strlen(source);
    if (left > used)
        canvas_text(canvas, plate.x + left, plate.y, plate.width - left, source,
                    (Pen){INK_GOOD, INK_PANEL, 0});
    for (int stage = 0; stage < DRIFT_STAGES; stage++) {
        const int filled = floor_int((drift->charge - stage) * columns);
        const Pen full = {palette_stage(stage + 1)->bright, INK_PANEL, STYLE_REVERSE};
        const Pen empty = {INK_DIM, INK_PANEL, 0};
        for (int i = 0; i < columns * size; i++)
            canvas_put(canvas, plate.x + 1 + stage * (columns + 1) + i % columns,
                       plate.y + 1 + i / columns,
                       i % columns < filled ? ' ' : look_glyph(canvas->look, 0x2591, '.'),
                       i % columns < filled ? full : empty);
    }
}

bool gauges_draw(Canvas *canvas, Rect area, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    if (area.width < COLUMNS_MIN || area.height < ROWS_MIN || look_is_coarse(canvas->look))
        return false;
    const int size = lettering_size(area.height);
    if (race_view_has_place(race_view))
        area.x += draw_place(canvas, area, me->place, size);
    const bool charges = race_has_drift(race) && !me->vehicle->flies;
    if (charges)
        draw_meter(canvas, area, me, race_view->keys.boost, size);
    return charges;
}
