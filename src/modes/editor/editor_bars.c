#include "modes/editor/editor_bars.h"

#include <stdlib.h>

#include "base/text.h"
#include "editor/properties.h"
#include "modes/editor/edit_sheets.h"
#include "modes/editor/test_drive.h"
#include "ui/panel.h"
#include "view/editor/draft_marks.h"

enum {
    BUTTONS_MAX = 12,
    GAP = 2,
    FAULT_ROWS_MAX = 3,
    STATE_COLUMNS_MIN = 20,
    WELCOME_COLUMNS = 46
};

typedef struct {
    EditorAction action;
    const char *does;
    Rect area;
} EditorButton;

/* A row of them, in the order in which they are needed. Those that do not fit are left out. */
typedef struct {
    EditorButton items[BUTTONS_MAX];
    int count;
    int x, y, end; /* where the next goes, and the column that it must stop before */
} Buttons;

static void add(Buttons *buttons, EditorAction action, const char *does)
{
    const int width = (int)(strlen(editor_actions_key(action).text) + 1 + strlen(does));
    if (buttons->count == BUTTONS_MAX || buttons->x + width > buttons->end)
        return;
    buttons->items[buttons->count++] =
        (EditorButton){action, does, {buttons->x, buttons->y, width, 1}};
    buttons->x += width + GAP;
}

static Buttons top_buttons(const Workbench *bench, const App *app)
{
    const int width = app->window.width;
    Buttons buttons = {.x = greater_int(STATE_COLUMNS_MIN, width / 2), .end = width - 1};
    if (!workbench_is_blank(bench))
        add(&buttons, DO_DRIVE, "drive");
    if (bench->hand == HAND_FREE && bench->drawing.count == 0)
        add(&buttons, DO_BACK, "menu");
    if (!workbench_is_blank(bench))
        add(&buttons, DO_SAVE, "save");
    add(&buttons, DO_HELP, "help");
    for (int i = 0; i < buttons.count; i++)
        buttons.items[i].area.x += buttons.end + GAP - buttons.x;
    return buttons;
}

static void add_for_drawing(Buttons *buttons, const Workbench *bench)
{
    add(buttons, DO_TAKE, "corner");
    if (bench->drawing.count >= 3)
        add(buttons, DO_VALUES, "close the loop");
    if (bench->drawing.count > 0) {
        add(buttons, DO_UNDO, "undo");
        add(buttons, DO_BACK, "start again");
        return;
    }
    add(buttons, DO_NEW, "templates");
    add(buttons, DO_GENERATE, "generate");
    add(buttons, DO_OPEN, "open");
    if (bench->document.history.done > 0)
        add(buttons, DO_UNDO, "undo");
    add(buttons, DO_LEAVE, "leave");
}

static void add_for_editing(Buttons *buttons, const Workbench *bench)
{
    const bool picked = bench->picked.kind != THING_TRACK;
    const History *const history = &bench->document.history;
    if (!picked && workbench_is_stray(bench, workbench_fault(bench)))
        add(buttons, DO_DELETE, "disable the line");
    add(buttons, DO_TAKE, picked ? "move" : "new point");
    if (picked) {
        add(buttons, DO_VALUES, "change");
        add(buttons, DO_DELETE, "delete");
    }
    if (workbench_fault(bench) != NULL)
        add(buttons, DO_FAULT, "fault");
    add(buttons, DO_NEXT, picked ? "next" : "pick");
    add(buttons, DO_ADD, "add");
    if (history->done > 0)
        add(buttons, DO_UNDO, "undo");
    if (history->done < history->count)
        add(buttons, DO_REDO, "redo");
    add(buttons, DO_TRACK, "whole track");
    add(buttons, DO_LAP, "autopilot");
    add(buttons, bench->fitted ? DO_ZOOM_IN : DO_FIT, bench->fitted ? "zoom" : "fit");
    add(buttons, DO_RACE, "race");
}

static Buttons bottom_buttons(const Workbench *bench, const App *app)
{
    Buttons buttons = {.x = 1, .y = app->window.height - 1, .end = app->window.width - 1};
    if (workbench_holds(bench)) {
        add(&buttons, DO_TAKE, "drop it here");
        add(&buttons, DO_BACK, bench->added ? "cancel" : "put it back");
        add(&buttons, DO_ZOOM_IN, "finer");
        add(&buttons, DO_ZOOM_OUT, "coarser");
    } else if (workbench_is_blank(bench)) {
        add_for_drawing(&buttons, bench);
    } else {
        add_for_editing(&buttons, bench);
    }
    return buttons;
}

