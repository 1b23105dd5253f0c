#include "modes/race/catalogue.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/names.h"
#include "track/builtin.h"

Catalogue catalogue_open(CatalogueKind kind, Store *store)
{
    Catalogue catalogue = {kind, .own = own_tracks_list(kind == CATALOGUE_TRACKS ? store : NULL)};
    catalogue.count =
        kind == CATALOGUE_TRACKS
            ? track_source_count(&catalogue.own)
            : names_count(kind == CATALOGUE_AIR_COURSES ? builtin_air_name : builtin_track_name);
    catalogue.listings = NEW(Listing, (size_t)catalogue.count);
    return catalogue;
}

TrackSource catalogue_source(const Catalogue *catalogue, int index)
{
    if (catalogue->kind == CATALOGUE_AIR_COURSES)
        return (TrackSource){TRACK_SOURCE_BUILTIN, .number = builtin_first(BUILTIN_AIR) + index};
    return track_source_at(&catalogue->own, index);
}

const char *catalogue_name(const Catalogue *catalogue, int index)
{
    if (catalogue->listings[index].track != NULL)
        return catalogue->listings[index].track->info.name;
    return catalogue->kind == CATALOGUE_AIR_COURSES ? builtin_air_name(index)
                                                    : track_source_name(&catalogue->own, index);
}

bool catalogue_is_own(const Catalogue *catalogue, int index)
{
    return index >= catalogue->count - catalogue->own.count;
}

void catalogue_read(Catalogue *catalogue, int index)
{
    Listing *const listing = &catalogue->listings[index];
    if (listing->read)
        return;
    const TrackSource source = catalogue_source(catalogue, index);
    Track track;
    Error ignored;
    if (track_source_load(&track, &source, &ignored))
        listing->track = memory_copy(&track, sizeof track);
    listing->read = true;
}

void catalogue_score(Catalogue *catalogue, Store *store, int index)
{
    Listing *const listing = &catalogue->listings[index];
    catalogue_read(catalogue, index);
    listing->best =
        listing->track != NULL ? personal_best_overall(store, listing->track) : (BestLap){0};
    listing->scored = true;
}

void catalogue_forget(Catalogue *catalogue, int index)
{
    Listing *const listing = &catalogue->listings[index];
    if (listing->track != NULL)
        track_free(listing->track);
    free(listing->track);
    *listing = (Listing){.best = listing->best};
}

void catalogue_close(Catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++)
        catalogue_forget(catalogue, i);
    free(catalogue->listings);
    own_tracks_free(&catalogue->own);
}
