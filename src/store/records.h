/* The player's best laps. Each record is the replay of the trial that set it, in a file named for
 * its track's fingerprint, its vehicle and its rules, so that none ever replaces another kind. */
#ifndef HAIRPIN_STORE_RECORDS_H
#define HAIRPIN_STORE_RECORDS_H

#include "format/replayfile.h"
#include "store/store.h"

typedef enum {
    RECORD_CURRENT,
    RECORD_OLDER_RULES,
    RECORD_NEWER_RULES,
    RECORD_EDITED_TRACK,
    RECORD_MISSING_TRACK,
} RecordStatus;

/* A lap to be saved. It owns all it needs, so that another thread can save it. */
typedef struct {
    Path name;
    Path track_path; /* empty unless the track is a file */
    uint64_t fingerprint;
    int time;
    Buffer replay;
} RecordClaim;

/* One row of the list. */
typedef struct {
    Path path;
    Track track;
    const Vehicle *vehicle;
    char driver[RECORDING_NAME_SIZE];
    int time;
    int strokes; /* in place of the times, for golf; then the track has only its names */
    int sectors[RECORDING_SECTORS];
    int64_t date;
    RecordStatus status;
} Record;

typedef struct {
    Record *items;
    size_t count, capacity;
} Records;

/* Reports now if records could not be saved later. */
void records_prepare(Store *store);

/* The record for a track and a vehicle, or else the latest from older rules. */
bool records_load(Store *store, const Track *track, const Vehicle *vehicle, Replay *replay);

RecordClaim records_claim(const Track *track, const char *track_path, const Recording *recording);

/* Saves a lap unless a better one is stored, perhaps by another game, and frees the claim. */
void records_save(Store *store, RecordClaim *claim);

/* All of them: built-in tracks first, in the order of the menus. */
Records records_list(Store *store);
void records_free(Records *records);

/* `rules_ahead` is the record's rules less today's. */
RecordStatus records_status(bool track_present, bool track_same, int rules_ahead);

const char *records_status_name(RecordStatus status);

#endif
