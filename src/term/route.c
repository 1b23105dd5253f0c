#include "term/route.h"

#include "base/text.h"
#include "os/environment.h"

static const double BYTES_PER_KBIT = 125;
static const double HIDDEN_LINK_KBIT = 100, LOCAL_KBIT = 4000;

static bool is_set(const char *name)
{
    return *environment_get(name) != '\0';
}

PaceLimits route_limits(int frames_per_second, int kbit)
{
    const bool remote = is_set("SSH_CONNECTION") || is_set("SSH_CLIENT") || is_set("SSH_TTY");
    /* These answer queries themselves, and so hide the link behind them. */
    const char *const type = environment_get("TERM");
    const bool multiplexed =
        is_set("TMUX") || is_set("STY") || text_starts(type, "screen") || text_starts(type, "tmux");
    if (kbit > 0)
        return (PaceLimits){frames_per_second, kbit * BYTES_PER_KBIT, kbit * BYTES_PER_KBIT};
    return (PaceLimits){
        .frames_per_second = frames_per_second,
        .budget = remote && multiplexed ? HIDDEN_LINK_KBIT * BYTES_PER_KBIT : 0,
        .blind_budget = (remote ? HIDDEN_LINK_KBIT : LOCAL_KBIT) * BYTES_PER_KBIT,
    };
}
