/* The scorecard of a round of golf. */
#ifndef HAIRPIN_VIEW_GOLF_SCORECARD_H
#define HAIRPIN_VIEW_GOLF_SCORECARD_H

#include "golf/golf_round.h"
#include "ui/panel.h"

/* "par", "+2" or "-1". */
Label scorecard_against_par(int over);

/* A panel with the card in it, to which more may be added. */
Panel scorecard_panel(const Canvas *canvas, const GolfCourse *course, const GolfLog *log,
                      const GolfRound *round);

#endif
