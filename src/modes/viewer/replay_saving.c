#include "modes/viewer/replay_saving.h"

#include "os/save.h"
#include "store/replays.h"

bool replay_saving_keep(App *app, const Buffer *replay, const char *stem)
{
    Store *const store = app->store;
    const Path path = replays_keep_bytes(store, replay, stem);
    if (path.text[0] == '\0')
        return false;
    /* The path is printed when the game ends, and not shown on the screen now. */
    const bool caught_up = app->reports_shown == store->reports.size;
    store_report(store, "saved %s", path.text);
    app->reports_shown = caught_up ? store->reports.size : app->reports_shown;
    app_say(app, "Saved in the Library, under Replays.");
    return true;
}

void replay_saving_record(App *app, const char *path, const Buffer *replay, bool finished)
{
    static const char memo_key = 0;
    Path *const finished_in = app_memo(app, &memo_key, sizeof(Path));
    if (path == NULL || (!finished && strcmp(path, finished_in->text) == 0))
        return;
    Error error;
    if (!save_file(path, replay, &error)) {
        app_note_failure(app, &error);
        app_say(app, error.text);
    } else if (finished) {
        *finished_in = path_format("%s", path);
    }
}
