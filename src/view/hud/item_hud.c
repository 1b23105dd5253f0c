#include "view/hud/item_hud.h"

#include "items/shot.h"
#include "items/wave.h"
#include "view/item_ink.h"

enum { NEWS_STEPS = 80, LESSON_STEPS = 150 };
enum { BESIDE_FORMAT_COLUMNS = 120 }; /* that a row needs for a format's state and the item too */

static Label shout(ItemKind kind)
{
    Label name = label_format("%s", item_of(kind)->name);
    for (char *at = name.text; *at != '\0'; at++)
        *at = (char)(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
    return name;
}

/* What a new item does, and after that whom it is aimed at. */
static Label caption_of(const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const ItemState *const state = &race->kit.state;
    const ItemHand *const hand = &state->hands[race_view->player];
    const Arena arena = race_arena(race);
    const int target = items_target(state, &arena, race_view->player);
    if (race->tick - hand->since < LESSON_STEPS)
        return label_format(" %s ", item_of(hand->held)->does);
    if (target < 0)
        return (Label){""};
    return label_format(" at %s%s ", race_view->names[target],
                        item_state_find(state, ITEM_SHIELD, target) != NULL ? ", shielded" : "");
}

/* Writes a text so that it ends before a column, and returns where it begins. One that does not
 * fit is left out. */
static int put_before(Canvas *canvas, Rect area, int end, Label label, Pen pen)
{
    const int width = canvas_text_width(canvas->look, label.text);
    if (end - width < area.x)
        return end;
    canvas_text(canvas, end - width, area.y, width, label.text, pen);
    return end - width;
}

void item_hud_draw_slot(Canvas *canvas, Rect area, const RaceView *race_view)
{
    const ItemKind held = race_view->race->kit.state.hands[race_view->player].held;
    if (held == ITEM_NONE)
        return;
    if (race_view->race->format != FORMAT_CIRCUIT && area.width < BESIDE_FORMAT_COLUMNS)
        area = bar_bottom_line(area);
    const Ink ink = item_ink(held);
    /* A format with a score has the first row, and messages have the second. */
    if (race_spec_format(race_view->race->format)->unit != NULL)
        area.y += 2;
    int end = area.x + area.width;
    if (race_view->keys.item != NULL)
        end = put_before(canvas, area, end, label_format(" %s ", race_view->keys.item),
                         (Pen){INK_TEXT, INK_PANEL, STYLE_BOLD});
    end = put_before(canvas, area, end,
                     label_format(" %c %s ", item_of(held)->letter, shout(held).text),
                     (Pen){ink, INK_BLACK, STYLE_REVERSE});
    (void)put_before(canvas, area, end, caption_of(race_view), (Pen){ink, INK_PANEL, 0});
}

/* The way to go round something: the side that the player is on, if there is road enough there. */
static const char *way_round(const Race *race, const Racer *me, TrackPos danger)
{
    static const double ROOM = 5.5; /* metres */
    const double edge = track_station_at(race->track, danger.distance)->half_width - ROOM;
    const bool right = fabs(danger.lateral) < edge ? me->progress.pos.lateral > danger.lateral
                                                   : danger.lateral < 0;
    return right ? "RIGHT" : "LEFT";
}

static Notice swerve_notice(const Race *race, const Racer *me, const ItemEffect *shot)
{
    if (fabs(me->progress.pos.lateral - shot->pos.lateral) > SHOT_REACH)
        return (Notice){{"CLEAR: hold this lane"}, INK_GOOD, 1};
    return (Notice){label_format("SWERVE %s NOW", way_round(race, me, shot->pos)), INK_BAD, 1};
}

static Notice warning_of(const RaceView *race_view, Threat threat)
{
    enum { WAVE_COUNT_STEPS = 30 };
    const Race *const race = race_view->race;
    const Racer *const me = &race->racers[race_view->player];
    const ItemKind kind = threat.effect->kind;
    const char *const key = race_view->keys.item;
    if (kind == ITEM_TURBO)
        return (Notice){0};
    if (item_state_find(&race->kit.state, ITEM_SHIELD, race_view->player) != NULL)
        return (Notice){label_format("%s: your shield is up", shout(kind).text), INK_GOOD, 1};
    if (race->kit.state.hands[race_view->player].held == ITEM_SHIELD && key != NULL)
        return (Notice){label_format("%s! %s to shield", shout(kind).text, key), INK_BAD, 1};
    if (kind == ITEM_SHOT && shot_is_locked(threat.effect, race->tick))
        return swerve_notice(race, me, threat.effect);
    if (kind == ITEM_SHOT)
        return (Notice){label_format("%s", shot_item.warning), INK_ACCENT, 1};
    if (kind == ITEM_OIL)
        return (Notice){
            label_format("%s %s", oil_item.warning, way_round(race, me, threat.effect->pos)),
            INK_BAD, 1};
    if (kind == ITEM_WAVE)
        return (Notice){
            label_format("%s  %d", wave_item.warning, threat.steps / WAVE_COUNT_STEPS + 1),
            wave_is_ridden(&me->body) ? INK_GOOD : INK_BAD, 1};
    return (Notice){label_format("%s", item_of(kind)->warning), INK_BAD, 1};
}

/* NULL if there is none, or it is stale. */
static const ItemNews *fresh_news(const RaceView *race_view)
{
    const ItemNews *const news = &race_view->race->kit.state.hands[race_view->player].news;
    return news->kind != ITEM_NEWS_NONE && race_view->race->tick - news->tick < NEWS_STEPS ? news
                                                                                           : NULL;
}

static Threat threat_to_player(const RaceView *race_view)
{
    const Arena arena = race_arena(race_view->race);
    return items_threat(&race_view->race->kit.state, &arena, race_view->player);
}

Notice item_hud_alarm(const RaceView *race_view)
{
    const ItemNews *const news = fresh_news(race_view);
    const Threat threat = threat_to_player(race_view);
    if (news != NULL && news->kind == ITEM_NEWS_STRUCK)
        return (Notice){news->other == race_view->player
                            ? label_format("HIT by your own %s", item_of(news->item)->name)
                            : label_format("HIT by %.16s's %s", race_view->names[news->other],
                                           item_of(news->item)->name),
                        INK_BAD, 1};
    return threat.effect != NULL ? warning_of(race_view, threat) : (Notice){0};
}

Notice item_hud_news(const RaceView *race_view)
{
    const ItemNews *const news = fresh_news(race_view);
    const Threat threat = threat_to_player(race_view);
    if (news == NULL)
        return threat.effect != NULL && threat.effect->kind == ITEM_TURBO
                   ? (Notice){label_format("%s", turbo_item.warning), INK_ACCENT, 1}
                   : (Notice){0};
    const char *const item = item_of(news->item)->name;
    const char *const other = race_view->names[news->other];
    if (news->kind == ITEM_NEWS_SCORED)
        return (Notice){label_format("Your %s GOT %.16s", item, other), INK_ACCENT, 1};
    if (news->kind == ITEM_NEWS_FOILED)
        return (Notice){label_format("%.16s foiled your %s", other, item), INK_TEXT, 1};
    if (news->kind == ITEM_NEWS_NO_TARGET)
        return (Notice){label_format("Nobody in reach of the %s", item), INK_TEXT, 1};
    return (Notice){
        label_format("%s the %s", news->kind == ITEM_NEWS_BLOCKED ? "BLOCKED" : "ESCAPED", item),
        INK_GOOD, 1};
}
