#include "input/decoder.h"

#include "base/scalar.h"
#include "input/layouts.h"

enum { MOD_SHIFT = 1, MOD_ALT = 2, MOD_CTRL = 4, MOD_SUPER = 8, MOD_CAPS_LOCK = 64 };
enum { KITTY_REPORTS_RELEASES = 2, KITTY_PRIVATE_FIRST = 57344, KITTY_PRIVATE_LAST = 63743 };

typedef struct {
    int from;
    uint32_t code;
} KeyMapping;

static uint32_t look_up(const KeyMapping *mappings, int count, int from)
{
    for (int i = 0; i < count; i++)
        if (mappings[i].from == from)
            return mappings[i].code;
    return 0;
}

static bool give_key(Key key, Input *input)
{
    key.text = key.text != 0 ? key.text : key.code;
    key.code = layouts_lower(key.code);
    if (key.base == 0) {
        key.base = layouts_latin(key.code);
        key.guessed = key.base != 0;
    }
    *input = (Input){.kind = INPUT_KEY, .key = key};
    return key.code != 0;
}

static bool give(InputKind kind, Input *input)
{
    *input = (Input){.kind = kind};
    return true;
}

static bool read_character(const Sequence *sequence, Input *input)
{
    Key key = {.code = sequence->final, .alt = sequence->escaped};
    if (key.code == '\n') {
        key.code = KEYCODE_ENTER;
    } else if (key.code == '\b') {
        key.code = KEYCODE_BACKSPACE;
    } else if (key.code >= 1 && key.code <= 26 && key.code != KEYCODE_TAB &&
               key.code != KEYCODE_ENTER) {
        key.code += 'a' - 1;
        key.ctrl = true;
    }
    return give_key(key, input);
}

/* Modifiers and the kind of stroke are the second field of every key sequence. */
static Key modified_key(Decoder *decoder, const Sequence *sequence, uint32_t code)
{
    const int modifiers = greater_int(0, sequence->fields[1][0] - 1);
    const int event = sequence->fields[1][1];
    Key key = {.code = code,
               .ctrl = (modifiers & MOD_CTRL) != 0,
               .alt = (modifiers & (MOD_ALT | MOD_SUPER)) != 0};
    if (event > 1)
        decoder->protocol = PROTOCOL_KITTY;
    if (decoder->protocol == PROTOCOL_KITTY && sequence->kind == SEQUENCE_CSI)
        key.stroke = event == 3 ? STROKE_RELEASE : event == 2 ? STROKE_REPEAT : STROKE_PRESS;
    return key;
}

static bool read_kitty_key(Decoder *decoder, const Sequence *sequence, Input *input)
{
    /* The keypad, with Num Lock on and off. */
    static const KeyMapping keypad[] = {
        {57407, KEYCODE_UP},    {57419, KEYCODE_UP},    {57401, KEYCODE_DOWN},
        {57420, KEYCODE_DOWN},  {57403, KEYCODE_LEFT},  {57417, KEYCODE_LEFT},
        {57405, KEYCODE_RIGHT}, {57418, KEYCODE_RIGHT}, {57414, KEYCODE_ENTER},
    };
    const int *const codes = sequence->fields[0];
    const int modifiers = greater_int(0, sequence->fields[1][0] - 1);
    const bool shifted = (modifiers & MOD_SHIFT) != 0;
    uint32_t code = (uint32_t)(shifted && codes[1] != 0 ? codes[1] : codes[0]);
    if (codes[0] >= KITTY_PRIVATE_FIRST && codes[0] <= KITTY_PRIVATE_LAST)
        code = look_up(keypad, COUNT_OF(keypad), codes[0]);
    else if (code >= KEYCODE_PAST_UNICODE)
        return false;
    Key key = modified_key(decoder, sequence, code);
    if ((modifiers & MOD_CAPS_LOCK) != 0 && code >= 'a' && code <= 'z')
        key.text = code - 'a' + 'A';
    key.base = codes[2] < 0x80 ? (uint32_t)codes[2] : 0;
    return give_key(key, input);
}

static bool read_pointer(const Sequence *sequence, Input *input)
{
    enum { BUTTON_BITS = 3, MOTION = 32, WHEEL = 64, WHEEL_OR_EXTRA = 64 | 128 };
    const int code = sequence->fields[0][0];
    if ((code & WHEEL_OR_EXTRA) == WHEEL && (code & BUTTON_BITS) < 2) {
        *input = (Input){.kind = INPUT_POINTER, .pointer.wheel = (code & 1) == 0 ? 1 : -1};
        return true;
    }
    if ((code & WHEEL_OR_EXTRA) != 0)
        return false;
    const Button button = (Button)(code & BUTTON_BITS);
    const bool click = (code & MOTION) == 0;
    const bool up = sequence->final == 'm' || button == BUTTON_NONE;
    *input = (Input){.kind = INPUT_POINTER,
                     .pointer = {.column = greater_int(0, sequence->fields[1][0] - 1),
                                 .row = greater_int(0, sequence->fields[2][0] - 1),
                                 .button = button,
                                 .pressed = click && !up,
                                 .released = click && up}};
    return true;
}

static bool read_private(Decoder *decoder, const Sequence *sequence, Input *input)
{
    if (sequence->prefix == '<' && (sequence->final == 'M' || sequence->final == 'm'))
        return read_pointer(sequence, input);
    if (sequence->prefix == '?' && sequence->final == 'u' &&
        (sequence->fields[0][0] & KITTY_REPORTS_RELEASES) != 0)
        decoder->protocol = PROTOCOL_KITTY;
    return sequence->prefix == '?' && sequence->final == 'c' &&
           give(INPUT_DEVICE_ATTRIBUTES, input);
}

