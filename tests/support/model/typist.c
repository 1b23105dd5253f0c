#include "support/model/typist.h"
#include "physics/motion.h"

Typist typist_start(const KeyboardKind *kind, double jitter)
{
    return (Typist){.keyboard = keyboard_start(kind, 0, jitter, 1),
                    .pad = pad_start((PadSettings){.assist = true}),
                    .vehicle = &car_vehicle,
                    .now = 1};
}

void typist_set(Typist *typist, Action action, bool down)
{
    keyboard_set(&typist->keyboard, action, down, typist->now);
}

Controls typist_controls(Typist *typist, Situation situation)
{
    typist->now += SPORT_DT;
    Key key;
    for (double at = 0; keyboard_receive(&typist->keyboard, typist->now, &key, &at);)
        pad_key(&typist->pad, key, at);
    return pad_step(&typist->pad, situation, 0, typist->now);
}

static Controls step(Typist *typist)
{
    Situation situation = typist->road;
    situation.speed = body_speed(&typist->body);
    situation.turn_rate = vehicle_turn_rate(typist->vehicle, situation.speed);
    situation.drift_side = typist->body.drift.side;
    const Controls controls = typist_controls(typist, situation);

    const Conditions conditions =
        body_open_world(TUNING_SPORT, typist->vehicle->default_friction[TUNING_SPORT]);
    const double heading = typist->body.heading;
    motion_step(typist->vehicle, &typist->body, controls, &conditions);
    typist->turned += wrap_signed(typist->body.heading - heading, 360);
    return controls;
}

static Controls combine(Controls a, Controls b, int (*pick)(int, int))
{
    return (Controls){(int8_t)pick(a.throttle, b.throttle),
                      (int8_t)pick(a.brake, b.brake),
                      (int8_t)pick(a.steer, b.steer),
                      pick(a.rescue, b.rescue) != 0,
                      0,
                      0,
                      pick(a.drift, b.drift) != 0,
                      pick(a.boost, b.boost) != 0,
                      pick(a.item, b.item) != 0};
}

Span typist_wait(Typist *typist, double seconds)
{
    const Controls first = step(typist);
    Span span = {first, first, first, first.drift, first.boost};
    for (int i = 1; i < round_int(seconds / SPORT_DT); i++) {
        span.last = step(typist);
        span.least = combine(span.least, span.last, lesser_int);
        span.most = combine(span.most, span.last, greater_int);
        span.drifts += span.last.drift;
        span.boosts += span.last.boost;
    }
    return span;
}

Span typist_hold(Typist *typist, Action action, double seconds)
{
    typist_set(typist, action, true);
    const Span span = typist_wait(typist, seconds);
    typist_set(typist, action, false);
    return span;
}

const KeyboardKind *typist_plain_keyboard(int index)
{
    for (int i = 0; keyboard_kind(i) != NULL; i++)
        if (keyboard_kind(i)->protocol == PROTOCOL_PLAIN && index-- == 0)
            return keyboard_kind(i);
    return NULL;
}

int typist_plain_count(void)
{
    int count = 0;
    while (typist_plain_keyboard(count) != NULL)
        count++;
    return count;
}
