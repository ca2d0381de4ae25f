/* A map's climate, and what it does at a difficulty. The rules obey it, and the window shows it. */
#ifndef BASE_WEATHER_H
#define BASE_WEATHER_H

#include <cinder/vec.h>

#include "base/hardship.h"

#define ARMS_LENGTH 60.0f /* no weather shortens a range to less */

typedef enum Sky {
    SKY_CLEAR,
    SKY_FOG,
    SKY_SNOW,
    SKY_RAIN,
    SKY_HAZE,
    SKY_COUNT
} Sky;

typedef struct Climate {
    Sky sky;
    CinderVec wind;    /* each part from -1 to 1, which is a gale */
    int32_t nightfall; /* the wave that night comes with; 0 for none */
} Climate;

typedef struct Weather {
    float sight;       /* the share of the defenders' ranges that is left */
    float night_sight; /* multiplies that by night */
    CinderVec wind;    /* the share of speed that is gained by going with it */
    int32_t skid;      /* ticks for which a walker on ice cannot stop or turn */
} Weather;

static inline Weather weather_of(const Climate *climate, CinderDifficulty difficulty) {
    const float fog = 0.25f;
    const float night = 0.15f;
    const float gale = 0.2f;
    const float skid = 15;
    float harshness = hardship_at(difficulty)->weather;
    return (Weather){
        .sight = climate->sky == SKY_FOG ? 1 - fog * harshness : 1,
        .night_sight = 1 - night * harshness,
        .wind = cinder_scale(climate->wind, gale * harshness),
        .skid = (int32_t)(skid * harshness),
    };
}

static inline float weather_sight(const Weather *weather, bool is_night) {
    return weather->sight * (is_night ? weather->night_sight : 1);
}

/* What the wind adds to the velocity of a defender's shot: half of what it does to walkers. */
static inline CinderVec weather_shot_drift(const Weather *weather, float speed) {
    return cinder_scale(weather->wind, 0.5f * speed);
}

static inline float range_in_sight(float range, float sight) {
    return sight < 1 && range > ARMS_LENGTH ? ARMS_LENGTH + (range - ARMS_LENGTH) * sight : range;
}

#endif
