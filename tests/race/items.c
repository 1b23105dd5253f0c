#include "items/draw.h"
#include "items/oil.h"
#include "items/shot.h"
#include "items/wave.h"
#include "support/fixture.h"
#include "support/model/entries.h"
#include "support/runner.h"
#include "support/stage.h"
#include "track/ground.h"

#define STRAIGHT                                                                                   \
    "point 0 0 18\npoint 900 0 18 30\npoint 900 100 18 30\npoint -180 100 18 30\n"                 \
    "point -180 0 18 30\n"
#define BELT "world 300 120\npoint 20 30 18\npoint 120 30\npoint 220 30\n"

enum { BEHIND, AHEAD };

static Stage stage;
static ItemState *const state = &stage.race.kit.state;

/* Two racers at full throttle along the first straight. */
static void open_chase(const char *lines, double gap)
{
    stage_open(&stage, lines, 2);
    stage_arm(&stage);
    for (int i = 0; i < 2; i++) {
        stage_put(&stage, i, (TrackPos){10 + i * gap, 0}, (Vec){30, 0});
        stage.controls[i].throttle = CONTROLS_FULL;
    }
    race_update_places(&stage.race);
}

static void wait_steps(int steps)
{
    for (int i = 0; i < steps; i++)
        stage_step(&stage);
}

static Threat threat_to(int racer)
{
    const Arena arena = race_arena(&stage.race);
    return items_threat(state, &arena, racer);
}

/* Steps until a racer has news, and returns for how many of those steps it was warned. */
static int await_news(int racer)
{
    int warned = 0;
    for (int i = 0; i < 600 && state->hands[racer].news.kind == ITEM_NEWS_NONE; i++) {
        warned += threat_to(racer).effect != NULL;
        stage_step(&stage);
    }
    return warned;
}

static void assert_news(int racer, ItemNewsKind kind, ItemKind item)
{
    ck_assert_int_eq(state->hands[racer].news.kind, kind);
    ck_assert_int_eq(state->hands[racer].news.item, item);
}

static double speed_of(int racer)
{
    return body_speed(&stage.race.racers[racer].body);
}

START_TEST(each_attack_warns_for_a_second_and_a_shield_takes_it)
{
    static const ItemKind attacks[] = {ITEM_OIL, ITEM_SHOT, ITEM_WAVE};
    const ItemKind kind = attacks[_i / 2];
    const bool shielded = _i % 2 != 0;
    const int victim = kind == ITEM_OIL ? BEHIND : AHEAD;
    open_chase(STRAIGHT, kind == ITEM_OIL ? 50 : 12);
    if (shielded)
        stage_use(&stage, victim, ITEM_SHIELD);
    stage_use(&stage, 1 - victim, kind);
    stage.controls[1 - victim].throttle = 0;
    ck_assert_int_ge(await_news(victim), SPORT_STEPS_PER_SECOND);
    assert_news(victim, shielded ? ITEM_NEWS_BLOCKED : ITEM_NEWS_STRUCK, kind);
    ck_assert_ptr_null(item_state_find(state, ITEM_SHIELD, victim));
    ck_assert_int_eq(stage.seen[victim][EVENT_HIT], !shielded);
    wait_steps(20);
    ck_assert_int_eq(speed_of(victim) < 24, !shielded);
    stage_close(&stage);
}
END_TEST

START_TEST(oil_that_is_dropped_too_near_to_avoid_does_no_harm)
{
    open_chase(STRAIGHT, 20);
    stage_use(&stage, AHEAD, ITEM_OIL);
    ck_assert_int_eq(await_news(BEHIND), 0);
    assert_news(BEHIND, ITEM_NEWS_NONE, ITEM_NONE);
    stage_close(&stage);
}
END_TEST

