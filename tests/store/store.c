/* Nothing is lost. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/cups.h"
#include "store/laps.h"
#include "store/own_tracks.h"
#include "store/records.h"
#include "store/replays.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "track/builtin.h"

static int time_of(const Replay *replay)
{
    return recording_lap_time(&replay->recording, 0, 0);
}

static void offer(Store *store, const Replay *replay, const char *track_path)
{
    RecordClaim claim = laps_claim(&replay->track, track_path, &replay->recording);
    bests_save(store, &claim);
}

/* 0 if there is none. */
static int stored_time(Store *store, const Replay *like)
{
    Replay stored;
    if (!laps_load(store, &like->track, recording_vehicle(&like->recording), RACE_RULES, &stored))
        return 0;
    const int time = time_of(&stored);
    replayfile_free(&stored);
    return time;
}

static const char *only_record(Store *store)
{
    Records records = records_list(store);
    ck_assert_uint_eq(records.count, 1);
    const char *const path = scratch_format("%s", records.items[0].path.text);
    records_free(&records);
    return path;
}

/* A slow lap and a fast one of one track. */
static Replay slow, fast;
static Store store;

static void set_up(void)
{
    slow = recordings_make(RING, RECORDINGS_TRIAL, 1, 0.6);
    fast = recordings_make(RING, RECORDINGS_TRIAL, 1, 1);
    store = recordings_store();
}

START_TEST(only_a_better_lap_replaces_a_record)
{
    set_up();
    ck_assert_int_eq(stored_time(&store, &slow), 0);
    offer(&store, &slow, NULL);
    ck_assert_int_eq(stored_time(&store, &slow), time_of(&slow));
    offer(&store, &fast, NULL);
    offer(&store, &slow, NULL);
    ck_assert_int_eq(stored_time(&store, &slow), time_of(&fast));
    ck_assert_str_eq(recordings_reports(&store), "");
}
END_TEST

static _Noreturn void save_for_ever(const char *path)
{
    Error error;
    for (int i = 0;; i++) {
        const Replay *const replay = i % 2 == 0 ? &fast : &slow;
        if (!replays_write(path, &replay->track, &replay->recording, &error))
            _exit(1);
    }
}

START_TEST(a_kill_at_any_point_of_a_save_leaves_the_old_file_or_the_new)
{
    set_up();
    offer(&store, &slow, NULL);
    const char *const path = only_record(&store);
    Rng rng = {1};
    for (int round = 0; round < 60; round++) {
        const pid_t child = fork();
        if (child == 0)
            save_for_ever(path);
        (void)usleep((useconds_t)rng_below(&rng, 6000));
        int status = 0;
        ck_assert(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child &&
                  WIFSIGNALED(status));
        const int time = stored_time(&store, &slow);
        ck_assert(time == time_of(&slow) || time == time_of(&fast));
    }
    ck_assert_str_eq(only_record(&store), path);
    ck_assert(replays_write(path, &fast.track, &fast.recording, &(Error){0}));
    ck_assert_msg(unlink(path) == 0 && rmdir(path_folder(path).text) == 0, "a file is left over");
    ck_assert_str_eq(recordings_reports(&store), "");
}
END_TEST

START_TEST(games_at_once_all_keep_their_records)
{
    enum { GAMES = 6 };
    set_up();
    for (int i = 0; i < GAMES; i++) {
        if (fork() != 0)
            continue;
        const Replay own =
            recordings_make(scratch_format("patch oil 500 %d 1\n" RING, i), RECORDINGS_TRIAL, 1, 1);
        for (int round = 0; round < 5; round++)
            offer(&store, i == 0 && round == 2 ? &fast : &slow, NULL);
        offer(&store, &own, NULL);
        const Buffer bytes = recordings_bytes(&slow);
        _exit(replays_keep_bytes(&store, &bytes, "same").text[0] == '\0' || store.reports.size > 0);
    }
    for (int i = 0, status = 0; i < GAMES; i++)
        ck_assert(wait(&status) > 0 && status == 0);
    Records records = records_list(&store);
    FolderList kept = replays_list(&store);
    ck_assert_uint_eq(records.count, GAMES + 1);
    ck_assert_uint_eq(kept.count, GAMES);
    ck_assert_int_eq(stored_time(&store, &slow), time_of(&fast));
    records_free(&records);
    folder_list_free(&kept);
}
END_TEST

