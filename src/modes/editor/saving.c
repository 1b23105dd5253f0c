#include "modes/editor/saving.h"

#include <stdlib.h>

#include "app/prompt_screen.h"
#include "base/text.h"
#include "modes/editor/sheet_screen.h"
#include "os/file.h"
#include "store/own_tracks.h"
#include "workshop/import/circuit.h"

enum {
    ANSWER_SAVE,
    ANSWER_SAVE_AS,
    ANSWER_RELOAD,
    ANSWER_KEEP,
    ANSWER_DISCARD,
    ANSWER_DELETE,
    ANSWER_BACK
};

static const char UNTITLED[] = "Untitled";

Path saving_typed_path(const char *text)
{
    const char *const home = getenv("HOME");
    text += strspn(text, " ");
    return text_starts(text, "~/") && home != NULL ? path_format("%s%s", home, text + 1)
                                                   : path_format("%s", text);
}

/* A track that has no file yet, or was drawn for one and has no name, is named for its file. */
static void try_naming(Workbench *bench, const char *path)
{
    if (editor_file_path(&bench->file)[0] != '\0' &&
        (!bench->began_blank || strcmp(workbench_plan(bench)->info.name, UNTITLED) != 0))
        return;
    const char *const name = text_file_name(path);
    const size_t stem = circuit_stem_length(name);
    Plan plan = document_plan(&bench->document);
    text_copy_printable(plan.info.name, sizeof plan.info.name,
                        path_format("%.*s", (int)(stem > 0 ? stem : strlen(name)), name).text);
    (void)document_try(&bench->document, &plan, &(Error){0});
}

static bool write_to(Workbench *bench, App *app, Path path, Error *error)
{
    try_naming(bench, path.text);
    if (!editor_file_save(&bench->file, app->store, &bench->document, path.text, error)) {
        document_cancel(&bench->document);
        return false;
    }
    (void)document_settle(&bench->document, false);
    const bool own = own_tracks_holds(app->store, path.text);
    Error news;
    error_set(&news, "Saved %s%s", own ? text_file_name(path.text) : path.text,
              !bench->document.settled->raceable
                  ? ", which cannot be raced until its faults are mended"
              : own ? ", which the menus now list with the other tracks"
                    : "");
    app_say(app, news.text);
    return true;
}

static void go_on(Workbench *bench, App *app)
{
    WorkbenchAction *const then = bench->after_saving;
    bench->after_saving = NULL;
    if (then != NULL)
        then(bench, app);
}

static void write_target(Workbench *bench, App *app)
{
    Error error;
    if (write_to(bench, app, bench->target, &error))
        go_on(bench, app);
    else
        workbench_say(app, &error);
}

static void ask_name(Workbench *bench, App *app);

static void reload(Workbench *bench, App *app)
{
    Error error;
    if (editor_file_reload(&bench->file, app->store, &bench->document, &error))
        app_say(app,
                "The file was changed outside the editor, and has been read again; u undoes that");
    else
        workbench_say(app, &error);
}

static void answer_clash(Workbench *bench, App *app, int id)
{
    if (id == ANSWER_SAVE)
        write_target(bench, app);
    else if (id == ANSWER_SAVE_AS)
        ask_name(bench, app);
    else
        reload(bench, app);
}

static void fill_replace(const Workbench *bench, const App *app, Sheet *sheet)
{
    (void)app;
    sheet->title = (Label){"Name in use"};
    error_set(&sheet->text, "There is a %.80s already.", text_file_name(bench->target.text));
    sheet_screen_add(sheet, ANSWER_SAVE_AS, "Choose another name", "");
    sheet_screen_add(sheet, ANSWER_SAVE, "Replace it", "");
}

static void fill_conflict(const Workbench *bench, const App *app, Sheet *sheet)
{
    (void)app;
    sheet->title = (Label){"Changed outside"};
    error_set(&sheet->text, "Something else has changed %.80s.",
              text_file_name(bench->target.text));
    sheet_screen_add(sheet, ANSWER_SAVE_AS, "Save mine under another name", "");
    sheet_screen_add(sheet, ANSWER_RELOAD, "Read theirs, in place of mine", "");
    sheet_screen_add(sheet, ANSWER_SAVE, "Save mine over theirs", "");
}

/* The ending keeps a slip from replacing a circuit's file, or any other. */
static bool find_target(Path *target, Store *store, const char *text, Error *error)
{
    if (strchr(text, '/') == NULL || store_is_guest(store))
        return own_tracks_place(store, text, target, error);
    *target = saving_typed_path(text);
    return text_same(target->text + circuit_stem_length(target->text), ".track") ||
           FAIL(error, "a path must end in .track");
}

