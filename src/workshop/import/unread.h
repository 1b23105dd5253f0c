/* Formats that people keep circuits in, and that are not read. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_UNREAD_H
#define HAIRPIN_WORKSHOP_IMPORT_UNREAD_H

#include "base/lines.h"

/* Fails, naming the format and what to do, if a file's bytes are in one of them. */
bool unread_check(Source source, Error *error);

#endif
