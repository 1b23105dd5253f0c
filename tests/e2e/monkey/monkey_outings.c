#include "e2e/monkey/monkey_outings.h"

#include <stdio.h>

#include "input/bindings.h"
#include "support/fixture.h"
#include "support/terminal/expect.h"
#include "support/terminal/menu.h"
#include "support/terminal/samples.h"
#include "support/terminal/tracks.h"

enum { LEGS_MAX = 5, OUTING_WORDS = 8 };

/* Keys to press, and the screen that they lead to. */
typedef struct {
    const char *keys;
    Sight sight;
    const char *nudge; /* pressed over and over until then, if not NULL */
    const char *shows; /* what must be there as well, if not NULL */
    const char *item;  /* of the menu, selected before the keys if it is not NULL */
} Leg;

typedef struct {
    const char *words[OUTING_WORDS];
    Leg legs[LEGS_MAX];
    Way way;
} Outing;

/* The keys that go up the list of actions to quit, and bind it. */
static char rebind_quit[ACTION_COUNT + 3];

/* clang-format off */
#define SELECT "\r"
#define UP "k"
#define LEFT "h"
#define AT(screen) {.keys = "", .sight = SIGHT_##screen}
#define BY(pressed, screen) {.keys = (pressed), .sight = SIGHT_##screen}
#define INSIST(pressed, screen) {.keys = "", .sight = SIGHT_##screen, .nudge = (pressed)}
#define MENU(chosen, pressed, screen) {.keys = (pressed), .sight = SIGHT_##screen, .item = (chosen)}
#define JOIN "join", MONKEY_SOCKET

