#include "view/hud/item_hud.h"

#include "base/text.h"
#include "items/shot.h"
#include "items/wave.h"
#include "view/item_ink.h"

enum { NEWS_STEPS = 80, LESSON_STEPS = 150, NEED_CAPTION = BAR_NEED_FIRST_HINT + 3 };
enum { CAPTION_LINE = 78 }; /* the columns that a status line needs to have the caption too */

static Label shout(ItemKind kind)
{
    Label name = label_format("%s", item_of(kind)->name);
    for (char *at = name.text; *at != '\0'; at++)
        *at = text_upper(*at);
    return name;
}

/* What a new item does, and after that whom it is aimed at. One with no target goes on saying what
 * it does, if that hides none of the picture. */
static Label caption_of(const RaceView *race_view, bool roomy)
{
    const Race *const race = race_view->race;
    const ItemState *const state = &race->kit.state;
    const ItemHand *const hand = &state->hands[race_view->player];
    const Arena arena = race_arena(race);
    const int target = items_target(state, &arena, race_view->player);
    if (race->tick - hand->since < LESSON_STEPS || (roomy && target < 0))
        return label_format("%s", item_of(hand->held)->does);
    if (target < 0)
        return (Label){""};
    return label_format("at %s%s", race_view->names[target],
                        item_state_find(state, ITEM_SHIELD, target) != NULL ? ", shielded" : "");
}

static ItemKind held_by_player(const RaceView *race_view)
{
    return race_view->race->kit.state.hands[race_view->player].held;
}

void item_hud_add_held(Bar *bar, int need, int width, const RaceView *race_view)
{
    const ItemKind held = held_by_player(race_view);
    if (held == ITEM_NONE)
        return;
    const Ink ink = item_ink(held);
    bar_add(bar, need, ink, label_format(" %c %s ", item_of(held)->letter, shout(held).text), "")
        ->pen.style = STYLE_REVERSE;
    if (race_view->keys.item == NULL)
        return;
    bar_add(bar, need, INK_TEXT, label_format(" %s", race_view->keys.item), "")->joined = true;
    if (width < CAPTION_LINE)
        return;
    BarField *const field =
        bar_add(bar, NEED_CAPTION, ink, label_format(": %s", caption_of(race_view, true).text), "");
    field->pen.style = 0;
    field->joined = true;
}

void item_hud_draw_caption(Canvas *canvas, Rect area, const RaceView *race_view)
{
    const ItemKind held = held_by_player(race_view);
    if (held == ITEM_NONE || area.width >= CAPTION_LINE)
        return;
    const Label caption = caption_of(race_view, false);
    if (caption.text[0] != '\0')
        canvas_text(canvas, area.x, area.y + area.height - 1, area.width,
                    label_format(" %s ", caption.text).text, (Pen){item_ink(held), INK_PANEL, 0});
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
    if (item_of(kind)->harmless)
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
        return threat.effect != NULL && item_of(threat.effect->kind)->harmless
                   ? (Notice){label_format("%s", item_of(threat.effect->kind)->warning), INK_ACCENT,
                              1}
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
