#include "cli/race_setup.h"

#include <stdlib.h>
#include <string.h>

#include "app/settings.h"
#include "base/names.h"
#include "base/text.h"
#include "bot/rivals.h"
#include "os/clock.h"
#include "os/file.h"
#include "track/reverse.h"
#include "workshop/allowance.h"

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

bool race_setup_turn(RaceChoices choices, Track *track, Error *error)
{
    return !choices.reverse || reverse_track(track, error);
}

static Track forward_cup_track(const BuiltinCup *cup, int index)
{
    return race_setup_builtin(names_index(builtin_track_name, cup->tracks[index]));
}

bool race_setup_check_cup(RaceChoices choices, const BuiltinCup *cup, Error *error)
{
    bool ok = true;
    for (int i = 0; i < BUILTIN_CUP_RACES && ok && choices.reverse; i++) {
        Track track = forward_cup_track(cup, i);
        ok = reverse_track(&track, error);
        track_free(&track);
    }
    return ok;
}

Track race_setup_cup_track(RaceChoices choices, const BuiltinCup *cup, int index)
{
    Track track = forward_cup_track(cup, index);
    Error ignored;
    (void)race_setup_turn(choices, &track, &ignored);
    return track;
}

RaceSpec race_setup_spec(RaceChoices choices, const Track *track, RaceFormat format)
{
    const TrackInfo *const info = &track->info;
    const Vehicle *const vehicle =
        plan_allows(info, choices.vehicle) ? choices.vehicle : info->vehicles[0];
    const FormatTraits *const traits = race_spec_format(format);
    const bool paired = choices.players > 1 && !traits->rolling_start;
    const int others =
        clamp_int(greater_int(0, choices.rivals) + paired, traits->rivals_min, RACE_RACERS_MAX - 1);
    const int rivals = traits->rolling_start ? 0 : others;
    const int usual_laps = traits->eliminates ? rivals : info->laps;
    RaceSpec spec =
        race_spec_circuit(track, vehicle, 1 + rivals, choices.laps > 0 ? choices.laps : usual_laps);
    spec.format = format;
    spec.paired = paired;
    spec.items = choices.items && !traits->rolling_start;
    if (traits->has_clock)
        spec.allowance = allowance_for(track, vehicle, format, choices.difficulty);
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

const char *race_setup_name(const RaceSpec *spec, const char *player, int entrant)
{
    static const char *const numbers[RACE_RACERS_MAX] = {NULL,    "No.12", "No.27", "No.33",
                                                         "No.48", "No.56", "No.64", "No.71"};
    if (entrant >= race_spec_players(spec))
        return spec->nameless ? numbers[entrant] : rivals_at(entrant)->name;
    if (entrant == FIELD_PARTNER)
        return "P2";
    return spec->paired && strcmp(player, SETTINGS_NO_NAME) == 0 ? "P1" : player;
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
                            race_setup_name(&spec, player, run->entrant));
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
