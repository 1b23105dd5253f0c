#include "modes/race/lap_post.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "boards/lap_claim.h"
#include "boards/outbox.h"
#include "net/dial.h"
#include "os/clock.h"
#include "os/job_queue.h"
#include "os/socket.h"
#include "store/laps.h"

static const double HANG_UP_AFTER = 1, RETRY_SOON = 1, RETRY_LATER = 15; /* seconds */
static const double BYTES_A_SECOND = 40000; /* well within what a server allows */
_Static_assert(LAP_CLAIM_BYTES_MAX < (int)MESSAGE_TO_SERVER_MAX, "a claim is one message");

typedef enum { ERRAND_KEEP, ERRAND_FORGET, ERRAND_LOAD, ERRAND_START_SERVER } ErrandKind;

/* What would make the game wait. */
typedef struct {
    Job job;
    ErrandKind kind;
    Store store;
    Parcel parcel; /* to load, only its driver counts */
    Parcels loaded;
} Errand;

typedef struct {
    Chore chore;
    JobQueue errands;
    bool enabled;
    const char *socket;

    Parcels waiting;
    Parcel sent; /* its time is 0 unless a verdict is due */
    int placed;

    Client *client; /* or NULL */
    bool starting;  /* a server */
    int failures;   /* since the last answer */
    double dial_at, send_at, busy_at;

    BoardAsk ask;
    bool ask_due, asked, has_rivals;
    int best_time; /* of the laps for that board that it has been given */
    int target_time;
    Rivals rivals;
    Ghost ghosts[TRIAL_RIVALS_MAX];
    PostReport report;
} LapPost;

Hello lap_post_hello(const App *app, bool autopilot)
{
    const struct passwd *const account =
        settings_has_name(&app->settings) ? NULL : getpwuid(geteuid());
    return client_hello(account != NULL ? account->pw_name : app->settings.name,
                        store_is_guest(app->store) ? &app->store->guest_key : NULL, autopilot);
}

/* People who share an account are told apart by their names, and guests by their folders. */
static uint64_t driver_of(const App *app)
{
    return store_is_guest(app->store) || !settings_has_name(&app->settings)
               ? 0
               : hash_text(HASH_START, app->settings.name);
}

static bool is_nameless(const App *app)
{
    return store_is_guest(app->store) && !settings_has_name(&app->settings);
}

static void run_errand(Job *job)
{
    Errand *const errand = (Errand *)job;
    if (errand->kind == ERRAND_KEEP)
        outbox_keep(&errand->store, &errand->parcel, clock_wall());
    else if (errand->kind == ERRAND_FORGET)
        outbox_forget(&errand->store, &errand->parcel);
    else if (errand->kind == ERRAND_LOAD)
        outbox_load(&errand->store, errand->parcel.driver, &errand->loaded);
    else
        (void)dial_start_own(&(Error){0});
}

/* Takes the parcel over. */
static void start_errand(LapPost *post, const App *app, ErrandKind kind, Parcel parcel)
{
    Errand *const errand = NEW(Errand, 1);
    errand->job.work = run_errand;
    errand->kind = kind;
    errand->parcel = parcel;
    if (app->store != NULL)
        errand->store = (Store){.data = app->store->data, .guest = app->store->guest};
    job_queue_add(&post->errands, &errand->job);
}

/* Takes the parcel over. Of two laps for one board, only the better waits. */
static void queue_parcel(LapPost *post, Parcel parcel)
{
    for (size_t i = 0; i < post->waiting.count; i++) {
        Parcel *const other = &post->waiting.items[i];
        if (!board_id_same(other->board, parcel.board) || other->driver != parcel.driver)
            continue;
        const bool better = parcel.time < other->time;
        buffer_free(better ? &other->claim : &parcel.claim);
        *other = better ? parcel : *other;
        return;
    }
    outbox_list_add(&post->waiting, parcel);
}

/* Trouble with the files is told only to a player who uses the leaderboards. */
static void finish_errands(LapPost *post, App *app)
{
    for (Errand *errand; (errand = (Errand *)job_queue_take(&post->errands)) != NULL;) {
        const bool tells = post->enabled && errand->store.data.text[0] != '\0';
        store_merge_reports(tells ? app->store : NULL, &errand->store);
        post->starting = post->starting && errand->kind != ERRAND_START_SERVER;
        while (errand->loaded.count > 0)
            queue_parcel(post, outbox_list_take(&errand->loaded));
        outbox_list_free(&errand->loaded);
        buffer_free(&errand->parcel.claim);
        free(errand);
    }
}

