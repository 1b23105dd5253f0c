/* The host's orders to a running server. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/command.h"
#include "host/ban.h"
#include "host/host_socket.h"
#include "net/dial.h"
#include "net/order.h"
#include "os/file.h"
#include "os/socket.h"

enum { KEY_FILE_BYTES_MAX = 1 << 16 };

static const struct {
    const char *name;
    const char *needs; /* its operand, or NULL */
    OrderKind order;
} ACTIONS[] = {
    {"status", NULL, ORDER_STATUS},
    {"ban", "a name, an id or a public key", ORDER_BAN},
    {"unban", "a name, an id or a public key", ORDER_UNBAN},
    {"greeting", "a text, which may be empty", ORDER_GREETING},
    {"chat", "on or off", ORDER_CHAT},
};

static const char *action_name(int index)
{
    return index < COUNT_OF(ACTIONS) ? ACTIONS[index].name : NULL;
}

typedef struct {
    Digest digest;
    int count;
} FoundKeys;

/* A key's base64 starts with the length of its type's name, whose first three bytes are zero. */
static void find_key(char *line, FoundKeys *found)
{
    enum { KEY_LETTERS_MIN = 60 };
    for (const char *word; (word = lines_word(&line, " \t")) != NULL;) {
        if (text_starts(word, "AAAA") && strlen(word) >= KEY_LETTERS_MIN) {
            found->digest = digest_of(word, strlen(word));
            found->count++;
            break;
        }
    }
}

/* Not by lines_read, for which the line of a large RSA key is too long. */
static bool read_keys(Source source, FoundKeys *found, Error *error)
{
    Buffer text = {0};
    const bool decoded = lines_decode(source, &text, NULL, error);
    buffer_add(&text, "", 1);
    char *rest = text.bytes;
    for (char *line; decoded && (line = lines_word(&rest, "\n")) != NULL;)
        if (line[0] != '#')
            find_key(line, found);
    buffer_free(&text);
    return decoded;
}

static bool read_key_file(const char *path, Digest *key, Error *error)
{
    FileData data;
    FoundKeys found = {0};
    if (!file_read(path, KEY_FILE_BYTES_MAX, &data, error))
        return false;
    const bool read = read_keys(file_source(path, data), &found, error);
    free(data.bytes);
    *key = found.digest;
    return read && (found.count == 1 || FAIL(error,
                                             "%s: it must hold one public key, on one line as "
                                             "ssh-keygen writes it, and it has %d",
                                             path, found.count));
}

/* A word is a key's file if it ends in .pub, or has a slash and names a file. */
static bool names_key_file(const char *word)
{
    const char *const dot = strrchr(word, '.');
    return (dot != NULL && strcmp(dot, ".pub") == 0) ||
           (strchr(word, '/') != NULL && (word[0] == '/' || file_exists(word)));
}

static bool read_target(const char *word, Ban *ban, Error *error)
{
    FoundKeys found = {0};
    *ban = (Ban){.kind = BAN_KEY};
    if (person_read_digest(word, &ban->key))
        return true;
    if (text_starts(word, "SHA256:"))
        return FAIL_USAGE(error, "a fingerprint cannot be matched to a guest; give the public key "
                                 "itself, or the id from 'hairpin host status'");
    if (read_keys((Source){"", word, strlen(word)}, &found, error) && found.count == 1) {
        ban->key = found.digest;
        return true;
    }
    if (names_key_file(word))
        return read_key_file(word, &ban->key, error);
    ban->kind = person_read_id(word, &ban->person) ? BAN_PLAYER : BAN_NAME;
    if (ban->kind == BAN_NAME)
        text_copy_printable(ban->name, sizeof ban->name, word);
    return ban->kind == BAN_PLAYER ||
           (strlen(word) < sizeof ban->name && *text_skip_blanks(word) != '\0') ||
           FAIL_USAGE(error, "'%.60s' is no name, id or public key", word);
}

static bool make_order(Order *order, OrderKind kind, const char *object, Error *error)
{
    Ban ban;
    const bool of_ban = kind == ORDER_BAN || kind == ORDER_STRIKE || kind == ORDER_UNBAN;
    if (of_ban && !read_target(object, &ban, error))
        return false;
    if (!of_ban && strlen(object) >= sizeof order->text)
        return FAIL_USAGE(error, "that text is too long");
    *order = order_make(kind, of_ban ? ban_text(&ban).text : object);
    return true;
}

/* If the account has no server of this version, one is started, since only a server writes the
 * host's files. It ends by itself. */
static OrderOutcome send_to_own(const Store *store, Order order, Buffer *reply, Error *error)
{
    Path path = host_socket_find(store);
    const OrderOutcome outcome =
        file_exists(path.text) ? order_send(path.text, order, reply, error) : ORDER_NO_SERVER;
    if (outcome == ORDER_DONE || outcome == ORDER_REFUSED)
        return outcome;
    Error not_started;
    if (!socket_private_path(&path, error))
        return ORDER_REFUSED;
    const bool started = dial_start_own(&not_started);
    const OrderOutcome second = order_send(path.text, order, reply, error);
    if (second == ORDER_NO_SERVER && !started)
        *error = not_started;
    return second;
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    const int index =
        arguments_find(action_name, "action", operand != NULL ? operand : "status", error);
    if (index < 0)
        return false;
    const Label command = label_format("host %s", ACTIONS[index].name);
    if (!arguments_check_object(arguments, command.text, ACTIONS[index].needs, error))
        return false;
    if (arguments->strike && ACTIONS[index].order != ORDER_BAN)
        return FAIL_USAGE(error, "--strike does not apply to '%s'", command.text);
    const char *const object = arguments->operands[2];
    Order order;
    if (!make_order(&order, arguments->strike ? ORDER_STRIKE : ACTIONS[index].order,
                    object != NULL ? object : "", error))
        return false;
    Buffer reply = {0};
    const OrderOutcome outcome = arguments->socket != NULL
                                     ? order_send(arguments->socket, order, &reply, error)
                                     : send_to_own(app->store, order, &reply, error);
    if (reply.size > 0)
        (void)fwrite(reply.bytes, 1, reply.size, stdout);
    buffer_free(&reply);
    return outcome == ORDER_DONE;
}

const Command host_command = {
    .name = "host",
    .operand = "ACTION [WHO]",
    .groups = GROUP_HOST,
    .run = run,
    .summary = "Run a server: status, ban, unban, greeting or chat",
};
