#include "boards/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

static const int POINTS[] = {25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2};
enum { PEOPLE_MAX = BOARD_LAPS_MAX + RANKING_DAYS * COUNT_OF(POINTS), SLOTS = 1 << 16 };
_Static_assert(2 * PEOPLE_MAX < SLOTS, "the table of people must stay half empty");

int ranking_points(int place)
{
    return place <= COUNT_OF(POINTS) ? POINTS[place - 1] : 1;
}

/* `slots` is a hash table of each person's index plus one. */
static void score_lap(Ranking *ranking, int slots[], const BoardLap *lap, int place)
{
    size_t slot = hash_whole(HASH_START, lap->person) % SLOTS;
    while (slots[slot] != 0 && ranking->people[slots[slot] - 1].person != lap->person)
        slot = (slot + 1) % SLOTS;
    if (slots[slot] == 0) {
        if (ranking->count >= BOARD_LAPS_MAX && place > COUNT_OF(POINTS))
            return;
        Ranked *const added = &ranking->people[ranking->count];
        *added = (Ranked){.person = lap->person, .order = ranking->count};
        memcpy(added->name, lap->name, sizeof added->name);
        slots[slot] = ++ranking->count;
    }
    Ranked *const ranked = &ranking->people[slots[slot] - 1];
    ranked->points += ranking_points(place);
    ranked->wins += place == 1;
    ranked->days++;
}

static int compare_ranked(const void *left, const void *right)
{
    const Ranked *const a = left;
    const Ranked *const b = right;
    if (a->points != b->points)
        return b->points - a->points;
    return a->wins != b->wins ? b->wins - a->wins : a->order - b->order;
}

Ranking ranking_of(const BoardStore *boards, int64_t now)
{
    Ranking ranking = {NEW(Ranked, PEOPLE_MAX), 0};
    int *const slots = NEW(int, SLOTS);
    for (int64_t ago = 0; ago < RANKING_DAYS; ago++) {
        Board board = board_store_load(boards, NULL, board_id_daily(now - ago * BOARD_DAY_SECONDS));
        for (int i = 0; i < board.count; i++)
            score_lap(&ranking, slots, &board.laps[i], i + 1);
        board_free(&board);
    }
    free(slots);
    qsort(ranking.people, (size_t)ranking.count, sizeof(Ranked), compare_ranked);
    return ranking;
}

void ranking_free(Ranking *ranking)
{
    free(ranking->people);
    *ranking = (Ranking){0};
}
