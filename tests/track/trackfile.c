/* Reading track files. */
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/trig.h"
#include "bot/field.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "track/ground.h"
#include "track/layout.h"
#include "track/trackfile.h"
#include "view/scenes/race_scene.h"

START_TEST(format_1_still_opens)
{
    const FileData data = fixture_file("format-1.track");
    Track track;
    Error error;
    REQUIRE(trackfile_read(&track, file_source("sample", data), &error), "%s", error.text);
    const TrackInfo *const info = &track.info;
    ck_assert_str_eq(info->name, "Format One");
    ck_assert_str_eq(info->about, "A sample, with every keyword; and café.");
    ck_assert(info->theme == THEME_DESERT && info->world.width == 240 && info->world.height == 140);
    ck_assert(info->laps == 2 && info->walls && !info->gate_course && info->fixed_camera);
    ck_assert(info->vehicles[0] == &power_vehicle && info->vehicles[1] == &car_vehicle);
    ck_assert(!plan_allows(info, &ship_vehicle) && !track.relief);
    ck_assert_double_eq_tol(track.length, 370 - (24 + 20 + 43 + 22) * (2 - TRIG_PI / 2), 1e-6);
    ck_assert(track.stations[0].half_width == 10 && track.stations[0].verge_width == 6);
    ck_assert_int_eq(ground_at(&track, (Vec){30, 43}).surface, SURFACE_GRAVEL);
    ck_assert_int_eq(ground_at(&track, (Vec){130, 95}).surface, SURFACE_DIRT);
    ck_assert_int_eq(ground_at(&track, (Vec){230, 30}).surface, SURFACE_ICE);
    ck_assert_int_eq(ground_at(&track, (Vec){53, 30}).surface, SURFACE_BOOST);
    ck_assert(info->patch_count == 3 && info->patches[2].solid && info->patches[2].radius == 2);
    track_free(&track);
    free(data.bytes);
}
END_TEST

static const char *const ERRORS[][2] = {
    {"# nothing\n", "test: the file is empty"},
    {"\nname X\n", "test:2: this is not a track file"},
    {"hairpin-track\n", "test:1: the format version must be"},
    {"hairpin-track 3\nnovelty\n", "test:1: the track is in format 3, and this hairpin reads only"},
    {HEADER "piont 1 2\n", "test:2: unknown keyword 'piont'; choose from name, about"},
    {HEADER "theme moon\n", "test:2: unknown theme 'moon'; choose from meadow"},
    {HEADER "road mud\n", "test:2: unknown surface 'mud'; choose from asphalt"},
    {HEADER "name A\nname B\n", "test:3: 'name' is given twice"},
    {HEADER "name\n", "test:2: expected 'name TEXT'"},
    {HEADER "name "
            "0123456789012345678901234567890123456789012345678901234567890123\n",
     "test:2: this text is longer than 63 bytes"},
    {HEADER "point 1\n", "test:2: expected 'point X Y [WIDTH [RADIUS]]'"},
    {HEADER "point 1 2 3 4 5 6 7 8 9 10 11\n", "test:2: expected 'point"},
    {HEADER "point 1 nan\n", "test:2: y must be a number, not 'nan'"},
    {HEADER "point 1e6 0\n", "test:2: x must be from"},
    {HEADER "point 1,200 0\n", "test:2: x '1,200' is ambiguous"},
    {HEADER "point 0 0 2\n", "test:2: the width must be from 9 to 40"},
    {HEADER "point;0;0;;20\n", "test:2: a value is left out"},
    {HEADER "world 10 100\n", "test:2: the world's width must be from 64"},
    {HEADER "laps 0\n", "test:2: laps must be a whole number from 1 to 99"},
    {HEADER "walls maybe\n", "test:2: expected 'off' or 'on', not 'maybe'"},
    {HEADER "vehicles car puck\n", "test:2: the puck cannot race"},
    {HEADER "rock 0 0 0\n", "test:2: the radius must be from"},
    {HEADER "camera fixed\n" OVAL, "test:2: 'camera fixed' needs a 'world'"},
    {HEADER "point 0 0\npoint 90 0\n", "test: a track needs at least 3 points; this has 2"},
    {HEADER "point 0 0\npoint 30 0\npoint 30 30\npoint 0 30\n", "test: the lap is 94 m long"},
    {HEADER "point 0 0\npoint 3e4 0\npoint 0 3e4\n", "m long; it must be from 120 to 50000 m"},
    {HEADER "point 0 0\npoint 90 0\npoint 200 0\n", "test:2: the road doubles back"},
    {HEADER "point 0 0\npoint 200 0 18 300\npoint 200 200\n", "test:3: a radius of 300 does not"},
    {HEADER "point 0 0\npoint 200 0\npoint 200 4\npoint 0 90\n", "test:3: this corner has a rad"},
    {HEADER "point 0 0 30\npoint 200 0 30 9\npoint 200 200\n",
     "test:3: this corner is too tight for its width; it needs a radius of 16.6 m"},
};

