#include <unistd.h>

#include "app/commands.h"
#include "app/entry.h"
#include "base/names.h"
#include "tracks/builtin.h"
#include "view/label.h"

static const char *action_name(int index)
{
    return index == 0 ? "list" : NULL;
}

static void describe(int index)
{
    Track track = entry_builtin(index);
    Label vehicles = {""};
    for (int i = 0; i < track.info.vehicle_count; i++)
        vehicles = label_format("%s %s", vehicles.text, track.info.vehicles[i]->name);
    printf("%-10s %5.0f m  %-6s %s\n", builtin_track_name(index), track.length,
           track.info.world.width > 0 ? "torus" : "flat", vehicles.text);
    track_free(&track);
}

bool command_track(const Options *options, const char *operand, Error *error)
{
    (void)options;
    if (operand == NULL)
        return FAIL_USAGE(error, "'track' needs an action; choose from list");
    if (names_find(action_name, "action", operand, error) < 0) {
        error->usage = true;
        return false;
    }
    for (int i = 0; builtin_track_name(i) != NULL; i++) {
        if (isatty(STDOUT_FILENO))
            describe(i);
        else
            printf("%s\n", builtin_track_name(i));
    }
    return true;
}
