#include "modes/online/voting.h"

#include "base/names.h"
#include "modes/race/track_picker.h"
#include "os/clock.h"
#include "os/socket.h"
#include "track/daily.h"

enum { HOST_NAMES_TOLD = 12 };

static int count_cups(void)
{
    return lesser_int(names_count(builtin_cup_name), VOTING_CUPS_MAX);
}

/* The votes that need no file of the player's, in the order of the grid. Past those is any track.
 */
static Vote vote_at(const HostTracks *hosted, int index)
{
    const int builtins = names_count(builtin_track_name);
    if (index <= builtins)
        return index < builtins ? (Vote){VOTE_BUILTIN, index}
                                : (Vote){VOTE_DAILY, daily_day_at(clock_wall())};
    index -= builtins + 1;
    if (index < count_cups())
        return (Vote){VOTE_CUP, index};
    index -= count_cups();
    return index < hosted->count ? hosted->items[index].vote : (Vote){0};
}

static int count_votes(const HostTracks *hosted)
{
    return names_count(builtin_track_name) + 1 + count_cups() + hosted->count;
}

/* count_votes for one that is not among them. Of two files that are the same, it is the later. */
static int index_of(const HostTracks *hosted, Vote vote)
{
    int found = count_votes(hosted);
    for (int i = 0; i < count_votes(hosted); i++)
        found = vote_same(vote_at(hosted, i), vote) ? i : found;
    return found;
}

void voting_turn(Online *online, int way)
{
    const HostTracks *const hosted = &online->client.host_tracks;
    const Vote was = online->wishes.vote;
    for (int index = index_of(hosted, was); vote_same(online->wishes.vote, was);) {
        index = modulo(index + way, count_votes(hosted) + 1);
        online->wishes.vote = vote_at(hosted, index);
    }
}

/* The server checks it again, but this way the player hears of a fault at once. */
static bool vote_for_own(Online *online, const TrackSource *source, Store *store, Error *error)
{
    Track track;
    if (!track_source_open(&track, source, store, error))
        return false;
    const Source text = {track.info.name, track.text, track.text_size};
    VoteName name;
    const bool ok = vote_check_file(text, &name, error);
    if (ok) {
        online->own_track.size = 0;
        buffer_add(&online->own_track, text.bytes, text.size);
        online->wishes.vote = vote_for_file(text);
    }
    track_free(&track);
    return ok;
}

/* The error already lists the tracks that solo play has. */
static bool list_the_rest(const HostTracks *hosted, Error *error)
{
    error_append(error, "; a room also takes a cup");
    for (int i = 0; i < count_cups(); i++)
        error_append(error, "%s %s", i > 0 ? "," : ":", builtin_cup_name(i));
    for (int i = 0; i < lesser_int(hosted->count, HOST_NAMES_TOLD); i++)
        error_append(error, "%s %.30s",
                     i > 0 ? "," : "; or one of the host's tracks:", hosted->items[i].file);
    if (hosted->count > HOST_NAMES_TOLD)
        error_append(error, ", and more in the lobby");
    error->usage = true;
    return false;
}

static bool vote_for_hosted(Online *online, const App *app, const char *name, Error *error)
{
    Client *const client = &online->client;
    Error unreachable;
    if (!online_dial(online, app, &unreachable))
        return list_the_rest(&client->host_tracks, error);
    while (client_news(client, clock_now()) != CLIENT_LOST && !client->has_host_tracks)
        socket_wait(client->channel.fd, SPORT_DT);
    const HostTrack *const track = host_tracks_named(&client->host_tracks, name);
    if (track != NULL)
        online->wishes.vote = track->vote;
    const bool ok = track != NULL || list_the_rest(&client->host_tracks, error);
    client_close(client);
    return ok;
}

bool voting_take_name(Online *online, App *app, const char *name, Error *error)
{
    TrackSource source;
    const int cup = names_index(builtin_cup_name, name);
    if (cup >= 0) {
        online->wishes.vote = (Vote){VOTE_CUP, cup};
        return true;
    }
    if (!track_source_find(&source, app->store, name, error))
        return error->usage && vote_for_hosted(online, app, name, error);
    if (source.kind != TRACK_SOURCE_DAILY)
        return vote_for_own(online, &source, app->store, error);
    online->wishes.vote = (Vote){VOTE_DAILY, source.number};
    return true;
}

static void cast_vote(void *context, App *app, const Catalogue *catalogue)
{
    Voting *const voting = context;
    Online *const online = voting->online;
    const TrackSource source = catalogue_source(catalogue, voting->chosen);
    const Vote was = online->wishes.vote;
    Error error;
    if (!catalogue_is_own(catalogue, voting->chosen)) {
        online->wishes.vote = vote_at(&voting->hosted, voting->chosen);
    } else if (!vote_for_own(online, &source, app->store, &error)) {
        app_say(app, error.text);
        return;
    } else if (!vote_same(was, online->wishes.vote)) {
        client_send_track(&online->client, vote_text(&online->own_track));
    }
    client_wish(&online->client, online->wishes);
    voting->cast = true;
    app_pop(app);
}

static void add_cup(Voting *voting, int index)
{
    const BuiltinCup *const cup = builtin_cup(index);
    Label *const about = &voting->abouts[index];
    *about = (Label){"Four races for points"};
    for (int i = 0; i < BUILTIN_CUP_RACES; i++)
        *about = label_format("%s%s %s", about->text, i > 0 ? "," : ":",
                              label_capital(cup->tracks[i]).text);
    voting->extras[index] = (CatalogueExtra){
        cup->title, about->text, builtin_source(names_index(builtin_track_name, cup->tracks[0]))};
}

static void add_hosted(Voting *voting, const HostTrack *track)
{
    HostTrack *const copy = &voting->hosted.items[voting->hosted.count];
    *copy = *track;
    copy->text = (Buffer){0};
    buffer_add(&copy->text, track->text.bytes, track->text.size);
    voting->extras[count_cups() + voting->hosted.count++] =
        (CatalogueExtra){copy->name.text, NULL, vote_text(&copy->text)};
}

void voting_browse(Voting *voting, Online *online, App *app)
{
    const HostTracks *const hosted = &online->client.host_tracks;
    const Vote own = online->wishes.vote;
    const int index = index_of(hosted, own.kind != VOTE_ANY ? own : online->client.room.next.track);
    voting_free(voting);
    voting->online = online;
    if (index < count_votes(hosted))
        voting->chosen = index;
    for (int i = 0; i < count_cups(); i++)
        add_cup(voting, i);
    for (int i = 0; i < hosted->count; i++)
        add_hosted(voting, &hosted->items[i]);
    app_push(app, track_picker(app, (Picking){"Vote: choose a track or a cup", "vote",
                                              CATALOGUE_TRACKS, &voting->chosen, voting, cast_vote,
                                              voting->extras, count_cups() + hosted->count}));
}

void voting_free(Voting *voting)
{
    host_tracks_free(&voting->hosted);
}
