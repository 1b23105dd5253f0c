#include "support/terminal/menu.h"

#include "support/terminal/expect.h"

const char *menu_keys(PtyHarness *pty, const char *item)
{
    static const char first[] = " Quick race ";
    const char *const wanted = scratch_format(" %s ", item);
    AWAIT(pty, pty_harness_shows(pty, first) && pty_harness_shows(pty, wanted) &&
                   pty_harness_shows(pty, IN_MENU));
    const char *const start = strstr(pty_harness_text(pty), first);
    const char *const end = strstr(start, wanted);
    const char *keys = "\r";
    for (const char *at = start; at != end && *at != '\0'; at++)
        if (*at == '\n')
            keys = scratch_format("j%s", keys);
    return keys;
}
