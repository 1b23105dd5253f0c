/* A menu over the editor's picture, whose rows are chosen or turned by keys or by the mouse. */
#ifndef HAIRPIN_MODES_EDITOR_SHEET_SCREEN_H
#define HAIRPIN_MODES_EDITOR_SHEET_SCREEN_H

#include "modes/editor/workbench.h"

enum { SHEET_ROWS_MAX = 28 };

typedef struct {
    int id;
    Label label;
    Label value; /* on the right; may be empty */
    bool turns;  /* left and right change its value */
    Chord key;   /* that chooses it at once; or 0 */
} SheetRow;

typedef struct {
    Label title;
    Error text; /* above the rows; may be empty */
    SheetRow rows[SHEET_ROWS_MAX];
    int count;
} Sheet;

typedef struct {
    /* Is called whenever the sheet is needed, so that it is always up to date. It adds a row at
     * least. */
    void (*fill)(const Workbench *bench, const App *app, Sheet *sheet);
    /* For a row that does not turn, after the sheet has closed. */
    void (*choose)(Workbench *bench, App *app, int id);
    /* For one that does. The sheet stays open. */
    void (*turn)(Workbench *bench, App *app, int id, int way);
    bool docked; /* it stands to one side, so that the picked thing can be seen to change */
} SheetKind;

SheetRow *sheet_screen_add(Sheet *sheet, int id, const char *label, const char *value);

void sheet_screen_open(Workbench *bench, App *app, const SheetKind *kind);

#endif
