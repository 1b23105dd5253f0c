/* What a player at a terminal does on the way to a race, and what is left when all have gone. */
#ifndef HAIRPIN_TESTS_SUPPORT_VISIT_H
#define HAIRPIN_TESTS_SUPPORT_VISIT_H

#include "modes/commands.h"
#include "support/server_harness.h"

#define IN_LOBBY "Other rooms..."
#define IN_WELCOME "Go to the lobby"
#define ASKS_NAME "call you?"

/* sshd's rules under a heading of hairpin-host(7), for this account, the game under test, and the
 * keys in the scratch file "keys". */
const char *visit_sshd_block(const char *heading);

/* Answers the kiosk's question. */
void visit_give_name(PtyHarness *pty, const char *name);

/* Moves a menu's choice down so many rows, and selects that one. */
void visit_choose(PtyHarness *pty, int rows_down);

/* Goes from one entry of the title's menu, or from its top for NULL, to another, and opens that. */
void visit_open(PtyHarness *pty, const Command *from, const Command *to);

/* From a kiosk's lobby, through the menu, to the end of the program. */
void visit_leave_kiosk(PtyHarness *pty);

/* Waits until a server that a client started has ended by itself. */
void visit_await_server_end(void);

#endif
