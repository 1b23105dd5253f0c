/* What lap records and golf records share. A record is the replay that set it. Its file is named
 * for everything that must match for two records to be compared, with the rules last, so that a
 * record never replaces one of another kind. */
#ifndef HAIRPIN_STORE_BESTS_H
#define HAIRPIN_STORE_BESTS_H

#include "golf/roundfile.h"
#include "replay/replayfile.h"
#include "store/locked_dir.h"

/* Records of one track and vehicle are listed in the order of these numbers. */
typedef enum {
    RECORD_CURRENT = 0, /* also a lap from older rules, until one is set under today's */
    RECORD_OLDER_RULES = 1,
    RECORD_NEWER_RULES = 2,
    RECORD_EDITED_TRACK = 3,
    RECORD_MISSING_TRACK = 4,
} RecordStatus;

/* One row of the list of records. */
typedef struct {
    Path path;
    Track track;
    const Vehicle *vehicle;
    char driver[RECORDING_NAME_SIZE];
    int time;
    int strokes; /* for golf, in place of the times; `track` then holds only names */
    int sectors[RECORDING_SECTORS];
    int64_t date;
    int rules;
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

/* Which record a replay competes for, and its score. */
typedef struct {
    Path stem;
    int rules;
    int score; /* lower is better; 0 if the replay sets no record */
} Merit;

typedef struct {
    const char *folder;
    bool (*read)(Best *best, Source source, Error *error);
    Merit (*merit)(const Best *best);
    /* Makes a row of the list, and may take ownership of parts of the replay. */
    Record (*summarise)(const LockedDir *dir, Best *best);
    void (*release)(Best *best);
} BestKind;

/* A record to be saved. It owns all that it needs, so that another thread can save it. */
typedef struct {
    const BestKind *kind;
    Merit merit;
    /* A symbolic link to the track's file, to tell later whether it was edited. */
    Path link, target;
    Buffer replay;
} RecordClaim;

/* Reports now if records could not be saved later, or if a guest has little room left for them. */
void bests_prepare(Store *store, const BestKind *kind);

/* Whether there is a file for the record under some rules. */
bool bests_exists(const LockedDir *dir, Path stem, int rules);

/* Loads the record under some rules, or else the latest one under older rules. */
bool bests_load(Store *store, const BestKind *kind, Path stem, int rules, Best *best);

/* Saves a record unless a better one is stored, perhaps by another copy of the game. Frees the
 * claim. */
void bests_save(Store *store, RecordClaim *claim);

/* Adds a row to the list for each stored record of a kind. */
void bests_list(Store *store, const BestKind *kind, Records *records);

/* Deletes the file of a row, and the link to its track if no other record needs that. */
bool bests_delete(Store *store, const char *path, Error *error);
/* `rules_ahead` is the record's rules less today's. */
RecordStatus bests_status(bool track_present, bool track_same, int rules_ahead);
const char *bests_status_name(RecordStatus status);

#endif