/* The round of golf comes before the records, which then list it. */
static const Outing OUTINGS[] = {
    {{"race", "tiny.track", "--autopilot"}, {AT(RESULTS)}, WAY_LAP},
    {{"trial", "straight.track", "--auto-throttle"}, {AT(TRIAL_RESULTS)}, WAY_LAP},
    {{"cup", "--autopilot", "--laps=1"}, {AT(CUP), INSIST(SELECT, STANDINGS)}, WAY_LONG},
    {{"cup", "--autopilot", "--laps=1"}, {AT(CUP), INSIST(SELECT, STANDINGS), BY(SELECT, PODIUM)}, WAY_LONG},
    {{JOIN, "final", "--autopilot", "--laps=1"}, {AT(HEAT_RESULTS)}, WAY_LONG},
    {{JOIN, "+", "--vote=rookie", "--autopilot", "--laps=1"},
     {{"", SIGHT_HEAT_RESULTS, .shows = "standings"}, BY(SELECT, ROOM_CUP)}, WAY_LONG},
    {{"puck", "tiny.golf"}, {AT(GOLF), INSIST(" ", SCORECARD)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Choose a track", "", TRACK_GRID)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Choose a track", SELECT, RACE_SETUP)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Choose a track", LEFT SELECT, BROKEN_TRACK)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Choose a track", SELECT "j", GARAGE)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Time trial", SELECT, TRIAL_SETUP)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Cup", "", CUP_SETUP)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Air race", SELECT, FLIGHT_SETUP)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Puck golf", "", GOLF_SETUP)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Records", "", RECORDS)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Replays", "", REPLAYS)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Settings", "", SETTINGS)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Settings", SELECT, RENAME)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Settings", UP SELECT, REBIND)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Settings", UP SELECT SELECT, KEY_PROMPT)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Settings", UP UP SELECT, DRIVING_KEYS)}, WAY_SHORT},
    /* The prompt takes the backslash that monkey_type sends before each key. */
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Settings", UP SELECT, REBIND),
                       {rebind_quit, SIGHT_REBIND, .shows = "quit             [\\"}}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Replays", "c", DELETE_QUESTION)}, WAY_SHORT},
    {{"puck"}, {AT(GOLF), BY(" \177", RESTART_QUESTION)}, WAY_SHORT},
    {{"career", "steering"}, {AT(VIEW_CHOICE)}, WAY_SHORT},
    {{"career", "steering", "--view=chase"}, {AT(START_CARD)}, WAY_SHORT},
    {{"career", "steering", "--view=overhead"}, {AT(START_CARD), BY(SELECT, LESSON)}, WAY_SHORT},
    {{"career", "wrapping", "--autopilot"}, {AT(CAREER_RESULTS)}, WAY_LONG},
    {{"career"}, {AT(CAREER_MAP)}, WAY_SHORT},
    {{"career"}, {AT(CAREER_MAP), BY("g", TROPHIES)}, WAY_SHORT},
    {{"keys"}, {AT(KEYS)}, WAY_SHORT},
    {{"edit", "new"}, {AT(EDITOR_DRAWING)}, WAY_SHORT},
    {{"edit", "new"}, {AT(EDITOR_DRAWING), BY("n", EDITOR_STARTS)}, WAY_SHORT},
    {{"edit", "new"}, {AT(EDITOR_DRAWING), BY("n" UP SELECT, EDITOR_PATH)}, WAY_SHORT},
    {{"edit", "new"}, {AT(EDITOR_DRAWING), BY("o", TRACK_GRID)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("p\t ", EDITOR)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("t", TRIAL)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("\t" SELECT, EDITOR_VALUES)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("a", EDITOR_ADD)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("w", EDITOR_TRACK)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("w" UP SELECT, EDITOR_ABOUT)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("w" UP UP SELECT, EDITOR_NAME)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("?", EDITOR_HELP)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("\033", EDITOR_MENU)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("\033" UP UP UP SELECT, EDITOR_DELETE)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("e", EDITOR_SAVE)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("e" SELECT, EDITOR_REPLACE)}, WAY_SHORT},
    {{"edit", "own"}, {AT(EDITOR), BY("dq", EDITOR_UNSAVED)}, WAY_SHORT},
    {{"edit"}, {AT(EDITOR_RECOVERY)}, WAY_SHORT},
    {{"edit"}, {AT(EDITOR_RECOVERY), BY(SELECT "s", EDITOR_CONFLICT)}, WAY_SHORT},
    {{"race", "doughnut", "--rivals=7"}, {AT(RACE)}, WAY_SHORT},
    {{"race", "drawbridge", "--field=mixed", "--auto-throttle"}, {AT(RACE)}, WAY_SHORT},
    {{"race", "--players=2"}, {AT(PAIR_GRID)}, WAY_SHORT},
    {{"race", "--players=2", "--input=timers", "--no-mouse"}, {AT(PAIR_HINDRANCE)}, WAY_SHORT},
    {{"race", "doughnut", "--players=2", "--autopilot"}, {AT(RACE)}, WAY_SHORT},
    {{"race", "doughnut", "--items", "--auto-throttle"}, {AT(RACE)}, WAY_SHORT},
    {{"race", "--format=knockout", "--reverse"}, {AT(RACE)}, WAY_SHORT},
    {{"race", "poacher", "--format=checkpoint", "--auto-throttle"}, {AT(RACE)}, WAY_SHORT},
    {{"race", "pinball", "--format=drift", "--autopilot"}, {AT(RACE)}, WAY_SHORT},
    {{"race", "daily"}, {AT(RACE), BY("p", PAUSE)}, WAY_SHORT},
    {{"race", "orbit"}, {AT(RACE), BY("?", HELP)}, WAY_SHORT},
    {{"race", "glacier"}, {AT(RACE), BY("q", QUIT)}, WAY_SHORT},
    {{"cup", "--field=mixed"}, {AT(CUP)}, WAY_SHORT},
    {{"trial", "tiny.track", "--watch"}, {AT(TRIAL)}, WAY_SHORT},
    {{"fly", "--auto-throttle"}, {AT(AIR_RACE)}, WAY_SHORT},
    {{"puck", "--players=3"}, {AT(GOLF)}, WAY_SHORT},
    {{"drive", "--auto-throttle"}, {AT(PLAYGROUND)}, WAY_SHORT},
    {{"drive"}, {AT(PLAYGROUND), BY("o", DRIVE)}, WAY_SHORT},
    {{"drive", "--vehicle=puck"}, {AT(SANDBOX)}, WAY_SHORT},
    {{"drive", "--vehicle=plane"}, {AT(FREE_FLIGHT)}, WAY_SHORT},
    {{"replay", "format-1-race.replay"}, {AT(REPLAY)}, WAY_SHORT},
    {{"replay", "format-1-golf.replay"}, {AT(GOLF_REPLAY)}, WAY_SHORT},
    {{"kiosk", MONKEY_SOCKET}, {AT(NAME_PROMPT)}, WAY_SHORT},
    {{"kiosk", MONKEY_SOCKET}, {AT(NAME_PROMPT), BY("guest\r", ARRIVAL)}, WAY_SHORT},
    {{"kiosk", MONKEY_SOCKET}, {AT(NAME_PROMPT), BY("guest\r", ARRIVAL), BY("t", TRIAL)}, WAY_SHORT},
    {{"boards", MONKEY_SOCKET}, {AT(LEADERBOARD)}, WAY_SHORT},
    {{"boards", MONKEY_SOCKET}, {AT(LEADERBOARD), BY(SELECT, TRIAL)}, WAY_SHORT},
    {{MONKEY_SOCKET}, {AT(TITLE), MENU("Leaderboards", "", LEADERBOARD)}, WAY_SHORT},
    {{JOIN, "+"}, {AT(LOBBY)}, WAY_SHORT},
    {{JOIN, "+"}, {AT(LOBBY), BY("t", CHAT)}, WAY_SHORT},
    {{JOIN, "+"}, {AT(LOBBY), BY("jj" SELECT, ROOM_RULES)}, WAY_SHORT},
    {{JOIN, "+"}, {AT(LOBBY), BY("jjjj" SELECT, TRIAL)}, WAY_SHORT},
    {{JOIN, "+"}, {AT(LOBBY), BY("jjj", GARAGE)}, WAY_SHORT},
    {{JOIN, "+"}, {AT(LOBBY), BY("j" SELECT, TRACK_GRID)}, WAY_SHORT},
    {{JOIN, "+"}, {AT(LOBBY), BY("g", LEADERBOARD)}, WAY_SHORT},
    {{JOIN, "+"}, {AT(LOBBY), BY(UP SELECT, ROOMS)}, WAY_SHORT},
    {{JOIN, "+"}, {AT(LOBBY), {UP SELECT, SIGHT_ROOMS, .shows = " here"}, BY("j\r", ROOM_PROMPT)}, WAY_SHORT},
    {{JOIN, "+", "--players=1"}, {AT(HEAT)}, WAY_SHORT},
    {{JOIN, "arena", "--name=Onlooker"}, {AT(WATCHING)}, WAY_SHORT},
};
/* clang-format on */

