/* Turns the terminal's bytes into inputs: plain keys, the kitty keyboard protocol,
 * win32-input-mode, the mouse, focus, and answers to queries. Times are in seconds. */
#ifndef HAIRPIN_INPUT_DECODER_H
#define HAIRPIN_INPUT_DECODER_H

#include "input/event.h"
#include "input/sequence.h"

typedef enum { PROTOCOL_PLAIN, PROTOCOL_KITTY, PROTOCOL_WIN32 } Protocol;

/* Starts zeroed. */
typedef struct {
    Scanner scanner;
    Scanner wrapped;   /* for sequences that arrive a character to a win32 record */
    Protocol protocol; /* the one that the terminal has shown it speaks */
    int win32_down;    /* the virtual key that would repeat */
} Decoder;

/* True when the byte completes an input. */
bool decoder_feed(Decoder *decoder, uint8_t byte, double now, Input *input);

/* Call when no bytes wait. True when time alone completes an input: a lone Esc. */
bool decoder_idle(Decoder *decoder, double now, Input *input);

/* When decoder_idle next has work; infinity if it has none. */
double decoder_deadline(const Decoder *decoder);

#endif
