#include "os/stamp.h"

#include <sys/stat.h>

#include "base/hash.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

uint64_t stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return HASH_START;
    uint64_t hash = hash_whole(HASH_START, (uint64_t)status.st_ino);
    hash = hash_whole(hash, (uint64_t)status.st_size);
    hash = hash_whole(hash, (uint64_t)status.st_ctim.tv_sec);
    return hash_whole(hash, (uint64_t)status.st_ctim.tv_nsec);
}
