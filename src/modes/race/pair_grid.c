#include "modes/race/pair_grid.h"

#include "base/text.h"
#include "ui/panel.h"

enum { CARD_COLUMNS = 25, CARD_COLUMNS_TIGHT = 19, CARD_ROWS_MAX = 9, TEXT_COLUMNS_MAX = 76 };

static Label ready_prompt(const Pair *pair, Seat seat)
{
    if (pair->ready[seat])
        return (Label){"READY"};
    if (pair_has_mouse(pair, seat))
        return (Label){"Click when ready"};
    return label_format("%s when ready", pair->players[seat].keys.first[ACTION_THROTTLE].text);
}

/* The rows that are left under a card. */
static int lift_of(Rect half)
{
    return half.height >= 2 * CARD_ROWS_MAX ? half.height / 10 : 0;
}

/* It stands at the foot of the player's half, so that their vehicle shows where there is room. */
static void draw_card(const Pair *pair, Seat seat, Canvas *canvas, Rect half, const RaceView *view)
{
    const KeyLabels *const keys = &pair->players[seat].keys;
    const char *const rows[][2] = {{"steer", keys->steer.text},
                                   {"go", keys->first[ACTION_THROTTLE].text},
                                   {"brake", keys->first[ACTION_BRAKE].text},
                                   {"drift", keys->first[ACTION_DRIFT].text},
                                   {"boost", keys->first[ACTION_BOOST].text},
                                   {"rescue", keys->first[ACTION_RESCUE].text},
                                   {"item", keys->first[ACTION_ITEM].text}};
    const int count = COUNT_OF(rows) - !view->race->items;
    const Ink ink = race_view_livery(view, view->player)->bright;
    const int width = half.width > CARD_COLUMNS ? CARD_COLUMNS : CARD_COLUMNS_TIGHT;
    const int margin = (width - CARD_COLUMNS_TIGHT) / 2;
    Rect line = {half.x + (half.width - width) / 2,
                 half.y + half.height - lift_of(half) - count - 2, width, 1};
    const Pen title = {ink, INK_PANEL, STYLE_REVERSE};
    canvas_fill(canvas, line, title);
    canvas_text_centred(
        canvas, line,
        label_format("%s%s", view->names[view->player], pair_has_mouse(pair, seat) ? ": mouse" : "")
            .text,
        title);
    for (int i = 0; i < count; i++) {
        line.y++;
        canvas_fill(canvas, line, (Pen){.bg = INK_PANEL});
        const int x = line.x + margin;
        const int used =
            canvas_text(canvas, x, line.y, width, label_format("%-7s", rows[i][0]).text,
                        (Pen){INK_TEXT, INK_PANEL, 0});
        canvas_text(canvas, x + used, line.y, width - margin - used, rows[i][1],
                    (Pen){ink, INK_PANEL, STYLE_BOLD});
    }
    line.y++;
    const Pen foot = {pair->ready[seat] ? INK_GOOD : INK_TEXT, INK_PANEL, STYLE_REVERSE};
    canvas_fill(canvas, line, foot);
    canvas_text_centred(canvas, line, ready_prompt(pair, seat).text, foot);
}

static const char *why_not_both_keys(const App *app)
{
    return app->settings.terminal.timers_only
               ? "With --input timers the game is not told when a key is let go, so one player's "
                 "keys would cut off the other's."
               : "This terminal cannot tell when a key is let go, so one player's keys would cut "
                 "off the other's.";
}

/* Writes rows across the window from `row`, and returns the next. */
static int say(Canvas *canvas, int row, const char *text, Ink ink)
{
    const Pen pen = {ink, INK_PANEL, 0};
    while (*text != '\0') {
        const Rect line = {0, row++, canvas->width, 1};
        canvas_fill(canvas, line, pen);
        canvas_text_centred(
            canvas, line,
            label_wrap(canvas->look, &text, lesser_int(canvas->width, TEXT_COLUMNS_MAX)).text, pen);
    }
    return row;
}

static Label shortfall(Rect window)
{
    const int columns = PAIR_SCENE_COLUMNS - window.width;
    const int rows = PAIR_SCENE_ROWS - window.height;
    const Label across = label_format("%d column%s", columns, text_plural(columns));
    const Label down = label_format("%d row%s", rows, text_plural(rows));
    if (columns > 0 && rows > 0)
        return label_format("%s and %s", across.text, down.text);
    return columns > 0 ? across : down;
}

static void draw_advice(const Pair *pair, const App *app, Canvas *canvas)
{
    enum { FULL_ROWS = 8 }; /* that the whole of it may take */
    const bool roomy = canvas->height >= CARD_ROWS_MAX + FULL_ROWS && canvas->width >= 60;
    int row = roomy;
    if (canvas->width < PAIR_SCENE_COLUMNS || canvas->height < PAIR_SCENE_ROWS)
        row = say(canvas, row,
                  label_format("Two need %dx%d to see far enough ahead. Add %s.",
                               PAIR_SCENE_COLUMNS, PAIR_SCENE_ROWS, shortfall(app->window).text)
                      .text,
                  INK_BAD);
    if (pair->sharing == SHARING_MOUSE)
        (void)say(canvas, row,
                  roomy ? "P1 keys, P2 mouse. Two cannot share the keys here."
                        : "P1 keys, P2 mouse",
                  INK_TEXT);
}

static void draw_hindrance(const Pair *pair, const App *app, Canvas *canvas)
{
    const bool asking = pair->sharing == SHARING_UNKNOWN;
    const Hint hints[] = {
        HINT(app, ACTION_SELECT, "use the mouse"), HINT(app, ACTION_QUIT, "quit"), {NULL, NULL}};
    const int columns = lesser_int(canvas->width - PANEL_FRAME, 56);
    Panel panel = {.title = {"Two at one terminal"}, .hints = hints + asking};
    panel_add_wrapped(&panel, canvas->look, ROW_TEXT,
                      asking ? "Asking the terminal about its keys..." : why_not_both_keys(app),
                      columns);
    if (!asking)
        panel_add_wrapped(&panel, canvas->look, ROW_TEXT,
                          "One of you must drive with the mouse, which is turned off.", columns);
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

void pair_grid_draw(const Pair *pair, const App *app, Canvas *canvas, const PairLayout *layout,
                    const RaceView race_views[SEAT_COUNT])
{
    if (pair->sharing == SHARING_UNKNOWN || pair->sharing == SHARING_NONE) {
        draw_hindrance(pair, app, canvas);
        return;
    }
    const Hint hints[] = {HINT(app, ACTION_HELP, "help"),
                          HINT(app, ACTION_VIEW, "view"),
                          HINT(app, ACTION_QUIT, "quit"),
                          {NULL, NULL}};
    Bar bar = {0};
    bar_add(&bar, BAR_NEED_FIRST_HINT - 1, INK_TEXT, (Label){""},
            "The race starts when both are ready");
    bar_add_hints(&bar, hints, BAR_NEED_FIRST_HINT + 2);
    bar_draw_bottom(lift_of(layout->halves[SEAT_RIGHT]) > 0 ? &bar : &(Bar){0}, canvas);
    draw_advice(pair, app, canvas);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++)
        draw_card(pair, seat, canvas, layout->halves[seat], &race_views[seat]);
}
