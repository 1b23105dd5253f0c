#include "host/host_socket.h"

#include "store/locked_dir.h"

static const char LINK_NAME[] = "server-socket";

void host_socket_note(Store *store, const char *socket)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_DATA, "", "host's files", true))
        return;
    locked_dir_link(&dir, LINK_NAME, socket);
    locked_dir_close(&dir);
}

Path host_socket_find(const Store *store)
{
    return path_resolve(path_format("%s/%s", store->data.text, LINK_NAME).text);
}
