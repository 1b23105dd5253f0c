#include "app/loop.h"
#include "cli/headless.h"
#include "cli/race_setup.h"
#include "modes/commands.h"
#include "modes/online/kiosk.h"
#include "modes/online/online.h"
#include "os/socket.h"

static const double CHECK = 1; /* seconds */

static void print_results(const Client *client)
{
    Recording who = {0};
    for (int car = 0; car < RACE_RACERS_MAX; car++)
        memcpy(who.runs[car].name, client->lineup.names[car], sizeof who.runs[car].name);
    headless_print(&client->ending.race, &who);
}

/* It sits out any race that it has no car in. */
static bool drive_one_race(Client *client, Telemetry *telemetry, Error *error)
{
    Driver driver = driver_autopilot();
    for (bool racing = false;;) {
        const ClientNews news = client_news(client, clock_now());
        const int car = client->lineup.yours;
        if (news == CLIENT_LOST || news == CLIENT_REFUSED)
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

static bool join_headless(const Options *options, Error *error)
{
    Telemetry telemetry;
    if (!telemetry_open(&telemetry, options->telemetry, error))
        return false;
    Online *const online = online_connect(options, error);
    const bool raced = online != NULL && drive_one_race(&online->client, &telemetry, error);
    if (raced)
        print_results(&online->client);
    if (online != NULL)
        online_free(online);
    Error second;
    return telemetry_close(&telemetry, raced ? error : &second) && raced;
}

static bool run(const Options *options, const char *operand, Error *error)
{
    Options joining = *options;
    if (operand != NULL && !message_room_name(&joining.room, operand, error)) {
        error_locate(error, operand, 0);
        error->usage = true;
        return false;
    }
    if (!entry_check(options, NULL, error))
        return false;
    if (options->headless)
        return join_headless(&joining, error);
    Online *const online = tty_check(error) ? online_connect(&joining, error) : NULL;
    return online != NULL && loop_play(&joining, lobby_screen(online), error);
}

const Command join_command = {
    .name = "join",
    .operand = "[ROOM]",
    .groups = GROUP_JOIN | GROUP_TELEMETRY | GROUP_SCREEN,
    .run = run,
    .summary = "Race other people on this host",
    .label = "Race others",
    .about = "People logged in here, and bots",
    .open = kiosk_show_in,
};
