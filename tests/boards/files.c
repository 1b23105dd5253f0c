/* The leaderboards' files: their order, their limits, and what a host does to them. */
#include <inttypes.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "boards/ranking.h"
#include "boards/roll.h"
#include "support/board_laps.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "workshop/generate/generate.h"

static const int64_t NOON = 1800014400;
static Store store;
static BoardStore boards;

static void open_boards(void)
{
    store = recordings_store();
    ck_assert(board_store_open(&boards, &store, &(Error){0}));
}

static BoardId days_ago(int64_t days)
{
    return board_id_daily(NOON - days * BOARD_DAY_SECONDS);
}

static Ghost ghost_of(int time)
{
    static Pose poses[] = {{0},
                           {.y = -5,
                            .flags = POSE_AIRBORNE | POSE_DRIFT_LEFT,
                            .height = 310,
                            .ground = -20,
                            .charge = 17}};
    return (Ghost){.time = time, .poses = poses, .pose_count = COUNT_OF(poses)};
}

static bool add(BoardId id, uint64_t person, const char *name, int time)
{
    static uint64_t date = 1750000000;
    BoardLap lap = {.person = person, .time = time, .date = ++date};
    (void)snprintf(lap.name, sizeof lap.name, "%s", name);
    const Ghost ghost = ghost_of(time);
    Buffer file = {0};
    Board after;
    board_ghost_write(&file, &ghost);
    const bool saved = board_store_add(&boards, &store, id, lap, &file, &after);
    board_free(&after);
    buffer_free(&file);
    return saved;
}

static const char *path_in(BoardId id, const char *name)
{
    return scratch_format("%s/%s/%s", boards.folder.text,
                          board_store_folder(&boards, id, RACE_RULES).text, name);
}

static size_t ghost_files(BoardId id)
{
    FolderList files = store_list(&store, path_in(id, ""), "*.ghost");
    const size_t count = files.count;
    folder_list_free(&files);
    return count;
}

static int count_of(Board board)
{
    const int count = board.count;
    board_free(&board);
    return count;
}

START_TEST(a_board_is_in_order_with_one_lap_each_and_a_tie_goes_to_the_earlier)
{
    enum { PEOPLE = 60 };
    Board board = {0};
    BoardLap best[PEOPLE] = {{0}};
    Rng rng = {3};
    for (uint64_t date = 1; date <= 2000; date++) {
        const int who = rng_below(&rng, PEOPLE);
        const BoardLap lap = {
            .person = (uint64_t)who, .date = date, .time = 1 + rng_below(&rng, 300)};
        const bool better = best[who].time == 0 || lap.time < best[who].time;
        best[who] = better ? lap : best[who];
        int place = 1;
        for (int i = 0; i < PEOPLE; i++)
            place += i != who && best[i].time > 0 && best[i].time <= lap.time;
        REQUIRE(board_add(&board, &lap) == (better ? place : 0), "at %" PRIu64, date);
    }
    ck_assert_int_eq(board.count, PEOPLE);
    for (const BoardLap *lap = board.laps + 1; lap < board.laps + PEOPLE; lap++)
        ck_assert(
            lap->date == best[lap->person].date &&
            (lap[-1].time < lap->time || (lap[-1].time == lap->time && lap[-1].date < lap->date)));
    board_free(&board);
}
END_TEST

static bool reads(int kind, Source source, Error *error)
{
    Board board = {0};
    Ghost ghost = {0};
    Roll roll = {0};
    const bool ok = kind == 0   ? board_read(&board, source, error)
                    : kind == 1 ? board_ghost_read(&ghost, source, error)
                                : roll_read(&roll, source, error);
    board_free(&board);
    ghost_free(&ghost);
    roll_free(&roll);
    return ok;
}

