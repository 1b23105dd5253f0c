#include "store/guests.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "os/file.h"
#include "os/folder.h"

enum { AUTH_BYTES_MAX = 1 << 16, BLOCK_SIZE = 4096 };

/* A line is "publickey TYPE BASE64". */
static bool find_key(char *text, Digest *key)
{
    char *lines = NULL;
    for (char *line = strtok_r(text, "\n", &lines); line != NULL;
         line = strtok_r(NULL, "\n", &lines)) {
        const char *const method = lines_word(&line, " ");
        (void)lines_word(&line, " ");
        const char *const blob = lines_word(&line, " ");
        if (blob != NULL && strcmp(method, "publickey") == 0) {
            *key = digest_of(blob, strlen(blob));
            return true;
        }
    }
    return false;
}

bool guests_key(const char *path, Digest *key, Error *error)
{
    if (path == NULL)
        return FAIL(error, "the kiosk knows guests by their ssh keys, so sshd must start it with "
                           "'ExposeAuthInfo yes'; see hairpin-host(7)");
    FileData data;
    if (!file_read(path, AUTH_BYTES_MAX, &data, error))
        return false;
    Buffer text = {0};
    buffer_add(&text, data.bytes, data.size);
    buffer_add(&text, "", 1);
    const bool found = find_key(text.bytes, key);
    buffer_free(&text);
    free(data.bytes);
    return found || FAIL(error, "the kiosk knows guests by their ssh keys, and you came without "
                                "one; ssh-keygen makes one");
}

Store guests_store(const Store *host, const Digest *key, int most)
{
    Store store = {.guest = true, .guest_key = *key};
    if (host->data.text[0] == '\0')
        return store;
    const Path all = path_format("%s/guests", host->data.text);
    const Path own = path_format("%s/%s", all.text, key->text);
    FolderList others = {0};
    Error error;
    const bool known = file_exists(own.text);
    const bool counted = known || folder_list(&others, all.text, "*", &error);
    if (!counted)
        store_report(&store, "nothing can be saved: %s", error.text);
    if (known || (counted && others.count < (size_t)most))
        store.config = store.data = own;
    folder_list_free(&others);
    return store;
}

static size_t in_blocks(size_t size)
{
    return (size / BLOCK_SIZE + 1) * BLOCK_SIZE;
}

bool guests_may_write(const Store *store, const char *folder, const char *name, size_t size,
                      Error *error)
{
    if (!store->guest)
        return true;
    size_t total = in_blocks(size);
    FolderList files;
    if (!folder_list(&files, folder, "*", error))
        return false;
    for (size_t i = 0; i < files.count; i++) {
        struct stat status;
        if (strcmp(files.names[i], name) != 0 &&
            lstat(path_format("%s/%s", folder, files.names[i]).text, &status) == 0)
            total += in_blocks((size_t)status.st_size);
    }
    folder_list_free(&files);
    return total <= GUESTS_FOLDER_BYTES_MAX ||
           FAIL(error, "a guest has room for %d MiB of them; delete some, from the menu",
                GUESTS_FOLDER_BYTES_MAX >> 20);
}

/* The length of the folders at the start of a text that begins with a slash. Only the store's own
 * folders may contain spaces. */
static size_t folders_length(const Store *store, const char *text)
{
    size_t end = 0;
    while (text[end] != '\0' && text[end] == store->data.text[end])
        end++;
    end += strcspn(text + end, " ");
    while (text[end] != '/')
        end--;
    return end + 1;
}

Error guests_censor(const Store *store, const char *message)
{
    Error shown = {0};
    char text[sizeof shown.text] = "";
    const bool guest = store_is_guest(store);
    size_t size = 0;
    for (const char *at = message; *at != '\0' && size + 1 < sizeof text;) {
        if (guest && *at == '/' && (at == message || at[-1] == ' '))
            at += folders_length(store, at);
        else
            text[size++] = *at++;
    }
    error_set(&shown, "%s", text);
    return shown;
}