static void hang_up(LapPost *post)
{
    if (post->client != NULL)
        client_close(post->client);
    free(post->client);
    post->client = NULL;
    if (post->sent.time > 0)
        queue_parcel(post, post->sent);
    post->sent = (Parcel){0};
    post->ask_due = post->ask_due || post->asked;
    post->asked = false;
}

static void put_off(LapPost *post, double now)
{
    hang_up(post);
    post->dial_at = now + (++post->failures > 2 ? RETRY_LATER : RETRY_SOON);
    if (post->report.state == POST_SENDING)
        post->report.state = POST_KEPT;
}

static void dial(LapPost *post, const App *app)
{
    Path own;
    Error error;
    const bool found = post->socket != NULL || socket_private_path(&own, &error);
    const int fd =
        found ? socket_connect(post->socket != NULL ? post->socket : own.text, &error) : -1;
    if (fd >= 0) {
        post->client = NEW(Client, 1);
        client_start(post->client, fd, lap_post_hello(app, false), app->now);
    } else if (found && post->socket == NULL && (errno == ENOENT || errno == ECONNREFUSED) &&
               post->failures % 2 == 0) {
        post->failures++;
        post->starting = true;
        start_errand(post, app, ERRAND_START_SERVER, (Parcel){0});
    } else {
        put_off(post, app->now);
    }
}

/* A better place brings new rivals, unless the player has chosen one who is still ahead. */
static void report_verdict(LapPost *post, const Verdict *verdict)
{
    PostReport *const report = &post->report;
    const bool refused = verdict->kind == VERDICT_REFUSED;
    if (post->sent.time == post->best_time)
        report->state = refused ? POST_REFUSED : POST_JUDGED;
    if (refused) {
        report->reason = label_format("%.150s", verdict->reason);
        return;
    }
    report->has_standing = true;
    report->standing = verdict->standing;
    if (post->sent.time < post->target_time)
        post->ask.place = 0;
    post->ask_due = post->ask_due || (verdict->kind == VERDICT_PLACED && post->ask.place == 0 &&
                                      post->ask.list == LIST_LAPS);
}

static void take_verdict(LapPost *post, const App *app, const Verdict *verdict)
{
    if (verdict->kind == VERDICT_LATER) {
        put_off(post, app->now);
        return;
    }
    if (board_id_same(post->sent.board, post->ask.board))
        report_verdict(post, verdict);
    post->placed += verdict->kind == VERDICT_PLACED;
    post->failures = 0;
    start_errand(post, app, ERRAND_FORGET, post->sent);
    post->sent = (Parcel){0};
}

static void forget_rivals(LapPost *post)
{
    for (int i = 0; i < TRIAL_RIVALS_MAX; i++)
        ghost_free(&post->ghosts[i]);
    post->has_rivals = false;
}

/* They are dropped if the post has come to want others since it asked. */
static void take_rivals(LapPost *post, BoardNews *news)
{
    post->asked = news->has_rivals = false;
    post->failures = 0;
    if (post->ask_due)
        return;
    forget_rivals(post);
    memcpy(post->ghosts, news->ghosts, sizeof post->ghosts);
    memset(news->ghosts, 0, sizeof news->ghosts);
    post->rivals = news->rivals;
    post->target_time = post->ghosts[0].time;
    post->has_rivals = post->report.has_standing = true;
    post->report.standing = news->rivals.standing;
}

/* True if anything came. */
static bool hear(LapPost *post, const App *app)
{
    ClientNews last = CLIENT_NOTHING;
    do
        last = client_news(post->client, app->now);
    while (last != CLIENT_NOTHING && last != CLIENT_LOST);
    BoardNews *const news = &post->client->board_news;
    const bool has_rivals = news->has_rivals && post->asked;
    const bool has_verdict = news->has_verdict && post->sent.time > 0;
    const Verdict verdict = news->verdict;
    news->has_verdict = false;
    if (has_rivals)
        take_rivals(post, news);
    if (has_verdict)
        take_verdict(post, app, &verdict);
    if (last == CLIENT_LOST && post->client != NULL)
        put_off(post, app->now);
    return has_rivals || has_verdict || last == CLIENT_LOST;
}