START_TEST(oil_on_a_bridge_is_nothing_to_the_road_below)
{
    stage_open(&stage, RELIEF FLYOVER("8"), 2);
    stage_arm(&stage);
    stage_put(&stage, BEHIND, (TrackPos){80, 0}, (Vec){25, 0});
    state->effects[state->effect_count++] = (ItemEffect){
        ITEM_OIL, AHEAD, .born = -OIL_SPREAD_STEPS, .ends = 600, .at = {100, 0}, .height = 8 * _i};
    wait_steps(90);
    ck_assert_int_eq(state->hands[BEHIND].news.kind, _i == 0 ? ITEM_NEWS_STRUCK : ITEM_NEWS_NONE);
    stage_close(&stage);
}
END_TEST

START_TEST(a_shot_follows_a_swerve_until_it_locks)
{
    open_chase(STRAIGHT, 80);
    stage_use(&stage, BEHIND, ITEM_SHOT);
    while (_i == 1 && !shot_is_locked(&state->effects[0], stage.race.tick - 1))
        stage_step(&stage);
    stage.race.racers[AHEAD].body.position.y += 3;
    (void)await_news(AHEAD);
    assert_news(AHEAD, _i == 0 ? ITEM_NEWS_STRUCK : ITEM_NEWS_ESCAPED, ITEM_SHOT);
    assert_news(BEHIND, _i == 0 ? ITEM_NEWS_SCORED : ITEM_NEWS_FOILED, ITEM_SHOT);
    stage_close(&stage);
}
END_TEST

START_TEST(oil_stops_a_shot)
{
    open_chase(STRAIGHT, 60);
    stage_use(&stage, BEHIND, ITEM_SHOT);
    stage_use(&stage, AHEAD, ITEM_OIL);
    (void)await_news(AHEAD);
    assert_news(AHEAD, ITEM_NEWS_BLOCKED, ITEM_SHOT);
    ck_assert_int_eq(state->effect_count, 0);
    stage_close(&stage);
}
END_TEST

START_TEST(an_aimed_item_is_kept_while_nobody_is_in_reach)
{
    const ItemKind kind = _i == 0 ? ITEM_SHOT : ITEM_TOW;
    open_chase(STRAIGHT, item_of(kind)->reach + 5);
    stage_use(&stage, BEHIND, kind);
    assert_news(BEHIND, ITEM_NEWS_NO_TARGET, kind);
    ck_assert_int_eq(state->hands[BEHIND].held, kind);
    const Arena arena = race_arena(&stage.race);
    ck_assert(items_has_room(state, &arena, BEHIND));
    stage_close(&stage);
}
END_TEST

START_TEST(a_tow_line_closes_the_gap_unless_a_boost_snaps_it)
{
    open_chase(STRAIGHT, 60);
    stage_use(&stage, BEHIND, ITEM_TOW);
    wait_steps(40);
    ck_assert_int_eq(threat_to(AHEAD).effect->kind, ITEM_TOW);
    stage.race.racers[AHEAD].body.drift.charge = 1;
    stage.controls[AHEAD].boost = _i == 1;
    wait_steps(160);
    const double gap = stage.race.racers[AHEAD].progress.distance - stage.me->progress.distance;
    ck_assert_msg(_i == 0 ? gap < 30 : gap > 50, "the gap is %g m", gap);
    ck_assert_int_eq(state->hands[AHEAD].news.kind, _i == 0 ? ITEM_NEWS_NONE : ITEM_NEWS_ESCAPED);
    stage_close(&stage);
}
END_TEST

START_TEST(a_turbo_warns_the_car_ahead_and_oil_ends_it)
{
    open_chase(STRAIGHT, _i == 0 ? 35 : 60);
    stage_use(&stage, BEHIND, ITEM_TURBO);
    if (_i == 1)
        stage_use(&stage, AHEAD, ITEM_OIL);
    wait_steps(120);
    ck_assert_int_eq(item_state_find(state, ITEM_TURBO, BEHIND) != NULL, _i == 0);
    ck_assert_int_eq(speed_of(BEHIND) > 40, _i == 0);
    ck_assert_int_eq(threat_to(AHEAD).effect != NULL, _i == 0);
    stage_close(&stage);
}
END_TEST

