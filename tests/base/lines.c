/* The line reader. */
#include <stdio.h>

#include "base/decode.h"
#include "support/fixture.h"
#include "support/runner.h"

enum { SEEN_SIZE = 2 * LINES_LENGTH_MAX };

static bool collect(void *context, char *line, int number, Error *error)
{
    char *const seen = context;
    const size_t used = strlen(seen);
    (void)snprintf(seen + used, SEEN_SIZE - used, "%d:%s|", number, line);
    return strcmp(line, "bad") != 0 || FAIL(error, "no good");
}

#define BYTES(literal)                                                                             \
    {                                                                                              \
        "test", (literal), sizeof(literal) - 1                                                     \
    }

static const struct {
    Source source;
    const char *seen;
} FILES[] = {
    {BYTES(""), ""},
    {BYTES("a"), "1:a|"},
    {BYTES("a b\r\n\r\nc\r\n"), "1:a b|3:c|"},
    {BYTES("a b\r\rc"), "1:a b|3:c|"},
    {BYTES("\xef\xbb\xbfz\n"), "1:z|"},
    {BYTES(" \ta \t b\t# c\n# d\n\f\ne\n\x1a"), "1:a b|4:e|"},
    {BYTES("a\u00a0b\u2009c\u3000d\u200b\ve\u2060"), "1:a b c d e|"},
    {BYTES("\u22125"), "1:-5|"},
    {BYTES("caf\xe9\xa0x"), "1:café x|"},
    {BYTES("\x93it\x92s\x94 \x96 \x80"), "1:“it’s” – €|"},
    {BYTES("a\xef\xbf\xbdz"), "1:a\xef\xbf\xbdz|"},
    {BYTES("\xff\xfez\0\r\0\n\0\xe9\0"), "1:z|2:é|"},
    {BYTES("\xfe\xff\0z\0\n\xd8\x3c\xdf\xc1"), "1:z|2:🏁|"},
    {BYTES("z\0\n\0y\0"), "1:z|2:y|"},
    {BYTES("\0z\0\n\0y"), "1:z|2:y|"},
    {BYTES("\xff\xfe#\0\x3c\xd8\n\0z\0"), "2:z|"},
    {BYTES("\xff\xfez\0\xc1\xdfy\0x"), "1:z\xef\xbf\xbdy\xef\xbf\xbd|"},
    {BYTES("é \xe9 é\n\x81\n\xe2\x82"), "1:é é é|2:?|3:â‚|"},
    {BYTES("\x80\x80\x80"), "1:€€€|"},
    {BYTES("\xc0\xaf \xed\xa1\xa1"), "1:À¯ í¡¡|"},
    {BYTES("a\r\r\n\nb\r"), "1:a|4:b|"},
};

START_TEST(files_read_alike_however_they_were_saved)
{
    char seen[SEEN_SIZE] = "";
    Error error;
    ck_assert(lines_read(FILES[_i].source, collect, seen, &error));
    ck_assert_str_eq(seen, FILES[_i].seen);
}
END_TEST

START_TEST(an_error_stops_the_reading_and_names_its_line)
{
    char seen[SEEN_SIZE] = "";
    Error error;
    ck_assert(!lines_read(fixture_source("# x\r\n\rbad\nmore"), collect, seen, &error));
    ck_assert_str_eq(error.text, "test:3: no good");
    ck_assert_str_eq(seen, "3:bad|");
    ck_assert(!lines_read((Source)BYTES("PK\3\4\0\0"), collect, seen, &error));
    ck_assert_str_eq(error.text, "test:1: this is not a text file");
}
END_TEST

START_TEST(only_what_is_kept_counts_toward_the_longest_line)
{
    char text[SEEN_SIZE] = "";
    char seen[SEEN_SIZE] = "";
    Error error;
    memset(text, 'x', sizeof text - 1);
    text[LINES_LENGTH_MAX] = '#';
    ck_assert(lines_read(fixture_source(text), collect, seen, &error));
    ck_assert_uint_eq(strlen(seen), strlen("1:|") + LINES_LENGTH_MAX);
    (void)snprintf(text + LINES_LENGTH_MAX, 8, " 🏁");
    ck_assert(!lines_read(fixture_source(text), collect, seen, &error));
    ASSERT_CONTAINS(error.text, "test:1: the line is longer");
}
END_TEST

/* Characters of four bytes, and CRLFs, lie across the end of a block at every offset. */
START_TEST(a_character_is_whole_wherever_a_block_ends)
{
    static const Source blanks[] = {BYTES(" "), BYTES(" \0")};
    static const Source ends[] = {BYTES("🏁\r\nz"), BYTES("\x3c\xd8\xc1\xdf\r\0\n\0z\0")};
    for (size_t before = DECODE_BLOCK_SIZE - 8; before <= DECODE_BLOCK_SIZE; before++) {
        Buffer file = {0};
        while (file.size < before)
            buffer_add(&file, blanks[_i].bytes, blanks[_i].size);
        buffer_add(&file, ends[_i].bytes, ends[_i].size);
        char seen[SEEN_SIZE] = "";
        Error error;
        ck_assert(lines_read((Source){"test", file.bytes, file.size}, collect, seen, &error));
        ck_assert_str_eq(seen, "1:🏁|2:z|");
        buffer_free(&file);
    }
}
END_TEST

RUNNER_SUITE(lines_suite)
{
    const RunnerTest tests[] = {
        {files_read_alike_however_they_were_saved, COUNT_OF(FILES)},
        {an_error_stops_the_reading_and_names_its_line, 1},
        {only_what_is_kept_counts_toward_the_longest_line, 1},
        {a_character_is_whole_wherever_a_block_ends, 2},
        {0},
    };
    return runner_suite("lines", tests);
}
