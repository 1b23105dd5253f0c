#include "modes/editor/test_drive.h"

#include <stdlib.h>

#include "cli/grid.h"
#include "modes/race/race_screen.h"

void test_drive_start(Workbench *bench, App *app, bool rivals)
{
    Buffer text = {0};
    Track track;
    Error error;
    document_write(&bench->document, &text);
    const bool read = trackfile_read(&track, (Source){"the track", text.bytes, text.size}, &error);
    buffer_free(&text);
    if (!read) {
        workbench_say(app, &error);
        return;
    }
    (void)editor_file_keep_draft(&bench->file, app->store, &bench->document);
    RaceChoices choices = race_setup_settle(race_setup_default(), rivals ? RIVALS_BY_MENU : 0);
    choices.vehicle = workbench_vehicle(bench);
    const RacePlay play = {.source = track_source_file(editor_file_path(&bench->file)),
                           .keeps_no_record =
                               !bench->file.existed || editor_file_is_unsaved(&bench->file)};
    const RaceSpec spec =
        rivals ? grid_spec(choices, &track, NULL) : race_setup_spec(choices, &track, FORMAT_TRIAL);
    bench->driving = true;
    app_push(app, race_screen(app, &track, spec, &play, NULL));
}

void test_drive_update_lap(Workbench *bench)
{
    const Edition *const edition = bench->document.settled;
    if (!bench->shows_lap || !edition->raceable || bench->lap_serial == edition->serial)
        return;
    free(bench->lap.footprints);
    bench->lap = demonstration_drive(&edition->track, workbench_vehicle(bench));
    bench->lap_serial = edition->serial;
}

const Demonstration *test_drive_lap(const Workbench *bench)
{
    return bench->shows_lap && bench->lap_serial == document_shown(&bench->document)->serial
               ? &bench->lap
               : NULL;
}
