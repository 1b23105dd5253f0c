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

static void note(Typist *typist, const Input *input)
{
    const size_t used = strlen(typist->log);
    (void)snprintf(typist->log + used, sizeof typist->log - used, "%s,", describe(input).text);
}

static void send_part(Typist *typist, const char *bytes, size_t count)
{
    Input input;
    for (size_t i = 0; i < count; i++)
        if (decoder_feed(&typist->decoder, (uint8_t)bytes[i], typist->now, &input))
            note(typist, &input);
}

void typist_send(Typist *typist, const char *bytes)
{
    send_part(typist, bytes, strlen(bytes));
}

void typist_wait(Typist *typist, double seconds)
{
    typist->now += seconds;
    Input input;
    if (decoder_idle(&typist->decoder, typist->now, &input))
        note(typist, &input);
}

void typist_check(const Exchange exchanges[], int count)
{
    for (int i = 0; i < count; i++) {
        const char *const bytes = exchanges[i].bytes;
        for (size_t split = 0; split < strlen(bytes); split++) {
            Typist typist = {0};
            send_part(&typist, bytes, split);
            /* Only an ESC has to be given up on soon, since it is also a key. */
            typist_wait(&typist, split > 0 && bytes[split - 1] == '\033' ? 0.04 : 0.5);
            typist_send(&typist, bytes + split);
            typist_wait(&typist, 1);
            REQUIRE(strcmp(typist.log, exchanges[i].log) == 0,
                    "row %d, split at %zu: '%s' for '%s'", i, split, typist.log, exchanges[i].log);
        }
    }
}
