#include "os/job_queue.h"

#include <stddef.h>

void job_queue_open(JobQueue *queue)
{
    *queue = (JobQueue){0};
    (void)pthread_mutex_init(&queue->lock, NULL);
}

static void drain(void *context)
{
    JobQueue *const queue = context;
    for (Job *job = queue->due; job != NULL;) {
        job->work(job);
        (void)pthread_mutex_lock(&queue->lock);
        job = queue->due = job->next;
        (void)pthread_mutex_unlock(&queue->lock);
    }
}

void job_queue_add(JobQueue *queue, Job *job)
{
    job->next = NULL;
    (void)pthread_mutex_lock(&queue->lock);
    *(queue->first != NULL ? &queue->last->next : &queue->first) = job;
    queue->last = job;
    const bool idle = queue->due == NULL;
    if (idle)
        queue->due = job;
    (void)pthread_mutex_unlock(&queue->lock);
    queue->count++;
    if (idle) {
        worker_wait(&queue->worker);
        worker_start(&queue->worker, drain, queue);
    }
}

Job *job_queue_take(JobQueue *queue)
{
    if (queue->count == 0)
        return NULL;
    (void)pthread_mutex_lock(&queue->lock);
    Job *const job = queue->first != queue->due ? queue->first : NULL;
    if (job != NULL)
        queue->first = job->next;
    (void)pthread_mutex_unlock(&queue->lock);
    queue->count -= job != NULL;
    return job;
}

void job_queue_wait(JobQueue *queue)
{
    worker_wait(&queue->worker);
}

void job_queue_close(JobQueue *queue)
{
    worker_wait(&queue->worker);
    (void)pthread_mutex_destroy(&queue->lock);
}
