#include "modes/online/heat_results.h"

#include "modes/race/result_tables.h"
#include "race/standings.h"
#include "view/palette.h"

enum { WIDE_COLUMNS = 60 };

/* What the race won, and the total in the room. */
static Label points_of(const Client *client, int car)
{
    if (!client->lineup.people[car])
        return (Label){"bot"};
    const Prize *const prize = &client->prizes[car];
    return client->has_results ? label_format("+%d %3d", prize->points, prize->total) : (Label){""};
}

static Label headline(const Client *client, Look look)
{
    const int yours = client->lineup.yours;
    if (!client->has_results)
        return label_format("The race closes within %d s", client->now.closes_in);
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

void heat_results_add(Panel *panel, const Canvas *canvas, const Client *client,
                      const int entrants[])
{
    const Race *const race = client->has_results ? &client->ending.race : &client->now.race;
    const bool wide = canvas->width >= WIDE_COLUMNS;
    const int name_columns = wide ? 16 : 13;
    panel_add(panel, ROW_DIM,
              label_format("    %*s %9s%s %7s", name_columns, "", "Time", wide ? "  Best lap" : "",
                           "Points"));
    for (int place = 1; place <= RACE_RACERS_MAX; place++) {
        const int car = standings_at(race, place);
        const Racer *const racer = &race->racers[car];
        const Label best = label_format(" %9s", result_tables_best_lap(racer).text);
        const Label row =
            label_format("%s %s %9s%s %7s", label_place(place).text,
                         label_fit(canvas->look, client->lineup.names[car], name_columns).text,
                         result_tables_result(race, racer, client->has_results).text,
                         wide ? best.text : "", points_of(client, car).text);
        panel_add(panel, car == client->lineup.yours ? ROW_CHOSEN : ROW_TEXT, row)->ink =
            palette_livery(entrants[car])->bright;
    }
    if (client->has_results && client->room.starts_in > 0)
        panel_add(panel, ROW_TEXT,
                  label_format("The next race starts in %d s", client->room.starts_in))
            ->ink = INK_ACCENT;
    panel_add(panel, ROW_TEXT, headline(client, canvas->look))->ink = INK_GOOD;
}
