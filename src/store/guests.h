/* A kiosk's guests: who they are, where their files go, and how much they may keep. */
#ifndef HAIRPIN_STORE_GUESTS_H
#define HAIRPIN_STORE_GUESTS_H

#include "base/digest.h"
#include "store/store.h"

enum { GUESTS_FOLDER_BYTES_MAX = 4 << 20 };

/* The digest of the first public key in the file that sshd's ExposeAuthInfo writes. */
bool guests_key(const char *path, Digest *key, Error *error);

/* A guest's own store, under the host's. If the guest is new and the host already has `most`
 * guests, the store saves nothing. */
Store guests_store(const Store *host, const Digest *key, int most);

/* Whether a guest's quota has room for a file in a folder, counting it in place of any file of the
 * same name. */
bool guests_may_write(const Store *store, const char *folder, const char *name, size_t size,
                      Error *error);

/* A message as the store's owner may see it: a guest is shown no path but a file's own name. */
Error guests_censor(const Store *store, const char *message);

#endif
