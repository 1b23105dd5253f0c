#include "view/hud/hud.h"

#include "physics/drift.h"
#include "race/standings.h"
#include "ui/lettering.h"
#include "view/hud/charge_meter.h"
#include "view/hud/control_lights.h"
#include "view/hud/flight_hud.h"
#include "view/hud/gauges.h"
#include "view/hud/item_hud.h"
#include "view/hud/trial_hud.h"
#include "view/palette.h"

static const double STUCK_SPEED = 2, BOGGED_SPEED = 16; /* m/s: anywhere, and off the road */
static const double SPEED_STEP = 10 / 3.6;              /* that the slowest links show it in */
enum {
    STUCK_STEPS = 100,
    GO_STEPS = 35,
    START_NEWS_STEPS = 110,
    SPEED_METER = 8,
    ITEM_COLUMNS = 14,
    BOOST_CUE_STEPS = 75,
    PROMPT_ROWS_MIN = 30,
    NAME_COLUMNS = 8
};

static Notice lap_notice(const Race *race, const Racer *racer)
{
    const bool best = racer->last_lap == racer->best_lap && race_lap(race, racer) > 2;
    const Label lap = race_lap(race, racer) == race->laps
                          ? (Label){"FINAL LAP"}
                          : label_format("LAP %d", race_lap(race, racer));
    return (Notice){label_format("%s   %s%s", lap.text, label_time(racer->last_lap, 3).text,
                                 best ? " best" : ""),
                    best ? INK_GOOD : INK_TEXT, NOTICE_STEPS};
}

/* No vehicle has a reverse gear, so one that is against a wall needs to be told of the rescue. */
static bool is_stuck(const Race *race, const Racer *racer)
{
    const double speed = body_speed(&racer->body);
    const bool off_road = surface_is_slow(racer->surface);
    const bool trying = racer->controls.throttle > 0 || racer->controls.brake > 0;
    return !racer->vehicle->flies && race->tick > 0 && racer->held_steps == 0 &&
           ((off_road && speed < BOGGED_SPEED) || (trying && speed < STUCK_SPEED));
}

void hud_step(Hud *hud, const Race *race, const RaceEvents *events, int player)
{
    const Racer *const racer = &race->racers[player];
    Notice *const notice = &hud->notice;
    hud->stuck_steps = is_stuck(race, racer) ? lesser_int(hud->stuck_steps + 1, STUCK_STEPS) : 0;
    notice->steps_left = greater_int(0, notice->steps_left - 1);
    format_hud_step(&hud->format, race, player);
    if (racer->out_time > 0)
        *notice = (Notice){format_hud_ending(race, racer), INK_BAD, 1};
    for (int i = 0; i < events->count; i++) {
        const RaceEventKind kind = events->items[i].kind;
        if (events->items[i].racer != player)
            continue;
        if (kind == EVENT_LAP)
            *notice = lap_notice(race, racer);
        else if (kind == EVENT_FINISH)
            *notice = (Notice){format_hud_ending(race, racer), INK_ACCENT, NOTICE_STEPS};
        else if (kind == EVENT_LAP_CUT)
            *notice = (Notice){{"NO LAP: you missed part of the track"}, INK_BAD, NOTICE_STEPS};
        else if (kind == EVENT_LAP_BACKED)
            *notice = (Notice){{"NO LAP: you went back over the line"}, INK_BAD, NOTICE_STEPS};
    }
}

static void add_gap(Bar *bar, Look look, const RaceView *race_view, int offset)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    const int place = me->place + offset;
    if (place < 1 || place > race->racer_count)
        return;
    const int other = standings_at(race, place);
    const Racer *const them = &race->racers[other];
    int gap = 0;
    if (me->out_time > 0 || them->out_time > 0 ||
        !standings_gap(offset < 0 ? them : me, offset < 0 ? me : them, race_time(race), &gap))
        return;
    format_hud_add_neighbour(bar, look, race_view, other, label_seconds(gap, 1));
}

