#include "view/hud/format_hud.h"

#include "race/checkpoint.h"
#include "race/drift_race.h"
#include "race/knockout.h"
#include "race/standings.h"
#include "race/vans.h"

enum { ALARM_METRES = 300 };
enum { NEWS_STEPS = 100, SKIM_STEPS = 45, NAME_COLUMNS = 7, METER_COLUMNS = 8 };
enum { OUT_NEWS = 2500, TIGHT_MARGIN = 1500, FULL_CLOCK = 16000, LAST_SECONDS = 15000 }; /* ms */

/* The state of a format, in words. An alarm is in reverse video, which needs no colour. */
typedef struct {
    Label text;
    Ink ink;
    bool alarm;
} Status;

static void step_checkpoint(FormatHud *hud, const Race *race, const Racer *me)
{
    const int next = checkpoint_next(race, me);
    if (hud->begun && next > hud->checkpoint) {
        const int gain = checkpoint_deadline(race, next) - checkpoint_deadline(race, next - 1);
        hud->news =
            (Notice){label_format("+%s s", label_seconds(gain, 1).text), INK_GOOD, NEWS_STEPS};
    } else if (hud->news.steps_left <= SKIM_STEPS && vans_skimmed_by(race, me)) {
        hud->news = (Notice){{"CLOSE: +charge"}, INK_ACCENT, SKIM_STEPS};
    }
    hud->checkpoint = next;
}

static void step_drift(FormatHud *hud, const Racer *me)
{
    const int at_stake = drift_race_at_stake(me);
    if (hud->begun && me->score > hud->score)
        hud->news =
            (Notice){label_format("BANKED %d", me->score - hud->score), INK_GOOD, NEWS_STEPS};
    else if (at_stake == 0 && hud->at_stake > 0)
        hud->news = (Notice){label_format("LOST %d", hud->at_stake), INK_BAD, NEWS_STEPS};
    hud->score = me->score;
    hud->at_stake = at_stake;
}

void format_hud_step(FormatHud *hud, const Race *race, int player)
{
    hud->news.steps_left = greater_int(0, hud->news.steps_left - 1);
    if (race->format == FORMAT_CHECKPOINT)
        step_checkpoint(hud, race, &race->racers[player]);
    if (race->format == FORMAT_DRIFT)
        step_drift(hud, &race->racers[player]);
    hud->begun = true;
}

static Label name_at(Look look, const RaceView *race_view, int place)
{
    return label_cut(look, race_view->names[standings_at(race_view->race, place)], NAME_COLUMNS);
}

/* In tens, or on a slow link fifties, so that it seldom has to be sent. */
static int rough(Look look, double value)
{
    const int grain = look_is_coarse(look) ? 50 : 10;
    return grain * (int)ceil(value / grain);
}

/* The time between two places, after a space; nothing until there is one. */
static Label gap_between(const Race *race, int ahead, int behind)
{
    int gap = 0;
    if (!standings_gap(&race->racers[standings_at(race, ahead)],
                       &race->racers[standings_at(race, behind)], race_time(race), &gap))
        return (Label){""};
    return label_format(" %s", label_seconds(gap, 1).text);
}

static Status knockout_status(Look look, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    const Cull cull = knockout_next_cull(race);
    const int metres = rough(look, cull.metres);
    if (cull.lap == 0)
        return (Status){0};
    if (!cull.this_lap)
        return (Status){label_format("Next out: end of lap %d", cull.lap), INK_DIM, false};
    if (me->place > cull.safe)
        return (Status){label_format("OUT IN %d m: pass %s%s", metres,
                                     name_at(look, race_view, cull.safe).text,
                                     gap_between(race, cull.safe, me->place).text),
                        INK_BAD, metres <= ALARM_METRES};
    if (me->place == cull.safe)
        return (Status){label_format("Hold off %s%s for %d m",
                                     name_at(look, race_view, cull.safe + 1).text,
                                     gap_between(race, me->place, cull.safe + 1).text, metres),
                        INK_ACCENT, false};
    return (Status){
        label_format("Safe: %s is out in %d m", name_at(look, race_view, cull.left).text, metres),
        INK_GOOD, false};
}

static Notice knockout_news(Look look, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const int left = knockout_next_cull(race).left;
    if (left == race->racer_count ||
        race_time(race) - race->racers[standings_at(race, left + 1)].out_time > OUT_NEWS)
        return (Notice){0};
    return (Notice){
        label_format("%s is OUT: %d left", name_at(look, race_view, left + 1).text, left), INK_TEXT,
        1};
}

static Status checkpoint_status(Look look, const Race *race, const Racer *me)
{
    const int now = race_time(race);
    const int left = checkpoint_time_left(race, me, now);
    const int margin = checkpoint_margin(race, me, now);
    const int next = checkpoint_next(race, me);
    const bool last = next == race->laps * checkpoint_count_per_lap(race->track);
    const double metres = checkpoint_distance(race->track, next) - me->progress.distance;
    const Label time =
        look_is_coarse(look) ? label_format("%d", (left + 999) / 1000) : label_seconds(left, 1);
    const Ink ink = margin < TIGHT_MARGIN ? INK_ACCENT : INK_GOOD;
    return (Status){
        label_format("%s %4s %s %s %3d m", margin < 0 ? "HURRY" : "TIME ", time.text,
                     label_meter(look, lesser(1, (double)left / FULL_CLOCK), METER_COLUMNS).text,
                     last ? "flag" : "gate", rough(look, greater(0, metres))),
        margin < 0 ? INK_BAD : ink, margin < 0};
}

