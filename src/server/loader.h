/* A room's thread, which checks the tracks that its players send and prepares its races. Each room
 * has its own, so that a slow track holds up no other. The time is in seconds. */
#ifndef HAIRPIN_SERVER_LOADER_H
#define HAIRPIN_SERVER_LOADER_H

#include "os/worker.h"
#include "server/course.h"
#include "server/member.h"

/* Starts zeroed, and must not be moved. */
typedef struct {
    Worker worker;
    Course *course;  /* that is being prepared, or waits to be taken; or NULL */
    SentTrack check; /* a copy of the one that is being checked */
    double rest_until;
} Loader;

/* Whether it has no job, and no outcome that has still to be taken. */
static inline bool loader_is_idle(const Loader *loader)
{
    return loader->course == NULL && loader->check.text.size == 0;
}

/* Takes over a course from course_new. The loader must be idle. */
void loader_prepare(Loader *loader, Course *course);

/* Gives the course back once it is prepared; until then NULL. */
Course *loader_take_course(Loader *loader);

/* Call for each step. It checks the members' waiting tracks in turn, with a rest after each, and
 * returns true when it has given one its verdict. */
bool loader_check_tracks(Loader *loader, Member members[], int count, double now);

/* Waits for any job. */
void loader_close(Loader *loader);

#endif
