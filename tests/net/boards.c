/* Which laps of a room get on the leaderboards, and their ghosts. */
#include <inttypes.h>
#include <stdlib.h>

#include "bot/field.h"
#include "support/board_laps.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/server_harness.h"
#include "track/builtin.h"

static Server *server;

static void expect_alike(const Ghost *traced, const Ghost *recorded, Torus world)
{
    ck_assert_int_eq(traced->time, recorded->time);
    ck_assert_mem_eq(traced->splits, recorded->splits, sizeof traced->splits);
    for (int time = 0; time <= traced->time; time += 130) {
        const Vec apart = torus_delta(world, ghost_body(traced, world, time).position,
                                      ghost_body(recorded, world, time).position);
        ck_assert_double_lt(vec_length(apart), 0.1);
    }
    ck_assert_double_eq_tol(ghost_time_at(traced, 200), ghost_time_at(recorded, 200), 5);
}

START_TEST(a_traced_lap_is_the_ghost_that_a_recording_gives)
{
    Track track;
    Error error;
    Field field;
    Recording recording;
    LapTrace trace = {0};
    Ghost best = {0};
    ck_assert(builtin_read(&track, DOUGHNUT, &error));
    field_start(&field, race_spec_with_bots(race_spec_circuit(&track, &car_vehicle, 1, 1 + 2 * _i),
                                            DIFFICULTY_HARD, 1));
    recording_start(&recording, &field.race);
    while (!race_over(&field.race) || field.race.tick % RECORDING_POSE_STEPS != 0) {
        Ghost lap;
        field_step(&field, NULL);
        recording_step(&recording, &field.race, field.controls, &field.events);
        if (!lap_trace_step(&trace, &field.race, 0, &lap))
            continue;
        const bool better = best.time == 0 || lap.time < best.time;
        ghost_free(better ? &best : &lap);
        best = better ? lap : best;
    }
    Ghost recorded;
    ck_assert(ghost_take(&recorded, &recording, &track));
    expect_alike(&best, &recorded, track.info.world);
    ghost_free(&recorded);
    ghost_free(&best);
    lap_trace_free(&trace);
    recording_free(&recording);
    field_free(&field);
    track_free(&track);
}
END_TEST

static const BoardPage *fetch(TestClient *player, BoardList list)
{
    BoardNews *const news = &player->client.board_news;
    news->has_board = false;
    board_news_ask(&player->client.channel, (BoardAsk){list, board_laps_doughnut(), 0});
    AWAIT_BOARDS(server, news->has_board);
    return &news->page;
}

static const Ghost *fetch_ghost(TestClient *player)
{
    BoardNews *const news = &player->client.board_news;
    news->has_rivals = false;
    board_news_ask_rivals(&player->client.channel, (BoardAsk){.board = board_laps_doughnut()});
    AWAIT_BOARDS(server, news->has_rivals);
    return &news->ghosts[0];
}

START_TEST(only_a_persons_own_laps_count_and_they_outlast_the_server)
{
    server = server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    TestClient *const helped = server_harness_join("Helped");
    TestClient *const robot = server_harness_enter(client_hello("Robot", NULL, true), "lobby");
    ant->drives = helped->drives = robot->drives = true;
    client_ready(&helped->client, true);
    client_ready(&robot->client, true);
    server_harness_start(ant);
    client_drive(&helped->client, (Controls){0}, true);
    PLAY_UNTIL(ant->client.has_results);
    const int lap = server_harness_racer(ant)->best_lap;
    ck_assert(server_harness_racer(helped)->best_lap > 0 &&
              server_harness_racer(robot)->best_lap > 0);
    ck_assert_int_eq(robot->client.prizes[ant->client.lineup.yours].board_place, 1);
    server_harness_close();

    server = server_harness_open();
    TestClient *const bee = server_harness_join("Bee");
    ck_assert(!fetch(bee, LIST_LAPS)->rows[0].own);
    const BoardPage *const page = fetch(server_harness_join("Ant"), LIST_LAPS);
    ck_assert(page->total == 1 && page->rows[0].score == lap && page->rows[0].own);
    const Ghost *const ghost = fetch_ghost(bee);
    ck_assert_str_eq(ghost->name, "Ant");
    ck_assert(ghost->time == lap && ghost->pose_count > lap / 100);
    server_harness_close();
}
END_TEST

