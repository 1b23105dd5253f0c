/* An edit changes the words that it must, and leaves the rest of the file as its author wrote it.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "editor/edit_harness.h"
#include "editor/properties.h"
#include "editor/templates.h"
#include "track/builtin.h"
#include "track/ground.h"
#include "workshop/inspect.h"

#define TOP "# Mine\nhairpin-track 1\nname  Old  # the name\n\n#       x    y\n"
#define P0 "point   0    0 16   # start\n"
#define P1 "# the far end\npoint 200    0\n"
#define P2 "road dirt\npoint 200  100\n"
#define P3 "point -200 100\n"
#define P4 "road asphalt # again\npoint -200   0 16 30\n"
#define END "\npatch oil 50 0 3 # slick\n"
#define SAMPLE TOP P0 P1 P2 P3 P4 END

static const Thing WHOLE = {0};

static Thing point(int index)
{
    return (Thing){THING_POINT, index};
}

static void turn(Document *document, Thing thing, Property property, int way)
{
    Plan plan = document_plan(document);
    properties_turn(&plan, thing, property, way);
    edit_harness_apply(document, plan);
}

static void move(Document *document, Thing thing, Vec by)
{
    Plan plan = document_plan(document);
    edits_move(&plan, thing, by, false);
    edit_harness_apply(document, plan);
}

static void delete (Document *document, Thing thing)
{
    Plan plan = document_plan(document);
    ck_assert(edits_delete(&plan, thing, &(Error){0}));
    edit_harness_apply(document, plan);
}

static void add(Document *document, Addition addition, Vec at)
{
    Plan plan = document_plan(document);
    ck_assert(edits_add(&plan, addition, at, &(Thing){0}, &(Error){0}));
    edit_harness_apply(document, plan);
}

/* Checks the text, and undoes the edit. */
#define ASSERT_BECAME(document, text)                                                              \
    do {                                                                                           \
        ck_assert_str_eq(edit_harness_text(document), text);                                       \
        ck_assert(document_undo(document));                                                        \
    } while (false)

START_TEST(each_edit_of_a_point_writes_only_what_it_must)
{
    Document *const document = edit_harness_document(SAMPLE);
    move(document, point(0), (Vec){-12.5, 0});
    ASSERT_BECAME(document, TOP "point -12.5    0 16   # start\n" P1 P2 P3 P4 END);
    move(document, point(1), (Vec){-110, -20});
    ASSERT_BECAME(document, TOP P0 "# the far end\npoint  90  -20\n" P2 P3 P4 END);
    turn(document, point(2), PROPERTY_WIDTH, 1);
    ASSERT_BECAME(document, TOP P0 P1 "road dirt\npoint 200  100 17\npoint -200 100 16\n" P4 END);
    turn(document, point(2), PROPERTY_ROAD, 1);
    ASSERT_BECAME(document, TOP P0 P1 "road ice\npoint 200  100\nroad dirt\n" P3 P4 END);
    turn(document, point(1), PROPERTY_RADIUS, -1);
    ASSERT_BECAME(document, TOP P0 "# the far end\npoint 200    0 16 46\n" P2 P3 P4 END);
    turn(document, point(3), PROPERTY_VERGE_WIDTH, -1);
    ASSERT_BECAME(document,
                  TOP P0 P1 P2 "verge grass 7\n" P3
                               "road asphalt # again\nverge grass 8\npoint -200   0 16 30\n" END);
    delete (document, point(0));
    ASSERT_BECAME(document, TOP "# start\n# the far end\npoint 200    0 16\n" P2 P3 P4 END);
    delete (document, point(2));
    ASSERT_BECAME(document, TOP P0 P1 "road dirt\n" P3 P4 END);
    add(document, ADD_POINT, (Vec){0, 120});
    ASSERT_BECAME(document, TOP P0 P1 P2 "point 0 120\n" P3 P4 END);
    ck_assert_str_eq(edit_harness_text(document), SAMPLE);
}
END_TEST

