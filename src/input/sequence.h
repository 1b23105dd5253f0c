/* Gathers bytes into characters and control sequences, however the reads split them. */
#ifndef HAIRPIN_INPUT_SEQUENCE_H
#define HAIRPIN_INPUT_SEQUENCE_H

#include <stdbool.h>
#include <stdint.h>

enum { SEQUENCE_FIELDS = 6, SEQUENCE_PARTS = 3, SEQUENCE_VALUE_MAX = 0x1fffff };

typedef enum {
    SEQUENCE_CHARACTER, /* `final` is the character */
    SEQUENCE_CSI,
    SEQUENCE_SS3,
    SEQUENCE_OLD_MOUSE, /* fields 0 to 2 are the three bytes after CSI M, less 32 */
} SequenceKind;

typedef struct {
    SequenceKind kind;
    uint32_t final;
    char prefix;  /* one of < = > ?, or 0 */
    bool escaped; /* a character came after ESC, as it does with Alt */
    int fields[SEQUENCE_FIELDS][SEQUENCE_PARTS]; /* parted by ';' and ':'; 0 where left out */
} Sequence;

typedef enum {
    SCAN_GROUND,
    SCAN_ESCAPE,
    SCAN_LATE_ESCAPE, /* an ESC was taken for the key, but the rest of a sequence may yet come */
    SCAN_PARAMETERS,
    SCAN_SWALLOW_ONE,
    SCAN_OLD_MOUSE,
    SCAN_UTF8,
    SCAN_STRING,
    SCAN_STRING_END, /* an ESC in a string */
} ScanState;

typedef struct {
    ScanState state;
    Sequence sequence;
    int field, part;
    bool foreign; /* not of a form that the game reads */
    char utf8[5];
    double last_byte_at;
} Scanner;

/* True when the byte completes a sequence. Times are in seconds. */
bool sequence_feed(Scanner *scanner, uint8_t byte, double now, Sequence *sequence);

/* True, once, when a lone ESC has waited long enough to be the Esc key. */
bool sequence_escape_due(Scanner *scanner, double now);

/* When sequence_escape_due should next be asked; infinity if nothing waits. */
double sequence_deadline(const Scanner *scanner);

#endif
