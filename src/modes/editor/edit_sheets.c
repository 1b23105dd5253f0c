#include "modes/editor/edit_sheets.h"

#include <stdlib.h>

#include "app/prompt_screen.h"
#include "base/text.h"
#include "editor/properties.h"
#include "editor/spots.h"
#include "modes/editor/sheet_screen.h"

static const double SIZE_STEP = 1.1;

/* The rows that are not a Property. */
enum { ROW_NAME = PROPERTY_COUNT, ROW_ABOUT, ROW_SIZE, ROW_REVERSE, ROW_START, ROW_DELETE };

Label edit_sheets_title(const Workbench *bench)
{
    const Plan *const plan = workbench_plan(bench);
    if (bench->picked.kind == THING_POINT)
        return label_format("Point %d of %d", bench->picked.index + 1, plan->point_count);
    return label_format("%s", bench->picked.kind == THING_TRACK ? "The whole track"
                                                                : things_noun(plan, bench->picked));
}

static void fill_values(const Workbench *bench, const App *app, Sheet *sheet)
{
    (void)app;
    const Edition *const edition = document_shown(&bench->document);
    const Plan *const plan = &edition->plan;
    const Thing thing = bench->picked;
    sheet->title = edit_sheets_title(bench);
    for (Property property = 0; property < PROPERTY_COUNT; property++)
        if (properties_apply(plan, thing, property))
            sheet_screen_add(sheet, (int)property, properties_name(property),
                             properties_text(plan, thing, property).text)
                ->turns = true;
    if (thing.kind == THING_POINT && thing.index > 0)
        sheet_screen_add(sheet, ROW_START, "Start the lap here", "");
    if (thing.kind != THING_TRACK) {
        sheet_screen_add(sheet, ROW_DELETE, "Delete", "");
        return;
    }
    if (plan->point_count > 0) {
        sheet_screen_add(sheet, ROW_SIZE, "Size",
                         label_format("%.0f m", edition->track.length).text)
            ->turns = true;
        sheet_screen_add(sheet, ROW_REVERSE, "Race it the other way", "");
    }
    sheet_screen_add(sheet, ROW_NAME, "Name...", "");
    sheet_screen_add(sheet, ROW_ABOUT, "Description...", "");
}

static void turn_value(Workbench *bench, App *app, int id, int way)
{
    Document *const document = &bench->document;
    const Edition *const settled = document->settled;
    const bool join = bench->last_turn == id && bench->last_turn_serial == settled->serial;
    Plan plan = document_plan(document);
    if (id == ROW_SIZE)
        edits_scale(&plan, way > 0 ? SIZE_STEP : 1 / SIZE_STEP);
    else
        properties_turn(&plan, bench->picked, (Property)id, way);
    if (id == PROPERTY_RADIUS)
        spots_carry(&plan, &settled->plan, &settled->track);
    Error error;
    if (!document_try(document, &plan, &error)) {
        workbench_say(app, &error);
    } else if (document_settle(document, join)) {
        bench->last_turn = id;
        bench->last_turn_serial = document->settled->serial;
    }
    if (id == ROW_SIZE || id == PROPERTY_WORLD)
        workbench_fit(bench);
}

static bool take_text(App *app, bool is_name, const char *text, Error *error)
{
    Workbench *const bench = workbench_of(app);
    Plan plan = document_plan(&bench->document);
    text_copy_printable(is_name ? plan.info.name : plan.info.about,
                        is_name ? PLAN_NAME_SIZE : PLAN_ABOUT_SIZE, text_skip_blanks(text));
    if (!document_edit(&bench->document, &plan, error))
        return false;
    app_pop(app);
    return true;
}

static bool take_name(App *app, const void *context, const char *text, Error *error)
{
    (void)context;
    return take_text(app, true, text, error);
}

static bool take_about(App *app, const void *context, const char *text, Error *error)
{
    (void)context;
    return take_text(app, false, text, error);
}

void edit_sheets_delete(Workbench *bench, App *app)
{
    Plan plan = document_plan(&bench->document);
    Error error;
    if (!edits_delete(&plan, bench->picked, &error)) {
        free(plan.points);
        workbench_say(app, &error);
        return;
    }
    if (bench->picked.kind == THING_POINT)
        workbench_mend_road(bench, &plan, bench->picked.index);
    if (workbench_edit(bench, app, &plan))
        bench->picked = (Thing){0};
}

static void reorder(Workbench *bench, App *app, int id)
{
    Plan plan = document_plan(&bench->document);
    if (id == ROW_START)
        edits_start_at(&plan, bench->picked.index, &bench->document.settled->track);
    else
        edits_reverse(&plan);
    if (workbench_edit(bench, app, &plan))
        bench->picked.index = 0;
}

static void choose_value(Workbench *bench, App *app, int id)
{
    const TrackInfo *const info = &workbench_plan(bench)->info;
    if (id == ROW_NAME)
        app_push(app, prompt_screen_sized("Track's name", "What the menus call it.", info->name,
                                          PLAN_NAME_SIZE, take_name, NULL));
    else if (id == ROW_ABOUT)
        app_push(app, prompt_screen_sized("Description", "A line about it, for the menus.",
                                          info->about, PLAN_ABOUT_SIZE, take_about, NULL));
    else if (id == ROW_DELETE)
        edit_sheets_delete(bench, app);
    else
        reorder(bench, app, id);
}

void edit_sheets_values(Workbench *bench, App *app)
{
    static const SheetKind kind = {fill_values, choose_value, turn_value, .docked = true};
    bench->last_turn_serial = 0;
    sheet_screen_open(bench, app, &kind);
}

void edit_sheets_track(Workbench *bench, App *app)
{
    bench->picked = (Thing){0};
    edit_sheets_values(bench, app);
}

static void fill_additions(const Workbench *bench, const App *app, Sheet *sheet)
{
    (void)bench, (void)app;
    sheet->title = (Label){"Add to the road"};
    for (Addition addition = 0; addition < ADD_COUNT; addition++)
        sheet_screen_add(sheet, (int)addition, edits_addition_name(addition), "");
}

static void choose_addition(Workbench *bench, App *app, int id)
{
    (void)workbench_add(bench, app, (Addition)id, HAND_CARRIES);
}

void edit_sheets_add(Workbench *bench, App *app)
{
    static const SheetKind kind = {.fill = fill_additions, .choose = choose_addition};
    sheet_screen_open(bench, app, &kind);
}
