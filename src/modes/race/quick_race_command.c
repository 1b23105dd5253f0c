/* Quick races: each is on the next track, and the rivals get better as the player wins. */
#include "cli/command.h"
#include "cli/grid.h"
#include "modes/race/race_screen.h"
#include "track/builtin.h"

typedef struct {
    const Arguments *arguments;
    int races; /* begun */
    int rung;  /* the difficulty, unless the player has named one */
    int climb; /* what the latest race does to that, by the best of all its tries */
    bool scored;
} QuickRaces;

/* A win goes up a rung, and a place in the back half goes down one. Two players move nobody. */
static void score(void *context, App *app, const Field *ending)
{
    (void)app;
    QuickRaces *const quick = context;
    if (ending->paired)
        return;
    const int place = ending->race.racers[ending->player].place;
    const int climb = (place == 1) - (2 * place > ending->race.racer_count + 1);
    quick->climb = quick->scored ? greater_int(quick->climb, climb) : climb;
    quick->scored = true;
}

/* In reverse, the tracks that cannot be are passed over. */
static Track next_track(QuickRaces *quick, RaceChoices choices)
{
    for (;;) {
        Track track = race_setup_builtin(quick->races++ % names_count(builtin_track_name));
        Error obstacle;
        if (race_setup_turn(choices, &track, &obstacle))
            return track;
        track_free(&track);
    }
}

static void start_next(void *context, App *app)
{
    QuickRaces *const quick = context;
    if (quick->scored)
        quick->rung = clamp_int(quick->rung + quick->climb, 0, DIFFICULTY_COUNT - 1);
    quick->scored = false;
    RaceChoices choices = race_setup_settle(quick->arguments->race, RIVALS_BY_MENU);
    if (!choices.has_difficulty)
        choices.difficulty = (Difficulty)quick->rung;
    Track track = next_track(quick, choices);
    const RacePlay play = {
        quick->arguments->run,
        .series = {.onward = "next track", .context = quick, .score = score, .go_on = start_next}};
    app_push(app, race_screen(app, &track, grid_spec(choices, &track, NULL), &play, NULL));
}

static void open_quick_race(App *app, const Arguments *arguments)
{
    static const char memo_key = 0;
    QuickRaces *const quick = app_memo(app, &memo_key, sizeof *quick);
    quick->arguments = arguments;
    start_next(quick, app);
}

const Command quick_race_command = {
    .label = "Quick race",
    .about = "Rivals get better as you win",
    .open = open_quick_race,
};
