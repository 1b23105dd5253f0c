/* A guest's key, folder and quota. */
#include "store/guests.h"

#include "os/file.h"
#include "store/locked_dir.h"
#include "support/runner.h"
#include "support/server_harness.h"

START_TEST(a_guest_is_the_first_public_key_in_the_file)
{
    Digest key;
    Error error;
    const Digest expected = digest_of("AAAA", 4);
    ck_assert(guests_key(
        scratch_write("auth", "password\npublickey ssh-rsa AAAA\npublickey x BB\n"), &key, &error));
    ck_assert_str_eq(key.text, expected.text);
    ck_assert(!guests_key(scratch_write("auth", "password\n\npublickey\n"), &key, &error));
    EXPECT_IN(error.text, "you came without one");
    ck_assert(!guests_key(scratch_write("auth", ""), &key, &error));
    ck_assert(!guests_key(NULL, &key, &error));
    EXPECT_IN(error.text, "ExposeAuthInfo yes");
}
END_TEST

static bool keep(Store *store, const char *name, size_t size)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_DATA, "replays", "replays", true))
        return false;
    Buffer contents = {0};
    memset(buffer_extend(&contents, size), 'x', size);
    const bool kept = locked_dir_write(&dir, name, &contents);
    buffer_free(&contents);
    locked_dir_close(&dir);
    return kept;
}

START_TEST(a_guest_cannot_fill_the_disk)
{
    enum { OVER_HALF = GUESTS_FOLDER_BYTES_MAX / 2 + 1 };
    Store guest = guests_store(server_harness_store(), &(Digest){"a"}, 1);
    ck_assert(keep(&guest, "one", OVER_HALF));
    ck_assert(!keep(&guest, "two", OVER_HALF));
    EXPECT_IN(guest.reports.bytes, "replays cannot be saved: a guest has room for 4 MiB");
    ck_assert(!file_exists(scratch_path("data/hairpin/guests/a/replays/two")));
    ck_assert(keep(&guest, "one", OVER_HALF));
    ck_assert(keep(server_harness_store(), "one", OVER_HALF) &&
              keep(server_harness_store(), "two", OVER_HALF));

    Store second = guests_store(server_harness_store(), &(Digest){"b"}, 1);
    ck_assert(!keep(&second, "one", 1));
    EXPECT_IN(second.reports.bytes, "no room for more guests");
    Store returning = guests_store(server_harness_store(), &(Digest){"a"}, 1);
    ck_assert(keep(&returning, "small", 1));
    buffer_free(&guest.reports);
    buffer_free(&second.reports);
}
END_TEST

START_TEST(a_guest_is_shown_no_paths)
{
    static const char *const cases[][2] = {
        {"saved /home/a b/guests/f00/replays/x.replay", "saved x.replay"},
        {"/home/a b/guests: No space left on device", "guests: No space left on device"},
        {"/run/hairpin/socket: gone, 3/4 done", "socket: gone, 3/4 done"},
    };
    Store store = {.data = {"/home/a b/guests/f00"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        store.guest = false;
        const Error hosts = guests_censor(&store, cases[i][0]);
        store.guest = true;
        const Error guests = guests_censor(&store, cases[i][0]);
        ck_assert_str_eq(hosts.text, cases[i][0]);
        ck_assert_str_eq(guests.text, cases[i][1]);
    }
}
END_TEST

RUNNER_SUITE(guests_suite)
{
    return runner_suite("guests",
                        (const RunnerTest[]){{a_guest_is_the_first_public_key_in_the_file, 1},
                                             {a_guest_cannot_fill_the_disk, 1},
                                             {a_guest_is_shown_no_paths, 1},
                                             {NULL, 0}});
}
