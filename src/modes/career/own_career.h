/* The career as this game knows it, which lasts until the game ends even if it cannot be saved. */
#ifndef HAIRPIN_MODES_CAREER_OWN_CAREER_H
#define HAIRPIN_MODES_CAREER_OWN_CAREER_H

#include "app/app.h"
#include "career/career.h"

/* Each call takes in what the file has gained. */
Career *own_career(App *app);

/* Puts a livery on the player's vehicle, and saves the choice. */
void own_career_wear(App *app, Career *career, int livery);

#endif
