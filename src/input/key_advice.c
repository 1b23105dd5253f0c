#include "input/key_advice.h"

static const double UNKNOWN_GAP_MAX = 3;
enum { UNKNOWN_COUNT_TOLD = 3 };
/* Steering is often tapped, but the throttle hardly ever is. */
enum { STEERING_WEIGHT = 1, THROTTLE_WEIGHT = 4, LONE_WEIGHT_TOLD = 8 };

void key_advice_new_race(KeyAdvice *advice)
{
    advice->unknown_count = advice->last_weight = 0;
    advice->throttle_seen = false;
}

static bool is_letter(Key key)
{
    return key.code > ' ' && key.code != KEYCODE_BACKSPACE && key.code < KEYCODE_PAST_UNICODE &&
           !key.ctrl && !key.alt && (key.code < '0' || key.code > '9');
}

/* A letter whose place was guessed is suspect until some key has opened the throttle. So are z
 * and the comma, which drift and boost but lie in W's place on AZERTY and Dvorak. */
static bool notice_unknown(KeyAdvice *advice, Key key, Action action, double now)
{
    advice->throttle_seen = advice->throttle_seen || action == ACTION_THROTTLE;
    const bool in_ws_place = bindings_is_stunt(action) && (key.code == 'z' || key.code == ',');
    const bool unknown =
        action == ACTION_NONE || ((key.guessed || in_ws_place) && !advice->throttle_seen);
    if (!is_letter(key) || !unknown || advice->unknown_count == UNKNOWN_COUNT_TOLD)
        return false;
    advice->unknown_count =
        now - advice->unknown_at > UNKNOWN_GAP_MAX ? 1 : advice->unknown_count + 1;
    advice->unknown_at = now;
    return advice->unknown_count == UNKNOWN_COUNT_TOLD;
}

static bool notice_no_repeats(KeyAdvice *advice, Key key, Action action, bool waited)
{
    if (advice->letters_repeat || advice->lone_weight >= LONE_WEIGHT_TOLD)
        return false;
    advice->lone_weight += waited ? advice->last_weight : 0;
    advice->last_weight = 0;
    if (is_letter(key) && bindings_control(action) != CONTROL_NONE)
        advice->last_weight = action == ACTION_THROTTLE ? THROTTLE_WEIGHT : STEERING_WEIGHT;
    return advice->lone_weight >= LONE_WEIGHT_TOLD;
}

Advice key_advice_take(KeyAdvice *advice, Key key, Action action, bool repeat, double first_wait,
                       double now)
{
    const bool waited = now - advice->last_at > first_wait;
    advice->last_at = now;
    advice->letters_repeat = advice->letters_repeat || (repeat && is_letter(key));
    if (notice_no_repeats(advice, key, action, waited))
        return ADVICE_NO_REPEATS;
    return notice_unknown(advice, key, action, now) ? ADVICE_UNKNOWN_LETTERS : ADVICE_NONE;
}
