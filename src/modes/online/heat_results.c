#include "modes/online/heat_results.h"

#include "bot/rivals.h"
#include "modes/race/result_tables.h"
#include "race/standings.h"
#include "view/palette.h"
#include "view/scenes/podium.h"

enum { WIDE_COLUMNS = 60 };

/* 0 for a name that is no rival's. */
static int rival_named(const char *name)
{
    int entrant = RIVALS_COUNT;
    while (entrant > 0 && strcmp(rivals_at(entrant)->name, name) != 0)
        entrant--;
    return entrant;
}

void heat_results_pick_colours(const Lineup *lineup, int entrants[RACE_RACERS_MAX])
{
    bool worn[RACE_RACERS_MAX] = {false};
    for (int car = 0; car < RACE_RACERS_MAX; car++) {
        entrants[car] = lineup->people[car] ? 0 : rival_named(lineup->names[car]);
        worn[entrants[car]] = entrants[car] > 0;
    }
    int first = NO_CAR;
    for (int car = RACE_RACERS_MAX - 1, spare = 0; car >= 0; car--) {
        if (entrants[car] > 0)
            continue;
        while (spare < RIVALS_COUNT && worn[spare])
            spare++;
        first = spare == 0 ? car : first;
        entrants[car] = spare;
        worn[spare] = true;
    }
    if (lineup->yours != NO_CAR && first != NO_CAR) {
        entrants[first] = entrants[lineup->yours];
        entrants[lineup->yours] = 0;
    }
}

/* What the race won, and the total in the cup or else in the room. */
static Label points_of(const Client *client, int car)
{
    if (!client->lineup.people[car] && client->lineup.programme.cup == NO_CHOICE)
        return (Label){"bot"};
    const Prize *const prize = &client->prizes[car];
    return client->has_results ? label_format("+%d %3d", prize->points, prize->total) : (Label){""};
}

static Label what_is_awaited(const Client *client)
{
    bool people = false;
    for (int car = 0; car < RACE_RACERS_MAX; car++)
        people = people ||
                 (client->lineup.people[car] && race_still_racing(&client->now.race.racers[car]));
    if (!people)
        return (Label){"The bots are finishing"};
    return client->now.closes_in > 0
               ? label_format("The race closes within %d s", client->now.closes_in)
               : (Label){"The others are still racing"};
}

static Label headline(const Client *client, Look look)
{
    const int yours = client->lineup.yours;
    if (!client->has_results)
        return what_is_awaited(client);
    for (int car = 0; car < RACE_RACERS_MAX; car++)
        if (client->prizes[car].board_place == 1 &&
            (yours == NO_CAR || client->prizes[yours].board_place <= 1))
            return car == yours ? (Label){"You set the lap record!"}
                                : label_format("Lap record: %s",
                                               label_fit(look, client->lineup.names[car], 20).text);
    if (yours != NO_CAR && client->prizes[yours].board_place > 0)
        return label_format("Your lap is the %s best here",
                            label_place(client->prizes[yours].board_place).text);
    if (yours != NO_CAR && client->prizes[yours].points == 0 &&
        client->ending.race.racers[yours].finish_time > 0)
        return (Label){"No points: a bot drove most of it"};
    return (Label){""};
}

static Label result_row(const Canvas *canvas, const char *lead, const char *vehicle,
                        const char *result, const char *best, const char *points)
{
    if (canvas->width < WIDE_COLUMNS)
        return label_format("%s %9s %7s", label_fit(canvas->look, lead, 17).text, result, points);
    return label_format("%s %-7s %9s %9s %7s", label_fit(canvas->look, lead, 20).text, vehicle,
                        result, best, points);
}

static void add_next_start(Panel *panel, const Client *client)
{
    if (client->has_results && client->room.starts_in > 0)
        panel_add(panel, ROW_TEXT,
                  label_format("The next race starts in %d s", client->room.starts_in))
            ->ink = INK_ACCENT;
}

/* A knockout has no result yet for a car that is still in it. */
static Label result_in(const Race *race, const Racer *racer, bool final)
{
    if (race_spec_format(race->format)->eliminates && race_still_racing(racer))
        return label_format("lap %d", race_lap(race, racer));
    return result_tables_result(race, racer, final);
}

