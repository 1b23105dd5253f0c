#include "support/board_laps.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/names.h"
#include "boards/lap_claim.h"
#include "bot/field.h"
#include "support/scratch.h"
#include "track/builtin.h"

BoardId board_laps_doughnut(void)
{
    return (BoardId){.track = names_index(builtin_name, "doughnut"),
                     .vehicle = vehicle_index(&car_vehicle)};
}

Driver board_laps_driver(uint64_t seed)
{
    return driver_rival(NULL, DIFFICULTY_NORMAL, (double)(seed % 10) / 9, seed);
}

void board_laps_record(Replay *replay, RaceSpec spec, Driver driver)
{
    Field field;
    field_start(&field, spec);
    recording_start(&replay->recording, &field.race);
    while (!race_over(&field.race)) {
        Controls controls = driver_controls(&driver, &field.race, 0, &field.lines[0]);
        /* Every driver flies as the autopilot does, but for this. */
        if (spec.track->info.air && driver.rng.state != driver_autopilot().rng.state &&
            field.race.tick % 2 == 0)
            controls.throttle = (int8_t)(controls.throttle / 2);
        field_step(&field, &controls);
        recording_step(&replay->recording, &field.race, field.controls, &field.events);
    }
    field_free(&field);
}

Replay board_laps_trial(BoardId id, int laps, Driver driver)
{
    Replay replay = {0};
    Error error = {0};
    scratch_require(board_id_track(id, &replay.track, &error), error.text);
    board_laps_record(&replay, race_spec_trial(&replay.track, vehicle_at(id.vehicle), laps),
                      driver);
    return replay;
}

Buffer board_laps_claim(BoardId id, const Replay *replay)
{
    Buffer claim = {0};
    Error error = {0};
    scratch_require(lap_claim_write(&claim, id, &replay->track, &replay->recording, &error),
                    error.text);
    return claim;
}

static void put(const char *path, const Buffer *contents)
{
    FILE *const file = fopen(path, "wb");
    scratch_require(file != NULL && fwrite(contents->bytes, contents->size, 1, file) == 1 &&
                        fclose(file) == 0,
                    path);
}

void board_laps_crowd(Store *store, BoardId id, int count, int best_time, const Ghost *ghost)
{
    BoardStore boards;
    Error error = {0};
    scratch_require(board_store_open(&boards, store, &error), error.text);
    scratch_require(boards.folder.text[0] != '\0', "the store has no folder");
    const Path folder = path_format("%s/%s", boards.folder.text,
                                    board_store_folder(&boards, id, board_id_rules(id)).text);
    scratch_require(folder_make(folder.text, &error), error.text);
    Buffer file = {0};
    if (ghost != NULL)
        board_ghost_write(&file, ghost);
    const int blocks = (int)((file.size + BOARD_BLOCK_SIZE - 1) / BOARD_BLOCK_SIZE);
    Board board = {.laps = NEW(BoardLap, count), .count = count};
    for (int i = 0; i < count; i++) {
        BoardLap *const lap = &board.laps[i];
        *lap = (BoardLap){.person = (uint64_t)i + 1,
                          .time = best_time + i * BOARD_LAPS_CROWD_GAP,
                          .date = 1700000000 + (uint64_t)i};
        (void)snprintf(lap->name, sizeof lap->name, "Driver %d", i + 1);
        if (blocks == 0 || (i + 1) * blocks > BOARD_GHOSTS_BYTES_MAX / BOARD_BLOCK_SIZE)
            continue;
        lap->ghost_blocks = blocks;
        put(path_format("%s/%016" PRIx64 ".ghost", folder.text, lap->person).text, &file);
    }
    buffer_free(&file);
    board_write(&file, &board);
    put(path_format("%s/times", folder.text).text, &file);
    buffer_free(&file);
    board_free(&board);
    board_store_close(&boards);
}
