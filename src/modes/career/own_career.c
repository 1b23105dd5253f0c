#include "modes/career/own_career.h"

#include "store/careers.h"

Career *own_career(App *app)
{
    static const char memo_key = 0;
    Career *const career = app_memo(app, &memo_key, sizeof *career);
    careers_load(app->store, career);
    app->settings.viewing.livery = career->livery;
    return career;
}

void own_career_wear(App *app, Career *career, int livery)
{
    (void)careers_wear(app->store, career, livery);
    app->settings.viewing.livery = livery;
}
