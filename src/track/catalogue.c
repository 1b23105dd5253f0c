#include "track/catalogue.h"

#include "base/text.h"
#include "track/builtin.h"
#include "track/trackfile.h"

Source catalogue_source(int index)
{
    const BuiltinTrack *const builtin = &builtin_tracks[index];
    return (Source){builtin->name, (const char *)builtin->text, builtin->size};
}

bool catalogue_read(Track *track, int index, Error *error)
{
    if (!trackfile_read(track, catalogue_source(index), error))
        return false;
    text_copy_printable(track->builtin, sizeof track->builtin, builtin_name(index));
    return true;
}
