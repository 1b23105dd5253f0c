/* Shows a player into the lobby, and sends off a kiosk's guest who is no longer there. */
#ifndef HAIRPIN_MODES_ONLINE_KIOSK_H
#define HAIRPIN_MODES_ONLINE_KIOSK_H

#include "app/app.h"

/* Opens the lobby, but first asks a guest who has no name for one. */
void kiosk_show_in(App *app);

/* Call often. It may end the game. True if the picture has changed. */
bool kiosk_check(App *app);

#endif
