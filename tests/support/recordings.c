#include "support/recordings.h"

#include "cli/race_setup.h"
#include "os/folder.h"
#include "os/save.h"
#include "support/runner.h"
#include "support/scratch.h"

Replay recordings_make(const char *lines, int rivals, int laps, double nerve)
{
    return recordings_make_on(fixture_track(lines), rivals, laps, nerve);
}

Replay recordings_make_on(Track track, int rivals, int laps, double nerve)
{
    Replay replay = {.track = track};
    const RaceChoices choices = {
        .seed = 1, .laps = laps, .rivals = rivals, .difficulty = DIFFICULTY_NORMAL};
    const RaceSpec spec = race_setup_spec(
        choices, &replay.track, rivals == RECORDINGS_TRIAL ? FORMAT_TRIAL : FORMAT_CIRCUIT);
    Field field;
    field_start(&field, spec);
    field.drivers[field.player].skill.nerve *= nerve;
    race_setup_record(&replay.recording, &field, spec, "You");
    while (!race_over(&field.race)) {
        field_step(&field, NULL);
        recording_step(&replay.recording, &field.race, field.controls, &field.events);
    }
    field_free(&field);
    return replay;
}

Buffer recordings_bytes(const Replay *replay)
{
    Buffer bytes = {0};
    replayfile_write(&bytes, &replay->track, &replay->recording);
    return bytes;
}

Store recordings_store(void)
{
    return (Store){.config = path_format("%s", scratch_path("config/hairpin")),
                   .data = path_format("%s", scratch_path("data/hairpin"))};
}

const char *recordings_reports(Store *store)
{
    const char *all = "";
    size_t place = 0;
    for (const char *report; (report = store_next_report(store, &place)) != NULL;)
        all = scratch_format("%s%s\n", all, report);
    buffer_free(&store->reports);
    return all;
}

void recordings_put(const char *path, const char *bytes, size_t size)
{
    Buffer contents = {0};
    Error error;
    buffer_add(&contents, bytes, size);
    ck_assert_msg(folder_make(path_folder(path).text, &error) && save_file(path, &contents, &error),
                  "%s", error.text);
    buffer_free(&contents);
}
