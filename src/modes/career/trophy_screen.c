#include "modes/career/trophy_screen.h"

#include "app/menu.h"
#include "base/memory.h"
#include "bot/driver.h"
#include "modes/career/career_labels.h"
#include "modes/career/emblems.h"
#include "modes/career/own_career.h"
#include "modes/race/personal_best.h"
#include "store/records.h"
#include "track/builtin.h"
#include "view/palette.h"

enum { SHELVES_COLUMNS_MIN = 72, SHELVES_ROWS_MIN = 23, PLATE_ROWS = 2, FOOT_ROWS_MIN = 7 };
enum { ROOM_COLUMNS_MAX = 130, TROPHIES_MAX = EVENTS_TIERS + CAREER_CUPS_MAX };

typedef struct {
    Screen screen;
    Career *career;
    int medals[MEDAL_COUNT]; /* that the records hold */
    int livery;              /* on show */
    int first_row;           /* of the list that a small window has */
} TrophyScreen;

typedef struct {
    Label name, remark;
    Medal metal;
} Trophy;

static Trophy tier_trophy(const Career *career, int tier, Look look)
{
    const Medal metal = (Medal)career_tier_cup(career, tier);
    return (Trophy){label_format("%s", events_tier(tier)->title),
                    label_format("%d/%d %s", career_tier_stars(career, tier),
                                 EVENTS_IN_A_TIER * EVENT_STARS, career_labels_star(look, true)),
                    metal};
}

static Trophy cup_trophy(const Career *career, int cup)
{
    const CupBest best = career->cups[cup];
    const Label remark = label_format("%s on %s", label_place(best.place).text,
                                      driver_difficulty_name((int)best.difficulty));
    return (Trophy){
        label_format("%s", builtin_cup(cup)->title), best.place > 0 ? remark : (Label){"-"},
        best.place > 0 ? (Medal)greater_int(0, MEDAL_GOLD + 1 - best.place) : MEDAL_NONE};
}

/* The tiers' come first. Returns how many there are. */
static int gather(Trophy trophies[TROPHIES_MAX], const Career *career, Look look)
{
    int count = 0;
    for (; count < EVENTS_TIERS; count++)
        trophies[count] = tier_trophy(career, count, look);
    for (int cup = 0; builtin_cup(cup) != NULL; cup++)
        trophies[count++] = cup_trophy(career, cup);
    return count;
}

static void add_totals(Panel *panel, const TrophyScreen *self)
{
    const int *const totals = self->career->totals;
    const int *const medals = self->medals;
    const int minutes = totals[TOTAL_SECONDS] / 60;
    panel_add(
        panel, ROW_TEXT,
        label_format("Medals  %d author, %d gold,", medals[MEDAL_AUTHOR], medals[MEDAL_GOLD]));
    panel_add(
        panel, ROW_TEXT,
        label_format("        %d silver, %d bronze", medals[MEDAL_SILVER], medals[MEDAL_BRONZE]));
    panel_add(panel, ROW_TEXT,
              label_format("Events  %d run, %d won", totals[TOTAL_RUNS], totals[TOTAL_WINS]));
    panel_add(panel, ROW_TEXT,
              label_format("Driven  %.1f km in %d h %02d min", totals[TOTAL_METRES] / 1000.0,
                           minutes / 60, minutes % 60));
    panel_add(
        panel, ROW_TEXT,
        label_format("Stunts  %d drifts, %d boosts,", totals[TOTAL_DRIFTS], totals[TOTAL_BOOSTS]));
    panel_add(panel, ROW_TEXT,
              label_format("        %d jumps, %d wraps", totals[TOTAL_JUMPS], totals[TOTAL_WRAPS]));
}

static bool may_wear(const TrophyScreen *self)
{
    return self->livery != self->career->livery &&
           self->livery < career_liveries_open(self->career);
}

static Label livery_line(const TrophyScreen *self, Look look)
{
    const LiveryPrize *const prize = events_livery(self->livery);
    const Label state =
        self->livery < career_liveries_open(self->career)
            ? label_format("%s", may_wear(self) ? "yours" : "worn")
            : label_format("needs %d %s", prize->stars, career_labels_star(look, true));
    return label_format("Livery %s %-11s", label_choice(look, prize->name, 9, true).text,
                        state.text);
}

static Panel list_of(const TrophyScreen *self, Look look)
{
    Trophy trophies[TROPHIES_MAX];
    Panel panel = {0};
    add_totals(&panel, self);
    for (int i = 0, count = gather(trophies, self->career, look); i < count; i++)
        panel_add(&panel, trophies[i].metal != MEDAL_NONE ? ROW_TEXT : ROW_DIM,
                  label_format("%-15s %-6s %s", trophies[i].name.text,
                               trial_medal_name(trophies[i].metal), trophies[i].remark.text))
            ->ink = emblems_metal(trophies[i].metal);
    return panel;
}

/* The list goes under the top line and the livery's. */
static int list_rows(Rect window)
{
    return bar_between(window).height - 1;
}

static void draw_list(const TrophyScreen *self, Canvas *canvas)
{
    const Rect area = bar_between(canvas_whole(canvas));
    const int rows = list_rows(canvas_whole(canvas));
    Panel panel = list_of(self, canvas->look);
    panel.focus = lesser_int(self->first_row + rows, panel.count) - 1;
    panel_draw_rows(&panel, canvas, (Rect){area.x, area.y + 1, area.width, rows});
    canvas_text(canvas, 1, area.y, area.width - 1, livery_line(self, canvas->look).text,
                (Pen){palette_own_livery(self->livery)->bright, INK_PANEL, STYLE_BOLD});
}

