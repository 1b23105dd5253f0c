/* The way through the title's menu, from the table of commands, so that its order does not matter.
 */
#ifndef HAIRPIN_TESTS_SUPPORT_MENU_ROUTE_H
#define HAIRPIN_TESTS_SUPPORT_MENU_ROUTE_H

/* The keys that go from the entry with one label, or from the top if that is NULL, and select the
 * entry with another. */
const char *menu_route(const char *from, const char *to);

#endif
