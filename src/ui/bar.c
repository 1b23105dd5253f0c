#include "ui/bar.h"

#include "base/scalar.h"

enum { GAP = 2, MARGIN = 1 };

BarField *bar_add(Bar *bar, int need, Ink ink, Label lead, const char *rest)
{
    bar->count = lesser_int(bar->count + 1, BAR_FIELDS_MAX);
    BarField *const field = &bar->fields[bar->count - 1];
    *field = (BarField){.lead = lead, .pen = {ink, INK_PANEL, STYLE_BOLD}, .need = need};
    strncat(field->rest.text, rest, sizeof field->rest.text - 1);
    return field;
}

void bar_add_hints(Bar *bar, const Hint hints[], int need)
{
    for (int i = 0; hints[i].key != NULL; i++) {
        const Label key = label_format("%s ", hints[i].key);
        bar_add(bar, i == 0 ? greater_int(need, BAR_NEED_FIRST_HINT) : need - i, INK_ACCENT, key,
                hints[i].does)
            ->right = true;
    }
}

static int field_width(const BarField *field, Look look)
{
    return (field->joined ? 0 : GAP) + canvas_text_width(look, field->lead.text) +
           canvas_text_width(look, field->rest.text);
}

int bar_width(const Bar *bar, Look look)
{
    int width = 2 * MARGIN - GAP;
    for (int i = 0; i < bar->count; i++)
        width += field_width(&bar->fields[i], look);
    return width;
}

/* Gives each field its width, or 0 if it is left out, and returns the columns to spare. */
static int fit(const Bar *bar, Look look, int room, int widths[])
{
    int spare = room - 2 * MARGIN + GAP;
    for (int i = 0; i < bar->count; i++) {
        widths[i] = field_width(&bar->fields[i], look);
        spare -= widths[i];
    }
    for (int left = bar->count; spare < 0 && left > 1; left--) {
        int least = -1;
        for (int i = 0; i < bar->count; i++)
            if (widths[i] > 0 && (least < 0 || bar->fields[i].need <= bar->fields[least].need))
                least = i;
        if (least < 0)
            break;
        spare += widths[least];
        widths[least] = 0;
    }
    return greater_int(spare, 0);
}

void bar_draw(const Bar *bar, Canvas *canvas, Rect line)
{
    int widths[BAR_FIELDS_MAX] = {0};
    int spare = fit(bar, canvas->look, line.width, widths);
    const Pen dim = {INK_DIM, INK_PANEL, 0};
    canvas_fill(canvas, (Rect){line.x, line.y, line.width, 1}, dim);
    const int end = line.x + line.width;
    int x = line.x + MARGIN - GAP;
    for (int i = 0; i < bar->count; i++) {
        const BarField *const field = &bar->fields[i];
        if (widths[i] == 0)
            continue;
        x += (field->joined ? 0 : GAP) + (field->right ? spare : 0);
        spare = field->right ? 0 : spare;
        x += canvas_text(canvas, x, line.y, end - x, field->lead.text, field->pen);
        x += canvas_text(canvas, x, line.y, end - x, field->rest.text, dim);
    }
}

void bar_draw_top(const Bar *bar, Canvas *canvas)
{
    bar_draw(bar, canvas, bar_top_line(canvas_whole(canvas)));
}

void bar_draw_bottom(const Bar *bar, Canvas *canvas)
{
    bar_draw(bar, canvas, bar_bottom_line(canvas_whole(canvas)));
}

Rect bar_top_line(Rect area)
{
    return (Rect){area.x, area.y, area.width, 1};
}

Rect bar_bottom_line(Rect area)
{
    return (Rect){area.x, area.y + area.height - 1, area.width, 1};
}

Rect bar_between(Rect area)
{
    return (Rect){area.x, area.y + 1, area.width, area.height - 2};
}

Bar bar_of_switches(const Hint switches[])
{
    Bar bar = {0};
    bar_add_hints(&bar, switches, 0);
    for (int i = 0; i < bar.count; i++)
        bar.fields[i].right = false;
    return bar;
}

void bar_draw_switches(Canvas *canvas, const Hint switches[])
{
    const Bar bar = bar_of_switches(switches);
    bar_draw_top(&bar, canvas);
}
