#include "term/sgr_filter.h"

#include <string.h>

#include "base/scalar.h"

enum { ESC = 0x1b, SHIFT_IN = 0x0f, PARAMETERS_MAX = 16 };
enum { BOLD = 1, REVERSE = 7, FOREGROUND = 30, BACKGROUND = 40 };
enum { EXTENDED = 8, OWN = 9, BRIGHT = 60 }; /* added to FOREGROUND or BACKGROUND */

static int read_parameters(const char *at, const char *end, int values[PARAMETERS_MAX])
{
    int count = 1;
    values[0] = 0;
    for (; at < end; at++) {
        if (*at >= '0' && *at <= '9')
            values[count - 1] = (values[count - 1] * 10 + (*at - '0')) % 1000;
        else if (count < PARAMETERS_MAX)
            values[count++] = 0;
    }
    return count;
}

static void read_rendition(Rendition *wanted, const char *at, const char *end)
{
    int values[PARAMETERS_MAX];
    const int count = read_parameters(at, end, values);
    for (int i = 0; i < count; i++) {
        const bool bright = values[i] >= FOREGROUND + BRIGHT;
        const int code = bright ? values[i] - BRIGHT : values[i];
        int *const colour = code >= BACKGROUND ? &wanted->bg : &wanted->fg;
        if (code == 0) {
            *wanted = (Rendition){0};
        } else if (code == BOLD || code == 22) {
            wanted->bold = code == BOLD;
        } else if (code == REVERSE || code == 27) {
            wanted->reverse = code == REVERSE;
        } else if (code < FOREGROUND || code > BACKGROUND + OWN) {
            continue;
        } else if (code % 10 == EXTENDED && i + 2 < count) {
            i += 2;
            *colour = values[i] + 1;
        } else {
            *colour = code % 10 == OWN ? 0 : code % 10 + (bright ? 8 : 0) + 1;
        }
    }
}

static char *add_number(char *out, int number)
{
    if (number >= 100)
        *out++ = (char)('0' + number / 100);
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out++ = (char)('0' + number % 10);
    *out++ = ';';
    return out;
}

static char *add_colour(char *out, int plane, int colour)
{
    if (colour <= 8)
        return add_number(out, plane + (colour == 0 ? OWN : colour - 1));
    return add_number(add_number(add_number(out, plane + EXTENDED), 5), colour - 1);
}

void sgr_filter_set(SgrFilter *filter, Rendition rendition, bool blank, Buffer *out)
{
    Rendition *const actual = &filter->actual;
    Rendition next = rendition;
    if (blank && !next.reverse) {
        next.fg = actual->fg;
        next.bold = actual->bold;
    }
    char text[48] = {ESC, '['};
    char *end = text + 2;
    /* A VT100 can only turn every style off at once. */
    const bool colourless = next.fg == 0 && next.bg == 0;
    if (colourless && ((actual->bold && !next.bold) || (actual->reverse && !next.reverse))) {
        end = add_number(end, 0);
        *actual = (Rendition){0};
    }
    if (next.bold != actual->bold)
        end = add_number(end, next.bold ? BOLD : 22);
    if (next.reverse != actual->reverse)
        end = add_number(end, next.reverse ? REVERSE : 27);
    if (next.fg != actual->fg)
        end = add_colour(end, FOREGROUND, next.fg);
    if (next.bg != actual->bg)
        end = add_colour(end, BACKGROUND, next.bg);
    *actual = next;
    if (end > text + 2) {
        end[-1] = 'm';
        buffer_add(out, text, (size_t)(end - text));
    }
}

static void keep_last(SgrFilter *filter, const char *start, const char *end)
{
    const char *first = end - 1;
    while (first > start && end - first < TEXT_UTF8_MAX && ((unsigned char)*first & 0xc0) == 0x80)
        first--;
    filter->last_size = (size_t)(end - first);
    memcpy(filter->last, first, filter->last_size);
}

static void repeat_last(const SgrFilter *filter, const char *at, const char *end, Buffer *out)
{
    int values[PARAMETERS_MAX];
    (void)read_parameters(at, end, values);
    for (int left = greater_int(values[0], 1); left > 0; left--)
        buffer_add(out, filter->last, filter->last_size);
}

static const char *filter_escape(SgrFilter *filter, const char *at, const char *end, Buffer *out)
{
    const char *last = at + 1;
    const bool control_sequence = last < end && *last == '[';
    for (last += control_sequence; last < end && *last < (control_sequence ? '@' : '0');)
        last++;
    if (last >= end)
        return end;
    if (control_sequence && *last == 'm') {
        read_rendition(&filter->wanted, at + 2, last);
    } else if (control_sequence && *last == 'b') {
        repeat_last(filter, at + 2, last, out);
    } else if (at[1] != '(') { /* the game never leaves the plain character set */
        /* Whatever is not a move or a mode may erase, and so needs the background. */
        if (!control_sequence || strchr("ABCDGHdhlr", *last) == NULL)
            sgr_filter_set(filter, filter->wanted, true, out);
        buffer_add(out, at, (size_t)(last - at) + 1);
    }
    return last + 1;
}

void sgr_filter_run(SgrFilter *filter, const char *bytes, size_t size, Buffer *out)
{
    const char *const end = bytes + size;
    for (const char *at = bytes; at < end;) {
        if (*at == ESC) {
            at = filter_escape(filter, at, end, out);
            continue;
        }
        const char *const start = at;
        bool blank = true;
        bool draws = false;
        for (; at < end && *at != ESC && *at != SHIFT_IN && *at != '\0'; at++) {
            blank = blank && (unsigned char)*at <= ' ';
            draws = draws || (unsigned char)*at >= ' ' || *at == '\n';
        }
        if (draws) {
            sgr_filter_set(filter, filter->wanted, blank, out);
            keep_last(filter, start, at);
        }
        buffer_add(out, start, (size_t)(at - start));
        at += at < end && *at != ESC;
    }
}
