#include "net/suites.h"

SuiteMaker *const runner_suites[] = {formats_suite, guests_suite, rooms_suite,   namesakes_suite,
                                     boards_suite,  peers_suite,  serving_suite, joining_suite,
                                     kiosk_suite,   ssh_suite,    NULL};
