/* Which leaderboard: a built-in or daily track, the way round it, and a vehicle. */
#ifndef HAIRPIN_BOARDS_BOARD_ID_H
#define HAIRPIN_BOARDS_BOARD_ID_H

#include "base/codec.h"
#include "track/daily.h"
#include "track/track.h"

enum { BOARD_DAY_SECONDS = 86400, BOARD_GRACE_SECONDS = 600 };

typedef struct {
    int track; /* a row of builtin_tracks, unless there is a day */
    int day;   /* as in track/daily.h; 0 for a built-in track */
    int vehicle;
    bool reversed;
} BoardId;

typedef struct {
    char text[64];
} BoardName;

/* How many built-in tracks have boards. They are the first rows: roads, and then air courses. */
int board_id_track_count(void);

/* False for a track that has no board. It goes by the track's name. */
bool board_id_of(BoardId *id, const Track *track, const Vehicle *vehicle);

/* The board that decides the winner of the day that a time falls in: forwards, in the car. */
BoardId board_id_daily(int64_t seconds);

/* Goes through every board that could take a lap at some time. False past the last. */
bool board_id_at(BoardId *id, int index, int64_t now);

bool board_id_same(BoardId a, BoardId b);

/* The rules that its laps are driven under today. */
int board_id_rules(BoardId id);

/* Whether it takes laps at some time. A day's closes BOARD_GRACE_SECONDS after the day. */
bool board_id_is_open(BoardId id, int64_t now);

/* For files, as in "meadow-reversed-car". */
BoardName board_id_name(BoardId id);

/* The day of the board whose name a text begins with. False unless that is a daily board. */
bool board_id_named_day(const char *text, int *day);

/* Lays out its track. It fails, with nothing to free, if the track cannot be driven that way round
 * or in that vehicle. */
bool board_id_track(BoardId id, Track *track, Error *error);

/* By the names of the track and the vehicle, so that it outlasts an upgrade. */
void board_id_code(Codec *codec, BoardId *id);

#endif
