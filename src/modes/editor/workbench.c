#include "modes/editor/workbench.h"

#include <stdlib.h>

#include "base/text.h"
#include "editor/spots.h"
#include "editor/templates.h"
#include "store/guests.h"

static const Vec REACH = {1.6, 1.1}; /* cells from a thing at which it can be picked */
static const double EXACT_ROWS = 0.75;
enum { INFO_ROWS = 1 };

Workbench *workbench_of(App *app)
{
    static const char memo_key = 0;
    return app_memo(app, &memo_key, sizeof(Workbench));
}

Chord workbench_chord(Key key)
{
    if (key.alt && key.code < KEYCODE_PAST_UNICODE)
        return 0;
    const uint32_t code =
        key.code >= 0x80 && key.code < KEYCODE_PAST_UNICODE && key.base != 0 ? key.base : key.code;
    return key.ctrl && code < KEYCODE_PAST_UNICODE ? code | CHORD_CTRL : code;
}

void workbench_say(App *app, const Error *error)
{
    Error shown = guests_censor(app->store, error->text);
    const size_t first_word = strcspn(shown.text, " ");
    if (strcspn(shown.text, "./:") >= first_word)
        shown.text[0] = text_upper(shown.text[0]);
    app_say(app, shown.text);
}

void workbench_fit(Workbench *bench)
{
    bench->fitted = true;
    if (bench->lens.aspect > 0)
        lens_fit(&bench->lens, workbench_plan(bench));
}

void workbench_start_over(Workbench *bench)
{
    bench->hand = HAND_FREE;
    bench->picked = (Thing){0};
    bench->fault = 0;
    freehand_clear(&bench->drawing);
    bench->pull = edits_need_pull(workbench_plan(bench));
    workbench_fit(bench);
    const Rect area = bench->lens.area;
    if (bench->lens.aspect > 0)
        bench->cursor =
            workbench_is_blank(bench)
                ? lens_place(&bench->lens, area.x + area.width / 8, area.y + area.height / 6)
                : lens_place(&bench->lens, area.x + area.width / 2, area.y + area.height / 2);
}

bool workbench_open(Workbench *bench, Store *store, Source text, const char *path, Error *error)
{
    if (!document_open(&bench->document, text.size > 0 ? text : templates_blank(), error))
        return false;
    editor_file_tie(&bench->file, store, &bench->document, path);
    bench->began_blank = workbench_is_blank(bench);
    workbench_start_over(bench);
    return true;
}

void workbench_mend_road(const Workbench *bench, Plan *plan, int point)
{
    const Edition *const settled = bench->document.settled;
    spots_ease_radii(plan, point);
    spots_keep_to_points(plan, &settled->plan);
    spots_carry(plan, &settled->plan, &settled->track);
}

void workbench_try_move(Workbench *bench)
{
    if (!workbench_holds(bench) || vec_distance(bench->cursor, bench->tried) == 0)
        return;
    bench->tried = bench->cursor;
    const double unit = bench->lens.metres >= 1 ? 1 : 0.1;
    const Vec by = vec_scale(vec_sub(bench->cursor, bench->grip), 1 / unit);
    Plan plan = document_plan(&bench->document);
    edits_move(&plan, bench->picked, (Vec){unit * round(by.x), unit * round(by.y)}, bench->pull);
    if (bench->picked.kind == THING_POINT) {
        const int point = bench->picked.index;
        edits_blunt(&plan, point, spots_miss(&bench->document.settled->plan, point));
        workbench_mend_road(bench, &plan, point);
    }
    (void)document_try(&bench->document, &plan, &(Error){0});
}

static void follow_window(Workbench *bench, const App *app)
{
    Rect area = bar_between(app->window);
    area.height -= INFO_ROWS;
    const Lens old = bench->lens;
    if (old.area.width == area.width && old.area.height == area.height &&
        old.aspect == app->look.aspect)
        return;
    bench->lens.area = area;
    bench->lens.aspect = app->look.aspect;
    if (old.aspect == 0)
        workbench_start_over(bench);
    else if (bench->fitted && bench->drawing.count == 0)
        workbench_fit(bench);
}

void workbench_follow(Workbench *bench, const App *app)
{
    follow_window(bench, app);
    if (!things_exist(workbench_plan(bench), bench->picked))
        bench->picked = (Thing){0};
    if (!workbench_is_blank(bench))
        freehand_clear(&bench->drawing);
}

bool workbench_edit(Workbench *bench, App *app, Plan *plan)
{
    Error error;
    const bool ok = document_edit(&bench->document, plan, &error);
    if (!ok)
        workbench_say(app, &error);
    return ok;
}