EditorAction editor_bars_button_at(const Workbench *bench, const App *app, int x, int y)
{
    const Buttons buttons = y == 0 ? top_buttons(bench, app) : bottom_buttons(bench, app);
    for (int i = 0; i < buttons.count; i++)
        if (canvas_rect_holds(buttons.items[i].area, x, y))
            return buttons.items[i].action;
    return DO_COUNT;
}

static void draw_buttons(const Buttons *buttons, Canvas *canvas)
{
    for (const EditorButton *button = buttons->items; button < buttons->items + buttons->count;
         button++) {
        const Rect area = button->area;
        const int used =
            canvas_text(canvas, area.x, area.y, area.width, editor_actions_key(button->action).text,
                        (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
        canvas_text(canvas, area.x + used + 1, area.y, area.width - used - 1, button->does,
                    (Pen){INK_DIM, INK_PANEL, 0});
    }
}

static void draw_state(const Workbench *bench, Canvas *canvas, int columns)
{
    const Edition *const edition = document_shown(&bench->document);
    const int faults = workbench_fault(bench) != NULL ? edition->faults.all.count : 0;
    const char *const name = edition->plan.info.name;
    const int room =
        lesser_int(canvas_text_width(canvas->look, name),
                   columns - (int)(faults > 0 ? sizeof " *  10 faults" : sizeof " *  Ready"));
    Bar bar = {0};
    bar_add(&bar, 3, INK_TEXT, label_fit(canvas->look, name, greater_int(room, 1)),
            editor_file_is_unsaved(&bench->file) ? "*" : "");
    if (edition->track.station_count > 0)
        bar_add(&bar, 1, INK_DIM, label_format("%.0f m", edition->track.length), "")->pen.style = 0;
    if (faults > 0)
        bar_add(&bar, 2, INK_BAD, label_format("%d fault%s", faults, text_plural(faults)), "");
    else if (edition->raceable)
        bar_add(&bar, 2, INK_GOOD, (Label){"Ready"}, "");
    bar_draw(&bar, canvas, (Rect){0, 0, columns, 1});
}

static void add_lap(Bar *bar, const Workbench *bench, const Demonstration *lap, Look look)
{
    static const char *const paces[PACE_COUNT] = {
        [PACE_DRIVING] = " power", [PACE_BRAKING] = " brake", [PACE_DRIFTING] = " drift"};
    const char *const vehicle = workbench_vehicle(bench)->name;
    if (lap->time == 0) {
        bar_add(bar, 9, INK_BAD, label_format("The autopilot's %s gets stuck", vehicle), "");
        return;
    }
    bar_add(bar, 9, INK_GOOD, label_format("Autopilot %s", label_time(lap->time, 3).text),
            label_format(" in the %s", vehicle).text);
    for (DrivingPace pace = 0; pace < PACE_COUNT; pace++)
        bar_add(bar, 5, draft_marks_pace_ink(pace),
                look.unicode && look.depth != DEPTH_NONE
                    ? (Label){"▄▄"}
                    : label_format("%c", draft_marks_pace_sign(pace)),
                paces[pace]);
    bar_add(bar, 4, INK_TEXT, label_kmh(lap->top_speed), " km/h at most");
}

static void add_picked(Bar *bar, const Workbench *bench)
{
    const Plan *const plan = workbench_plan(bench);
    bar_add(bar, BAR_FIELDS_MAX, INK_ACCENT, edit_sheets_title(bench), "");
    if (workbench_holds(bench)) {
        const Vec at = things_place(plan, bench->picked);
        bar_add(bar, 2, INK_TEXT, (Label){""},
                bench->hand == HAND_CARRIES ? "Arrows move it" : "Let go to drop it");
        bar_add(bar, 1, INK_TEXT, (Label){""}, label_format("%g, %g", at.x, at.y).text);
        return;
    }
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        if (!properties_apply(plan, bench->picked, property))
            continue;
        const int need = BAR_FIELDS_MAX - bar->count;
        bar_add(bar, need, INK_DIM,
                label_format("%s %s", properties_name(property),
                             properties_text(plan, bench->picked, property).text),
                "")
            ->pen.style = 0;
    }
}

static const char *advice(const Workbench *bench, const App *app)
{
    /* Each has a long form and a short one. */
    static const char *const drawing[] = {"Go on round, and back to where you began.",
                                          "Go round, and back to the start"};
    static const char *const by_mouse[] = {
        "Drag a point to move it, or the road to bend it. Arrows move the cursor.",
        "Drag a point, or pick it by arrows"};
    static const char *const by_keys[] = {"Arrows move the cursor, which picks what is under it.",
                                          "Arrows move the cursor"};
    if (app_top(app)->overlay || (workbench_is_blank(bench) && bench->drawing.count == 0))
        return "";
    const char *const *const forms = workbench_is_blank(bench)      ? drawing
                                     : app->settings.terminal.mouse ? by_mouse
                                                                    : by_keys;
    return forms[(int)strlen(forms[0]) + GAP > app->window.width];
}

static void draw_info(const Workbench *bench, const App *app, Canvas *canvas)
{
    Bar bar = {0};
    const Demonstration *const lap = test_drive_lap(bench);
    if (lap != NULL)
        add_lap(&bar, bench, lap, canvas->look);
    else if (bench->picked.kind != THING_TRACK)
        add_picked(&bar, bench);
    else
        bar_add(&bar, 1, INK_TEXT, label_format("%s", advice(bench, app)), "")->pen.style = 0;
    bar_draw(&bar, canvas, (Rect){0, canvas->height - 2, canvas->width, 1});
}

/* What the file calls a line, the screen calls a point or a ramp. */
static void append_place(Error *text, const Plan *plan, int line)
{
    const Thing thing = things_on_line(plan, line);
    if (thing.kind == THING_POINT)
        error_append(text, "point %d", thing.index + 1);
    else
        error_append(text, "line %d", line);
}

static Error fault_text(const Plan *plan, const Fault *fault)
{
    static const char word[] = "line ";
    const Thing thing = things_on_line(plan, fault->line);
    Error text = {0};
    if (thing.kind == THING_POINT)
        error_set(&text, "Point %d: ", thing.index + 1);
    else if (thing.kind == THING_TRACK && fault->line > 0)
        error_set(&text, "Line %d: ", fault->line);
    else
        error_set(&text, "%s: ", things_noun(plan, thing));
    const char *rest = fault->error.text;
    for (const char *at = rest; (at = strstr(at, word)) != NULL;) {
        const char *const number = at + strlen(word);
        const size_t digits = strspn(number, "0123456789");
        if (digits > 0 && digits < sizeof "12345678") {
            error_append(&text, "%.*s", (int)(at - rest), rest);
            append_place(&text, plan, (int)strtol(number, NULL, 10));
            rest = number + digits;
        }
        at = number;
    }
    error_append(&text, "%s", rest);
    return text;
}

/* It lies over the top of the picture if the cursor is where it would otherwise be. */
static void draw_fault(const Workbench *bench, Canvas *canvas, const Fault *fault)
{
    const Error text = fault_text(workbench_plan(bench), fault);
    const Rect area = bench->lens.area;
    Label lines[FAULT_ROWS_MAX];
    int count = 0;
    for (const char *rest = text.text; *rest != '\0' && count < FAULT_ROWS_MAX;)
        lines[count++] = label_wrap(canvas->look, &rest, area.width - 2);
    const int low = area.y + area.height - count;
    const int top = bench->cursor.y >= lens_place(&bench->lens, 0, low - 1).y ? area.y : low;
    const Pen pen = {INK_BAD, INK_PANEL, STYLE_BOLD};
    canvas_fill(canvas, (Rect){0, top, area.width, count}, pen);
    for (int i = 0; i < count; i++)
        canvas_text(canvas, 1, top + i, area.width - 2, lines[i].text, pen);
}

static void draw_welcome(const Workbench *bench, const App *app, Canvas *canvas)
{
    const Rect area = bench->lens.area;
    const int columns = lesser_int(WELCOME_COLUMNS, area.width - 3 * PANEL_FRAME);
    Panel panel = {.title = {"Draw a track"}};
    if (app->settings.terminal.mouse)
        panel_add_wrapped(&panel, canvas->look, ROW_TEXT, "Hold the mouse button and draw a loop.",
                          columns);
    panel_add_wrapped(&panel, canvas->look, app->settings.terminal.mouse ? ROW_DIM : ROW_TEXT,
                      label_format("%s the + by arrows, and press Space at each corner.",
                                   app->settings.terminal.mouse ? "Or move" : "Move")
                          .text,
                      columns);
    panel_draw(&panel, canvas,
               (Rect){area.x, area.y + area.height / 4, area.width, area.height - area.height / 4});
}

void editor_bars_draw(const Workbench *bench, const App *app, Canvas *canvas)
{
    const Buttons top = top_buttons(bench, app);
    const Buttons bottom = bottom_buttons(bench, app);
    const Pen pen = {INK_DIM, INK_PANEL, 0};
    canvas_fill(canvas, bar_top_line(app->window), pen);
    canvas_fill(canvas, bar_bottom_line(app->window), pen);
    draw_state(bench, canvas, top.items[0].area.x);
    draw_info(bench, app, canvas);
    if (workbench_fault(bench) != NULL)
        draw_fault(bench, canvas, workbench_fault(bench));
    if (app_top(app)->overlay)
        return;
    draw_buttons(&top, canvas);
    draw_buttons(&bottom, canvas);
    if (workbench_is_blank(bench) && bench->drawing.count == 0)
        draw_welcome(bench, app, canvas);
}
