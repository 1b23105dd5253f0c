/* Whole races with items: the bots' play, the replay of it, and a dodge on hold timers. */
#include "bot/advice.h"
#include "cli/race_setup.h"
#include "input/pad.h"
#include "items/shot.h"
#include "replay/playback.h"
#include "support/model/entries.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/stage.h"

#define STRAIGHT                                                                                   \
    "point 0 0 18\npoint 900 0 18 30\npoint 900 100 18 30\npoint -180 100 18 30\n"                 \
    "point -180 0 18 30\n"

static RaceSpec spec_of(const Track *track, RaceFormat format, uint64_t seed)
{
    const RaceChoices choices = {
        .seed = seed, .laps = 3, .rivals = 7, .difficulty = DIFFICULTY_HARD, .items = true};
    return race_setup_spec(choices, track, format);
}

START_TEST(bots_use_every_item_and_counter_each_attack)
{
    int used[ITEM_KIND_COUNT] = {0};
    int news[ITEM_KIND_COUNT][ITEM_NEWS_KIND_COUNT] = {{0}};
    for (int i = 0; i < 4; i++) {
        Field field;
        field_start(&field, spec_of(entries_at(i)->track, FORMAT_CIRCUIT, (uint64_t)i + 1));
        const ItemState *const state = &field.race.kit.state;
        while (!race_over(&field.race)) {
            field_step(&field, NULL);
            for (int j = 0; j < state->effect_count; j++)
                used[state->effects[j].kind]++;
            for (int j = 0; j < RACE_RACERS_MAX; j++)
                news[state->hands[j].news.item][state->hands[j].news.kind]++;
        }
        for (int j = 0; j < RACE_RACERS_MAX; j++)
            ck_assert_int_gt(field.race.racers[j].finish_time, 0);
        field_free(&field);
    }
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_KIND_COUNT; kind++)
        ck_assert_msg(used[kind] > 0, "no %s", item_of(kind)->name);
    ck_assert(news[ITEM_SHOT][ITEM_NEWS_STRUCK] > 0 && news[ITEM_SHOT][ITEM_NEWS_BLOCKED] > 0);
    ck_assert(news[ITEM_TOW][ITEM_NEWS_ESCAPED] > 0 && news[ITEM_WAVE][ITEM_NEWS_ESCAPED] > 0);
}
END_TEST

START_TEST(a_bot_that_heeds_a_slick_steers_round_it)
{
    Track track = fixture_track(STRAIGHT);
    int struck[2] = {0};
    for (int i = 0; i < 2 * 10; i++) {
        RaceSpec spec = race_spec_circuit(&track, &car_vehicle, 1, 1);
        spec.items = true;
        Field field;
        field_start(&field, spec);
        field.race.kit.boxes.count = 0;
        while (field.race.tick < 300 + i)
            field_step(&field, NULL);
        /* With no commitment a bot has no wits, and keeps to the middle of the road. */
        field.drivers[0].skill.commitment = i % 2;
        const double distance = field.race.racers[0].progress.distance + 120;
        const TrackPos pos = {distance, i % 2 * line_at(&field.lines[0], distance)->lateral};
        ItemState *const state = &field.race.kit.state;
        state->effects[state->effect_count++] =
            (ItemEffect){ITEM_OIL, .born = field.race.tick, .ends = 9999,
                         .at = track_position(&track, pos), .pos = pos};
        while (field.race.racers[0].progress.distance < distance + 10)
            field_step(&field, NULL);
        struck[i % 2] += state->hands[0].news.kind != ITEM_NEWS_NONE;
        field_free(&field);
    }
    ck_assert_int_eq(struck[0], 10);
    ck_assert_int_le(struck[1], 5);
    track_free(&track);
}
END_TEST

