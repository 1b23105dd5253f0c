/* The targets for what comes from a terminal or a file. */
#include "fuzz/targets.h"

#include <stdlib.h>
#include <unistd.h>

#include "app/settings.h"
#include "base/conf.h"
#include "base/hash.h"
#include "base/text.h"
#include "boards/board.h"
#include "boards/board_ghost.h"
#include "boards/lap_claim.h"
#include "boards/roll.h"
#include "boards/seal.h"
#include "career/careerfile.h"
#include "cli/arguments.h"
#include "cli/key_script.h"
#include "editor/document.h"
#include "editor/edits.h"
#include "golf/golffile.h"
#include "golf/roundfile.h"
#include "host/host_settings.h"
#include "input/stick.h"
#include "net/message.h"
#include "race/cupfile.h"
#include "replay/playback.h"
#include "replay/replayfile.h"
#include "support/board_laps.h"
#include "support/scratch.h"
#include "track/daily.h"
#include "track/trackfile.h"
#include "view/golf/golf_scene.h"
#include "view/scenes/chart.h"
#include "view/scenes/preview.h"
#include "view/scenes/race_scene.h"
#include "view/scenes/track_sketch.h"
#include "workshop/import/circuit.h"
#include "workshop/import/import.h"

static const Look LOOK = {.unicode = true, .depth = DEPTH_RICH, .aspect = 2};
static const double DRIVEN_LENGTH_MAX = 1500; /* a longer lap takes too long to plan */
static Error error;
static Canvas canvas;

static void expect_printable(const char *text)
{
    while (*text != '\0')
        if (!text_is_printable(text_next(&text)))
            abort();
}

static void draw_race(const Race *race)
{
    static const int entrants[RACE_RACERS_MAX] = {0};
    static const char *const names[RACE_RACERS_MAX] = {"", "", "", "", "", "", "", ""};
    static RaceScene scene;
    const RaceView race_view = {
        .race = race, .entrants = entrants, .names = names, .covered = true};
    race_scene_start(&scene, race, 0);
    canvas_begin(&canvas, 60, 18, LOOK);
    race_scene_draw(&scene, &canvas, canvas_whole(&canvas), &race_view);
    race_scene_free(&scene);
}

void fuzz_terminal(Source source)
{
    Decoder decoder = {0};
    Pad pad = pad_start((PadSettings){.assist = true});
    Stick stick = {0};
    const Flight air = {.nose = {1, 0, 0}, .up = {0, 0, 1}};
    stick_reset(&stick, &pad);
    for (size_t i = 0; i < source.size; i++) {
        const double now = (double)i * 0.01;
        Input input;
        if (!decoder_feed(&decoder, (uint8_t)source.bytes[i], now, &input))
            continue;
        if (input.kind == INPUT_KEY) {
            pad_key(&pad, input.key, now);
            (void)stick_key(&stick, input.key, &air, now);
            (void)keyname_of(bindings_chord(input.key, ACTION_RESCUE));
        } else if (input.kind == INPUT_POINTER) {
            pad_pointer(&pad, input.pointer);
            stick_pointer(&stick, input.pointer);
        }
        (void)pad_step(&pad, (Situation){.speed = 9}, 0, now);
        (void)stick_step(&stick, &air, (Bearing){0}, (Vec){80, 24}, now);
    }
}

static void draw_whole(const Track *track)
{
    Preview preview = {.track = *track};
    canvas_begin(&canvas, 44, 12, LOOK);
    preview_draw(&preview, &canvas, &(Panel){.hints = &(Hint){NULL, NULL}});
    backdrop_free(&preview.backdrop);
    track_sketch_thumbnail(&canvas, (Rect){1, 1, 14, 5}, track);
    const Corners corners = corners_find(track);
    chart_draw(&canvas, track, &corners);
    free(corners.items);
}

static void drive(Track *track)
{
    expect_printable(track->info.name);
    expect_printable(track->info.about);
    if (track->length < DRIVEN_LENGTH_MAX || track->info.air) {
        Field field;
        field_start(&field, track->info.air
                                ? race_spec_trial(track, track->info.vehicles[0], 1)
                                : race_spec_with_bots(
                                      race_spec_circuit(track, track->info.vehicles[0], 2, 1),
                                      DIFFICULTY_HARD, 1));
        while (field.race.tick < 200)
            field_step(&field, NULL);
        draw_race(&field.race);
        draw_whole(track);
        field_free(&field);
    }
    track_free(track);
}

