#include "cli/argument_checks.h"

#include "os/file.h"
#include "os/save.h"

static bool same_file(const char *a, const char *b)
{
    return a != NULL && b != NULL &&
           ((strcmp(a, b) == 0 && !file_exists(a)) || (file_same(a, b) && file_is_plain(a)));
}

bool argument_checks_outputs(const Arguments *arguments, const char *track, Error *error)
{
    const char *const outputs[][2] = {{"--telemetry", arguments->telemetry},
                                      {"--record", arguments->run.record}};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        if (track != NULL && file_exists(track) && same_file(outputs[i][1], track))
            return FAIL_USAGE(error, "%s would overwrite the track %s", outputs[i][0], track);
        if (same_file(outputs[i][1], arguments->ghost))
            return FAIL_USAGE(error, "%s would overwrite the ghost %s", outputs[i][0],
                              arguments->ghost);
    }
    if (same_file(arguments->run.record, arguments->telemetry))
        return FAIL_USAGE(error, "--record and --telemetry name one file");
    return arguments->run.record == NULL || save_check(arguments->run.record, error);
}

bool argument_checks_players(const Arguments *arguments, Error *error)
{
    if (arguments->players > RACE_PLAYERS_MAX)
        return FAIL_USAGE(error, "at most %d can race at one terminal; 'hairpin join' takes more",
                          RACE_PLAYERS_MAX);
    if (arguments->race.players + arguments->race.rivals > RACE_RACERS_MAX)
        return FAIL_USAGE(error, "the grid has %d places, so %d players can have at most %d rivals",
                          RACE_RACERS_MAX, arguments->race.players,
                          RACE_RACERS_MAX - arguments->race.players);
    return true;
}

bool argument_checks_race(const Arguments *arguments, const Track *track, RaceFormat format,
                          Error *error)
{
    const Vehicle *const vehicle = arguments->race.vehicle;
    if (arguments->tuning != TUNING_SPORT)
        return FAIL_USAGE(error, "only the sport tuning is raced; 'hairpin drive' has the classic");
    if (arguments->friction != CHOICE_UNSET)
        return FAIL_USAGE(error, "--friction cannot be chosen in a race; 'hairpin drive' has it");
    if (arguments->race.rivals == 0 && arguments->race.players < RACE_PLAYERS_MAX &&
        race_spec_format(arguments->race.format)->rivals_min > 0)
        return FAIL_USAGE(error, "a %s needs a rival",
                          race_spec_format(arguments->race.format)->name);
    if (track != NULL && track->info.air && format != FORMAT_TRIAL)
        return FAIL_USAGE(error, "%s is an air course; 'hairpin fly' has it", track->info.name);
    if (vehicle != NULL && vehicle->flies && (track == NULL || !track->info.air))
        return FAIL_USAGE(error, "the %s does not race on the ground; 'hairpin fly' has it",
                          vehicle->name);
    if (vehicle != NULL && vehicle->launched)
        return FAIL_USAGE(error, "the %s cannot race; 'hairpin drive' has it", vehicle->name);
    if (vehicle == NULL || track == NULL || plan_allows(&track->info, vehicle))
        return true;
    error_set(error, "%s is not a track for the %s; choose from", track->info.name, vehicle->name);
    for (int i = 0; i < track->info.vehicle_count; i++)
        error_append(error, "%s %s", i > 0 ? "," : "", track->info.vehicles[i]->name);
    error->usage = true;
    return false;
}