START_TEST(laps_from_older_rules_are_listed_apart_and_never_changed)
{
    Track track;
    ck_assert(builtin_read(&track, DOUGHNUT, &(Error){0}));
    const FileData old = fixture_file("format-1.board");
    const char *const path = scratch_format("%s/leaderboard/doughnut-car-%016" PRIx64 "-r1.board",
                                            server_harness_store()->data.text, track.fingerprint);
    recordings_put(path, old.bytes, old.size);
    server = server_harness_open();
    TestClient *const ant = server_harness_join("Ant");
    const BoardPage *const page = fetch(ant, LIST_LAPS);
    ck_assert(page->older && page->total == 2 && page->rows[0].score == 14900);
    ck_assert(fetch_ghost(ant)->time == 14900 && ant->client.board_news.rivals.older);
    ant->drives = true;
    server_harness_start(ant);
    PLAY_UNTIL(ant->client.has_results);
    AWAIT_BOARDS(server, !leaderboards_busy(server->leaderboards));
    ck_assert(!fetch(ant, LIST_LAPS)->older && page->total == 1 && page->older_total == 2);
    ck_assert(fetch(ant, LIST_OLDER)->older && page->total == 2);
    const Ghost *const ghost = fetch_ghost(server_harness_join("Bee"));
    ck_assert_int_eq(ghost->time, server_harness_racer(ant)->best_lap);
    int drifting = 0;
    for (int i = 0; i < ghost->pose_count; i++)
        drifting += (ghost->poses[i].flags & (POSE_DRIFT_LEFT | POSE_DRIFT_RIGHT)) != 0 &&
                    ghost->poses[i].charge > 0;
    ck_assert_int_gt(drifting, 0);
    server_harness_close();
    ck_assert_mem_eq(scratch_read(path), old.bytes, old.size);
    free(old.bytes);
    track_free(&track);
}
END_TEST

START_TEST(a_failed_save_is_told_and_is_tried_again)
{
    server = server_harness_open();
    const char *const folder = scratch_path("data/hairpin/leaderboard");
    ck_assert_int_eq(remove(folder), 0);
    (void)scratch_write("data/hairpin/leaderboard", "in the way");
    TestClient *const ant = server_harness_join("Ant");
    ant->drives = true;
    server_harness_start(ant);
    PLAY_UNTIL(ant->client.has_results);
    AWAIT_BOARDS(server, ant->heard[CLIENT_NOTE] > 0);
    EXPECT_IN(ant->client.said.text, "cannot save its leaderboard");
    EXPECT_IN(server_harness_store()->reports.bytes, folder);
    ck_assert_int_eq(remove(folder), 0);
    server_harness_close();
    server = server_harness_open();
    ck_assert_int_eq(fetch(server_harness_join("Ant"), LIST_LAPS)->own_place, 1);
    server_harness_close();
}
END_TEST

START_TEST(a_place_in_a_room_counts_laps_that_are_saved_and_laps_that_are_not_yet)
{
    const BoardId id = board_laps_doughnut();
    Track track;
    Error error;
    ck_assert(board_id_track(id, &track, &error));
    board_laps_crowd(server_harness_store(), id, 150, 20000, NULL);
    Leaderboards *const all = leaderboards_open(server_harness_store(), &error);
    leaderboards_wait(all);
    ck_assert(leaderboards_save(all));
    Pose poses[2] = {{0}};
    const Ghost ghost = {.time = 1, .poses = poses, .pose_count = 2};
    const BoardLap laps[] = {{.person = 9001, .time = 20025},
                             {.person = 50, .time = 20005},
                             {.person = 9002, .time = 29000}};
    for (int i = 0; i < COUNT_OF(laps); i++)
        leaderboards_add_lap(all, &track, &car_vehicle, &laps[i], &ghost);
    for (int saved = 0; saved < 2; saved++) {
        ck_assert_int_eq(leaderboards_place(all, &track, &car_vehicle, 50, 20005), 2);
        ck_assert_int_eq(leaderboards_place(all, &track, &car_vehicle, 9001, 20025), 5);
        ck_assert_int_eq(leaderboards_place(all, &track, &car_vehicle, 9001, 20026), 0);
        ck_assert_int_eq(leaderboards_place(all, &track, &car_vehicle, 9002, 29000), 0);
        leaderboards_wait(all);
        ck_assert(leaderboards_save(all));
    }
    leaderboards_strike(all, 1);
    leaderboards_wait(all);
    ck_assert(leaderboards_save(all));
    ck_assert_int_eq(leaderboards_place(all, &track, &car_vehicle, 50, 20005), 1);
    leaderboards_close(all);
    track_free(&track);
}
END_TEST

RUNNER_SUITE(boards_suite)
{
    return runner_suite(
        "boards", (const RunnerTest[]){
                      {laps_from_older_rules_are_listed_apart_and_never_changed, 1},
                      {a_traced_lap_is_the_ghost_that_a_recording_gives, 2},
                      {only_a_persons_own_laps_count_and_they_outlast_the_server, 1},
                      {a_failed_save_is_told_and_is_tried_again, 1},
                      {a_place_in_a_room_counts_laps_that_are_saved_and_laps_that_are_not_yet, 1},
                      {NULL, 0}});
}
