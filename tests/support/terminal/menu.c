#include "support/terminal/menu.h"

#include "support/terminal/expect.h"

static int lines_down_to(const char *from, const char *text)
{
    const char *const end = strstr(from, text);
    int lines = 0;
    for (const char *at = from; at != end && *at != '\0'; at++)
        lines += *at == '\n';
    return lines;
}

const char *menu_keys(PtyHarness *pty, const char *item)
{
    static const char first[] = " Quick race ";
    const char *const wanted = scratch_format(" %s ", item);
    AWAIT(pty, pty_harness_shows(pty, first) && pty_harness_shows(pty, wanted) &&
                   pty_harness_shows(pty, IN_MENU));
    const char *const start = strstr(pty_harness_text(pty), first);
    /* A tall window has blank lines between the entries. */
    const int pitch = lines_down_to(start, " Choose a track ") > 1 ? 2 : 1;
    const char *keys = "\r";
    for (int i = lines_down_to(start, wanted) / pitch; i > 0; i--)
        keys = scratch_format("j%s", keys);
    return keys;
}