START_TEST(on_hold_timers_one_press_a_quarter_second_after_the_lock_dodges_a_shot)
{
    static const Vehicle *const vehicles[] = {&car_vehicle, &power_vehicle, &kart_vehicle,
                                              &rally_vehicle, &formula_vehicle};
    const bool presses = _i % 2 != 0;
    Stage stage;
    stage_open(&stage, STRAIGHT, 2);
    stage_arm(&stage);
    stage.me->vehicle = vehicles[_i / 2];
    stage_put(&stage, 0, (TrackPos){60, 0}, (Vec){25, 0});
    stage_put(&stage, 1, (TrackPos){10, 0}, (Vec){25, 0});
    Line line;
    line_build(&line, &stage.track, stage.me->vehicle);
    Pad pad = pad_start((PadSettings){.assist = true, .auto_throttle = true});
    stage_use(&stage, 1, ITEM_SHOT);
    const ItemState *const state = &stage.race.kit.state;
    const int reacts = state->effects[0].ends - SHOT_LOCKED_STEPS + SPORT_STEPS_PER_SECOND / 4;
    while (state->effect_count > 0) {
        const double now = stage.race.tick * SPORT_DT;
        if (presses && stage.race.tick == reacts)
            pad_key(&pad, (Key){.code = KEYCODE_LEFT, .stroke = STROKE_TYPED}, now);
        stage.controls[0] = pad_step(&pad, advice_situation(&stage.race, 0, &line), 0, now);
        stage_step(&stage);
    }
    ck_assert_int_eq(state->hands[0].news.kind, presses ? ITEM_NEWS_ESCAPED : ITEM_NEWS_STRUCK);
    line_free(&line);
    stage_close(&stage);
}
END_TEST

/* Records a race, and keeps it as it was at the last pose with an item in use. */
static Replay record(RaceFormat format, Race *moment)
{
    Replay replay = {.track = fixture_track(WRAPPED)};
    const RaceSpec spec = spec_of(&replay.track, format, 3);
    Field field;
    field_start(&field, spec);
    race_setup_record(&replay.recording, &field, spec, "You");
    while (!race_over(&field.race)) {
        field_step(&field, NULL);
        recording_step(&replay.recording, &field.race, field.controls, &field.events);
        if (field.race.kit.state.effect_count > 0 && field.race.tick % RECORDING_POSE_STEPS == 0)
            *moment = field.race;
    }
    field_free(&field);
    return replay;
}

START_TEST(a_race_with_items_verifies_and_shows_them_in_every_format)
{
    Race moment = {0};
    Replay made = record((RaceFormat)_i, &moment);
    Buffer bytes = recordings_bytes(&made);
    Replay read;
    Error error;
    ck_assert_msg(replayfile_read(&read, recordings_source(bytes), &error), "%s", error.text);
    Race race;
    ck_assert_int_eq(recording_verify(&read.recording, &read.track, &race), 0);

    RaceEvents events;
    playback_race(&read.recording, &read.track, moment.tick, &race, &events);
    const ItemState *const shown = &race.kit.state;
    ck_assert_int_gt(shown->effect_count, 0);
    ck_assert_int_eq(shown->effect_count, moment.kit.state.effect_count);
    ck_assert_int_eq(shown->effects[0].kind, moment.kit.state.effects[0].kind);
    ck_assert_double_eq_tol(shown->effects[0].at.x, moment.kit.state.effects[0].at.x, 0.01);
    ck_assert_int_eq(race.kit.boxes.count, moment.kit.boxes.count);
    for (int i = 0; i < race.racer_count; i++)
        ck_assert_int_eq(shown->hands[i].held, moment.kit.state.hands[i].held);

    /* Items that the controls do not lead to are found out. */
    const ItemLog *const log = &read.recording.item_log;
    log->bytes.bytes[log->entries[moment.tick / RECORDING_POSE_STEPS].start] ^= 1;
    ck_assert_int_gt(recording_verify(&read.recording, &read.track, &race), 0);
    buffer_free(&bytes);
    replayfile_free(&made);
    replayfile_free(&read);
}
END_TEST

RUNNER_SUITE(item_play_suite)
{
    const RunnerTest tests[] = {
        {bots_use_every_item_and_counter_each_attack, 0},
        {a_bot_that_heeds_a_slick_steers_round_it, 0},
        {on_hold_timers_one_press_a_quarter_second_after_the_lock_dodges_a_shot, 10},
        {a_race_with_items_verifies_and_shows_them_in_every_format, FORMAT_TRIAL},
        {NULL, 0},
    };
    return runner_suite("item-play", tests);
}
