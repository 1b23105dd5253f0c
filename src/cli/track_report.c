#include "cli/track_report.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>

#include "base/text.h"
#include "track/leap.h"
#include "ui/label.h"
#include "view/scenes/chart.h"
#include "workshop/medals.h"

enum { CHART_COLUMNS = 79, CHART_ROWS = 28 };

void track_report_summary(FILE *out, const Track *track)
{
    const Corners corners = corners_find(track);
    const int count = track->info.air ? track->gate_count : corners.count;
    (void)fprintf(out, "%s: %.0f m, %d %s%s", track->info.name, track->length, count,
                  track->info.air ? "ring" : "corner", text_plural(count));
    if (corners.count > 0)
        (void)fprintf(out, ", longest straight %.0f m", corners.longest_straight);
    if (track->info.world.width > 0)
        (void)fprintf(out, ", on a torus of %g by %g m", track->info.world.width,
                      track->info.world.height);
    (void)fputc('\n', out);
    free(corners.items);
}

void track_report_lap(FILE *out, const Vehicle *vehicle, TestLap lap)
{
    if (lap.time > 0)
        (void)fprintf(out, "The autopilot's %s laps it in %s, with no rescue\n", vehicle->name,
                      label_time(lap.time, 3).text);
    else
        (void)fprintf(out, "The autopilot's %s does not get round it\n", vehicle->name);
}

void track_report_medals(FILE *out, const Track *track, const Vehicle *vehicle)
{
    const Medals medals = medals_for(track, vehicle, race_spec_rules(track));
    (void)fprintf(out, "Medals in the %s:", vehicle->name);
    for (int medal = MEDAL_AUTHOR; medal > MEDAL_NONE; medal--)
        if (medals.times[medal] > 0)
            (void)fprintf(out, " %s %s%s", trial_medal_name((Medal)medal),
                          label_time(medals.times[medal], 1).text, medal > MEDAL_BRONZE ? "," : "");
    (void)fputc('\n', out);
}

static int row_length(const Canvas *canvas, int y)
{
    int length = canvas->width;
    while (length > 0 && canvas_row(canvas, y)[length - 1].glyph == ' ')
        length--;
    return length;
}

/* Without the blank rows above and below. */
static void print_canvas(FILE *out, const Canvas *canvas)
{
    int top = 0;
    int bottom = canvas->height;
    while (top < bottom && row_length(canvas, top) == 0)
        top++;
    while (top < bottom && row_length(canvas, bottom - 1) == 0)
        bottom--;
    for (int y = top; y < bottom; y++) {
        for (int x = 0, length = row_length(canvas, y); x < length; x++) {
            char bytes[TEXT_UTF8_MAX];
            (void)fwrite(bytes, 1, text_encode(canvas_row(canvas, y)[x].glyph, bytes), out);
        }
        (void)fputc('\n', out);
    }
}

static void print_corners(FILE *out, const Corners *corners)
{
    if (corners->count > 0)
        (void)fprintf(out, "\nCorner       At  Way    Degrees  Radius\n");
    for (int i = 0; i < corners->count; i++) {
        const Corner *const corner = &corners->items[i];
        (void)fprintf(out, "%6d  %5.0f m  %-5s  %7.0f  %4.0f m\n", i + 1, corner->start,
                      corner->turn > 0 ? "right" : "left", fabs(corner->turn), corner->radius);
    }
}

static void print_ramps(FILE *out, const Track *track)
{
    enum { USUAL_SPEED = 33 };
    if (track->ramp_count > 0)
        (void)fprintf(out, "\nRamp       At  Flight at %d m/s\n", USUAL_SPEED);
    for (int i = 0; i < track->ramp_count; i++) {
        const Ramp *const ramp = &track->ramps[i];
        (void)fprintf(out, "%4d  %5.0f m  %4.0f m%s", i + 1, ramp->lip,
                      leap_at_speed(track, leap_off_ramp(track, ramp), USUAL_SPEED).length,
                      ramp->cut >= 0 ? ", on a short cut" : "");
        const int needed = leap_speed_needed(track, ramp);
        if (ramp->gap > 0)
            (void)fprintf(out, "; its gap of %g m needs %s%d m/s", ramp->gap,
                          needed > LEAP_SPEED_MAX ? "over " : "",
                          lesser_int(needed, LEAP_SPEED_MAX));
        (void)fputc('\n', out);
    }
}

static void print_cuts(FILE *out, const Track *track)
{
    if (track->cut_count > 0)
        (void)fprintf(out, "\nShort cut       At  Length   Saves  Surface\n");
    for (int i = 0; i < track->cut_count; i++) {
        const Cut *const cut = &track->cuts[i];
        const double length = cut->exit.along - cut->entry.along;
        (void)fprintf(out, "%9d  %5.0f m  %4.0f m  %4.0f m  %s\n", i + 1, cut->entry.distance,
                      length, cut->exit.distance - cut->entry.distance - length,
                      surface_name((int)cut->middle.road));
    }
}

void track_report_show(FILE *out, const Track *track)
{
    const bool unicode =
        setlocale(LC_CTYPE, "") != NULL && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    const Corners corners = corners_find(track);
    Canvas canvas = {0};
    canvas_begin(&canvas, CHART_COLUMNS, CHART_ROWS, (Look){.unicode = unicode, .aspect = 2});
    chart_draw(&canvas, track, &corners);
    track_report_summary(out, track);
    if (track->info.about[0] != '\0')
        (void)fprintf(out, "%s\n", track->info.about);
    (void)fputc('\n', out);
    print_canvas(out, &canvas);
    print_corners(out, &corners);
    print_ramps(out, track);
    print_cuts(out, track);
    canvas_free(&canvas);
    free(corners.items);
}
