/* Two players at this terminal: what each drives with, and whether both are ready. Without key
 * releases each press would end the other player's hold, so then only one has the keyboard. */
#ifndef HAIRPIN_APP_PAIR_H
#define HAIRPIN_APP_PAIR_H

#include "app/player.h"
#include "input/pair_keys.h"
#include "term/terminal.h"

typedef enum {
    SHARING_UNKNOWN,  /* the terminal has yet to say whether it reports releases */
    SHARING_KEYBOARD, /* it does */
    SHARING_MOUSE,    /* it does not, so the right seat has the mouse */
    SHARING_NONE,     /* it does not, and the mouse is off */
} Sharing;

typedef struct {
    Player players[SEAT_COUNT];
    Keymap bound, shared;
    Sharing sharing;
    Protocol protocol;
    bool typed; /* a driving key has come with no promise of a release, whatever the protocol */
    bool ready[SEAT_COUNT]; /* has pressed the throttle since the sharing was settled */
    int stopped_steps;      /* for which the mouse has held its car still by the brake */
} Pair;

/* The keyboard's player starts with what has been learnt of the keys of `player`. */
void pair_start(Pair *pair, const Player *player);
void pair_configure(Pair *pair, PadSettings settings);

/* How two would share a terminal. `typed` is as in a Pair. */
Sharing pair_sharing_for(const TerminalStatus *status, bool typed, bool mouse_on);

/* Call before each step. If the sharing has to change, neither player is ready any more. */
void pair_review(Pair *pair, const TerminalStatus *status, bool mouse_on);
/* For a new start: the sharing is settled afresh. */
void pair_unready(Pair *pair);

static inline bool pair_is_ready(const Pair *pair)
{
    return pair->ready[SEAT_LEFT] && pair->ready[SEAT_RIGHT];
}

static inline bool pair_has_mouse(const Pair *pair, Seat seat)
{
    return seat == SEAT_RIGHT && pair->sharing == SHARING_MOUSE;
}

/* What the keys do in the race, as they are shared now. */
const Keymap *pair_keymap(const Pair *pair);

/* Each takes all of its kind of input. `driving` is false while another screen covers the race. */
void pair_key(Pair *pair, Key key, bool driving, double now);
void pair_pointer(Pair *pair, Pointer pointer, bool driving);

/* As pad_rest, though a latched throttle stays on; and as pad_release. */
void pair_rest(Pair *pair);
void pair_release(Pair *pair);

/* A seat's controls for one step. */
Controls pair_controls(Pair *pair, Seat seat, const Race *race, int racer, const Line *line,
                       double now);

#endif
