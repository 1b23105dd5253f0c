/* What every game's screens do with replays. */
#include "app/screens.h"
#include "os/save.h"
#include "store/replays.h"

Screen *screens_viewer(Source source, bool from_best, Error *error)
{
    Replay race;
    GolfReplay golf;
    if (envelope_game(source) == GAME_GOLF)
        return roundfile_read(&golf, source, TRUST_CHECKSUM, error) ? golf_viewer(&golf) : NULL;
    return replayfile_read(&race, source, error) ? race_viewer(&race, from_best) : NULL;
}

void screens_watch(App *app, Source source, bool from_best)
{
    Error error;
    Screen *const viewer = screens_viewer(source, from_best, &error);
    if (viewer != NULL)
        app_push(app, viewer);
    else
        app_say(app, error.text);
}

bool screens_keep(App *app, const Buffer *replay, const char *stem)
{
    Store *const store = app->options.store;
    const Path path = replays_keep_bytes(store, replay, stem);
    if (path.text[0] == '\0')
        return false;
    /* The path is for when the game has ended. */
    const bool caught_up = app->reports_shown == store->reports.size;
    store_report(store, "saved %s", path.text);
    app->reports_shown = caught_up ? store->reports.size : app->reports_shown;
    app_say(app, "Saved. It is under Replays in the menu.");
    return true;
}

void screens_record(App *app, const char *path, const Buffer *replay, bool finished)
{
    if (path == NULL || (!finished && strcmp(path, app->recorded.text) == 0))
        return;
    Error error;
    if (!save_file(path, replay, &error)) {
        app_note_failure(app, &error);
        app_say(app, error.text);
    } else if (finished) {
        app->recorded = path_format("%s", path);
    }
}
