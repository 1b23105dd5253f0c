/* Racing other people. */
#include "app/prompt_screen.h"
#include "cli/argument_checks.h"
#include "cli/command.h"
#include "cli/headless.h"
#include "modes/online/lobby_screen.h"
#include "modes/online/voting.h"
#include "os/clock.h"
#include "os/socket.h"
#include "store/guests.h"

static const double CHECK = 1; /* seconds */

static void print_results(const Client *client)
{
    Recording who = {0};
    for (int car = 0; car < RACE_RACERS_MAX; car++)
        memcpy(who.runs[car].name, client->lineup.names[car], sizeof who.runs[car].name);
    headless_print(&client->ending.race, &who);
}

/* Drives one whole race by autopilot, after waiting out any race that was already under way. */
static bool drive_one_race(Client *client, Telemetry *telemetry, Error *error)
{
    Driver driver = driver_autopilot();
    for (bool racing = false;;) {
        const ClientNews news = client_news(client, clock_now());
        const int car = client->lineup.yours;
        if (news == CLIENT_LOST || news == CLIENT_REFUSED || news == CLIENT_TRACK_REFUSED)
            return FAIL(error, "%s", client->said.text);
        if (news == CLIENT_RESULTS && car != NO_CAR)
            return true;
        if (news == CLIENT_NOTHING)
            socket_wait(client->channel.fd, CHECK);
        if (news != CLIENT_STEP && news != CLIENT_GRID)
            continue;
        if (racing && news == CLIENT_STEP)
            telemetry_write_racer(telemetry, &client->now.race, car);
        racing = client_is_racing(client);
        if (racing)
            client_drive(client, driver_controls(&driver, &client->now.race, car, &client->line),
                         false);
    }
}

static bool join_headless(Online *online, App *app, Error *error)
{
    Telemetry telemetry;
    if (!telemetry_open(&telemetry, online->arguments->telemetry, error))
        return false;
    const bool raced =
        online_connect(online, app, error) && drive_one_race(&online->client, &telemetry, error);
    if (raced)
        print_results(&online->client);
    Error second;
    return telemetry_close(&telemetry, raced ? error : &second) && raced;
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    if (operand != NULL && !message_room_name(online_room(app), operand, error)) {
        error_locate(error, operand, 0);
        error->usage = true;
        return false;
    }
    if (!argument_checks_race(arguments, NULL, FORMAT_CIRCUIT, error))
        return false;
    Online *const online = online_new(arguments);
    const bool ok = (arguments->other_vote == NULL ||
                     voting_take_name(online, app, arguments->other_vote, error)) &&
                    (arguments->headless ? join_headless(online, app, error)
                                         : tty_check(error) && online_connect(online, app, error));
    if (ok && !arguments->headless)
        app_push(app, lobby_screen(online));
    else
        online_free(online);
    return ok;
}

static void open_lobby(App *app, const Arguments *arguments)
{
    Error error;
    Online *const online = online_new(arguments);
    if (online_connect(online, app, &error)) {
        app_push(app, lobby_screen(online));
        return;
    }
    online_free(online);
    app_say(app,
            label_format("Cannot race others: %.130s", guests_censor(app->store, error.text).text)
                .text);
}

static bool take_name(App *app, const void *arguments, const char *name, Error *error)
{
    if (!settings_set_name(&app->settings, name + strspn(name, " "), "a name", error))
        return false;
    if (!settings_has_name(&app->settings))
        return FAIL(error, "pick a name that the others will know you by");
    settings_save(&app->settings, app->store, SETTING_NAME);
    app_pop(app);
    open_lobby(app, arguments);
    return true;
}

/* A guest has no account to be named after, and so is asked for a name first. */
static void open_from_menu(App *app, const Arguments *arguments)
{
    if (!store_is_guest(app->store) || settings_has_name(&app->settings))
        open_lobby(app, arguments);
    else
        app_push(app, prompt_screen("Welcome", "What should the others call you?", "", take_name,
                                    arguments));
}

const Command join_command = {
    .name = "join",
    .operand = "[ROOM]",
    .groups = GROUP_JOIN | GROUP_TELEMETRY | GROUP_SCREEN,
    .vehicles = vehicle_drives,
    .run = run,
    .summary = "Race other people on this host",
    .label = "Race others",
    .about = "People logged in here, and bots",
    .open = open_from_menu,
};