typedef struct {
    MonkeyGame game; /* with no pty while the outing is not under way */
    const Leg *leg;
    double deadline, next_nudge;
    bool quitting; /* the game may be waiting for a terminal that does not answer */
} Trip;

static Trip trips[COUNT_OF(OUTINGS)];

void monkey_outings_prepare(void)
{
    const char *keys = SELECT "z";
    for (int i = 0; bindings_rebindable(i) != ACTION_NONE; i++)
        keys =
            scratch_format(UP "%s", bindings_rebindable(i) == ACTION_QUIT ? UP SELECT "z" : keys);
    (void)snprintf(rebind_quit, sizeof rebind_quit, "%s", keys);
    (void)tracks_tiny();
    (void)scratch_write("road", OVAL);
    (void)samples_straight("Straight");
    (void)samples_golf("Tiny", "Tap");
    samples_run("mkdir -p data/hairpin/replays data/hairpin/tracks data/hairpin/career\n"
                "cp \"$HAIRPIN_SOURCE\"/tests/data/format-1.career data/hairpin/career/progress\n"
                "cp \"$HAIRPIN_SOURCE\"/tests/data/*.replay .\n"
                "cp tiny.track data/hairpin/tracks\n"
                "echo nonsense >data/hairpin/tracks/zigzag.track");
}

static Sight goal_of(const Outing *outing)
{
    int last = 0;
    while (outing->legs[last + 1].keys != NULL)
        last++;
    return outing->legs[last].sight;
}

/* The editor's games have a data folder of their own, which each finds the same: two tracks, and
 * unsaved work on one of them. */
static void prepare_editing(void)
{
    samples_run("rm -rf " MONKEY_EDITING "; mkdir -p " MONKEY_EDITING "/hairpin; cd " MONKEY_EDITING
                "/hairpin\n"
                "mkdir tracks drafts\n"
                "for file in tracks/own tracks/Tiny drafts/1-1-1; do\n"
                "    printf 'hairpin-track 1\\nname Tiny\\n' | cat - ../../road >$file.track\n"
                "done\n"
                "ln -s \"$PWD\"/tracks/Tiny.track drafts/1-1-1.track.origin");
}

