/* What is said before the countdown: the event, its goals, and a vehicle that is new to the player.
 * It holds the race that is under it until a key is pressed. */
#ifndef HAIRPIN_MODES_CAREER_START_CARD_SCREEN_H
#define HAIRPIN_MODES_CAREER_START_CARD_SCREEN_H

#include "modes/career/attempt.h"

/* The attempt must outlast it. */
Screen *start_card_screen(const Attempt *attempt);

#endif
