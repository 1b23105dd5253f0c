#include "editor/rewrite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"
#include "editor/script.h"
#include "track/ranges.h"
#include "track/trackwrite.h"

/* The keywords that an edit can change. Those before KIND_ROAD are for the whole track. */
typedef enum {
    KIND_NAME,
    KIND_ABOUT,
    KIND_THEME,
    KIND_WORLD,
    KIND_CAMERA,
    KIND_WALLS,
    KIND_LAPS,
    KIND_ROAD,
    KIND_VERGE,
    KIND_HEIGHT,
    KIND_POINT,
    KIND_PATCH,
    KIND_ROCK,
    KIND_RAMP,
    KIND_GAP,
    KIND_CUT,
    KIND_OTHER,
    KIND_HEADER
} Kind;

static const char *kind_name(int kind)
{
    static const char *const names[KIND_OTHER + 1] = {
        [KIND_NAME] = "name",     [KIND_ABOUT] = "about",   [KIND_THEME] = "theme",
        [KIND_WORLD] = "world",   [KIND_CAMERA] = "camera", [KIND_WALLS] = "walls",
        [KIND_LAPS] = "laps",     [KIND_ROAD] = "road",     [KIND_VERGE] = "verge",
        [KIND_HEIGHT] = "height", [KIND_POINT] = "point",   [KIND_PATCH] = "patch",
        [KIND_ROCK] = "rock",     [KIND_RAMP] = "ramp",     [KIND_GAP] = "gap",
        [KIND_CUT] = "shortcut"};
    return names[kind];
}

/* What a line is to the two plans. */
typedef struct {
    Kind kind;
    const PlanPoint *was, *is; /* its point; a point that repeats another is in neither plan */
    int point_line;            /* the first line of a point from this one on, or 0 */
    const PlanPoint *owner;    /* the first point of the old plan from this line on */
} Role;

typedef struct {
    Buffer *out;
    Script script;
    Role *roles;
    const Plan *old, *plan;
    int info_lines[KIND_ROAD]; /* 0 for those that the file lacks */
    int info_end;              /* the line after which those are added */
    PlanPoint pen;             /* what a point would inherit from the lines written so far */
    const PlanPoint *last,
        *next;            /* the new plan's points before and after here; either may be NULL */
    const PlanRamp *ramp; /* of the latest ramp's line; NULL if that was deleted */
} Rewriter;

static bool is_unread(const DraftFaults *faults, int line)
{
    for (int i = 0; i < faults->unread_count; i++)
        if (faults->unread[i] == line)
            return true;
    return false;
}

/* A faulty line is left alone, unless it is for the whole track and so may be given only once. */
static void find_kinds(Rewriter *self, const DraftFaults *faults)
{
    bool before_road = true;
    for (int line = 1; line <= self->script.count; line++) {
        const Words words = script_words(&self->script.lines[line]);
        int kind = names_index(kind_name, script_word(&words, 0).text);
        if (self->info_end == 0 && words.count > 0)
            kind = KIND_HEADER;
        else if (kind < 0 ||
                 (kind < KIND_ROAD ? self->info_lines[kind] > 0 : is_unread(faults, line)))
            kind = KIND_OTHER;
        self->roles[line].kind = (Kind)kind;
        before_road = before_road && (kind < KIND_ROAD || kind >= KIND_OTHER);
        if (kind < KIND_ROAD)
            self->info_lines[kind] = line;
        if (kind == KIND_HEADER || (kind < KIND_ROAD && before_road))
            self->info_end = line;
    }
}

static void find_points(const Rewriter *self)
{
    Role *const roles = self->roles;
    for (int i = 0; i < self->old->point_count; i++)
        roles[self->old->points[i].line].was = &self->old->points[i];
    for (int i = 0; i < self->plan->point_count; i++)
        roles[self->plan->points[i].line].is = &self->plan->points[i];
    for (int line = self->script.count; line > 0; line--) {
        roles[line].point_line = roles[line].kind == KIND_POINT ? line : roles[line + 1].point_line;
        roles[line].owner = roles[line].was != NULL ? roles[line].was : roles[line + 1].owner;
    }
}

static bool read_number(const Words *words, int index, double *value)
{
    return number_real(script_word(words, index).text, "", -PLAN_COORDINATE_MAX,
                       PLAN_COORDINATE_MAX, value, &(Error){0});
}

