#include "cli/command.h"

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)app, (void)arguments, (void)operand;
    return FAIL(error, "this command is not built yet");
}

const Command boards_command = {
    .name = "boards",
    .groups = GROUP_SCREEN | GROUP_MENU,
    .run = run,
    .summary = "Show this host's leaderboards",
};
