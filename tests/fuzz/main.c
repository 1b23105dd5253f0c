/* HAIRPIN_FUZZ picks a target. With HAIRPIN_FUZZ_SEED it writes seeds in that folder instead. */
#include <stdlib.h>

#include "base/names.h"
#include "base/scalar.h"
#include "fuzz/targets.h"
#include "os/save.h"
#include "support/scratch.h"

int LLVMFuzzerInitialize(const int *argc, char **const *argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const struct {
    const char *name;
    FuzzTarget *run;
} TARGETS[] = {
    {"terminal", fuzz_terminal}, {"track", fuzz_track},       {"import", fuzz_import},
    {"replay", fuzz_replay},     {"settings", fuzz_settings}, {"script", fuzz_script},
    {"options", fuzz_options},   {"server", fuzz_server},     {"client", fuzz_client},
    {"circuit", fuzz_circuit},   {"boards", fuzz_boards},     {"editor", fuzz_editor},
};

static FuzzTarget *chosen;

static const char *target_name(int index)
{
    return index < COUNT_OF(TARGETS) ? TARGETS[index].name : NULL;
}

void fuzz_save_seed(const char *folder, const char *name, Buffer *seed)
{
    Error error = {0};
    scratch_require(save_file(scratch_format("%s/%s", folder, name), seed, &error), error.text);
    buffer_free(seed);
}

int LLVMFuzzerInitialize(const int *argc, char **const *argv)
{
    (void)argc;
    (void)argv;
    Error error = {0};
    const char *const seed_path = getenv("HAIRPIN_FUZZ_SEED");
    if (seed_path != NULL) {
        fuzz_write_wire_seeds(seed_path);
        fuzz_write_board_seeds(seed_path);
        exit(0);
    }
    const char *const name = getenv("HAIRPIN_FUZZ");
    const int index = names_find(target_name, "HAIRPIN_FUZZ", name != NULL ? name : "", &error);
    scratch_require(index >= 0, error.text);
    chosen = TARGETS[greater_int(index, 0)].run;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    chosen((Source){"input", (const char *)bytes, size});
    return 0;
}