static Word number_word(double value)
{
    Word word;
    (void)snprintf(word.text, sizeof word.text, "%.15g", value + 0.0);
    if (strtod(word.text, NULL) != value)
        (void)snprintf(word.text, sizeof word.text, "%.17g", value);
    return word;
}

/* Writes a keyword, a name unless that is NULL, and numbers. What `old` says already is kept as it
 * is spelt. */
static void put(const Rewriter *self, const Words *old, Kind kind, const char *name,
                const double numbers[], int count)
{
    Word words[SCRIPT_WORDS_MAX] = {0};
    (void)snprintf(words[0].text, sizeof words[0].text, "%s", kind_name((int)kind));
    const int first = name != NULL ? 2 : 1;
    if (name != NULL && (old == NULL || !text_same(script_word(old, 1).text, name)))
        (void)snprintf(words[1].text, sizeof words[1].text, "%s", name);
    for (int i = 0; i < count; i++) {
        double was = 0;
        if (old == NULL || !read_number(old, first + i, &was) || was != numbers[i])
            words[first + i] = number_word(numbers[i]);
    }
    script_put(&self->script, self->out, old, words, first + count);
}

static void keep(const Rewriter *self, const Words *words)
{
    script_keep(&self->script, self->out, words->line);
}

static void drop(const Rewriter *self, const Words *words)
{
    if (words != NULL)
        script_drop(&self->script, self->out, words);
}

static bool info_differs(const TrackInfo *a, const TrackInfo *b, Kind kind)
{
    const bool differs[KIND_ROAD] = {[KIND_NAME] = strcmp(a->name, b->name) != 0,
                                     [KIND_ABOUT] = strcmp(a->about, b->about) != 0,
                                     [KIND_THEME] = a->theme != b->theme,
                                     [KIND_WORLD] = a->world.width != b->world.width ||
                                                    a->world.height != b->world.height,
                                     [KIND_CAMERA] = a->fixed_camera != b->fixed_camera,
                                     [KIND_WALLS] = a->walls != b->walls,
                                     [KIND_LAPS] = a->laps != b->laps};
    return differs[kind];
}

static void put_text(const Rewriter *self, const Words *old, Kind kind, const char *text)
{
    Buffer value = {0};
    trackwrite_text(&value, text);
    if (value.size > 0)
        script_put_text(&self->script, self->out, old, kind_name((int)kind), &value);
    else
        drop(self, old);
    buffer_free(&value);
}

static void put_info(const Rewriter *self, const Words *old, Kind kind)
{
    const TrackInfo *const info = &self->plan->info;
    if (kind == KIND_NAME || kind == KIND_ABOUT)
        put_text(self, old, kind, kind == KIND_NAME ? info->name : info->about);
    else if (kind == KIND_THEME)
        put(self, old, kind, plan_theme_name((int)info->theme), NULL, 0);
    else if (kind == KIND_LAPS)
        put(self, old, kind, NULL, (const double[]){info->laps}, 1);
    else if (kind == KIND_WORLD && info->world.width > 0)
        put(self, old, kind, NULL, (const double[]){info->world.width, info->world.height}, 2);
    else if (kind == KIND_CAMERA && info->fixed_camera)
        put(self, old, kind, "fixed", NULL, 0);
    else if (kind == KIND_WALLS && !info->walls)
        put(self, old, kind, "off", NULL, 0);
    else
        drop(self, old);
}

static void put_header(const Rewriter *self, const Words *words)
{
    double version = 0;
    if (plan_has_relief(self->plan) && read_number(words, 1, &version) &&
        version < TRACKFILE_VERSION)
        script_put(&self->script, self->out, words,
                   (const Word[]){{""}, number_word(TRACKFILE_VERSION)}, 2);
    else
        keep(self, words);
}

static bool same_surface(const PlanPoint *a, const PlanPoint *b, Kind kind)
{
    return kind == KIND_ROAD ? a->road == b->road
                             : a->verge == b->verge && a->verge_width == b->verge_width;
}

/* Gives the pen the next point's road or verge, if it lacks that. */
static void put_surface(Rewriter *self, const Words *old, Kind kind)
{
    const PlanPoint *const next = self->next;
    if (next == NULL || same_surface(&self->pen, next, kind)) {
        drop(self, old);
    } else if (kind == KIND_ROAD) {
        put(self, old, kind, surface_name((int)next->road), NULL, 0);
        self->pen.road = next->road;
    } else {
        put(self, old, kind, surface_name((int)next->verge), &next->verge_width,
            self->pen.verge_width != next->verge_width || (old != NULL && old->count > 2));
        self->pen.verge = next->verge;
        self->pen.verge_width = next->verge_width;
    }
}

