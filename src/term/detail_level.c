#include "term/detail_level.h"

#include "base/scalar.h"

/* Bytes a second that keep each level at 30 frames a second or so in an eight-car race at 80x24. */
static const double NEEDS[DETAIL_COUNT] = {[DETAIL_FULL] = 24000, [DETAIL_PLAIN] = 10000};
static const double RAISE_MARGIN = 1.3;
static const double SHED_AFTER = 0.8, RAISE_AFTER = 2.5;
static const double RAISE_HELD = 20; /* a raise that is undone sooner than this has failed */
enum { BACK_OFFS_MAX = 4 };

static Detail level_for(const Shedding *shedding, double rate, int columns, int rows)
{
    /* What a frame costs grows with the length of the screen's edges more than with its area. */
    const double size = sqrt(columns * rows / (80.0 * 24));
    int level = DETAIL_FULL;
    while (level < DETAIL_LINES && rate > 0 &&
           rate < NEEDS[level] * (level == DETAIL_FULL ? greater_int(1, shedding->weight) : 1) *
                      size * sqrt(size))
        level++;
    return (Detail)level;
}

void shedding_settle(Shedding *shedding, double rate, int columns, int rows)
{
    *shedding = (Shedding){.detail = level_for(shedding, rate, columns, rows)};
}

Detail shedding_update(Shedding *shedding, double rate, int columns, int rows, double now)
{
    const Detail carried = level_for(shedding, rate, columns, rows);
    const Detail carried_well = level_for(shedding, rate / RAISE_MARGIN, columns, rows);
    const bool rising = carried_well < shedding->detail;
    if (!rising && carried <= shedding->detail) {
        shedding->since = 0;
        return shedding->detail;
    }
    if (shedding->since == 0 || rising != shedding->rising)
        shedding->since = now;
    shedding->rising = rising;
    const double patience = rising ? RAISE_AFTER * (1 << shedding->failed_raises) : SHED_AFTER;
    if (now - shedding->since < patience)
        return shedding->detail;

    const bool undone = shedding->raised_at > 0 && now - shedding->raised_at < RAISE_HELD;
    if (rising)
        shedding->raised_at = now;
    else
        shedding->failed_raises =
            undone ? lesser_int(shedding->failed_raises + 1, BACK_OFFS_MAX) : 0;
    shedding->since = 0;
    shedding->detail = rising ? carried_well : carried;
    return shedding->detail;
}
