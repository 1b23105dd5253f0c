/* Runs a command line, prints any error, and returns the exit status. */
#ifndef HAIRPIN_MODES_COMMAND_LINE_H
#define HAIRPIN_MODES_COMMAND_LINE_H

int command_line_run(int argc, char *argv[]);

#endif
