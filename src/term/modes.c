#include "term/modes.h"

void modes_greeting(Modes modes, Buffer *out)
{
    /* The first query has nothing before it, so it measures the bare round trip. */
    if (modes.ansi)
        buffer_add_text(out, MODES_STATUS_QUERY);
    terminfo_add(out, "smcup", 0, 0);
    terminfo_add(out, "civis", 0, 0);
    if (!modes.ansi)
        return;
    buffer_add_text(out, "\033[?1004h");
    if (modes.mouse)
        buffer_add_text(out, "\033[?1002h\033[?1003h\033[?1006h");
    /* Each screen has its own stack of keyboard flags, so they are pushed after the switch. */
    if (modes.releases)
        buffer_add_text(out, "\033[>15u\033[?u");
    buffer_add_text(out, MODES_FENCE_QUERY);
}

void modes_farewell(Modes modes, Buffer *out)
{
    if (modes.ansi) {
        /* A frame may have been cut short anywhere: in a sequence, a scrolling region or insert
         * mode. */
        buffer_add_text(out, MODES_FRAME_END "\033[r\033[4l\033[?7h\033[?1004l");
        if (modes.mouse)
            buffer_add_text(out, "\033[?1006l\033[?1003l\033[?1002l");
        if (modes.releases)
            buffer_add_text(out, "\033[<u\033[?9001l");
    }
    terminfo_add(out, "sgr0", 0, 0);
    terminfo_add(out, "clear", 0, 0);
    terminfo_add(out, "cnorm", 0, 0);
    terminfo_add(out, "rmcup", 0, 0);
    /* Where both screens share one saved cursor, that restores any colours that curses saved. */
    terminfo_add(out, "sgr0", 0, 0);
    if (modes.ansi)
        buffer_add_text(out, MODES_FENCE_QUERY);
}
