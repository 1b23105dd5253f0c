/* Small tracks to start from. */
#ifndef HAIRPIN_EDITOR_TEMPLATES_H
#define HAIRPIN_EDITOR_TEMPLATES_H

#include "base/lines.h"

/* A track file with no road yet. */
Source templates_blank(void);

/* NULL past the last. */
const char *templates_name(int index);
Source templates_source(int index);

#endif
