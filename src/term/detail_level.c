#include "term/detail_level.h"

#include "base/scalar.h"

/* Bytes a second that keep each level at 30 frames a second or so in an eight-car race at 80x24. */
static const double NEEDS[DETAIL_COUNT] = {[DETAIL_FULL] = 24000, [DETAIL_PLAIN] = 10000};
static const double RAISE_MARGIN = 1.3;
static const double SHED_AFTER = 0.8, RAISE_AFTER = 2.5;
static const double RAISE_HELD = 20; /* a raise that is undone sooner than this has failed */
enum { BACK_OFFS_MAX = 4 };

static Detail level_for(const DetailLevel *detail_level, double rate, int columns, int rows)
{
    /* What a frame costs grows with the length of the screen's edges more than with its area. */
    const double size = sqrt(columns * rows / (80.0 * 24));
    int level = DETAIL_FULL;
    while (level < DETAIL_LINES && rate > 0 &&
           rate < NEEDS[level] * (level == DETAIL_FULL ? greater_int(1, detail_level->weight) : 1) *
                      size * sqrt(size))
        level++;
    return (Detail)level;
}

void detail_level_settle(DetailLevel *detail_level, double rate, int columns, int rows)
{
    *detail_level = (DetailLevel){.detail = level_for(detail_level, rate, columns, rows)};
}

Detail detail_level_update(DetailLevel *detail_level, double rate, int columns, int rows,
                           double now)
{
    const Detail carried = level_for(detail_level, rate, columns, rows);
    const Detail carried_well = level_for(detail_level, rate / RAISE_MARGIN, columns, rows);
    const bool rising = carried_well < detail_level->detail;
    if (!rising && carried <= detail_level->detail) {
        detail_level->since = 0;
        return detail_level->detail;
    }
    if (detail_level->since == 0 || rising != detail_level->rising)
        detail_level->since = now;
    detail_level->rising = rising;
    const double patience = rising ? RAISE_AFTER * (1 << detail_level->failed_raises) : SHED_AFTER;
    if (now - detail_level->since < patience)
        return detail_level->detail;

    const bool undone = detail_level->raised_at > 0 && now - detail_level->raised_at < RAISE_HELD;
    if (rising)
        detail_level->raised_at = now;
    else
        detail_level->failed_raises =
            undone ? lesser_int(detail_level->failed_raises + 1, BACK_OFFS_MAX) : 0;
    detail_level->since = 0;
    detail_level->detail = rising ? carried_well : carried;
    return detail_level->detail;
}
