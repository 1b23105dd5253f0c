#include "workshop/import/strands.h"

#include <stdlib.h>

#include "base/memory.h"

double strands_apart(const Outline *outline, int a, int b)
{
    return outline_distance(outline, outline->points[a].at, outline->points[b].at);
}

double strands_length(const Outline *outline, const Strand strands[], int count)
{
    double length = 0;
    for (int i = 0; i < count; i++) {
        const int end = greater_int(strands[i].first, strands[i].last);
        for (int j = lesser_int(strands[i].first, strands[i].last); j < end; j++)
            length += strands_apart(outline, j, j + 1);
    }
    return length;
}

Strand strands_turned(Strand strand)
{
    return (Strand){strand.last, strand.first, strand.direction, strand.way};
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
        const double gap =
            strands_apart(outline, end, i % 2 ? strands[i / 2].last : strands[i / 2].first);
        if (gap < nearest) {
            nearest = gap;
            best = i / 2;
            backward = i % 2;
        }
    }
    const Strand next = strands[best];
    strands[best] = strands[place];
    strands[place] = backward ? strands_turned(next) : next;
    return nearest;
}

int strands_join(const Outline *outline, Strand strands[], int count)
{
    for (int i = 1; i < count; i++) {
        const double to_start = strands_apart(outline, strands[i - 1].last, strands[0].first);
        const double gap = bring_next(outline, strands, count, i);
        if (gap > STRANDS_JOIN_REACH || to_start <= gap)
            return i;
    }
    return count;
}

void strands_keep(Outline *outline, const Strand strands[], int count)
{
    OutlinePoint *kept = NULL;
    size_t capacity = 0;
    int used = 0;
    for (int i = 0; i < count; i++) {
        const int step = strands[i].last >= strands[i].first ? 1 : -1;
        const bool meets =
            i > 0 && strands_apart(outline, strands[i - 1].last, strands[i].first) == 0;
        for (int j = strands[i].first + (meets ? step : 0); j != strands[i].last + step;
             j += step) {
            kept = memory_reserve(kept, (size_t)used + 1, &capacity, sizeof *kept);
            kept[used++] = outline->points[j];
        }
    }
    free(outline->points);
    outline->points = kept;
    outline->capacity = capacity;
    outline->count = used;
}