static void rewrite_surface(Rewriter *self, const Role *role, const Words *words)
{
    if (role->owner != NULL &&
        (self->next == NULL || !same_surface(role->owner, self->next, role->kind))) {
        put_surface(self, words, role->kind);
        return;
    }
    keep(self, words);
    *(role->kind == KIND_ROAD ? &self->pen.road : &self->pen.verge) =
        (Surface)greater_int(0, names_index(surface_name, script_word(words, 1).text));
    if (words->count > 2)
        (void)read_number(words, 2, &self->pen.verge_width);
}

static bool is_unmoved(const Rewriter *self, const PlanPoint *point)
{
    const PlanPoint *const was =
        point != NULL && point->line > 0 ? self->roles[point->line].was : NULL;
    return was != NULL && was->at.x == point->at.x && was->at.y == point->at.y &&
           was->has_height == point->has_height && was->height == point->height;
}

/* The reader merges a point with the one before it, or the last with the first, if they are in one
 * place. Such a line can stay for as long as the points on both sides of it do. */
static bool repeat_stays(const Rewriter *self, const Role *role)
{
    const Plan *const old = self->old;
    const PlanPoint *const after = role->owner != NULL ? role->owner : old->points;
    const PlanPoint *const before =
        after > old->points ? after - 1 : &old->points[old->point_count - 1];
    const PlanPoint *const next = self->next != NULL ? self->next : self->plan->points;
    return is_unmoved(self, self->last) && self->last->line == before->line &&
           is_unmoved(self, next) && next->line == after->line &&
           (self->next != NULL) == (role->owner != NULL);
}

static void rewrite_height(Rewriter *self, const Role *role, const Words *words)
{
    const Role *const point = &self->roles[role->point_line];
    if (role->point_line == 0 || (point->was == NULL && repeat_stays(self, point))) {
        keep(self, words);
    } else if (point->is != NULL && point->is->has_height) {
        put(self, words, KIND_HEIGHT, NULL, &point->is->height, 1);
        self->pen.has_height = true;
    } else {
        drop(self, words);
    }
}

/* Writes the next point, and above it whatever it would not inherit. */
static void put_point(Rewriter *self, const Words *old)
{
    const PlanPoint *const point = self->next;
    put_surface(self, NULL, KIND_ROAD);
    put_surface(self, NULL, KIND_VERGE);
    if (point->has_height && !self->pen.has_height)
        put(self, NULL, KIND_HEIGHT, NULL, &point->height, 1);
    const bool has_width = point->width != self->pen.width || (old != NULL && old->count > 3);
    put(self, old, KIND_POINT, NULL,
        (const double[]){point->at.x, point->at.y, point->width, point->radius},
        point->radius > 0 ? 4 : 2 + has_width);
    self->pen.width = point->width;
    self->pen.has_height = false;
    self->last = point;
}

/* For a point's line that is not in the new plan. */
static void rewrite_stray_point(Rewriter *self, const Role *role, const Words *words)
{
    if (role->was != NULL || !repeat_stays(self, role)) {
        drop(self, words);
        return;
    }
    keep(self, words);
    if (words->count > 3)
        (void)read_number(words, 3, &self->pen.width);
}

static void put_patch(const Rewriter *self, const Words *old, const Patch *patch)
{
    put(self, old, patch->solid ? KIND_ROCK : KIND_PATCH,
        patch->solid ? NULL : surface_name((int)patch->surface),
        (const double[]){patch->at.x, patch->at.y, patch->radius}, 3);
}

static void put_cut(const Rewriter *self, const Words *old, const PlanCut *cut)
{
    put(self, old, KIND_CUT, surface_name((int)cut->surface),
        (const double[]){cut->from.x, cut->from.y, cut->to.x, cut->to.y, cut->width},
        4 + (cut->width != PLAN_CUT_WIDTH || (old != NULL && old->count > 6)));
}

