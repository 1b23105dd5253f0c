#include "modes/boards/board_picture.h"

#include "app/menu.h"
#include "boards/ranking.h"
#include "os/clock.h"
#include "ui/lettering.h"
#include "view/hud/trial_hud.h"
#include "view/scenes/track_sketch.h"

enum { WIDE_COLUMNS = 76, TABLE_COLUMNS = 53, TABLE_COLUMNS_MAX = 62, TALL_ROWS = 18 };
enum { SHOWN_ROWS_MAX = PAGE_ROWS / 2 };

int board_picture_text_columns(int window_columns)
{
    return window_columns < WIDE_COLUMNS
               ? window_columns
               : clamp_int(window_columns * 3 / 5, TABLE_COLUMNS, TABLE_COLUMNS_MAX);
}

/* The line of the table's headings. */
static int headings_line(int window_rows)
{
    return window_rows >= TALL_ROWS ? 4 : 2;
}

int board_picture_rows(int window_rows)
{
    return lesser_int(window_rows - headings_line(window_rows) - 3, SHOWN_ROWS_MAX);
}

const BoardRow *board_picture_row(const BoardPage *page, int index)
{
    if (index >= 0 && index < lesser_int(PAGE_LEADERS, page->total))
        return &page->leaders[index];
    return index >= page->first && index < page->first + page->count
               ? &page->rows[index - page->first]
               : NULL;
}

static Pen pen_of(Ink ink, uint16_t style)
{
    return (Pen){ink, INK_PANEL, style};
}

static void draw_tabs(Canvas *canvas, const BoardPicture *picture)
{
    static const char *const names[TAB_COUNT] = {"Daily", "Winners", "30 days", "Tracks",
                                                 "Older rules"};
    const bool roomy = canvas->width >= TABLE_COLUMNS;
    int x = roomy;
    for (BoardTab tab = 0; (int)tab < picture->tab_count; tab++) {
        const Label name = label_format(" %.*s ", roomy || tab != TAB_OLDER ? 20 : 3, names[tab]);
        x +=
            roomy + canvas_text(canvas, x, 0, canvas->width - x, name.text,
                                tab == picture->tab ? pen_of(INK_ACCENT, STYLE_REVERSE | STYLE_BOLD)
                                                    : pen_of(INK_DIM, 0));
    }
    if (canvas->width >= WIDE_COLUMNS)
        canvas_text(canvas, canvas->width - 15, 0, 14, "Leaderboards",
                    pen_of(INK_TEXT, STYLE_BOLD));
}

static Label day_label(int day)
{
    return label_format("%s", daily_name(day).text + sizeof DAILY_TODAY);
}

static void draw_heading(Canvas *canvas, int y, int columns, const BoardPicture *picture)
{
    const int64_t now = clock_wall();
    const int minutes = (int)(BOARD_DAY_SECONDS - now % BOARD_DAY_SECONDS + 59) / 60;
    const bool today = picture->board.day == daily_day_at(now);
    Label title = {"Each day's fastest"};
    Label rest = {""};
    if (picture->tab == TAB_RANKING) {
        title = label_format("The daily tracks of the last %d days", RANKING_DAYS);
    } else if (picture->tab != TAB_WINNERS) {
        const Label name = picture->tab != TAB_TODAY ? label_format("%s", picture->track->info.name)
                           : today                   ? (Label){"Today's track"}
                                                     : day_label(picture->board.day);
        title =
            label_choice(canvas->look, name.text, canvas_text_width(canvas->look, name.text), true);
        rest = label_format("  %s%s", vehicle_name(picture->board.vehicle),
                            picture->board.reversed && picture->board.day != 0 ? ", reversed" : "");
    }
    if (picture->tab == TAB_TODAY && today && columns >= TABLE_COLUMNS)
        rest = minutes < 60
                   ? label_format("%s, %d min left", rest.text, minutes)
                   : label_format("%s, %d h %02d min left", rest.text, minutes / 60, minutes % 60);
    const int x =
        1 + canvas_text(canvas, 1, y, columns - 1, title.text, pen_of(INK_ACCENT, STYLE_BOLD));
    canvas_text(canvas, x, y, columns - x, rest.text, pen_of(INK_DIM, 0));
}

/* A row's texts. The last is left out of a narrow table. */
typedef struct {
    Label lead, name, score, more, last;
} Cells;

static Cells headings_of(const BoardPage *page)
{
    if (page->ask.list == LIST_WINNERS)
        return (Cells){{"Day"}, {"Winner"}, {"Time"}, {"Drivers"}, {""}};
    if (page->ask.list == LIST_RANKING)
        return (Cells){{""}, {"Name"}, {"Points"}, {"Wins"}, {"Days"}};
    return page->older ? (Cells){{""}, {"Name"}, {"Time"}, {"Set"}, {""}}
                       : (Cells){{""}, {"Name"}, {"Time"}, {"Gap"}, {"Set"}};
}

