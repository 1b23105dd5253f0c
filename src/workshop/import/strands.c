#include "workshop/import/strands.h"

#include <stdlib.h>

#include "base/memory.h"

static const double JOIN_REACH = 50;

static double apart(const Outline *outline, int a, int b)
{
    return outline_distance(outline, outline->points[a].at, outline->points[b].at);
}

/* Finds the strand that continues the one before `place`, moves it to `place`, reversed if need be,
 * and returns the gap between the two. */
static double bring_next(const Outline *outline, Strand strands[], int count, int place)
{
    const int end = strands[place - 1].last;
    double nearest = DBL_MAX;
    int best = place;
    bool backward = false;
    for (int i = 2 * place; i < 2 * count && nearest > 0; i++) {
        const double gap = apart(outline, end, i % 2 ? strands[i / 2].last : strands[i / 2].first);
        if (gap < nearest) {
            nearest = gap;
            best = i / 2;
            backward = i % 2;
        }
    }
    const Strand next = strands[best];
    strands[best] = strands[place];
    strands[place] = backward ? (Strand){next.last, next.first} : next;
    return nearest;
}

static void reorder(Outline *outline, const Strand strands[], int count)
{
    OutlinePoint *const old = memory_copy(outline->points, (size_t)outline->count * sizeof *old);
    int used = 0;
    for (int i = 0; i < count; i++) {
        const int step = strands[i].last >= strands[i].first ? 1 : -1;
        for (int j = strands[i].first; j != strands[i].last + step; j += step)
            outline->points[used++] = old[j];
    }
    free(old);
}

bool strands_join(Outline *outline, Strand strands[], int count, int *line, Error *error)
{
    for (int i = 1; i < count; i++) {
        const double to_start = apart(outline, strands[i - 1].last, strands[0].first);
        const double gap = bring_next(outline, strands, count, i);
        if (gap > JOIN_REACH || to_start <= gap) {
            *line = outline->points[strands[i].first].line;
            return FAIL(error,
                        "the file has %d lines, and this one is not part of one lap with the "
                        "first; keep only the circuit that you want",
                        count);
        }
    }
    reorder(outline, strands, count);
    return true;
}
