/* The podium of an online cup, and the confetti that it shares with the results. */
#include <stdio.h>

#include "bot/rivals.h"
#include "modes/online/heat_results.h"
#include "support/picture.h"
#include "support/runner.h"
#include "view/scenes/podium.h"

enum { WIDTH = 60, HEIGHT = 24, STEP_COLUMNS = 18, ANT = 6, BEE = 7 };

/* Ant is the player and Bee another person, behind six bots. They finished in the grid's order. */
static void end_race(Client *client)
{
    *client = (Client){.lineup = {.yours = ANT, .names = {[ANT] = "Ant", [BEE] = "Bee"}},
                       .room.players[0].name = "Ant",
                       .ending.race.racer_count = RACE_RACERS_MAX};
    for (int car = 0; car < RACE_RACERS_MAX; car++) {
        client->ending.race.racers[car].place = car + 1;
        client->lineup.people[car] = car >= ANT;
        if (car < ANT)
            (void)snprintf(client->lineup.names[car], sizeof client->lineup.names[car], "%s",
                           rivals_at(car + 1)->name);
    }
}

/* The entrant whose colour covers most of the vehicle on a step. Confetti has every colour. */
static int colour_on_step(const Canvas *canvas, int step)
{
    static const int slots[PODIUM_STEPS] = {0, -1, 1};
    const int left = (WIDTH - STEP_COLUMNS) / 2 + slots[step] * STEP_COLUMNS;
    int cells[RACE_RACERS_MAX] = {0};
    int most = 0;
    for (int entrant = 0; entrant < RACE_RACERS_MAX; entrant++) {
        for (int i = 0; i < STEP_COLUMNS * HEIGHT; i++)
            cells[entrant] +=
                canvas->cells[i / STEP_COLUMNS * WIDTH + left + i % STEP_COLUMNS].bg ==
                palette_livery(entrant)->bright.rich;
        most = cells[entrant] > cells[most] ? entrant : most;
    }
    ck_assert_int_gt(cells[most], 0);
    return most;
}

/* A place of 0 is for one who missed the last race. Bee wears the colour of rival 7, who did. */
static const struct {
    struct {
        const char *person;
        int rival, place;
    } steps[PODIUM_STEPS];
    int colours[PODIUM_STEPS];
} PODIUMS[] = {
    {{{"Bee", 0, BEE + 1}, {NULL, 3, 3}, {"Ant", 0, ANT + 1}}, {7, 3, 0}},
    {{{"Gone", 0, 0}, {NULL, 1, 1}, {"Ant", 0, ANT + 1}}, {2, 1, 0}},
    {{{NULL, 7, 0}, {"Bee", 0, BEE + 1}, {"Gone", 0, 0}}, {1, 7, 2}},
    {{{NULL, 7, 0}, {NULL, 2, 2}, {"Ant", 0, 0}}, {7, 2, 0}},
};

START_TEST(winners_keep_their_colours_and_one_who_missed_the_last_race_gets_a_free_one)
{
    static Client client;
    end_race(&client);
    client.cup.count = PODIUM_STEPS;
    for (int i = 0; i < PODIUM_STEPS; i++) {
        const char *const person = PODIUMS[_i].steps[i].person;
        CupEntrant *const entrant = &client.cup.entrants[i];
        *entrant = (CupEntrant){.person = person != NULL, .place = PODIUMS[_i].steps[i].place};
        (void)snprintf(entrant->name, sizeof entrant->name, "%s",
                       person != NULL ? person : rivals_at(PODIUMS[_i].steps[i].rival)->name);
    }
    int entrants[RACE_RACERS_MAX];
    heat_results_pick_colours(&client.lineup, entrants);
    Canvas canvas = {0};
    canvas_begin(&canvas, WIDTH, HEIGHT, LOOK_BEST);
    heat_results_draw_podium(&canvas, canvas_whole(&canvas), &client, entrants);
    for (int i = 0; i < PODIUM_STEPS; i++)
        ck_assert_int_eq(colour_on_step(&canvas, i), PODIUMS[_i].colours[i]);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_slow_link_goes_without_confetti)
{
    const bool slow = _i == 1;
    Look look = LOOK_BEST;
    look.tolerance = slow ? LOOK_COARSE : 0;
    Canvas blank = {0}, canvas = {0};
    canvas_begin(&blank, WIDTH, HEIGHT, look);
    canvas_begin(&canvas, WIDTH, HEIGHT, look);
    podium_confetti(&canvas, canvas_whole(&canvas));
    ck_assert((picture_difference(&blank, &canvas, canvas_whole(&canvas)) == 0) == slow);
    canvas_free(&blank);
    canvas_free(&canvas);
}
END_TEST

RUNNER_SUITE(podium_suite)
{
    return runner_suite(
        "podium", (const RunnerTest[]){
                      {winners_keep_their_colours_and_one_who_missed_the_last_race_gets_a_free_one,
                       COUNT_OF(PODIUMS)},
                      {a_slow_link_goes_without_confetti, 2},
                      {NULL, 0}});
}
