/* A share as the HUD shows it: it glides to each new value, and what was lost lingers. */
#ifndef FRONT_UI_METER_H
#define FRONT_UI_METER_H

#include <stdbool.h>

typedef struct Meter {
    bool begun;
    float level;
    float trail; /* never below the level */
    float share, followed_at, fell_at;
} Meter;

void meter_follow(Meter *meter, float share, float now);
/* Whether it has fallen within the last moment. */
bool meter_is_hurt(const Meter *meter);

#endif
