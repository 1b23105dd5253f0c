/* The way into the track editor. */
#include "base/text.h"
#include "cli/command.h"
#include "modes/editor/editor_screen.h"
#include "os/file.h"
#include "os/save.h"
#include "workshop/import/circuit.h"

/* A name that no track has is for a new one among the player's own. */
static bool find_track(TrackSource *source, Store *store, const char *name, Error *error)
{
    if (track_source_find(source, store, name, error))
        return true;
    if (!error->usage)
        return false;
    *error = (Error){0};
    *source = track_source_file("");
    return own_tracks_place(store, name, &source->path, error);
}

/* A new track must have somewhere to be saved, and not in what would be read as a circuit. */
static bool check_new(const TrackSource *source, const Store *store, Error *error)
{
    const char *const path = track_source_path(source);
    if (path == NULL || file_exists(path))
        return true;
    const size_t stem = circuit_stem_length(path);
    if (stem > 0 && !text_same(path + stem, ".track"))
        return FAIL(error, "%s: there is no such file to import", path);
    return track_source_refuse_import(source->import, error) &&
           (own_tracks_holds(store, path) || save_check(path, error));
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    TrackSource source;
    if (operand == NULL)
        return track_source_refuse_import(arguments->import, error) &&
               editor_screen_open(app, NULL, error);
    if (!find_track(&source, app->store, operand, error))
        return false;
    source.import = arguments->import;
    return check_new(&source, app->store, error) && editor_screen_open(app, &source, error);
}

static void open_editor(App *app, const Arguments *arguments)
{
    (void)arguments;
    Error error;
    if (!editor_screen_open(app, NULL, &error))
        app_say(app, error.text);
}

const Command edit_command = {
    .name = "edit",
    .operand = "[FILE]",
    .groups = GROUP_SCREEN | GROUP_IMPORT,
    .run = run,
    .summary = "Draw a track, or change one",
    .label = "Track editor",
    .about = "Draw a track, and race it",
    .open = open_editor,
};
