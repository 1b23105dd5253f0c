/* The tracks that a menu offers, each with the player's best medal on it. A track is read only when
 * it is asked for, however many the player has. */
#ifndef HAIRPIN_MODES_RACE_CATALOGUE_H
#define HAIRPIN_MODES_RACE_CATALOGUE_H

#include "cli/track_source.h"
#include "modes/race/personal_best.h"

typedef enum {
    CATALOGUE_TRACKS, /* the built-in roads, today's, and the player's own */
    CATALOGUE_AIR_COURSES,
} CatalogueKind;

typedef struct {
    Track *track; /* NULL until it has been read, and if it cannot be */
    bool read;    /* or tried */
    bool scored;  /* `best` is up to date */
    BestLap best;
} Listing;

/* A card of a menu's own, such as a cup or a host's track. It has no medal. */
typedef struct {
    const char *name;
    const char *about; /* NULL for the track's own */
    Source text;       /* of the track that it shows */
} CatalogueExtra;

typedef struct {
    CatalogueKind kind;
    OwnTracks own;
    const CatalogueExtra *extras;
    int extra_count;
    Listing *listings;
    int count;
} Catalogue;

Catalogue catalogue_open(CatalogueKind kind, Store *store);

/* Call before any track is read. They go before the player's own, and must outlast the catalogue.
 */
void catalogue_add_extras(Catalogue *catalogue, const CatalogueExtra *extras, int count);

/* NULL for any other card. */
const CatalogueExtra *catalogue_extra(const Catalogue *catalogue, int index);

/* An extra has a file's source, with no path. */
TrackSource catalogue_source(const Catalogue *catalogue, int index);

/* The track's own name once it has been read, and until then its file's. */
const char *catalogue_name(const Catalogue *catalogue, int index);

/* Whether it is one of the player's files. */
bool catalogue_is_own(const Catalogue *catalogue, int index);

void catalogue_read(Catalogue *catalogue, int index);
/* This can take a lap by the autopilot for each record. */
void catalogue_score(Catalogue *catalogue, Store *store, int index);
/* Frees a track, which will be read again. Its medal is kept until it is scored again. */
void catalogue_forget(Catalogue *catalogue, int index);

void catalogue_close(Catalogue *catalogue);

#endif
