/* Each rival's habit shows in how it drives, and so does its difficulty. */
#include <string.h>

#include "base/names.h"
#include "bot/field.h"
#include "support/fixture.h"
#include "support/model/entries.h"
#include "support/runner.h"

enum { SEEDS = 6, LAPS = 3, TRACKS_WITH_HEIGHT = 7 };
static const double MIDDLE_RANK = 0.5;

/* What a driver did alone on Meadow, summed over the seeds. */
typedef struct {
    int drifts, mistakes, timed_starts;
    double top_speed; /* in the first four seconds */
    double off_line, time;
    double mistaken_speed, usual_speed; /* sums of its speed over the line's, where that is low */
    int mistaken_steps, usual_steps;
} Log;

static const char *rival_name(int index)
{
    return index < RIVALS_COUNT ? rivals_at(index + 1)->name : NULL;
}

static const Rival *rival_named(const char *name)
{
    const int index = names_index(rival_name, name);
    ck_assert_int_ge(index, 0);
    return rivals_at(index + 1);
}

static void note_step(Log *log, const Field *field, const Field *before)
{
    const Racer *const racer = &field->race.racers[0];
    const Driver *const driver = &field->drivers[0];
    const LinePoint *const point = line_at(&field->lines[0], racer->progress.distance);
    const int side = racer->body.drift.side;
    log->drifts += side != 0 && side != before->race.racers[0].body.drift.side;
    log->mistakes += driver->overcooks && driver->bend != before->drivers[0].bend;
    log->off_line += fabs(racer->progress.pos.lateral - point->lateral);
    if (side != 0 || point->speed > 0.8 * racer->vehicle->handling.top_speed)
        return;
    *(driver->overcooks ? &log->mistaken_speed : &log->usual_speed) +=
        body_speed(&racer->body) / point->speed;
    ++*(driver->overcooks ? &log->mistaken_steps : &log->usual_steps);
}

static Log watch(const Rival *rival, Difficulty difficulty)
{
    Log log = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Field field;
        field_start(&field, race_spec_circuit(entries_at(0)->track, &car_vehicle, 1, LAPS));
        field.drivers[0] = driver_rival(rival, difficulty, MIDDLE_RANK, seed);
        double top_speed = 0;
        while (!race_over(&field.race)) {
            const Field before = field;
            field_step(&field, NULL);
            note_step(&log, &field, &before);
            if (field.race.tick < 4 * SPORT_STEPS_PER_SECOND)
                top_speed = greater(top_speed, body_speed(&field.race.racers[0].body));
        }
        log.top_speed += top_speed;
        log.timed_starts += field.race.racers[0].start == START_BOOSTED;
        log.time += field.race.racers[0].finish_time;
        field_free(&field);
    }
    return log;
}

static double corner_speed(const Log *log)
{
    return (log->usual_speed + log->mistaken_speed) / (log->usual_steps + log->mistaken_steps);
}

START_TEST(each_habit_sets_its_rival_apart_from_a_plain_one)
{
    const Log plain = watch(NULL, DIFFICULTY_NORMAL);
    const Log viper = watch(rival_named("Viper"), DIFFICULTY_NORMAL);
    const Log comet = watch(rival_named("Comet"), DIFFICULTY_NORMAL);
    ck_assert_double_gt(corner_speed(&viper), corner_speed(&plain));
    ck_assert_int_gt(viper.mistakes, plain.mistakes);
    ck_assert_double_gt(comet.top_speed, plain.top_speed);
    ck_assert_double_lt(corner_speed(&comet), corner_speed(&plain));
    ck_assert_int_lt(plain.timed_starts, SEEDS);
    ck_assert_int_eq(watch(rival_named("Hornet"), DIFFICULTY_NORMAL).timed_starts, SEEDS);
    ck_assert_int_gt(watch(rival_named("Lynx"), DIFFICULTY_NORMAL).drifts / 2, plain.drifts);
    ck_assert_int_eq(watch(rival_named("Otter"), DIFFICULTY_NORMAL).mistakes, 0);
    ck_assert_double_gt(watch(rival_named("Finch"), DIFFICULTY_NORMAL).off_line, plain.off_line);
}
END_TEST

/* Where across a straight a rival goes, with the player held close behind it on the right. */
static double place_before_a_follower(const Rival *rival)
{
    Track track = fixture_track(LONG_OVAL);
    Field field;
    field_start(&field, race_spec_circuit(&track, &car_vehicle, 2, 1));
    field.drivers[0] = driver_rival(rival, DIFFICULTY_MASTER, 0, 1);
    const Racer *const leader = &field.race.racers[0];
    Racer *const follower = &field.race.racers[field.player];
    while (leader->progress.distance < 150) {
        follower->progress = progress_start((TrackPos){leader->progress.distance - 14, 5});
        race_place(follower, &track);
        field_step(&field, &(Controls){0});
    }
    const double lateral = leader->progress.pos.lateral;
    field_free(&field);
    track_free(&track);
    return lateral;
}