START_TEST(any_damage_to_a_file_is_noticed)
{
    open_boards();
    const BoardId id = board_laps_doughnut();
    ck_assert(add(id, 1, "Ant", 300) && add(id, 2, "Bee", 200) && add(id, 1, "Ant", 250));
    (void)board_store_visit(&store, 1, NOON);
    const char *const paths[] = {path_in(id, "times"), path_in(id, "0000000000000001.ghost"),
                                 scratch_format("%s/visits", boards.folder.text)};
    FileData file;
    Error error = {0};
    ck_assert(file_read(paths[_i], 1000, &file, &error));
    const size_t version = strcspn(file.bytes, "\n") + 1;
    for (size_t i = 0; i < file.size; i++) {
        ck_assert(!reads(_i, (Source){"b", file.bytes, i}, &error));
        file.bytes[i] ^= 0x41;
        ck_assert(!reads(_i, (Source){"b", file.bytes, file.size}, &error));
        ck_assert(error.newer == (i == version || i == version + 1));
        file.bytes[i] ^= 0x41;
    }
    ck_assert(reads(_i, (Source){"b", file.bytes, file.size}, &error));
    free(file.bytes);
    board_store_close(&boards);
}
END_TEST

START_TEST(a_damaged_board_is_set_aside_and_a_later_hairpins_is_left_alone)
{
    static const char later[] = "hairpin-board\r\n\x03\x00 and so on";
    open_boards();
    const BoardId id = board_laps_doughnut();
    recordings_put(path_in(id, "times"), later, _i == 0 ? 5 : sizeof later);
    ck_assert_int_eq(count_of(board_store_load(&boards, NULL, id)), 0);
    ck_assert(add(id, 1, "\u200b", 300) == (_i == 0));
    const char *const reports = recordings_reports(&store);
    ASSERT_CONTAINS(reports, _i == 0 ? "set aside" : "left alone");
    ck_assert_mem_eq(scratch_read(path_in(id, _i == 0 ? "times.damaged-1" : "times")), later, 5);
    ck_assert_int_eq(count_of(board_store_load(&boards, NULL, id)), _i == 0);
    board_store_close(&boards);
}
END_TEST

