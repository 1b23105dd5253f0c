#include "view/race_view.h"

enum { TAG_TIME = 3000 }; /* milliseconds into each lap */

const Livery *race_view_livery(const RaceView *race_view, int racer)
{
    return palette_worn(race_view->entrants[racer],
                        race_view->people == NULL ? race_view->viewing.livery : 0);
}

bool race_view_has_place(const RaceView *race_view)
{
    const Race *const race = race_view->race;
    return race->racer_count > 1 && (!race_spec_format(race->format)->scores_drifts ||
                                     race_still_racing(&race->racers[race_view->player]));
}

bool race_view_ghost(const RaceView *race_view, int index, ShownGhost *shown)
{
    static const Livery liveries[RACE_VIEW_GHOSTS] = {
        {.bright = {51, WHITE}, .deep = {30, BLACK}},
        {.bright = {213, MAGENTA}, .deep = {90, MAGENTA}},
        {.bright = {111, CYAN}, .deep = {25, BLUE}},
        {.bright = {156, GREEN}, .deep = {22, GREEN}}};
    const Race *const race = race_view->race;
    const Trial *const trial = race_view->trial;
    if (trial == NULL || trial->hidden || race->racers[0].finish_time > 0)
        return false;
    const Ghost *const ghost = index == 0 ? &trial->best : trial_rival(trial, index - 1);
    if (ghost->time == 0)
        return false;
    *shown = (ShownGhost){.shape = ghost->shape,
                          .badge = "BGHK"[index],
                          .body = ghost_body(ghost, race->track->info.world, trial_lap_time(race)),
                          .livery = &liveries[index],
                          .tag = index == 0 && trial_lap_time(race) < TAG_TIME ? "BEST" : NULL};
    return true;
}
