#include "modes/race/hot_reload.h"

#include <stdlib.h>

#include "app/screens.h"
#include "base/memory.h"
#include "cli/track_source.h"
#include "os/file.h"
#include "track/corners.h"
#include "ui/label.h"

static const double LOOK_EVERY = 0.1;
enum { PAUSED_STEPS_PER_SECOND = 8 };

typedef struct {
    Screen screen;
    Screen *menu;
    Watch *watch;
} WatchfulPause;

static bool same_text(const Track *a, const Track *b)
{
    return a->text_size == b->text_size && memcmp(a->text, b->text, a->text_size) == 0;
}

/* Takes the track over. */
static void start_again(App *app, Options options, Track *track)
{
    const Corners corners = corners_find(track);
    const Label news = label_format("Loaded %s: %.0f m, %d corner%s", track->info.name,
                                    track->length, corners.count, corners.count == 1 ? "" : "s");
    free(corners.items);
    app_finish(app);
    app_push(app, trial_screen(&options, track, NULL));
    app_say(app, news.text);
}

static bool reload(Watch *watch, App *app)
{
    const Options *const options = &watch->session->options;
    const TrackSource source = track_source_file(options->track_path);
    const bool was_broken = watch->broken;
    Track track;
    watch->broken = !track_source_load(&track, &source, options, &watch->fault);
    if (watch->broken || (!was_broken && same_text(&track, &watch->session->track))) {
        track_free(&track);
        return false;
    }
    start_again(app, *options, &track);
    return true;
}

/* A file is read once it has stayed the same for one look, since an editor saves in steps. */
bool watch_step(Watch *watch, App *app)
{
    if (watch->session == NULL || app->now < watch->next_look)
        return false;
    watch->next_look = app->now + LOOK_EVERY;
    const uint64_t stamp = file_stamp(watch->session->options.track_path);
    const bool settled = stamp == watch->seen;
    watch->seen = stamp;
    if (settled && stamp != watch->loaded) {
        watch->loaded = stamp;
        if (reload(watch, app))
            return true;
    }
    if (watch->broken)
        app_say(app, watch->fault.text);
    return false;
}

static void act(Screen *screen, App *app, Action action)
{
    Screen *const menu = ((WatchfulPause *)screen)->menu;
    menu->act(menu, app, action);
}

static void step(Screen *screen, App *app)
{
    (void)watch_step(((WatchfulPause *)screen)->watch, app);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    Screen *const menu = ((WatchfulPause *)screen)->menu;
    menu->draw(menu, app, canvas);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    free(((WatchfulPause *)screen)->menu);
}

Screen *watch_pause(Watch *watch)
{
    WatchfulPause *const self = NEW(WatchfulPause, 1);
    self->screen = (Screen){.act = act,
                            .step = step,
                            .draw = draw,
                            .release = release,
                            .steps_per_second = PAUSED_STEPS_PER_SECOND,
                            .overlay = true};
    self->menu = pause_screen();
    self->watch = watch;
    return &self->screen;
}