START_TEST(badger_moves_over_to_block_a_follower)
{
    ck_assert_double_lt(place_before_a_follower(NULL), 0);
    ck_assert_double_gt(place_before_a_follower(rival_named("Badger")), 2);
}
END_TEST

START_TEST(a_mistake_is_too_much_speed_in_a_bend)
{
    const Log log = watch(rival_named("Viper"), DIFFICULTY_NORMAL);
    ck_assert_int_gt(log.mistaken_steps, 0);
    ck_assert_double_gt(log.mistaken_speed / log.mistaken_steps,
                        1.05 * log.usual_speed / log.usual_steps);
}
END_TEST

START_TEST(harder_rivals_drift_more_and_slip_up_less)
{
    const Log easy = watch(NULL, DIFFICULTY_EASY);
    const Log master = watch(NULL, DIFFICULTY_MASTER);
    ck_assert_int_gt(master.drifts / 3, easy.drifts);
    ck_assert_int_gt(easy.mistakes, master.mistakes);
    ck_assert_int_gt(master.mistakes, 0);
    ck_assert_double_gt(easy.time, 1.2 * master.time);
}
END_TEST

/* The sampled entries whose tracks have height; NULL past the last. */
static const Entry *with_height(int index)
{
    for (int i = 0; i < entries_sampled(); i++)
        if (entries_at(i)->track->relief && index-- == 0)
            return entries_at(i);
    return NULL;
}

static bool has_ramp_on_road(const Track *track)
{
    for (int i = 0; i < track->ramp_count; i++)
        if (track->ramps[i].cut < 0 && (track->ramps[i].gap > 0 || track->ramps[i].half_width <= 0))
            return true;
    return false;
}

START_TEST(every_master_drifts_boosts_and_jumps_on_a_track_with_height)
{
    const Entry *const entry = with_height(_i);
    ck_assert_ptr_nonnull(entry);
    Field field;
    field_start(&field, race_spec_with_bots(
                            race_spec_circuit(entry->track, entry->vehicle, RACE_RACERS_MAX, 2),
                            DIFFICULTY_MASTER, 1));
    int drifting[RACE_RACERS_MAX] = {0};
    int boosting[RACE_RACERS_MAX] = {0};
    int flying[RACE_RACERS_MAX] = {0};
    while (!race_over(&field.race)) {
        field_step(&field, NULL);
        for (int i = 0; i < RACE_RACERS_MAX; i++) {
            const Body *const body = &field.race.racers[i].body;
            drifting[i] += body->drift.side != 0;
            boosting[i] += body->drift.boost_steps > 0;
            flying[i] += body->elevation.airborne;
        }
    }
    field_free(&field);
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        ck_assert_msg(
            drifting[i] > 5 * SPORT_STEPS_PER_SECOND && boosting[i] > 3 * SPORT_STEPS_PER_SECOND &&
                (flying[i] > SPORT_STEPS_PER_SECOND / 2 || !has_ramp_on_road(entry->track)),
            "%s, racer %d: %d, %d and %d steps", entry->name, i, drifting[i], boosting[i],
            flying[i]);
}
END_TEST

START_TEST(rivals_give_way_at_a_crossing)
{
    const Entry *entry = entries_at(0);
    for (int i = 1; strcmp(entry->name, "pinball") != 0; i++)
        entry = entries_at(i);
    int rescues = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Field field;
        field_start(&field,
                    race_spec_with_bots(race_spec_circuit(entry->track, &car_vehicle,
                                                          RACE_RACERS_MAX, entry->track->info.laps),
                                        DIFFICULTY_EASY, seed));
        field_finish(&field);
        field_free(&field);
        for (int i = 0; i < RACE_RACERS_MAX; i++)
            rescues += field.race.racers[i].rescues;
    }
    ck_assert_int_lt(rescues, SEEDS);
}
END_TEST

RUNNER_SUITE(rivals_suite)
{
    const RunnerTest tests[] = {
        {each_habit_sets_its_rival_apart_from_a_plain_one, 0},
        {badger_moves_over_to_block_a_follower, 0},
        {a_mistake_is_too_much_speed_in_a_bend, 0},
        {harder_rivals_drift_more_and_slip_up_less, 0},
        {every_master_drifts_boosts_and_jumps_on_a_track_with_height, TRACKS_WITH_HEIGHT},
        {rivals_give_way_at_a_crossing, 0},
        {NULL, 0},
    };
    return runner_suite("rivals", tests);
}
