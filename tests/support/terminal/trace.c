#include "support/terminal/trace.h"

#include <check.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/scalar.h"
#include "support/scratch.h"
#include "support/terminal/pty.h"

static const char HEADER[] = "tick,time,throttle,brake,steer,x,y,heading,speed,lap";

static struct {
    int source, held_open;
    Buffer unread; /* from the start of the first line that is not yet whole */
    bool has_header;
    TraceRow *rows;
    size_t count, capacity;
} trace = {.source = -1, .held_open = -1};

static void forget(void)
{
    if (trace.source >= 0)
        (void)close(trace.source);
    if (trace.held_open >= 0)
        (void)close(trace.held_open);
    trace.source = trace.held_open = -1;
    trace.count = trace.unread.size = 0;
    trace.has_header = false;
}

const char *trace_file(void)
{
    forget();
    const char *const path = scratch_write("telemetry.csv", "");
    trace.source = open(path, O_RDONLY | O_CLOEXEC);
    scratch_require(trace.source >= 0, path);
    return path;
}

const char *trace_live(void)
{
    forget();
    const Pty pty = pty_open();
    struct termios modes = pty.modes;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    scratch_require(tcsetattr(pty.slave, TCSANOW, &modes) == 0, pty.path);
    trace.source = pty.master;
    trace.held_open = pty.slave;
    return pty.path;
}

static void add_row(const char *line)
{
    TraceRow row;
    double *const fields[] = {&row.tick, &row.time, &row.throttle, &row.brake, &row.steer,
                              &row.x,    &row.y,    &row.heading,  &row.speed, &row.lap};
    const char *at = line;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        char *end = NULL;
        *fields[i] = strtod(at, &end);
        if (end == at || (*end != ',' && *end != '\n') || !isfinite(*fields[i]))
            ck_abort_msg("a bad row of telemetry: %s", line);
        at = end + 1;
    }
    trace.rows = memory_reserve(trace.rows, trace.count + 1, &trace.capacity, sizeof row);
    trace.rows[trace.count++] = row;
}

static void take_line(const char *line)
{
    if (trace.has_header)
        add_row(line);
    else if (strncmp(line, HEADER, strlen(HEADER)) != 0)
        ck_abort_msg("a bad header: %s", line);
    trace.has_header = true;
}

int trace_count(void)
{
    char bytes[4096];
    for (ssize_t size; trace.source >= 0 && (size = read(trace.source, bytes, sizeof bytes)) > 0;) {
        for (ssize_t i = 0; i < size; i++) {
            buffer_add(&trace.unread, &bytes[i], 1);
            if (bytes[i] != '\n')
                continue;
            buffer_add(&trace.unread, "", 1);
            take_line(trace.unread.bytes);
            trace.unread.size = 0;
        }
    }
    return (int)trace.count;
}

TraceRow trace_row(int index)
{
    return trace.rows[index];
}

TraceRow trace_last(void)
{
    const int count = trace_count();
    return count > 0 ? trace.rows[count - 1] : (TraceRow){0};
}

void trace_expect_complete(void)
{
    const int count = trace_count();
    ck_assert_int_gt(count, 0);
    ck_assert_msg(trace.unread.size == 0, "the last row of telemetry is cut short");
    for (int i = 0; i < count; i++)
        if (trace.rows[i].tick != i + 1)
            ck_abort_msg("row %d of telemetry is for step %g", i + 1, trace.rows[i].tick);
}
