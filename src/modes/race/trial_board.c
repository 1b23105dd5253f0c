#include "modes/race/trial_board.h"

#include "os/clock.h"

enum { NAME_COLUMNS = 9, ROOMY_COLUMNS = 60, ROOMY_ROWS = 14 };

TrialBoard trial_board_open(App *app, const Session *session, BoardAsk choice, bool sends,
                            bool takes_rivals)
{
    if (!board_id_of(&choice.board, &session->track, session_player(session)->vehicle))
        return (TrialBoard){0};
    lap_post_follow(app, choice);
    return (TrialBoard){true, sends, takes_rivals, .place_before = -1};
}

void trial_board_restart(TrialBoard *board)
{
    board->place_before = -1;
}

/* Near the line all the ghosts are together, so none is seen to jump. */
static bool is_near_the_line(const Race *race)
{
    enum { SOON = 1500 /* ms */ };
    return race->racers[0].finish_time == 0 && trial_lap_time(race) < SOON;
}

void trial_board_step(TrialBoard *board, App *app, Session *session, TrialNews news)
{
    if (!board->has_board)
        return;
    const Recording *const recording = &session->recording;
    const PostReport report = lap_post_report(app);
    if (board->place_before < 0 && report.has_standing && recording_laps(recording, 0) == 0)
        board->place_before = report.standing.place;
    if (board->sends && (news == TRIAL_LAP || news == TRIAL_BEST_LAP) &&
        recording_best_lap(recording, 0) == recording_laps(recording, 0) - 1)
        lap_post_send(app, &session->track, recording);
    Ghost ghosts[TRIAL_RIVALS_MAX];
    if (board->takes_rivals && is_near_the_line(&session->field.race) &&
        lap_post_take_rivals(app, &board->rivals, ghosts))
        trial_take_rivals(&session->trial, ghosts);
}

typedef struct {
    int place;
    Label name, gap;
    Ink ink;
    char badge; /* its ghost's; a space for the player */
} TowerRow;

static TowerRow rival_row(const Rivals *rivals, const RaceView *race_view, int index)
{
    ShownGhost shown = {0};
    int gap = 0;
    (void)race_view_ghost(race_view, 1 + index, &shown);
    const bool racing = trial_gap_to(trial_rival(race_view->trial, index), race_view->race, &gap);
    return (TowerRow){rivals->places[index], label_format("%s", rivals->names[index]),
                      racing ? label_gap(gap, 1)
                             : label_seconds(trial_rival(race_view->trial, index)->time, 2),
                      shown.livery->bright, shown.badge};
}

static Label mark_of(Look look, const TowerRow *row)
{
    return row->badge != ' ' && look.unicode && look.depth != DEPTH_NONE
               ? (Label){"■"}
               : label_format("%c", row->badge);
}

/* Puts a text at the right of a line, and shortens the line by it. */
static void put_right(Canvas *canvas, Rect *line, Label text, const TowerRow *row)
{
    const int width = canvas_text_width(canvas->look, text.text);
    if (width > line->width)
        return;
    line->width -= width;
    canvas_text(canvas, line->x + line->width, line->y, width, text.text,
                (Pen){row->ink, INK_PANEL, row->badge == ' ' ? STYLE_BOLD : 0});
}

/* The rows are in the order of their places. Returns how many there are. */
static int list_tower(const Rivals *rivals, Standing own, const RaceView *race_view,
                      TowerRow rows[TRIAL_RIVALS_MAX + 1])
{
    const int count = rivals->count + (own.place > 0 && !rivals->older);
    for (int i = 0; i < count; i++) {
        TowerRow row =
            i < rivals->count
                ? rival_row(rivals, race_view, i)
                : (TowerRow){own.place, {"You"}, label_seconds(own.time, 2), INK_TEXT, ' '};
        /* One whom the player has passed since the rivals came has lost a place. */
        const bool was_ahead = rivals->standing.place == 0 || row.place < rivals->standing.place;
        row.place += i < rivals->count && !rivals->older && was_ahead && own.place > 0 &&
                     own.place <= row.place;
        int at = i;
        for (; at > 0 && rows[at - 1].place > row.place; at--)
            rows[at] = rows[at - 1];
        rows[at] = row;
    }
    return count;
}

