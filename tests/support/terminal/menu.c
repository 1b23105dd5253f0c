#include "support/terminal/menu.h"

#include "support/terminal/expect.h"

const char *menu_keys(Rig *rig, const char *item)
{
    static const char first[] = " Quick race ";
    const char *const wanted = scratch_format(" %s ", item);
    AWAIT(rig, rig_shows(rig, first) && rig_shows(rig, wanted) && rig_shows(rig, IN_MENU));
    const char *const start = strstr(rig_text(rig), first);
    const char *const end = strstr(start, wanted);
    const char *keys = "\r";
    for (const char *at = start; at != end && *at != '\0'; at++)
        if (*at == '\n')
            keys = scratch_format("j%s", keys);
    return keys;
}
