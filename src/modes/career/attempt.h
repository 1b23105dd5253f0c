/* The player's tries at one event: it follows the race, coaches a lesson, and banks the stars. */
#ifndef HAIRPIN_MODES_CAREER_ATTEMPT_H
#define HAIRPIN_MODES_CAREER_ATTEMPT_H

#include "app/app.h"
#include "career/career.h"
#include "career/coach.h"
#include "modes/career/event_setup.h"
#include "modes/race/session.h"

/* Starts with the first three fields set, and the rest zeroed. */
typedef struct {
    const EventSetup *setup;
    Career *career;
    bool autopilot; /* which earns nothing */

    Career before; /* as the last results left it */
    Deeds deeds;
    Coach coach;
    Performance performance;
    Stars met, lost; /* by this run */
    int news_goal,
        news_steps; /* the star that has just been won or lost, and for how long it shows */
    bool begun, ended, saved;
    int steps_since_end;
} Attempt;

/* These three are a Series' `start`, `stepped` and `score`. */
void attempt_start(Attempt *attempt);
void attempt_step(Attempt *attempt, App *app, Session *session);
void attempt_end(Attempt *attempt, App *app, const Field *ending);

/* The event's stars, from this run and all before it. */
static inline Stars attempt_held(const Attempt *attempt)
{
    return attempt->career->stars[attempt->setup->index];
}

/* The livery that has been won since the last results, or 0. */
int attempt_new_livery(const Attempt *attempt);

/* The event that follows the results: this one again, until it has a star. */
int attempt_next_event(const Attempt *attempt);

#endif
