#include "view/hud/charge_meter.h"

#include "physics/drift.h"
#include "view/palette.h"

/* The room kept for the caption holds the line steady. On a narrow one, only the key is said. */
enum { NEED_METER = 96, NEED_KEY = 95, NEED_CAPTION = 60 };

/* A stage fills toward its number, and is then a block in its colour. */
static void add_stage(Bar *bar, Look look, double charge, int stage, int columns)
{
    const bool whole = charge >= stage;
    const int filled = look_is_terse(look) ? 0 : floor_int((charge - stage + 1) * columns);
    const Label lead = label_meter(look, filled / (columns - 1.0), columns - 1);
    BarField *const field = bar_add(
        bar, NEED_METER, whole || filled > 0 ? palette_stage(stage)->bright : INK_DIM,
        whole ? label_format(" %-*d", columns - 1, stage) : label_format("%s%d", lead.text, stage),
        "");
    field->pen.style = whole ? STYLE_REVERSE : 0;
    field->joined = stage > 1;
}

void charge_meter_add(Bar *bar, Look look, int width, const Drift *drift, const char *key,
                      bool towed)
{
    for (int stage = 1; stage <= DRIFT_STAGES; stage++)
        add_stage(bar, look, drift->charge, stage, width < CHARGE_METER_WIDE_LINE ? 2 : 3);
    const int stage = drift_stage(drift);
    const int key_columns = key != NULL ? canvas_text_width(look, key) + 1 : 0;
    int columns = key_columns + (int)strlen(" boost");
    const char *caption = drift->boost_steps > 0 ? " BOOST" : (towed ? " tow" : "");
    Ink ink = drift->boost_steps > 0 ? INK_ACCENT : INK_GOOD;
    if (stage > 0 && key != NULL) {
        bar_add(bar, NEED_KEY, INK_TEXT, label_format(" %s", key), "")->joined = true;
        columns -= key_columns;
        caption = " boost";
        ink = palette_stage(stage)->bright;
    }
    bar_add(bar, NEED_CAPTION, ink, label_fit(look, caption, columns), "")->joined = true;
}
