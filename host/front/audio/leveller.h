/* Keeps a signal's loudness under a ceiling, where a limiter would only cap its peaks. Whatever is
 * quieter passes untouched. */
#ifndef FRONT_AUDIO_LEVELLER_H
#define FRONT_AUDIO_LEVELLER_H

#include "front/audio/signal.h"

typedef struct Leveller {
    float ceiling; /* a root mean square */
    float seconds; /* over which that is taken */
    float power;   /* of late; starts at 0 */
    float cut;     /* the share that it is taking off; starts at 0 */
} Leveller;

void leveller_apply(Leveller *leveller, Stereo *frames, int count);

#endif
