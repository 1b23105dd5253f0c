#include "app/headless.h"

#include "app/entry.h"
#include "app/telemetry.h"
#include "base/names.h"
#include "format/csv.h"
#include "race/cup.h"
#include "race/standings.h"

static const char COLUMNS[] = "position,name,vehicle,laps,time,best_lap,rescues";

static void run(Field *field, const Options *options, const Track *track, Telemetry *telemetry)
{
    field_start(field, track, entry_rules(options, track));
    while (!race_over(&field->race)) {
        const bool was_racing = field->race.racers[field->player].finish_time == 0;
        field_step(field, NULL);
        if (was_racing)
            telemetry_write_racer(telemetry, &field->race, field->player);
    }
}

static void print_racer(const Field *field, const Options *options, int index)
{
    const Race *const race = &field->race;
    const Racer *const racer = &race->racers[index];
    printf("%d,%s,%s,%d,%s,%s,%d", racer->place,
           csv_text(entry_name(options, field->entrants[index])).text, race->vehicle->name,
           lesser_int(progress_laps(&racer->progress, race->track), race->laps),
           csv_seconds(racer->finish_time).text, csv_seconds(racer->best_lap).text, racer->rescues);
}

bool headless_race(const Options *options, const Track *track, Error *error)
{
    Telemetry telemetry;
    if (!telemetry_open(&telemetry, options->telemetry, error))
        return false;
    Field field;
    run(&field, options, track, &telemetry);
    printf("%s\n", COLUMNS);
    for (int place = 1; place <= field.race.racer_count; place++) {
        print_racer(&field, options, standings_at(&field.race, place));
        printf("\n");
    }
    field_free(&field);
    return telemetry_close(&telemetry, error);
}

bool headless_cup(const Options *options, const BuiltinCup *plan, Error *error)
{
    Telemetry telemetry;
    if (!telemetry_open(&telemetry, options->telemetry, error))
        return false;
    Options current = *options;
    Cup cup = {0};
    printf("%s,track,points\n", COLUMNS);
    for (int round = 0; round < BUILTIN_CUP_RACES; round++, current.seed++) {
        Track track = entry_builtin(names_index(builtin_track_name, plan->tracks[round]));
        Field field;
        run(&field, &current, &track, &telemetry);
        cup_score(&cup, &field.race, field.entrants);
        for (int place = 1; place <= field.race.racer_count; place++) {
            const int index = standings_at(&field.race, place);
            print_racer(&field, options, index);
            printf(",%s,%d\n", plan->tracks[round], cup.points[field.entrants[index]]);
        }
        field_free(&field);
        track_free(&track);
    }
    return telemetry_close(&telemetry, error);
}
