#include "input/sequence.h"

#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

enum { ESC = 0x1b, BEL = 0x07 };

static const double ESCAPE_WAIT = 0.08;
static const double SEQUENCE_WAIT = 1.5; /* after this, half a sequence is given up */

static bool give_character(Scanner *scanner, uint32_t character, Sequence *out)
{
    *out = (Sequence){SEQUENCE_CHARACTER, character, .escaped = scanner->sequence.escaped};
    scanner->state = SCAN_GROUND;
    return character != TEXT_REPLACEMENT;
}

static bool begin(Scanner *scanner, ScanState state, SequenceKind kind)
{
    *scanner = (Scanner){state, {.kind = kind}, .last_byte_at = scanner->last_byte_at};
    return false;
}

static bool start_character(Scanner *scanner, uint8_t byte, bool escaped, Sequence *out)
{
    begin(scanner, SCAN_UTF8, SEQUENCE_CHARACTER);
    scanner->sequence.escaped = escaped;
    if (text_sequence_length(byte) == 1)
        return give_character(scanner, byte < 0x80 ? byte : TEXT_REPLACEMENT, out);
    scanner->utf8[scanner->field++] = (char)byte;
    return false;
}

static bool scan_utf8(Scanner *scanner, uint8_t byte, Sequence *out)
{
    if ((byte & 0xc0) != 0x80)
        return start_character(scanner, byte, false, out);
    scanner->utf8[scanner->field++] = (char)byte;
    if (scanner->field < text_sequence_length((uint8_t)scanner->utf8[0]))
        return false;
    const char *text = scanner->utf8;
    return give_character(scanner, text_next(&text), out);
}

static bool scan_escape(Scanner *scanner, uint8_t byte, Sequence *out)
{
    const bool late = scanner->state == SCAN_LATE_ESCAPE;
    if (scanner->state == SCAN_STRING_END && byte == '\\')
        return begin(scanner, SCAN_GROUND, SEQUENCE_CHARACTER);
    if (byte == '[' || byte == 'O')
        return begin(scanner, SCAN_PARAMETERS, byte == '[' ? SEQUENCE_CSI : SEQUENCE_SS3);
    if (!late && (byte == ']' || byte == 'P' || byte == '_'))
        return begin(scanner, SCAN_STRING, SEQUENCE_CSI);
    return start_character(scanner, byte, !late, out);
}

static void scan_parameter(Scanner *scanner, uint8_t byte)
{
    if (byte == ';') {
        scanner->field = lesser_int(scanner->field + 1, SEQUENCE_FIELDS);
        scanner->part = 0;
    } else if (byte == ':') {
        scanner->part = lesser_int(scanner->part + 1, SEQUENCE_PARTS);
    } else if (byte >= '<') {
        scanner->sequence.prefix = (char)byte;
    } else if (byte < '0') {
        scanner->foreign = true;
    } else if (scanner->field < SEQUENCE_FIELDS && scanner->part < SEQUENCE_PARTS) {
        int *const value = &scanner->sequence.fields[scanner->field][scanner->part];
        *value = lesser_int(*value * 10 + (byte - '0'), SEQUENCE_VALUE_MAX);
    }
}

static bool scan_parameters(Scanner *scanner, uint8_t byte, Sequence *out)
{
    if (byte < ' ' || byte > '~')
        return start_character(scanner, byte, false, out);
    /* rxvt ends its shifted editing keys with '$'. In an answer it follows a second field. */
    if (byte == '$' && scanner->field == 0)
        return begin(scanner, SCAN_GROUND, SEQUENCE_CHARACTER);
    if (byte < '@') {
        scan_parameter(scanner, byte);
        return false;
    }
    const Sequence *const sequence = &scanner->sequence;
    const bool bare = sequence->kind == SEQUENCE_CSI && sequence->prefix == 0 &&
                      scanner->field == 0 && sequence->fields[0][0] == 0;
    if (bare && byte == 'M')
        return begin(scanner, SCAN_OLD_MOUSE, SEQUENCE_OLD_MOUSE);
    /* The Linux console's F1 to F5 are CSI [ A to CSI [ E. */
    if (bare && byte == '[')
        return begin(scanner, SCAN_SWALLOW_ONE, SEQUENCE_CSI);
    *out = *sequence;
    out->final = byte;
    scanner->state = SCAN_GROUND;
    return !scanner->foreign;
}

static bool scan_old_mouse(Scanner *scanner, uint8_t byte, Sequence *out)
{
    scanner->sequence.fields[scanner->field++][0] = greater_int(0, byte - ' ');
    if (scanner->field < 3)
        return false;
    *out = scanner->sequence;
    scanner->state = SCAN_GROUND;
    return true;
}

bool sequence_feed(Scanner *scanner, uint8_t byte, double now, Sequence *sequence)
{
    if (now - scanner->last_byte_at > SEQUENCE_WAIT)
        scanner->state = SCAN_GROUND;
    /* Alt-] looks like the start of a string, and a held key must not keep that open. */
    if (scanner->state != SCAN_STRING)
        scanner->last_byte_at = now;
    if (byte == ESC) {
        const bool key_before = scanner->state == SCAN_ESCAPE;
        begin(scanner, scanner->state == SCAN_STRING ? SCAN_STRING_END : SCAN_ESCAPE,
              SEQUENCE_CHARACTER);
        *sequence = (Sequence){.kind = SEQUENCE_CHARACTER, .final = ESC};
        return key_before;
    }
    switch (scanner->state) {
    case SCAN_GROUND:
        return start_character(scanner, byte, false, sequence);
    case SCAN_ESCAPE:
    case SCAN_LATE_ESCAPE:
    case SCAN_STRING_END:
        return scan_escape(scanner, byte, sequence);
    case SCAN_PARAMETERS:
        return scan_parameters(scanner, byte, sequence);
    case SCAN_OLD_MOUSE:
        return scan_old_mouse(scanner, byte, sequence);
    case SCAN_UTF8:
        return scan_utf8(scanner, byte, sequence);
    case SCAN_STRING:
        scanner->state = byte == BEL ? SCAN_GROUND : SCAN_STRING;
        return false;
    case SCAN_SWALLOW_ONE:
        scanner->state = SCAN_GROUND;
        return false;
    }
    return false;
}

bool sequence_escape_due(Scanner *scanner, double now)
{
    if (now < sequence_deadline(scanner))
        return false;
    scanner->state = SCAN_LATE_ESCAPE;
    return true;
}

double sequence_deadline(const Scanner *scanner)
{
    return scanner->state == SCAN_ESCAPE ? scanner->last_byte_at + ESCAPE_WAIT : HUGE_VAL;
}
