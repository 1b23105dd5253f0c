/* Every built-in track in every vehicle that it allows, each with its racing line. */
#ifndef HAIRPIN_SERVER_COURSES_H
#define HAIRPIN_SERVER_COURSES_H

#include "bot/line.h"
#include "net/message.h"
#include "server/leaderboards.h"

typedef struct {
    CourseId id;
    Line line; /* also says which track and vehicle this is; no points until courses_prepare */
    Leaderboards *leaderboards;
} Course;

typedef struct {
    Track *tracks;
    Course *items;
    int track_count, count;
} Courses;

bool courses_open(Courses *courses, Leaderboards *leaderboards, Error *error);

/* The course for a track and a vehicle. If the track does not allow the vehicle, it is the course
 * in the track's first vehicle. */
Course *courses_find(const Courses *courses, CourseId id);

/* Call before a race on a course. The first call builds its line, in some milliseconds. */
void courses_prepare(Course *course);

void courses_close(Courses *courses);

#endif
