/* Shows a kiosk's guest in, and sends off one who is no longer there. */
#ifndef HAIRPIN_APP_PORTER_H
#define HAIRPIN_APP_PORTER_H

#include "app/app.h"

/* Asks for a name if the guest has none, and then opens the lobby. */
void porter_show_in(App *app);

/* Call often. It may end the game. True if the picture has changed. */
bool porter_check(App *app);

#endif