START_TEST(a_wave_leaves_by_one_edge_and_comes_back_by_the_other)
{
    stage_open(&stage, BELT, 2);
    stage_arm(&stage);
    stage_put(&stage, BEHIND, (TrackPos){230, 0}, (Vec){0.01, 0});
    stage_put(&stage, AHEAD, (TrackPos){400, 0}, (Vec){0.01, 0});
    ck_assert_double_lt(stage.race.racers[AHEAD].body.position.x, stage.me->body.position.x);
    stage_use(&stage, BEHIND, ITEM_WAVE);
    (void)await_news(AHEAD);
    assert_news(AHEAD, ITEM_NEWS_STRUCK, ITEM_WAVE);
    WaveFront fronts[WAVE_FRONTS_MAX];
    ck_assert_int_eq(
        wave_fronts(&state->effects[0], stage.track.info.world, stage.race.tick, fronts), 1);
    ck_assert(fronts[0].way.x == 1);
    ck_assert_double_eq_tol(fronts[0].at.x, stage.race.racers[AHEAD].body.position.x, 4);
    wait_steps(300);
    ck_assert_int_eq(state->effect_count, 0);
    ck_assert_int_eq(stage.seen[BEHIND][EVENT_HIT], 0);
    stage_close(&stage);
}
END_TEST

START_TEST(a_wave_goes_both_ways_in_a_flat_world_and_a_boost_rides_it)
{
    open_chase(STRAIGHT, 2080);
    Body *const body = &stage.race.racers[AHEAD].body;
    body->velocity = (Vec){0, 0};
    stage.controls[AHEAD] = (Controls){.brake = CONTROLS_FULL};
    body->drift.boost_steps = _i * 1000;
    ck_assert_double_lt(body->position.x, stage.me->body.position.x);
    stage_use(&stage, BEHIND, ITEM_WAVE);
    (void)await_news(AHEAD);
    assert_news(AHEAD, _i == 0 ? ITEM_NEWS_STRUCK : ITEM_NEWS_ESCAPED, ITEM_WAVE);
    stage_close(&stage);
}
END_TEST

START_TEST(one_who_was_just_struck_is_spared)
{
    open_chase(STRAIGHT, 60);
    stage_use(&stage, BEHIND, ITEM_SHOT);
    wait_steps(30);
    stage_use(&stage, BEHIND, ITEM_SHOT);
    wait_steps(130);
    ck_assert_int_eq(state->effect_count, 0);
    assert_news(AHEAD, ITEM_NEWS_ESCAPED, ITEM_SHOT);
    stage_close(&stage);
}
END_TEST

START_TEST(a_box_gives_one_item_and_a_held_key_does_not_use_it)
{
    open_chase(STRAIGHT, 500);
    stage.race.kit = items_start(&stage.track, 1);
    const Box box = boxes_at(&stage.race.kit.boxes, &stage.track, 1);
    stage_put(&stage, BEHIND, (TrackPos){box.pos.distance - 10, 0}, (Vec){30, 0});
    stage.controls[BEHIND].item = true;
    wait_steps(25);
    ck_assert_int_ne(state->hands[BEHIND].held, ITEM_NONE);
    ck_assert(boxes_is_there(state, 0) && !boxes_is_there(state, 1) && boxes_is_there(state, 2));
    wait_steps(25);
    ck_assert(boxes_is_there(state, 1));
    ck_assert_int_eq(state->effect_count, 0);
    stage_close(&stage);
}
END_TEST

