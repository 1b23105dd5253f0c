#include "modes/career/attempt_results.h"

#include <stdlib.h>

#include "base/text.h"
#include "modes/career/career_labels.h"
#include "modes/career/emblems.h"
#include "ui/panel.h"
#include "view/scenes/podium.h"

enum { COLUMNS_MAX = 62, STAR_ROWS_MIN = 4, STAR_ROWS_MAX = 12 };
/* Counted from the flag. The first star lands just after the results have come up. */
enum { FIRST_STAR_STEPS = 85, STAR_STEPS = 16 };

static Stars gained(const Attempt *attempt)
{
    return attempt_held(attempt) & ~attempt->before.stars[attempt->setup->index];
}

static Label headline(const Attempt *attempt)
{
    const Event *const event = attempt->setup->event;
    const Performance *const run = &attempt->performance;
    const RaceResult *const result = &run->result;
    const Label time = label_time(result->time, 1);
    if (event->format == FORMAT_TRIAL && run->best_lap > 0)
        return label_format("best lap %s", label_time(run->best_lap, 2).text);
    if (race_spec_format(event->format)->has_clock)
        return label_format("%s%d points", result->finished ? "" : "out of time, ", result->score);
    if (event->duel != NULL && result->finished)
        return label_format("you %s by %s s", result->place == 1 ? "win" : "lose",
                            label_seconds(abs(run->lead), 2).text);
    if (event->rivals > 0)
        return result->place == 1
                   ? (Label){"you win!"}
                   : label_format("%s of %d", label_place(result->place).text, event->rivals + 1);
    return result->finished ? time : (Label){"not finished"};
}

static void add_goals(Panel *panel, const Attempt *attempt, Look look)
{
    for (int goal = 0; goal < EVENT_STARS; goal++) {
        const bool held = goals_has(attempt_held(attempt) | attempt->met, goal);
        const bool is_new = goals_has(gained(attempt), goal);
        panel_add(panel, ROW_TEXT,
                  label_format("%s %-*s %s", career_labels_star(look, held),
                               CAREER_LABELS_GOAL_COLUMNS,
                               career_labels_goal(attempt->setup, goal).text, is_new ? "NEW" : ""))
            ->ink = held ? INK_ACCENT : INK_DIM;
    }
}

static void add_news(Panel *panel, Label text)
{
    panel_add(panel, ROW_TEXT, text)->ink = INK_GOOD;
}

static void add_gains(Panel *panel, const Attempt *attempt)
{
    const Career *const now = attempt->career;
    const Career *const before = &attempt->before;
    const int tier = events_tier_of(attempt->setup->index);
    const int count = goals_count(gained(attempt));
    if (attempt->autopilot)
        panel_add(panel, ROW_DIM, (Label){"The autopilot earns nothing"});
    else if (count == 0)
        panel_add(panel, ROW_DIM, label_format("No new star: %d in all", career_stars(now)));
    else
        add_news(panel, label_format("+%d star%s: %d in all%s", count, count > 1 ? "s" : "",
                                     career_stars(now), attempt->saved ? "" : ", not saved"));
    if (career_is_finished(now) && !career_is_finished(before))
        add_news(panel, (Label){"Every event is done: CHAMPION!"});
    for (int i = career_tiers_open(before); i < career_tiers_open(now); i++)
        add_news(panel, label_format("The %s is open!", events_tier(i)->title));
    for (int i = career_liveries_open(before); i < career_liveries_open(now); i++)
        add_news(panel, label_format("In the trophy room: %s livery", events_livery_name(i)));
    if (career_tier_cup(now, tier) > career_tier_cup(before, tier))
        add_news(panel, label_format("The %s's %s cup", events_tier(tier)->title,
                                     trial_medal_name((Medal)career_tier_cup(now, tier))));
}

