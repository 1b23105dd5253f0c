/* What the server's messages do to the screens. */
#ifndef HAIRPIN_MODES_ONLINE_SERVER_NEWS_H
#define HAIRPIN_MODES_ONLINE_SERVER_NEWS_H

#include "modes/online/online.h"

/* The pump for the Feed of an Online. */
bool server_news_pump(Feed *feed, App *app);

#endif
