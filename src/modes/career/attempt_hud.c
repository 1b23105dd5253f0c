#include "modes/career/attempt_hud.h"

#include "modes/career/career_labels.h"

/* Returns the area that is left of it. */
static Rect write_at_right(Canvas *canvas, Rect area, int row, Label text, Pen pen)
{
    const int width = lesser_int(canvas_text_width(canvas->look, text.text), area.width);
    canvas_text(canvas, area.x + area.width - width, area.y + row, width, text.text, pen);
    area.width -= width;
    return area;
}

/* One that this run can no longer earn is crossed out. */
static Rect draw_stars(const Attempt *attempt, Canvas *canvas, Rect area, int row)
{
    for (int goal = EVENT_STARS - 1; goal >= 0; goal--) {
        const bool held = goals_has(attempt_held(attempt) | attempt->met, goal);
        const bool lost = !held && goals_has(attempt->lost, goal);
        area = write_at_right(
            canvas, area, row,
            label_format("%s%s ", goal == 0 ? " " : "",
                         lost ? "x" : career_labels_star(canvas->look, held)),
            (Pen){lost ? INK_BAD : (held ? INK_ACCENT : INK_TEXT), INK_PANEL, STYLE_BOLD});
    }
    return area;
}

/* The first goal that is still to be played for. Finishing needs no reminder. */
static Label reminder(const Attempt *attempt)
{
    const EventSetup *const setup = attempt->setup;
    for (int goal = 0; goal < EVENT_STARS; goal++) {
        if (goals_has(attempt_held(attempt) | attempt->met | attempt->lost, goal) ||
            setup->event->goals[goal].kind == GOAL_FINISH)
            continue;
        const Label progress = career_labels_progress(setup, goal, &attempt->performance);
        return label_format(" %s%s%s", career_labels_goal(setup, goal).text,
                            progress.text[0] != '\0' ? ": " : "", progress.text);
    }
    return (Label){""};
}

static void draw_goals(const Attempt *attempt, Canvas *canvas, Rect area)
{
    const int row = area.height - 1;
    const bool won = goals_has(attempt->met, attempt->news_goal);
    area = draw_stars(attempt, canvas, area, row);
    if (attempt->news_steps > 0)
        (void)write_at_right(
            canvas, area, row,
            label_format(" STAR %s: %s ", won ? "WON" : "LOST",
                         career_labels_goal(attempt->setup, attempt->news_goal).text),
            (Pen){won ? INK_ACCENT : INK_BAD, INK_PANEL, STYLE_REVERSE});
    else
        (void)write_at_right(canvas, area, row, reminder(attempt), (Pen){INK_TEXT, INK_PANEL, 0});
}

void attempt_hud_draw(const Attempt *attempt, Canvas *canvas, Rect viewport, const Session *session,
                      RaceView race_view)
{
    const Lesson lesson = attempt->setup->event->lesson;
    const Race *const race = race_view.race;
    const Rect area = bar_between(viewport);
    /* The lessons teach the keys, so the countdown is kept clear of them. */
    race_view.keys.lesson = race_view.keys.view = NULL;
    if (race->tick < 0 && lesson != LESSON_NONE && lesson <= LESSON_DRIFTING)
        race_view.keys.boost = NULL;
    race_view.coached = attempt->coach.lesson != LESSON_NONE || attempt->coach.cue != CUE_NONE;
    race_view.waiting = !attempt->ended && attempt->coach.waited_steps >= COACH_NOTICED_WAIT_STEPS;
    race_scene_draw(&session->scene, canvas, viewport, &race_view);
    if (race_view.covered || attempt->ended || race->tick < 0)
        return;
    draw_goals(attempt, canvas, area);
}
