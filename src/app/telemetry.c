#include "app/telemetry.h"

#include <errno.h>
#include <string.h>

static void note(Telemetry *telemetry, bool ok)
{
    if (!ok && telemetry->failure == 0)
        telemetry->failure = errno;
}

bool telemetry_open(Telemetry *telemetry, const char *path, Error *error)
{
    *telemetry = (Telemetry){.path = path};
    if (path == NULL)
        return true;
    telemetry->file = fopen(path, "w");
    if (telemetry->file == NULL)
        return FAIL(error, "%s: %s", path, strerror(errno));
    /* Whole rows, so that even a crash or a kill leaves a file that reads. */
    (void)setvbuf(telemetry->file, NULL, _IOLBF, 0);
    note(
        telemetry,
        fputs(
            "tick,time,throttle,brake,steer,x,y,heading,speed,lap,height,pitch,roll,drift,charge\n",
            telemetry->file) >= 0);
    return true;
}

void telemetry_write(Telemetry *telemetry, TelemetryRow row)
{
    if (telemetry->file == NULL)
        return;
    const int written = fprintf(
        telemetry->file, "%d,%.4f,%.2f,%.2f,%.2f,%.6f,%.6f,%.6f,%.6f,%d,%.3f,%.2f,%.2f,%d,%.2f\n",
        row.tick, row.time, controls_level(row.controls.throttle),
        controls_level(row.controls.brake), controls_level(row.controls.steer),
        row.body->position.x, row.body->position.y, body_facing(row.body),
        greater(body_speed(row.body), row.body->air.speed), row.lap, body_height(row.body),
        controls_level(row.controls.pitch), controls_level(row.controls.roll), row.body->drift.side,
        floor(row.body->drift.charge * 100) / 100);
    note(telemetry, written > 0);
}

void telemetry_write_racer(Telemetry *telemetry, const Race *race, int index)
{
    const Racer *const racer = &race->racers[index];
    if (race->tick > 0)
        telemetry_write(telemetry,
                        (TelemetryRow){race->tick, race->tick * SPORT_DT, racer->controls,
                                       &racer->body, race_lap(race, racer)});
}

bool telemetry_close(Telemetry *telemetry, Error *error)
{
    if (telemetry->file != NULL)
        note(telemetry, fclose(telemetry->file) == 0);
    telemetry->file = NULL;
    return telemetry->failure == 0 ||
           FAIL(error, "%s: %s", telemetry->path, strerror(telemetry->failure));
}
