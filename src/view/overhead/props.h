/* The things that stand beside a track, as shapes for colour and as sketches in letters. */
#ifndef HAIRPIN_VIEW_OVERHEAD_PROPS_H
#define HAIRPIN_VIEW_OVERHEAD_PROPS_H

#include "base/vec.h"
#include "view/palette.h"

/* How far a prop reaches from its centre, across and down, in metres. */
Vec props_reach(PropKind kind);

/* Which of its inks a prop has at an offset from its centre, or -1 where it does not cover it. */
int props_ink_at(PropKind kind, Vec offset);

/* The letter of its sketch at an offset, or a space. `cell` is a letter's size in metres. */
char props_letter_at(PropKind kind, Vec offset, Vec cell);

#endif
