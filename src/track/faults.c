#include "track/faults.h"

#include "base/scalar.h"

static bool is_covered(const Faults *faults, int line)
{
    for (int i = 0; i < faults->excused_count; i++)
        if (faults->excused[i] == line)
            return true;
    for (int i = 0; i < faults->count; i++)
        if (faults->items[i].line == line)
            return true;
    return false;
}

bool faults_note(Faults *faults, int line, const Error *error)
{
    if (faults == NULL || faults->count == FAULTS_MAX)
        return false;
    if (line > 0 && is_covered(faults, line))
        return true;
    int at = faults->count++;
    for (; at > 0 && faults->items[at - 1].line > line; at--)
        faults->items[at] = faults->items[at - 1];
    faults->items[at] = (Fault){line, *error};
    return faults->count < FAULTS_MAX;
}

bool faults_report(Faults *faults, int line, int *stopped_at, const Error *error)
{
    if (faults_note(faults, line, error))
        return true;
    *stopped_at = line;
    return false;
}

void faults_excuse(Faults *faults, int line)
{
    if (faults != NULL && faults->excused_count < COUNT_OF(faults->excused))
        faults->excused[faults->excused_count++] = line;
}
