#include "cli/headless.h"

#include "app/telemetry.h"
#include "base/csv.h"
#include "cli/race_setup.h"
#include "race/cup.h"
#include "race/standings.h"
#include "store/replays.h"

static const char COLUMNS[] = "position,name,vehicle,laps,time,best_lap,rescues";

/* Without a path to write it to, the recording holds only who drove. */
typedef struct {
    Field field;
    Recording recording;
} Heat;

static bool run(Heat *heat, const Options *options, const Track *track, Telemetry *telemetry,
                Error *error)
{
    Field *const field = &heat->field;
    field_start(field, entry_rules(options, track));
    entry_record(&heat->recording, options, field);
    while (!race_over(&field->race)) {
        const bool was_racing = field->race.racers[field->player].finish_time == 0;
        field_step(field, NULL);
        if (was_racing)
            telemetry_write_racer(telemetry, &field->race, field->player);
        if (options->record != NULL)
            recording_step(&heat->recording, &field->race, field->controls, &field->events);
    }
    if (options->record != NULL && field->race.tick > RECORDING_STEPS_MAX)
        store_report(options->store, "%s: a replay holds only the first %d hours", options->record,
                     RECORDING_HOURS_MAX);
    return options->record == NULL ||
           replays_write(options->record, track, &heat->recording, error);
}

static void free_heat(Heat *heat)
{
    field_free(&heat->field);
    recording_free(&heat->recording);
}

static void print_racer(const Race *race, const Recording *recording, int index)
{
    const Racer *const racer = &race->racers[index];
    printf("%d,%s,%s,%d,%s,%s,%d", racer->place, csv_text(recording->runs[index].name).text,
           racer->vehicle->name,
           lesser_int(progress_laps(&racer->progress, race->track), race->laps),
           csv_seconds(racer->finish_time).text, csv_seconds(racer->best_lap).text, racer->rescues);
}

void headless_print(const Race *race, const Recording *recording)
{
    printf("%s\n", COLUMNS);
    for (int place = 1; place <= race->racer_count; place++) {
        print_racer(race, recording, standings_at(race, place));
        printf("\n");
    }
}

bool headless_race(const Options *options, const Track *track, Error *error)
{
    Telemetry telemetry;
    if (!telemetry_open(&telemetry, options->telemetry, error))
        return false;
    Heat heat;
    const bool recorded = run(&heat, options, track, &telemetry, error);
    headless_print(&heat.field.race, &heat.recording);
    free_heat(&heat);
    return telemetry_close(&telemetry, error) && recorded;
}

bool headless_cup(const Options *options, const BuiltinCup *plan, Error *error)
{
    Telemetry telemetry;
    if (!telemetry_open(&telemetry, options->telemetry, error))
        return false;
    Cup cup = {0};
    bool recorded = true;
    printf("%s,track,points\n", COLUMNS);
    for (int round = 0; round < BUILTIN_CUP_RACES; round++) {
        Track track = entry_builtin(names_index(builtin_track_name, plan->tracks[round]));
        Path record;
        const Options current = entry_round(options, round, &record);
        Heat heat;
        const Field *const field = &heat.field;
        recorded = run(&heat, &current, &track, &telemetry, error) && recorded;
        cup_score(&cup, &field->race, field->entrants);
        for (int place = 1; place <= field->race.racer_count; place++) {
            const int index = standings_at(&field->race, place);
            print_racer(&field->race, &heat.recording, index);
            printf(",%s,%d\n", plan->tracks[round], cup.points[field->entrants[index]]);
        }
        free_heat(&heat);
        track_free(&track);
    }
    return telemetry_close(&telemetry, error) && recorded;
}
