#include "modes/career/attempt_hud.h"

#include "modes/career/career_labels.h"

enum { CARD_COLUMNS_MIN = 76, CARD_ROWS_MIN = 16, CARD_TOP = 3 };

static void write_at_right(Canvas *canvas, Rect area, int row, Label text, Pen pen)
{
    const int width = lesser_int(canvas_text_width(canvas->look, text.text), area.width);
    canvas_text(canvas, area.x + area.width - width, area.y + row, width, text.text, pen);
}

static Label goal_line(const Attempt *attempt, Look look, int goal)
{
    return label_format("%s %s", career_labels_star(look, goals_has(attempt_held(attempt), goal)),
                        career_labels_goal(attempt->setup, goal).text);
}

static void draw_card(const Attempt *attempt, Canvas *canvas, Rect area)
{
    const Look look = canvas->look;
    const Event *const event = attempt->setup->event;
    Label lines[1 + EVENT_STARS] = {
        label_format("%s: %s", career_labels_kind(event), event->title)};
    int width = canvas_text_width(look, lines[0].text);
    for (int goal = 0; goal < EVENT_STARS; goal++) {
        lines[1 + goal] = goal_line(attempt, look, goal);
        width = greater_int(width, canvas_text_width(look, lines[1 + goal].text));
    }
    for (int i = 0; i < COUNT_OF(lines); i++)
        write_at_right(canvas, area, CARD_TOP + i,
                       label_format(" %s ", label_fit(look, lines[i].text, width).text),
                       i == 0 ? (Pen){INK_ACCENT, INK_PANEL, STYLE_REVERSE}
                              : (Pen){INK_TEXT, INK_PANEL, 0});
}

/* Finishing needs no reminder, and nor does a star that this run can no longer earn. */
static bool is_worth_showing(const Attempt *attempt, const Race *race, int goal)
{
    const GoalKind kind = attempt->setup->event->goals[goal].kind;
    return !goals_has(attempt_held(attempt), goal) && kind != GOAL_FINISH &&
           (kind != GOAL_CLEAN || deeds_clean(&attempt->deeds)) &&
           (kind != GOAL_GREAT_START || race->tick < START_LAST_TICK);
}

static void draw_reminder(const Attempt *attempt, Canvas *canvas, Rect area, const Race *race,
                          int row)
{
    int goal = 0;
    while (goal < EVENT_STARS && !is_worth_showing(attempt, race, goal))
        goal++;
    if (goal == EVENT_STARS)
        return;
    const Label progress = career_labels_progress(attempt->setup, goal, &attempt->performance);
    write_at_right(canvas, area, row,
                   label_format(" %s%s%s ", goal_line(attempt, canvas->look, goal).text,
                                progress.text[0] != '\0' ? ": " : "", progress.text),
                   (Pen){INK_TEXT, INK_PANEL, 0});
}

void attempt_hud_draw(const Attempt *attempt, Canvas *canvas, Rect viewport, const Session *session,
                      RaceView race_view)
{
    const Lesson lesson = attempt->setup->event->lesson;
    const Race *const race = race_view.race;
    const Rect area = bar_between(viewport);
    const bool on_grid = race->tick < 0 || race_in_run_up(race);
    /* With both a format's line and items, the item may need the reminder's corner. */
    const bool shares_corner = race->format != FORMAT_CIRCUIT && session->spec.items;
    /* The start's boost is not mentioned before its own lesson. */
    if (on_grid && lesson != LESSON_NONE && lesson < LESSON_BOOSTING)
        race_view.keys.boost = NULL;
    race_scene_draw(&session->scene, canvas, viewport, &race_view);
    if (race_view.covered || attempt->ended)
        return;
    if (attempt->coach.waited_steps > 0)
        write_at_right(canvas, area, 0, (Label){" The lesson waits for you "},
                       (Pen){INK_GOOD, INK_PANEL, STYLE_BOLD});
    else if (on_grid && area.width >= CARD_COLUMNS_MIN && area.height >= CARD_ROWS_MIN)
        draw_card(attempt, canvas, area);
    else if (on_grid || !shares_corner)
        draw_reminder(attempt, canvas, area, race, on_grid ? CARD_TOP : area.height - 1);
}
