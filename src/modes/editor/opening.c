#include "modes/editor/opening.h"

#include <stdlib.h>

#include "app/prompt_screen.h"
#include "base/memory.h"
#include "editor/templates.h"
#include "modes/editor/saving.h"
#include "modes/editor/sheet_screen.h"
#include "modes/race/track_picker.h"
#include "os/clock.h"
#include "os/file.h"
#include "workshop/generate/generate.h"
#include "workshop/import/circuit.h"

enum { SEEDS = 100000 };
/* Templates are numbered from 0. */
enum { START_BLANK = -1, START_GENERATED = -2, START_PICKED = -3, START_FILE = -4 };
enum { DRAFT_RECOVER, DRAFT_LATER, DRAFT_DISCARD };

static void set_next(Workbench *bench, Source text, const char *path)
{
    bench->next_text.size = 0;
    buffer_add(&bench->next_text, text.bytes, text.size);
    bench->next_path = path_format("%s", path);
}

static Source next_source(const Workbench *bench)
{
    return (Source){bench->next_path.text[0] != '\0' ? bench->next_path.text : "the track",
                    bench->next_text.bytes, bench->next_text.size};
}

static void set_next_copy(Workbench *bench, Track *track)
{
    set_next(bench, (Source){"", track->text, track->text_size}, "");
    track_free(track);
}

/* An import's warnings are reported to `store`. */
static bool fetch(Workbench *bench, Store *store, const TrackSource *source, Error *error)
{
    const char *const path = track_source_path(source);
    FileData data = {0};
    if (path != NULL && !editor_file_read(path, &data, error))
        return false;
    const bool in_place = path != NULL && (data.size == 0 || !circuit_is(file_source(path, data)));
    if (in_place)
        set_next(bench, file_source(path, data), path);
    free(data.bytes);
    if (in_place)
        return track_source_refuse_import(source->import, error);
    Track track;
    if (!track_source_open(&track, source, store, error))
        return false;
    set_next_copy(bench, &track);
    return true;
}

bool opening_first(Workbench *bench, App *app, const TrackSource *source, Error *error)
{
    const char *const path = source != NULL ? track_source_path(source) : "";
    if (source == NULL || (path != NULL && !file_exists(path)))
        return workbench_open(bench, app->store, templates_blank(), path, error);
    return fetch(bench, &app->held, source, error) &&
           workbench_open(bench, app->store, next_source(bench), bench->next_path.text, error);
}

static void open_next(Workbench *bench, App *app)
{
    Error error;
    if (!workbench_open(bench, app->store, next_source(bench), bench->next_path.text, &error))
        workbench_say(app, &error);
    else if (bench->next_path.text[0] != '\0')
        opening_offer_drafts(bench, app);
}

/* Closes the screen on which a track was chosen, and goes on to open the track. It is tried first,
 * so that no work is thrown away for one that cannot be opened. */
static bool open_chosen(Workbench *bench, App *app, const TrackSource *source, Error *error)
{
    Document *const trial = NEW(Document, 1);
    const bool ok =
        fetch(bench, app->store, source, error) && document_open(trial, next_source(bench), error);
    document_free(trial);
    free(trial);
    if (!ok)
        return false;
    app_pop(app);
    saving_before(bench, app, open_next);
    return true;
}

static void take_pick(void *context, App *app, const Catalogue *catalogue)
{
    Workbench *const bench = context;
    const TrackSource source = catalogue_source(catalogue, bench->chosen_track);
    Error error;
    if (!open_chosen(bench, app, &source, &error))
        workbench_say(app, &error);
}

void opening_pick(Workbench *bench, App *app)
{
    (void)editor_file_keep_draft(&bench->file, app->store, &bench->document);
    app_push(app, track_picker(app, (Picking){.title = "Edit: choose a track",
                                              .does = "edit",
                                              .offers = CATALOGUE_TRACKS,
                                              .chosen = &bench->chosen_track,
                                              .context = bench,
                                              .pick = take_pick}));
}

void opening_generate(Workbench *bench, App *app)
{
    Track track = generate_track((Recipe){clock_seed() % SEEDS, GENERATE_ANY, GENERATE_FLAT});
    set_next_copy(bench, &track);
    saving_before(bench, app, open_next);
}

