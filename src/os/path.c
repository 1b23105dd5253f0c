#include "os/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "os/environment.h"

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

Path path_folder(const char *path)
{
    const char *const slash = strrchr(path, '/');
    if (slash == NULL)
        return (Path){"."};
    return path_format("%.*s", slash == path ? 1 : (int)(slash - path), path);
}

Path path_resolve(const char *path)
{
    char *const real = realpath(path, NULL);
    const Path resolved = path_format("%s", real != NULL ? real : path);
    free(real);
    return resolved;
}

Path path_xdg(const char *variable, const char *under_home)
{
    /* The XDG specification says to ignore a relative path. */
    const char *const base = environment_get(variable);
    if (base[0] == '/')
        return path_format("%s/hairpin", base);
    const char *const home = environment_get("HOME");
    struct stat status;
    if (stat(home, &status) != 0 || !S_ISDIR(status.st_mode))
        return (Path){""};
    return path_format("%s/%s/hairpin", home, under_home);
}
