#include "app/prompt_screen.h"

#include "app/app.h"
#include "app/text_field.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/guests.h"
#include "ui/panel.h"

enum { FIELD_COLUMNS = 32, TEXT_SIZE_MAX = 1024 };

typedef struct {
    Screen screen;
    const char *title, *question;
    PromptAnswer *answer;
    const void *context;
    char text[TEXT_SIZE_MAX];
    size_t size; /* that the text may take of that */
    Error objection;
} PromptScreen;

static void capture(Screen *screen, App *app, Key key)
{
    PromptScreen *const self = (PromptScreen *)screen;
    Error error;
    if (key.code == KEYCODE_ESCAPE) {
        app_pop(app);
    } else if (key.code == KEYCODE_ENTER) {
        if (key.stroke != STROKE_REPEAT && !self->answer(app, self->context, self->text, &error))
            self->objection = guests_censor(app->store, error.text);
    } else {
        text_field_take_key(self->text, self->size, key);
    }
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    (void)app;
    static const Hint hints[] = {{"Enter", "done"}, {"Esc", "back"}, {NULL, NULL}};
    const PromptScreen *const self = (const PromptScreen *)screen;
    const Look look = canvas->look;
    const char *const shown = text_field_tail(self->text, look, FIELD_COLUMNS - 1);
    Panel panel = {.title = label_format("%s", self->title), .hints = hints};
    panel_add_wrapped(&panel, look, ROW_TEXT, self->question, FIELD_COLUMNS);
    panel_add(&panel, ROW_TEXT, (Label){""});
    panel_add(&panel, ROW_CHOSEN, label_fit(look, label_format("%s_", shown).text, FIELD_COLUMNS));
    for (const char *rest = self->objection.text; *rest != '\0';)
        panel_add(&panel, ROW_TEXT, label_wrap(look, &rest, FIELD_COLUMNS))->ink = INK_BAD;
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

Screen *prompt_screen(const char *title, const char *question, const char *text,
                      PromptAnswer *answer, const void *context)
{
    return prompt_screen_sized(title, question, text, SETTINGS_NAME_SIZE, answer, context);
}

Screen *prompt_screen_sized(const char *title, const char *question, const char *text, size_t size,
                            PromptAnswer *answer, const void *context)
{
    PromptScreen *const self = NEW(PromptScreen, 1);
    *self = (PromptScreen){.screen = {.capture = capture, .draw = draw, .overlay = true},
                           .title = title,
                           .question = question,
                           .size = size < TEXT_SIZE_MAX ? size : TEXT_SIZE_MAX,
                           .answer = answer,
                           .context = context};
    text_copy_printable(self->text, self->size, text);
    return &self->screen;
}
