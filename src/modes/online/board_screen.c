#include "modes/online/board_screen.h"

#include "modes/boards/leaderboard_screen.h"
#include "os/clock.h"

/* The board of the room's latest race, or else of its next. A spectator gets the vehicle of the
 * last car, which is a person's. */
static BoardId board_of(const Online *online)
{
    const Client *const client = &online->client;
    const Programme *const race = client->has_race ? &client->lineup.programme : &client->room.next;
    if (race->track.kind != VOTE_BUILTIN)
        return board_id_daily(clock_wall());
    const int car = client->lineup.yours != NO_CAR ? client->lineup.yours : RACE_RACERS_MAX - 1;
    Track track = race_setup_builtin(race->track.number);
    const Vehicle *const vehicle = message_vehicle_on(
        &track, client->has_race ? client->lineup.vehicles[car] : online->wishes.vehicle);
    track_free(&track);
    return (BoardId){.track = race->track.number,
                     .vehicle = vehicle_index(vehicle),
                     .reversed = race->rules.reverse};
}

Screen *board_screen(Online *online)
{
    return leaderboard_screen(online->arguments, &online->client, board_of(online));
}