static void draw_top_line(Canvas *canvas, Rect line, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    Bar bar = {0};
    if (race_view_has_place(race_view))
        bar_add(&bar, 9, INK_ACCENT, label_format(" %s ", label_place(me->place).text),
                label_format("/%d", race->racer_count).text)
            ->pen.style = STYLE_REVERSE;
    bar_add(&bar, 8, INK_TEXT, label_format("Lap %d", race_lap(race, me)),
            label_format("/%d", race->laps).text);
    if (race_spec_format(race->format)->scores_drifts) {
        format_hud_add_scores(&bar, canvas->look, race_view);
        bar_draw(&bar, canvas, line);
        return;
    }
    bar_add(&bar, 7, INK_TEXT,
            label_time(race_still_racing(me) ? race_time(race) : me->finish_time + me->out_time,
                       look_is_coarse(canvas->look) ? 1 : 2),
            "");
    if (me->last_lap > 0) {
        bar_add(&bar, 3, INK_TEXT, label_time(me->last_lap, 2), " last");
        bar_add(&bar, 4, INK_GOOD, label_time(me->best_lap, 2), " best");
    } else {
        bar_add(&bar, 2, INK_TEXT, (Label){""}, race->track->info.name);
    }
    add_gap(&bar, canvas->look, race_view, -1);
    add_gap(&bar, canvas->look, race_view, 1);
    bar_draw(&bar, canvas, line);
}

/* Names the key for the other view, while the player waits to start. */
static void offer_other_view(Bar *bar, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    if ((race->tick >= 0 && !race_in_run_up(race)) || race_view->keys.view == NULL)
        return;
    bar_add(bar, 43, INK_ACCENT, label_format("%s ", race_view->keys.view),
            race_view->viewing.viewpoint == VIEWPOINT_CHASE ? "overhead view" : "chase view")
        ->right = true;
}

static void draw_bottom_line(Canvas *canvas, Rect line, const RaceView *race_view, bool has_meter)
{
    const Racer *const me = &race_view->race->racers[race_view->player];
    const double speed = body_speed(&me->body);
    Bar bar = {0};
    bar_add(&bar, 99, INK_TEXT,
            label_kmh(look_is_terse(canvas->look) ? SPEED_STEP * round(speed / SPEED_STEP) : speed),
            " km/h");
    const bool charges = race_has_drift(race_view->race);
    /* Before the start a narrow line needs its room to say which keys drive. */
    const bool started = race_view->race->tick >= 0 && !race_in_run_up(race_view->race);
    const bool armed = race_view->race->kit.state.hands[race_view->player].held != ITEM_NONE;
    if (charges && !has_meter &&
        (started || me->body.drift.charge > 0 || line.width >= CHARGE_METER_WIDE_LINE))
        charge_meter_add(&bar, canvas->look, line.width - (armed ? ITEM_COLUMNS : 0),
                         &me->body.drift, race_view->keys.boost, me->draft > 0);
    item_hud_add_held(&bar, 97, line.width, race_view);
    if (look_is_coarse(canvas->look))
        bar_add(&bar, 50, INK_DIM, (Label){""}, "slow link");
    else if (!charges)
        bar_add(&bar, 40, me->draft > 0 ? INK_GOOD : INK_ACCENT,
                label_meter(canvas->look, speed / me->vehicle->handling.top_speed, SPEED_METER),
                me->draft > 0 ? " tow" : "    ");
    /* A keyboard may drop keys when two people hold them, and these show which got through. */
    if (race_view->paired && (!armed || line.width >= CHARGE_METER_WIDE_LINE))
        control_lights_add(&bar, canvas->look, race_view->controls);
    control_lights_add_latch(&bar, race_view->latched);
    if (!race_view->covered) {
        offer_other_view(&bar, race_view);
        bar_add_hints(&bar, race_view->hints, 42);
    }
    bar_draw(&bar, canvas, line);
}

