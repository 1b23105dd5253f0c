#include "server/courses.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/names.h"
#include "track/builtin.h"

bool courses_open(Courses *courses, Leaderboards *leaderboards, Error *error)
{
    const int tracks = names_count(builtin_track_name);
    *courses =
        (Courses){.tracks = NEW(Track, tracks), .items = NEW(Course, tracks * PLAN_VEHICLES_MAX)};
    for (int i = 0; i < tracks; i++) {
        Track *const track = &courses->tracks[i];
        if (!builtin_read(track, i, error)) {
            courses_close(courses);
            return false;
        }
        courses->track_count++;
        for (int j = 0; j < track->info.vehicle_count; j++) {
            const Vehicle *const vehicle = track->info.vehicles[j];
            Course *const course = &courses->items[courses->count++];
            course->id = (CourseId){i, vehicle_index(vehicle)};
            course->leaderboards = leaderboards;
            course->line = (Line){.track = track, .vehicle = vehicle};
        }
    }
    return true;
}

Course *courses_find(const Courses *courses, CourseId id)
{
    int found = 0;
    while (courses->items[found].id.track != id.track)
        found++;
    for (int i = found; i < courses->count && courses->items[i].id.track == id.track; i++)
        if (courses->items[i].id.vehicle == id.vehicle)
            return &courses->items[i];
    return &courses->items[found];
}

void courses_prepare(Course *course)
{
    if (course->line.points == NULL)
        line_build(&course->line, course->line.track, course->line.vehicle);
}

void courses_close(Courses *courses)
{
    for (int i = 0; i < courses->count; i++)
        line_free(&courses->items[i].line);
    for (int i = 0; i < courses->track_count; i++)
        track_free(&courses->tracks[i]);
    free(courses->items);
    free(courses->tracks);
}
