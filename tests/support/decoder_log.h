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
} Typist;

/* Some bytes, and the log that they should leave. */
typedef struct {
    const char *bytes, *log;
} Exchange;

void typist_send(Typist *typist, const char *bytes);

void typist_wait(Typist *typist, double seconds);

/* Each exchange must hold with a pause at any one place in its bytes. */
void typist_check(const Exchange exchanges[], int count);

#endif