START_TEST(servers_that_share_a_folder_lose_none_of_each_others_laps)
{
    enum { SERVERS = 3, PEOPLE = 36 };
    open_boards();
    const BoardId id = board_laps_doughnut();
    for (int server = 0; server < SERVERS; server++) {
        if (fork() != 0)
            continue;
        for (int person = 1 + server; person <= PEOPLE; person += SERVERS)
            (void)add(id, (uint64_t)person, "Ant", 100 * person);
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    Board board = board_store_load(&boards, NULL, id);
    ck_assert_int_eq(board.count, PEOPLE);
    for (int i = 0; i < board.count; i++) {
        Ghost ghost;
        ck_assert(board_store_ghost(&boards, id, RACE_RULES, &board, i, &ghost));
        ck_assert_int_eq(ghost.time, board.laps[i].time);
        ck_assert_mem_eq(ghost.poses, ghost_of(1).poses, 2 * sizeof(Pose));
        ghost_free(&ghost);
    }
    board_free(&board);
    board_store_close(&boards);
}
END_TEST

START_TEST(a_full_board_loses_its_slowest_lap_and_its_oldest_ghost_outside_the_top)
{
    open_boards();
    const BoardId id = board_laps_doughnut();
    Ghost large = {.time = 1, .pose_count = BOARD_POSES_MAX, .poses = NEW(Pose, BOARD_POSES_MAX)};
    board_laps_crowd(&store, id, BOARD_LAPS_MAX, 1000, &large);
    const size_t ghosts = ghost_files(id);
    ck_assert(add(id, 90000, "Slow", 999999));
    for (uint64_t person = 90001; person <= 90006; person++)
        ck_assert(add(id, person, "New", 50000));
    Board board = board_store_load(&boards, NULL, id);
    ck_assert(board.count == BOARD_LAPS_MAX && board_find(&board, 90000) < 0);
    ck_assert_uint_eq(board.laps[board.count - 1].person, BOARD_LAPS_MAX - 6);
    ck_assert_int_gt(board.laps[BOARD_GHOSTS_ALWAYS - 1].ghost_blocks, 0);
    ck_assert_int_eq(board.laps[BOARD_GHOSTS_ALWAYS].ghost_blocks, 0);
    ck_assert_int_gt(board.laps[BOARD_GHOSTS_ALWAYS + 1].ghost_blocks, 0);
    ck_assert_uint_eq(ghost_files(id), ghosts + 6 - 1);
    for (int i = 0; i < board.count; i++) {
        memset(board.laps[i].name, 'n', RECORDING_NAME_SIZE - 1);
        board.laps[i].time = BOARD_TIME_MAX;
        board.laps[i].splits = (Splits){{BOARD_TIME_MAX, BOARD_TIME_MAX, BOARD_TIME_MAX}};
    }
    Buffer largest = {0};
    board_write(&largest, &board);
    ck_assert_uint_lt(largest.size + BOARD_FORMER_MAX * sizeof(Splits), BOARD_BYTES_MAX);
    buffer_free(&largest);
    board_free(&board);
    ghost_free(&large);
    board_store_close(&boards);
}
END_TEST

START_TEST(past_days_keep_their_times_for_thirty_days_and_only_the_best_ghosts)
{
    open_boards();
    const Ghost ghost = ghost_of(1);
    const BoardId ids[] = {days_ago(0), days_ago(1), days_ago(30), days_ago(31),
                           board_laps_doughnut()};
    const size_t ghosts[] = {15, 10, 10, 0, 15};
    for (int i = 0; i < COUNT_OF(ids); i++)
        board_laps_crowd(&store, ids[i], 15, 1000, &ghost);
    board_store_expire(&boards, &store, NOON);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        ck_assert_uint_eq(ghost_files(ids[i]), ghosts[i]);
        ck_assert_int_eq(count_of(board_store_load(&boards, NULL, ids[i])), ghosts[i] > 0 ? 15 : 0);
        ck_assert(file_exists(path_in(ids[i], "")) == (ghosts[i] > 0));
    }
    const int64_t midnight = NOON + BOARD_DAY_SECONDS / 2;
    ck_assert(board_id_is_open(ids[0], midnight + BOARD_GRACE_SECONDS - 1));
    ck_assert(!board_id_is_open(ids[0], midnight + BOARD_GRACE_SECONDS));
    board_store_close(&boards);
}
END_TEST

START_TEST(the_ranking_adds_up_thirty_days)
{
    open_boards();
    ck_assert(add(days_ago(0), 1, "Ant now", 100) && add(days_ago(0), 2, "Bee", 200));
    ck_assert(add(days_ago(29), 2, "Bee", 100) && add(days_ago(29), 3, "Cat", 200) &&
              add(days_ago(29), 1, "Ant then", 300));
    ck_assert(add(days_ago(30), 3, "Cat", 100));
    BoardId in_reverse = days_ago(1);
    in_reverse.reversed = true;
    ck_assert(add(in_reverse, 3, "Cat", 100));
    Ranking ranking = ranking_of(&boards, NOON);
    const Ranked *const people = ranking.people;
    ck_assert_int_eq(ranking.count, 3);
    ck_assert(people[0].person == 2 && people[0].points == 45 && people[0].wins == 1);
    ck_assert(people[1].points == 41 && people[1].days == 2 && people[2].points == 20);
    ck_assert_str_eq(people[1].name, "Ant now");
    ck_assert(ranking_points(14) == 2 && ranking_points(15) == 1 && ranking_points(9999) == 1);
    ranking_free(&ranking);
    board_store_close(&boards);
}
END_TEST

START_TEST(a_days_contest_is_in_the_vehicle_that_its_track_opens_with)
{
    Track track = generate_daily(days_ago(_i).day);
    ck_assert_ptr_eq(track.info.vehicles[0], vehicle_at(days_ago(_i).vehicle));
    track_free(&track);
}
END_TEST

