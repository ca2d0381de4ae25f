/* The dash that every hero has. The rules obey it, and the HUD shows it. */
#ifndef BASE_DASH_H
#define BASE_DASH_H

#include <cinder/types.h>

#define DASH_DISTANCE 100.0f
#define DASH_TICKS 10
#define DASH_COOLDOWN (8 * CINDER_TICKS_PER_SECOND)

#endif
