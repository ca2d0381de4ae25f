/* How a map's waves go on in an endless siege. The rules obey it, and the HUD previews it. */
#ifndef BASE_WAVES_H
#define BASE_WAVES_H

#include "base/maths.h"

#define ENDLESS_WAVES 999
#define REPEATED_WAVES 5 /* the last so many come round again */

/* Which of a map's `count` waves is sent as wave `number`. That is from 1, and the result from 0.
 */
static inline int32_t wave_index(int32_t number, int32_t count) {
    int32_t repeated = clamp_int(count, 1, REPEATED_WAVES);
    return number <= count ? number - 1 : count - repeated + (number - count - 1) % repeated;
}

/* What multiplies its units' health. */
static inline float wave_growth(int32_t number, int32_t count) {
    float beyond = (float)max_int(number - count, 0);
    return beyond > 0 ? 1.3f + 0.1f * beyond + 0.01f * beyond * beyond : 1;
}

#endif
