/* The menu's entry for the settings. */
#include "app/settings_screen.h"
#include "cli/command.h"

static void open_settings(App *app, const Arguments *arguments)
{
    (void)arguments;
    app_push(app, settings_screen());
}

const Command settings_command = {
    .label = "Settings",
    .about = "Your name, the keys and the look",
    .open = open_settings,
};
