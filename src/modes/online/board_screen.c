#include "modes/online/board_screen.h"

#include "modes/boards/leaderboard_screen.h"
#include "os/clock.h"

Screen *board_screen(Online *online)
{
    const CourseId course = online_course(online);
    Client *const client = &online->client;
    const Programme *const race = client->has_race ? &client->lineup.programme : &client->room.next;
    const BoardId built_in = {course.track, 0, course.vehicle, race->rules.reverse};
    return leaderboard_screen(online->arguments, client,
                              race->track.kind == VOTE_BUILTIN ? built_in
                                                               : board_id_daily(clock_wall()));
}
