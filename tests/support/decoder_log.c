#include "support/decoder_log.h"

#include <stdio.h>

#include "input/bindings.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "ui/label.h"

static Label describe(const Input *input)
{
    static const char *const strokes[] = {"", "+", "=", "-"};
    static const char *const buttons[] = {"left", "middle", "right", "none"};
    static const char *const others[] = {[INPUT_FOCUS_IN] = "focus",
                                         [INPUT_FOCUS_OUT] = "blur",
                                         [INPUT_CURSOR_REPORT] = "cursor",
                                         [INPUT_DEVICE_ATTRIBUTES] = "attributes"};
    const Pointer pointer = input->pointer;
    if (input->kind == INPUT_POINTER && pointer.wheel != 0)
        return label_format("wheel %d", pointer.wheel);
    if (input->kind == INPUT_POINTER)
        return label_format("%s%s%s %d %d", pointer.pressed ? "+" : "", pointer.released ? "-" : "",
                            buttons[pointer.button], pointer.column, pointer.row);
    if (input->kind != INPUT_KEY)
        return label_format("%s", others[input->kind]);
    const Key key = input->key;
    const Action action = bindings_action(&(Keymap){0}, key);
    if (action != ACTION_NONE)
        return label_format("%s%s", strokes[key.stroke], bindings_at(action)->does);
    return label_format("%s[%s]", strokes[key.stroke],
                        keyname_of(key.code | (key.ctrl ? CHORD_CTRL : 0)).text);
}

static void note(DecoderLog *decoded, const Input *input)
{
    const size_t used = strlen(decoded->log);
    (void)snprintf(decoded->log + used, sizeof decoded->log - used, "%s,", describe(input).text);
}

static void send_part(DecoderLog *decoded, const char *bytes, size_t count)
{
    Input input;
    for (size_t i = 0; i < count; i++)
        if (decoder_feed(&decoded->decoder, (uint8_t)bytes[i], decoded->now, &input))
            note(decoded, &input);
}

void decoder_log_send(DecoderLog *decoded, const char *bytes)
{
    send_part(decoded, bytes, strlen(bytes));
}

void decoder_log_wait(DecoderLog *decoded, double seconds)
{
    decoded->now += seconds;
    Input input;
    if (decoder_idle(&decoded->decoder, decoded->now, &input))
        note(decoded, &input);
}

void decoder_log_check(const Exchange exchanges[], int count)
{
    for (int i = 0; i < count; i++) {
        const char *const bytes = exchanges[i].bytes;
        for (size_t split = 0; split < strlen(bytes); split++) {
            DecoderLog decoded = {0};
            send_part(&decoded, bytes, split);
            /* Only an ESC has to be given up on soon, since it is also a key. */
            decoder_log_wait(&decoded, split > 0 && bytes[split - 1] == '\033' ? 0.04 : 0.5);
            decoder_log_send(&decoded, bytes + split);
            decoder_log_wait(&decoded, 1);
            REQUIRE(strcmp(decoded.log, exchanges[i].log) == 0,
                    "row %d, split at %zu: '%s' for '%s'", i, split, decoded.log, exchanges[i].log);
        }
    }
}