static void put_ramp(Rewriter *self, const Words *old, const PlanRamp *ramp)
{
    put(self, old, KIND_RAMP, NULL,
        (const double[]){ramp->at.x, ramp->at.y, ramp->length, ramp->height, ramp->width},
        4 + (ramp->width > 0));
    self->ramp = ramp;
    bool had_gap = false;
    for (int i = 0; i < self->old->ramp_count; i++)
        had_gap =
            had_gap || (self->old->ramps[i].line == ramp->line && self->old->ramps[i].gap > 0);
    if (ramp->gap > 0 && !had_gap)
        put(self, NULL, KIND_GAP, NULL, &ramp->gap, 1);
}

/* Writes the short cuts, ramps and patches that have a line's number. False if there are none. */
static bool put_fittings(Rewriter *self, const Words *old, int line)
{
    const Plan *const plan = self->plan;
    const size_t before = self->out->size;
    for (int i = 0; i < plan->cut_count; i++)
        if (plan->cuts[i].line == line)
            put_cut(self, old, &plan->cuts[i]);
    for (int i = 0; i < plan->ramp_count; i++)
        if (plan->ramps[i].line == line)
            put_ramp(self, old, &plan->ramps[i]);
    for (int i = 0; i < plan->info.patch_count; i++)
        if (plan->info.patches[i].line == line)
            put_patch(self, old, &plan->info.patches[i]);
    return self->out->size > before;
}

static void rewrite_fitting(Rewriter *self, Kind kind, const Words *words, int line)
{
    if (kind == KIND_RAMP)
        self->ramp = NULL;
    if (kind == KIND_GAP && self->ramp != NULL && self->ramp->gap > 0)
        put(self, words, KIND_GAP, NULL, &self->ramp->gap, 1);
    else if (!put_fittings(self, words, line))
        drop(self, words);
}

static void rewrite_line(Rewriter *self, int line)
{
    const Role *const role = &self->roles[line];
    const Words words = script_words(&self->script.lines[line]);
    const TrackInfo *const was = &self->old->info;
    if (role->kind == KIND_HEADER)
        put_header(self, &words);
    else if (role->kind < KIND_ROAD && info_differs(was, &self->plan->info, role->kind))
        put_info(self, &words, role->kind);
    else if (role->kind < KIND_ROAD || role->kind == KIND_OTHER)
        keep(self, &words);
    else if (role->kind == KIND_ROAD || role->kind == KIND_VERGE)
        rewrite_surface(self, role, &words);
    else if (role->kind == KIND_HEIGHT)
        rewrite_height(self, role, &words);
    else if (role->kind == KIND_POINT && role->is != NULL)
        put_point(self, &words);
    else if (role->kind == KIND_POINT)
        rewrite_stray_point(self, role, &words);
    else
        rewrite_fitting(self, role->kind, &words, line);
    for (Kind kind = 0; kind < KIND_ROAD && line == self->info_end; kind++)
        if (self->info_lines[kind] == 0 && info_differs(was, &self->plan->info, kind))
            put_info(self, NULL, kind);
}

/* The line at which the points begin: the first one's, or that of its height. */
static int find_road(const Rewriter *self)
{
    int line = 1;
    while (line <= self->script.count && self->roles[line].kind != KIND_POINT &&
           self->roles[line].kind != KIND_HEIGHT)
        line++;
    return line;
}

/* Writes the lines that are above `end`, back to the road's start or a point that is kept. */
static void rewrite_above(Rewriter *self, int end, int road)
{
    int line = end;
    while (line > road && self->roles[line - 1].is == NULL)
        line--;
    while (line < end)
        rewrite_line(self, line++);
}

void rewrite_text(Buffer *out, const Buffer *text, const Plan *old, const DraftFaults *faults,
                  const Plan *plan)
{
    Rewriter self = {out, script_split(text), .old = old, .plan = plan, .pen = PLAN_FIRST_PEN};
    self.roles = NEW(Role, self.script.count + 2);
    find_kinds(&self, faults);
    find_points(&self);
    const int road = find_road(&self);
    self.next = plan->point_count > 0 ? plan->points : NULL;
    rewrite_above(&self, road, 1);
    for (int i = 0; i < plan->point_count; i++) {
        self.next = &plan->points[i];
        if (self.next->line > 0) {
            rewrite_above(&self, self.next->line, road);
            rewrite_line(&self, self.next->line);
        } else {
            put_point(&self, NULL);
        }
    }
    self.next = NULL;
    rewrite_above(&self, self.script.count + 1, road);
    (void)put_fittings(&self, NULL, 0);
    free(self.roles);
    free(self.script.lines);
}