static int older_count(void)
{
    int rules = 0;
    return count_of(board_store_load_older(&boards, NULL, board_laps_doughnut(), &rules));
}

START_TEST(a_person_is_found_by_name_and_struck_from_every_board)
{
    enum { SECOND = 7 }; /* the person of that name in the file of version 1 */
    open_boards();
    const BoardId id = board_laps_doughnut();
    const FileData old = fixture_file("format-1.board");
    const char *const path = scratch_format("%s/%s.board", boards.folder.text,
                                            board_store_folder(&boards, id, RACE_RULES_GRIP).text);
    recordings_put(path, old.bytes, old.size);
    ck_assert(add(id, SECOND, "Renamed", 100) && add(id, 8, "SECOND", 200));
    ck_assert(add(days_ago(3), SECOND, "Again", 100) && add(days_ago(3), 9, "Other", 200));
    BoardPerson people[4];
    ck_assert_int_eq(board_store_named(&boards, "second", people, 1), 1);
    ck_assert_int_eq(board_store_named(&boards, "second", people, COUNT_OF(people)), 2);
    ck_assert(people[0].person == SECOND && people[1].person == 8);
    ck_assert_str_eq(people[1].name, "SECOND");
    ck_assert_int_eq(board_store_named(&boards, "RENAMED", people, COUNT_OF(people)), 1);
    ck_assert_int_eq(older_count(), 2);

    ck_assert(board_store_strike(&boards, &store, SECOND, NOON));
    ck_assert(older_count() == 1 && ghost_files(id) == 1);
    ck_assert_int_eq(board_store_named(&boards, "renamed", people, COUNT_OF(people)), 0);
    Ranking ranking = ranking_of(&boards, NOON);
    ck_assert(ranking.count == 1 && ranking.people[0].person == 9 && ranking.people[0].wins == 1);
    ck_assert_mem_eq(scratch_read(path), old.bytes, old.size);
    ranking_free(&ranking);
    free(old.bytes);
    board_store_close(&boards);
}
END_TEST

START_TEST(a_full_roll_forgets_whoever_came_longest_ago)
{
    Roll roll = {NEW(RollEntry, ROLL_PEOPLE_MAX), ROLL_PEOPLE_MAX};
    for (int i = 0; i < ROLL_PEOPLE_MAX; i++)
        roll.entries[i] = (RollEntry){(uint64_t)i + 1, 5};
    roll_set(&roll, 1, 6);
    roll_set(&roll, 99999, 7);
    ck_assert(roll.count == ROLL_PEOPLE_MAX && roll_date(&roll, 1) == 6 &&
              roll_date(&roll, 2) == 0 && roll_date(&roll, 3) == 5 && roll_date(&roll, 99999) == 7);
    Buffer file = {0};
    roll_write(&file, &roll);
    ck_assert_uint_le(file.size, ROLL_BYTES_MAX);
    buffer_free(&file);
    roll_free(&roll);
}
END_TEST

RUNNER_SUITE(files_suite)
{
    return runner_suite(
        "files", (const RunnerTest[]){
                     {a_board_is_in_order_with_one_lap_each_and_a_tie_goes_to_the_earlier, 1},
                     {any_damage_to_a_file_is_noticed, 3},
                     {a_damaged_board_is_set_aside_and_a_later_hairpins_is_left_alone, 2},
                     {servers_that_share_a_folder_lose_none_of_each_others_laps, 1},
                     {a_full_board_loses_its_slowest_lap_and_its_oldest_ghost_outside_the_top, 1},
                     {past_days_keep_their_times_for_thirty_days_and_only_the_best_ghosts, 1},
                     {the_ranking_adds_up_thirty_days, 1},
                     {a_days_contest_is_in_the_vehicle_that_its_track_opens_with, 10},
                     {a_person_is_found_by_name_and_struck_from_every_board, 1},
                     {a_full_roll_forgets_whoever_came_longest_ago, 1},
                     {NULL, 0}});
}
