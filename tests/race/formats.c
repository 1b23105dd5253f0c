/* The rules of the knockout, the checkpoint race and the drift race, with racers placed by hand. */
#include "race/checkpoint.h"
#include "race/cupfile.h"
#include "race/drift_race.h"
#include "race/knockout.h"
#include "race/result.h"
#include "race/vans.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "support/stage.h"

static void open_as(Stage *stage, RaceFormat format, int racers, int laps)
{
    stage_open(stage, LONG_OVAL, racers);
    stage->race.format = format;
    stage->race.laps = laps;
    stage->race.allowance = 40000;
}

/* Has a racer cross the line that ends a lap, and leaves it well clear. */
static void end_lap(Stage *stage, int racer, int lap)
{
    const double line = lap * stage->track.length;
    stage_put(stage, racer, (TrackPos){line - 0.1, 0}, (Vec){30, 0});
    stage_step(stage);
    stage_put(stage, racer, (TrackPos){line + 100 - 15 * racer, 0}, (Vec){0, 0});
}

START_TEST(the_last_is_out_when_the_last_but_one_ends_the_lap)
{
    Stage stage;
    open_as(&stage, FORMAT_KNOCKOUT, 3, 2);
    end_lap(&stage, 0, 1);
    ck_assert(knockout_threatens(&stage.race, &stage.race.racers[2]));
    ck_assert(!knockout_threatens(&stage.race, &stage.race.racers[1]));
    end_lap(&stage, 2, 1);
    const RaceResult first_out = result_of(&stage.race, 1);
    ck_assert(first_out.out && first_out.place == 3 && first_out.score == 0);
    ck_assert(!race_over(&stage.race));
    end_lap(&stage, 2, 2);
    ck_assert(race_over(&stage.race));
    const RaceResult winner = result_of(&stage.race, 2);
    const RaceResult second = result_of(&stage.race, 0);
    ck_assert(winner.finished && winner.place == 1 && winner.score == 2);
    ck_assert(second.out && second.place == 2 && second.score == 1);
    stage_close(&stage);
}
END_TEST

START_TEST(any_number_of_laps_leaves_one_winner)
{
    const int laps = 1 + _i;
    Stage stage;
    open_as(&stage, FORMAT_KNOCKOUT, 5, laps);
    for (int lap = 1; lap <= laps; lap++) {
        ck_assert(!race_over(&stage.race));
        for (int i = 0; i < 5; i++)
            if (race_still_racing(&stage.race.racers[i]))
                end_lap(&stage, i, lap);
    }
    for (int i = 0; i < 5; i++)
        ck_assert(result_of(&stage.race, i).out == (i > 0));
    stage_close(&stage);
}
END_TEST

START_TEST(a_racer_who_is_out_stops_and_cannot_be_hit)
{
    Stage stage;
    open_as(&stage, FORMAT_KNOCKOUT, 3, 2);
    stage_put(&stage, 0, (TrackPos){50, 6}, (Vec){30, 0});
    end_lap(&stage, 1, 1);
    end_lap(&stage, 2, 1);
    stage.controls[0] = (Controls){.throttle = CONTROLS_FULL, .rescue = true};
    for (int i = 0; i < 200; i++)
        stage_step(&stage);
    ck_assert_double_lt(body_speed(&stage.me->body), 0.1);
    ck_assert(!race_solid(stage.me) && race_has_left(&stage.race, stage.me));
    stage_close(&stage);
}
END_TEST

START_TEST(a_gate_adds_time_and_an_empty_clock_puts_a_racer_out)
{
    Stage stage;
    open_as(&stage, FORMAT_CHECKPOINT, 1, 2);
    const Race *const race = &stage.race;
    const double gate = checkpoint_distance(&stage.track, 1);
    stage_put(&stage, 0, (TrackPos){gate - 1, 0}, (Vec){0, 0});
    const int before = checkpoint_time_left(race, stage.me, 0);
    stage_put(&stage, 0, (TrackPos){gate + 1, 11}, (Vec){0, 0});
    const int after = checkpoint_time_left(race, stage.me, 0);
    ck_assert_int_gt(after, before + 5000);
    while (race_still_racing(stage.me))
        stage_step(&stage);
    ck_assert_double_eq_tol(stage.me->out_time, after, 18);
    ck_assert_double_eq_tol(result_of(race, 0).score, gate + 1, 2);
    stage_close(&stage);
}
END_TEST

START_TEST(time_in_hand_at_the_flag_is_worth_points)
{
    Stage stage;
    open_as(&stage, FORMAT_CHECKPOINT, 1, 1);
    end_lap(&stage, 0, 1);
    ck_assert(result_of(&stage.race, 0).finished);
    ck_assert_double_eq_tol(stage.me->score, stage.track.length + 100 * (40 + 2), 3);
    stage_close(&stage);
}
END_TEST

static const struct {
    double aside;
    bool hits, charges;
} PASSES[] = {{0, true, false}, {4.6, false, true}, {9, false, false}};

