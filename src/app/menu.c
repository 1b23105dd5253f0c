#include "app/menu.h"

#include "base/scalar.h"

int menu_move(int chosen, int count, MenuAction action)
{
    return modulo(chosen + (action == MENU_DOWN) - (action == MENU_UP), count);
}

int menu_way(MenuAction action)
{
    return (action == MENU_RIGHT) - (action == MENU_LEFT);
}

int menu_turn(int value, int count, MenuAction action)
{
    return modulo(value + menu_way(action), count);
}

bool menu_goes_back(MenuAction action)
{
    return action == MENU_BACK || action == MENU_QUIT || action == MENU_RESET;
}

bool menu_is_click(Pointer pointer)
{
    return pointer.wheel == 0 && pointer.pressed && pointer.button == BUTTON_LEFT;
}

MenuAction menu_pointer_action(Pointer pointer)
{
    if (pointer.wheel != 0)
        return pointer.wheel > 0 ? MENU_UP : MENU_DOWN;
    return pointer.pressed && pointer.button == BUTTON_RIGHT ? MENU_BACK : MENU_NONE;
}

int menu_first_shown(int chosen, int count, int shown)
{
    return clamp_int(chosen - shown / 2, 0, greater_int(0, count - shown));
}

int menu_window(Panel *panel, int chosen, int count, int shown)
{
    const int first = menu_first_shown(chosen, count, shown);
    panel->more_above = first > 0;
    panel->more_below = first + shown < count;
    return first;
}
