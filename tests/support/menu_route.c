#include "support/menu_route.h"

#include "modes/commands.h"
#include "support/runner.h"
#include "support/scratch.h"

static const char *moves(int rows)
{
    const char *keys = "";
    for (int i = 0; i < rows || i < -rows; i++)
        keys = scratch_format("%s%s", keys, rows > 0 ? "j" : "k");
    return keys;
}

static MenuPlace place_of(const char *label)
{
    const MenuPlace place = commands_menu_place(label);
    ck_assert_msg(place.row >= 0, "the menu has no '%s'", label);
    return place;
}

const char *menu_route(const char *from, const char *to)
{
    const MenuPlace start = from != NULL ? place_of(from) : (MenuPlace){0, -1};
    const MenuPlace end = place_of(to);
    return scratch_format("%s%s%s%s\r", start.entry >= 0 ? "h" : "", moves(end.row - start.row),
                          end.entry >= 0 ? "l" : "", end.entry >= 0 ? moves(end.entry) : "");
}
