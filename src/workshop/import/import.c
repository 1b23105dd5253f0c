#include "workshop/import/import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "track/reverse.h"
#include "track/trackfile.h"
#include "track/trackwrite.h"
#include "workshop/import/circuit.h"
#include "workshop/import/doubts.h"
#include "workshop/import/trace.h"

static const double RACE_LENGTH = 5000;
static const double MOVE_TOLD = 1;
enum { LAPS_MAX = 5 };

static TrackInfo describe(const Outline *outline, const Fit *fit)
{
    const double lap = fit->chain.count * fit->chain.spacing;
    TrackInfo info = {.theme = THEME_MEADOW,
                      .laps = clamp_int(round_int(RACE_LENGTH / lap), 1, LAPS_MAX),
                      .walls = true};
    plan_allow_all(&info);
    memcpy(info.name, outline->name, sizeof info.name);
    (void)snprintf(info.about, sizeof info.about, "A circuit of %d m, imported at a scale of %g.",
                   round_int(outline->length), fit->scale);
    return info;
}

static void report_source(Buffer *report, const Outline *outline, const Fit *fit)
{
    buffer_format(report, "Source: a lap of %.0f m, from %d points%s", outline->length,
                  outline->count, outline->in_degrees ? " of longitude and latitude" : "");
    if (fit->source_width > 0)
        buffer_format(report, ", %.1f m wide on average", fit->source_width);
    buffer_add_text(report, "\n");
    if (outline->repeats > 0)
        buffer_format(report, "Dropped %d repeated point%s\n", outline->repeats,
                      text_plural(outline->repeats));
    if (outline->holes > 0)
        buffer_add_text(report, "Took the polygon's outer ring, and left out what is inside it\n");
    if (outline->gap > 0)
        buffer_format(report, "Closed the lap with a straight of %.0f m\n", outline->gap);
}

static void report_changes(Buffer *report, const Outline *outline, const Fit *fit,
                           const Track *track)
{
    double narrowest = DBL_MAX;
    double widest = 0;
    for (int i = 0; i < track->station_count; i++) {
        narrowest = lesser(narrowest, 2 * track->stations[i].half_width);
        widest = greater(widest, 2 * track->stations[i].half_width);
    }
    buffer_format(report, "Scaled by %g, to a lap of %.0f m\n", fit->scale, track->length);
    buffer_format(report, "Made the road %.3g", narrowest);
    if (widest > narrowest + 0.1)
        buffer_format(report, " to %.3g", widest);
    buffer_add_text(report, " m wide\n");
    if (fit->moved > MOVE_TOLD)
        buffer_format(report,
                      "Eased tight corners and parted close roads, by %.1f m at most (%s)\n",
                      fit->moved, outline_place_name(outline, fit->moved_line).text);
    if (fit->crossings > 0)
        buffer_format(report, "Kept %d crossing%s, on the level\n", fit->crossings,
                      text_plural(fit->crossings));
}

/* The road is fitted first and turned afterwards, so that it is the road of a reversed race. */
static void turn_plan(Plan *plan)
{
    for (int i = 1, j = plan->point_count - 1; i < j; i++, j--) {
        const PlanPoint first = plan->points[i];
        plan->points[i] = plan->points[j];
        plan->points[j] = first;
    }
    reverse_name(&plan->info);
}

static bool build(Track *track, const Outline *outline, const Fit *fit, ImportWish wish,
                  Error *error)
{
    Plan plan = {.info = describe(outline, fit)};
    trace_plan(&plan, &fit->chain, 0);
    if (wish.reverse)
        turn_plan(&plan);
    Buffer text = {0};
    trackwrite_plan(&text, &plan, circuit_stamp(outline, wish).text);
    const bool ok = trackfile_read(track, (Source){"its track", text.bytes, text.size}, error);
    buffer_free(&text);
    free(plan.points);
    return ok;
}

bool import_track(Track *track, Source source, ImportWish wish, Buffer *report, Error *error)
{
    Outline outline;
    if (!circuit_read(&outline, source, wish, error))
        return false;
    Fit fit;
    int line = 0;
    const bool fitted = fit_outline(&fit, &outline, wish, &line, error);
    const bool ok = fitted && build(track, &outline, &fit, wish, error);
    if (!ok)
        outline_locate(&outline, source.name, fitted ? 0 : line, error);
    if (ok && report != NULL) {
        report_source(report, &outline, &fit);
        report_changes(report, &outline, &fit, track);
        doubts_remark(&outline, &fit);
        if (outline.remarks.size > 0)
            buffer_add(report, outline.remarks.bytes, outline.remarks.size);
    }
    chain_free(&fit.chain);
    outline_free(&outline);
    return ok;
}