static bool take_name(App *app, const void *context, const char *text, Error *error)
{
    static const SheetKind replace = {.fill = fill_replace, .choose = answer_clash};
    (void)context;
    Workbench *const bench = workbench_of(app);
    if (!find_target(&bench->target, app->store, text, error))
        return false;
    const bool in_use = file_exists(bench->target.text) &&
                        (!file_same(bench->target.text, editor_file_path(&bench->file)) ||
                         editor_file_conflicts(&bench->file));
    if (in_use && !file_is_plain(bench->target.text))
        return FAIL(error, "%s: it is not a plain file", bench->target.text);
    if (!in_use && !write_to(bench, app, bench->target, error))
        return false;
    app_pop(app);
    if (in_use)
        sheet_screen_open(bench, app, &replace);
    else
        go_on(bench, app);
    return true;
}

static void ask_name(Workbench *bench, App *app)
{
    const bool guest = store_is_guest(app->store);
    const char *const name = workbench_plan(bench)->info.name;
    app_push(app,
             prompt_screen_sized(
                 "Save the track",
                 guest ? "Give it a name." : "Give it a name to have it in the menus, or a path.",
                 strcmp(name, UNTITLED) != 0 && strchr(name, '/') == NULL ? name : "", PATH_SIZE,
                 take_name, NULL));
}

static void save(Workbench *bench, App *app)
{
    static const SheetKind conflict = {.fill = fill_conflict, .choose = answer_clash};
    bench->target = bench->file.draft.origin;
    if (bench->target.text[0] == '\0')
        ask_name(bench, app);
    else if (editor_file_conflicts(&bench->file))
        sheet_screen_open(bench, app, &conflict);
    else
        write_target(bench, app);
}

void saving_save(Workbench *bench, App *app)
{
    bench->after_saving = NULL;
    save(bench, app);
}

void saving_save_as(Workbench *bench, App *app)
{
    bench->after_saving = NULL;
    ask_name(bench, app);
}

static void fill_unsaved(const Workbench *bench, const App *app, Sheet *sheet)
{
    sheet->title = (Label){"Not saved"};
    error_set(&sheet->text, "%s has changes that are not saved.", workbench_plan(bench)->info.name);
    sheet_screen_add(sheet, ANSWER_SAVE, "Save them", "");
    sheet_screen_add(sheet, ANSWER_KEEP, "Keep them for next time",
                     key_labels_in_menu(&app->player.keys, MENU_YES))
        ->key = bindings_keys(&app->settings.pad.keymap, ACTION_YES)->chords[0];
    sheet_screen_add(sheet, ANSWER_DISCARD, "Throw them away", "");
    sheet_screen_add(sheet, ANSWER_BACK, "Go on editing", "");
}

static void answer_unsaved(Workbench *bench, App *app, int id)
{
    if (id == ANSWER_SAVE) {
        save(bench, app);
    } else if (id == ANSWER_KEEP &&
               !editor_file_keep_draft(&bench->file, app->store, &bench->document)) {
        app_say(app, "They cannot be kept, so the track is still open");
    } else if (id != ANSWER_BACK) {
        editor_file_let_go(&bench->file, app->store, id == ANSWER_KEEP);
        go_on(bench, app);
    }
}

void saving_before(Workbench *bench, App *app, WorkbenchAction *then)
{
    static const SheetKind unsaved = {.fill = fill_unsaved, .choose = answer_unsaved};
    bench->after_saving = then;
    editor_file_follow(&bench->file, &bench->document);
    if (editor_file_is_unsaved(&bench->file))
        sheet_screen_open(bench, app, &unsaved);
    else
        go_on(bench, app);
}

static void fill_delete(const Workbench *bench, const App *app, Sheet *sheet)
{
    (void)app;
    sheet->title = (Label){"Delete the track"};
    error_set(&sheet->text,
              "This takes %.80s out of the menus. It stays open here until you leave.",
              text_file_name(editor_file_path(&bench->file)));
    sheet_screen_add(sheet, ANSWER_BACK, "Keep it", "");
    sheet_screen_add(sheet, ANSWER_DELETE, "Delete it", "");
}

static void answer_delete(Workbench *bench, App *app, int id)
{
    Error error;
    if (id != ANSWER_DELETE)
        return;
    if (file_delete(editor_file_path(&bench->file), &error))
        editor_file_tie(&bench->file, app->store, &bench->document, "");
    else
        workbench_say(app, &error);
}

void saving_delete(Workbench *bench, App *app)
{
    static const SheetKind kind = {.fill = fill_delete, .choose = answer_delete};
    sheet_screen_open(bench, app, &kind);
}

void saving_look_outside(Workbench *bench, App *app)
{
    const Outside outside = editor_file_look(&bench->file, app->store, app->now);
    if (outside == OUTSIDE_DELETED)
        app_say(app, "The file has been deleted outside the editor; s saves it again");
    else if (outside == OUTSIDE_CHANGED && editor_file_is_unsaved(&bench->file))
        app_say(app, "The file has been changed outside the editor; s asks which to keep");
    else if (outside == OUTSIDE_CHANGED)
        reload(bench, app);
}
