#include "support/visit.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "os/file.h"
#include "support/menu_route.h"

void visit_give_name(PtyHarness *pty, const char *name)
{
    AWAIT_TEXT(pty, ASKS_NAME);
    pty_harness_send(pty, name);
    AWAIT_TEXT(pty, scratch_format("%s_", name));
    pty_harness_tap(pty, ENTER);
}

void visit_choose(PtyHarness *pty, int rows_down)
{
    for (int i = 0; i < rows_down; i++)
        pty_harness_tap(pty, ARROW_DOWN);
    pty_harness_tap(pty, ENTER);
}

void visit_open(PtyHarness *pty, const Command *from, const Command *to)
{
    for (const char *key = menu_route(from != NULL ? from->label : NULL, to->label); *key != '\0';
         key++)
        pty_harness_tap(pty, *key == '\r' ? ENTER : *key);
}

void visit_leave_kiosk(PtyHarness *pty)
{
    pty_harness_tap(pty, 'q');
    AWAIT_TEXT(pty, "Race others");
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
}

void visit_await_server_end(void)
{
    const int lock = open(scratch_format("%s.lock", server_harness_socket()), O_RDONLY);
    ck_assert_int_ge(lock, 0);
    ck_assert_int_eq(flock(lock, LOCK_EX), 0);
    ck_assert(!file_exists(server_harness_socket()));
    ck_assert_int_eq(close(lock), 0);
}
