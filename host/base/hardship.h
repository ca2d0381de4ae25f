/* What a siege's difficulty changes. The rules obey it, and the menu shows it. */
#ifndef BASE_HARDSHIP_H
#define BASE_HARDSHIP_H

#include <cinder/match.h>

typedef struct Hardship {
    float health, speed; /* the shares by which a wave's units have more */
    float last_health;   /* what that of health comes to, evenly, by a map's last wave */
    float calm;          /* multiplies the time between waves */
    float weather;       /* multiplies all that it does */
    float death_price;   /* what the objective pays to bring the hero back */
} Hardship;

static inline const Hardship *hardship_at(CinderDifficulty difficulty) {
    static const Hardship hardships[CINDER_DIFFICULTY_COUNT] = {
        [CINDER_EASY] = {.health = 0,
                         .speed = 0,
                         .last_health = -0.25f,
                         .calm = 1.5f,
                         .weather = 0.6f,
                         .death_price = 100},
        [CINDER_NORMAL] = {.health = 0.3f,
                           .speed = 0.1f,
                           .last_health = 0.8f,
                           .calm = 1,
                           .weather = 1,
                           .death_price = 200},
        [CINDER_HARD] = {.health = 0.6f,
                         .speed = 0.2f,
                         .last_health = 2.4f,
                         .calm = 0.75f,
                         .weather = 1.4f,
                         .death_price = 300},
    };
    return &hardships[difficulty];
}

#endif
