#include "modes/online/kiosk.h"

#include "modes/online/online.h"
#include "store/guests.h"

static const double WARNING_SECONDS = 30;

static void open_lobby(App *app)
{
    Error error;
    Online *const online = online_connect(&app->options, &error);
    if (online != NULL)
        app_push(app, lobby_screen(online));
    else
        app_say(app, label_format("Cannot race others: %.130s",
                                  guests_censor(app->options.store, error.text).text)
                         .text);
}

static bool take_name(App *app, const char *name, Error *error)
{
    if (!options_set_name(&app->options, name + strspn(name, " "), "a name", error))
        return false;
    if (!options_has_name(&app->options))
        return FAIL(error, "pick a name that the others will know you by");
    settings_save(&app->options, SETTING_NAME);
    app_pop(app);
    open_lobby(app);
    return true;
}

void kiosk_show_in(App *app)
{
    if (!app->options.kiosk || options_has_name(&app->options))
        open_lobby(app);
    else
        app_push(app, prompt_screen("Welcome", "What should the others call you?", "", take_name));
}

bool kiosk_check(App *app)
{
    const Options *const options = &app->options;
    if (app->touched_at == 0)
        app->touched_at = app->now;
    const double left = options->idle - (app->now - app->touched_at);
    const bool frozen = app->status.silence > options->frozen;
    if (frozen || left <= 0) {
        Error reason;
        error_set(&reason,
                  frozen ? "your terminal did not answer for %d s; goodbye"
                         : "you pressed no key for %d s; goodbye",
                  frozen ? options->frozen : options->idle);
        app_fail(app, &reason);
        return true;
    }
    if (left > lesser(WARNING_SECONDS, options->idle / 2.0))
        return false;
    app_say(app, label_format("Still there? Press a key within %.0f s", ceil(left)).text);
    app->message_until = app->now + 1;
    return true;
}