START_TEST(a_van_stops_whoever_hits_it_and_charges_whoever_skims_it)
{
    Stage stage;
    open_as(&stage, FORMAT_CHECKPOINT, 1, 1);
    Van vans[VANS_MAX];
    ck_assert_int_eq(vans_near(&stage.race, (Vec){60, 0}, 20, vans), 1);
    stage_put(&stage, 0, (TrackPos){45, vans[0].pos.lateral - PASSES[_i].aside}, (Vec){30, 0});
    stage.controls[0].throttle = CONTROLS_FULL;
    for (int i = 0; i < 70; i++)
        stage_step(&stage);
    ck_assert((stage.seen[0][EVENT_HIT] > 0) == PASSES[_i].hits);
    ck_assert((body_speed(&stage.me->body) < 25) == PASSES[_i].hits);
    ck_assert((stage.me->body.drift.charge > 0.4) == PASSES[_i].charges);
    stage_close(&stage);
}
END_TEST

/* Drifts to the right for half a second from a distance, and returns what is then at stake. */
static int drift_from(Stage *stage, double distance)
{
    stage_put(stage, 0, (TrackPos){distance, 0},
              vec_scale(track_station_at(&stage->track, distance)->tangent, 24));
    stage->me->body.drift.side = 1;
    stage->controls[0] = (Controls){.throttle = CONTROLS_FULL, .steer = 10};
    for (int i = 0; i < 30; i++)
        stage_step(stage);
    stage->controls[0] = (Controls){0};
    return drift_race_at_stake(stage->me);
}

enum { STRAIGHT = 60, BEND = 255 };

START_TEST(a_drift_pays_only_in_a_bend_and_only_once)
{
    Stage stage;
    open_as(&stage, FORMAT_DRIFT, 1, 2);
    ck_assert_int_eq(drift_from(&stage, STRAIGHT), 0);
    const int paid = drift_from(&stage, BEND);
    ck_assert_int_gt(paid, 0);
    ck_assert_int_eq(drift_from(&stage, BEND - 3), paid);
    stage_close(&stage);
}
END_TEST

typedef enum { BY_LINE, BY_WAITING, BY_CLOCK, BY_RESCUE, BY_WALL, ENDING_COUNT } Ending;

START_TEST(a_chain_is_banked_or_lost)
{
    Stage stage;
    open_as(&stage, FORMAT_DRIFT, 1, 2);
    const int stake = drift_from(&stage, BEND);
    stage_put(&stage, 0, (TrackPos){STRAIGHT, 10}, (Vec){0, _i == BY_WALL ? 25 : 0});
    if (_i == BY_LINE)
        end_lap(&stage, 0, 1);
    if (_i == BY_RESCUE)
        stage_rescue(&stage);
    if (_i == BY_CLOCK)
        stage.race.tick = 90 * SPORT_STEPS_PER_SECOND;
    for (int i = 0; i < (_i == BY_WAITING ? DRIFT_SCORE_CHAIN_STEPS : 60); i++)
        stage_step(&stage);
    ck_assert_int_gt(stake, 0);
    ck_assert_int_eq(drift_race_at_stake(stage.me), 0);
    ck_assert_int_eq(stage.me->score, _i < BY_RESCUE ? stake : 0);
    ck_assert(result_of(&stage.race, 0).out == (_i == BY_CLOCK));
    stage_close(&stage);
}
END_TEST

START_TEST(a_score_beats_being_first_to_the_flag)
{
    Stage stage;
    open_as(&stage, FORMAT_DRIFT, 2, 1);
    end_lap(&stage, 1, 1);
    (void)drift_from(&stage, BEND);
    end_lap(&stage, 0, 1);
    ck_assert(race_over(&stage.race));
    ck_assert_int_eq(stage.me->place, 1);
    stage_close(&stage);
}
END_TEST

START_TEST(a_saved_cup_keeps_its_format_items_and_direction)
{
    const SavedCup saved = {.cup = {1, 2, {20}, {1}, {10}},
                            .format = FORMAT_DRIFT,
                            .items = _i == 0,
                            .reverse = _i == 1};
    Buffer text = {0};
    SavedCup read;
    Error error;
    cupfile_write(&text, &saved);
    ck_assert(cupfile_read(&read, (Source){"cup", text.bytes, text.size}, &error));
    ck_assert(read.format == FORMAT_DRIFT && read.items == saved.items &&
              read.reverse == saved.reverse);
    buffer_free(&text);
    ck_assert(!cupfile_read(&read, fixture_source("hairpin-cup 2\nreverse maybe\n"), &error));
    ASSERT_CONTAINS(error.text, "reverse must be on or off");
}
END_TEST

RUNNER_SUITE(formats_suite)
{
    const RunnerTest tests[] = {
        {the_last_is_out_when_the_last_but_one_ends_the_lap, 0},
        {any_number_of_laps_leaves_one_winner, 7},
        {a_racer_who_is_out_stops_and_cannot_be_hit, 0},
        {a_gate_adds_time_and_an_empty_clock_puts_a_racer_out, 0},
        {time_in_hand_at_the_flag_is_worth_points, 0},
        {a_van_stops_whoever_hits_it_and_charges_whoever_skims_it, COUNT_OF(PASSES)},
        {a_drift_pays_only_in_a_bend_and_only_once, 0},
        {a_chain_is_banked_or_lost, ENDING_COUNT},
        {a_score_beats_being_first_to_the_flag, 0},
        {a_saved_cup_keeps_its_format_items_and_direction, 2},
        {NULL, 0},
    };
    return runner_suite("formats", tests);
}
