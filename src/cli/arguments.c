#include "cli/arguments.h"

#include <getopt.h>

#include "base/lines.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"
#include "track/builtin.h"
#include "workshop/generate/generate.h"
#include "workshop/import/columns.h"

enum { FIRST_OPTION_CODE = 256 };
enum { IDLE_SECONDS = 600, FROZEN_SECONDS = 30, SECONDS_MAX = 86400 };
enum { GUESTS_KEPT = 1000, GUESTS_MAX = 1000000 };
enum { LOGGED_LAP_MAX = 999999 };
static const double LAUNCH_MAX = 1000;

/* What follows an option: its text, and its index where the option has a list of choices. */
typedef struct {
    const char *text;
    int choice;
} Value;

static const char *input_name(int index)
{
    static const char *const names[] = {"auto", "timers", NULL};
    return names[index];
}

static bool read_launch(Arguments *arguments, const char *text, Error *error)
{
    char copy[128];
    text_copy_printable(copy, sizeof copy, text);
    char *rest = copy;
    const char *const x = lines_word(&rest, ", ");
    const char *const y = lines_word(&rest, ", ");
    if (y == NULL || *rest != '\0')
        return FAIL(error, "--launch must be two numbers, as in 7.5,-4; not '%.40s'", text);
    arguments->has_launch = true;
    return number_real(x, "--launch", -LAUNCH_MAX, LAUNCH_MAX, &arguments->launch.x, error) &&
           number_real(y, "--launch", -LAUNCH_MAX, LAUNCH_MAX, &arguments->launch.y, error);
}

static bool read_players(Arguments *arguments, const char *text, Error *error)
{
    if (!number_int(text, "--players", 1, RACE_RACERS_MAX, &arguments->players, error))
        return false;
    arguments->race.players = lesser_int(arguments->players, RACE_PLAYERS_MAX);
    return true;
}

typedef enum {
    VEHICLE,
    TUNING,
    FRICTION,
    LAUNCH,
    SCALE,
    WIDTH,
    LAP,
    UNITS,
    LENGTH,
    WORLD,
    WATCH,
    LAPS,
    RIVALS,
    DIFFICULTY,
    FIELD,
    FORMAT,
    ITEMS,
    REVERSE,
    NAME,
    AUTOPILOT,
    HEADLESS,
    SEED,
    TELEMETRY,
    RECORD,
    GHOST,
    VERIFY,
    VIEW,
    GLYPHS,
    COLOR,
    FPS,
    KBIT,
    INPUT,
    AUTO_THROTTLE,
    NO_AUTO_THROTTLE,
    ASSIST,
    NO_ASSIST,
    MOUSE,
    NO_MOUSE,
    SOCKET,
    PLAYERS,
    VOTE,
    UNTIL_EMPTY,
    IDLE,
    FROZEN,
    GUESTS,
    STRIKE,
    HELP,
    SHOW_VERSION,
    OPTION_COUNT
} OptionId;

_Static_assert(OPTION_COUNT <= 64, "Arguments.given has a bit for each option");