START_TEST(a_full_disk_keeps_the_old_record_and_leaves_nothing_behind)
{
    set_up();
    offer(&store, &slow, NULL);
    struct rlimit limit;
    ck_assert(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &limit) == 0);
    const bool limited = setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, limit.rlim_max}) == 0;
    offer(&store, &fast, NULL);
    ck_assert(setrlimit(RLIMIT_FSIZE, &limit) == 0 && limited);
    ASSERT_CONTAINS(recordings_reports(&store), "records cannot be saved");
    ck_assert_int_eq(stored_time(&store, &slow), time_of(&slow));
    const char *const path = only_record(&store);
    ck_assert(unlink(path) == 0 && rmdir(path_folder(path).text) == 0);
}
END_TEST

START_TEST(a_read_only_home_is_reported_and_still_read)
{
    enum { NOBODY = 65534 };
    set_up();
    offer(&store, &slow, NULL);
    const Path folder = path_folder(only_record(&store));
    /* Root may write anywhere, so the test steps down, and needs a way in. */
    const bool root = geteuid() == 0;
    for (Path up = folder; strlen(up.text) + 1 >= strlen(scratch_path(""));
         up = path_folder(up.text))
        ck_assert(chmod(up.text, 0755) == 0);
    ck_assert(chmod(only_record(&store), 0644) == 0 && chmod(folder.text, 0555) == 0);
    ck_assert(!root || setreuid(NOBODY, (uid_t)-1) == 0);
    offer(&store, &fast, NULL);
    const int time = stored_time(&store, &slow);
    ck_assert((!root || setreuid(0, (uid_t)-1) == 0) && chmod(folder.text, 0700) == 0);
    ck_assert_int_eq(time, time_of(&slow));
    ASSERT_CONTAINS(recordings_reports(&store), "Permission denied");
}
END_TEST

START_TEST(a_missing_home_is_reported_once_and_never_made)
{
    set_up();
    ck_assert(setenv("HOME", scratch_path("gone"), 1) == 0 &&
              setenv("XDG_DATA_HOME", "relative", 1) == 0);
    store = store_locate();
    ck_assert_int_eq(stored_time(&store, &slow), 0);
    bests_prepare(&store, &laps_kind);
    offer(&store, &slow, NULL);
    ck_assert_str_eq(recordings_reports(&store),
                     "records cannot be saved: there is no home folder\n");
    ck_assert(!file_exists(scratch_path("gone")) && !file_exists("relative"));
}
END_TEST

static void expect_file(const char *path, const char *bytes, size_t size)
{
    FileData data;
    Error error;
    ck_assert_msg(file_read(path, 1 << 20, &data, &error), "%s", error.text);
    ck_assert(data.size == size && memcmp(data.bytes, bytes, size) == 0);
    free(data.bytes);
}

START_TEST(damaged_records_are_set_aside_and_none_replaces_another)
{
    set_up();
    offer(&store, &slow, NULL);
    const char *const path = only_record(&store);
    Buffer bytes = recordings_bytes(&fast);
    const size_t sizes[] = {0, bytes.size / 2, bytes.size};
    bytes.bytes[bytes.size - 20] ^= 1;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        recordings_put(path, bytes.bytes, sizes[i]);
        offer(&store, &slow, NULL);
        ASSERT_CONTAINS(recordings_reports(&store), scratch_format(".replay.damaged-%d", i + 1));
        ck_assert_int_eq(stored_time(&store, &slow), time_of(&slow));
    }
    for (int i = 0; i < COUNT_OF(sizes); i++)
        expect_file(scratch_format("%s.damaged-%d", path, i + 1), bytes.bytes, sizes[i]);
    buffer_free(&bytes);
}
END_TEST

START_TEST(a_newer_record_is_refused_by_name_and_left_alone)
{
    static const char newer[] = "hairpin-replay\r\n\7\0 and what a later version puts here";
    set_up();
    offer(&store, &slow, NULL);
    const char *const path = only_record(&store);
    recordings_put(path, newer, sizeof newer);
    offer(&store, &fast, NULL);
    ck_assert_int_eq(stored_time(&store, &slow), 0);
    ck_assert_str_eq(recordings_reports(&store),
                     scratch_format("%s: the replay is in format 7, and this hairpin reads only "
                                    "formats 1 to 2; it is left alone\n",
                                    path));
    expect_file(path, newer, sizeof newer);
}
END_TEST

