/* Warnings that an import may not be the circuit that was meant. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_DOUBTS_H
#define HAIRPIN_WORKSHOP_IMPORT_DOUBTS_H

#include "workshop/import/fit.h"

/* Remarks on road that was made up or moved far, and on an unlikely size. */
void doubts_remark(Outline *outline, const Fit *fit);

#endif