void heat_results_add(Panel *panel, const Canvas *canvas, const Client *client,
                      const int entrants[])
{
    const Race *const race = client->has_results ? &client->ending.race : &client->now.race;
    panel_add(panel, ROW_DIM,
              result_row(canvas, "", "Vehicle", result_tables_heading(race->format), "Best lap",
                         "Points"));
    for (int place = 1; place <= RACE_RACERS_MAX; place++) {
        const int car = standings_at(race, place);
        const Racer *const racer = &race->racers[car];
        const Label row = result_row(
            canvas, label_format("%s %s", label_place(place).text, client->lineup.names[car]).text,
            racer->vehicle->name, result_in(race, racer, client->has_results).text,
            result_tables_best_lap(racer).text, points_of(client, car).text);
        panel_add(panel, car == client->lineup.yours ? ROW_CHOSEN : ROW_TEXT, row)->ink =
            palette_livery(entrants[car])->bright;
    }
    add_next_start(panel, client);
    panel_add(panel, ROW_TEXT, headline(client, canvas->look))->ink = INK_GOOD;
}

Label heat_results_title(const Client *client)
{
    const Programme *const programme = &client->lineup.programme;
    const Label title =
        label_format("%s: %s", client->has_results ? "Results" : "So far", client->track.info.name);
    if (programme->cup == NO_CHOICE)
        return title;
    return label_format("%s, %d of %d", title.text, programme->cup_race + 1, BUILTIN_CUP_RACES);
}

static bool is_own(const Client *client, const CupEntrant *entrant)
{
    return entrant->person &&
           strcmp(entrant->name, client->room.players[client->room.you].name) == 0;
}

void heat_results_add_cup(Panel *panel, const Canvas *canvas, const Client *client, int rows)
{
    const CupTable *const table = &client->cup;
    int own = 0;
    for (int i = 0; i < table->count; i++)
        own = is_own(client, &table->entrants[i]) ? i : own;
    const int shown = lesser_int(table->count, rows - 1);
    for (int i = 0; i < shown; i++) {
        const int index = i == shown - 1 ? greater_int(i, own) : i;
        const CupEntrant *const entrant = &table->entrants[index];
        const RowKind other = entrant->person ? ROW_TEXT : ROW_DIM;
        panel_add(panel, is_own(client, entrant) ? ROW_CHOSEN : other,
                  label_format("%2d %s %3d", index + 1,
                               label_fit(canvas->look, entrant->name, 14).text, entrant->points));
    }
    add_next_start(panel, client);
}

/* The colour that an entrant wore in the latest race, or -1 for another who was not in it. */
static int colour_worn(const Client *client, const CupEntrant *entrant, const int entrants[])
{
    if (is_own(client, entrant))
        return 0;
    return entrant->place > 0 ? entrants[standings_at(&client->ending.race, entrant->place)] : -1;
}

/* For one who missed the latest race: a bot's own colour, or else the first that is free. */
static int take_free_colour(const CupEntrant *entrant, bool taken[RACE_RACERS_MAX])
{
    int colour = entrant->person ? 0 : rival_named(entrant->name);
    for (int next = 1; taken[colour]; next++)
        colour = next;
    taken[colour] = true;
    return colour;
}

void heat_results_draw_podium(Canvas *canvas, Rect area, const Client *client, const int entrants[])
{
    Winner winners[PODIUM_STEPS] = {{0}};
    const int count = lesser_int(client->cup.count, PODIUM_STEPS);
    bool taken[RACE_RACERS_MAX] = {true}; /* 0 is the player's */
    for (int i = 0; i < count; i++)
        taken[greater_int(0, colour_worn(client, &client->cup.entrants[i], entrants))] = true;
    for (int i = 0; i < count; i++) {
        const CupEntrant *const entrant = &client->cup.entrants[i];
        const int worn = colour_worn(client, entrant, entrants);
        const int colour = worn >= 0 ? worn : take_free_colour(entrant, taken);
        winners[i] = (Winner){entrant->name, palette_livery(colour), is_own(client, entrant),
                              entrant->points, vehicle_at(entrant->vehicle)->shape};
    }
    podium_draw(canvas, area, winners, count);
}