START_TEST(relief_raises_the_version_and_the_rest_has_its_own_lines)
{
#define TOP2 "# Mine\nhairpin-track 2\nname  Old  # the name\n\n#       x    y\n"
    Document *const document = edit_harness_document(SAMPLE);
    turn(document, point(3), PROPERTY_HEIGHT, 1);
    turn(document, point(3), PROPERTY_HEIGHT, 1);
    ASSERT_BECAME(document, TOP2 P0 P1 P2 "height 1\n" P3 P4 END);
    turn(document, point(3), PROPERTY_HEIGHT, -1);
    ASSERT_BECAME(document, TOP2 P0 P1 P2 P3 P4 END);
    ck_assert(document_undo(document));
    add(document, ADD_JUMP, (Vec){0, 104});
    ck_assert_str_eq(edit_harness_text(document),
                     TOP2 P0 P1 P2 P3 P4 END "ramp 0 100 12 3\ngap 10\n");
    delete (document, (Thing){THING_RAMP, 0});
    delete (document, (Thing){THING_PATCH, 0});
    turn(document, WHOLE, PROPERTY_THEME, 1);
    Plan plan = document_plan(document);
    (void)snprintf(plan.info.name, sizeof plan.info.name, "No. #1");
    edit_harness_apply(document, plan);
    ck_assert_str_eq(
        edit_harness_text(document),
        "# Mine\nhairpin-track 2\nname No. \\#1  # the name\ntheme forest\n\n#       x    y\n" P0 P1
            P2 P3 P4 "\n# slick\n");
    ck_assert_str_eq(document->settled->plan.info.name, "No. #1");
}
END_TEST

START_TEST(a_new_start_and_a_reversal_keep_the_road_and_move_comments_with_their_points)
{
    Document *const document = edit_harness_document(SAMPLE);
    const double length = document->settled->track.length;
    Plan plan = document_plan(document);
    if (_i == 0)
        edits_reverse(&plan);
    else
        edits_start_at(&plan, 3, &document->settled->track);
    edit_harness_apply(document, plan);
    const Track *const track = &document->settled->track;
    ck_assert_double_eq_tol(track->length, length, 1e-6);
    ck_assert_int_eq(ground_at(track, (Vec){0, 100}).surface, SURFACE_DIRT);
    ck_assert_int_eq(ground_at(track, (Vec){100, 0}).surface, SURFACE_ASPHALT);
    ck_assert_double_eq(ground_at(track, (Vec){100, 0}).station->tangent.x, _i == 0 ? -1 : 1);
    ck_assert_double_eq(document->settled->plan.points[0].at.x, _i == 0 ? 0 : -200);
    ASSERT_CONTAINS(edit_harness_text(document), P1);
}
END_TEST

START_TEST(odd_spellings_and_line_endings_are_kept)
{
    static const char *const cases[][2] = {
        {"POINT: 100; 0; 18;;\r\n", "POINT: 90; -5; 18;;\r\n"},
        {"\tpoint\t100,0,\t0,\t18 # \xe9t\xe9\r", "\tpoint\t90,\t-5,\t18 # \xe9t\xe9\r"},
        {"point\xc2\xa0"
         "1e2\xa0\xe2\x88\x92"
         "0 +18.00\n",
         "point\xc2\xa0"
         "90\xa0-5 +18.00\n"},
        {"point=100 0#c\n", "point=90 -5#c\n"},
    };
#define AROUND                                                                                     \
    "\xef\xbb\xbfhairpin-track 1\r\npoint 0 0\n%spoint 100 100\r\npoint -100 100\npoint -100 0"
    Document *const document = edit_harness_document(scratch_format(AROUND, cases[_i][0]));
    move(document, point(1), (Vec){-10, -5});
    ASSERT_BECAME(document, scratch_format(AROUND, cases[_i][1]));
    add(document, ADD_OIL, (Vec){20, 0});
    ASSERT_BECAME(document, scratch_format(AROUND "\r\npatch oil 20 0 4\r\n", cases[_i][0]));
}
END_TEST

static Buffer utf16(const char *text, bool big)
{
    Buffer bytes = {0};
    for (; *text != '\0'; text++) {
        const char *const units = *text == '~'   ? (big ? "\xd8\x3c\xdf\xc1" : "\x3c\xd8\xc1\xdf")
                                  : *text == '^' ? (big ? "\xfe\xff" : "\xff\xfe")
                                                 : (big ? (char[]){0, *text} : (char[]){*text, 0});
        buffer_add(&bytes, units, *text == '~' ? 4 : 2);
    }
    return bytes;
}

static void require_bytes(const Document *document, Buffer expected)
{
    Buffer file = {0};
    document_write(document, &file);
    ck_assert_uint_eq(file.size, expected.size);
    ck_assert_mem_eq(file.bytes, expected.bytes, file.size);
    buffer_free(&file);
    buffer_free(&expected);
}

START_TEST(utf16_stays_utf16_and_damage_is_refused)
{
    Document *const document = edit_harness_document(HEADER);
    Buffer file = utf16("^hairpin-track 1\r\n# ~\r\n" OVAL, _i == 1);
    Error error;
    ck_assert(!document_open(document, (Source){"odd", file.bytes, file.size - 1}, &error));
    ck_assert_str_eq(error.text, "odd: this is not a text file, or its UTF-16 is damaged");
    ck_assert(document_open(document, (Source){"wide", file.bytes, file.size}, &error));
    require_bytes(document, file);
    turn(document, WHOLE, PROPERTY_LAPS, 1);
    require_bytes(document, utf16("^hairpin-track 1\r\nlaps 4\r\n# ~\r\n" OVAL, _i == 1));
}
END_TEST

