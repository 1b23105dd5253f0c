/* Every built-in track in every vehicle that it allows, each with its racing line and its
 * leaderboard. All is made ready at the start, so that no race waits for a search or a disk. */
#ifndef HAIRPIN_NET_COURSES_H
#define HAIRPIN_NET_COURSES_H

#include "bot/line.h"
#include "net/board.h"
#include "net/message.h"
#include "os/worker.h"
#include "store/store.h"

typedef struct {
    CourseId id;
    Line line; /* which knows the track and the vehicle */
    Board board;
    bool changed; /* since a save was last begun */
    bool failed;  /* that save did */
} Course;

/* Must not be moved. */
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

/* A track that is not for the vehicle is raced in its own first one. */
Course *courses_find(const Courses *courses, CourseId id);

/* Call often. It saves changed boards beside the game, and is false once for each save that has
 * failed. Such a board is tried again with its next lap, and at the end. */
bool courses_save(Courses *courses);

/* Waits until all is saved. */
void courses_close(Courses *courses);

#endif
