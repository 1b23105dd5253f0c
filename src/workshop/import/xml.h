/* A circuit as GPX or KML. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_XML_H
#define HAIRPIN_WORKSHOP_IMPORT_XML_H

#include "workshop/outline.h"

enum { XML_DEPTH_MAX = 32 };

/* False in a build without Expat, where reading always fails and says why. */
bool xml_available(void);

/* Adds the points in a UTF-8 text to an outline. `line` is where it failed, or 0. */
bool xml_read(Outline *outline, const char *text, int *line, Error *error);

#endif
