#include "workshop/import/trace.h"

#include <stdlib.h>

#include "base/memory.h"
#include "workshop/import/relax.h"
#include "workshop/nearby.h"

static const double VERGES[] = {8, 5, 2};
static const double WALL = 3;
static const double PLACE_ERROR = 0.2, ROUNDING_ERROR = 0.4, WIDTH_ERROR = 0.8, VERGE_ERROR = 0.4;
static const double RADIUS_SPARE = 2; /* a wide corner keeps its points until it has this much */
enum { VERGE_LEAD = 4 };              /* beads by which a verge narrows early */

typedef struct {
    const Chain *chain;
    double slack;
    double *verges;
    bool *kept;
} Tracing;

static double verge_for(double gap)
{
    int choice = 0;
    while (choice + 1 < COUNT_OF(VERGES) && 2 * VERGES[choice] + WALL > gap)
        choice++;
    return VERGES[choice];
}

static void narrow_verge(const Tracing *tracing, int bead, double verge)
{
    for (int i = bead - VERGE_LEAD; i <= bead + VERGE_LEAD; i++) {
        double *const old = &tracing->verges[modulo(i, tracing->chain->count)];
        *old = lesser(*old, verge);
    }
}

static void set_verges(const Tracing *tracing)
{
    const Chain *const chain = tracing->chain;
    for (int i = 0; i < chain->count; i++)
        tracing->verges[i] = VERGES[0];
    Nearby nearby = {0};
    (void)nearby_find(&nearby, chain, RELAX_GAP, 2 * VERGES[0] + WALL - RELAX_GAP);
    for (size_t i = 0; i < nearby.count; i++) {
        const NearPair pair = nearby.pairs[i];
        /* The two legs of an ordinary corner may share the grass inside it. */
        if (chain_along(chain, pair.a, pair.b) < 2 * (pair.gap + chain->beads[pair.a].width))
            continue;
        narrow_verge(tracing, pair.a, verge_for(pair.gap));
        narrow_verge(tracing, pair.b, verge_for(pair.gap));
    }
    nearby_free(&nearby);
}

/* The nearest bead that is kept, going one way. The index may lie outside the chain. */
static int kept_from(const Tracing *tracing, int index, int step)
{
    do
        index += step;
    while (!tracing->kept[modulo(index, tracing->chain->count)]);
    return index;
}

/* Between two kept beads, also keeps the bead whose omission would change the road most, if any
 * omission would change it too much. */
static bool split_leg(const Tracing *tracing, int from, int to)
{
    const Chain *const chain = tracing->chain;
    double worst = 1;
    int chosen = -1;
    for (int i = from + 1; i < to; i++) {
        const double share = (double)(i - from) / (to - from);
        const double width = lerp(chain->beads[from].width, chain_bead(chain, to)->width, share);
        const double verge = lerp(tracing->verges[from], tracing->verges[to % chain->count], share);
        const double error = greater(chain_off_chord(chain, from, to, chain->beads[i].at) /
                                         (PLACE_ERROR + tracing->slack),
                                     greater(fabs(chain->beads[i].width - width) / WIDTH_ERROR,
                                             fabs(tracing->verges[i] - verge) / VERGE_ERROR));
        if (error > worst) {
            worst = error;
            chosen = i;
        }
    }
    if (chosen >= 0)
        tracing->kept[chosen] = true;
    return chosen >= 0;
}

/* A track file rounds a corner as widely as its legs allow. Where that would be too tight, or
 * stray from the chain, this keeps another bead beside it. */
static bool steady_corner(const Tracing *tracing, int index)
{
    const Chain *const chain = tracing->chain;
    const int before = kept_from(tracing, index, -1);
    const int after = kept_from(tracing, index, 1);
    const Vec in = vec_sub(chain->beads[index].at, chain_bead(chain, before)->at);
    const Vec out = vec_sub(chain_bead(chain, after)->at, chain->beads[index].at);
    const double cut = lesser(vec_length(in), vec_length(out)) / 2;
    const double bend = vec_distance(vec_unit(out), vec_unit(in));
    const double cosine = vec_length(vec_add(vec_unit(out), vec_unit(in)));
    const double radius = chain->beads[index].width / 2 + RELAX_INNER_RADIUS + RADIUS_SPARE;
    const int far = index - before > after - index ? before : after;
    if ((cut * cosine >= radius * bend && cut * bend / 4 <= ROUNDING_ERROR + tracing->slack) ||
        abs(far - index) < 2)
        return false;
    tracing->kept[modulo(index + (far - index) / 2, chain->count)] = true;
    return true;
}

static bool refine(const Tracing *tracing)
{
    const int count = tracing->chain->count;
    bool changed = false;
    for (int from = 0, to = 0; from < count; from = to) {
        to = kept_from(tracing, from, 1);
        changed = split_leg(tracing, from, to) || changed;
    }
    if (changed)
        return true;
    for (int i = 0; i < count; i++)
        changed = (tracing->kept[i] && steady_corner(tracing, i)) || changed;
    return changed;
}

void trace_plan(Plan *plan, const Chain *chain, double slack)
{
    const Tracing tracing = {chain, slack, NEW(double, chain->count), NEW(bool, chain->count)};
    set_verges(&tracing);
    tracing.kept[0] = true;
    while (refine(&tracing))
        continue;
    plan->points = NEW(PlanPoint, chain->count);
    plan->point_count = 0;
    for (int i = 0; i < chain->count; i++)
        if (tracing.kept[i])
            plan->points[plan->point_count++] =
                (PlanPoint){.at = vec_sub(chain->beads[i].at, chain->beads[0].at),
                            .width = round_int(chain->beads[i].width * 2) / 2.0,
                            .verge_width = tracing.verges[i],
                            .road = SURFACE_ASPHALT,
                            .verge = SURFACE_GRASS,
                            .line = chain->beads[i].line};
    free(tracing.verges);
    free(tracing.kept);
}