static Label time_of_day(uint64_t date)
{
    const int minutes = (int)(date % BOARD_DAY_SECONDS / 60);
    return label_format("%02d:%02d UTC", minutes / 60, minutes % 60);
}

static Cells cells_of(const BoardPage *page, const BoardRow *row, int index)
{
    const Label date = label_format("%s", clock_date((int64_t)row->date, false).text);
    Cells cells = {label_place(index + 1),
                   label_format("%s", row->name),
                   label_time(row->score, 3),
                   date,
                   {""}};
    if (page->ask.list == LIST_WINNERS) {
        cells.lead = day_label(daily_day_at((int64_t)row->date));
        cells.more = label_format("%d", row->count);
    } else if (page->ask.list == LIST_RANKING) {
        cells.score = label_format("%d", row->score);
        cells.more = row->wins > 0 ? label_format("%d", row->wins) : (Label){""};
        cells.last = label_format("%d", row->count);
    } else if (!page->older) {
        cells.more = index > 0 ? label_gap(row->score - page->leaders[0].score, 3) : (Label){""};
        cells.last = page->ask.board.day == 0 ? date : time_of_day(row->date);
    }
    return cells;
}

static Label join_cells(Look look, const BoardPage *page, const Cells *cells, int columns)
{
    const bool winners = page->ask.list == LIST_WINNERS;
    const bool wide = columns >= TABLE_COLUMNS;
    const int lead = winners ? 10 : (int)strlen(label_place(greater_int(page->total, 10)).text);
    const int last = wide && !winners && !page->older ? 10 : 0;
    const int more = page->older ? 10 : (winners && !wide ? 0 : 8);
    const int name = columns - 2 - lead - 1 - 9 - (more + (more > 0)) - (last + (last > 0));
    return label_format(" %*s %s %8s%*.*s%*.*s", lead, cells->lead.text,
                        label_fit(look, cells->name.text, lesser_int(name, 30)).text,
                        cells->score.text, more + (more > 0), more, cells->more.text,
                        last + (last > 0), last, cells->last.text);
}

static Ink ink_of(const BoardPage *page, const BoardRow *row, int index)
{
    static const Medal medals[PAGE_LEADERS] = {MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE};
    if (row->own)
        return INK_GOOD;
    return index < PAGE_LEADERS && page->ask.list != LIST_WINNERS
               ? trial_hud_medal_ink(medals[index])
               : INK_TEXT;
}

static void draw_row(Canvas *canvas, Rect line, const BoardPicture *picture, int index)
{
    const BoardPage *const page = picture->page;
    const BoardRow *const row = board_picture_row(page, index);
    if (row == NULL)
        return;
    const Cells cells = cells_of(page, row, index);
    const Pen pen =
        pen_of(ink_of(page, row, index),
               (index == picture->cursor ? STYLE_REVERSE : 0) | (row->own ? STYLE_BOLD : 0));
    canvas_fill(canvas, line, pen);
    canvas_text(canvas, 0, line.y, line.width,
                join_cells(canvas->look, page, &cells, line.width).text, pen);
    if (row->own)
        canvas_put(canvas, 0, line.y, look_glyph(canvas->look, 0x25ba, '>'), pen);
}

/* In a tall window the leaders stay in view, above a gap. */
static void draw_table(Canvas *canvas, Rect area, const BoardPicture *picture)
{
    const BoardPage *const page = picture->page;
    const Cells headings = headings_of(page);
    const int first = menu_first_shown(picture->cursor, page->total, area.height);
    const bool pinned = first > 0 && canvas->height >= TALL_ROWS && page->ask.list != LIST_WINNERS;
    canvas_text(canvas, 0, area.y - 1, area.width,
                join_cells(canvas->look, page, &headings, area.width).text, pen_of(INK_DIM, 0));
    for (int i = 0; i < area.height; i++) {
        const Rect line = {0, area.y + i, area.width, 1};
        if (pinned && i == PAGE_LEADERS)
            canvas_text(canvas, 2, line.y, 3, "...", pen_of(INK_DIM, 0));
        else
            draw_row(canvas, line, picture, pinned && i < PAGE_LEADERS ? i : first + i);
    }
}

static const char *emptiness(const BoardPicture *picture)
{
    if (picture->page == NULL)
        return picture->trouble != NULL ? picture->trouble : "";
    if (picture->tab == TAB_OLDER)
        return "No laps were set here under older rules. Other tracks or vehicles have some.";
    if (picture->tab == TAB_WINNERS)
        return "No winners yet. When a day ends, at midnight UTC, the fastest driver of its track "
               "will be listed here.";
    if (picture->tab == TAB_RANKING)
        return "No points yet. A lap of a day's track scores by its place, and everyone's total "
               "will be listed here.";
    return board_id_is_open(picture->board, clock_wall())
               ? "No laps yet. Everyone's best lap will be listed here. Set the first!"
               : "Nobody drove it on the day.";
}

