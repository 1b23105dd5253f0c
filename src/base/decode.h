/* Reading a text file's bytes as characters, through iconv. The bytes are UTF-16 if they start with
 * its byte order mark or with a zero beside another byte. Otherwise they are UTF-8, in which a
 * malformed byte is read as Windows-1252. */
#ifndef HAIRPIN_BASE_DECODE_H
#define HAIRPIN_BASE_DECODE_H

#include <iconv.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Input is converted this many bytes at a time, so that a reader which stops early is quick. */
enum { DECODE_BLOCK_SIZE = 1024, DECODE_GROWTH_MAX = 3 /* bytes of UTF-8 for one of input */ };

/* It is opened at its first use, since opening may load a module from the disk. */
typedef struct {
    const char *encoding;
    bool open;
    iconv_t handle;
} DecodeConverter;

typedef struct {
    union {
        const char *from;
        char *iconv_from; /* iconv only reads its input, but does not declare it const */
    };
    size_t left;
    bool utf16;
    DecodeConverter own, windows;
    const char *missing; /* an encoding that was needed and that the system lacks, or NULL */
    char block[DECODE_BLOCK_SIZE * DECODE_GROWTH_MAX + 1];
    size_t taken, filled; /* bytes of the block */
} Decoder;

void decode_start(Decoder *decoder, const char *bytes, size_t size);

/* Reads the next character. False at the end of the input, or once an encoding is `missing`. */
bool decode_next(Decoder *decoder, uint32_t *character);

/* Frees the decoder. Fails if an encoding was missing, so that the text was cut short. */
bool decode_finish(Decoder *decoder, Error *error);

#endif
