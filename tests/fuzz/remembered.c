/* The racing line and a race's allowance depend only on their arguments, and would take nearly all
 * of the wire targets' time. The linker's --wrap sends calls here, where each is worked out once.
 */
#include <pthread.h>

#include "base/hash.h"
#include "base/memory.h"
#include "bot/line.h"
#include "workshop/allowance.h"

typedef void LineBuild(Line *line, const Track *track, const Vehicle *vehicle);
typedef int AllowanceFor(const Track *track, const Vehicle *vehicle, RaceFormat format,
                         Difficulty difficulty);

LineBuild real_line_build __asm__("__real_line_build");
LineBuild remembered_line_build __asm__("__wrap_line_build");
AllowanceFor real_allowance_for __asm__("__real_allowance_for");
AllowanceFor remembered_allowance_for __asm__("__wrap_allowance_for");

enum { SLOTS = 4099 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static uint64_t key_of(const Track *track, const Vehicle *vehicle)
{
    return hash_text(hash_whole(track->fingerprint, (uint64_t)track->station_count), vehicle->name);
}

void remembered_line_build(Line *line, const Track *track, const Vehicle *vehicle)
{
    static uint64_t keys[SLOTS];
    static Line lines[SLOTS];
    const uint64_t key = key_of(track, vehicle);
    Line *const known = &lines[key % SLOTS];
    (void)pthread_mutex_lock(&lock);
    if (keys[key % SLOTS] != key) {
        line_free(known);
        real_line_build(known, track, vehicle);
        keys[key % SLOTS] = key;
    }
    *line = (Line){track, vehicle,
                   memory_copy(known->points, (size_t)track->station_count * sizeof(LinePoint))};
    (void)pthread_mutex_unlock(&lock);
}

int remembered_allowance_for(const Track *track, const Vehicle *vehicle, RaceFormat format,
                             Difficulty difficulty)
{
    static pthread_mutex_t own_lock = PTHREAD_MUTEX_INITIALIZER; /* it builds lines */
    static uint64_t keys[SLOTS];
    static int allowances[SLOTS];
    const uint64_t key = hash_whole(hash_whole(key_of(track, vehicle), format), difficulty);
    (void)pthread_mutex_lock(&own_lock);
    if (keys[key % SLOTS] != key)
        allowances[key % SLOTS] = real_allowance_for(track, vehicle, format, difficulty);
    keys[key % SLOTS] = key;
    const int allowance = allowances[key % SLOTS];
    (void)pthread_mutex_unlock(&own_lock);
    return allowance;
}
