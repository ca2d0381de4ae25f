/* How a defence has gone, in finer measures than who won. */
#ifndef BASE_CONDUCT_H
#define BASE_CONDUCT_H

#include <stdint.h>

typedef struct Conduct {
    /* The sum, over the waves' slain, of each one's full health times the thousands of pixels that
     * it had left to go. */
    float margin;
    float wounds;         /* the health that the hero has lost */
    int32_t longest_calm; /* ticks with no foe on the field */
    int32_t longest_lull; /* ticks in which nobody was hurt */
} Conduct;

#endif
