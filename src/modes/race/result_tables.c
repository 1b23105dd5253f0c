#include "modes/race/result_tables.h"

#include "bot/driver.h"
#include "race/checkpoint.h"
#include "race/standings.h"
#include "view/hud/trial_hud.h"
#include "view/palette.h"

enum { LAPS_SHOWN = 6 };

const char *result_tables_heading(RaceFormat format)
{
    if (race_spec_format(format)->unit == NULL)
        return "Time";
    return race_spec_format(format)->eliminates ? "Result" : "Score";
}

static Label scored_result(const Race *race, const Racer *racer)
{
    if (!race_spec_format(race->format)->eliminates)
        return label_format("%s%d", racer->out_time > 0 ? "out " : "", racer->score);
    return racer->place == 1 ? (Label){"winner"} : label_format("out lap %d", racer->score + 1);
}

Label result_tables_result(const Race *race, const Racer *racer, bool final)
{
    if (race_spec_format(race->format)->unit != NULL)
        return scored_result(race, racer);
    const int winner = race->racers[standings_at(race, 1)].finish_time;
    if (racer->finish_time == 0)
        return final ? (Label){"out"} : label_format("lap %d", race_lap(race, racer));
    return racer->place == 1 ? label_time(winner, 3) : label_gap(racer->finish_time - winner, 3);
}

Label result_tables_best_lap(const Racer *racer)
{
    return racer->best_lap > 0 ? label_time(racer->best_lap, 3) : (Label){"-"};
}

static bool is_mixed(const Race *race)
{
    for (int i = 1; i < race->racer_count; i++)
        if (race->racers[i].vehicle != race->racers[0].vehicle)
            return true;
    return false;
}

/* The columns that a table has room for, besides the place, the name and the result. A narrow one
 * has just one more: a cup's points, or a mixed field's vehicles, or else the best laps. */
typedef struct {
    int name_columns;
    bool vehicles, best_laps, points;
} Columns;

static Columns columns_for(const Canvas *canvas, const Race *race, bool in_cup)
{
    enum { WIDE_COLUMNS = 52, POINTS_COLUMNS = 11 };
    const int room = canvas->width - (in_cup ? POINTS_COLUMNS : 0);
    const bool mixed = is_mixed(race);
    if (room < WIDE_COLUMNS)
        return (Columns){11, mixed && !in_cup, !mixed && !in_cup, in_cup};
    return (Columns){16, mixed, true, in_cup};
}

static Label race_cells(Columns columns, const char *vehicle, const char *result, const char *best,
                        const char *points)
{
    Label cells =
        columns.vehicles ? label_format("%-7s %9s", vehicle, result) : label_format("%9s", result);
    if (columns.best_laps)
        cells = label_format("%s %9s", cells.text, best);
    return columns.points ? label_format("%s %*s", cells.text, columns.best_laps ? 10 : 9, points)
                          : cells;
}

/* The cup has the end of the race already, which a racer who is still on the way must not give
 * away. */
static Label points_of(const Cup *cup, const Race *race, const Racer *racer, int entrant)
{
    if (cup == NULL || (race_still_racing(racer) && !race_over(race)))
        return (Label){""};
    return label_format("%+3d %5d", cup->last_points[entrant], cup->points[entrant]);
}

void result_tables_add_race(Panel *panel, const Canvas *canvas, const Session *session,
                            const Cup *cup, int livery)
{
    const RaceView race_view = session_view(session);
    const Race *const race = &session_results(session)->race;
    const Columns columns = columns_for(canvas, race, cup != NULL);
    const Label rivals =
        race->racer_count > race_spec_players(&session->spec)
            ? label_format("%s rivals", driver_difficulty_name((int)session->spec.difficulty))
            : (Label){""};
    const Label headings = race_cells(columns, "Vehicle", result_tables_heading(race->format),
                                      "Best lap", "Pts Total");
    panel_add(panel, ROW_DIM,
              label_format("%-*s %s", columns.name_columns + 4, label_capital(rivals.text).text,
                           headings.text));
    for (int place = 1; place <= race->racer_count; place++) {
        const int index = standings_at(race, place);
        const Racer *const racer = &race->racers[index];
        const int entrant = race_view.entrants[index];
        const bool own = field_is_player(&session->field, index);
        const Label name = label_fit(canvas->look, race_view.names[index], columns.name_columns);
        const Label cells = race_cells(
            columns, racer->vehicle->name, result_tables_result(race, racer, race_over(race)).text,
            result_tables_best_lap(racer).text, points_of(cup, race, racer, entrant).text);
        const Label rank = race->racer_count > 1 ? label_place(place) : (Label){"   "};
        panel_add(panel, own ? ROW_CHOSEN : ROW_TEXT,
                  label_format("%s %s %s", rank.text, name.text, cells.text))
            ->ink = palette_worn(entrant, livery)->bright;
    }
}

Label result_tables_why_out(const Race *race, const Racer *racer)
{
    if (racer->out_time == 0 || !race_spec_format(race->format)->has_clock)
        return (Label){""};
    if (race->format != FORMAT_CHECKPOINT)
        return (Label){"Out of time before the flag"};
    const int next = checkpoint_next(race, racer);
    const bool last = next == race->laps * checkpoint_count_per_lap(race->track);
    return label_format(
        "Out of time, %.0f m short of %s",
        greater(1, ceil(checkpoint_distance(race->track, next) - racer->progress.distance)),
        last ? "the flag" : label_format("gate %d", next).text);
}

