#include "modes/career/attempt_results.h"

#include <stdlib.h>

#include "modes/career/card.h"
#include "modes/career/career_labels.h"
#include "modes/career/emblems.h"
#include "view/scenes/podium.h"

enum { STAR_ROWS_MIN = 4, STAR_ROWS_MAX = 12 };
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

/* A goal that is still to be met says by how much it was missed, where that fits. */
static void add_goals(Panel *panel, const Attempt *attempt, const Canvas *canvas)
{
    const Stars held = attempt_held(attempt) | attempt->met;
    for (int goal = 0; goal < EVENT_STARS; goal++) {
        const Label asked = career_labels_starred_goal(attempt->setup, goal, held, canvas->look);
        Label remark = {""};
        if (goals_has(gained(attempt), goal))
            remark = (Label){"NEW"};
        else if (!goals_has(held, goal))
            remark = career_labels_shortfall(attempt->setup, goal, &attempt->performance);
        const int room = card_columns(canvas) - canvas_text_width(canvas->look, remark.text) - 1;
        const int columns = lesser_int(CAREER_LABELS_GOAL_COLUMNS + 2, room);
        const Label both =
            label_format("%s %s", label_fit(canvas->look, asked.text, columns).text, remark.text);
        panel_add(panel, ROW_TEXT,
                  canvas_text_width(canvas->look, asked.text) <= room ? both : asked)
            ->ink = goals_has(held, goal) ? INK_ACCENT : INK_DIM;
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
    if (attempt->autopilot)
        panel_add(panel, ROW_DIM, (Label){"The autopilot earns nothing"});
    else if (gained(attempt) != 0 && !attempt->saved)
        panel_add(panel, ROW_TEXT, (Label){"Your stars are not saved"})->ink = INK_BAD;
    if (career_is_finished(now) && !career_is_finished(before))
        add_news(panel, (Label){"Every event is done: CHAMPION!"});
    for (int i = career_tiers_open(before); i < career_tiers_open(now); i++)
        add_news(panel, label_format("The %s is open!", events_tier(i)->title));
    if (career_tier_cup(now, tier) > career_tier_cup(before, tier))
        add_news(panel, label_format("The %s's %s cup", events_tier(tier)->title,
                                     trial_medal_name((Medal)career_tier_cup(now, tier))));
}

static void add_livery(Card *card, const Attempt *attempt, const App *app)
{
    card->livery = attempt_new_livery(attempt);
    if (card->livery == 0)
        return;
    const Label offer =
        card->livery == attempt->career->livery
            ? (Label){"worn"}
            : label_format("%s wears it", key_labels_in_menu(&app->player.keys, MENU_GHOST));
    add_news(&card->panel,
             label_format("New livery, %s: %s", events_livery_name(card->livery), offer.text));
    card->vehicle = &car_vehicle;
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
                          MENU_HINT(app, MENU_BACK, "map"),
                          MENU_HINT(app, MENU_RESET, "retry"),
                          MENU_HINT(app, MENU_WATCH, "replay"),
                          MENU_HINT(app, MENU_SAVE, replay_saved ? "saved" : "save"),
                          {NULL, NULL}};
    const Rect area = bar_between(canvas_whole(canvas));
    Card card = {.panel = {.title = label_format("%s: %s", attempt->setup->event->title,
                                                 headline(attempt).text),
                           .hints = hints}};
    card_add_gap(&card, canvas);
    add_goals(&card.panel, attempt, canvas);
    card_add_gap(&card, canvas);
    add_gains(&card.panel, attempt);
    add_livery(&card, attempt, app);
    if (gained(attempt) != 0 && goals_count(attempt_held(attempt)) == EVENT_STARS)
        podium_confetti(canvas, area);
    const int height = card_height(&card, canvas);
    const int room = lesser_int(lesser_int(area.height - height, area.height / 3), STAR_ROWS_MAX);
    const int rows = room >= STAR_ROWS_MIN && emblems_suit(canvas->look) ? room : 0;
    const int top = (canvas->height - height - rows) / 2;
    if (rows > 0)
        draw_stars(attempt, canvas, (Rect){area.x, top, area.width, rows},
                   app->settings.viewing.calm);
    card_draw(&card, canvas, top + rows);
}