void fuzz_track(Source source)
{
    Track track;
    GolfCourse course;
    static Faults faults;
    Plan plan;
    faults.count = faults.excused_count = 0;
    const bool laid_out = trackfile_survey(&track, &plan, source, &faults, &error);
    free(plan.points);
    if (laid_out)
        track_free(&track);
    if (trackfile_read(&track, source, &error))
        drive(&track);
    expect_printable(error.text);
    if (!golffile_read(&course, source, &error))
        return;
    expect_printable(course.name);
    expect_printable(course.holes[0].name);
    GolfShot shot = {.aim = {30, GOLF_POWER_MAX}};
    golf_shot_roll(&shot, &course.holes[0], course.holes[0].tee);
    golf_course_free(&course);
}

void fuzz_import(Source source)
{
    Track track;
    (void)circuit_is(source);
    if (import_track(&track, source, (ImportWish){0}, NULL, &error)) {
        expect_printable(track.info.name);
        track_free(&track);
    }
    expect_printable(error.text);
}

/* The readers alone, which are far quicker than fitting a road. */
void fuzz_circuit(Source source)
{
    Outline outline;
    const ImportWish wish = {.lap = 2, .has_lap = source.size % 4 == 0};
    if (circuit_read(&outline, source, wish, &error)) {
        if (!isfinite(outline.length) || outline.count < 3)
            abort();
        expect_printable(outline.name);
        outline_free(&outline);
    }
    expect_printable(error.text);
}

static void watch_golf(GolfReplay *replay)
{
    const GolfRound round =
        golf_round_after(&replay->course, &replay->log, replay->log.shot_count / 2);
    const GolfShot *const shot =
        replay->log.shot_count > 0 ? &replay->log.shots[replay->log.shot_count / 2] : NULL;
    GolfScene scene = {0};
    canvas_begin(&canvas, 40, 12, LOOK);
    golf_scene_draw(&scene, &canvas,
                    &(GolfView){&replay->course, &replay->log, &round, shot, 9999, NULL, shot});
    golf_scene_free(&scene);
    (void)golf_round_verify(&replay->course, &replay->log);
    roundfile_free(replay);
}

void fuzz_replay(Source source)
{
    GolfReplay golf;
    Replay replay;
    if (roundfile_read(&golf, source, TRUST_ANYTHING, &error))
        watch_golf(&golf);
    if (!replayfile_read_damaged(&replay, source, &error))
        return;
    Race race;
    RaceEvents events;
    Trial trial = {0};
    expect_printable(replay.track.builtin);
    for (int i = 0; i < replay.recording.run_count; i++)
        expect_printable(replay.recording.runs[i].name);
    int gap = 0;
    const bool has_lap = ghost_take(&trial.rival, &replay.recording, &replay.track);
    for (int part = 0; part <= 3; part++) {
        playback_race(&replay.recording, &replay.track, replay.recording.step_count * part / 3.0,
                      &race, &events);
        draw_race(&race);
        if (has_lap && trial_gap(&trial, &race, &gap))
            (void)ghost_body(&trial.rival, replay.track.info.world, gap);
    }
    (void)recording_verify(&replay.recording, &replay.track, &race);
    trial_free(&trial);
    replayfile_free(&replay);
}

/* The input is a file without its checksum, which is added here. */
void fuzz_boards(Source source)
{
    enum { CHECKSUM_SIZE = 8, VERIFIED_STEPS_MAX = 3000 };
    Buffer file = {0};
    buffer_add(&file, source.bytes, source.size > CHECKSUM_SIZE ? source.size - CHECKSUM_SIZE : 0);
    seal_end(&file);
    const Source sealed = {source.name, file.bytes, file.size};
    Board board;
    Ghost ghost = {0};
    Roll roll;
    LapClaim claim;
    Track track;
    if (board_read(&board, sealed, &error))
        board_free(&board);
    if (board_ghost_read(&ghost, sealed, &error)) {
        (void)ghost_body(&ghost, (Torus){0}, ghost.time / 2.0);
        ghost_free(&ghost);
    }
    if (roll_read(&roll, sealed, &error))
        roll_free(&roll);
    if (lap_claim_read(&claim, sealed, &error)) {
        if (claim.steps <= VERIFIED_STEPS_MAX && board_id_track(claim.board, &track, &error)) {
            ghost = (Ghost){0};
            (void)lap_claim_verify(&claim, &track, &ghost, &error);
            ghost_free(&ghost);
            track_free(&track);
        }
        lap_claim_free(&claim);
    }
    buffer_free(&file);
}

void fuzz_write_board_seeds(const char *folder)
{
    Buffer seed = {0};
    Roll roll = {0};
    Ghost ghost = {0};
    roll_set(&roll, 1, 2);
    roll_write(&seed, &roll);
    fuzz_save_seed(folder, "boards/roll", &seed);
    roll_free(&roll);
    Replay trial = board_laps_trial(board_laps_doughnut(), 1, board_laps_driver(1));
    scratch_require(ghost_take(&ghost, &trial.recording, &trial.track), "a ghost");
    board_ghost_write(&seed, &ghost);
    fuzz_save_seed(folder, "boards/ghost", &seed);
    board_write(&seed, &(Board){.laps = &(BoardLap){.name = "One", .time = 9000}, .count = 1});
    fuzz_save_seed(folder, "boards/board", &seed);
    ghost_free(&ghost);
    replayfile_free(&trial);
}

