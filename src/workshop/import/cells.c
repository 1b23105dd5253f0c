#include "workshop/import/cells.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

static const char DIGITS[] = "0123456789";
enum { NUMBER_SIZE = 64, GROUP = 3 };

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* The ASCII stand-in for a character that word processors put in, or 0 for an invisible
 * character. */
static uint32_t plain(uint32_t character)
{
    if (character == 0x2212 || character == 0x2013)
        return '-';
    if (character == 0x201c || character == 0x201d)
        return '"';
    if (character == 0x2019)
        return '\'';
    if (character == 0xa0 || character == 0x202f || character == 0x2009 || character == 0x3000)
        return ' ';
    return character == 0xfeff || character == 0x200b || character == 0x1a ? 0 : character;
}

static void copy_plain(char *to, const char *from)
{
    while (*from != '\0') {
        if (*from >= ' ' && *from <= '~') {
            *to++ = *from++;
            continue;
        }
        const uint32_t character = plain(text_next(&from));
        if (character != 0)
            *to++ = (char)(character < 0x80 ? character : '?');
    }
    *to = '\0';
}

/* Whether a line's commas are all decimal commas, as in "1,5 2,5". In "1, 5" and "1,5" the comma
 * separates two numbers. */
static bool has_only_decimal_commas(const char *line)
{
    int words = 0;
    for (const char *word = line + strspn(line, " "); *word != '\0'; words++) {
        const size_t length = strspn(word, "0123456789,+-");
        const char *const comma = memchr(word, ',', length);
        if (length == 0 || (word[length] != ' ' && word[length] != '\0'))
            return false;
        if (comma != NULL && (comma == word || !is_digit(comma[1]) ||
                              comma + 1 + strspn(comma + 1, DIGITS) != word + length))
            return false;
        word += length + strspn(word + length, " ");
    }
    return words > 1;
}

static char find_separator(const char *line)
{
    static const char by_rank[] = ";|\t,";
    const char *best = by_rank + strlen(by_rank);
    bool quoted = false;
    for (const char *at = line; (at = strpbrk(at, "\";|\t,")) != NULL; at++) {
        quoted = quoted != (*at == '"');
        const char *const found = quoted ? NULL : strchr(by_rank, *at);
        /* A tab beside a comma only lines the columns up. */
        const bool padding = *at == '\t' && ((at > line && at[-1] == ',') || at[1] == ',');
        if (found != NULL && found < best && !padding)
            best = found;
    }
    if (*best == '\0' || (*best == ',' && has_only_decimal_commas(line)))
        return ' ';
    return *best;
}

static void trim_end(const char *start, char *end)
{
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    *end = '\0';
}

/* Cuts the next cell off a line. After the last cell, `*line` becomes NULL. */
static const char *take_cell(char **line, char separator)
{
    char *const cell = *line + strspn(*line, separator == '\t' ? " " : " \t");
    char *in = cell;
    char *out = cell;
    for (bool quoted = false; *in != '\0' && (quoted || *in != separator); in++) {
        quoted = quoted != (*in == '"');
        if (*in != '"')
            *out++ = *in;
    }
    *line = *in != '\0' ? in + 1 : NULL;
    trim_end(cell, out);
    return cell + strspn(cell, " ");
}

/* A spreadsheet saves a failed formula as a value that starts with #, which is not a comment. */
static bool is_failed_formula(const char *cell)
{
    static const char *const failures[] = {"#N/A",   "#DIV/0!", "#REF!", "#VALUE!",
                                           "#NAME?", "#NUM!",   "#NULL!"};
    for (int i = 0; i < COUNT_OF(failures); i++)
        if (text_starts(cell, failures[i]))
            return true;
    return false;
}

/* Leaves out the # that starts a comment, or else a remark after the cells. */
static char *strip_comment(Cells *cells)
{
    char *const first = cells->text + strspn(cells->text, " \t\"");
    cells->comment = *first == '#' && !is_failed_formula(first);
    if (cells->comment) {
        memset(first, ' ', strspn(first, "#"));
    } else {
        char *const remark = strstr(first, " #");
        /* A column may be called "Lap #". */
        if (remark != NULL && !is_failed_formula(remark + 1) && strspn(remark + 2, ",;\t\"") == 0)
            *remark = '\0';
    }
    trim_end(cells->text, cells->text + strlen(cells->text));
    return cells->text;
}

/* Unquotes a row that a spreadsheet failed to split, and so saved as one quoted cell. */
static void unwrap(char *line)
{
    char *const last = *line == '"' ? strchr(line + 1, '"') : NULL;
    if (last != NULL && last[1] == '\0') {
        *line = ' ';
        *last = '\0';
    }
}

