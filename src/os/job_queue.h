/* Runs jobs in turn on a thread, which lives only while there are any. */
#ifndef HAIRPIN_OS_JOB_QUEUE_H
#define HAIRPIN_OS_JOB_QUEUE_H

#include "os/worker.h"

/* Each kind of job has a struct that begins with a Job. */
typedef struct Job {
    void (*work)(struct Job *job);
    struct Job *next;
} Job;

/* It must not be moved, and only the thread that opened it may call these functions. */
typedef struct {
    Worker worker;
    pthread_mutex_t lock;
    Job *first, *last; /* all that have not been taken back */
    Job *due;          /* the first that is not done; NULL while the thread has nothing to do */
    int count;
} JobQueue;

void job_queue_open(JobQueue *queue);

/* The job is the queue's until it has been taken back. */
void job_queue_add(JobQueue *queue, Job *job);

/* Takes back the next job that is done, or returns NULL. It never waits for one. */
Job *job_queue_take(JobQueue *queue);

/* Waits until every job is done. */
void job_queue_wait(JobQueue *queue);

/* Every job must have been taken back. */
void job_queue_close(JobQueue *queue);

#endif
