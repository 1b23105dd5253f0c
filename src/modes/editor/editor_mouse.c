#include "modes/editor/editor_mouse.h"

#include "editor/spots.h"
#include "modes/editor/edit_sheets.h"
#include "modes/editor/editor_bars.h"

static Vec place_of(const Workbench *bench, Pointer pointer)
{
    const Rect area = bench->lens.area;
    return lens_place(&bench->lens, clamp_int(pointer.column, area.x, area.x + area.width - 1),
                      clamp_int(pointer.row, area.y, area.y + area.height - 1));
}

static bool is_on_road(const Workbench *bench, Vec at)
{
    const Plan *const plan = workbench_plan(bench);
    const Spot spot = spots_nearest(plan, at);
    return torus_distance(plan->info.world, spot.at, at) <=
           plan->points[spot.section].width / 2 + lens_cell(&bench->lens).y / 2;
}

static void press(Workbench *bench, App *app, Pointer pointer)
{
    const Vec at = place_of(bench, pointer);
    app->message_until = 0;
    if (pointer.button == BUTTON_RIGHT && (bench->hand != HAND_FREE || bench->drawing.count > 0)) {
        editor_actions_run(bench, app, DO_BACK);
        return;
    }
    bench->cursor = at;
    if (bench->hand == HAND_CARRIES) {
        workbench_drop(bench);
        return;
    }
    workbench_drop(bench);
    if (pointer.button != BUTTON_MIDDLE)
        bench->picked = workbench_thing_at(bench, at, false);
    if (pointer.button != BUTTON_RIGHT)
        workbench_take(bench, pointer.button == BUTTON_LEFT ? HAND_PRESSES : HAND_PANS);
    else if (!workbench_is_blank(bench))
        (bench->picked.kind != THING_TRACK ? edit_sheets_values : edit_sheets_add)(bench, app);
}

/* What was under the press decides what a drag is. */
static void begin_drag(Workbench *bench, App *app)
{
    if (workbench_is_blank(bench)) {
        freehand_add(&bench->drawing, bench->grip);
        bench->drawing.traced = true;
        bench->hand = HAND_DRAWS;
    } else if (bench->picked.kind != THING_TRACK) {
        bench->hand = HAND_DRAGS;
    } else if (!is_on_road(bench, bench->grip) ||
               !workbench_add(bench, app, ADD_POINT, HAND_DRAGS)) {
        bench->hand = HAND_PANS;
    }
}

static void follow(Workbench *bench, App *app, Pointer pointer)
{
    const Pointer last = bench->mouse;
    if (pointer.column == last.column && pointer.row == last.row)
        return;
    if (bench->hand == HAND_PRESSES)
        begin_drag(bench, app);
    if (bench->hand == HAND_PANS) {
        lens_pan(&bench->lens, last.column - pointer.column, last.row - pointer.row);
        bench->fitted = false;
    } else if (workbench_button_is_down(bench) ||
               ((bench->hand == HAND_CARRIES || bench->drawing.count > 0) &&
                canvas_rect_holds(bench->lens.area, pointer.column, pointer.row))) {
        bench->cursor = place_of(bench, pointer);
    }
    if (bench->hand == HAND_DRAWS)
        freehand_add(&bench->drawing, bench->cursor);
}

static void let_go(Workbench *bench, App *app)
{
    const Hand hand = bench->hand;
    workbench_drop(bench);
    if (hand == HAND_DRAWS && freehand_closes(&bench->drawing))
        workbench_close_loop(bench, app);
    else if (hand == HAND_PRESSES && workbench_is_blank(bench))
        workbench_add_corner(bench, app);
}

void editor_mouse_take(Workbench *bench, App *app, Pointer pointer)
{
    if (pointer.wheel != 0) {
        lens_zoom(&bench->lens,
                  bench->mouse.row > 0 ? place_of(bench, bench->mouse) : bench->cursor,
                  pointer.wheel);
        bench->fitted = false;
        return;
    }
    /* A move with no button down stands for a release that was lost outside the window. */
    const bool lost = !pointer.pressed && !pointer.released && pointer.button == BUTTON_NONE;
    if (lost && workbench_button_is_down(bench))
        let_go(bench, app);
    if (!pointer.pressed)
        follow(bench, app, pointer);
    bench->mouse = pointer;
    const EditorAction button = editor_bars_button_at(bench, app, pointer.column, pointer.row);
    if (pointer.released && workbench_button_is_down(bench))
        let_go(bench, app);
    else if (pointer.pressed && canvas_rect_holds(bench->lens.area, pointer.column, pointer.row))
        press(bench, app, pointer);
    else if (pointer.pressed && pointer.button == BUTTON_LEFT && button != DO_COUNT)
        editor_actions_run(bench, app, button);
}
