/* Every built-in track in every vehicle that it allows, each with its racing line and its
 * leaderboard. The boards are read when the server starts, so that no race waits for the disk. */
#ifndef HAIRPIN_SERVER_COURSES_H
#define HAIRPIN_SERVER_COURSES_H

#include "boards/board.h"
#include "bot/line.h"
#include "net/message.h"
#include "os/worker.h"
#include "store/store.h"

typedef struct {
    CourseId id;
    Line line; /* also says which track and vehicle this is; no points until courses_prepare */
    Boards boards;
    bool changed; /* today's board has changed since its last save began */
    bool failed;  /* the board's last save failed */
} Course;

/* A worker thread points into this, so it must not be moved. */
typedef struct {
    Store *store;
    Track *tracks;
    Course *items;
    int track_count, count;

    Worker worker;
    Store worker_store;
    Course saving; /* the worker's copy */
    int saving_index;
} Courses;

bool courses_open(Courses *courses, Store *store, Error *error);

/* The course for a track and a vehicle. If the track does not allow the vehicle, it is the course
 * in the track's first vehicle. */
Course *courses_find(const Courses *courses, CourseId id);

/* Call before a race on a course. The first call builds its line, in some milliseconds. */
void courses_prepare(Course *course);

/* Call often. It saves changed boards on a thread, and returns false once for each save that has
 * failed. Such a board is saved again after its next lap, and when the server closes. */
bool courses_save(Courses *courses);

/* Waits until every board is saved, and frees the courses. */
void courses_close(Courses *courses);

#endif
