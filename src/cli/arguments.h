/* The command line. Its options are one table, which parsing and --help both read. */
#ifndef HAIRPIN_CLI_ARGUMENTS_H
#define HAIRPIN_CLI_ARGUMENTS_H

#include <stdio.h>

#include "app/settings.h"
#include "cli/race_setup.h"
#include "workshop/import/wish.h"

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
    GROUP_FORMAT = 1 << 19,
    GROUP_REVERSE = 1 << 20,
    GROUP_HOST = 1 << 21,

    GROUPS_PLAYING = GROUP_VEHICLE | GROUP_SEED | GROUP_TELEMETRY | GROUP_SCREEN,
    GROUPS_RACING =
        GROUPS_PLAYING | GROUP_RACE | GROUP_LAPS | GROUP_RIVALS | GROUP_FORMAT | GROUP_REVERSE,
};

enum { ARGUMENTS_OPERANDS_MAX = 3 };

/* What the command line says, but for the options that override settings. It is never changed
 * once it has been read: a menu starts from a copy of the part that it needs. */
typedef struct {
    const char *operands[ARGUMENTS_OPERANDS_MAX]; /* the command, and what it works on */
    const char *surplus;                          /* the first operand beyond those */
    uint64_t given;                               /* a bit for each row of the table */

    RaceChoices race;
    RunOptions run;
    const char *telemetry, *ghost;
    ImportWish import;
    Vec launch;

    const char *socket;     /* NULL for the account's own server */
    int players;            /* at golf, or to wait for; 0 if not given */
    int vote;               /* a built-in track, or CHOICE_UNSET */
    const char *other_vote; /* what --vote names, if that is no built-in track */
    int idle, frozen;       /* seconds, after which a guest is sent off */
    int guests;

    Tuning tuning;
    int friction;      /* a Friction, or CHOICE_UNSET */
    int length, world; /* for a generated track: the index of a choice, or CHOICE_UNSET */
    bool has_launch, headless, verify, hot_reload, until_empty, strike, help, version;
} Arguments;

typedef bool VehicleFilter(const Vehicle *vehicle);

Arguments arguments_default(void);

/* Changes what the command line names, and leaves the rest. Every failure is a usage error. */
bool arguments_parse(Arguments *arguments, Settings *settings, int argc, char *argv[],
                     Error *error);

/* Whether --lap was given without --laps, to groups that have --laps. */
bool arguments_lap_could_be_laps(const Arguments *arguments, unsigned groups);

/* Makes such a --lap short for --laps, as it is where there is no circuit to import. */
bool arguments_take_lap_as_laps(Arguments *arguments, Error *error);

/* Fails if an option was given that none of these groups has. */
bool arguments_check_groups(const Arguments *arguments, unsigned groups, const char *command,
                            Error *error);

/* As names_find, for a word of the command line: a miss is a usage error. */
int arguments_find(NameAt *name_at, const char *kind, const char *word, Error *error);

/* For a command with actions, such as "track show": checks the operand that follows the action.
 * `needs` says what that must be, and is NULL if the action takes none. */
bool arguments_check_object(const Arguments *arguments, const char *action, const char *needs,
                            Error *error);

/* The vehicle that --vehicle names, or else the first in the table. */
const Vehicle *arguments_vehicle(const Arguments *arguments);

/* The friction law for a vehicle: the one asked for, if it has it, or else its own. */
bool arguments_friction(const Arguments *arguments, const Vehicle *vehicle, Friction *law,
                        Error *error);

/* The options of some groups. --vehicle lists those that pass the filter, or all if that is NULL.
 */
void arguments_print(FILE *out, unsigned groups, VehicleFilter *offered);

/* The options' names, without dashes; NULL past the last. */
const char *arguments_name(int index);

#endif
