/* Each kind of file, when the process that saves it is killed part of the way through. */
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "boards/outbox.h"
#include "host/host_settings.h"
#include "os/clock.h"
#include "store/careers.h"
#include "store/drafts.h"
#include "store/laps.h"
#include "store/own_tracks.h"
#include "support/board_laps.h"
#include "support/child.h"
#include "support/runner.h"
#include "support/scratch.h"

/* Each kind of file is made to hold one of these numbers. */
enum { OLD = 1, NEWER = 2, SLOWEST = 20000 /* ms */ };

static Buffer text_of(int number)
{
    Buffer text = {0};
    buffer_add(&text, scratch_format("%d is the number\n", number), sizeof "1 is the number");
    return text;
}

static int number_in(const char *text)
{
    return strstr(text, " is the number") != NULL ? (int)strtol(text, NULL, 10) : 0;
}

static void save_track(Store *store, int number)
{
    Buffer text = text_of(number);
    (void)own_tracks_save(store, scratch_format("%s/tracks/a.track", store->data.text), &text,
                          &(Error){0});
    buffer_free(&text);
}

static int load_track(Store *store)
{
    OwnTracks tracks = own_tracks_list(store);
    const int number =
        tracks.count == 1 ? number_in(scratch_read(own_tracks_path(&tracks, 0).text)) : 0;
    own_tracks_free(&tracks);
    return number;
}

static void save_draft(Store *store, int number)
{
    Buffer text = text_of(number);
    Draft draft = {.origin = {"/nowhere/a.track"}};
    (void)snprintf(draft.name, sizeof draft.name, "%d-0-0.track", number);
    (void)drafts_write(store, &draft, &text);
    buffer_free(&text);
}

static int load_draft(Store *store)
{
    Draft draft = {0};
    return drafts_next(store, "/nowhere/a.track", &draft)
               ? number_in(scratch_read(drafts_path(store, &draft).text))
               : 0;
}

static void save_career(Store *store, int number)
{
    (void)careers_add(store, &(Career){0}, &(Career){.cups[0].place = 3 - number});
}

static int load_career(Store *store)
{
    Career career = {0};
    careers_load(store, &career);
    return 3 - career.cups[0].place;
}

static void save_lap(Store *store, int number)
{
    BoardStore boards;
    static Pose poses[2];
    Board after;
    Buffer file = {0};
    board_ghost_write(&file, &(Ghost){.time = SLOWEST - number, .poses = poses, .pose_count = 2});
    scratch_require(board_store_open(&boards, store, &(Error){0}), "opening the boards");
    (void)board_store_add(&boards, store, board_laps_doughnut(),
                          (BoardLap){.person = 1, .name = "Ant", .time = SLOWEST - number}, &file,
                          &after);
    board_free(&after);
    buffer_free(&file);
    board_store_close(&boards);
}

/* As a server does when it starts. The ghost is saved first, so it may be ahead of its time. */
static int load_lap(Store *store)
{
    const BoardId id = board_laps_doughnut();
    BoardStore boards;
    Ghost ghost = {0};
    scratch_require(board_store_open(&boards, store, &(Error){0}), "opening the boards");
    board_store_expire(&boards, store, clock_wall());
    Board board = board_store_load(&boards, store, id);
    const bool whole = board.count == 1 &&
                       board_store_ghost(&boards, id, board_id_rules(id), &board, 0, &ghost) &&
                       ghost.time <= board.laps[0].time;
    const int number = whole ? SLOWEST - board.laps[0].time : 0;
    ghost_free(&ghost);
    board_free(&board);
    board_store_close(&boards);
    return number;
}

static Replay trial_of(int number)
{
    return board_laps_trial(board_laps_doughnut(), 1, board_laps_driver(number == OLD ? 9 : 5));
}

static void save_parcel(Store *store, int number)
{
    const BoardId id = board_laps_doughnut();
    Replay replay = trial_of(number);
    Parcel parcel = {id, laps_time(&replay.recording), 0, board_laps_claim(id, &replay)};
    outbox_keep(store, &parcel, clock_wall());
    buffer_free(&parcel.claim);
    replayfile_free(&replay);
}

static int load_parcel(Store *store)
{
    Parcels parcels = {0};
    outbox_load(store, 0, &parcels);
    int found = 0;
    for (int number = OLD; number <= NEWER && parcels.count == 1; number++) {
        Replay replay = trial_of(number);
        found = laps_time(&replay.recording) == parcels.items[0].time ? number : found;
        replayfile_free(&replay);
    }
    outbox_list_free(&parcels);
    return found;
}

static void save_greeting(Store *store, int number)
{
    HostSettings settings = {0};
    (void)host_settings_set(&settings, store, "greeting",
                            scratch_format("%d is the number", number), &(Error){0});
    host_settings_free(&settings);
}

static int load_greeting(Store *store)
{
    HostSettings settings = {0};
    (void)host_settings_refresh(&settings, store);
    const int number = number_in(settings.greeting);
    host_settings_free(&settings);
    return number;
}

static const struct {
    void (*save)(Store *store, int number);
    int (*load)(Store *store);
} KINDS[] = {{save_track, load_track}, {save_draft, load_draft},   {save_career, load_career},
             {save_lap, load_lap},     {save_parcel, load_parcel}, {save_greeting, load_greeting}};

static const char *list_all(const Store *store)
{
    return child_run(WORDS("sh", "-c", "find \"$0\" | sort", store->data.text), "").out;
}

/* The limit on a file's size kills the child once it has written a part. */
START_TEST(the_old_file_stays_and_reading_it_clears_away_the_rest)
{
    Store store = {.data = path_format("%s", scratch_path("store"))};
    KINDS[_i].save(&store, OLD);
    const char *const before = list_all(&store);
    const pid_t child = child_fork(NULL);
    if (child == 0) {
        (void)setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, 8});
        KINDS[_i].save(&store, NEWER);
        _exit(0);
    }
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && child_status(status) == -SIGXFSZ);
    ck_assert_str_ne(list_all(&store), before);
    ck_assert_int_eq(KINDS[_i].load(&store), OLD);
    ck_assert_str_eq(list_all(&store), before);
    KINDS[_i].save(&store, NEWER);
    ck_assert_int_eq(KINDS[_i].load(&store), NEWER);
    ck_assert_uint_eq(store.reports.size, 0);
}
END_TEST

RUNNER_SUITE(killed_suite)
{
    return runner_suite(
        "killed",
        (const RunnerTest[]){
            {the_old_file_stays_and_reading_it_clears_away_the_rest, COUNT_OF(KINDS)}, {NULL, 0}});
}
