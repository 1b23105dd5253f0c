/* Sends bytes through a decoder, and writes down what comes out. */
#ifndef HAIRPIN_TESTS_SUPPORT_DECODER_LOG_H
#define HAIRPIN_TESTS_SUPPORT_DECODER_LOG_H

#include "input/decoder.h"

#define CSI "\033["

/* Starts zeroed. Keys are logged by what they do, or else by name in brackets, after + for a
 * press, = for a repeat and - for a release. Entries end with a comma. */
typedef struct {
    Decoder decoder;
    double now;
    char log[1024];
} DecoderLog;

/* Some bytes, and the log that they should leave. */
typedef struct {
    const char *bytes, *log;
} Exchange;

void decoder_log_send(DecoderLog *decoded, const char *bytes);

void decoder_log_wait(DecoderLog *decoded, double seconds);

/* Each exchange must hold with a pause at any one place in its bytes. */
void decoder_log_check(const Exchange exchanges[], int count);

#endif
