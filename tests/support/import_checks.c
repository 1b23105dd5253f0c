#include "support/import_checks.h"

#include "base/trig.h"
#include "support/runner.h"
#include "workshop/import/circuit.h"
#include "workshop/inspect.h"

Track import_checks_import(const char *text)
{
    Track track;
    Error error;
    const bool ok = import_track(&track, fixture_source(text), (ImportWish){0}, NULL, &error);
    REQUIRE(ok, "%s", error.text);
    return track;
}

const char *import_checks_report(const char *text, ImportWish wish)
{
    static Error said;
    Track track;
    Buffer report = {0};
    if (import_track(&track, fixture_source(text), wish, &report, &said)) {
        error_set(&said, "%.*s", (int)report.size, report.bytes);
        track_free(&track);
    }
    buffer_free(&report);
    return said.text;
}

double import_checks_lap(const char *text, ImportWish wish)
{
    Outline outline;
    Error error;
    const bool ok = circuit_read(&outline, fixture_source(text), wish, &error);
    REQUIRE(ok, "%s", error.text);
    const double length = outline.length;
    outline_free(&outline);
    return length;
}

void import_checks_same(const char *text, const char *other)
{
    Track a = import_checks_import(text);
    Track b = import_checks_import(other);
    REQUIRE(a.fingerprint == b.fingerprint, "laps of %.1f and %.1f m", a.length, b.length);
    track_free(&a);
    track_free(&b);
}

const char *import_checks_refusal(Source source)
{
    static Error error;
    Track track;
    const bool ok = import_track(&track, source, (ImportWish){0}, NULL, &error);
    REQUIRE(!ok, "it became a lap of %.0f m", track.length);
    return error.text;
}

void import_checks_check(const Track *track)
{
    Inspection *const inspection = inspect_source((Source){"made", track->text, track->text_size});
    const Fault *const first = &inspection->faults.items[0];
    REQUIRE(inspect_passed(inspection), "line %d: %s%s", first->line, first->error.text,
            inspection->cut_short ? inspection->error.text : "");
    for (int i = 0; i < track->info.vehicle_count; i++)
        REQUIRE(inspection->laps[i].time > 0 && inspection->laps[i].rescues == 0, "no clean lap");
    inspect_free(inspection);
}

double import_checks_turning(const Track *track)
{
    double total = 0;
    for (int i = 0; i < track->station_count; i++)
        total += trig_turn(track->stations[i].tangent, track_station(track, i + 1)->tangent);
    return total;
}
