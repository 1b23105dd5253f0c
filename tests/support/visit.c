#include "support/visit.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "os/file.h"

void visit_give_name(Rig *rig, const char *name)
{
    AWAIT_TEXT(rig, ASKS_NAME);
    rig_send(rig, name);
    AWAIT_TEXT(rig, scratch_format("%s_", name));
    rig_tap(rig, ENTER);
}

void visit_choose(Rig *rig, int rows_down)
{
    for (int i = 0; i < rows_down; i++)
        rig_tap(rig, ARROW_DOWN);
    rig_tap(rig, ENTER);
}

static int row_of(const Command *command)
{
    int row = 0;
    while (commands_in_menu(row) != command)
        row++;
    return row;
}

void visit_open(Rig *rig, const Command *from, const Command *to)
{
    for (int row = row_of(from); row > row_of(to); row--)
        rig_tap(rig, ARROW_UP);
    visit_choose(rig, row_of(to) - row_of(from));
}

void visit_leave_kiosk(Rig *rig)
{
    rig_tap(rig, 'q');
    AWAIT_TEXT(rig, "Race others");
    rig_tap(rig, 'q');
    expect_end(rig, 0);
}

void visit_await_server_end(void)
{
    const int lock = open(scratch_format("%s.lock", venue_socket()), O_RDONLY);
    ck_assert_int_ge(lock, 0);
    ck_assert_int_eq(flock(lock, LOCK_EX), 0);
    ck_assert(!file_exists(venue_socket()));
    ck_assert_int_eq(close(lock), 0);
}