static void expect_statuses(const char *expected)
{
    Records records = records_list(&store);
    const char *all = "";
    for (size_t i = 0; i < records.count; i++)
        all = scratch_format("%s%s;", all, bests_status_name(records.items[i].status));
    records_free(&records);
    ck_assert_str_eq(all, expected);
}

START_TEST(records_from_older_rules_and_edited_tracks_are_kept_and_marked)
{
    set_up();
    const char *const path = scratch_write("ring.track", HEADER RING);
    fast.recording.rules = RACE_RULES - 1;
    offer(&store, &fast, path);
    ck_assert_int_eq(stored_time(&store, &slow), time_of(&fast));
    offer(&store, &slow, path);
    ck_assert_int_eq(stored_time(&store, &slow), time_of(&slow));
    expect_statuses("current;older rules;");
    scratch_write("ring.track", HEADER "name Renamed # and tidied\r\ntheme snow\nlaps 7\n" RING);
    expect_statuses("current;older rules;");
    scratch_write("ring.track", HEADER "verge grass 9\n" RING);
    expect_statuses("edited track;edited track;");
    ck_assert(unlink(path) == 0);
    expect_statuses("older rules;missing track;");
}
END_TEST

START_TEST(a_saved_cup_is_whole_or_set_aside)
{
    const SavedCup saved = {{3, 2, {18, 20, 12}, {1, 2, 3}, {10, 8, 6}},
                            &power_vehicle,
                            4,
                            5,
                            UINT64_MAX,
                            MAKES_MIXED,
                            .format = FORMAT_CIRCUIT};
    SavedCup read;
    Buffer text = {0};
    Error error;
    store = recordings_store();
    (void)cups_save(&store, "club", &saved, &saved);
    ck_assert(cups_load(&store, "club", &read) && !cups_load(&store, "rookie", &(SavedCup){0}));
    ck_assert(memcmp(&read.cup, &saved.cup, sizeof read.cup) == 0 &&
              read.vehicle == &power_vehicle && read.makes == MAKES_MIXED && read.difficulty == 4 &&
              read.laps == 5 && read.seed == UINT64_MAX);
    cupfile_write(&text, &saved);
    for (size_t size = 0; size + 1 < text.size; size++)
        REQUIRE(!cupfile_read(&read, (Source){"test", text.bytes, size}, &error), "cut at %zu",
                size);
    recordings_put(scratch_path("data/hairpin/cups/club"), text.bytes, text.size - 5);
    ck_assert(!cups_load(&store, "club", &read));
    ASSERT_CONTAINS(recordings_reports(&store), "set aside as club.damaged-1");
    scratch_write("data/hairpin/cups/club", "hairpin-cup 3\nsomething new\n");
    (void)cups_save(&store, "club", &saved, &saved);
    ASSERT_CONTAINS(recordings_reports(&store), "club:1: the cup is in format 3");
    ASSERT_CONTAINS(scratch_read(scratch_path("data/hairpin/cups/club")), "something new");
    buffer_free(&text);
}
END_TEST

START_TEST(a_save_clears_away_abandoned_temporary_files_and_no_others)
{
    const char *const abandoned = scratch_write(".hairpin-1-0.tmp", "half");
    const char *const busy = scratch_write(".hairpin-2-0.tmp", "half");
    const char *const foreign = scratch_write(".hairpin-notes.tmp", "mine");
    const int lock = open(busy, O_WRONLY);
    ck_assert(lock >= 0 && flock(lock, LOCK_EX) == 0);
    recordings_put(scratch_path("saved"), "x", 1);
    ck_assert(!file_exists(abandoned) && file_exists(busy) && file_exists(foreign));
    ck_assert(close(lock) == 0);
}
END_TEST

