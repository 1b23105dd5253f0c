#include "server/loader.h"

#include <string.h>

#include "base/text.h"

static const double REST = 0.5; /* after a check, so that no client can keep a core busy */

static void prepare(void *course)
{
    course_prepare(course);
}

void loader_prepare(Loader *loader, Course *course)
{
    loader->course = course;
    worker_start(&loader->worker, prepare, course);
}

Course *loader_take_course(Loader *loader)
{
    Course *const course = loader->course;
    if (course == NULL || worker_busy(&loader->worker))
        return NULL;
    worker_wait(&loader->worker);
    loader->course = NULL;
    return course;
}

static void check(void *context)
{
    SentTrack *const sent = context;
    Error error = {0};
    sent->state =
        vote_check_file(vote_text(&sent->text), &sent->name, &error) ? SENT_ACCEPTED : SENT_REFUSED;
    text_copy_printable(sent->refusal, sizeof sent->refusal, error.text);
}

/* Its sender may have left since, or sent another; and others may have sent the same. */
static void give_verdict(const SentTrack *checked, SentTrack *sent)
{
    if (sent->state != SENT_WAITING || sent->text.size != checked->text.size ||
        memcmp(sent->text.bytes, checked->text.bytes, sent->text.size) != 0)
        return;
    sent->state = checked->state;
    sent->name = checked->name;
    memcpy(sent->refusal, checked->refusal, sizeof sent->refusal);
}

static const SentTrack *longest_waiting(const Member members[], int count)
{
    const SentTrack *first = NULL;
    for (const Member *member = members; member < members + count; member++)
        if (member->sent.state == SENT_WAITING && (first == NULL || member->sent.at < first->at))
            first = &member->sent;
    return first;
}

bool loader_check_tracks(Loader *loader, Member members[], int count, double now)
{
    if (loader_is_idle(loader)) {
        const SentTrack *const next = longest_waiting(members, count);
        if (next != NULL && now >= loader->rest_until) {
            buffer_add(&loader->check.text, next->text.bytes, next->text.size);
            worker_start(&loader->worker, check, &loader->check);
        }
        return false;
    }
    if (loader->course != NULL || worker_busy(&loader->worker))
        return false;
    worker_wait(&loader->worker);
    for (int i = 0; i < count; i++)
        give_verdict(&loader->check, &members[i].sent);
    member_forget_track(&loader->check);
    loader->rest_until = now + REST;
    return true;
}

void loader_close(Loader *loader)
{
    worker_wait(&loader->worker);
    course_free(loader->course);
    loader->course = NULL;
    member_forget_track(&loader->check);
}