static void speak(LapPost *post, double now)
{
    Channel *const channel = &post->client->channel;
    if (post->ask_due && !post->asked) {
        board_news_ask_rivals(channel, post->ask);
        post->ask_due = false;
        post->asked = true;
    }
    if (post->sent.time == 0 && post->waiting.count > 0 && now >= post->send_at) {
        post->sent = outbox_list_take(&post->waiting);
        board_news_send_lap(channel, &post->sent.claim);
        post->send_at = now + (double)post->sent.claim.size / BYTES_A_SECOND;
    }
}

static bool tend(Chore *chore, App *app)
{
    LapPost *const post = (LapPost *)chore;
    finish_errands(post, app);
    const bool heard = post->client != NULL && hear(post, app);
    if (!post->enabled || is_nameless(app))
        return heard;
    if (post->waiting.count > 0 || post->sent.time > 0 || post->ask_due || post->asked) {
        post->busy_at = app->now;
        if (post->client == NULL && !post->starting && app->now >= post->dial_at)
            dial(post, app);
        if (post->client != NULL)
            speak(post, app->now);
    } else if (app->now - post->busy_at > HANG_UP_AFTER) {
        hang_up(post);
    }
    return heard;
}

static void finish(Chore *chore, App *app)
{
    LapPost *const post = (LapPost *)chore;
    job_queue_wait(&post->errands);
    finish_errands(post, app);
    job_queue_close(&post->errands);
    hang_up(post);
    outbox_list_free(&post->waiting);
    forget_rivals(post);
    free(post);
}

static LapPost *post_of(App *app)
{
    if (app->chore == NULL) {
        LapPost *const post = NEW(LapPost, 1);
        post->chore = (Chore){tend, finish};
        job_queue_open(&post->errands);
        app->chore = &post->chore;
    }
    return (LapPost *)app->chore;
}

static const LapPost *view_of(const App *app)
{
    static const LapPost idle;
    return app->chore != NULL ? (const LapPost *)app->chore : &idle;
}

void lap_post_enable(App *app, const char *socket)
{
    LapPost *const post = post_of(app);
    if (!post->enabled)
        start_errand(post, app, ERRAND_LOAD, (Parcel){.driver = driver_of(app)});
    post->ask_due = post->ask_due && post->enabled;
    post->enabled = true;
    post->socket = socket;
    post->dial_at = 0;
}

bool lap_post_is_enabled(const App *app)
{
    return view_of(app)->enabled;
}

void lap_post_follow(App *app, BoardAsk ask)
{
    LapPost *const post = post_of(app);
    forget_rivals(post);
    post->ask = ask;
    post->ask_due = true;
    post->best_time = post->target_time = 0;
    post->report = (PostReport){0};
    post->dial_at = 0;
}

void lap_post_send(App *app, const Track *track, const Recording *recording)
{
    LapPost *const post = post_of(app);
    PostReport *const report = &post->report;
    Parcel parcel = {post->ask.board, laps_time(recording), driver_of(app), {0}};
    Error error;
    if (post->best_time > 0 && parcel.time >= post->best_time)
        return;
    if (!(board_id_is_open(parcel.board, clock_wall()) ||
          FAIL(&error, "that day's board is not open")) ||
        !lap_claim_write(&parcel.claim, parcel.board, track, recording, &error)) {
        report->state = POST_REFUSED;
        report->reason = label_format("%.150s", error.text);
        return;
    }
    post->best_time = parcel.time;
    post->dial_at = 0;
    report->state = is_nameless(app) ? POST_NAMELESS : POST_SENDING;
    Parcel copy = parcel;
    copy.claim = (Buffer){0};
    buffer_add(&copy.claim, parcel.claim.bytes, parcel.claim.size);
    start_errand(post, app, ERRAND_KEEP, copy);
    queue_parcel(post, parcel);
}

bool lap_post_take_rivals(App *app, Rivals *rivals, Ghost ghosts[TRIAL_RIVALS_MAX])
{
    LapPost *const post = post_of(app);
    if (!post->has_rivals)
        return false;
    *rivals = post->rivals;
    memcpy(ghosts, post->ghosts, sizeof post->ghosts);
    memset(post->ghosts, 0, sizeof post->ghosts);
    post->has_rivals = false;
    return true;
}

PostReport lap_post_report(const App *app)
{
    return view_of(app)->report;
}

bool lap_post_is_busy(const App *app)
{
    const LapPost *const post = view_of(app);
    return post->errands.count > 0 ||
           (post->client != NULL && (post->sent.time > 0 || post->waiting.count > 0));
}

int lap_post_placed(const App *app)
{
    return view_of(app)->placed;
}