void result_tables_add_scoring(Panel *panel, const Canvas *canvas, const Race *race)
{
    if (race->format != FORMAT_CHECKPOINT)
        return;
    const Label rule = label_format("Score: 1 a metre, and %d a second left at the flag",
                                    CHECKPOINT_POINTS_PER_SECOND);
    panel_add_wrapped(panel, canvas->look, ROW_DIM, rule.text, canvas->width - PANEL_FRAME);
}

void result_tables_add_duel(Panel *panel, const Canvas *canvas, const Session *session, int livery)
{
    enum { OTHER_ROWS = 4 }; /* besides one for each racer */
    const Field *const field = session_results(session);
    const int ahead = field_leading_player(field);
    const int racer = field_racer_of(field, ahead);
    const char *const name = session->names[racer];
    Label verdict =
        field->race.racers[racer].place == 1
            ? label_format("%s wins!", name)
            : label_format("%s beats %s", name, session->names[field_racer_of(field, !ahead)]);
    if (session->wins[ahead] + session->wins[!ahead] > 1)
        verdict = label_format("%s   %d-%d so far", verdict.text, session->wins[ahead],
                               session->wins[!ahead]);
    if (canvas->height >= field->race.racer_count + OTHER_ROWS)
        panel_add(panel, ROW_TEXT, verdict)->ink = palette_worn(ahead, livery)->bright;
    if (canvas->height > field->race.racer_count + OTHER_ROWS)
        panel_add(panel, ROW_TEXT, (Label){""});
}

static Label lap_row(const Recording *recording, int lap)
{
    Label row =
        label_format("%3d %9s", lap + 1, label_time(recording_lap_time(recording, 0, lap), 3).text);
    for (int sector = 0, time = 0; sector < RECORDING_SECTORS; sector++)
        if (recording_sector(recording, 0, lap, sector, &time))
            row = label_format("%s %6s", row.text, label_seconds(time, 3).text);
    return row;
}

static void add_verdict(Panel *panel, const Session *session, int best_before, bool autopilot)
{
    const Trial *const trial = &session->trial;
    const Medal medal = trial_medal_held(trial);
    const int lap = session_player(session)->best_lap;
    Label verdict = label_format("%s off your best", label_seconds(lap - best_before, 3).text);
    if (autopilot)
        verdict = (Label){"The autopilot sets no records"};
    else if (medal > trial_medal_with(trial, best_before))
        verdict = label_format("New best, and the %s medal!", trial_medal_name(medal));
    else if (best_before == 0)
        verdict = trial->old_time > 0 ? (Label){"Your first under the new rules"}
                                      : (Label){"Your first time here"};
    else if (lap < best_before)
        verdict = label_format("New best, by %s", label_seconds(best_before - lap, 3).text);
    panel_add(panel, ROW_TEXT, verdict)->ink = INK_GOOD;
    if (trial->rival.time > 0 && lap > 0)
        panel_add(panel, ROW_TEXT,
                  label_format("%s against %s", label_gap(lap - trial->rival.time, 3).text,
                               trial->rival.name));
}

void result_tables_add_trial(Panel *panel, const Canvas *canvas, const Session *session,
                             int best_before, bool autopilot)
{
    const Recording *const recording = &session->recording;
    const bool roomy = canvas->height >= RESULT_TABLES_ROOMY_ROWS;
    const int laps = recording_laps(recording, 0);
    const int best = recording_best_lap(recording, 0);
    panel_add(panel, ROW_DIM, label_format("Lap %9s %6s %6s %6s", "Time", "S1", "S2", "S3"));
    for (int lap = 0; lap < laps; lap++)
        if (lap == best || lap >= laps - (roomy ? LAPS_SHOWN : 2))
            panel_add(panel, lap == best ? ROW_CHOSEN : ROW_TEXT, lap_row(recording, lap));
    if (roomy)
        panel_add(panel, ROW_TEXT, (Label){""});
    add_verdict(panel, session, best_before, autopilot);
}

void result_tables_add_medals(Panel *panel, const Trial *trial)
{
    const Medal held = trial_medal_held(trial);
    const int best = trial_best_time(trial);
    const Medal won_now = trial_medal(&trial->medals, best);
    if (best > 0 || trial->old_time == 0)
        panel_add(panel, ROW_TEXT,
                  label_format("best   %s", best > 0 ? label_time(best, 3).text : "none yet"));
    if (trial->old_time > 0)
        panel_add(panel, best > 0 ? ROW_DIM : ROW_TEXT,
                  label_format("%-6s %s older rules", best > 0 ? "was" : "best",
                               label_time(trial->old_time, 3).text));
    for (int medal = MEDAL_AUTHOR; medal > MEDAL_NONE; medal--) {
        const char *const won = medal <= (int)won_now ? " won" : " won before";
        if (trial->medals.times[medal] > 0)
            panel_add(panel, ROW_TEXT,
                      label_format("%-6s %s%s", trial_medal_name((Medal)medal),
                                   label_time(trial->medals.times[medal], 3).text,
                                   medal <= (int)held ? won : ""))
                ->ink = trial_hud_medal_ink((Medal)medal);
    }
}
