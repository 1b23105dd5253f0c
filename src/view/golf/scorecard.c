#include "view/golf/scorecard.h"

#include "view/palette.h"

enum { HOLES_IN_A_ROW = GOLF_HOLES_MAX / 2, WIDE_COLUMNS = 56 };

Label scorecard_against_par(int over)
{
    return over == 0 ? (Label){"par"} : label_format("%+d", over);
}

static Label row_of(const int values[], int count, int columns)
{
    Label row = {""};
    for (int i = 0; i < count; i++)
        row = values[i] > 0 ? label_format("%s%*d", row.text, columns, values[i])
                            : label_format("%s%*s", row.text, columns, ".");
    return row;
}

Panel scorecard_panel(const Canvas *canvas, const GolfCourse *course, const GolfLog *log,
                      const GolfRound *round)
{
    const int name_columns = canvas->width >= WIDE_COLUMNS ? 12 : 8;
    const int columns = canvas->width >= WIDE_COLUMNS ? 3 : 2;
    Panel panel = {.title = label_format("Scorecard: %s", course->name)};
    for (int first = 0; first < course->hole_count; first += HOLES_IN_A_ROW) {
        const int count = lesser_int(HOLES_IN_A_ROW, course->hole_count - first);
        int numbers[HOLES_IN_A_ROW] = {0};
        int pars[HOLES_IN_A_ROW] = {0};
        for (int i = 0; i < count; i++) {
            numbers[i] = first + i + 1;
            pars[i] = course->holes[first + i].par;
        }
        panel_add(&panel, ROW_DIM,
                  label_format("%-*s%s  All", name_columns, "Hole",
                               row_of(numbers, count, columns).text));
        panel_add(&panel, ROW_DIM,
                  label_format("%-*s%s %4d", name_columns, "Par", row_of(pars, count, columns).text,
                               golf_course_par(course)));
        for (int i = 0; i < round->player_count; i++)
            panel_add(&panel,
                      round->over && golf_round_place(round, i) == 1 ? ROW_CHOSEN : ROW_TEXT,
                      label_format(
                          "%s%s %4d %4s", label_fit(canvas->look, log->names[i], name_columns).text,
                          row_of(round->strokes[i] + first, count, columns).text,
                          golf_round_total(round, i),
                          scorecard_against_par(golf_round_over_par(round, course, i)).text))
                ->ink = palette_livery(i)->bright;
    }
    return panel;
}
