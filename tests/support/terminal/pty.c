#include "support/terminal/pty.h"

#include <fcntl.h>
#include <stdlib.h>

#include "support/scratch.h"

Pty pty_open(void)
{
    Pty pty = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    scratch_require(pty.master >= 0 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0,
                    "posix_openpt");
    const char *const name = ptsname(pty.master);
    pty.path = scratch_format("%s", name != NULL ? name : "");
    pty.slave = open(pty.path, O_RDWR | O_NOCTTY | O_CLOEXEC);
    scratch_require(pty.slave >= 0 && tcgetattr(pty.slave, &pty.modes) == 0 &&
                        fcntl(pty.master, F_SETFD, FD_CLOEXEC) == 0 &&
                        fcntl(pty.master, F_SETFL, O_NONBLOCK) == 0,
                    "opening a pseudo-terminal");
    return pty;
}
