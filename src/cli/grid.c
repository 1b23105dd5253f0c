#include "cli/grid.h"

#include "workshop/medals.h"

/* The share of a lap's time that one step of difficulty is worth. */
static const double DIFFICULTY_STEP = 0.07;

/* A vehicle that a rival might drive. */
typedef struct {
    const Vehicle *vehicle;
    double steps;  /* of difficulty, by which it is slower here than the player's */
    bool possible; /* the track allows it, and the autopilot gets round in it */
} Offer;

typedef struct {
    Offer items[PLAN_VEHICLES_MAX];
    int count;
} Offers;

/* Every road vehicle, in an order that depends on the seed alone, and not on the track. */
static Offers make_offers(const RaceSpec *spec, const Vehicle *own, uint64_t seed)
{
    TrackInfo all = {0};
    plan_allow_all(&all);
    const int own_par = medals_par(spec->track, own, spec->rules);
    Offers offers = {.count = all.vehicle_count};
    Rng rng = {~seed};
    for (int i = 0; i < offers.count; i++) {
        const Vehicle *const vehicle = all.vehicles[i];
        const bool timed =
            vehicle != own && own_par > 0 && plan_allows(&spec->track->info, vehicle);
        const int par = timed ? medals_par(spec->track, vehicle, spec->rules) : 0;
        const int swap = rng_below(&rng, i + 1);
        offers.items[i] = offers.items[swap];
        offers.items[swap] = (Offer){
            vehicle, par > 0 ? (par - own_par) / (DIFFICULTY_STEP * lesser_int(par, own_par)) : 0,
            par > 0 || vehicle == own};
    }
    return offers;
}

/* Whether there is a driver good enough, or bad enough, to make up for the vehicle. */
static bool is_fair(const Offer *offer, Difficulty difficulty)
{
    const int needed = (int)difficulty + round_int(offer->steps);
    return offer->possible && needed >= 0 && needed < DIFFICULTY_COUNT;
}

/* Each rival has a favourite, and takes the next in the order where that cannot race fairly. The
 * player's own vehicle always can. */
static const Offer *choice_of(const Offers *offers, int entrant, Difficulty difficulty)
{
    int index = entrant % offers->count;
    while (!is_fair(&offers->items[index], difficulty))
        index = (index + 1) % offers->count;
    return &offers->items[index];
}

/* NULL if there is no other. */
static const Offer *nearest_other(const Offers *offers, const Vehicle *own)
{
    const Offer *nearest = NULL;
    for (const Offer *offer = offers->items; offer < offers->items + offers->count; offer++)
        if (offer->possible && offer->vehicle != own &&
            (nearest == NULL || fabs(offer->steps) < fabs(nearest->steps)))
            nearest = offer;
    return nearest;
}

static void give(RaceSpec *spec, int entrant, const Offer *offer)
{
    const int slot = field_slot_of(spec, entrant);
    spec->vehicles[slot] = offer->vehicle;
    spec->handicaps[slot] = round_int(offer->steps);
}

/* If all the rivals end up in the player's vehicle, the weakest takes the nearest other. */
static void mix(RaceSpec *spec, uint64_t seed)
{
    const Vehicle *const own = spec->vehicles[0];
    const Offers offers = make_offers(spec, own, seed);
    bool mixed = false;
    for (int entrant = race_spec_players(spec); entrant < spec->racer_count; entrant++) {
        const Offer *const choice = choice_of(&offers, entrant, spec->difficulty);
        give(spec, entrant, choice);
        mixed = mixed || choice->vehicle != own;
    }
    const Offer *const other = nearest_other(&offers, own);
    if (!mixed && other != NULL)
        give(spec, spec->racer_count - 1, other);
}

RaceSpec grid_spec(RaceChoices choices, const Track *track, const Cup *cup)
{
    const uint64_t first_seed = choices.seed;
    const int races_run = cup != NULL ? cup->races_run : 0;
    choices.seed += (uint64_t)races_run;
    RaceSpec spec = field_draw_grid(race_setup_spec(choices, track, choices.format));
    for (int slot = 0; races_run > 0 && slot < spec.racer_count; slot++)
        spec.entrants[slot] = cup_entrant_at(cup, slot + 1);
    if (choices.makes == MAKES_MIXED && spec.racer_count > race_spec_players(&spec) &&
        !track->info.air)
        mix(&spec, first_seed);
    return spec;
}
