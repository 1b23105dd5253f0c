/* The command line's options: one table, which parsing and --help both read. */
#ifndef HAIRPIN_APP_OPTIONS_H
#define HAIRPIN_APP_OPTIONS_H

#include <stdio.h>

#include "bot/field.h"
#include "input/pad.h"
#include "term/terminal.h"

/* A command takes the options of the groups it names. */
enum {
    GROUP_VEHICLE = 1 << 0,
    GROUP_RACE = 1 << 1,
    GROUP_SEED = 1 << 2,
    GROUP_TELEMETRY = 1 << 3,
    GROUP_SCREEN = 1 << 4,
    GROUP_LAUNCH = 1 << 5,
};

enum { OPTION_UNSET = -1, OPTIONS_NAME_SIZE = 49, OPTIONS_OPERANDS_MAX = 2 };

typedef struct {
    const Vehicle *vehicle; /* NULL if not given */
    Tuning tuning;
    int friction; /* a Friction, or OPTION_UNSET */
    int laps;     /* 0 for the track's own */
    int rivals;   /* or OPTION_UNSET */
    Difficulty difficulty;
    bool has_seed;
    uint64_t seed;
    bool autopilot, headless;
    const char *telemetry;
    char name[OPTIONS_NAME_SIZE];
    bool has_launch;
    Vec launch;
    TerminalSettings terminal;
    PadSettings pad;
    bool help, version;

    const char *operands[OPTIONS_OPERANDS_MAX]; /* the command, and what it works on */
    const char *surplus;                        /* the first operand beyond those */
    uint32_t given;                             /* a bit for each row of the table */
} Options;

Options options_default(void);

/* Every failure is a usage error. */
bool options_parse(Options *options, int argc, char *argv[], Error *error);

/* Fails if an option was given that none of these groups has. */
bool options_check_groups(const Options *options, unsigned groups, const char *command,
                          Error *error);

/* The one asked for, or else the first. */
const Vehicle *options_vehicle(const Options *options);

/* The friction law for a vehicle: the one asked for, if it has it, or else its own. */
bool options_friction(const Options *options, const Vehicle *vehicle, Friction *law, Error *error);

void options_print(FILE *out, unsigned groups);

/* The options' names, without dashes; NULL past the last. */
const char *options_name(int index);

#endif
