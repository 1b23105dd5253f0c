/* A hash of whole races between bots, which must be the same under every compiler, at every level
 * of optimisation, with and without FMA. It is no promise to players: a change to the bots pins it
 * anew, and leaves the rules number alone, since a replay holds the controls that its bots gave. */
#include <inttypes.h>

#include "bot/field.h"
#include "support/pinning.h"
#include "support/runner.h"

static const uint64_t PINNED_BOTS = UINT64_C(0x79fdc74a1284ee24);

START_TEST(the_bots_give_the_same_bits)
{
    Track track = pinning_track();
    uint64_t hash = 0;
    for (int i = 0; i < track.info.vehicle_count; i++) {
        Field field;
        field_start(&field,
                    race_spec_with_bots(race_spec_circuit(&track, track.info.vehicles[i], 8, 2),
                                        DIFFICULTY_HARD, 5));
        while (!race_over(&field.race)) {
            field_step(&field, NULL);
            hash = pinning_mix_race(hash, &field.race);
        }
        field_free(&field);
    }
    track_free(&track);
    ck_assert_msg(hash == PINNED_BOTS, "the hash is 0x%016" PRIx64, hash);
}
END_TEST

RUNNER_SUITE(pinned_bots_suite)
{
    const RunnerTest tests[] = {{the_bots_give_the_same_bits, 0}, {NULL, 0}};
    return runner_suite("pinned-bots", tests);
}