static void draw_tower(const Rivals *rivals, Standing own, Canvas *canvas, Rect area,
                       const RaceView *race_view)
{
    TowerRow rows[TRIAL_RIVALS_MAX + 1] = {{0}};
    const int count = list_tower(rivals, own, race_view, rows);
    const int digits = (int)strlen(label_format("%d", rows[greater_int(count, 1) - 1].place).text);
    for (int i = 0; i < count; i++) {
        const TowerRow *const row = &rows[i];
        const Label place =
            rivals->older ? (Label){"old"} : label_format("%*d", digits, row->place);
        put_right(canvas, &(Rect){area.x, area.y + i, area.width, 1},
                  label_format(" %s %s %s %6s ", place.text, mark_of(canvas->look, row).text,
                               label_fit(canvas->look, row->name.text, NAME_COLUMNS).text,
                               row->gap.text),
                  row);
    }
}

/* As many as fit on one line, for a picture in which a tower would hide the road. */
static void draw_strip(const Rivals *rivals, Canvas *canvas, Rect area, const RaceView *race_view)
{
    Rect line = {area.x + area.width / 4, area.y, area.width - area.width / 4, 1};
    for (int i = 0; i < rivals->count; i++) {
        const TowerRow row = rival_row(rivals, race_view, i);
        const int columns =
            lesser_int(canvas_text_width(canvas->look, row.name.text), NAME_COLUMNS);
        put_right(canvas, &line,
                  label_format(" %s %s %5s ", mark_of(canvas->look, &row).text,
                               label_fit(canvas->look, row.name.text, columns).text, row.gap.text),
                  &row);
    }
}

void trial_board_draw(const TrialBoard *board, const App *app, Canvas *canvas, Rect area,
                      const RaceView *race_view)
{
    const Race *const race = race_view->race;
    ShownGhost first;
    if (board->rivals.count == 0 || race_view->covered || !race_view_ghost(race_view, 1, &first))
        return;
    const bool whole_world = race_view->viewing.viewpoint == VIEWPOINT_OVERHEAD &&
                             !race->track->info.air && !app->player.camera.follows;
    if (area.width < ROOMY_COLUMNS || area.height < ROOMY_ROWS ||
        (whole_world && !race_in_run_up(race)))
        draw_strip(&board->rivals, canvas, area, race_view);
    else
        draw_tower(&board->rivals, lap_post_report(app).standing, canvas, area, race_view);
}

static void add_standing(Panel *panel, Look look, const Standing *standing, int place_before)
{
    const Label gain = place_before > standing->place
                           ? label_format(", up %d", place_before - standing->place)
                           : (Label){""};
    panel_add(
        panel, ROW_TEXT,
        label_format("%s of %d %s%s", label_place(standing->place).text, standing->total,
                     standing->board.day == daily_day_at(clock_wall()) ? "today" : "on the board",
                     gain.text))
        ->ink = INK_ACCENT;
    const char *name = standing->next_name;
    if (standing->next_time > 0)
        panel_add(panel, ROW_DIM,
                  label_format("%s more to pass %s",
                               label_seconds(standing->time - standing->next_time + 1, 3).text,
                               label_wrap(look, &name, 2 * NAME_COLUMNS - 2).text));
}

void trial_board_add_rows(const TrialBoard *board, const App *app, Panel *panel)
{
    enum { COLUMNS = 36 };
    static const char *const waits[] = {[POST_SENDING] = "The leaderboard is checking it...",
                                        [POST_KEPT] = "No server: it will be sent later",
                                        [POST_NAMELESS] = "Pick a name to go on the board"};
    const PostReport report = lap_post_report(app);
    if (!board->has_board || !board->sends || !lap_post_is_enabled(app))
        return;
    if (report.state == POST_REFUSED)
        panel_add_wrapped(panel, app->look, ROW_DIM,
                          label_format("Not on the board: %.140s", report.reason.text).text,
                          COLUMNS);
    else if (report.state == POST_JUDGED && report.standing.place > 0)
        add_standing(panel, app->look, &report.standing, board->place_before);
    else if (report.state == POST_JUDGED)
        panel_add(panel, ROW_DIM, (Label){"The board is full of faster laps"});
    else if (report.state != POST_NO_LAP)
        panel_add(panel, ROW_DIM, label_format("%s", waits[report.state]));
}