static void add_next_star(Panel *panel, const Attempt *attempt, Look look, int columns)
{
    const int goal = goals_next(attempt_held(attempt) | attempt->met);
    if (goal == EVENT_STARS)
        return;
    Label asked = career_labels_goal(attempt->setup, goal);
    asked.text[0] = text_lower(asked.text[0]);
    const Label missing = career_labels_shortfall(attempt->setup, goal, &attempt->performance);
    panel_add_wrapped(panel, look, ROW_TEXT,
                      label_format("Next star: %s (%s)", asked.text, missing.text).text, columns);
}

static void add_outlook(Panel *panel, const Attempt *attempt, Look look, int columns)
{
    const Label prize = career_labels_next_prize(attempt->career);
    const Event *const next = events_at(attempt_next_event(attempt));
    if (prize.text[0] != '\0')
        panel_add(panel, ROW_DIM, prize);
    if (next == attempt->setup->event)
        return;
    panel_add(panel, ROW_TEXT, (Label){""});
    panel_add_wrapped(panel, look, ROW_TEXT,
                      label_format("Next: %s. %s", next->title, next->about).text, columns);
}

/* Each new star grows into its place in turn. */
static void draw_stars(const Attempt *attempt, Canvas *canvas, Rect area, bool calm)
{
    const int width = lesser_int(round_int(area.height * canvas->look.aspect) + 2, area.width / 3);
    int steps = attempt->steps_since_end - FIRST_STAR_STEPS;
    for (int goal = 0; goal < EVENT_STARS; goal++) {
        double size = goals_has(attempt_held(attempt) | attempt->met, goal);
        if (goals_has(gained(attempt), goal) && !calm) {
            size = clamp((double)steps / STAR_STEPS, 0, 1);
            steps -= STAR_STEPS;
        }
        emblems_draw_star(canvas,
                          (Rect){area.x + (area.width - EVENT_STARS * width) / 2 + goal * width,
                                 area.y, width, area.height},
                          size);
    }
}

void attempt_results_draw(const Attempt *attempt, const App *app, Canvas *canvas, bool replay_saved)
{
    const bool again = attempt_next_event(attempt) == attempt->setup->index;
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, again ? "try again" : "next"),
                          MENU_HINT(app, MENU_QUIT, "map"),
                          MENU_HINT(app, MENU_RESET, "retry"),
                          MENU_HINT(app, MENU_WATCH, "replay"),
                          MENU_HINT(app, MENU_SAVE, replay_saved ? "saved" : "save"),
                          {NULL, NULL}};
    Rect area = bar_between(canvas_whole(canvas));
    const int columns = lesser_int(area.width - PANEL_FRAME, COLUMNS_MAX);
    const bool roomy = area.height >= 16;
    Panel panel = {.title =
                       label_format("%s: %s", attempt->setup->event->title, headline(attempt).text),
                   .hints = hints};
    add_goals(&panel, attempt, canvas->look);
    if (roomy)
        panel_add(&panel, ROW_TEXT, (Label){""});
    add_gains(&panel, attempt);
    add_next_star(&panel, attempt, canvas->look, columns);
    if (roomy)
        add_outlook(&panel, attempt, canvas->look, columns);
    if (gained(attempt) != 0 && goals_count(attempt_held(attempt)) == EVENT_STARS)
        podium_confetti(canvas, area);
    const int rows =
        lesser_int(lesser_int(area.height - panel.count - 2, area.height / 4), STAR_ROWS_MAX);
    if (rows >= STAR_ROWS_MIN && emblems_suit(canvas->look)) {
        const int height = lesser_int(panel.count + 6, area.height - rows);
        const int top = area.y + (area.height - height - rows) / 2;
        draw_stars(attempt, canvas, (Rect){area.x, top, area.width, rows},
                   app->settings.viewing.calm);
        area = (Rect){area.x, top + rows, area.width, height};
    }
    panel_draw(&panel, canvas, roomy ? area : canvas_whole(canvas));
}
