#include "support/terminal/menu.h"

#include "support/menu_route.h"
#include "support/terminal/expect.h"

const char *menu_keys(PtyHarness *pty, const char *item)
{
    AWAIT_TEXT(pty, IN_MENU);
    return menu_route(NULL, item);
}