Label format_hud_chain_meter(Look look, const DriftChain *chain, int columns)
{
    const int marks = 1 + (chain->steps_left - 1) * columns / DRIFT_SCORE_CHAIN_STEPS;
    return label_meter(look, (double)marks / columns, columns);
}

static Status drift_status(Look look, const Race *race, const Racer *me)
{
    const DriftScore *const score = &me->drifting.score;
    const int left = drift_race_time_left(race, race_time(race));
    if (left < LAST_SECONDS)
        return (Status){label_format("%d s left to finish", (left + 999) / 1000), INK_BAD, true};
    if (score->chain.steps_left == 0)
        return (Status){{"Drift a bend to start a chain"}, INK_DIM, false};
    const int points = floor_int(score->chain.points);
    const int shown = look_is_coarse(look) ? rough(look, points) : points;
    const int multiplier = drift_score_multiplier(score);
    return (Status){label_format("CHAIN %4d x%d = %5d %s", shown, multiplier, shown * multiplier,
                                 format_hud_chain_meter(look, &score->chain, METER_COLUMNS).text),
                    multiplier == DRIFT_SCORE_MULTIPLIER_MAX ? INK_GOOD : INK_ACCENT, false};
}

static Status status_of(Look look, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    if (race->tick < 0 || !race_still_racing(me))
        return (Status){0};
    switch (race->format) {
    case FORMAT_KNOCKOUT:
        return knockout_status(look, race_view);
    case FORMAT_CHECKPOINT:
        return checkpoint_status(look, race, me);
    case FORMAT_DRIFT:
        return drift_status(look, race, me);
    default:
        return (Status){0};
    }
}

/* News goes to the right of the state, or where there is no room for that, in the corner below. */
void format_hud_draw(const FormatHud *hud, Canvas *canvas, Rect area, const RaceView *race_view)
{
    const Look look = canvas->look;
    const Status status = status_of(look, race_view);
    if (status.text.text[0] == '\0' || area.height <= 0)
        return;
    const Label text = label_format(" %s ", status.text.text);
    const int width = lesser_int(canvas_text_width(look, text.text), area.width);
    const int left = area.x + (area.width - width) / 2;
    canvas_text(canvas, left, area.y, width, text.text,
                (Pen){status.ink, INK_PANEL, status.alarm ? STYLE_REVERSE : STYLE_BOLD});

    const Notice news =
        race_view->race->format == FORMAT_KNOCKOUT ? knockout_news(look, race_view) : hud->news;
    if (news.steps_left == 0)
        return;
    const Label aside = label_format(" %s ", news.text.text);
    const int room = area.x + area.width - left - width;
    const int needed = canvas_text_width(look, aside.text);
    const bool beside = needed <= room;
    canvas_text(canvas, beside ? left + width : area.x + greater_int(0, area.width - needed),
                beside ? area.y : area.y + area.height - 1, lesser_int(needed, area.width),
                aside.text, (Pen){news.ink, INK_PANEL, STYLE_REVERSE});
}

Label format_hud_ending(const Race *race, const Racer *racer)
{
    const Label place = label_place(racer->place);
    const bool out = racer->out_time > 0;
    switch (race->format) {
    case FORMAT_KNOCKOUT:
        return racer->place == 1 ? (Label){"LAST ONE LEFT"}
                                 : label_format("KNOCKED OUT   %s", place.text);
    case FORMAT_CHECKPOINT:
        return out ? label_format(
                         "OUT OF TIME   %.0f m short",
                         ceil(checkpoint_distance(race->track, checkpoint_next(race, racer)) -
                              racer->progress.distance))
                   : label_format("FINISH   %s s in hand",
                                  label_seconds(checkpoint_time_left(race, racer, 0), 1).text);
    case FORMAT_DRIFT:
        return label_format("%s   %d points", out ? "OUT OF TIME" : "FINISH", racer->score);
    default:
        return race->racer_count > 1
                   ? label_format("FINISH   %s", place.text)
                   : label_format("FINISH   %s", label_time(racer->finish_time, 3).text);
    }
}

void format_hud_add_neighbour(Bar *bar, Look look, const RaceView *race_view, int racer, Label gap)
{
    const Racer *const racers = race_view->race->racers;
    const bool ahead = racers[racer].place < racers[race_view->player].place;
    const char *const arrow = ahead ? (look.unicode ? "▲" : "^") : (look.unicode ? "▼" : "v");
    bar_add(bar, ahead ? 6 : 5, race_view_livery(race_view, racer)->bright,
            label_format("%s%s", arrow, label_fit(look, race_view->names[racer], 6).text),
            label_format(" %s", gap.text).text)
        ->right = true;
}

void format_hud_add_scores(Bar *bar, Look look, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    bar_add(bar, 8, INK_GOOD, label_format("%d", me->score), " banked");
    if (!race_view_has_place(race_view))
        return;
    for (int place = me->place - 1; place <= me->place + 1; place += 2) {
        if (place < 1 || place > race->racer_count)
            continue;
        const int other = standings_at(race, place);
        const int lead = drift_race_merit(&race->racers[other]) - drift_race_merit(me);
        format_hud_add_neighbour(bar, look, race_view, other,
                                 label_format("%4d %s", rough(look, fabs((double)lead)),
                                              place < me->place ? "ahead" : "behind"));
    }
}