static const struct {
    const char *name;
    unsigned group;    /* 0 for every command */
    const char *value; /* what --help calls it, if it is not one of `choices` */
    NameAt *choices;
    const char *help;
} OPTIONS[OPTION_COUNT] = {
    [VEHICLE] = {"vehicle", GROUP_VEHICLE | GROUP_JOIN, NULL, vehicle_name, "what to drive"},
    [TUNING] = {"tuning", GROUP_VEHICLE | GROUP_PHYSICS, NULL, body_tuning_name,
                "how the vehicles handle"},
    [FRICTION] = {"friction", GROUP_VEHICLE | GROUP_PHYSICS, NULL, friction_name,
                  "for the ship and the puck"},
    [LAUNCH] = {"launch", GROUP_LAUNCH, "VX,VY", NULL, "the puck's starting velocity"},
    [SCALE] = {"scale", GROUP_IMPORT, "FACTOR", NULL, "of an imported circuit"},
    [WIDTH] = {"width", GROUP_IMPORT, "METRES", NULL, "of an imported circuit's road"},
    [LAP] = {"lap", GROUP_IMPORT, "N", NULL, "which lap of a log to import"},
    [UNITS] = {"units", GROUP_IMPORT, NULL, columns_unit_name, "of an imported table's lengths"},
    [LENGTH] = {"length", GROUP_GENERATE, NULL, generate_length_name, "of a generated track"},
    [WORLD] = {"world", GROUP_GENERATE, NULL, generate_world_name, "of a generated track"},
    [WATCH] = {"watch", GROUP_WATCH, NULL, NULL, "load the track again whenever it is saved"},
    [LAPS] = {"laps", GROUP_LAPS | GROUP_JOIN, "N", NULL, "1 to 99"},
    [RIVALS] = {"rivals", GROUP_RIVALS, "N", NULL, "0 to 7"},
    [DIFFICULTY] = {"difficulty", GROUP_RIVALS | GROUP_JOIN, NULL, driver_difficulty_name,
                    "how good the rivals are"},
    [FIELD] = {"field", GROUP_RIVALS, NULL, race_spec_makes_name,
               "whether rivals drive what you do"},
    [FORMAT] = {"format", GROUP_FORMAT | GROUP_JOIN, NULL, race_spec_contest_name,
                "the kind of race"},
    [ITEMS] = {"items", GROUP_FORMAT | GROUP_JOIN, NULL, NULL,
               "race with things to pick up and use"},
    [REVERSE] = {"reverse", GROUP_REVERSE | GROUP_JOIN, NULL, NULL,
                 "drive the track the other way round"},
    [NAME] = {"name", GROUP_RACE | GROUP_JOIN | GROUP_MENU, "NAME", NULL, "yours, in the results"},
    [AUTOPILOT] = {"autopilot", GROUP_RACE | GROUP_JOIN, NULL, NULL, "the best bot drives for you"},
    [HEADLESS] = {"headless", GROUP_RACE | GROUP_JOIN, NULL, NULL,
                  "with --autopilot: print results as CSV"},
    [SEED] = {"seed", GROUP_SEED, "N", NULL, "the same seed gives the same run"},
    [TELEMETRY] = {"telemetry", GROUP_TELEMETRY, "FILE", NULL, "write a row of CSV for each step"},
    [RECORD] = {"record", GROUP_RACE, "FILE", NULL, "save a replay"},
    [GHOST] = {"ghost", GROUP_GHOST, "FILE", NULL, "race the best lap of a replay"},
    [VERIFY] = {"verify", GROUP_VERIFY, NULL, NULL, "simulate it again, and print the times"},
    [VIEW] = {"view", GROUP_SCREEN, NULL, settings_view_name, "where the camera is"},
    [GLYPHS] = {"glyphs", GROUP_SCREEN, NULL, settings_glyphs_name, "what to draw with"},
    [COLOR] = {"color", GROUP_SCREEN, NULL, settings_colour_name, "auto heeds NO_COLOR"},
    [FPS] = {"fps", GROUP_SCREEN, "N", NULL, "at most this many frames a second"},
    [KBIT] = {"kbit", GROUP_SCREEN, "N", NULL, "at most this many kbit/s"},
    [INPUT] = {"input", GROUP_SCREEN, NULL, input_name, "timers never asks for key releases"},
    [AUTO_THROTTLE] = {"auto-throttle", GROUP_SCREEN, NULL, NULL, "accelerate unless braking"},
    [NO_AUTO_THROTTLE] = {"no-auto-throttle", GROUP_SCREEN, NULL, NULL,
                          "work the throttle yourself"},
    [ASSIST] = {"assist", GROUP_SCREEN, NULL, NULL, "hold timers heed the road"},
    [NO_ASSIST] = {"no-assist", GROUP_SCREEN, NULL, NULL, "hold timers ignore the road"},
    [MOUSE] = {"mouse", GROUP_SCREEN, NULL, NULL, "a click drives with the mouse"},
    [NO_MOUSE] = {"no-mouse", GROUP_SCREEN, NULL, NULL, "leave the mouse to the terminal"},
    [SOCKET] = {"socket", GROUP_JOIN | GROUP_SERVE | GROUP_KIOSK | GROUP_MENU | GROUP_HOST, "PATH",
                NULL, "of a server that accounts share"},
    [PLAYERS] = {"players", GROUP_JOIN | GROUP_PLAYERS, "N", NULL,
                 "at this terminal, or to wait for in a room"},
    [VOTE] = {"vote", GROUP_JOIN, "TRACK", NULL, "for the track to race on"},
    [UNTIL_EMPTY] = {"until-empty", GROUP_SERVE, NULL, NULL,
                     "keep quiet, and end when all have left"},
    [IDLE] = {"idle", GROUP_KIOSK, "SECONDS", NULL, "send off a guest who presses nothing (600)"},
    [FROZEN] = {"frozen", GROUP_KIOSK, "SECONDS", NULL, "or whose terminal does not answer (30)"},
    [GUESTS] = {"guests", GROUP_KIOSK, "N", NULL, "keep the files of at most so many (1000)"},
    [STRIKE] = {"strike", GROUP_HOST, NULL, NULL, "with ban: take their times off the boards"},
    [HELP] = {"help", 0, NULL, NULL, "show this help"},
    [SHOW_VERSION] = {"version", 0, NULL, NULL, "show the version"},
};