/* Says whose a line is, at its left end, and returns the rest of it. */
static Rect draw_owner(Canvas *canvas, Rect line, const RaceView *race_view)
{
    const Pen pen = {race_view_livery(race_view, race_view->player)->bright, INK_PANEL,
                     STYLE_REVERSE};
    const int used =
        canvas_text(canvas, line.x, line.y, lesser_int(NAME_COLUMNS, line.width / 4),
                    label_format(" %s ", race_view->names[race_view->player]).text, pen);
    return (Rect){line.x + used, line.y, line.width - used, 1};
}

void hud_draw_lines(Canvas *canvas, Rect viewport, const RaceView *race_view, Sightlines sight)
{
    enum { OWNER_COLUMNS_MIN = 26 }; /* in fewer, the name would crowd out the lap */
    const Racer *const me = &race_view->race->racers[race_view->player];
    if (race_view->trial != NULL)
        trial_hud_draw_line(canvas, bar_top_line(viewport), race_view);
    else if (race_view->paired && viewport.width >= OWNER_COLUMNS_MIN)
        draw_top_line(canvas, draw_owner(canvas, bar_top_line(viewport), race_view), race_view);
    else
        draw_top_line(canvas, bar_top_line(viewport), race_view);
    if (me->vehicle->flies)
        flight_hud_draw_line(canvas, bar_bottom_line(viewport), &me->body, race_view->controls,
                             race_view->covered ? NULL : race_view->hints);
    else
        draw_bottom_line(canvas, bar_bottom_line(viewport), race_view, sight.has_meter);
}

static void draw_order(Canvas *canvas, Rect area, const RaceView *race_view)
{
    for (int place = 1; place <= race_view->race->racer_count; place++) {
        const int index = standings_at(race_view->race, place);
        const bool out = race_view->race->racers[index].out_time > 0;
        const Label name = label_fit(canvas->look, race_view->names[index], NAME_COLUMNS);
        const Pen pen = {race_view_livery(race_view, index)->bright, INK_PANEL,
                         index == race_view->player ? STYLE_REVERSE : 0};
        canvas_text(canvas, area.x, area.y + place - 1, area.width,
                    label_format(" %c %s", out ? 'x' : '0' + place, name.text).text, pen);
    }
}

bool hud_draw_map(Minimap *minimap, Canvas *canvas, Rect area, const RaceView *race_view)
{
    enum { MAP_COLUMNS_MIN = 60, MAP_ROWS_MIN = 16, ORDER_COLUMNS_MIN = 110, ORDER_ROWS_MIN = 28 };
    if (area.width < MAP_COLUMNS_MIN || area.height < MAP_ROWS_MIN)
        return false;
    const int used = track_map_minimap(minimap, canvas, area, race_view);
    const bool has_meter = !race_view->covered && gauges_draw(canvas, area, race_view);
    if (race_view->race->racer_count > 1 && area.width >= ORDER_COLUMNS_MIN &&
        area.height >= ORDER_ROWS_MIN)
        draw_order(canvas, (Rect){area.x, area.y + used, area.width, area.height - used},
                   race_view);
    return has_meter;
}

static void draw_countdown(Canvas *canvas, Rect area, int tick, bool low)
{
    const int seconds = (-tick + SPORT_STEPS_PER_SECOND - 1) / SPORT_STEPS_PER_SECOND;
    const Label word = tick < 0 ? label_format("%d", seconds) : (Label){"GO"};
    const Ink ink = tick < 0 ? INK_BAD : INK_GOOD;
    const Lettering large = {word.text,
                             FONT_DISPLAY,
                             lettering_size(area.height),
                             tick < 0 ? (Ink){214, RED} : ink,
                             tick < 0 ? (Ink){196, RED} : (Ink){46, CYAN},
                             INK_PANEL,
                             true};
    const int height = lettering_height(&large, canvas->look);
    if (area.height < 3 * height + 2)
        notice_draw_banner(canvas, area, low ? area.y + area.height - 2 : area.y + 1,
                           label_format("  %s  ", word.text).text, ink);
    else
        lettering_draw(&large, canvas,
                       area.x + (area.width - lettering_width(&large, canvas->look)) / 2,
                       low ? area.y + area.height - height - 1 : area.y + 1);
}

