#include "view/hud/charge_meter.h"

#include "physics/drift.h"
#include "view/palette.h"

/* The room kept for the caption holds the line steady. */
enum { NEED_METER = 96, NEED_KEY = 95, NEED_CAPTION = 60 };
enum { NAMED_LINE = 30 }; /* columns; on fewer, the meter goes without its name */

/* A stage fills toward its number, and is then a block in its colour. */
static void add_stage(Bar *bar, Look look, double charge, int stage, int columns, bool named)
{
    const bool whole = charge >= stage;
    const int filled = look_is_terse(look) ? 0 : floor_int((charge - stage + 1) * columns);
    const Label lead = label_meter(look, filled / (columns - 1.0), columns - 1);
    BarField *const field = bar_add(
        bar, NEED_METER, whole || filled > 0 ? palette_stage(stage)->bright : INK_DIM,
        whole ? label_format(" %-*d", columns - 1, stage) : label_format("%s%d", lead.text, stage),
        "");
    field->pen.style = whole ? STYLE_REVERSE : 0;
    field->joined = stage > 1 || named;
}

/* A tap of drift lasts one step, so this shows that it was taken. */
const char *charge_meter_source(const Drift *drift, bool towed)
{
    if (drift->side != 0 || drift->armed_steps > 0)
        return " drift";
    return towed ? " tow" : "";
}

void charge_meter_add(Bar *bar, Look look, int width, const Drift *drift, const char *key,
                      bool towed)
{
    const bool wide = width >= CHARGE_METER_WIDE_LINE;
    const bool boosts = drift->boost_steps > 0;
    const bool named = width >= NAMED_LINE;
    if (named)
        bar_add(bar, NEED_METER, boosts ? INK_ACCENT : INK_TEXT, (Label){"BOOST"}, " ")->pen.style =
            boosts ? STYLE_REVERSE : 0;
    for (int stage = 1; stage <= DRIFT_STAGES; stage++)
        add_stage(bar, look, drift->charge, stage, wide ? 3 : 2, named);
    const int stage = drift_stage(drift);
    const Label prompt = label_format(" %s%s", wide ? "tap " : "", key != NULL ? key : "");
    const bool ready = stage > 0 && key != NULL;
    const int columns = greater_int(canvas_text_width(look, prompt.text),
                                    ready && !wide ? 0 : (int)strlen(" drift"));
    bar_add(bar, ready ? NEED_KEY : NEED_CAPTION, ready ? palette_stage(stage)->bright : INK_GOOD,
            label_fit(look, ready ? prompt.text : charge_meter_source(drift, towed), columns), "")
        ->joined = true;
}
