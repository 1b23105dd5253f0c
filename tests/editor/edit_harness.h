/* Documents, random edits of them, and the editor with no terminal. */
#ifndef HAIRPIN_TESTS_EDITOR_EDIT_HARNESS_H
#define HAIRPIN_TESTS_EDITOR_EDIT_HARNESS_H

#include "modes/editor/workbench.h"
#include "support/app_harness.h"
#include "support/runner.h"
#include "support/scratch.h"

#define TAB "\t"

/* Each lasts until the process exits. */
Document *edit_harness_document(const char *text);
const char *edit_harness_text(const Document *document);

/* Makes an edit, which must be taken. */
void edit_harness_apply(Document *document, Plan plan);

/* Makes an edit of any kind. False if it was refused for a reason that the editor gives. */
bool edit_harness_scramble(Document *document, Rng *rng);

/* A store in the scratch folder, which may be a guest's. */
Store *edit_harness_store(bool guest);

/* Runs `hairpin edit`, with an operand unless that is NULL. */
Workbench *edit_harness_open(AppHarness *harness, Store *store, const char *operand);

/* A report of the mouse in a cell, counted from 0. `code` and `final` are as xterm sends them. */
void edit_harness_mouse(AppHarness *harness, int code, Vec cell, char final);
void edit_harness_drag(AppHarness *harness, Vec from, Vec to);

/* The cell that shows a place. */
Vec edit_harness_cell(const Workbench *bench, Vec at);

/* Goes down a menu to the row that has a text, and presses some keys there. */
void edit_harness_use_row(AppHarness *harness, const char *text, const char *keys);

/* Lets some seconds pass. */
void edit_harness_wait(AppHarness *harness, double seconds);

#endif
