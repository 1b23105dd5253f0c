#include "support/fixture.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "support/runner.h"
#include "track/trackfile.h"

Source fixture_source(const char *text)
{
    return (Source){"test", text, strlen(text)};
}

Track fixture_track(const char *lines)
{
    Buffer text = {0};
    if (strncmp(lines, RELIEF, strlen(RELIEF)) != 0)
        buffer_add_text(&text, HEADER);
    buffer_add_text(&text, lines);
    Track track;
    Error error;
    const bool ok = trackfile_read(&track, (Source){"test", text.bytes, text.size}, &error);
    buffer_free(&text);
    REQUIRE(ok, "%s", error.text);
    return track;
}

FileData fixture_file(const char *name)
{
    char path[256];
    (void)snprintf(path, sizeof path, "tests/data/%s", name);
    FileData data;
    Error error;
    const bool ok = file_read(runner_source_path(path), 1 << 20, &data, &error);
    REQUIRE(ok, "%s", error.text);
    Buffer text = {data.bytes, data.size, data.size};
    buffer_add(&text, "", 1);
    return (FileData){text.bytes, data.size};
}

void fixture_fidget(Controls *controls, Rng *rng)
{
    if (rng_below(rng, 20) != 0)
        return;
    const double throttle = rng_between(rng, -0.5, 3);
    const double brake = rng_between(rng, -6, 2);
    *controls = controls_make(throttle, brake, rng_between(rng, -1.5, 1.5));
}
