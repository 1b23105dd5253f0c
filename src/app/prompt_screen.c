#include "app/prompt_screen.h"

#include "app/app.h"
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
    size_t size;                  /* that the text may take of that */
    size_t starts[TEXT_SIZE_MAX]; /* where each character begins, and the next would */
    int count;
    Error objection;
} PromptScreen;

static void append(PromptScreen *self, uint32_t character)
{
    char bytes[TEXT_UTF8_MAX];
    const size_t at = self->starts[self->count];
    const size_t length = text_encode(character, bytes);
    if (at + length >= self->size)
        return;
    memcpy(self->text + at, bytes, length);
    self->starts[++self->count] = at + length;
}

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
        if (key.code == KEYCODE_BACKSPACE)
            self->count = greater_int(0, self->count - 1);
        else if (key.ctrl && key.code == 'u')
            self->count = 0;
        else if (!key.ctrl && !key.alt && key.text < KEYCODE_PAST_UNICODE &&
                 text_is_printable(key.text))
            append(self, key.text);
        self->text[self->starts[self->count]] = '\0';
    }
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    (void)app;
    static const Hint hints[] = {{"Enter", "done"}, {"Esc", "back"}, {NULL, NULL}};
    const PromptScreen *const self = (const PromptScreen *)screen;
    const Look look = canvas->look;
    int first = 0;
    while (canvas_text_width(look, self->text + self->starts[first]) >= FIELD_COLUMNS)
        first++;
    Panel panel = {.title = label_format("%s", self->title), .hints = hints};
    panel_add_wrapped(&panel, look, ROW_TEXT, self->question, FIELD_COLUMNS);
    panel_add(&panel, ROW_TEXT, (Label){""});
    panel_add(
        &panel, ROW_CHOSEN,
        label_fit(look, label_format("%s_", self->text + self->starts[first]).text, FIELD_COLUMNS));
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
    while (*text != '\0')
        append(self, text_next(&text));
    return &self->screen;
}
