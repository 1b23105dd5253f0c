#include "track/trackwrite.h"

#include <string.h>

#include "track/trackfile.h"

/* Writes a length, rounded here so that every C library prints the same, and never as -0. */
static void add_length(Buffer *out, int columns, double metres)
{
    buffer_format(out, " %*.10g", columns, floor(metres * 100 + 0.5) / 100 + 0.0);
}

void trackwrite_text(Buffer *out, const char *text)
{
    while (*text != '\0' &&
           (strchr(TRACKFILE_KEYWORD_ENDS, *text) != NULL || (unsigned char)*text < ' '))
        text++;
    for (; *text != '\0'; text++) {
        if (*text == '#')
            buffer_add_text(out, "\\");
        buffer_add(out, text, 1);
    }
}

static void add_text(Buffer *out, const char *keyword, const char *text)
{
    Buffer value = {0};
    trackwrite_text(&value, text);
    if (value.size > 0)
        buffer_format(out, "%s %.*s\n", keyword, (int)value.size, value.bytes);
    buffer_free(&value);
}

static void add_info(Buffer *out, const TrackInfo *info)
{
    add_text(out, "name", info->name);
    add_text(out, "about", info->about);
    buffer_format(out, "theme %s\n", plan_theme_name((int)info->theme));
    if (info->world.width > 0) {
        buffer_add_text(out, "world");
        add_length(out, 0, info->world.width);
        add_length(out, 0, info->world.height);
        buffer_add_text(out, info->fixed_camera ? "\ncamera fixed\n" : "\n");
    }
    if (info->gate_course || !info->walls)
        buffer_add_text(out, info->gate_course ? "course gates\n" : "walls off\n");
    buffer_add_text(out, "vehicles");
    for (int i = 0; i < info->vehicle_count; i++)
        if (i == 0 || !plan_implies(info, info->vehicles[i]))
            buffer_format(out, " %s", info->vehicles[i]->name);
    buffer_format(out, "\nlaps %d\n", info->laps);
}

static void add_point(Buffer *out, const PlanPoint *point, const PlanPoint *before)
{
    if (point->road != (before != NULL ? before->road : SURFACE_ASPHALT))
        buffer_format(out, "road %s\n", surface_name((int)point->road));
    if (before == NULL || point->verge != before->verge ||
        point->verge_width != before->verge_width) {
        buffer_format(out, "verge %s", surface_name((int)point->verge));
        add_length(out, 0, point->verge_width);
        buffer_add_text(out, "\n");
    }
    if (point->has_height) {
        buffer_add_text(out, "height");
        add_length(out, 0, point->height);
        buffer_add_text(out, "\n");
    }
    buffer_add_text(out, "point");
    add_length(out, 8, point->at.x);
    add_length(out, 8, point->at.y);
    add_length(out, 5, point->width);
    if (point->radius > 0)
        add_length(out, 6, point->radius);
    buffer_add_text(out, "\n");
}

static void add_patch(Buffer *out, const Patch *patch)
{
    if (patch->solid)
        buffer_add_text(out, "rock");
    else
        buffer_format(out, "patch %s", surface_name((int)patch->surface));
    add_length(out, 0, patch->at.x);
    add_length(out, 0, patch->at.y);
    add_length(out, 0, patch->radius);
    buffer_add_text(out, "\n");
}

static void add_cut(Buffer *out, const PlanCut *cut)
{
    const double values[] = {cut->from.x, cut->from.y, cut->to.x, cut->to.y, cut->width};
    buffer_format(out, "shortcut %s", surface_name((int)cut->surface));
    for (int i = 0; i < COUNT_OF(values); i++)
        add_length(out, 0, values[i]);
    buffer_add_text(out, "\n");
}

static void add_ramp(Buffer *out, const PlanRamp *ramp)
{
    const double values[] = {ramp->at.x, ramp->at.y, ramp->length, ramp->height};
    buffer_add_text(out, "ramp");
    for (int i = 0; i < COUNT_OF(values); i++)
        add_length(out, 0, values[i]);
    if (ramp->width > 0)
        add_length(out, 0, ramp->width);
    if (ramp->gap > 0) {
        buffer_add_text(out, "\ngap");
        add_length(out, 0, ramp->gap);
    }
    buffer_add_text(out, "\n");
}

void trackwrite_plan(Buffer *out, const Plan *plan, const char *comment)
{
    buffer_format(out, "hairpin-track %d\n%s\n",
                  plan_has_relief(plan) ? TRACKFILE_VERSION : TRACKFILE_FLAT_VERSION, comment);
    add_info(out, &plan->info);
    buffer_add_text(out, "\n#            x        y width radius\n");
    for (int i = 0; i < plan->point_count; i++)
        add_point(out, &plan->points[i], i > 0 ? &plan->points[i - 1] : NULL);
    if (plan->cut_count + plan->ramp_count + plan->info.patch_count > 0)
        buffer_add_text(out, "\n");
    for (int i = 0; i < plan->cut_count; i++)
        add_cut(out, &plan->cuts[i]);
    for (int i = 0; i < plan->ramp_count; i++)
        add_ramp(out, &plan->ramps[i]);
    for (int i = 0; i < plan->info.patch_count; i++)
        add_patch(out, &plan->info.patches[i]);
}
