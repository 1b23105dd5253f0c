#include "modes/race/catalogue.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/names.h"
#include "track/builtin.h"
#include "track/trackfile.h"

Catalogue catalogue_open(CatalogueKind kind, Store *store)
{
    Catalogue catalogue = {kind, .own = own_tracks_list(kind == CATALOGUE_TRACKS ? store : NULL)};
    catalogue.count = kind == CATALOGUE_TRACKS ? track_source_count(&catalogue.own)
                                               : names_count(builtin_air_name);
    catalogue.listings = NEW(Listing, (size_t)catalogue.count);
    return catalogue;
}

void catalogue_add_extras(Catalogue *catalogue, const CatalogueExtra *extras, int count)
{
    catalogue->extras = extras;
    catalogue->extra_count = count;
    catalogue->count += count;
    free(catalogue->listings);
    catalogue->listings = NEW(Listing, (size_t)catalogue->count);
}

const CatalogueExtra *catalogue_extra(const Catalogue *catalogue, int index)
{
    const int place = index - (catalogue->count - catalogue->own.count - catalogue->extra_count);
    return place >= 0 && place < catalogue->extra_count ? &catalogue->extras[place] : NULL;
}

static int without_extras(const Catalogue *catalogue, int index)
{
    return catalogue_is_own(catalogue, index) ? index - catalogue->extra_count : index;
}

TrackSource catalogue_source(const Catalogue *catalogue, int index)
{
    if (catalogue_extra(catalogue, index) != NULL)
        return track_source_file("");
    if (catalogue->kind == CATALOGUE_AIR_COURSES)
        return (TrackSource){TRACK_SOURCE_BUILTIN, .number = builtin_first(BUILTIN_AIR) + index};
    return track_source_at(&catalogue->own, without_extras(catalogue, index));
}

const char *catalogue_name(const Catalogue *catalogue, int index)
{
    const CatalogueExtra *const extra = catalogue_extra(catalogue, index);
    if (extra != NULL)
        return extra->name;
    if (catalogue->listings[index].track != NULL)
        return catalogue->listings[index].track->info.name;
    return catalogue->kind == CATALOGUE_AIR_COURSES
               ? builtin_air_name(index)
               : track_source_name(&catalogue->own, without_extras(catalogue, index));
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
    const CatalogueExtra *const extra = catalogue_extra(catalogue, index);
    Track track;
    Error ignored;
    if (extra != NULL ? trackfile_read(&track, extra->text, &ignored)
                      : track_source_load(&track, &source, &ignored))
        listing->track = memory_copy(&track, sizeof track);
    listing->read = true;
}

void catalogue_score(Catalogue *catalogue, Store *store, int index)
{
    Listing *const listing = &catalogue->listings[index];
    catalogue_read(catalogue, index);
    listing->best = listing->track != NULL && catalogue_extra(catalogue, index) == NULL
                        ? personal_best_overall(store, listing->track)
                        : (BestLap){0};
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