/* Two chequered flags wave beside the notice of the finish. */
static void draw_flags(Canvas *canvas, Rect area, int row, const Notice *notice)
{
    enum { WAVE_STEPS = 10 };
    const int half = canvas_text_width(canvas->look, notice->text.text) / 2 + 2;
    const int wave = look_is_coarse(canvas->look) ? 0 : notice->steps_left / WAVE_STEPS;
    for (int i = 0; i < area.width / 8; i++) {
        const Pen pen = {INK_TEXT, INK_BLACK, (i + wave) % 2 == 0 ? STYLE_REVERSE : 0};
        const uint32_t glyph = look_glyph(canvas->look, GLYPH_LOWER_HALF, ' ');
        canvas_put(canvas, area.x + area.width / 2 - half - i - 1, row, glyph, pen);
        canvas_put(canvas, area.x + area.width / 2 + half + i, row, glyph, pen);
    }
}

/* Warns of a spin, and tells how the start went. It has no steps left if there is nothing to say.
 */
static Notice driving_notice(const Race *race, const Racer *me)
{
    const Drift *const drift = &me->body.drift;
    const bool starting = race->tick < START_NEWS_STEPS;
    if (!race_still_racing(me))
        return (Notice){0};
    if (drift->spin_steps > 0)
        return (Notice){{"SPUN OUT"}, INK_BAD, 1};
    if (drift->side != 0 && drift->strain >= DRIFT_STRAIN_WARNING)
        return (Notice){{"TOO TIGHT: ease off, or spin"}, INK_BAD, 1};
    if (starting && me->start == START_BOOSTED)
        return (Notice){{"GREAT START"}, INK_GOOD, 1};
    if (starting && me->start == START_JUMPED)
        return (Notice){{"TOO SOON: no boost"}, INK_BAD, 1};
    return (Notice){0};
}

/* Warnings come first, and news of items last. */
static Notice most_urgent(const Hud *hud, const RaceView *race_view)
{
    const Racer *const me = &race_view->race->racers[race_view->player];
    const Notice warning = !me->vehicle->flies
                               ? driving_notice(race_view->race, me)
                               : flight_hud_warning(&me->body, me->wrecked_steps > 0, TUNING_SPORT,
                                                    race_view->controls, &race_view->keys);
    const Notice by_need[] = {item_hud_alarm(race_view), warning, hud->notice};
    for (int i = 0; i < COUNT_OF(by_need); i++)
        if (by_need[i].steps_left > 0)
            return by_need[i];
    return me->progress.astray ? (Notice){0} : item_hud_news(race_view);
}

/* What this race is about, or else how to drive; empty if there is nothing to say. */
static Label briefing(Look look, int width, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Prompts *const keys = &race_view->keys;
    if (race_spec_format(race->format)->unit != NULL)
        return label_format("%s", race_spec_format(race->format)->about);
    if (race->items && keys->item != NULL)
        return label_format("Hit a ? box, then %s uses the item", keys->item);
    const bool fits = keys->lesson != NULL && canvas_text_width(look, keys->lesson) + 2 <= width;
    return label_format("%s", fits ? keys->lesson : "");
}

/* One thing at a time: the briefing, and then how to time the start. */
static Notice grid_notice(Look look, int width, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    const Notice news = driving_notice(race, me);
    const Label brief = briefing(look, width, race_view);
    const bool boosts =
        race_view->keys.boost != NULL && race_has_drift(race) && !me->vehicle->flies;
    if (news.steps_left > 0)
        return news;
    if (boosts && (brief.text[0] == '\0' || race->tick >= -BOOST_CUE_STEPS))
        return (Notice){label_format("Tap %s on GO for a boost", race_view->keys.boost), INK_GOOD,
                        1};
    return (Notice){brief, INK_TEXT, brief.text[0] != '\0'};
}

