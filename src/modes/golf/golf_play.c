#include "modes/golf/golf_play.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/csv.h"
#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "physics/vehicle.h"

enum { LINGER_STEPS = 12, VERDICT_STEPS = 80 };

GolfPlay golf_play_start(GolfReplay *replay)
{
    const GolfPlay play = {.replay = *replay, .scene = NEW(GolfScene, 1)};
    *replay = (GolfReplay){0};
    return play;
}

GolfLog golf_play_log(int player_count, const char *first_name)
{
    GolfLog log = {
        .rules = GOLF_RULES, .player_count = greater_int(1, player_count), .date = clock_wall()};
    for (int i = 0; i < log.player_count; i++)
        text_copy_printable(log.names[i], sizeof log.names[i],
                            i == 0 ? first_name : label_format("Player %d", i + 1).text);
    return log;
}

void golf_play_seek(GolfPlay *play, int shot)
{
    play->shown = clamp_int(shot, 0, play->replay.log.shot_count);
    play->steps = 0;
    play->round = golf_round_after(&play->replay.course, &play->replay.log, play->shown);
}

bool golf_play_step(GolfPlay *play, double steps)
{
    const GolfShot *const shot = &play->replay.log.shots[play->shown];
    const bool last_chance = play->round.strokes[shot->player][shot->hole] + 1 >=
                             golf_round_limit(&play->replay.course, shot->hole);
    play->steps += steps;
    if (play->steps < golf_shot_steps(shot) +
                          (shot->end == GOLF_RESTS && !last_chance ? LINGER_STEPS : VERDICT_STEPS))
        return false;
    golf_play_seek(play, play->shown + 1);
    return true;
}

GolfView golf_play_view(const GolfPlay *play)
{
    return (GolfView){.course = &play->replay.course,
                      .log = &play->replay.log,
                      .round = &play->round,
                      .shot = golf_play_rolling(play) ? &play->replay.log.shots[play->shown] : NULL,
                      .steps = play->steps};
}

void golf_play_print(const GolfReplay *replay)
{
    const GolfCourse *const course = &replay->course;
    const GolfRound round = golf_round_after(course, &replay->log, replay->log.shot_count);
    printf("position,name,vehicle,strokes,par");
    for (int hole = 0; hole < course->hole_count; hole++)
        printf(",hole%d", hole + 1);
    printf("\n");
    for (int row = 0; row < round.player_count * round.player_count; row++) {
        const int player = row % round.player_count;
        if (golf_round_place(&round, player) != 1 + row / round.player_count)
            continue;
        printf("%d,%s,%s,%d,%d", golf_round_place(&round, player),
               csv_text(replay->log.names[player]).text, puck_vehicle.name,
               golf_round_total(&round, player), golf_course_par(course));
        for (int hole = 0; hole < course->hole_count; hole++)
            printf(",%d", round.strokes[player][hole]);
        printf("\n");
    }
}

void golf_play_free(GolfPlay *play)
{
    golf_scene_free(play->scene);
    free(play->scene);
    roundfile_free(&play->replay);
}
