/* Gamepads that SDL takes for real ones, worked by lines of text:
 *
 *   attach xbox|playstation|nintendo   plugs one in, and works it from now on
 *   use N                              works the Nth that was attached, from 1
 *   detach
 *   down|up|tap BUTTON                 by SDL's names: a, start, dpup, leftshoulder, lefttrigger...
 *   left|right X Y                     tilts a stick, from -1 to 1; down is positive
 *   wait MILLISECONDS
 */
#ifndef TESTS_FRONT_VIRTUAL_PAD_H
#define TESTS_FRONT_VIRTUAL_PAD_H

#include <stdbool.h>

/* Returns whether it was done. Its events are in SDL's queue by then. */
bool virtual_pad_obey(const char *line);

#endif