static Label astray_advice(const TrackInfo *info, const Prompts *keys)
{
    const char *const missed = info->air ? "MISSED RING" : "MISSED GATE";
    const char *const fault = info->gate_course ? missed : "OFF COURSE";
    return keys->rescue_by_brake ? label_format("%s: stop, and keep braking", fault)
                                 : label_format("%s: go back, or press %s", fault, keys->rescue);
}

static Label stuck_advice(const Prompts *keys)
{
    return keys->rescue_by_brake ? (Label){"Keep braking, to be put on the road"}
                                 : label_format("%s puts you back on the road", keys->rescue);
}

static bool is_high(Rect area, int row)
{
    return row < area.y + area.height / 3;
}

static bool counts_down(const Race *race)
{
    return race->tick < GO_STEPS && !race_has_rolling_start(race);
}

void hud_draw_countdown(Canvas *canvas, Rect area, const Race *race, int player_row)
{
    if (counts_down(race))
        draw_countdown(canvas, area, race->tick, is_high(area, player_row));
}

/* The notice, or else advice. It has no steps left if there is nothing to say. */
static Notice message_of(const Hud *hud, const RaceView *race_view, Notice notice)
{
    const Racer *const me = &race_view->race->racers[race_view->player];
    const bool racing = race_still_racing(me);
    const TrackInfo *const info = &race_view->race->track->info;
    if (notice.steps_left > 0)
        return notice;
    if (racing && me->progress.astray)
        return (Notice){astray_advice(info, &race_view->keys), INK_BAD, 1};
    if (racing && race_wrong_way(me))
        return (Notice){{"WRONG WAY"}, INK_BAD, 1};
    if (racing && hud->stuck_steps == STUCK_STEPS)
        return (Notice){stuck_advice(&race_view->keys), INK_TEXT, 1};
    if (race_view->trial != NULL && race_in_run_up(race_view->race))
        return (Notice){label_format("The clock starts at the %s", info->air ? "ring" : "line"),
                        INK_TEXT, 1};
    return (Notice){0};
}

void hud_draw_messages(const Hud *hud, Canvas *canvas, Rect area, const RaceView *race_view,
                       Sightlines sight)
{
    static const char WAITS[] = " The lesson waits for you ";
    const Notice notice = most_urgent(hud, race_view);
    const Racer *const me = &race_view->race->racers[race_view->player];
    const bool low = is_high(area, sight.player_row);
    const int row = low ? area.y + area.height - 2 : area.y + 1;
    const Notice cue =
        race_view->race->tick < 0 ? grid_notice(canvas->look, area.width, race_view) : (Notice){0};
    item_hud_draw_caption(canvas, area, race_view);
    if (cue.steps_left > 0)
        notice_draw_banner(canvas, area, low ? row + 1 : row - 1, cue.text.text, cue.ink);
    if (me->finish_time > 0 && notice.steps_left > 0)
        draw_flags(canvas, area, row, &notice);
    if (race_view->sharer == NULL)
        hud_draw_countdown(canvas, area, race_view->race, sight.player_row);
    const Notice message =
        counts_down(race_view->race) ? (Notice){0} : message_of(hud, race_view, notice);
    if (message.steps_left > 0 && race_view->coached && race_still_racing(me) &&
        sight.prompt_row > 0 && area.height >= PROMPT_ROWS_MIN) {
        notice_draw_prompt(canvas, area, sight.prompt_row, &message,
                           race_view->waiting ? WAITS : "");
        return;
    }
    if (message.steps_left > 0)
        notice_draw_banner(canvas, area, row, message.text.text, message.ink);
    if (race_view->waiting)
        canvas_text(canvas, area.x + area.width - (int)strlen(WAITS), area.y, area.width, WAITS,
                    (Pen){INK_GOOD, INK_PANEL, STYLE_BOLD});
}
