#include "input/pair_keys.h"

#include <string.h>

#include "base/scalar.h"

static const struct {
    Action action;
    Chord usual[SEAT_COUNT];
} SEATED[] = {
    {ACTION_THROTTLE, {'w', KEYCODE_UP}},
    {ACTION_BRAKE, {'s', KEYCODE_DOWN}},
    {ACTION_LEFT, {'a', KEYCODE_LEFT}},
    {ACTION_RIGHT, {'d', KEYCODE_RIGHT}},
    {ACTION_DRIFT, {'z', 'm'}},
    {ACTION_BOOST, {'x', ','}},
    {ACTION_ITEM, {'c', '.'}},
    {ACTION_RESCUE, {'r', '/'}},
};

static const Action COMMON[] = {ACTION_RESTART, ACTION_PAUSE,   ACTION_HELP,
                                ACTION_QUIT,    ACTION_VIEW,    ACTION_SELECT,
                                ACTION_REDRAW,  ACTION_SUSPEND, ACTION_INTERRUPT};

/* The keys on each side, the handiest first. They outnumber all that a race can have bound. */
static const char *const SIDES[SEAT_COUNT] = {"efvgtbzxcrwasdq12345` ",
                                              "nm,./lkj;'hpoiuy[]\\09876-="};

Action pair_keys_action(int index)
{
    return index < COUNT_OF(SEATED) ? SEATED[index].action : ACTION_NONE;
}

bool pair_keys_is_seated(Action action)
{
    for (int i = 0; i < COUNT_OF(SEATED); i++)
        if (SEATED[i].action == action)
            return true;
    return false;
}

static bool is_on_side(Chord chord, Seat seat)
{
    return chord > 0 && chord < 0x80 && strchr(SIDES[seat], (int)chord) != NULL;
}

static bool is_arrow(Chord chord)
{
    return chord >= KEYCODE_UP && chord <= KEYCODE_LEFT;
}

static bool needs_no_modifier(Chord chord)
{
    return is_on_side(chord, SEAT_LEFT) || is_on_side(chord, SEAT_RIGHT) || chord == KEYCODE_TAB ||
           (chord >= 0x80 && (chord & CHORD_CTRL) == 0);
}

/* The arrows are the right seat's, and other driving keys the left's. The rest go by their side. */
static Seat natural_seat(Chord chord, Action action)
{
    const bool by_side = bindings_control(action) == CONTROL_NONE;
    return is_arrow(chord) || (by_side && is_on_side(chord, SEAT_RIGHT)) ? SEAT_RIGHT : SEAT_LEFT;
}

/* Does nothing if the seat has a key for the action already, or the key has a use. */
static void offer(Keymap *shared, Action action, Seat seat, Chord chord)
{
    Chord *const slot = &shared->keys[action].chords[seat];
    if (*slot == 0 && needs_no_modifier(chord) &&
        bindings_owner(shared, chord, action) == ACTION_NONE)
        *slot = chord;
}

static void offer_spares(Keymap *shared, Action action, Seat seat)
{
    for (int i = 0; i < SEAT_COUNT; i++)
        for (const char *at = SIDES[((int)seat + i) % SEAT_COUNT]; *at != '\0'; at++)
            offer(shared, action, seat, (Chord)*at);
}

Keymap pair_keys_share(const Keymap *keymap)
{
    Keymap shared = {0};
    for (int action = 0; action < ACTION_COUNT; action++)
        shared.changed[action] = true;
    for (int i = 0; i < COUNT_OF(COMMON); i++)
        shared.keys[COMMON[i]] = *bindings_keys(keymap, COMMON[i]);
    for (int i = 0; i < COUNT_OF(SEATED); i++) {
        const Action action = SEATED[i].action;
        const Chord *const bound = bindings_keys(keymap, action)->chords;
        for (int key = 0; key < BINDING_KEYS_MAX; key++)
            offer(&shared, action, natural_seat(bound[key], action), bound[key]);
    }
    for (int i = 0; i < COUNT_OF(SEATED); i++)
        for (Seat seat = 0; seat < SEAT_COUNT; seat++)
            offer(&shared, SEATED[i].action, seat, SEATED[i].usual[seat]);
    for (int i = 0; i < COUNT_OF(SEATED); i++)
        for (Seat seat = 0; seat < SEAT_COUNT; seat++)
            offer_spares(&shared, SEATED[i].action, seat);
    return shared;
}

Seat pair_keys_seat(const Keymap *shared, Key key, Action action)
{
    const Chord *const chords = shared->keys[action].chords;
    const Chord names[] = {key.guessed ? key.code : key.base, key.code, key.base};
    for (int i = 0; i < COUNT_OF(names); i++)
        for (Seat seat = 0; seat < SEAT_COUNT; seat++)
            if (chords[seat] == names[i])
                return seat;
    return SEAT_RIGHT; /* an arrow of the keypad */
}

Keymap pair_keys_of(const Keymap *shared, Seat seat)
{
    Keymap own = *shared;
    for (int i = 0; i < COUNT_OF(SEATED); i++)
        own.keys[SEATED[i].action] = (KeySet){{shared->keys[SEATED[i].action].chords[seat]}};
    return own;
}