static void expect_error(Source source, const char *message)
{
    Track track;
    Error error;
    ck_assert_msg(!trackfile_read(&track, source, &error), "accepted, for %s", message);
    ASSERT_CONTAINS(error.text, message);
}

START_TEST(errors_name_the_file_the_line_and_the_cause)
{
    for (int i = 0; i < COUNT_OF(ERRORS); i++)
        expect_error(fixture_source(ERRORS[i][0]), ERRORS[i][1]);
}
END_TEST

static const char *const SPELLINGS[] = {
    "\xef\xbb\xbfHairpin-Track 1\r\nNAME A, b\r\nPoint\t0\t0\r\nPOINT 200,5 0\r\npoint 0 \u221290",
    "hairpin-track 1\nname A, b\npoint 0, 0\npoint 200.5 , 0\npoint 0, -90\n",
    "hairpin-track;1;\nname;A, b;\n;;\npoint;0;0\npoint;200,5;0\npoint;0;-90\n",
    "hairpin-track: 1\nname: A, b\npoint: 0 0\npoint = 200.5 0\npoint, 0, -90\n",
    (HEADER "name A, b # c\npoint 0 0\npoint 0 0\npoint 2.005e2 +0\npoint 0 -90\npoint 0 0\n"),
};

START_TEST(a_track_reads_alike_however_it_was_typed)
{
    Track clean = fixture_track("point 0 0\npoint 200.5 0\npoint 0 -90\n");
    Track track;
    Error error;
    REQUIRE(trackfile_read(&track, fixture_source(SPELLINGS[_i]), &error), "%s", error.text);
    ck_assert_double_eq(track.length, clean.length);
    ck_assert_str_eq(track.info.name, "A, b");
    track_free(&track);
    track_free(&clean);
}
END_TEST

/* Points round a circle, or round it many times. */
static Buffer circle(const char *head, int points, double radius, int turns)
{
    Buffer text = {0};
    buffer_add_text(&text, head);
    for (int i = 0; i < points; i++) {
        const Vec at = vec_scale(trig_direction(360.0 * turns * i / points), radius);
        char line[64];
        (void)snprintf(line, sizeof line, "point %.4f %.4f\n", at.x, at.y);
        buffer_add_text(&text, line);
    }
    return text;
}

START_TEST(limits_are_refused)
{
    Buffer texts[] = {circle(HEADER, PLAN_POINTS_MAX + 1, 7000, 1), circle(HEADER, 3000, 25, 300),
                      circle(HEADER, 0, 0, 0)};
    for (int i = 0; i <= PLAN_PATCHES_MAX; i++)
        buffer_add_text(&texts[2], "rock 0 0 1\n");
    const char *const messages[] = {"test:100002: a track may have at most 100000 points",
                                    "test: the road runs over the same ground too many times",
                                    "test:66: a track may have at most 64 patches"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        expect_error((Source){"test", texts[i].bytes, texts[i].size}, messages[i]);
        buffer_free(&texts[i]);
    }
}
END_TEST