/* getopt takes any start of a name that no other name shares. These were such starts in 0.1.0, and
 * keep their meaning although newer options share them. */
static const struct {
    const char *start;
    OptionId id;
} KEPT_STARTS[] = {{"re", RECORD}, {"u", UNTIL_EMPTY}, {"un", UNTIL_EMPTY}};

static bool apply_to_settings(Settings *settings, OptionId id, Value value, Error *error)
{
    TerminalSettings *const terminal = &settings->terminal;
    /* clang-format off */
    switch (id) {
    case VIEW:          settings_set_view(settings, (Viewpoint)value.choice); break;
    case GLYPHS:        terminal->glyphs = (GlyphChoice)value.choice; break;
    case COLOR:         terminal->colour = (ColourChoice)value.choice; break;
    case INPUT:         terminal->timers_only = value.choice != 0; break;
    case MOUSE:
    case NO_MOUSE:      terminal->mouse = id == MOUSE; break;
    case NO_AUTO_THROTTLE:
    case AUTO_THROTTLE: settings->pad.auto_throttle = id == AUTO_THROTTLE; break;
    case ASSIST:
    case NO_ASSIST:     settings->pad.assist = id == ASSIST; break;
    case NAME:          return settings_set_name(settings, value.text, "--name", error);
    case FPS:    return number_int(value.text, "--fps", 1, SETTINGS_FPS_MAX, &terminal->frames_per_second, error);
    case KBIT:   return number_int(value.text, "--kbit", SETTINGS_KBIT_MIN, SETTINGS_KBIT_MAX, &terminal->kbit, error);
    default:            break;
    }
    /* clang-format on */
    return true;
}

static bool apply(Arguments *arguments, OptionId id, Value value, Error *error)
{
    /* clang-format off */
    switch (id) {
    case VEHICLE:       arguments->race.vehicle = vehicle_at(value.choice); break;
    case TUNING:        arguments->tuning = (Tuning)value.choice; break;
    case FRICTION:      arguments->friction = value.choice; break;
    case DIFFICULTY:    arguments->race.difficulty = (Difficulty)value.choice;
                        arguments->race.has_difficulty = true; break;
    case FIELD:         arguments->race.makes = (Makes)value.choice; break;
    case FORMAT:        arguments->race.format = (RaceFormat)value.choice; break;
    case ITEMS:         arguments->race.items = true; break;
    case REVERSE:       arguments->race.reverse = true; break;
    case AUTOPILOT:     arguments->run.autopilot = true; break;
    case HEADLESS:      arguments->headless = true; break;
    case TELEMETRY:     arguments->telemetry = value.text; break;
    case RECORD:        arguments->run.record = value.text; break;
    case GHOST:         arguments->ghost = value.text; break;
    case VERIFY:        arguments->verify = true; break;
    case HELP:          arguments->help = true; break;
    case SHOW_VERSION:  arguments->version = true; break;
    case LENGTH:        arguments->length = value.choice; break;
    case WORLD:         arguments->world = value.choice; break;
    case WATCH:         arguments->hot_reload = true; break;
    case SCALE:  return number_real(value.text, "--scale", 0.01, 100, &arguments->import.scale, error);
    case WIDTH:  return number_real(value.text, "--width", 9, 40, &arguments->import.width, error);
    case UNITS:         arguments->import.unit = columns_unit_metres(value.choice); break;
    case LAP:
        arguments->import.has_lap = true;
        return number_int(value.text, "--lap", 0, LOGGED_LAP_MAX, &arguments->import.lap, error);
    case LAUNCH:        return read_launch(arguments, value.text, error);
    case LAPS:   return number_int(value.text, "--laps", 1, PLAN_LAPS_MAX, &arguments->race.laps, error);
    case RIVALS: return number_int(value.text, "--rivals", 0, RACE_RACERS_MAX - 1, &arguments->race.rivals, error);
    case SEED:
        arguments->race.has_seed = true;
        return number_whole(value.text, "--seed", 0, UINT64_MAX, &arguments->race.seed, error);
    case SOCKET:      arguments->socket = value.text; return true;
    case UNTIL_EMPTY: arguments->until_empty = true; return true;
    case STRIKE:      arguments->strike = true; return true;
    case PLAYERS:     return read_players(arguments, value.text, error);
    case IDLE:    return number_int(value.text, "--idle", 1, SECONDS_MAX, &arguments->idle, error);
    case FROZEN:  return number_int(value.text, "--frozen", 1, SECONDS_MAX, &arguments->frozen, error);
    case GUESTS:  return number_int(value.text, "--guests", 0, GUESTS_MAX, &arguments->guests, error);
    case VOTE:
        arguments->vote = names_find(builtin_track_name, "track", value.text, error);
        arguments->other_vote = arguments->vote < 0 ? value.text : NULL;
        return true;
    default:            break;
    }
    /* clang-format on */
    return true;
}