static Label summary_of(const BoardPicture *picture)
{
    const BoardPage *const page = picture->page;
    if (page->older)
        return label_format("Set under older rules%s",
                            picture->tab == TAB_OLDER ? "" : "; none since");
    if (page->ask.list == LIST_WINNERS)
        return (Label){""};
    const Label own =
        page->own_place > 0
            ? label_format("You are %s of %d", label_place(page->own_place).text, page->total)
            : label_format("%d %s, and not you yet", page->total,
                           page->total == 1 ? "driver" : "drivers");
    return page->older_total > 0
               ? label_format("%s; %d more under older rules", own.text, page->older_total)
               : own;
}

Rect board_picture_draw_track(Canvas *canvas, const Track *track)
{
    const int left = board_picture_text_columns(canvas->width) + 1;
    const Rect side = {left, 2, canvas->width - left - 1, canvas->height - 4};
    if (side.width <= 0)
        return (Rect){0};
    const int rows =
        lesser_int(round_int(side.width * 0.8 / canvas->look.aspect), side.height / 2 + 2);
    track_sketch_thumbnail(canvas, (Rect){side.x, side.y, side.width, rows}, track);
    return (Rect){side.x, side.y + rows + 1, side.width, side.height - rows - 1};
}

static void draw_centred(Canvas *canvas, Rect *area, Label text, Ink ink)
{
    if (area->height > 0)
        canvas_text_centred(canvas, (Rect){area->x, area->y, area->width, 1}, text.text,
                            pen_of(ink, 0));
    area->y++;
    area->height--;
}

Rect board_picture_draw_place(Canvas *canvas, Rect area, int place, int total)
{
    const Label number = label_format("%d", place);
    const Lettering figures = {number.text, FONT_DISPLAY, 1, INK_GOOD, {39, CYAN}, INK_PANEL, true};
    const int width = lettering_width(&figures, canvas->look);
    const int height = lettering_height(&figures, canvas->look);
    if (width > area.width || height + 2 > area.height) {
        draw_centred(canvas, &area, label_format("%s of %d", label_place(place).text, total),
                     INK_GOOD);
        return area;
    }
    lettering_draw(&figures, canvas, area.x + (area.width - width) / 2, area.y);
    area.y += height;
    area.height -= height;
    draw_centred(canvas, &area, label_format("your place, of %d", total), INK_DIM);
    return area;
}

/* The player's place, and what the next would take. */
static void draw_own_place(Canvas *canvas, Rect area, const BoardPage *page)
{
    area = board_picture_draw_place(canvas, area, page->own_place, page->total);
    const BoardRow *const next = board_picture_row(page, page->own_place - 2);
    if (next == NULL)
        return;
    const Label gap = page->ask.list == LIST_RANKING
                          ? label_format("%d pts", next->score - page->own_score)
                          : label_seconds(page->own_score - next->score, 3);
    draw_centred(canvas, &area, label_format("%s behind %s", gap.text, next->name), INK_TEXT);
}

static void draw_side(Canvas *canvas, const BoardPicture *picture)
{
    const BoardPage *const page = picture->page;
    const Rect area = board_picture_draw_track(canvas, picture->track);
    if (area.width > 0 && page != NULL && page->own_place > 0 && picture->tab != TAB_WINNERS)
        draw_own_place(canvas, area, page);
}

void board_picture_draw(Canvas *canvas, const BoardPicture *picture)
{
    const int columns = board_picture_text_columns(canvas->width);
    const int headings = headings_line(canvas->height);
    canvas_fill(canvas, canvas_whole(canvas), pen_of(INK_TEXT, 0));
    draw_tabs(canvas, picture);
    draw_heading(canvas, headings / 2, columns, picture);
    if (picture->page != NULL && picture->page->total > 0) {
        draw_table(canvas, (Rect){0, headings + 1, columns, board_picture_rows(canvas->height)},
                   picture);
        canvas_text(canvas, 1, canvas->height - 2, columns - 1, summary_of(picture).text,
                    pen_of(picture->page->older ? INK_ACCENT : INK_DIM, 0));
    } else {
        Panel words = {0};
        panel_add_wrapped(&words, canvas->look, ROW_TEXT, emptiness(picture), columns - 2);
        panel_draw_rows(&words, canvas, (Rect){0, headings + 1, columns, canvas->height - 6});
    }
    draw_side(canvas, picture);
    Bar bar = {0};
    bar_add_hints(&bar, picture->hints, 0);
    bar_draw_bottom(&bar, canvas);
}
