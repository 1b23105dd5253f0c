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

static void draw_row(Canvas *canvas, Rect line, const TowerRow *row, bool older, int digits)
{
    const Look look = canvas->look;
    const Label place = older ? (Label){"old"} : label_format("%*d", digits, row->place);
    const char *const mark = row->badge != ' ' && look.unicode && look.depth != DEPTH_NONE
                                 ? "■"
                                 : (const char[]){row->badge, '\0'};
    const Label text =
        label_format(" %s %s %s %6s ", place.text, mark,
                     label_fit(look, row->name.text, NAME_COLUMNS).text, row->gap.text);
    const int width = canvas_text_width(look, text.text);
    canvas_text(canvas, line.x + line.width - width, line.y, width, text.text,
                (Pen){row->ink, INK_PANEL, row->badge == ' ' ? STYLE_BOLD : 0});
}

/* The rows are in the order of their places. Returns how many there are. */
static int list_tower(const TrialBoard *board, const App *app, const RaceView *race_view,
                      bool roomy, TowerRow rows[TRIAL_RIVALS_MAX + 1])
{
    const Standing own = lap_post_report(app).standing;
    const int rivals = roomy ? board->rivals.count : 1;
    const int count = rivals + (roomy && own.place > 0 && !board->rivals.older);
    for (int i = 0; i < count; i++) {
        const TowerRow row =
            i < rivals ? rival_row(&board->rivals, race_view, i)
                       : (TowerRow){own.place, {"You"}, label_seconds(own.time, 2), INK_TEXT, ' '};
        int at = i;
        for (; at > 0 && rows[at - 1].place >= row.place; at--) {
            rows[at] = rows[at - 1];
            /* The player has passed this rival since the rivals were fetched. */
            rows[at].place += i == rivals && row.place <= rows[at].place &&
                              (board->rivals.standing.place == 0 ||
                               rows[at].place < board->rivals.standing.place);
        }
        rows[at] = row;
    }
    return count;
}

void trial_board_draw(const TrialBoard *board, const App *app, Canvas *canvas, Rect area,
                      const RaceView *race_view)
{
    ShownGhost first;
    if (board->rivals.count == 0 || race_view->covered || !race_view_ghost(race_view, 1, &first))
        return;
    TowerRow rows[TRIAL_RIVALS_MAX + 1];
    const int count = list_tower(board, app, race_view,
                                 area.width >= ROOMY_COLUMNS && area.height >= ROOMY_ROWS, rows);
    const int digits = (int)strlen(label_format("%d", rows[count - 1].place).text);
    for (int i = 0; i < count; i++)
        draw_row(canvas, (Rect){area.x, area.y + i, area.width, 1}, &rows[i], board->rivals.older,
                 digits);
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