Arguments arguments_default(void)
{
    return (Arguments){.race = race_setup_default(),
                       .friction = CHOICE_UNSET,
                       .length = CHOICE_UNSET,
                       .world = CHOICE_UNSET,
                       .vote = CHOICE_UNSET,
                       .idle = IDLE_SECONDS,
                       .frozen = FROZEN_SECONDS,
                       .guests = GUESTS_KEPT};
}

const char *arguments_name(int index)
{
    return index < OPTION_COUNT ? OPTIONS[index].name : NULL;
}

static bool take_option(Arguments *arguments, Settings *settings, OptionId id, const char *text,
                        Error *error)
{
    Value value = {text != NULL ? text : "", 0};
    if (OPTIONS[id].choices != NULL)
        value.choice = names_find(OPTIONS[id].choices, OPTIONS[id].name, value.text, error);
    arguments->given |= UINT64_C(1) << id;
    return value.choice >= 0 && apply(arguments, id, value, error) &&
           apply_to_settings(settings, id, value, error);
}

static void take_operand(Arguments *arguments, const char *word)
{
    const char **slot = arguments->operands;
    while (slot < arguments->operands + ARGUMENTS_OPERANDS_MAX && *slot != NULL)
        slot++;
    if (slot < arguments->operands + ARGUMENTS_OPERANDS_MAX)
        *slot = word;
    else if (arguments->surplus == NULL)
        arguments->surplus = word;
}

static bool reject(int code, const char *word, Error *error)
{
    if (optopt >= FIRST_OPTION_CODE)
        return FAIL(error, "--%s %s", OPTIONS[optopt - FIRST_OPTION_CODE].name,
                    code == ':' ? "needs a value" : "takes no value");
    if (optopt != 0)
        return FAIL(error, "unknown option '-%c'", optopt);
    error_set(error, "unknown option '%.60s'; choose from", word);
    for (int i = 0; i < OPTION_COUNT; i++)
        error_append(error, "%s --%s", i > 0 ? "," : "", OPTIONS[i].name);
    return false;
}

/* As getopt_long, which gives 1 for an operand. musl's would stop at the operand "-". */
static int next_word(int argc, char *argv[], const struct option table[])
{
    const int at = greater_int(optind, 1);
    const int code = getopt_long(argc, argv, "-:h", table, NULL);
    if (code != -1 || optind != at || at >= argc)
        return code;
    optarg = argv[optind++];
    return 1;
}

static struct option getopt_row(const char *name, OptionId id)
{
    const bool has_value = OPTIONS[id].value != NULL || OPTIONS[id].choices != NULL;
    return (struct option){name, has_value ? required_argument : no_argument, NULL,
                           FIRST_OPTION_CODE + (int)id};
}

bool arguments_parse(Arguments *arguments, Settings *settings, int argc, char *argv[], Error *error)
{
    struct option table[OPTION_COUNT + COUNT_OF(KEPT_STARTS) + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] = getopt_row(OPTIONS[i].name, (OptionId)i);
    for (int i = 0; i < COUNT_OF(KEPT_STARTS); i++)
        table[OPTION_COUNT + i] = getopt_row(KEPT_STARTS[i].start, KEPT_STARTS[i].id);
    optind = 0;
    opterr = 0;
    bool ok = true;
    for (int code; ok && (code = next_word(argc, argv, table)) != -1;) {
        if (code == 1)
            take_operand(arguments, optarg);
        else if (code == 'h')
            arguments->help = true;
        else if (code >= FIRST_OPTION_CODE)
            ok = take_option(arguments, settings, (OptionId)(code - FIRST_OPTION_CODE), optarg,
                             error);
        else
            ok = reject(code, argv[optind - 1], error);
    }
    for (; ok && optind < argc; optind++)
        take_operand(arguments, argv[optind]);
    /* With nobody watching, the default seed stands, so that runs can be compared. */
    arguments->race.has_seed = arguments->race.has_seed || arguments->headless;
    error->usage = !ok;
    return ok;
}

