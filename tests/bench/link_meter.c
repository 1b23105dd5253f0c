#include "bench/link_meter.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "os/clock.h"
#include "physics/body.h"
#include "support/scratch.h"

static const double BURST_GAP = 0.004;
enum { FIRST_FRAME_EDITS = 150 }; /* more than tmux's status line alone */

static bool fits(const char *text, const char *pattern)
{
    for (; *pattern != '\0'; text++, pattern++)
        if (*pattern == '9' ? !isdigit((unsigned char)*text) : *text != *pattern)
            return false;
    return true;
}

/* The time of the step on screen, from the first time on the top line that starts as `pattern`
 * does; NAN if there is none. A clock in tenths can only make the picture seem older than it is. */
static double read_clock(PtyHarness *pty, const char *pattern)
{
    const char *text = grid_text(pty_harness_grid(pty), 0, 1, &pty->text);
    while (*text != '\0' && !fits(text, pattern))
        text++;
    if (*text == '\0')
        return (double)NAN;
    /* Hundredths are rounded down, and are fine enough to tell which step it was. */
    const double shown = (text[0] - '0') * 60 + strtod(text + 2, NULL);
    return ceil(shown * SPORT_STEPS_PER_SECOND - 0.01) / SPORT_STEPS_PER_SECOND;
}

/* On a busy host a large frame can pause half way, and must not count as two. */
static void follow_marks(Meter *meter, const Packet *packet)
{
    const size_t last = sizeof meter->tail - 2;
    for (size_t i = 0; i < packet->size; i++) {
        memmove(meter->tail, meter->tail + 1, last);
        meter->tail[last] = packet->bytes[i];
        if (strcmp(meter->tail, meter->mid_frame ? MODES_FRAME_END : MODES_FRAME_BEGIN) == 0)
            meter->mid_frame = !meter->mid_frame;
    }
}

static void watch(PtyHarness *pty, const Packet *packet)
{
    Meter *const meter = pty->watcher;
    if (meter->count == 0 ||
        (!meter->mid_frame && packet->sent_at - meter->last_sent_at > BURST_GAP)) {
        meter->bursts =
            memory_reserve(meter->bursts, meter->count + 1, &meter->capacity, sizeof(Burst));
        meter->bursts[meter->count++] = (Burst){.sent_at = packet->sent_at};
        meter->clock_before = meter->clock;
    }
    Burst *const burst = &meter->bursts[meter->count - 1];
    meter->last_sent_at = packet->sent_at;
    follow_marks(meter, packet);
    meter->clock = read_clock(pty, meter->through_ssh ? "9:99.9" : "9:99.99");
    burst->shown_at = packet->due_at;
    burst->lag = meter->clock > meter->clock_before ? packet->sent_at - meter->clock : (double)NAN;
    burst->bytes += packet->size;
    burst->edits += pty->emulator.display.edits - meter->edits;
    meter->edits = pty->emulator.display.edits;
}

void meter_attach(Meter *meter, PtyHarness *pty, bool through_ssh)
{
    *meter = (Meter){.pty = pty, .through_ssh = through_ssh};
    pty->watch = watch;
    pty->watcher = meter;
}

void meter_free(Meter *meter)
{
    free(meter->bursts);
}

static int by_value(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double meter_p95(double values[], size_t count)
{
    if (count == 0)
        return (double)NAN;
    qsort(values, count, sizeof *values, by_value);
    return values[count * 95 / 100];
}

static double cpu_seconds(pid_t pid)
{
    clockid_t id = 0;
    struct timespec used;
    if (pid <= 0 || clock_getcpuclockid(pid, &id) != 0 || clock_gettime(id, &used) != 0)
        return (double)NAN;
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static double peak_mib(pid_t pid)
{
    const char *const status = scratch_read(scratch_format("/proc/%d/status", (int)pid));
    const char *line = strstr(status, "VmHWM:");
    line = line != NULL ? line : strstr(status, "VmRSS:");
    return line != NULL ? strtod(line + strlen("VmHWM:"), NULL) / 1024 : (double)NAN;
}

static double write_calls(pid_t pid)
{
    const char *const line =
        strstr(scratch_read(scratch_format("/proc/%d/io", (int)pid)), "syscw:");
    return line != NULL ? strtod(line + strlen("syscw:"), NULL) : (double)NAN;
}

static double first_frame(const Meter *meter)
{
    long edits = 0;
    for (size_t i = 0; i < meter->count; i++) {
        edits += meter->bursts[i].edits;
        if (edits >= FIRST_FRAME_EDITS)
            return meter->bursts[i].shown_at - meter->pty->started_at;
    }
    return (double)NAN;
}

static Reading read_bursts(const Meter *meter, size_t first, size_t count, double seconds)
{
    const Burst *const bursts = meter->bursts + first;
    /* The promptest frame fixes when the race clock started. fmin and fmax pass over a NAN. */
    double least_lag = (double)NAN;
    for (size_t i = 0; i < first + count; i++)
        least_lag = fmin(least_lag, meter->bursts[i].lag);
    double *const ages = NEW(double, count + 1);
    double *const gaps = NEW(double, count + 1);
    size_t frames = 0;
    size_t aged = 0;
    size_t bytes = 0;
    double shown_at = 0;
    for (const Burst *burst = bursts; burst < bursts + count; burst++) {
        bytes += burst->bytes;
        if (burst->edits == 0)
            continue;
        gaps[frames++] = burst->shown_at - shown_at;
        if (!meter->through_ssh || !isnan(burst->lag))
            ages[aged++] = burst->shown_at - burst->sent_at + fmax(0, burst->lag - least_lag);
        shown_at = burst->shown_at;
    }
    const double rate = (double)frames / seconds;
    const Reading reading = {
        .frames_per_second = rate,
        .unevenness = meter_p95(gaps + 1, frames > 0 ? frames - 1 : 0) * rate,
        .age = meter_p95(ages, aged),
        .kbit = (double)bytes * 8 / 1000 / seconds,
    };
    free(ages);
    free(gaps);
    return reading;
}

Reading meter_read(Meter *meter, pid_t pid, double seconds)
{
    const size_t first = meter->count;
    const double cpu_before = cpu_seconds(pid);
    const double writes_before = write_calls(pid);
    pty_harness_run(seconds);
    /* The last burst may not all have arrived. */
    const size_t count = meter->count > first ? meter->count - first - 1 : 0;
    Reading reading = read_bursts(meter, first, count, seconds);
    reading.cpu_share = (cpu_seconds(pid) - cpu_before) / seconds;
    /* The game makes two for a frame: curses's to its spool, and its own to the terminal. */
    if (meter->through_ssh)
        reading.frames_per_second =
            fmin(reading.frames_per_second, (write_calls(pid) - writes_before) / 2 / seconds);
    reading.peak_mib = peak_mib(pid);
    reading.coarse = pty_harness_shows(meter->pty, "slow link");
    reading.first_frame = first_frame(meter);
    return reading;
}