/* Races it for a while, and draws it. Returns how far the leader got. */
static double try_out(const Track *track)
{
    static const char *const names[] = {"a", "b", "c"};
    static const Hint hints[] = {{NULL, NULL}};
    static RaceScene scene;
    Field field;
    field_start(&field, race_spec_circuit(track, track->info.vehicles[0], 3, 9));
    for (int step = 0; step < RACE_COUNTDOWN_STEPS + 300; step++)
        field_step(&field, NULL);
    race_scene_start(&scene, &field.race, 0);
    Canvas canvas = {0};
    canvas_begin(&canvas, 60, 18, (Look){.unicode = true, .depth = DEPTH_RICH, .aspect = 2});
    race_scene_draw(&scene, &canvas, canvas_whole(&canvas),
                    &(RaceView){&field.race, field.entrants, names, .hints = hints});
    canvas_free(&canvas);
    race_scene_free(&scene);
    double best = -DBL_MAX;
    for (int i = 0; i < field.race.racer_count; i++) {
        REQUIRE(isfinite(vec_length(field.race.racers[i].body.position)), "racer %d is lost", i);
        best = greater(best, field.race.racers[i].progress.distance);
    }
    field_free(&field);
    return best;
}

static const struct {
    const char *head;
    double radius;
    int points, turns;
} ODDITIES[] = {
    {HEADER, LAYOUT_LENGTH_MAX / TRIG_PI / 2 - 1, PLAN_POINTS_MAX, 1},
    {HEADER "course gates\n", 30, 2000, 1},
    {HEADER, 21, 100, 9},
    {HEADER "world 64 64\ncamera fixed\n", 300, 200, 1},
    {HEADER "world 64 1e5\ncamera fixed\nverge ice 30\npoint 90 0 40\n", 90, 40, 1},
    {HEADER "world 1e5 1e5\nwalls off\nroad boost\n", 60, 5, 2},
    {HEADER "point 99900 99900\npoint 1e5 99900\npoint 1e5 1e5\npoint 99900 1e5\n", 0, 0, 0},
    {HEADER "verge snow 30\nworld 64 64\npoint 0 0 40\npoint 30 15\npoint 60 30\npoint 90 45\n"
            "point 110 55\n",
     0, 0, 0},
};

START_TEST(odd_but_legal_tracks_can_be_raced_and_drawn)
{
    Buffer text =
        circle(ODDITIES[_i].head, ODDITIES[_i].points, ODDITIES[_i].radius, ODDITIES[_i].turns);
    Track track;
    Error error;
    REQUIRE(trackfile_read(&track, (Source){"test", text.bytes, text.size}, &error), "%s",
            error.text);
    ck_assert_double_gt(try_out(&track), 20);
    track_free(&track);
    buffer_free(&text);
}
END_TEST

START_TEST(a_damaged_file_is_refused_by_name_or_else_works)
{
    static const char typos[] = "0123456789-.,; \n#e";
    Rng rng = {1};
    int accepted = 0;
    for (int trial = 0; trial < 300; trial++) {
        const FileData data = fixture_file("format-1.track");
        for (int i = 0; i < 2; i++) {
            const char typo = typos[rng_below(&rng, COUNT_OF(typos))];
            data.bytes[data.size - 1 - (size_t)rng_below(&rng, 330)] = typo;
        }
        Track track;
        Error error;
        if (trackfile_read(&track, file_source("sample", data), &error)) {
            try_out(&track);
            accepted++;
            track_free(&track);
        } else {
            ASSERT_CONTAINS(error.text, "sample:");
        }
        free(data.bytes);
    }
    ck_assert_int_gt(accepted, 5);
}
END_TEST

RUNNER_SUITE(trackfile_suite)
{
    const RunnerTest tests[] = {
        {format_1_still_opens, 1},
        {errors_name_the_file_the_line_and_the_cause, 1},
        {a_track_reads_alike_however_it_was_typed, COUNT_OF(SPELLINGS)},
        {limits_are_refused, 1},
        {odd_but_legal_tracks_can_be_raced_and_drawn, COUNT_OF(ODDITIES)},
        {a_damaged_file_is_refused_by_name_or_else_works, 1},
        {0},
    };
    return runner_suite("trackfile", tests);
}