static bool in_groups(int id, unsigned groups)
{
    return OPTIONS[id].group == 0 || (OPTIONS[id].group & groups) != 0;
}

bool arguments_lap_could_be_laps(const Arguments *arguments, unsigned groups)
{
    return arguments->import.has_lap && in_groups(LAPS, groups) && arguments->race.laps == 0;
}

bool arguments_take_lap_as_laps(Arguments *arguments, Error *error)
{
    char text[sizeof "-2147483648"];
    (void)snprintf(text, sizeof text, "%d", arguments->import.lap);
    arguments->import.has_lap = false;
    arguments->given ^= UINT64_C(1) << LAP | UINT64_C(1) << LAPS;
    error->usage = !apply(arguments, LAPS, (Value){text, 0}, error);
    return !error->usage;
}

bool arguments_check_groups(const Arguments *arguments, unsigned groups, const char *command,
                            Error *error)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        if ((arguments->given & UINT64_C(1) << i) != 0 && !in_groups(i, groups))
            return FAIL_USAGE(error, "--%s does not apply to '%s'", OPTIONS[i].name, command);
    if (arguments->headless && !arguments->run.autopilot)
        return FAIL_USAGE(error, "--headless needs --autopilot, since nobody else could drive");
    return true;
}

int arguments_find(NameAt *name_at, const char *kind, const char *word, Error *error)
{
    const int index = names_find(name_at, kind, word, error);
    error->usage = index < 0;
    return index;
}

bool arguments_check_object(const Arguments *arguments, const char *action, const char *needs,
                            Error *error)
{
    const char *const object = arguments->operands[2];
    if (object != NULL && needs == NULL)
        return FAIL_USAGE(error, "unexpected argument '%.60s'", object);
    return object != NULL || needs == NULL || FAIL_USAGE(error, "'%s' needs %s", action, needs);
}

const Vehicle *arguments_vehicle(const Arguments *arguments)
{
    return arguments->race.vehicle != NULL ? arguments->race.vehicle : vehicle_at(0);
}

bool arguments_friction(const Arguments *arguments, const Vehicle *vehicle, Friction *law,
                        Error *error)
{
    *law = vehicle->default_friction[arguments->tuning];
    if (arguments->friction == CHOICE_UNSET)
        return true;
    *law = (Friction)arguments->friction;
    if (vehicle->has_friction[*law])
        return true;
    error_set(error, "the %s has no friction law '%s'", vehicle->name, friction_name((int)*law));
    int listed = 0;
    for (int i = 0; i < FRICTION_COUNT; i++)
        if (vehicle->has_friction[i])
            error_append(error, "%s %s", listed++ > 0 ? "," : "; choose from", friction_name(i));
    if (listed == 0)
        error_append(error, "; --friction is for the ship and the puck");
    error->usage = true;
    return false;
}

void arguments_print(FILE *out, unsigned groups, VehicleFilter *offered)
{
    enum { HELP_COLUMN = 39 };
    for (int i = 0; i < OPTION_COUNT; i++) {
        /* Races accept the physics options, but only with the values that they have anyway. */
        const bool fixed = (OPTIONS[i].group & ~groups & GROUP_PHYSICS) != 0;
        if (fixed || !in_groups(i, groups))
            continue;
        int width = fprintf(out, "  --%s", OPTIONS[i].name);
        if (OPTIONS[i].value != NULL)
            width += fprintf(out, " %s", OPTIONS[i].value);
        for (int j = 0, listed = 0; OPTIONS[i].choices != NULL && OPTIONS[i].choices(j) != NULL;
             j++)
            if (i != VEHICLE || offered == NULL || offered(vehicle_at(j)))
                width += fprintf(out, "%c%s", listed++ > 0 ? '|' : ' ', OPTIONS[i].choices(j));
        const bool fits = width + 2 <= HELP_COLUMN;
        (void)fprintf(out, "%s%*s%s\n", fits ? "" : "\n", HELP_COLUMN - (fits ? width : 0), "",
                      OPTIONS[i].help);
    }
}