static void expect_bytes(const Document *document, Source source)
{
    Buffer file = {0};
    document_write(document, &file);
    if (file.size != source.size || memcmp(file.bytes, source.bytes, file.size) != 0)
        abort();
    buffer_free(&file);
}

static void edit_somehow(Plan *plan, Rng *rng)
{
    Thing thing = things_at(plan, rng_below(rng, things_count(plan)));
    const int choice = rng_below(rng, 4);
    if (choice == 0)
        edits_move(plan, thing, (Vec){7, -3}, edits_need_pull(plan));
    else if (choice == 1)
        (void)edits_add(plan, (Addition)rng_below(rng, ADD_COUNT), (Vec){0, 0}, &thing, &error);
    else if (choice == 2)
        (void)edits_delete(plan, thing, &error);
    else
        edits_reverse(plan);
}

/* A file that opens is saved as it was, also after edits have been undone. */
void fuzz_editor(Source source)
{
    Document document = {0};
    if (!document_open(&document, source, &error))
        return;
    expect_bytes(&document, source);
    Rng rng = {hash_bytes(HASH_START, source.bytes, source.size)};
    for (int i = 0; i < 2 && document.settled->plan.point_count > 0; i++) {
        Plan plan = document_plan(&document);
        edit_somehow(&plan, &rng);
        (void)document_edit(&document, &plan, &error);
    }
    while (document_undo(&document))
        continue;
    expect_bytes(&document, source);
    document_free(&document);
}

static void expect_career_to_survive_a_save(Source source)
{
    Career first, second;
    Buffer text = {0};
    if (!careerfile_read(&first, source, &error))
        return;
    careerfile_write(&text, &first);
    if (!careerfile_read(&second, (Source){"saved", text.bytes, text.size}, &error) ||
        memcmp(&first, &second, sizeof first) != 0)
        abort();
    buffer_free(&text);
}

void fuzz_settings(Source source)
{
    static Store store;
    static Path path;
    if (path.text[0] == '\0') {
        store.data = store.config = path_format("%s", scratch_path("."));
        path = path_format("%s", scratch_path("settings"));
        scratch_require(symlink("settings", scratch_path("host")) == 0, "linking the host's file");
    }
    Buffer text = {0};
    (void)cupfile_read(&(SavedCup){0}, source, &error);
    expect_career_to_survive_a_save(source);
    /* The game sets a file that is not text aside, and never edits it. */
    if (source.size == 0 || memchr(source.bytes, '\0', source.size) != NULL)
        return;
    FILE *const file = fopen(path.text, "w");
    scratch_require(file != NULL && fwrite(source.bytes, 1, source.size, file) == source.size &&
                        fclose(file) == 0,
                    path.text);
    HostSettings host = {0};
    (void)host_settings_refresh(&host, &store);
    expect_printable(host.greeting);
    for (int i = 0; i < host.ban_count; i++)
        expect_printable(ban_text(&host.bans[i].ban).text);
    host_settings_free(&host);
    Settings settings = settings_default();
    settings_load(&settings, &store);
    for (int action = 0; action < ACTION_COUNT; action++)
        if (bindings_keys(&settings.pad.keymap, (Action)action)->chords[0] == 0)
            abort();
    expect_printable(settings.name);
    (void)conf_set(source, "name", settings.name, &text, &error);
    buffer_free(&text);
    buffer_free(&store.reports);
}

void fuzz_script(Source source)
{
    KeyScript script;
    if (key_script_read(&script, source, &error))
        key_script_free(&script);
}

/* The input's lines are the words of a command line. */
void fuzz_options(Source source)
{
    enum { ARGUMENTS_MAX = 16 };
    Buffer text = {0};
    buffer_add(&text, source.bytes, source.size);
    buffer_add(&text, "", 1);
    char program[] = "hairpin";
    char *words[ARGUMENTS_MAX + 1] = {program};
    int count = 1;
    for (char *rest = text.bytes;
         count < ARGUMENTS_MAX && (words[count] = lines_word(&rest, "\n")) != NULL;)
        count++;
    Arguments arguments = arguments_default();
    Settings settings = settings_default();
    RoomName room;
    int day = 0;
    if (arguments_parse(&arguments, &settings, count, words, &error) &&
        arguments.operands[0] != NULL && !daily_day(arguments.operands[0], &day))
        (void)message_room_name(&room, arguments.operands[0], &error);
    expect_printable(settings.name);
    expect_printable(error.text);
    buffer_free(&text);
}