/* Arrows end in A, B, C or D. */
static uint32_t arrow_code(uint32_t letters_after_a)
{
    static const uint32_t codes[] = {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_RIGHT, KEYCODE_LEFT};
    return codes[letters_after_a];
}

static bool read_sequence(Decoder *decoder, const Sequence *sequence, Input *input)
{
    if (sequence->kind == SEQUENCE_CHARACTER)
        return read_character(sequence, input);
    if (sequence->kind == SEQUENCE_OLD_MOUSE)
        return read_pointer(sequence, input);
    if (sequence->prefix != 0)
        return read_private(decoder, sequence, input);
    if (sequence->final >= 'A' && sequence->final <= 'D')
        return give_key(modified_key(decoder, sequence, arrow_code(sequence->final - 'A')), input);
    /* rxvt's arrows with Shift or Ctrl. */
    if (sequence->final >= 'a' && sequence->final <= 'd' && sequence->fields[0][0] == 0)
        return give_key((Key){.code = arrow_code(sequence->final - 'a')}, input);
    /* The keypad's digits, where another program has left it in application mode. */
    if (sequence->kind == SEQUENCE_SS3 && sequence->final >= 'p' && sequence->final <= 'y')
        return give_key((Key){.code = '0' + sequence->final - 'p'}, input);
    if (sequence->kind == SEQUENCE_SS3)
        return sequence->final == 'M' && give_key((Key){.code = KEYCODE_ENTER}, input);
    switch (sequence->final) {
    case 'u':
        return read_kitty_key(decoder, sequence, input);
    case '~':
        return sequence->fields[0][0] == 3 &&
               give_key(modified_key(decoder, sequence, KEYCODE_DELETE), input);
    case 'I':
        return give(INPUT_FOCUS_IN, input);
    case 'O':
        decoder->win32_down = 0;
        return give(INPUT_FOCUS_OUT, input);
    case 'R':
        return give(INPUT_CURSOR_REPORT, input);
    default:
        return false;
    }
}

static uint32_t win32_code(int virtual_key, int character)
{
    static const KeyMapping named[] = {
        {0x08, KEYCODE_BACKSPACE},
        {0x09, KEYCODE_TAB},
        {0x0d, KEYCODE_ENTER},
        {0x1b, KEYCODE_ESCAPE},
        {0x20, ' '},
        {0x25, KEYCODE_LEFT},
        {0x26, KEYCODE_UP},
        {0x27, KEYCODE_RIGHT},
        {0x28, KEYCODE_DOWN},
        {0x62, KEYCODE_DOWN},
        {0x64, KEYCODE_LEFT},
        {0x66, KEYCODE_RIGHT},
        {0x68, KEYCODE_UP},
        {0x2e, KEYCODE_DELETE},
    };
    if (virtual_key >= 'A' && virtual_key <= 'Z')
        return (uint32_t)virtual_key;
    const uint32_t code = look_up(named, COUNT_OF(named), virtual_key);
    return code != 0 || character < ' ' || character >= KEYCODE_PAST_UNICODE ? code
                                                                             : (uint32_t)character;
}

/* CSI virtual key ; scan code ; character ; down ; control state ; repeats _ */
static bool read_win32_record(Decoder *decoder, const Sequence *record, double now, Input *input)
{
    enum { ALT_KEYS = 0x01 | 0x02, CTRL_KEYS = 0x04 | 0x08 };
    const int virtual_key = record->fields[0][0];
    const int character = record->fields[2][0];
    const bool down = record->fields[3][0] != 0;
    if (virtual_key == 0) {
        Sequence inner;
        return down && character > 0 && character < 0x80 &&
               sequence_feed(&decoder->wrapped, (uint8_t)character, now, &inner) &&
               read_sequence(decoder, &inner, input);
    }
    decoder->protocol = PROTOCOL_WIN32;
    Key key = {.code = win32_code(virtual_key, character),
               .stroke = STROKE_RELEASE,
               .text =
                   character >= ' ' && character < KEYCODE_PAST_UNICODE ? (uint32_t)character : 0,
               .ctrl = (record->fields[4][0] & CTRL_KEYS) != 0,
               .alt = (record->fields[4][0] & ALT_KEYS) != 0};
    if (down) {
        key.stroke = decoder->win32_down == virtual_key ? STROKE_REPEAT : STROKE_PRESS;
        decoder->win32_down = virtual_key;
    } else if (decoder->win32_down == virtual_key) {
        decoder->win32_down = 0;
    }
    return give_key(key, input);
}

bool decoder_feed(Decoder *decoder, uint8_t byte, double now, Input *input)
{
    Sequence sequence;
    if (!sequence_feed(&decoder->scanner, byte, now, &sequence))
        return false;
    if (sequence.kind == SEQUENCE_CSI && sequence.final == '_')
        return read_win32_record(decoder, &sequence, now, input);
    return read_sequence(decoder, &sequence, input);
}

bool decoder_idle(Decoder *decoder, double now, Input *input)
{
    return sequence_escape_due(&decoder->scanner, now) &&
           give_key((Key){.code = KEYCODE_ESCAPE}, input);
}

double decoder_deadline(const Decoder *decoder)
{
    return sequence_deadline(&decoder->scanner);
}