START_TEST(faulty_lines_and_repeated_points_stay_until_they_are_in_the_way)
{
#define FAULTY HEADER "theme moon\npoint 0 0\npoint 100 0\npoint 100 x\n"
#define REST "point -100 100\npoint -100 0\n"
    Document *const document =
        edit_harness_document(FAULTY "point 100 100\n" REST "point 0 0 # closed\n");
    ck_assert_int_eq(document->settled->faults.all.count, 2);
    move(document, point(2), (Vec){1, 1});
    ASSERT_BECAME(document, FAULTY "point 101 101\n" REST "point 0 0 # closed\n");
    turn(document, WHOLE, PROPERTY_THEME, 1);
    ck_assert(document_comment_out(document, 5, &(Error){0}));
    move(document, point(0), (Vec){5, 0});
    ck_assert_str_eq(edit_harness_text(document), HEADER
                     "theme forest\npoint 5 0\npoint 100 0\n# point 100 x\npoint 100 100\n" REST
                     "# closed\n");
    ck_assert(document->settled->raceable);
}
END_TEST

START_TEST(what_cannot_be_edited_is_refused_and_changes_nothing)
{
    static const char *const cases[][2] = {{"", "the file is empty"},
                                           {"hello\n", "this is not a track file"},
                                           {"hairpin-track 9\n", "is in format 9"},
                                           {HEADER "course air\n", "this is an air course"}};
    Document *const document = edit_harness_document(SAMPLE);
    Error error;
    ck_assert(!document_open(document, fixture_source(cases[_i][0]), &error));
    ASSERT_CONTAINS(error.text, cases[_i][1]);
    Plan plan = document_plan(document);
    edits_move(&plan, point(1), (Vec){0, 100}, false);
    ck_assert(!document_edit(document, &plan, &error));
    ASSERT_CONTAINS(error.text, "cannot be in one place");
    ck_assert_str_eq(edit_harness_text(document), SAMPLE);
}
END_TEST

static const char *source_text(int index)
{
    const int builtins = names_count(builtin_track_name);
    const Source source = index < builtins
                              ? builtin_source(index)
                              : templates_source((index - builtins) % names_count(templates_name));
    return scratch_format("%.*s", (int)source.size, source.bytes);
}

/* Gives a text line endings of every kind, numbered comments, blank lines and a repeated point. */
static const char *roughen(const char *text, Rng *rng, int *comments)
{
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    const char *const usual = endings[rng_below(rng, 3)];
    Buffer out = {0};
    for (size_t length = 0; *text != '\0'; text += length + 1) {
        length = strcspn(text, "\n");
        for (int copies = 1 + (strncmp(text, "point", 5) == 0 && rng_below(rng, 15) == 0);
             copies > 0; copies--) {
            buffer_add(&out, text, length);
            if (rng_below(rng, 3) == 0)
                buffer_format(&out, "%s# <%d>", rng_below(rng, 2) == 0 ? usual : " \t",
                              (*comments)++);
            buffer_format(&out, "%s%s", rng_below(rng, 8) == 0 ? "\r\n " : "", usual);
        }
    }
    const char *const rough = scratch_format("%.*s", (int)out.size, out.bytes);
    buffer_free(&out);
    return rough;
}

/* How many of a text's lines, with their endings, have no match in another. */
static int count_lost_lines(const Buffer *before, const Buffer *after)
{
    const Script old = script_split(before);
    const Script new = script_split(after);
    int lost = 0;
    for (const ScriptLine *line = old.lines + 1; line <= old.lines + old.count; line++) {
        bool found = false;
        for (ScriptLine *other = new.lines + 1; other <= new.lines + new.count && !found; other++) {
            found = other->text != NULL && other->size == line->size &&
                    other->ending == line->ending &&
                    memcmp(other->text, line->text, line->size + line->ending) == 0;
            other->text = found ? NULL : other->text;
        }
        lost += !found;
    }
    free(old.lines);
    free(new.lines);
    return lost;
}

