#include "cli/command.h"

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)app, (void)arguments, (void)operand;
    return FAIL(error, "this command is not built yet");
}

const Command edit_command = {
    .name = "edit",
    .operand = "[FILE]",
    .groups = GROUP_SCREEN | GROUP_IMPORT,
    .run = run,
    .summary = "Draw a track",
};
