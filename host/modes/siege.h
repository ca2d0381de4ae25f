/* The rules of a siege: the objective, the price of the hero's death, victory and defeat. */
#ifndef MODES_SIEGE_H
#define MODES_SIEGE_H

#include "base/hardship.h"
#include "protocol/battlefield.h"
#include "protocol/snapshot.h"
#include "world/world.h"

typedef struct SiegeState {
    int32_t outcome;
    int32_t wave; /* the latest to start, from 1 */
    int32_t wave_began_at;
    int32_t next_wave_at; /* NEVER while one is on */
    int32_t revives_at;   /* NEVER while the hero lives */
    int32_t hero_deaths;
    int32_t fights_on;         /* 1 once it has been won, and made endless */
    DefId hero_type, category; /* as they were chosen */
} SiegeState;

typedef struct Siege {
    SiegeState now;
    World *world;
    const Battlefield *battlefield;
    int32_t wave_count;
    bool is_practice;
    uint64_t seed;
    DefId group_types[MAX_WAVE_GROUPS];
    DefId toughness, haste;
} Siege;

static inline const Hardship *siege_hardship(const Siege *siege) {
    return hardship_at((CinderDifficulty)siege->world->now.difficulty);
}

extern const Layout siege_layout;

/* The game's own, for a registry that a siege will use. */
extern const CinderDef *const siege_definitions[];

/* Comes before either of the next two. The battlefield must outlast the siege. */
bool siege_set_up(Siege *siege, World *world, const Battlefield *battlefield, const Setup *setup,
                  Error *error);

/* Stands the objective and the hero on the field. `category` may be 0. */
void siege_start(Siege *siege, DefId hero_type, DefId category);

/* For state that has been loaded: checks it, fits it to the waves, and if another hero has been
 * chosen since, puts that one in the old one's place. */
bool siege_resume(Siege *siege, DefId hero_type, DefId category, Error *error);

/* The rules' phase of a tick, which settles the world. */
void siege_step(Siege *siege);

/* Fills in the outcome, and what the HUD says of waves and of the hero's death. */
void siege_view(const Siege *siege, Snapshot *snapshot);

#endif