START_TEST(a_link_to_a_damaged_file_is_not_moved)
{
    set_up();
    offer(&store, &slow, NULL);
    const char *const path = only_record(&store);
    const char *const real = scratch_write("synced", "");
    ck_assert(unlink(path) == 0 && symlink(real, path) == 0);
    offer(&store, &fast, NULL);
    ck_assert(file_same(path, real));
    const char *const reports = recordings_reports(&store);
    ASSERT_CONTAINS(reports, "it is left alone");
}
END_TEST

static SavedCup cup_after(int races, uint64_t seed)
{
    return (SavedCup){.cup = {1, races, {10 * races}, {1}, {10}}, .seed = seed};
}

/* Whose save it is: the seed tells. */
static uint64_t owner_of_cup(void)
{
    SavedCup read;
    return cups_load(&store, "club", &read) ? read.seed : 0;
}

START_TEST(a_cup_replaces_another_games_only_by_coming_further)
{
    const SavedCup none = {0};
    const SavedCup theirs = cup_after(2, 1);
    store = recordings_store();
    ck_assert(cups_save(&store, "club", &theirs, &none));
    for (int races = 1; races <= BUILTIN_CUP_RACES; races++) {
        const SavedCup mine = cup_after(races, 2);
        if (races != 3)
            ck_assert(!cups_save(&store, "club", &mine, &none) && owner_of_cup() == 1);
    }
    const char *const reports = recordings_reports(&store);
    ASSERT_CONTAINS(reports, "another game has saved it after race 2");
    const SavedCup further = cup_after(3, 2);
    ck_assert(cups_save(&store, "club", &further, &none) && owner_of_cup() == 2);
    const SavedCup begun_again = cup_after(1, 3);
    ck_assert(cups_save(&store, "club", &begun_again, &further) && owner_of_cup() == 3);
}
END_TEST

START_TEST(a_record_is_deleted_with_its_link_once_no_other_needs_that)
{
    set_up();
    const char *const track = scratch_write("ring.track", HEADER RING);
    fast.recording.rules = RACE_RULES - 1;
    offer(&store, &fast, track);
    offer(&store, &slow, track);
    Records records = records_list(&store);
    Error error;
    ck_assert(records.count == 2 && bests_delete(&store, records.items[1].path.text, &error));
    expect_statuses("current;");
    ck_assert(bests_delete(&store, records.items[0].path.text, &error));
    ck_assert(rmdir(path_folder(records.items[0].path.text).text) == 0 && file_exists(track));
    records_free(&records);
}
END_TEST

START_TEST(a_folder_that_cannot_be_listed_is_reported)
{
    store = recordings_store();
    OwnTracks tracks = own_tracks_list(&store);
    own_tracks_free(&tracks);
    ck_assert_str_eq(recordings_reports(&store), "");
    recordings_put(scratch_path("data/hairpin/tracks"), "", 0);
    tracks = own_tracks_list(&store);
    own_tracks_free(&tracks);
    const char *const reports = recordings_reports(&store);
    ASSERT_CONTAINS(reports, "tracks: Not a directory; the files in it cannot be listed");
}
END_TEST

RUNNER_SUITE(store_suite)
{
    const RunnerTest tests[] = {
        {only_a_better_lap_replaces_a_record, 1},
        {a_kill_at_any_point_of_a_save_leaves_the_old_file_or_the_new, 1},
        {games_at_once_all_keep_their_records, 1},
        {a_full_disk_keeps_the_old_record_and_leaves_nothing_behind, 1},
        {a_read_only_home_is_reported_and_still_read, 1},
        {a_missing_home_is_reported_once_and_never_made, 1},
        {damaged_records_are_set_aside_and_none_replaces_another, 1},
        {a_newer_record_is_refused_by_name_and_left_alone, 1},
        {records_from_older_rules_and_edited_tracks_are_kept_and_marked, 1},
        {a_saved_cup_is_whole_or_set_aside, 1},
        {a_save_clears_away_abandoned_temporary_files_and_no_others, 1},
        {a_link_to_a_damaged_file_is_not_moved, 1},
        {a_cup_replaces_another_games_only_by_coming_further, 1},
        {a_record_is_deleted_with_its_link_once_no_other_needs_that, 1},
        {a_folder_that_cannot_be_listed_is_reported, 1},
        {NULL, 0},
    };
    return runner_suite("store", tests);
}