static void draw_shelf(Canvas *canvas, Rect area, const Trophy trophies[], int count)
{
    const Ink wood = {94, YELLOW};
    const int width = area.width / count;
    const int plates = area.y + area.height - PLATE_ROWS;
    canvas_fill(canvas, (Rect){area.x, plates, area.width, 1}, (Pen){.bg = wood});
    for (int i = 0; i < count; i++) {
        const int x = area.x + (area.width - count * width) / 2 + i * width;
        const bool won = trophies[i].metal != MEDAL_NONE;
        const char *name = trophies[i].name.text;
        emblems_draw_cup(canvas, (Rect){x + 1, area.y + 1, width - 2, plates - area.y - 1},
                         trophies[i].metal);
        canvas_text_centred(canvas, (Rect){x, plates, width, 1},
                            label_wrap(canvas->look, &name, width - 2).text,
                            (Pen){INK_TEXT, wood, STYLE_BOLD});
        canvas_text_centred(canvas, (Rect){x, plates + 1, width, 1}, trophies[i].remark.text,
                            (Pen){won ? emblems_metal(trophies[i].metal) : INK_DIM, INK_PANEL, 0});
    }
}

static void draw_room(const TrophyScreen *self, Canvas *canvas)
{
    Rect area = bar_between(canvas_whole(canvas));
    area.width = lesser_int(area.width, ROOM_COLUMNS_MAX);
    area.x = (canvas->width - area.width) / 2;
    const int shelf = (area.height - greater_int(FOOT_ROWS_MIN + 1, area.height * 2 / 5)) / 2;
    Trophy trophies[TROPHIES_MAX];
    const int count = gather(trophies, self->career, canvas->look);
    draw_shelf(canvas, (Rect){area.x, area.y, area.width, shelf}, trophies, EVENTS_TIERS);
    draw_shelf(canvas, (Rect){area.x, area.y + shelf, area.width, shelf}, trophies + EVENTS_TIERS,
               count - EVENTS_TIERS);
    const Rect foot = {area.x, area.y + 2 * shelf + 1, area.width / 2, area.height - 2 * shelf - 1};
    Panel totals = {0};
    add_totals(&totals, self);
    panel_draw_rows(
        &totals, canvas,
        (Rect){foot.x + 1, foot.y + (foot.height - totals.count) / 2, foot.width, totals.count});
    const Rect stand = {foot.x + foot.width, foot.y, foot.width, foot.height - 1};
    emblems_draw_vehicle(canvas, stand, SHAPE_COUPE, self->livery);
    canvas_text_centred(canvas, (Rect){stand.x, stand.y + stand.height, stand.width, 1},
                        livery_line(self, canvas->look).text,
                        (Pen){INK_TEXT, INK_PANEL, STYLE_BOLD});
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const TrophyScreen *const self = (const TrophyScreen *)screen;
    const bool shelves = emblems_suit(canvas->look) && canvas->width >= SHELVES_COLUMNS_MIN &&
                         canvas->height >= SHELVES_ROWS_MIN;
    const bool scrolls =
        !shelves && list_of(self, canvas->look).count > list_rows(canvas_whole(canvas));
    const Hint hints[] = {MENU_HINT(app, MENU_SELECT, "wear"),
                          MENU_HINT(app, MENU_BACK, "back"),
                          scrolls ? (Hint){app->player.keys.pedals.text, "more"}
                                  : (Hint){app->player.keys.steer.text, "livery"},
                          {NULL, NULL}};
    (shelves ? draw_room : draw_list)(self, canvas);
    Bar top = {0};
    bar_add(&top, 9, INK_ACCENT, (Label){"Trophy room"}, "");
    bar_add(
        &top, 8, INK_TEXT,
        label_format("%s %d", career_labels_star(canvas->look, true), career_stars(self->career)),
        label_format("/%d", EVENTS_STARS).text);
    bar_add(&top, 7, INK_DIM, (Label){""}, "A star in all of a tier's events wins its cup")->right =
        true;
    bar_draw_top(&top, canvas);
    Bar bottom = {0};
    bar_add_hints(&bottom, may_wear(self) ? hints : hints + 1, 0);
    bar_draw_bottom(&bottom, canvas);
}

static void choose(Screen *screen, App *app, MenuAction action)
{
    TrophyScreen *const self = (TrophyScreen *)screen;
    const int hidden = greater_int(0, list_of(self, app->look).count - list_rows(app->window));
    self->first_row =
        clamp_int(self->first_row + (action == MENU_DOWN) - (action == MENU_UP), 0, hidden);
    self->livery = menu_turn(self->livery, PALETTE_OWN_LIVERIES, action);
    if (action == MENU_SELECT && may_wear(self))
        own_career_wear(app, self->career, self->livery);
    if (menu_goes_back(action))
        app_pop(app);
}

Screen *trophy_screen(App *app)
{
    TrophyScreen *const self = NEW(TrophyScreen, 1);
    self->screen = (Screen){.choose = choose, .draw = draw};
    self->career = own_career(app);
    self->livery = self->career->livery;
    Records records = records_list(app->store);
    for (size_t i = 0; i < records.count; i++)
        if (records.items[i].status == RECORD_CURRENT)
            self->medals[personal_best_medal(&records.items[i])]++;
    records_free(&records);
    return &self->screen;
}
