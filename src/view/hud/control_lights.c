#include "view/hud/control_lights.h"

#include "base/text.h"

/* The room kept for "latched" holds the line steady, but gives way to the one key always shown. */
enum {
    NEED_CONTROLS = BAR_NEED_FIRST_HINT + 2,
    NEED_LATCHED = BAR_NEED_FIRST_HINT + 1,
    NEED_LATCH_ROOM = BAR_NEED_FIRST_HINT - 1,
    NEED_STUNTS = 40 /* the picture shows them too, so they give way to the first two hints */
};

static void add_light(Bar *bar, Look look, const char *glyph, int level, Ink ink)
{
    const bool strong = level > CONTROLS_FULL / 2 && !look_is_terse(look);
    /* Unlit, it is faint where there are shades, and a dot where there are none. */
    const char *const lit = level > 0 || look_is_rich(look) ? glyph : ".";
    BarField *const field =
        bar_add(bar, NEED_CONTROLS, level > 0 ? ink : INK_FAINT, (Label){" "}, "");
    strncat(field->lead.text, lit, TEXT_UTF8_MAX);
    field->lead.text[strlen(field->lead.text)] = ' ';
    field->pen.style = strong ? STYLE_REVERSE : 0;
    field->joined = true;
}

/* A tap lasts one step, so these show what came of it. Drift is half lit while it waits for
 * steering. */
static void add_stunts(Bar *bar, Look look, Controls controls, const Drift *drift)
{
    const int armed = drift->armed_steps > 0 ? CONTROLS_FULL / 2 : 0;
    const bool boosts = controls.boost || drift->boost_steps > 0;
    add_light(bar, look, "~", drift->side != 0 ? CONTROLS_FULL : armed, INK_ACCENT);
    add_light(bar, look, look.unicode ? "»" : "!", boosts ? CONTROLS_FULL : 0, INK_GOOD);
    bar->fields[bar->count - 2].need = bar->fields[bar->count - 1].need = NEED_STUNTS;
}

void control_lights_add(Bar *bar, Look look, Controls controls, const Drift *drift, bool latched)
{
    add_light(bar, look, look.unicode ? "◄" : "<", -controls.steer, INK_ACCENT);
    bar->fields[bar->count - 1].joined = false;
    add_light(bar, look, look.unicode ? "▲" : "^", controls.throttle, INK_GOOD);
    add_light(bar, look, look.unicode ? "▼" : "v", controls.brake, INK_BAD);
    add_light(bar, look, look.unicode ? "►" : ">", controls.steer, INK_ACCENT);
    if (drift != NULL)
        add_stunts(bar, look, controls, drift);
    bar_add(bar, latched ? NEED_LATCHED : NEED_LATCH_ROOM, INK_GOOD,
            latched ? (Label){" latched"} : (Label){"        "}, "")
        ->joined = true;
}