static bool take_path(App *app, const void *context, const char *text, Error *error)
{
    (void)context;
    Workbench *const bench = workbench_of(app);
    const TrackSource source = track_source_file(saving_typed_path(text).text);
    if (source.path.text[0] == '\0')
        return FAIL(error, "give the path of a file");
    return open_chosen(bench, app, &source, error);
}

static void fill_starts(const Workbench *bench, const App *app, Sheet *sheet)
{
    (void)bench;
    sheet->title = (Label){"Start from"};
    sheet_screen_add(sheet, START_BLANK, "Nothing: draw a loop", "");
    for (int i = 0; templates_name(i) != NULL; i++)
        sheet_screen_add(sheet, i, templates_name(i), "");
    sheet_screen_add(sheet, START_GENERATED, "A generated track", "");
    sheet_screen_add(sheet, START_PICKED, "A built-in track, or your own...", "");
    if (!store_is_guest(app->store))
        sheet_screen_add(sheet, START_FILE, "A track or circuit file...", "");
}

static void choose_start(Workbench *bench, App *app, int id)
{
    if (id == START_GENERATED) {
        opening_generate(bench, app);
    } else if (id == START_PICKED) {
        opening_pick(bench, app);
    } else if (id == START_FILE) {
        app_push(app, prompt_screen_sized(
                          "Open a file",
                          "The path of a track, or of a circuit in CSV, GeoJSON, GPX or KML.", "",
                          PATH_SIZE, take_path, NULL));
    } else {
        set_next(bench, id == START_BLANK ? templates_blank() : templates_source(id), "");
        saving_before(bench, app, open_next);
    }
}

void opening_new(Workbench *bench, App *app)
{
    static const SheetKind kind = {.fill = fill_starts, .choose = choose_start};
    sheet_screen_open(bench, app, &kind);
}

static void fill_offer(const Workbench *bench, const App *app, Sheet *sheet)
{
    (void)app;
    sheet->title = (Label){"Unsaved work"};
    sheet->text = bench->offer;
    sheet_screen_add(sheet, DRAFT_RECOVER, "Go on with it", "");
    sheet_screen_add(sheet, DRAFT_LATER, "Leave it for later", "");
    sheet_screen_add(sheet, DRAFT_DISCARD, "Throw it away", "");
}

/* False, with a report, if the draft cannot be read. */
static bool describe_offer(Workbench *bench, Store *store)
{
    const Path path = drafts_path(store, &bench->offered);
    Document *const draft = NEW(Document, 1);
    FileData data;
    Error error;
    const bool ok = editor_file_read(path.text, &data, &error) &&
                    document_open(draft, file_source(path.text, data), &error);
    if (ok)
        error_set(&bench->offer, "You left %s unsaved: %.0f m of road through %d points.",
                  draft->settled->plan.info.name, draft->settled->track.length,
                  draft->settled->plan.point_count);
    else
        store_report(store, "%s; it is left alone", error.text);
    free(data.bytes);
    document_free(draft);
    free(draft);
    return ok;
}

static void answer_offer(Workbench *bench, App *app, int id);

static void offer_next(Workbench *bench, App *app)
{
    static const SheetKind kind = {.fill = fill_offer, .choose = answer_offer};
    const char *const path = editor_file_path(&bench->file);
    while (drafts_next(app->store, *path != '\0' ? path : NULL, &bench->offered)) {
        if (describe_offer(bench, app->store)) {
            sheet_screen_open(bench, app, &kind);
            return;
        }
    }
}

static void answer_offer(Workbench *bench, App *app, int id)
{
    Draft draft = bench->offered;
    Error error;
    if (id == DRAFT_DISCARD)
        drafts_remove(app->store, &draft);
    if (id != DRAFT_RECOVER)
        offer_next(bench, app);
    else if (editor_file_recover(&bench->file, app->store, &bench->document, draft, &error))
        workbench_start_over(bench);
    else
        workbench_say(app, &error);
}

void opening_offer_drafts(Workbench *bench, App *app)
{
    bench->offered = (Draft){0};
    offer_next(bench, app);
}
