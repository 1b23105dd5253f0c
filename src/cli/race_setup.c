#include "cli/race_setup.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "track/builtin.h"

RaceChoices race_setup_default(void)
{
    return (RaceChoices){
        .seed = 1, .players = 1, .rivals = CHOICE_UNSET, .difficulty = DIFFICULTY_NORMAL};
}

RaceChoices race_setup_settle(RaceChoices choices, int rivals)
{
    if (choices.rivals == CHOICE_UNSET)
        choices.rivals = rivals;
    if (!choices.has_seed)
        choices.seed = clock_seed();
    return choices;
}

RaceSpec race_setup_spec(RaceChoices choices, const Track *track, RaceFormat format)
{
    const TrackInfo *const info = &track->info;
    const Vehicle *const vehicle =
        plan_allows(info, choices.vehicle) ? choices.vehicle : info->vehicles[0];
    const int rivals = race_spec_format(format)->rolling_start ? 0 : greater_int(0, choices.rivals);
    RaceSpec spec =
        race_spec_circuit(track, vehicle, 1 + rivals, choices.laps > 0 ? choices.laps : info->laps);
    spec.format = format;
    return race_spec_with_bots(spec, choices.difficulty, choices.seed);
}

Track race_setup_builtin(int index)
{
    Track track;
    Error error;
    if (!builtin_read(&track, index, &error))
        abort();
    return track;
}

const char *race_setup_entrant_name(const char *player, int entrant)
{
    return entrant == FIELD_PLAYER ? player : field_rival_name(entrant);
}

void race_setup_record(Recording *recording, const Field *field, RaceSpec spec, const char *player)
{
    recording_start(recording, &field->race);
    recording->seed = spec.seed;
    recording->date = clock_wall();
    recording->player = field->player;
    for (int i = 0; i < recording->run_count; i++) {
        Run *const run = &recording->runs[i];
        run->entrant = field->entrants[i];
        text_copy_printable(run->name, sizeof run->name,
                            race_setup_entrant_name(player, run->entrant));
    }
}

void race_setup_cup_race(RunOptions *run, int index, Path *record)
{
    const char *const path = run->record;
    if (path == NULL || (file_exists(path) && !file_is_plain(path)))
        return;
    const char *const dot = strrchr(path, '.');
    const bool has_ending = dot != NULL && dot > path && dot[-1] != '/' && strchr(dot, '/') == NULL;
    const int stem = (int)(has_ending ? (size_t)(dot - path) : strlen(path));
    *record = path_format("%.*s-%d%s", stem, path, index + 1, path + stem);
    run->record = record->text;
}
