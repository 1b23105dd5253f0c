#include "server/courses.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/names.h"
#include "boards/board_store.h"
#include "track/builtin.h"

enum { NOT_SAVING = -1 };

bool courses_open(Courses *courses, Store *store, Error *error)
{
    const int tracks = names_count(builtin_track_name);
    *courses = (Courses){.store = store,
                         .tracks = NEW(Track, tracks),
                         .items = NEW(Course, tracks * PLAN_VEHICLES_MAX),
                         .saving_index = NOT_SAVING};
    board_store_prepare(store);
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
            course->boards = board_store_load(store, track, vehicle);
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

static bool store_board(Store *store, const Course *course)
{
    return board_store_save(store, course->line.track, course->line.vehicle, &course->boards.today);
}

static void save_copy(void *context)
{
    Courses *const courses = context;
    courses->saving.failed = !store_board(&courses->worker_store, &courses->saving);
}

static bool finish_save(Courses *courses)
{
    if (courses->saving_index == NOT_SAVING)
        return true;
    worker_wait(&courses->worker);
    store_merge_reports(courses->store, &courses->worker_store);
    board_free_both(&courses->saving.boards);
    courses->items[courses->saving_index].failed = courses->saving.failed;
    courses->saving_index = NOT_SAVING;
    return !courses->saving.failed;
}

bool courses_save(Courses *courses)
{
    if (worker_busy(&courses->worker))
        return true;
    const bool saved = finish_save(courses);
    for (int i = 0; i < courses->count && courses->saving_index == NOT_SAVING; i++) {
        Course *const course = &courses->items[i];
        if (!course->changed)
            continue;
        course->changed = false;
        courses->saving = (Course){.line = course->line};
        board_merge(&courses->saving.boards.today, &course->boards.today);
        courses->saving_index = i;
        courses->worker_store = (Store){.data = courses->store->data};
        worker_start(&courses->worker, save_copy, courses);
    }
    return saved;
}

void courses_close(Courses *courses)
{
    (void)finish_save(courses);
    for (int i = 0; i < courses->count; i++) {
        Course *const course = &courses->items[i];
        if (course->changed || course->failed)
            (void)store_board(courses->store, course);
        board_free_both(&course->boards);
        line_free(&course->line);
    }
    for (int i = 0; i < courses->track_count; i++)
        track_free(&courses->tracks[i]);
    free(courses->items);
    free(courses->tracks);
}
