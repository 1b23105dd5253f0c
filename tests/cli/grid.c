/* Mixed fields and the grids of a cup. */
#include "cli/grid.h"

#include "base/names.h"
#include "store/replays.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "support/scratch.h"
#include "support/terminal/expect.h"
#include "track/builtin.h"

static Track builtin(const char *name)
{
    return race_setup_builtin(names_index(builtin_track_name, name));
}

static RaceChoices mixed(const Vehicle *vehicle, Difficulty difficulty, uint64_t seed)
{
    return (RaceChoices){.vehicle = vehicle,
                         .seed = seed,
                         .laps = 1,
                         .rivals = RIVALS_IN_A_CUP,
                         .difficulty = difficulty,
                         .makes = MAKES_MIXED};
}

static const Vehicle *vehicle_of(const RaceSpec *spec, int entrant)
{
    return spec->vehicles[field_slot_of(spec, entrant)];
}

START_TEST(a_mixed_field_has_another_vehicle_and_only_those_allowed)
{
    Track track = builtin("eight");
    const Vehicle *const own = track.info.vehicles[_i];
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty += 2) {
        RaceChoices choices = mixed(own, (Difficulty)difficulty, (uint64_t)_i);
        choices.rivals = 1 + difficulty;
        const RaceSpec spec = grid_spec(choices, &track, NULL);
        ck_assert(spec.entrants[choices.rivals] == FIELD_PLAYER &&
                  spec.vehicles[choices.rivals] == own);
        int others = 0;
        for (int i = 0; i < spec.racer_count; i++) {
            ck_assert(plan_allows(&track.info, spec.vehicles[i]));
            others += spec.vehicles[i] != own;
        }
        ck_assert_int_gt(others, 0);
    }
    track_free(&track);
}
END_TEST

static double mean_rival_time(RaceSpec spec)
{
    Field field;
    field_start(&field, spec);
    field_finish(&field);
    double total = 0;
    for (int i = 0; i < spec.racer_count; i++)
        total += i != field.player ? field.race.racers[i].finish_time : 0;
    field_free(&field);
    return total / (spec.racer_count - 1);
}

/* On this track the formula car is far faster than the others, and the kart is the slowest. */
START_TEST(a_mixed_field_is_about_as_hard_as_one_make)
{
    Track track = builtin("eight");
    RaceChoices choices = mixed(_i == 0 ? &kart_vehicle : &formula_vehicle, DIFFICULTY_HARD, 1);
    choices.laps = 2;
    const double of_mixed = mean_rival_time(grid_spec(choices, &track, NULL));
    choices.makes = MAKES_SAME;
    ck_assert_double_eq_tol(of_mixed / mean_rival_time(grid_spec(choices, &track, NULL)), 1, 0.05);
    track_free(&track);
}
END_TEST

START_TEST(one_make_races_as_it_does_with_no_grid)
{
    Track track = fixture_track(OVAL);
    RaceChoices choices = mixed(&rally_vehicle, DIFFICULTY_NORMAL, 5);
    choices.makes = MAKES_SAME;
    ck_assert_double_eq(mean_rival_time(grid_spec(choices, &track, NULL)),
                        mean_rival_time(race_setup_spec(choices, &track, FORMAT_CIRCUIT)));
    track_free(&track);
}
END_TEST

START_TEST(a_cups_grid_follows_the_standings_and_rivals_keep_their_vehicles)
{
    static const int expected[] = {2, FIELD_PLAYER, 3, 1};
    const Cup cup = {4, 2, {14, 10, 20, 14}, {2, 4, 1, 3}, {8, 5, 10, 6}};
    Track first = builtin("meadow");
    Track third = builtin("seaside");
    RaceChoices choices = mixed(&car_vehicle, DIFFICULTY_HARD, (uint64_t)_i);
    choices.rivals = 3;
    const RaceSpec opening = grid_spec(choices, &first, &(Cup){0});
    Field field;
    field_start(&field, grid_spec(choices, &third, &cup));
    ck_assert_int_eq(field.player, 1);
    for (int slot = 0; slot < COUNT_OF(expected); slot++) {
        ck_assert_int_eq(field.entrants[slot], expected[slot]);
        ck_assert_ptr_eq(field.race.racers[slot].vehicle, vehicle_of(&opening, expected[slot]));
    }
    field_free(&field);
    track_free(&first);
    track_free(&third);
}
END_TEST

#define HEADLESS(...) HAIRPIN(__VA_ARGS__, "--headless", "--autopilot", "--laps", "1")

START_TEST(a_mixed_cups_replay_verifies_with_the_player_on_pole)
{
    (void)expect_output(HEADLESS("cup", "--field", "mixed", "--vehicle", "kart", "--rivals", "3",
                                 "--difficulty", "easy", "--record", scratch_path("cup")),
                        "");
    const char *const path = scratch_path("cup-2");
    ASSERT_CONTAINS(expect_output(HAIRPIN("replay", "--verify", path), ""), "\n1,You,kart,1,");
    Replay replay;
    ck_assert(replays_read(&replay, path, &(Error){0}));
    ck_assert_int_eq(replay.recording.player, 0);
    replayfile_free(&replay);
}
END_TEST

RUNNER_SUITE(grid_suite)
{
    const RunnerTest tests[] = {
        {a_mixed_field_has_another_vehicle_and_only_those_allowed, 5},
        {a_mixed_field_is_about_as_hard_as_one_make, 2},
        {one_make_races_as_it_does_with_no_grid, 1},
        {a_cups_grid_follows_the_standings_and_rivals_keep_their_vehicles, 3},
        {a_mixed_cups_replay_verifies_with_the_player_on_pole, 1},
        {NULL, 0},
    };
    return runner_suite("grid", tests);
}
