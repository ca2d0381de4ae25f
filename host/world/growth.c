#include "world/growth.h"

#include "world/stat.h"

#define FIRST_LEVEL_XP 60
#define XP_STEP 45

int32_t growth_xp_needed(int32_t level) {
    return level < MAX_LEVEL ? FIRST_LEVEL_XP + XP_STEP * (level - 1) : 0;
}

void growth_add_xp(World *world, int32_t xp) {
    Growth *growth = &world->now.growth;
    Unit *hero = unit_find(world, world->now.hero);
    if (!hero) {
        return;
    }
    int32_t old_level = growth->level;
    growth->xp += xp;
    while (growth->level < MAX_LEVEL && growth->xp >= growth_xp_needed(growth->level)) {
        growth->xp -= growth_xp_needed(growth->level++);
        growth->points += POINTS_PER_LEVEL;
    }
    growth->xp = min_int(growth->xp, growth_xp_needed(growth->level));
    if (growth->level == old_level) {
        return;
    }
    stats_refresh(world, hero, ALL_STATS);
    Cue *cue = unit_cue(world, CUE_LEVEL, hero);
    if (cue) {
        cue->detail = (uint16_t)growth->level;
    }
}

float growth_from_levels(const World *world, DefId stat) {
    const Gains *gains = &world->prospects.per_level;
    float sum = 0;
    for (uint32_t i = 0; i < gains->count; i++) {
        sum += gains->items[i].stat == stat ? gains->items[i].value : 0;
    }
    return sum * (float)(world->now.growth.level - 1);
}

float growth_from_points(const World *world, DefId stat) {
    const Gains *gains = &world->prospects.per_point;
    const Growth *growth = &world->now.growth;
    for (uint32_t i = 0; i < gains->count; i++) {
        if (gains->items[i].stat == stat && growth->trained[i] == stat) {
            return gains->items[i].value * (float)growth->ranks[i];
        }
    }
    return 0;
}
