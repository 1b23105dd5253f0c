#include "cli/outputs.h"

#include "os/file.h"
#include "os/save.h"

static bool same_file(const char *a, const char *b)
{
    return a != NULL && b != NULL &&
           ((strcmp(a, b) == 0 && !file_exists(a)) || (file_same(a, b) && file_is_plain(a)));
}

bool outputs_check(const Options *options, const char *track, Error *error)
{
    const char *const outputs[][2] = {{"--telemetry", options->telemetry},
                                      {"--record", options->record}};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        if (track != NULL && file_exists(track) && same_file(outputs[i][1], track))
            return FAIL_USAGE(error, "%s would overwrite the track %s", outputs[i][0], track);
        if (same_file(outputs[i][1], options->ghost))
            return FAIL_USAGE(error, "%s would overwrite the ghost %s", outputs[i][0],
                              options->ghost);
    }
    if (same_file(options->record, options->telemetry))
        return FAIL_USAGE(error, "--record and --telemetry name one file");
    return options->record == NULL || save_check(options->record, error);
}
