#include "items/item_state.h"

#include <string.h>

enum { TICK_MAX = 1000000000 };

static void code_tick(Codec *codec, int *tick)
{
    codec_int(codec, tick, 0, TICK_MAX);
}

static void code_kind(Codec *codec, ItemKind *kind, ItemKind first)
{
    int number = (int)*kind;
    codec_int(codec, &number, (int)first, ITEM_KIND_COUNT - 1);
    *kind = (ItemKind)number;
}

static void code_hand(Codec *codec, ItemHand *hand, int racer_count)
{
    code_kind(codec, &hand->held, ITEM_NONE);
    code_tick(codec, &hand->since);
    code_tick(codec, &hand->safe_until);
    codec_flag(codec, &hand->key_down);
    int news = (int)hand->news.kind;
    codec_int(codec, &news, 0, ITEM_NEWS_KIND_COUNT - 1);
    hand->news.kind = (ItemNewsKind)news;
    if (hand->news.kind == ITEM_NEWS_NONE)
        return;
    code_kind(codec, &hand->news.item, ITEM_NONE + 1);
    codec_int(codec, &hand->news.other, 0, racer_count - 1);
    code_tick(codec, &hand->news.tick);
}

static void code_effect(Codec *codec, ItemEffect *effect, int racer_count)
{
    code_kind(codec, &effect->kind, ITEM_NONE + 1);
    codec_int(codec, &effect->owner, 0, racer_count - 1);
    codec_int(codec, &effect->target, 0, racer_count - 1);
    code_tick(codec, &effect->born);
    code_tick(codec, &effect->ends);
    double *const reals[] = {&effect->at.x,         &effect->at.y,        &effect->height,
                             &effect->pos.distance, &effect->pos.lateral, &effect->speed};
    for (int i = 0; i < COUNT_OF(reals); i++)
        codec_real(codec, reals[i]);
    codec_int(codec, &effect->way, 0, 3);
    codec_int(codec, &effect->victims, 0, (1 << racer_count) - 1);
}

/* Only the boxes that are away are listed. */
static void code_boxes(Codec *codec, ItemState *state)
{
    int away = 0;
    for (int i = 0; i < COUNT_OF(state->box_due); i++)
        away |= state->box_due[i] > 0 ? 1 << i : 0;
    codec_int(codec, &away, 0, (1 << COUNT_OF(state->box_due)) - 1);
    for (int i = 0; i < COUNT_OF(state->box_due); i++)
        if ((away >> i & 1) != 0)
            code_tick(codec, &state->box_due[i]);
        else if (codec->out == NULL)
            state->box_due[i] = 0;
    code_tick(codec, &state->wave_due);
}

void item_state_code(Codec *codec, ItemState *state, int racer_count)
{
    if (codec->out == NULL)
        *state = (ItemState){0};
    for (int i = 0; i < racer_count; i++)
        code_hand(codec, &state->hands[i], racer_count);
    codec_int(codec, &state->effect_count, 0, ITEM_EFFECTS_MAX);
    for (int i = 0; i < state->effect_count; i++)
        code_effect(codec, &state->effects[i], racer_count);
    code_boxes(codec, state);
}

static bool is_same_hand(const ItemHand *a, const ItemHand *b)
{
    return a->held == b->held && a->since == b->since && a->safe_until == b->safe_until &&
           a->key_down == b->key_down && a->news.kind == b->news.kind &&
           a->news.item == b->news.item && a->news.other == b->news.other &&
           a->news.tick == b->news.tick;
}

static bool is_same_effect(const ItemEffect *a, const ItemEffect *b)
{
    return a->kind == b->kind && a->owner == b->owner && a->target == b->target &&
           a->born == b->born && a->ends == b->ends && a->at.x == b->at.x && a->at.y == b->at.y &&
           a->height == b->height && a->pos.distance == b->pos.distance &&
           a->pos.lateral == b->pos.lateral && a->speed == b->speed && a->way == b->way &&
           a->victims == b->victims;
}

ItemChanges item_state_changes(const ItemState *before, const ItemState *after)
{
    ItemChanges changes = {.boxes =
                               before->wave_due != after->wave_due ||
                               memcmp(before->box_due, after->box_due, sizeof after->box_due) != 0};
    for (int i = 0; i < ITEM_RACERS_MAX; i++)
        changes.hands |= is_same_hand(&before->hands[i], &after->hands[i]) ? 0 : 1 << i;
    for (int i = 0; i < after->effect_count; i++)
        changes.effects |= is_same_effect(&before->effects[i], &after->effects[i]) ? 0 : 1 << i;
    return changes;
}

void item_state_code_changes(Codec *codec, ItemState *state, ItemChanges changes)
{
    codec_int(codec, &changes.hands, 0, (1 << ITEM_RACERS_MAX) - 1);
    for (int i = 0; i < ITEM_RACERS_MAX; i++)
        if ((changes.hands >> i & 1) != 0)
            code_hand(codec, &state->hands[i], ITEM_RACERS_MAX);
    const int known = state->effect_count;
    codec_int(codec, &state->effect_count, 0, ITEM_EFFECTS_MAX);
    codec_int(codec, &changes.effects, 0, (1 << state->effect_count) - 1);
    for (int i = 0; i < state->effect_count; i++)
        if ((changes.effects >> i & 1) != 0 || i >= known)
            code_effect(codec, &state->effects[i], ITEM_RACERS_MAX);
    codec_flag(codec, &changes.boxes);
    if (changes.boxes)
        code_boxes(codec, state);
}

const ItemEffect *item_state_find(const ItemState *state, ItemKind kind, int owner)
{
    for (int i = 0; i < state->effect_count; i++)
        if (state->effects[i].kind == kind && state->effects[i].owner == owner)
            return &state->effects[i];
    return NULL;
}
