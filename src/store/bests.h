/* Keeping the best of something. Each best is the replay that set it, in a file named for all that
 * it may be compared by, its rules last, so that none ever replaces another kind. */
#ifndef HAIRPIN_STORE_BESTS_H
#define HAIRPIN_STORE_BESTS_H

#include "golf/roundfile.h"
#include "replay/replayfile.h"
#include "store/locked_dir.h"

/* Records of one track and vehicle are listed in the order of these numbers. */
typedef enum {
    RECORD_CURRENT = 0,
    RECORD_OLDER_RULES = 1,
    RECORD_NEWER_RULES = 2,
    RECORD_EDITED_TRACK = 3,
    RECORD_MISSING_TRACK = 4,
} RecordStatus;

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

typedef union {
    Replay race;
    GolfReplay golf;
} Best;

/* What a replay is the best of, and how good it is. */
typedef struct {
    Path stem;
    int rules;
    int score; /* the lower the better; 0 if it has none */
} Merit;

typedef struct {
    const char *folder;
    bool (*read)(Best *best, Source source, Error *error);
    Merit (*merit)(const Best *best);
    Record (*summarise)(const LockedDir *dir, Best *best); /* which may take parts of it over */
    void (*release)(Best *best);
} BestKind;

/* A best to be saved. It owns all it needs, so that another thread can save it. */
typedef struct {
    const BestKind *kind;
    Merit merit;
    Path link, target; /* to the track's file, which tells later whether it has been edited */
    Buffer replay;
} RecordClaim;

/* Reports now if they could not be saved later, or if a guest has little room left for them. */
void bests_prepare(Store *store, const BestKind *kind);

/* The best under these rules, or else the latest from older ones. */
bool bests_load(Store *store, const BestKind *kind, Path stem, int rules, Best *best);

/* Saves it unless a better one is stored, perhaps by another game, and frees the claim. */
void bests_save(Store *store, RecordClaim *claim);

/* Adds a row for each. */
void bests_list(Store *store, const BestKind *kind, Records *records);

/* Deletes the file of a row, and the link to its track if no other record needs that. */
bool bests_delete(Store *store, const char *path, Error *error);
/* `rules_ahead` is the record's rules less today's. */
RecordStatus bests_status(bool track_present, bool track_same, int rules_ahead);
const char *bests_status_name(RecordStatus status);

#endif
