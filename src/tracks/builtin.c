#include "tracks/builtin.h"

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
};

const char *builtin_track_name(int index)
{
    return builtin_tracks[index].name;
}

const BuiltinCup *builtin_cup(int index)
{
    return (size_t)index < sizeof CUPS / sizeof CUPS[0] ? &CUPS[index] : NULL;
}

const char *builtin_cup_name(int index)
{
    return builtin_cup(index) != NULL ? CUPS[index].name : NULL;
}
