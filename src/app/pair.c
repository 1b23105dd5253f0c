#include "app/pair.h"

static const double STOPPED_SPEED = 2; /* m/s */
enum { RESCUE_STEPS = 30 };

static void name_mouse(KeyLabels *labels)
{
    static const KeyName names[ACTION_COUNT] = {
        [ACTION_THROTTLE] = {"left button"}, [ACTION_BRAKE] = {"right button"},
        [ACTION_LEFT] = {"point"},           [ACTION_RIGHT] = {"point"},
        [ACTION_DRIFT] = {"wheel down"},     [ACTION_BOOST] = {"wheel up"},
        [ACTION_ITEM] = {"wheel click"},     [ACTION_RESCUE] = {"hold brake"}};
    for (int i = 0; pair_keys_action(i) != ACTION_NONE; i++)
        labels->first[pair_keys_action(i)] = names[pair_keys_action(i)];
    labels->steer = names[ACTION_LEFT];
}

static void name_keys(Pair *pair)
{
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        KeyLabels *const labels = &pair->players[seat].keys;
        const Keymap own = pair_keys_of(&pair->shared, seat);
        *labels = key_labels(pair->sharing == SHARING_KEYBOARD ? &own : &pair->bound);
        if (pair_has_mouse(pair, seat))
            name_mouse(labels);
    }
}

void pair_start(Pair *pair, const Player *player)
{
    *pair =
        (Pair){.players = {player_start(player->pad.settings), player_start(player->pad.settings)}};
    pair->players[SEAT_LEFT].pad.timers.cadence = player->pad.timers.cadence;
    pair_configure(pair, player->pad.settings);
}

void pair_configure(Pair *pair, PadSettings settings)
{
    pair->bound = settings.keymap;
    pair->shared = pair_keys_share(&settings.keymap);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++)
        player_configure(&pair->players[seat], settings);
    name_keys(pair);
}

Sharing pair_sharing_for(const TerminalStatus *status, bool typed, bool mouse_on)
{
    if (status->protocol != PROTOCOL_PLAIN && !typed)
        return SHARING_KEYBOARD;
    if (status->asking)
        return SHARING_UNKNOWN;
    return mouse_on ? SHARING_MOUSE : SHARING_NONE;
}

void pair_review(Pair *pair, const TerminalStatus *status, bool mouse_on)
{
    pair->typed = pair->typed && status->protocol == pair->protocol;
    pair->protocol = status->protocol;
    const Sharing sharing = pair_sharing_for(status, pair->typed, mouse_on);
    if (sharing == pair->sharing)
        return;
    pair->sharing = sharing;
    pair->ready[SEAT_LEFT] = pair->ready[SEAT_RIGHT] = false;
    pair_release(pair);
    name_keys(pair);
}

void pair_unready(Pair *pair)
{
    pair->ready[SEAT_LEFT] = pair->ready[SEAT_RIGHT] = pair->typed = false;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++)
        pad_rest(&pair->players[seat].pad);
}

const Keymap *pair_keymap(const Pair *pair)
{
    return pair->sharing == SHARING_KEYBOARD ? &pair->shared : &pair->bound;
}

void pair_key(Pair *pair, Key key, bool driving, double now)
{
    const bool shared = pair->sharing == SHARING_KEYBOARD;
    const Action action = bindings_pad_action(pair_keymap(pair), key);
    if (key.stroke == STROKE_RELEASE) {
        for (Seat seat = 0; seat < SEAT_COUNT; seat++)
            pad_press(&pair->players[seat].pad, key, action, now);
        return;
    }
    if (shared ? !pair_keys_is_seated(action) : pair->sharing != SHARING_MOUSE)
        return;
    if (key.stroke == STROKE_TYPED && (shared || !driving)) {
        pair->typed = pair->typed || driving;
        return;
    }
    const Seat seat = shared ? pair_keys_seat(&pair->shared, key, action) : SEAT_LEFT;
    pad_press(&pair->players[seat].pad, key, action, now);
    pair->ready[seat] = pair->ready[seat] || (driving && action == ACTION_THROTTLE);
}

void pair_pointer(Pair *pair, Pointer pointer, bool driving)
{
    if (!pair_has_mouse(pair, SEAT_RIGHT) || (!driving && (pointer.pressed || pointer.wheel != 0)))
        return;
    Pad *const pad = &pair->players[SEAT_RIGHT].pad;
    pad->pointing = pad->pointing || pointer.wheel == 0;
    pad_pointer(pad, pointer);
    pair->ready[SEAT_RIGHT] = pair->ready[SEAT_RIGHT] || pointer.pressed;
}

void pair_rest(Pair *pair)
{
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        Pad *const pad = &pair->players[seat].pad;
        const bool latched = pad->timers.latched;
        pad_rest(pad);
        pad->timers.latched = latched;
    }
}

void pair_release(Pair *pair)
{
    for (Seat seat = 0; seat < SEAT_COUNT; seat++)
        pad_release(&pair->players[seat].pad);
}

/* The mouse has no button to spare, so it asks by keeping the brake on once the car has stopped. */
static bool mouse_asks_rescue(Pair *pair, const Race *race, int racer)
{
    const bool *const buttons = pair->players[SEAT_RIGHT].pad.buttons;
    const bool held = buttons[BUTTON_RIGHT] && race->tick > 0 &&
                      body_speed(&race->racers[racer].body) < STOPPED_SPEED;
    pair->stopped_steps = held ? lesser_int(pair->stopped_steps + 1, RESCUE_STEPS + 1) : 0;
    return pair->stopped_steps == RESCUE_STEPS;
}

Controls pair_controls(Pair *pair, Seat seat, const Race *race, int racer, const Line *line,
                       double now)
{
    Controls controls = player_race(&pair->players[seat], race, racer, line, now);
    if (pair_has_mouse(pair, seat))
        controls.rescue = mouse_asks_rescue(pair, race, racer);
    return controls;
}
