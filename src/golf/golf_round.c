#include "golf/golf_round.h"

#include <stdlib.h>

#include "base/memory.h"

static void tee_off(GolfRound *round, const GolfCourse *course, int hole)
{
    round->hole = hole;
    round->player = 0;
    for (int i = 0; i < round->player_count; i++) {
        round->done[i] = false;
        round->lies[i] = course->holes[hole].tee;
    }
}

/* Adds a shot to the scorecard. The shot names its own hole and player, so a log from other rules
 * still adds up. Water costs a stroke, and the puck goes back to where it lay. */
static void settle(GolfRound *round, const GolfCourse *course, const GolfShot *shot)
{
    if (shot->hole != round->hole)
        tee_off(round, course, shot->hole);
    const int most = golf_round_limit(course, shot->hole);
    int *const strokes = &round->strokes[shot->player][shot->hole];
    *strokes = lesser_int(most, *strokes + 1 + (shot->end == GOLF_SUNK));
    round->done[shot->player] = shot->end == GOLF_HOLED || *strokes == most;
    if (shot->end != GOLF_SUNK)
        round->lies[shot->player] = golf_shot_place(shot, golf_shot_steps(shot));
    for (int i = 1; i <= round->player_count; i++) {
        round->player = (shot->player + i) % round->player_count;
        if (!round->done[round->player])
            return;
    }
    round->over = round->hole + 1 == course->hole_count;
    if (!round->over)
        tee_off(round, course, round->hole + 1);
}

GolfRound golf_round_after(const GolfCourse *course, const GolfLog *log, int shots)
{
    GolfRound round = {.player_count = log->player_count};
    tee_off(&round, course, 0);
    for (int i = 0; i < shots; i++)
        settle(&round, course, &log->shots[i]);
    return round;
}

static void roll(const GolfRound *round, const GolfCourse *course, GolfAim aim, GolfShot *shot)
{
    shot->hole = round->hole;
    shot->player = round->player;
    shot->aim = aim;
    golf_shot_roll(shot, &course->holes[round->hole], round->lies[round->player]);
}

void golf_round_play(const GolfRound *round, const GolfCourse *course, GolfAim aim, GolfLog *log)
{
    log->shots = memory_reserve(log->shots, (size_t)log->shot_count + 1, &log->shot_capacity,
                                sizeof(GolfShot));
    roll(round, course, aim, &log->shots[log->shot_count++]);
}

int golf_round_total(const GolfRound *round, int player)
{
    int total = 0;
    for (int hole = 0; hole < GOLF_HOLES_MAX; hole++)
        total += round->strokes[player][hole];
    return total;
}

int golf_round_over_par(const GolfRound *round, const GolfCourse *course, int player)
{
    int over = 0;
    for (int hole = 0; hole < round->hole + round->done[player]; hole++)
        over += round->strokes[player][hole] - course->holes[hole].par;
    return over;
}

int golf_round_place(const GolfRound *round, int player)
{
    int place = 1;
    for (int other = 0; other < round->player_count; other++)
        place += golf_round_total(round, other) < golf_round_total(round, player);
    return place;
}

const GolfShot *golf_round_find(const GolfLog *log, int hole, int number)
{
    for (int i = 0; i < log->shot_count; i++)
        if (log->shots[i].hole == hole && log->shots[i].player == 0 && number-- == 0)
            return &log->shots[i];
    return NULL;
}

/* The index of the first spot at which two shots' paths differ, or -1 if they are the same. */
static int first_other_spot(const GolfShot *a, const GolfShot *b)
{
    if (a->hole != b->hole || a->player != b->player)
        return 0;
    const int count = lesser_int(a->spot_count, b->spot_count);
    for (int i = 0; i < count; i++)
        if (a->spots[i].x != b->spots[i].x || a->spots[i].y != b->spots[i].y)
            return i;
    return a->spot_count == b->spot_count && a->end == b->end ? -1 : count - 1;
}

int golf_round_verify(const GolfCourse *course, const GolfLog *log)
{
    GolfRound round = golf_round_after(course, log, 0);
    int steps = 0;
    for (int i = 0; i < log->shot_count; i++) {
        GolfShot again;
        roll(&round, course, log->shots[i].aim, &again);
        const int spot = round.over ? 0 : first_other_spot(&again, &log->shots[i]);
        if (spot >= 0)
            return steps + greater_int(1, spot * GOLF_SPOT_STEPS);
        steps += golf_shot_steps(&again);
        settle(&round, course, &again);
    }
    return 0;
}

void golf_round_free(GolfLog *log)
{
    free(log->shots);
    *log = (GolfLog){0};
}
