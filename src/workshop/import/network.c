#include "workshop/import/network.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/trig.h"

/* A pit lane may be a little longer than the straight beside it, but it turns off that straight.
 * These costs are in metres: for each degree at a junction, and for leaving a line that goes on. */
static const double TURN_COST = 1, LEAVING_COST = 50;
static const double TURN_MAX = 135;
enum { STEPS_MAX = 20000000, NONE = -1 };

/* One way along a road between two nodes. Arcs 2n and 2n + 1 are the two ways along road n. */
typedef struct {
    Strand strand;
    int from;    /* a node is the first point of those at its place */
    int sibling; /* the next arc from the same node */
    double length;
    double leaving, arriving; /* headings */
    bool ends_line, used;
} Arc;

typedef struct {
    int point_count, degree, first_arc;
} Node;

typedef struct {
    const Outline *outline;
    int *node_of; /* for each point */
    Node *nodes;
    Arc arcs[2 * NETWORK_ROADS_MAX];
    int arc_count;
    struct {
        int arc, next;
        double score;
    } path[NETWORK_ROADS_MAX];
    int steps;
    double best;
    NetworkLoop loop;
} Network;

typedef struct {
    Vec at;
    int index;
} Spot;

static int compare_places(Vec a, Vec b)
{
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int compare_spots(const void *left, const void *right)
{
    const Spot *const a = left;
    const Spot *const b = right;
    const int order = compare_places(a->at, b->at);
    return order != 0 ? order : a->index - b->index;
}

static void find_nodes(Network *network, const Strand lines[], int count)
{
    Spot *const spots = NEW(Spot, network->outline->count);
    int used = 0;
    for (int i = 0; i < count; i++)
        for (int j = lines[i].first; j <= lines[i].last; j++)
            spots[used++] = (Spot){network->outline->points[j].at, j};
    qsort(spots, (size_t)used, sizeof *spots, compare_spots);
    for (int i = 0, node = 0; i < used; i++) {
        const bool same = i > 0 && compare_places(spots[i].at, spots[i - 1].at) == 0;
        node = same ? node : spots[i].index;
        network->node_of[spots[i].index] = node;
        network->nodes[node].first_arc = NONE;
        network->nodes[node].point_count += !same || spots[i].index != spots[i - 1].index + 1;
    }
    free(spots);
}

/* The heading from a point to the next that is elsewhere, going one way. */
static double heading_from(const Network *network, int point, int step)
{
    const OutlinePoint *const points = network->outline->points;
    int next = point + step;
    while (network->node_of[next] == network->node_of[point])
        next += step;
    return trig_heading(outline_offset(network->outline, points[point].at, points[next].at));
}

static Arc make_arc(const Network *network, Strand strand, bool ends_line)
{
    const int step = strand.last > strand.first ? 1 : -1;
    return (Arc){.strand = strand,
                 .from = network->node_of[strand.first],
                 .length = strands_length(network->outline, &strand, 1),
                 .leaving = heading_from(network, strand.first, step),
                 .arriving = heading_from(network, strand.last, -step) + 180,
                 .ends_line = ends_line};
}

/* A road that two lines share is added once. */
static void add_road(Network *network, Strand line, int first, int last)
{
    const Strand road = {first, last, line.direction, line.way};
    if (strands_length(network->outline, &road, 1) == 0)
        return;
    const Arc forward = make_arc(network, road, last == line.last);
    const Arc backward = make_arc(network, strands_turned(road), first == line.first);
    for (int i = 0; i < network->arc_count; i++)
        if (network->arcs[i].from == forward.from && network->arcs[i ^ 1].from == backward.from &&
            network->arcs[i].leaving == forward.leaving)
            return;
    network->loop.tangled = network->arc_count == COUNT_OF(network->arcs);
    if (network->loop.tangled)
        return;
    network->arcs[network->arc_count++] = forward;
    network->arcs[network->arc_count++] = backward;
    network->nodes[forward.from].degree++;
    network->nodes[backward.from].degree++;
}

static void cut_line(Network *network, Strand line)
{
    for (int first = line.first, i = first + 1; i <= line.last && !network->loop.tangled; i++)
        if (i == line.last || network->nodes[network->node_of[i]].point_count > 1) {
            add_road(network, line, first, i);
            first = i;
        }
}

static bool is_loose(const Network *network, int arc)
{
    return network->nodes[network->arcs[arc].from].degree == 1;
}

/* The arc whose loose start is nearest to this one's, or NONE. A stub is not joined to itself. */
static int nearest_loose(const Network *network, int arc)
{
    const Arc *const arcs = network->arcs;
    double least = STRANDS_JOIN_REACH;
    int nearest = NONE;
    for (int i = 0; i < network->arc_count; i++) {
        if (i == arc || !is_loose(network, i))
            continue;
        const double gap = strands_apart(network->outline, arcs[arc].from, arcs[i].from);
        if (gap < least && (i != (arc ^ 1) || arcs[arc].length > 4 * gap)) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

static void link_arcs(Network *network)
{
    Arc *const arcs = network->arcs;
    for (int i = 0; i < network->arc_count; i++) {
        const int other = is_loose(network, i) ? nearest_loose(network, i) : NONE;
        if (other != NONE && nearest_loose(network, other) == i) {
            arcs[other].from = arcs[i].from;
            network->nodes[arcs[i].from].degree++;
        }
    }
    for (int i = network->arc_count - 1; i >= 0; i--) {
        Node *const node = &network->nodes[arcs[i].from];
        arcs[i].sibling = node->first_arc;
        node->first_arc = i;
        network->loop.branches = network->loop.branches || node->degree > 2;
    }
}

static bool may_drive(const Network *network, int arc)
{
    return network->arcs[arc].strand.direction != (arc % 2 == 0 ? -1 : 1);
}

/* The cost of going from one arc on to another; negative if no car would. */
static double turn_cost(const Network *network, const Arc *from, const Arc *to)
{
    if (network->nodes[to->from].degree <= 2 ||
        (from->strand.way == to->strand.way && from->strand.last == to->strand.first))
        return 0;
    const double turn = fabs(wrap_signed(to->leaving - from->arriving, 360));
    return turn > TURN_MAX ? -1 : turn * TURN_COST + (from->ends_line ? 0 : LEAVING_COST);
}

/* Adds an arc to the path, and keeps the path if it is now the best loop. */
static void extend(Network *network, int depth, int arc, double score)
{
    Arc *const arcs = network->arcs;
    const Arc *const start = &arcs[depth > 0 ? network->path[0].arc : arc];
    const int node = arcs[arc ^ 1].from;
    score += arcs[arc].length;
    arcs[arc].used = arcs[arc ^ 1].used = true;
    network->path[depth].arc = arc;
    network->path[depth].next = network->nodes[node].first_arc;
    network->path[depth].score = score;
    const double cost = node == start->from ? turn_cost(network, &arcs[arc], start) : -1;
    if (cost < 0 || (network->loop.count > 0 && score - cost < network->best + 1e-3))
        return;
    network->best = score - cost;
    network->loop.count = depth + 1;
    for (int i = 0; i <= depth; i++)
        network->loop.strands[i] = arcs[network->path[i].arc].strand;
}

/* Tries every loop that starts with an arc and has no earlier road in it. */
static void search_from(Network *network, int start)
{
    Arc *const arcs = network->arcs;
    extend(network, 0, start, 0);
    for (int depth = 0; depth >= 0 && network->steps++ < STEPS_MAX;) {
        const int last = network->path[depth].arc;
        const int next = network->path[depth].next;
        if (next == NONE) {
            arcs[last].used = arcs[last ^ 1].used = false;
            depth--;
            continue;
        }
        network->path[depth].next = arcs[next].sibling;
        if (next < start || arcs[next].used || !may_drive(network, next))
            continue;
        const double cost = turn_cost(network, &arcs[last], &arcs[next]);
        if (cost >= 0) {
            extend(network, depth + 1, next, network->path[depth].score - cost);
            depth++;
        }
    }
    network->loop.tangled = network->steps >= STEPS_MAX;
}

NetworkLoop network_loop(const Outline *outline, const Strand lines[], int count)
{
    Network *const network = NEW(Network, 1);
    network->outline = outline;
    network->node_of = NEW(int, outline->count);
    network->nodes = NEW(Node, outline->count);
    find_nodes(network, lines, count);
    for (int i = 0; i < count; i++)
        cut_line(network, lines[i]);
    link_arcs(network);
    network->loop.strands = NEW(Strand, network->arc_count / 2 + 1);
    for (int i = 0; i < network->arc_count && !network->loop.tangled; i++)
        if (may_drive(network, i))
            search_from(network, i);
    NetworkLoop loop = network->loop;
    loop.count = loop.tangled ? 0 : loop.count;
    free(network->node_of);
    free(network->nodes);
    free(network);
    return loop;
}
