#include "support/pinning.h"

#include <check.h>
#include <string.h>

#include "base/rng.h"
#include "track/trackfile.h"

static const char TRACK[] = "hairpin-track 1\n"
                            "world 260 170\n"
                            "vehicles car power ship\n"
                            "verge gravel 3\n"
                            "point 70 30 16\n"
                            "point 170 30 16 16\n"
                            "road ice\n"
                            "point 150 85 15 14\n"
                            "road asphalt\n"
                            "point 60 95 18\n"
                            "point 80 140 18\n"
                            "point 200 135\n"
                            "point 240 200 16 30\n"
                            "patch boost 110 28 4\n"
                            "patch oil 140 139 3\n";

Track pinning_track(void)
{
    Track track;
    Error error;
    ck_assert_msg(trackfile_read(&track, (Source){"pinned", TRACK, strlen(TRACK)}, &error), "%s",
                  error.text);
    return track;
}

uint64_t pinning_mix_body(uint64_t hash, const Body *body)
{
    const double values[] = {body->position.x, body->position.y, body->velocity.x, body->velocity.y,
                             body->heading};
    for (int i = 0; i < COUNT_OF(values); i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        hash = rng_next(&(Rng){hash ^ bits});
    }
    return hash;
}

uint64_t pinning_mix_race(uint64_t hash, const Race *race)
{
    for (int i = 0; i < race->racer_count; i++)
        hash = pinning_mix_body(hash + (uint64_t)race->racers[i].last_lap, &race->racers[i].body);
    return hash;
}