void workbench_pick(Workbench *bench, Thing thing)
{
    const Plan *const plan = workbench_plan(bench);
    const Vec centre = bench->lens.centre;
    bench->picked = thing;
    if (thing.kind == THING_TRACK)
        return;
    bench->cursor =
        vec_add(centre, torus_delta(plan->info.world, centre, things_place(plan, thing)));
    lens_reveal(&bench->lens, bench->cursor);
}

Thing workbench_thing_at(const Workbench *bench, Vec at, bool exactly)
{
    const Vec cell = lens_cell(&bench->lens);
    return things_near(workbench_plan(bench), at,
                       (Vec){REACH.x * cell.x, (exactly ? EXACT_ROWS : REACH.y) * cell.y});
}

const Fault *workbench_fault(const Workbench *bench)
{
    const Faults *const faults = &document_shown(&bench->document)->faults.all;
    if (faults->count == 0 ||
        (workbench_is_blank(bench) && bench->document.settled->faults.unread_count == 0))
        return NULL;
    for (int i = 0; i < faults->count && bench->picked.kind != THING_TRACK; i++)
        if (faults->items[i].line == things_line(workbench_plan(bench), bench->picked))
            return &faults->items[i];
    return &faults->items[bench->fault % faults->count];
}

bool workbench_is_stray(const Workbench *bench, const Fault *fault)
{
    return fault != NULL && fault->line > 0 &&
           things_on_line(workbench_plan(bench), fault->line).kind == THING_TRACK;
}

void workbench_take(Workbench *bench, Hand hand)
{
    bench->hand = hand;
    bench->grip = bench->tried = bench->cursor;
    bench->added = false;
}

bool workbench_add(Workbench *bench, App *app, Addition addition, Hand hand)
{
    Plan plan = document_plan(&bench->document);
    Thing thing;
    Error error;
    if (!edits_add(&plan, addition, bench->cursor, &thing, &error)) {
        free(plan.points);
        workbench_say(app, &error);
        return false;
    }
    if (addition == ADD_POINT) {
        edits_blunt(&plan, thing.index, 0);
        workbench_mend_road(bench, &plan, thing.index);
    }
    if (!workbench_edit(bench, app, &plan))
        return false;
    workbench_pick(bench, thing);
    workbench_take(bench, hand);
    bench->added = true;
    return true;
}

void workbench_drop(Workbench *bench)
{
    workbench_try_move(bench);
    if (workbench_holds(bench))
        (void)document_settle(&bench->document, bench->added);
    bench->hand = HAND_FREE;
}

void workbench_put_back(Workbench *bench)
{
    if (workbench_holds(bench)) {
        document_cancel(&bench->document);
        bench->cursor = bench->grip;
        if (bench->added && document_undo(&bench->document))
            bench->picked = (Thing){0};
    }
    bench->hand = HAND_FREE;
}

static bool is_in_view(const Workbench *bench)
{
    Lens lens = bench->lens;
    for (int i = 0; i < workbench_plan(bench)->point_count; i++)
        lens_reveal(&lens, workbench_plan(bench)->points[i].at);
    return vec_distance(lens.centre, bench->lens.centre) == 0;
}

void workbench_close_loop(Workbench *bench, App *app)
{
    Plan plan = document_plan(&bench->document);
    Error error;
    bench->hand = HAND_FREE;
    edits_wrap(&plan, false);
    if (!freehand_road(&plan, &bench->drawing, lens_cell(&bench->lens).y, &error)) {
        free(plan.points);
        workbench_say(app, &error);
        if (bench->drawing.traced)
            freehand_clear(&bench->drawing);
    } else if (workbench_edit(bench, app, &plan)) {
        freehand_clear(&bench->drawing);
        bench->pull = edits_need_pull(workbench_plan(bench));
        if (!is_in_view(bench))
            workbench_fit(bench);
    }
}

void workbench_add_corner(Workbench *bench, App *app)
{
    const Vec cell = lens_cell(&bench->lens);
    const Vec apart = vec_sub(bench->cursor, bench->drawing.places[0]);
    if (bench->drawing.count >= 3 && fabs(apart.x) <= 2 * REACH.x * cell.x &&
        fabs(apart.y) <= REACH.y * cell.y)
        workbench_close_loop(bench, app);
    else
        freehand_add(&bench->drawing, bench->cursor);
}

const Vehicle *workbench_vehicle(const Workbench *bench)
{
    const TrackInfo *const info = &workbench_plan(bench)->info;
    return plan_allows(info, bench->vehicle) ? bench->vehicle : info->vehicles[0];
}

void workbench_free(Workbench *bench)
{
    document_free(&bench->document);
    free(bench->lap.footprints);
    buffer_free(&bench->next_text);
    memset(bench, 0, sizeof *bench);
}