START_TEST(no_edit_loses_a_comment_and_undo_gives_every_byte_back)
{
    enum { EDITS = 40 };
    Rng rng = {(uint64_t)_i};
    int comments = 0;
    const char *texts[EDITS + 1] = {roughen(source_text(_i), &rng, &comments)};
    Document *const document = edit_harness_document(texts[0]);
    ck_assert(document->settled->raceable);
    for (int i = 0; i < EDITS; i++) {
        if (rng_below(&rng, 6) == 0 && document_undo(document))
            ck_assert_str_eq(edit_harness_text(document), texts[document->history.done]);
        const int before = document->history.done;
        if (edit_harness_scramble(document, &rng) && document->history.done > before)
            ck_assert(!document_redo(document));
        const char *const text = texts[document->history.done] = edit_harness_text(document);
        REQUIRE(document->settled->faults.unread_count == 0, "a line cannot be read:\n%.3000s",
                text);
        for (int j = 0; j < comments; j++)
            ASSERT_CONTAINS(text, scratch_format("# <%d>", j));
    }
    const int done = document->history.done;
    ck_assert_int_gt(done, EDITS / 3);
    for (int i = done - 1; document_undo(document); i--)
        REQUIRE(strcmp(edit_harness_text(document), texts[i]) == 0, "undoing gave another text %d",
                i);
    ck_assert_str_eq(edit_harness_text(document), texts[0]);
    for (int i = 1; i <= done; i++)
        REQUIRE(document_redo(document) && strcmp(edit_harness_text(document), texts[i]) == 0,
                "redoing gave another text %d", i);
}
END_TEST

START_TEST(no_change_writes_the_same_bytes_and_a_move_changes_one_line)
{
    Rng rng = {(uint64_t)_i};
    const char *const text =
        _i % 2 == 0 ? source_text(_i) : roughen(source_text(_i), &rng, &(int){0});
    Document *const document = edit_harness_document(text);
    edit_harness_apply(document, document_plan(document));
    ck_assert_str_eq(edit_harness_text(document), text);
    ck_assert(!document_undo(document));
    for (int i = 0; i < things_count(&document->settled->plan); i++) {
        Plan plan = document_plan(document);
        edits_move(&plan, things_at(&plan, i), (Vec){1, 2}, false);
        ck_assert(document_try(document, &plan, &(Error){0}));
        /* A line that repeats the point, or the one before it, goes too. */
        const int lost = count_lost_lines(&document->settled->text, &document->tried->text);
        REQUIRE(_i % 2 == 0 ? lost == 1 : lost <= 3, "%d lines changed:\n%.3000s", lost,
                edit_harness_text(document));
    }
}
END_TEST

START_TEST(the_faults_are_those_of_track_check)
{
    Rng rng = {(uint64_t)_i};
    Document *const document =
        edit_harness_document(source_text(names_count(builtin_track_name) + _i));
    for (int edits = 0; edits <= 6; edits++) {
        while (document_check(document))
            continue;
        const Faults *const faults = &document->settled->faults.all;
        Inspection *const inspection = inspect_source(fixture_source(edit_harness_text(document)));
        REQUIRE(edits > 0 || faults->count == 0, "%s: %s", templates_name(_i),
                faults->items[0].error.text);
        ck_assert_int_eq(faults->count, inspection->faults.count + inspection->cut_short);
        for (int i = 0; i < faults->count && !inspection->cut_short; i++)
            ck_assert_str_eq(faults->items[i].error.text, inspection->faults.items[i].error.text);
        inspect_free(inspection);
        (void)edit_harness_scramble(document, &rng);
    }
}
END_TEST

START_TEST(the_oldest_changes_are_forgotten)
{
    History *const history = NEW(History, 1);
    Buffer text = {0};
    buffer_add_text(&text, "0");
    for (int i = 1; i <= HISTORY_CHANGES_MAX + 5; i++) {
        Buffer next = {0};
        buffer_format(&next, "%d", i);
        history_record(history, &text, &next, false);
        buffer_free(&text);
        text = next;
    }
    while (history_undo(history, &text))
        continue;
    ck_assert(text.size == 1 && text.bytes[0] == '5');
    history_free(history);
    free(history);
    buffer_free(&text);
}
END_TEST

RUNNER_SUITE(text_suite)
{
    const int sources = names_count(builtin_track_name) + names_count(templates_name);
    const RunnerTest tests[] = {
        {each_edit_of_a_point_writes_only_what_it_must, 0},
        {relief_raises_the_version_and_the_rest_has_its_own_lines, 0},
        {a_new_start_and_a_reversal_keep_the_road_and_move_comments_with_their_points, 2},
        {odd_spellings_and_line_endings_are_kept, 4},
        {utf16_stays_utf16_and_damage_is_refused, 2},
        {faulty_lines_and_repeated_points_stay_until_they_are_in_the_way, 0},
        {what_cannot_be_edited_is_refused_and_changes_nothing, 4},
        {no_edit_loses_a_comment_and_undo_gives_every_byte_back, runner_seeds(sources)},
        {no_change_writes_the_same_bytes_and_a_move_changes_one_line, sources},
        {the_faults_are_those_of_track_check, names_count(templates_name)},
        {the_oldest_changes_are_forgotten, 0},
        {NULL, 0}};
    return runner_suite("text", tests);
}
