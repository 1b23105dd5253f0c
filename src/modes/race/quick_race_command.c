/* Quick races: each is on the next track, and the rivals get better as the player wins. */
#include "cli/command.h"
#include "modes/race/race_screen.h"
#include "track/builtin.h"

typedef struct {
    const Arguments *arguments;
    int races; /* begun */
    int wins;
    bool won; /* the latest, which counts once however often it is tried again */
} QuickRaces;

static void count_win(void *context, App *app, const Field *ending)
{
    (void)app;
    QuickRaces *const quick = context;
    quick->won = quick->won || ending->race.racers[ending->player].place == 1;
}

static void start_next(void *context, App *app)
{
    static const Difficulty by_wins[] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD};
    QuickRaces *const quick = context;
    quick->wins += quick->won;
    quick->won = false;
    RaceChoices choices = race_setup_settle(quick->arguments->race, RIVALS_BY_MENU);
    if (!choices.has_difficulty)
        choices.difficulty = by_wins[lesser_int(quick->wins, COUNT_OF(by_wins) - 1)];
    Track track = race_setup_builtin(quick->races++ % names_count(builtin_track_name));
    const RacePlay play = {quick->arguments->run, .series = {.onward = "next track",
                                                             .context = quick,
                                                             .score = count_win,
                                                             .go_on = start_next}};
    app_push(app, race_screen(app, &track, race_setup_spec(choices, &track, FORMAT_CIRCUIT), &play,
                              NULL));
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
