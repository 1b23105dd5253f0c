#include "cli/headless.h"

#include "app/telemetry.h"
#include "base/csv.h"
#include "cli/grid.h"
#include "race/result.h"
#include "race/standings.h"
#include "store/replays.h"

static const char COLUMNS[] = "position,name,vehicle,laps,time,best_lap,rescues";

/* Without a path to write it to, the recording holds only who drove. */
typedef struct {
    Field field;
    Recording recording;
} HeadlessRace;

/* What all the races of one command share. */
typedef struct {
    const char *player;
    Store *store;
    Telemetry telemetry;
} Batch;

static bool run(HeadlessRace *race, Batch *batch, RaceSpec spec, const char *record, Error *error)
{
    Field *const field = &race->field;
    field_start(field, spec);
    race_setup_record(&race->recording, field, spec, batch->player);
    while (!race_over(&field->race)) {
        const bool was_racing = race_still_racing(&field->race.racers[field->player]);
        field_step(field, NULL);
        if (was_racing)
            telemetry_write_racer(&batch->telemetry, &field->race, field->player);
        if (record != NULL)
            recording_step(&race->recording, &field->race, field->controls, &field->events);
    }
    if (record != NULL && field->race.tick > RECORDING_STEPS_MAX)
        store_report(batch->store, "%s: a replay holds only the first %d hours", record,
                     RECORDING_HOURS_MAX);
    return record == NULL || replays_write(record, spec.track, &race->recording, error);
}

static void free_race(HeadlessRace *race)
{
    field_free(&race->field);
    recording_free(&race->recording);
}

static void print_racer(const Race *race, const Recording *recording, int index)
{
    const Racer *const racer = &race->racers[index];
    printf("%d,%s,%s,%d,%s,%s,%d", racer->place, csv_text(recording->runs[index].name).text,
           racer->vehicle->name, result_of(race, index).laps, csv_seconds(racer->finish_time).text,
           csv_seconds(racer->best_lap).text, racer->rescues);
}

static void end_header(RaceFormat format)
{
    printf("%s\n", race_spec_format(format)->unit != NULL ? ",score" : "");
}

static void end_row(RaceResult result)
{
    if (result.has_score)
        printf(",%d", result.score);
    printf("\n");
}

void headless_print(const Race *race, const Recording *recording)
{
    printf("%s", COLUMNS);
    end_header(race->format);
    for (int place = 1; place <= race->racer_count; place++) {
        print_racer(race, recording, standings_at(race, place));
        end_row(result_of(race, standings_at(race, place)));
    }
}

bool headless_race(const Arguments *arguments, const char *player, Store *store, RaceSpec spec,
                   Error *error)
{
    Batch batch = {.player = player, .store = store};
    if (!telemetry_open(&batch.telemetry, arguments->telemetry, error))
        return false;
    HeadlessRace race;
    const bool recorded = run(&race, &batch, spec, arguments->run.record, error);
    headless_print(&race.field.race, &race.recording);
    free_race(&race);
    return telemetry_close(&batch.telemetry, error) && recorded;
}

bool headless_cup(const Arguments *arguments, const char *player, Store *store,
                  const BuiltinCup *plan, Error *error)
{
    Batch batch = {.player = player, .store = store};
    if (!telemetry_open(&batch.telemetry, arguments->telemetry, error))
        return false;
    Cup cup = {0};
    bool recorded = true;
    printf("%s,track,points", COLUMNS);
    end_header(arguments->race.format);
    for (int round = 0; round < BUILTIN_CUP_RACES; round++) {
        Track track = race_setup_cup_track(arguments->race, plan, round);
        Path record;
        const RaceChoices choices = race_setup_settle(arguments->race, RIVALS_IN_A_CUP);
        RunOptions options = arguments->run;
        race_setup_cup_race(&options, round, &record);
        HeadlessRace race;
        const Field *const field = &race.field;
        recorded =
            run(&race, &batch, grid_spec(choices, &track, &cup), options.record, error) && recorded;
        cup_score(&cup, &field->race, field->entrants);
        for (int place = 1; place <= field->race.racer_count; place++) {
            const int index = standings_at(&field->race, place);
            print_racer(&field->race, &race.recording, index);
            printf(",%s,%d", plan->tracks[round], cup.points[field->entrants[index]]);
            end_row(result_of(&field->race, index));
        }
        free_race(&race);
        track_free(&track);
    }
    return telemetry_close(&batch.telemetry, error) && recorded;
}
