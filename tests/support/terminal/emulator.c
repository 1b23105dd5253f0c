#include "support/terminal/emulator.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

enum { ESC = 0x1b, BEL = 0x07, CAN = 0x18, VALUE_MAX = 99999 };

void emulator_start(Emulator *emulator, EmulatorKind kind, int columns, int rows)
{
    const DisplayColouring colouring = {.erased = !kind.erases_plain,
                                        .shifted = !kind.erases_plain && !kind.shifts_plain,
                                        .scrolled = !kind.erases_plain && kind.scrolls_coloured};
    *emulator = (Emulator){kind, .display = display_start(columns, rows, colouring)};
    emulator->modes[MODE_WRAP] = emulator->modes[MODE_CURSOR] = true;
}

void emulator_free(Emulator *emulator)
{
    display_free(&emulator->display);
    buffer_free(&emulator->answers);
}

int emulator_kitty_flags(const Emulator *emulator)
{
    const KittyStack *const stack = &emulator->kitty[emulator->display.alternate];
    return stack->depth > 0 ? stack->flags[stack->depth - 1] : 0;
}

static void answer(Emulator *emulator, const char *text)
{
    if (!emulator->kind.mute)
        buffer_add_text(&emulator->answers, text);
}

static void set_modes(Emulator *emulator, const Csi *csi)
{
    for (int i = 0; i < csi->count; i++)
        if (csi->values[i] < EMULATOR_MODES)
            emulator->modes[csi->values[i]] = csi->final == 'h';
    emulator->display.wraps = emulator->modes[MODE_WRAP];
    display_switch(&emulator->display, emulator->modes[MODE_ALTERNATE]);
}

static void take_kitty(Emulator *emulator, const Csi *csi)
{
    KittyStack *const stack = &emulator->kitty[emulator->display.alternate];
    char text[32];
    if (csi->prefix == '>' && stack->depth < EMULATOR_FLAGS_MAX) {
        stack->flags[stack->depth++] = csi->values[0];
    } else if (csi->prefix == '<') {
        stack->depth = greater_int(0, stack->depth - greater_int(csi->values[0], 1));
    } else if (csi->prefix == '?') {
        (void)snprintf(text, sizeof text, "\033[?%du", emulator_kitty_flags(emulator));
        answer(emulator, text);
    }
}

static bool take_plain(Emulator *emulator, const Csi *csi)
{
    enum { INSERT_MODE = 4, CURSOR_QUERY = 6 };
    const DisplayCursor at = emulator->display.cursor;
    char text[32];
    if (csi->final == 'n' && csi->values[0] == CURSOR_QUERY) {
        (void)snprintf(text, sizeof text, "\033[%d;%dR", at.y + 1, at.x + 1);
        answer(emulator, text);
    } else if (csi->final == 'c') {
        answer(emulator, "\033[?62;22c");
    } else if (csi->final == 'b' && emulator->kind.lacks_repeat) {
        return false;
    } else if ((csi->final == 'h' || csi->final == 'l') && csi->values[0] == INSERT_MODE) {
        emulator->display.inserts = csi->final == 'h';
    } else if (csi->final != 't') {
        return display_control(&emulator->display, csi);
    }
    return true;
}

static bool take_csi(Emulator *emulator, const Csi *csi)
{
    if (csi->intermediate != 0)
        return false;
    if (csi->prefix == 0)
        return take_plain(emulator, csi);
    if (csi->final == 'u' && emulator->kind.kitty)
        take_kitty(emulator, csi);
    const bool mode = csi->prefix == '?' && (csi->final == 'h' || csi->final == 'l');
    if (mode)
        set_modes(emulator, csi);
    return mode || csi->final == 'u';
}

static void read_csi(Emulator *emulator, char byte)
{
    Csi *const csi = &emulator->csi;
    int *const value = &csi->values[csi->count - 1];
    if (byte >= '@') {
        csi->final = byte;
        emulator->state = READ_TEXT;
        emulator->unknown += !take_csi(emulator, csi);
    } else if (byte >= '<') {
        csi->prefix = byte;
    } else if (byte > '9') {
        csi->count = lesser_int(csi->count + 1, DISPLAY_PARAMETERS_MAX);
    } else if (byte >= '0') {
        *value = lesser_int(*value * 10 + (byte - '0'), VALUE_MAX);
    } else {
        csi->intermediate = byte;
    }
}

static void read_escape(Emulator *emulator, char byte)
{
    emulator->state = READ_TEXT;
    emulator->csi = (Csi){.count = 1};
    if (byte == '[')
        emulator->state = READ_CSI;
    else if (byte == '(' || byte == ')')
        emulator->state = READ_CHARSET;
    else if (strchr("]Pk_", byte) != NULL)
        emulator->state = READ_STRING;
    else if (strchr("=>\\", byte) == NULL)
        emulator->unknown += !display_escape(&emulator->display, byte);
}

static void read_text(Emulator *emulator, char byte)
{
    if (((uint8_t)byte & 0xc0) != 0x80)
        emulator->utf8_size = 0;
    emulator->utf8[emulator->utf8_size++] = byte;
    if (emulator->utf8_size < text_sequence_length((uint8_t)emulator->utf8[0]))
        return;
    const char *text = emulator->utf8;
    display_put(&emulator->display, text_next(&text));
    emulator->utf8_size = 0;
}

void emulator_feed(Emulator *emulator, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        const char byte = bytes[i];
        if (byte == ESC)
            emulator->state = READ_ESCAPE;
        else if (byte == CAN || emulator->state == READ_CHARSET)
            emulator->state = READ_TEXT;
        else if (emulator->state == READ_STRING)
            emulator->state = byte == BEL ? READ_TEXT : READ_STRING;
        else if (emulator->state == READ_TEXT || (uint8_t)byte < ' ')
            read_text(emulator, byte);
        else if (emulator->state == READ_ESCAPE)
            read_escape(emulator, byte);
        else
            read_csi(emulator, byte);
    }
}

const char *emulator_leftover(const Emulator *emulator)
{
    static char text[32];
    const Display *const display = &emulator->display;
    for (int mode = 0; mode < EMULATOR_MODES; mode++) {
        if (emulator->modes[mode] == (mode == MODE_WRAP || mode == MODE_CURSOR))
            continue;
        (void)snprintf(text, sizeof text, "private mode %d", mode);
        return text;
    }
    if (emulator->kitty[0].depth > 0 || emulator->kitty[1].depth > 0)
        return "kitty keyboard flags";
    if (display->top != 0 || display->bottom != display_grid(display)->rows - 1)
        return "a scrolling region";
    if (display->inserts)
        return "insert mode";
    const GridCell pen = display->cursor.pen;
    if (pen.fg != GRID_OWN_COLOUR || pen.bg != GRID_OWN_COLOUR || pen.bold || pen.reverse)
        return "a colour or a style";
    return emulator->state != READ_TEXT ? "half a sequence" : NULL;
}
