#include "modes/race/hot_reload.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "os/file.h"
#include "track/corners.h"
#include "track/reverse.h"

static const double LOOK_EVERY = 0.1;

static bool same_text(const Track *a, const Track *b)
{
    return a->text_size == b->text_size && memcmp(a->text, b->text, a->text_size) == 0;
}

static bool read_again(HotReload *reload, const TrackSource *source, const Track *current,
                       Store *store, Track *fresh)
{
    const bool was_broken = reload->broken;
    reload->broken = !track_source_open(fresh, source, store, &reload->fault) ||
                     (current->reversed && !reverse_track(fresh, &reload->fault));
    if (!reload->broken && (was_broken || !same_text(fresh, current)))
        return true;
    track_free(fresh);
    return false;
}

/* A file is read once it has stayed the same for one look, since an editor saves in steps. */
bool hot_reload_poll(HotReload *reload, App *app, const TrackSource *source, const Track *current,
                     Track *fresh)
{
    if (app->now < reload->next_look)
        return false;
    reload->next_look = app->now + LOOK_EVERY;
    const uint64_t stamp = file_stamp(source->path.text);
    const bool settled = stamp == reload->seen;
    reload->seen = stamp;
    if (settled && stamp != reload->loaded) {
        reload->loaded = stamp;
        if (read_again(reload, source, current, app->store, fresh))
            return true;
    }
    if (reload->broken)
        app_say(app, reload->fault.text);
    return false;
}

Label hot_reload_news(const Track *track)
{
    const Corners corners = corners_find(track);
    free(corners.items);
    return label_format("Loaded %s: %.0f m, %d corner%s", track->info.name, track->length,
                        corners.count, text_plural(corners.count));
}
