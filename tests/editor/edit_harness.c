#include "editor/edit_harness.h"

#include <stdlib.h>

#include "base/memory.h"
#include "editor/properties.h"
#include "editor/spots.h"
#include "modes/commands.h"
#include "support/picture.h"

Document *edit_harness_document(const char *text)
{
    static Document documents[64];
    static int count;
    Document *const document = &documents[count++ % COUNT_OF(documents)];
    Error error;
    REQUIRE(document_open(document, fixture_source(text), &error), "%s", error.text);
    return document;
}

const char *edit_harness_text(const Document *document)
{
    const Buffer *const text = &document_shown(document)->text;
    return scratch_format("%.*s", (int)text->size, text->bytes);
}

void edit_harness_apply(Document *document, Plan plan)
{
    Error error;
    REQUIRE(document_edit(document, &plan, &error), "%s", error.text);
}

static void turn_at_random(Plan *plan, Thing thing, Rng *rng)
{
    Property property = PROPERTY_THEME;
    do
        property = (Property)rng_below(rng, PROPERTY_COUNT);
    while (!properties_apply(plan, thing, property));
    properties_turn(plan, thing, property, 2 * rng_below(rng, 2) - 1);
}

static bool change_at_random(Plan *plan, const Edition *old, Rng *rng, Error *error)
{
    Thing thing = things_at(plan, rng_below(rng, things_count(plan)));
    const Vec by = {rng_between(rng, -30, 30), rng_between(rng, -30, 30)};
    const int kind = rng_below(rng, 16);
    if (kind < 3) {
        edits_move(plan, thing, by, kind == 0);
        spots_carry(plan, &old->plan, &old->track);
    } else if (kind < 6) {
        const Addition addition = kind == 3 ? ADD_POINT : (Addition)rng_below(rng, ADD_COUNT);
        return edits_add(plan, addition, vec_add(things_place(plan, thing), by), &thing, error);
    } else if (kind < 8) {
        return edits_delete(plan, thing, error);
    } else if (kind < 13) {
        turn_at_random(plan, kind == 8 ? (Thing){0} : thing, rng);
    } else if (kind == 13) {
        edits_start_at(plan, rng_below(rng, plan->point_count), &old->track);
    } else if (kind == 14) {
        edits_reverse(plan);
    } else {
        edits_scale(plan, rng_between(rng, 0.8, 1.2));
    }
    return true;
}

bool edit_harness_scramble(Document *document, Rng *rng)
{
    Plan plan = document_plan(document);
    Error error;
    if (!change_at_random(&plan, document->settled, rng, &error)) {
        free(plan.points);
        return false;
    }
    const bool taken = document_edit(document, &plan, &error);
    REQUIRE(taken || strstr(error.text, "in one place") != NULL, "%s:\n%.3000s", error.text,
            edit_harness_text(document));
    return taken;
}

Store *edit_harness_store(bool guest)
{
    static Store store;
    store = (Store){.data = path_format("%s", scratch_path("store")), .guest = guest};
    return &store;
}

Workbench *edit_harness_open(AppHarness *harness, Store *store, const char *operand)
{
    Error error = {0};
    app_harness_open(harness);
    harness->app.store = store;
    REQUIRE(edit_command.run(&harness->app, &harness->arguments, operand, &error), "%s",
            error.text);
    (void)app_harness_screen(harness);
    return workbench_of(&harness->app);
}

void edit_harness_mouse(AppHarness *harness, int code, Vec cell, char final)
{
    app_harness_send(harness, scratch_format("\033[<%d;%d;%d%c", code, floor_int(cell.x) + 1,
                                             floor_int(cell.y) + 1, final));
}

void edit_harness_drag(AppHarness *harness, Vec from, Vec to)
{
    enum { MOVES = 4, DRAGGING = 32 };
    edit_harness_mouse(harness, 0, from, 'M');
    for (int i = 1; i <= MOVES; i++)
        edit_harness_mouse(harness, DRAGGING, vec_lerp(from, to, (double)i / MOVES), 'M');
    edit_harness_mouse(harness, 0, to, 'm');
}

Vec edit_harness_cell(const Workbench *bench, Vec at)
{
    const Camera camera = lens_camera(&bench->lens, workbench_plan(bench)->info.world);
    Vec places[CAMERA_COPIES_MAX];
    REQUIRE(camera_project(&camera, at, 0, places) > 0, "%g, %g is not in view", at.x, at.y);
    return (Vec){floor(places[0].x), floor(places[0].y)};
}

static bool is_chosen(const AppHarness *harness, const char *screen, const char *text)
{
    const char *const found = strstr(screen, text);
    int x = 0;
    int y = 0;
    for (const char *at = screen; found != NULL && at < found; at++) {
        y += *at == '\n';
        x = *at == '\n' ? 0 : x + ((*at & 0xc0) != 0x80);
    }
    return found != NULL && y > 0 &&
           (canvas_row(&harness->canvas, y)[x].style & STYLE_REVERSE) != 0;
}

void edit_harness_use_row(AppHarness *harness, const char *text, const char *keys)
{
    for (int moves = 0; !is_chosen(harness, app_harness_screen(harness), text); moves++) {
        REQUIRE(moves < 40, "no row says '%s':\n%s", text, app_harness_screen(harness));
        app_harness_type(harness, DOWN);
    }
    app_harness_type(harness, keys);
}

void edit_harness_wait(AppHarness *harness, double seconds)
{
    app_harness_run(harness, round_int(seconds * SPORT_STEPS_PER_SECOND));
}
