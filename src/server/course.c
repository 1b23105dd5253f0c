#include "server/course.h"

#include <stdlib.h>

#include "base/memory.h"
#include "track/reverse.h"
#include "workshop/allowance.h"

Course *course_new(Programme programme, Source text)
{
    Course *const course = NEW(Course, 1);
    course->programme = programme;
    if (text.size > 0)
        buffer_add(&course->text, text.bytes, text.size);
    return course;
}

void course_prepare(Course *course)
{
    Track *const track = &course->track;
    const RoomRules rules = course->programme.rules;
    Error error;
    if (!vote_read_track(track, course->programme.track, vote_text(&course->text), &error))
        abort();
    if (rules.reverse)
        (void)reverse_track(track, &error);
    for (int i = 0; i < track->info.vehicle_count; i++) {
        const Vehicle *const vehicle = track->info.vehicles[i];
        line_build(&course->lines[i], track, vehicle);
        if (race_spec_format(rules.format)->has_clock)
            course->allowances[i] = allowance_for(track, vehicle, rules.format, rules.difficulty);
    }
}

static int index_of(const Course *course, const Vehicle *vehicle)
{
    int index = 0;
    while (course->track.info.vehicles[index] != vehicle)
        index++;
    return index;
}

const Line *course_line(const Course *course, const Vehicle *vehicle)
{
    return &course->lines[index_of(course, vehicle)];
}

int course_allowance(const Course *course, const Vehicle *vehicle)
{
    return course->allowances[index_of(course, vehicle)];
}

void course_free(Course *course)
{
    if (course == NULL)
        return;
    for (int i = 0; i < course->track.info.vehicle_count; i++)
        line_free(&course->lines[i]);
    track_free(&course->track);
    buffer_free(&course->text);
    free(course);
}