/* "+" stands for a room that nobody has been in. */
static void set_off(int index, Rng *seeds, Tally *tally)
{
    static const double patience[] = {[WAY_SHORT] = 2, [WAY_LAP] = 4, [WAY_LONG] = 30};
    const Outing *const outing = &OUTINGS[index];
    const char *words[OUTING_WORDS] = {NULL};
    for (int i = 0; outing->words[i] != NULL; i++)
        words[i] = strcmp(outing->words[i], "+") != 0 ? outing->words[i]
                                                      : scratch_format("room%ld", tally->games);
    /* An earlier outing may have deleted them. */
    if (goal_of(outing) == SIGHT_REPLAYS || goal_of(outing) == SIGHT_DELETE_QUESTION)
        samples_run("cp -f ./*.replay data/hairpin/replays");
    if (words[0] != NULL && strcmp(words[0], "edit") == 0)
        prepare_editing();
    /* The editor may have mended it, or saved a track that comes after it. */
    if (goal_of(outing) == SIGHT_BROKEN_TRACK)
        samples_run("cd data/hairpin/tracks; find . -type f ! -name tiny.track -exec rm {} +\n"
                    "echo nonsense >zigzag.track");
    trips[index] = (Trip){
        .game = monkey_start(monkey_sight_name(goal_of(outing)), words, rng_next(seeds), tally),
        .leg = outing->legs,
        .deadline = clock_now() + patience[outing->way] * EXPECT_PATIENCE};
}

/* Takes the next step if it is time to, and says whether the game is at its goal. */
static bool has_arrived(Trip *trip, Way way)
{
    MonkeyGame *const game = &trip->game;
    const Sight sight = monkey_sight(game);
    game->pty->output.size = 0;
    if (sight == trip->leg->sight &&
        (trip->leg->shows == NULL || pty_harness_shows(game->pty, trip->leg->shows))) {
        if (trip->leg[1].keys == NULL)
            return true;
        if ((++trip->leg)->item != NULL)
            monkey_type(game, menu_keys(game->pty, trip->leg->item));
        monkey_type(game, trip->leg->keys);
    } else if (game->pty->ended || clock_now() > trip->deadline) {
        monkey_fail(game, scratch_format("never showed '%s'", monkey_sight_name(trip->leg->sight)));
    } else if (clock_now() > trip->next_nudge) {
        /* A busy machine can pause a game. */
        if (sight == SIGHT_PAUSE || trip->leg->nudge != NULL)
            monkey_type(game, sight == SIGHT_PAUSE ? "p" : trip->leg->nudge);
        trip->next_nudge = clock_now() + (way == WAY_SHORT ? 0.03 : 2);
    }
    return false;
}

/* Tame events come first, so that the goal gets its share before a key leads away from it. */
static void let_loose(Trip *trip, int bursts)
{
    enum { LOOK_EVERY = 8 };
    MonkeyGame *const game = &trip->game;
    Sight sight = trip->leg->sight;
    for (int i = 0; i < bursts && !game->pty->ended; i++) {
        monkey_burst(game, sight, i < bursts / 4 ? EVENTS_TAME : EVENTS_WILD);
        if (rng_below(&game->rng, 3) == 0)
            pty_harness_run(rng_between(&game->rng, 0, 0.03));
        sight = i % LOOK_EVERY == LOOK_EVERY - 1 ? monkey_look(game) : monkey_sight(game);
    }
    monkey_quit(game);
    trip->quitting = true;
}

static void finish(Trip *trip)
{
    monkey_finish(&trip->game);
    *trip = (Trip){0};
}

/* Whether any is still under way. */
static bool attend(Way from, Way to, int bursts)
{
    bool waiting = false;
    pty_harness_pump();
    for (int i = 0; i < COUNT_OF(OUTINGS); i++) {
        const Way way = OUTINGS[i].way;
        if (trips[i].quitting && trips[i].game.pty->ended)
            finish(&trips[i]);
        if (trips[i].game.pty == NULL || trips[i].quitting || way < from || way > to)
            continue;
        if (has_arrived(&trips[i], way))
            let_loose(&trips[i], bursts);
        else
            waiting = true;
    }
    return waiting;
}

bool monkey_outings_next(Rng *seeds, Way longest, int bursts, Tally *tally)
{
    static int turn;
    if (trips[turn].quitting)
        finish(&trips[turn]);
    if (OUTINGS[turn].way <= longest && trips[turn].game.pty == NULL)
        set_off(turn, seeds, tally);
    while (attend(WAY_SHORT, WAY_SHORT, bursts))
        continue;
    (void)attend(WAY_LAP, WAY_LONG, bursts);
    turn = (turn + 1) % COUNT_OF(OUTINGS);
    return turn != 0;
}

void monkey_outings_gather(int bursts)
{
    while (attend(WAY_LAP, WAY_LONG, bursts))
        continue;
    for (int i = 0; i < COUNT_OF(OUTINGS); i++)
        if (trips[i].quitting)
            finish(&trips[i]);
}

bool monkey_outings_miss(Sight sight, Way longest)
{
    for (int i = 0; i < COUNT_OF(OUTINGS); i++)
        if (goal_of(&OUTINGS[i]) == sight)
            return OUTINGS[i].way > longest;
    return false;
}
