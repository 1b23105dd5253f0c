/* A track file's lines and words as they lie in its bytes, so that a value can be changed and the
 * blanks, comment and line ending round it kept. */
#ifndef HAIRPIN_EDITOR_SCRIPT_H
#define HAIRPIN_EDITOR_SCRIPT_H

#include "base/lines.h"

enum { SCRIPT_WORDS_MAX = 8 };

typedef struct {
    const char *text;
    size_t size;   /* without its ending */
    size_t ending; /* 0 on a last line that has none */
} ScriptLine;

/* It points into the text that it was split from. */
typedef struct {
    ScriptLine *lines; /* from 1, as faults number them; the caller frees them */
    int count;
    const char *ending; /* the first line's, which new lines get */
} Script;

/* The keyword is word 0. Offsets are from the start of the line. */
typedef struct {
    const ScriptLine *line;
    size_t starts[SCRIPT_WORDS_MAX], ends[SCRIPT_WORDS_MAX];
    int count;
    size_t comment; /* the line's size if it has none */
} Words;

typedef struct {
    char text[48];
} Word;

typedef enum { SCRIPT_BYTES, SCRIPT_UTF16LE, SCRIPT_UTF16BE } ScriptEncoding;

/* A file's bytes as a text that can be split: UTF-16 becomes UTF-8, and anything else stays as it
 * is. Fails unless script_encode would give the same bytes back. */
bool script_decode(Source file, Buffer *text, ScriptEncoding *encoding, Error *error);
void script_encode(const Buffer *text, ScriptEncoding encoding, Buffer *file);

Script script_split(const Buffer *text);
Words script_words(const ScriptLine *line);

/* Empty past the last. */
Word script_word(const Words *words, int index);

/* Each of the rest adds a line to `out`. */
void script_keep(const Script *script, Buffer *out, const ScriptLine *line);

/* Leaves only the line's comment, if it has one. */
void script_drop(const Script *script, Buffer *out, const Words *words);

/* Makes a comment of the whole line. */
void script_comment_out(const Script *script, Buffer *out, const ScriptLine *line);

/* Writes `count` words in place of the old ones, ending in the same columns where those were lined
 * up. An empty word keeps the old one. With no `old` it is a new line. */
void script_put(const Script *script, Buffer *out, const Words *old, const Word words[], int count);

/* The same, for a keyword whose value is a text. */
void script_put_text(const Script *script, Buffer *out, const Words *old, const char *keyword,
                     const Buffer *text);

#endif
