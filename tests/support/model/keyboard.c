#include "support/model/keyboard.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"

static const KeyboardKind KINDS[] = {
    {"kitty", PROTOCOL_KITTY, 0.5, 0.030, 0},   {"win32", PROTOCOL_WIN32, 0.5, 0.033, 0},
    {"X11", PROTOCOL_PLAIN, 0.66, 0.040, 0},    {"GNOME", PROTOCOL_PLAIN, 0.5, 0.030, 0},
    {"Windows", PROTOCOL_PLAIN, 0.5, 0.033, 0}, {"console", PROTOCOL_PLAIN, 0.25, 0.033, 0},
    {"macOS", PROTOCOL_PLAIN, 0.5, 0.083, 0},   {"mosh", PROTOCOL_PLAIN, 0.5, 0.0335, 0.0075},
};

static const struct {
    char final; /* of an arrow's sequence */
    char letter;
    int virtual_key;
} KEYS[] = {
    [ACTION_THROTTLE] = {'A', 0, 0x26}, [ACTION_BRAKE] = {'B', 0, 0x28},
    [ACTION_LEFT] = {'D', 0, 0x25},     [ACTION_RIGHT] = {'C', 0, 0x27},
    [ACTION_DRIFT] = {0, 'z', 'Z'},     [ACTION_BOOST] = {0, 'x', 'X'},
    [ACTION_COAST] = {0, ' ', 0x20},    [ACTION_RESCUE] = {0, 'r', 'R'},
};

const KeyboardKind *keyboard_kind(int index)
{
    return index < COUNT_OF(KINDS) ? &KINDS[index] : NULL;
}

const KeyboardKind *keyboard_named(const char *name)
{
    int index = COUNT_OF(KINDS) - 1;
    while (index > 0 && strcmp(KINDS[index].name, name) != 0)
        index--;
    return &KINDS[index];
}

static Packet *enqueue(Keyboard *keyboard, double now)
{
    const double arrival =
        now + keyboard->latency + rng_between(&keyboard->rng, 0, keyboard->jitter);
    keyboard->last_arrival = greater(keyboard->last_arrival, arrival);
    keyboard->count = lesser_int(keyboard->count + 1, KEYBOARD_QUEUE);
    Packet *const packet =
        &keyboard->queue[(keyboard->first + keyboard->count - 1) % KEYBOARD_QUEUE];
    *packet = (Packet){.at = keyboard->last_arrival};
    return packet;
}

static void send(Keyboard *keyboard, Action action, Stroke stroke, double now)
{
    const Protocol protocol = keyboard->kind->protocol;
    if (protocol == PROTOCOL_PLAIN && stroke == STROKE_RELEASE)
        return;
    Packet *const packet = enqueue(keyboard, now);
    char *const out = packet->bytes;
    const char final = KEYS[action].final;
    const char letter = KEYS[action].letter;
    if (protocol == PROTOCOL_WIN32)
        (void)snprintf(out, sizeof packet->bytes, "\033[%d;0;%d;%d;0;1_", KEYS[action].virtual_key,
                       letter, stroke != STROKE_RELEASE);
    else if (protocol == PROTOCOL_KITTY)
        (void)snprintf(out, sizeof packet->bytes, "\033[%d;1:%d%c", final != 0 ? 1 : letter,
                       (int)stroke, final != 0 ? final : 'u');
    else
        (void)snprintf(out, sizeof packet->bytes, "%s%c", final != 0 ? "\033[" : "",
                       final != 0 ? final : letter);
}

static void repeat_until(Keyboard *keyboard, double now)
{
    const KeyboardKind *const kind = keyboard->kind;
    while (keyboard->repeating != ACTION_NONE && keyboard->repeat_at <= now) {
        send(keyboard, keyboard->repeating, STROKE_REPEAT, keyboard->repeat_at);
        keyboard->repeat_at +=
            kind->interval + rng_between(&keyboard->rng, -kind->unevenness, kind->unevenness);
    }
}

Keyboard keyboard_start(const KeyboardKind *kind, double latency, double jitter, uint64_t seed)
{
    Keyboard keyboard = {kind, latency, jitter, {seed}, .repeating = ACTION_NONE};
    if (kind->protocol == PROTOCOL_KITTY)
        *enqueue(&keyboard, 0) = (Packet){0, "\033[?15u"};
    return keyboard;
}

void keyboard_set(Keyboard *keyboard, Action action, bool down, double now)
{
    repeat_until(keyboard, now);
    send(keyboard, action, down ? STROKE_PRESS : STROKE_RELEASE, now);
    if (down) {
        keyboard->repeating = action;
        keyboard->repeat_at = now + keyboard->kind->delay;
    } else if (keyboard->repeating == action) {
        keyboard->repeating = ACTION_NONE;
    }
}

bool keyboard_receive(Keyboard *keyboard, double now, Key *key, double *at)
{
    repeat_until(keyboard, now);
    while (keyboard->count > 0 && keyboard->queue[keyboard->first].at <= now) {
        const Packet *const packet = &keyboard->queue[keyboard->first];
        keyboard->first = (keyboard->first + 1) % KEYBOARD_QUEUE;
        keyboard->count--;
        Input input;
        for (const char *byte = packet->bytes; *byte != '\0'; byte++) {
            if (decoder_feed(&keyboard->decoder, (uint8_t)*byte, packet->at, &input)) {
                *key = input.key;
                *at = packet->at;
                return true;
            }
        }
    }
    return false;
}
