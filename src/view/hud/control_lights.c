#include "view/hud/control_lights.h"

enum { NEED_CONTROLS = BAR_NEED_FIRST_HINT + 2, NEED_LATCH = BAR_NEED_FIRST_HINT + 1 };

static void add_light(Bar *bar, Look look, const char *glyph, int level, Ink ink)
{
    const bool strong = level > CONTROLS_FULL / 2 && !look_is_terse(look);
    /* Unlit, it is faint where there are shades, and a dot where there are none. */
    const char *const lit = level > 0 || look_is_rich(look) ? glyph : ".";
    BarField *const field =
        bar_add(bar, NEED_CONTROLS, level > 0 ? ink : INK_FAINT, label_format(" %s ", lit), "");
    field->pen.style = strong ? STYLE_REVERSE : 0;
    field->joined = true;
}

void control_lights_add(Bar *bar, Look look, Controls controls)
{
    add_light(bar, look, look.unicode ? "◄" : "<", -controls.steer, INK_ACCENT);
    bar->fields[bar->count - 1].joined = false;
    add_light(bar, look, look.unicode ? "▲" : "^", controls.throttle, INK_GOOD);
    add_light(bar, look, look.unicode ? "▼" : "v", controls.brake, INK_BAD);
    add_light(bar, look, look.unicode ? "►" : ">", controls.steer, INK_ACCENT);
}

void control_lights_add_latch(Bar *bar, bool latched)
{
    if (latched)
        bar_add(bar, NEED_LATCH, INK_GOOD, (Label){"throttle on"}, "")->pen.style = 0;
}
