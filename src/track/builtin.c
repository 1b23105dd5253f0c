#include "track/builtin.h"

#include "base/text.h"
#include "track/trackfile.h"

static const BuiltinCup CUPS[] = {
    {"rookie",
     "Rookie Cup",
     "Wide roads and soft verges",
     {"meadow", "doughnut", "seaside", "orbit"}},
    {"club", "Club Cup", "A crossing, dirt and oil", {"eight", "dustbowl", "pinball", "timber"}},
    {"master",
     "Master Cup",
     "Ice, walls and no room for error",
     {"glacier", "downtown", "slingshot", "caldera"}},
    {"highland",
     "Highland Cup",
     "Crests, bridges and long drifts",
     {"humpback", "cloverleaf", "quarry", "skyway"}},
    {"daredevil",
     "Daredevil Cup",
     "Gaps, leaps and risky short cuts",
     {"drawbridge", "poacher", "piste", "brimstone"}},
};

int builtin_first(BuiltinKind kind)
{
    int index = 0;
    while (builtin_tracks[index].name != NULL && builtin_tracks[index].kind != kind)
        index++;
    return index;
}

const char *builtin_name(int index)
{
    return builtin_tracks[index].name;
}

static const char *name_within(BuiltinKind kind, int index)
{
    const BuiltinTrack *const row = &builtin_tracks[builtin_first(kind) + index];
    return row->kind == kind ? row->name : NULL;
}

const char *builtin_track_name(int index)
{
    return name_within(BUILTIN_ROAD, index);
}

const char *builtin_air_name(int index)
{
    return name_within(BUILTIN_AIR, index);
}

const char *builtin_golf_name(int index)
{
    return name_within(BUILTIN_GOLF, index);
}

const BuiltinCup *builtin_cup(int index)
{
    return (size_t)index < sizeof CUPS / sizeof CUPS[0] ? &CUPS[index] : NULL;
}

const char *builtin_cup_name(int index)
{
    return builtin_cup(index) != NULL ? CUPS[index].name : NULL;
}

Source builtin_source(int index)
{
    const BuiltinTrack *const builtin = &builtin_tracks[index];
    return (Source){builtin->name, (const char *)builtin->text, builtin->size};
}

bool builtin_read(Track *track, int index, Error *error)
{
    if (!trackfile_read(track, builtin_source(index), error))
        return false;
    text_copy_printable(track->builtin, sizeof track->builtin, builtin_name(index));
    return true;
}