START_TEST(a_racer_close_behind_gets_an_item_from_the_same_box)
{
    open_chase(STRAIGHT, 500);
    stage.race.kit = items_start(&stage.track, 1);
    const double distance = boxes_at(&stage.race.kit.boxes, &stage.track, 1).pos.distance;
    stage_put(&stage, BEHIND, (TrackPos){distance - 18, 0}, (Vec){30, 0});
    stage_put(&stage, AHEAD, (TrackPos){distance - 10, 0}, (Vec){30, 0});
    wait_steps(45);
    ck_assert(state->hands[AHEAD].held != ITEM_NONE && state->hands[BEHIND].held != ITEM_NONE);
    stage_close(&stage);
}
END_TEST

START_TEST(boxes_stand_on_open_road_on_every_track)
{
    for (int i = 0; i < entries_sampled(); i++) {
        const Track *const track = entries_at(i)->track;
        const Boxes boxes = boxes_place(track);
        ck_assert_int_ge(boxes.count, ITEM_ROW_BOXES);
        for (int j = 0; j < boxes.count; j++) {
            const Box box = boxes_at(&boxes, track, j);
            const Ground ground = ground_on(track, box.at, box.height);
            REQUIRE(ground.edge < 0 && ground.ramp == NULL && ground.patch == NULL &&
                        fabs(ground.height - box.height) < 0.5 &&
                        !ground_under_deck(track, box.at, box.height),
                    "box %d of %s", j, entries_at(i)->name);
        }
    }
}
END_TEST

START_TEST(the_draw_favours_those_behind)
{
    enum { DRAWS = 1000 };
    stage_open(&stage, STRAIGHT, RACE_RACERS_MAX);
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        stage_put(&stage, i, (TrackPos){300 - 25 * i, 0}, (Vec){30, 0});
    race_update_places(&stage.race);
    const Arena arena = race_arena(&stage.race);
    Rng rng = {1};
    int drawn[RACE_RACERS_MAX][ITEM_KIND_COUNT] = {{0}};
    for (int i = 0; i < RACE_RACERS_MAX * DRAWS; i++)
        drawn[i / DRAWS][draw_item(&arena, state, i / DRAWS, &rng)]++;
    ck_assert_int_eq(drawn[0][ITEM_OIL] + drawn[0][ITEM_SHIELD], DRAWS);
    for (int i = 1; i < RACE_RACERS_MAX; i++)
        ck_assert_int_gt(drawn[i][ITEM_TURBO], drawn[i - 1][ITEM_TURBO]);
    ck_assert(drawn[3][ITEM_WAVE] == 0 && drawn[7][ITEM_WAVE] > DRAWS / 10);
    state->hands[6].held = ITEM_WAVE;
    for (int i = 0; i < DRAWS; i++)
        REQUIRE(draw_item(&arena, state, 7, &rng) != ITEM_WAVE, "a second wave");
    stage_close(&stage);
}
END_TEST

RUNNER_SUITE(items_suite)
{
    const RunnerTest tests[] = {
        {each_attack_warns_for_a_second_and_a_shield_takes_it, 6},
        {oil_that_is_dropped_too_near_to_avoid_does_no_harm, 0},
        {oil_on_a_bridge_is_nothing_to_the_road_below, 2},
        {a_shot_follows_a_swerve_until_it_locks, 2},
        {oil_stops_a_shot, 0},
        {an_aimed_item_is_kept_while_nobody_is_in_reach, 2},
        {a_tow_line_closes_the_gap_unless_a_boost_snaps_it, 2},
        {a_turbo_warns_the_car_ahead_and_oil_ends_it, 2},
        {a_wave_leaves_by_one_edge_and_comes_back_by_the_other, 0},
        {a_wave_goes_both_ways_in_a_flat_world_and_a_boost_rides_it, 2},
        {one_who_was_just_struck_is_spared, 0},
        {a_box_gives_one_item_and_a_held_key_does_not_use_it, 0},
        {a_racer_close_behind_gets_an_item_from_the_same_box, 0},
        {boxes_stand_on_open_road_on_every_track, 0},
        {the_draw_favours_those_behind, 0},
        {NULL, 0},
    };
    return runner_suite("items", tests);
}
