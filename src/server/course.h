/* A track that is ready for a room to race: laid out, with what each of its vehicles needs. */
#ifndef HAIRPIN_SERVER_COURSE_H
#define HAIRPIN_SERVER_COURSE_H

#include "bot/line.h"
#include "net/message.h"

typedef struct {
    Programme programme;
    Buffer text; /* of a file, which has passed vote_check_file */
    Track track;
    /* In the order of the track's vehicles. */
    Line lines[PLAN_VEHICLES_MAX];
    int allowances[PLAN_VEHICLES_MAX]; /* in a format with a clock */
} Course;

/* A course that has only its programme and a copy of the text. */
Course *course_new(Programme programme, Source text);

/* Makes the rest, which can take a second. It touches nothing but the course. A track that cannot
 * be reversed stays as it is. */
void course_prepare(Course *course);

/* Each is for a vehicle that the track allows. */
const Line *course_line(const Course *course, const Vehicle *vehicle);
int course_allowance(const Course *course, const Vehicle *vehicle);

/* It takes NULL too. */
void course_free(Course *course);

#endif