bool cells_split(Cells *cells, const char *line, Error *error)
{
    if (strlen(line) > CELLS_LINE_MAX)
        return FAIL(error, "the line is longer than %d bytes", CELLS_LINE_MAX);
    copy_plain(cells->text, line);
    char *rest = strip_comment(cells);
    unwrap(rest);
    cells->separator = find_separator(rest);
    cells->count = 0;
    for (int i = 0; rest != NULL && i < CELLS_MAX; i++) {
        cells->items[i] = take_cell(&rest, cells->separator);
        cells->fields = i + 1;
        if (*cells->items[i] != '\0')
            cells->count = i + 1;
    }
    return true;
}

const char *cells_at(const Cells *cells, int index)
{
    return index >= 0 && index < cells->count ? cells->items[index] : "";
}

/* Whether the digits before a mark and after it could be thousands and units. */
static bool could_group(const char *digits, const char *mark)
{
    return *digits != '0' && mark > digits && mark - digits <= GROUP &&
           strspn(mark + 1, DIGITS) == GROUP && mark[1 + GROUP] == '\0';
}

static void note_mark(CellMarks *marks, const char *cell, const char *mark, int line)
{
    MarkUse *const use = *mark == ',' ? &marks->comma : &marks->point;
    const char *const digits = cell + strspn(cell, "+-");
    if (digits + strspn(digits, DIGITS) != mark || !could_group(digits, mark)) {
        use->is_decimal = true;
    } else if (use->doubtful_line == 0) {
        use->doubtful_line = line;
        text_copy_printable(use->doubtful, sizeof use->doubtful, cell);
    }
}

/* The last point or comma, unless it comes twice and so groups thousands. */
static const char *decimal_mark(const char *cell)
{
    const char *last = NULL;
    for (const char *at = cell; (at = strpbrk(at, ".,")) != NULL; at++)
        last = at;
    return last != NULL && strchr(cell, *last) == last ? last : NULL;
}

/* The program never sets LC_NUMERIC, so strtod always expects a point. */
bool cells_number(const char *cell, int line, CellMarks *marks, double *value)
{
    char text[NUMBER_SIZE];
    if (strlen(cell) >= sizeof text)
        return false;
    const char *const mark = decimal_mark(cell);
    char *out = text;
    for (const char *at = cell; *at != '\0'; at++) {
        if (at == mark)
            *out++ = '.';
        else if (is_digit(*at) || strchr("+-eE", *at) != NULL)
            *out++ = *at;
        else if (strchr("., '", *at) == NULL || at == cell || !is_digit(at[-1]) ||
                 strspn(at + 1, DIGITS) != GROUP || (mark != NULL && at > mark))
            return false;
    }
    *out = '\0';
    char *end = NULL;
    *value = strtod(text, &end);
    if (end == text || *end != '\0' || !isfinite(*value))
        return false;
    if (mark != NULL)
        note_mark(marks, cell, mark, line);
    return true;
}

/* The 1 or -1 that a letter stands for, or 0. */
static int sign_of(char letter, const char *hemispheres)
{
    return (text_lower(letter) == text_lower(hemispheres[0])) -
           (text_lower(letter) == text_lower(hemispheres[1]));
}

bool cells_degrees(const char *cell, const char *hemispheres, int line, CellMarks *marks,
                   double *value)
{
    static const char signs[] = "?': "; /* a degree sign has become a question mark */
    if (cells_number(cell, line, marks, value))
        return true;
    int sign = *cell == '-' ? -1 : sign_of(*cell, hemispheres);
    const char *at = cell + (sign != 0);
    double unit = 1;
    int parts = 0;
    *value = 0;
    for (at += strspn(at, " "); is_digit(*at) && parts < 3; parts++) {
        char word[NUMBER_SIZE];
        const size_t length = strspn(at, "0123456789.,");
        double part = 0;
        (void)snprintf(word, sizeof word, "%.*s", (int)length, at);
        if (!cells_number(word, line, marks, &part) || (parts > 0 && part >= 60))
            return false;
        *value += part / unit;
        unit *= 60;
        at += length + strspn(at + length, signs);
    }
    if (sign == 0 && *at != '\0') {
        sign = sign_of(*at, hemispheres);
        at += sign != 0;
    }
    *value *= sign < 0 ? -1 : 1;
    return parts > 0 && *at == '\0';
}

bool cells_check_marks(const CellMarks *marks, int *line, Error *error)
{
    const MarkUse *const point = &marks->point;
    const MarkUse *const comma = &marks->comma;
    const MarkUse *doubted = NULL;
    if (comma->doubtful_line > 0 && (!comma->is_decimal || point->is_decimal))
        doubted = comma;
    else if (point->doubtful_line > 0 && comma->is_decimal)
        doubted = point;
    if (doubted == NULL)
        return true;
    *line = doubted->doubtful_line;
    return FAIL(error,
                "'%s' is ambiguous: write every number with a decimal point, and do not group "
                "thousands",
                doubted->doubtful);
}
