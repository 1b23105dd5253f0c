/* An error is one sentence for the player, carried up to where it can be printed. */
#ifndef HAIRPIN_BASE_ERROR_H
#define HAIRPIN_BASE_ERROR_H

#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

typedef struct {
    char text[1024];
    bool usage; /* the command line was at fault, so the exit status is 2 */
    bool newer; /* a file or a server is sound, but of a later hairpin */
} Error;

/* Each sets the text, with anything unprintable in it replaced. */
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_append(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts "FILE:LINE: " before the text, or "FILE: " if line is 0. */
void error_locate(Error *error, const char *file, int line);

/* `return FAIL(error, ...)` sets the error and returns false. */
#define FAIL(error, ...) (error_set((error), __VA_ARGS__), false)
#define FAIL_USAGE(error, ...) (error_set((error), __VA_ARGS__), (error)->usage = true, false)
#define FAIL_NEWER(error, ...) (error_set((error), __VA_ARGS__), (error)->newer = true, false)

#endif
