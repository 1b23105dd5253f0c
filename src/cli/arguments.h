/* The command line's options: one table, which parsing and --help both read. */
#ifndef HAIRPIN_CLI_ARGUMENTS_H
#define HAIRPIN_CLI_ARGUMENTS_H

#include <stdio.h>

#include "base/names.h"
#include "bot/field.h"
#include "input/pad.h"
#include "net/message.h"
#include "store/store.h"
#include "term/terminal.h"

/* A command takes the options of the groups it names. */
enum {
    GROUP_VEHICLE = 1 << 0,
    GROUP_RACE = 1 << 1,
    GROUP_SEED = 1 << 2,
    GROUP_TELEMETRY = 1 << 3,
    GROUP_SCREEN = 1 << 4,
    GROUP_LAUNCH = 1 << 5,
    GROUP_RIVALS = 1 << 6,
    GROUP_GHOST = 1 << 7,
    GROUP_VERIFY = 1 << 8,
    GROUP_PLAYERS = 1 << 9,
    GROUP_IMPORT = 1 << 10,
    GROUP_GENERATE = 1 << 11,
    GROUP_WATCH = 1 << 12,
    GROUP_JOIN = 1 << 13,
    GROUP_SERVE = 1 << 14,
    GROUP_KIOSK = 1 << 15,
    GROUP_MENU = 1 << 16,
    GROUP_LAPS = 1 << 17,
    GROUP_PHYSICS = 1 << 18,

    GROUP_AIR = 1 << 19,      /* no option's: it makes --help offer the plane */
    GROUP_ONLY_AIR = 1 << 20, /* and this, nothing else */
    GROUPS_PLAYING = GROUP_VEHICLE | GROUP_SEED | GROUP_TELEMETRY | GROUP_SCREEN,
    GROUPS_RACING = GROUPS_PLAYING | GROUP_RACE | GROUP_LAPS | GROUP_RIVALS,
};

enum {
    OPTION_UNSET = -1,
    OPTIONS_NAME_SIZE = 49,
    OPTIONS_OPERANDS_MAX = 3,
    OPTIONS_FPS_MAX = 1000
};

/* The fields are in order of size, which keeps it small to copy. */
typedef struct {
    const Vehicle *vehicle; /* NULL if not given */
    uint64_t seed;
    const char *telemetry, *record, *ghost;
    const char *socket;  /* NULL for the account's own server */
    double scale, width; /* for an import; 0 where they are left to it */
    Vec launch;
    const char *operands[OPTIONS_OPERANDS_MAX]; /* the command, and what it works on */
    const char *surplus;                        /* the first operand beyond those */
    uint64_t given;                             /* a bit for each row of the table */
    Store *store;                               /* from the command, and not from an option */
    const char *track_path;                     /* the same */

    Tuning tuning;
    int friction; /* a Friction, or OPTION_UNSET */
    int laps;     /* 0 for the track's own */
    int rivals;   /* or OPTION_UNSET */
    Difficulty difficulty;
    int length, world; /* for a generated track: the index of a choice, or OPTION_UNSET */
    int players;       /* at golf, or to wait for; 0 if not given */
    int vote;          /* a built-in track, or NO_CHOICE */
    int idle, frozen;  /* seconds, after which a guest is sent off */
    int guests;
    TerminalSettings terminal;
    PadSettings pad;

    char name[OPTIONS_NAME_SIZE];
    RoomName room;
    bool has_seed, has_launch, has_difficulty;
    bool autopilot, headless, verify, watch, until_empty;
    bool help, version;
    bool trial, kiosk; /* from the command */
    Digest key;        /* the guest's */
} Options;

Options options_default(void);

/* Changes what the command line names, and leaves the rest. Every failure is a usage error. */
bool options_parse(Options *options, int argc, char *argv[], Error *error);

/* Fails if an option was given that none of these groups has. */
bool options_check_groups(const Options *options, unsigned groups, const char *command,
                          Error *error);

/* The one asked for, or else the first. */
const Vehicle *options_vehicle(const Options *options);

/* The friction law for a vehicle: the one asked for, if it has it, or else its own. */
bool options_friction(const Options *options, const Vehicle *vehicle, Friction *law, Error *error);

/* Whether the player has chosen one. */
bool options_has_name(const Options *options);

/* `what` names it in the error. */
bool options_set_name(Options *options, const char *name, const char *what, Error *error);

NameAt options_glyphs_name, options_colour_name;

void options_print(FILE *out, unsigned groups);

/* The options' names, without dashes; NULL past the last. */
const char *options_name(int index);

#endif
