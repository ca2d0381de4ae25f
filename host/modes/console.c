#include "modes/console.h"

#include "base/language.h"
#include "modes/omens.h"
#include "modes/waves.h"
#include "world/growth.h"
#include "world/motion.h"
#include "world/order.h"
#include "world/slot.h"

/* A crowd stands in a square with this much room, across, for each. */
#define ELBOW_ROOM 16.0f

/* By its full id, or by its own in the first plugin that has it. */
static DefId find_unit(const Registry *registry, const char *name) {
    DefId type = 0;
    for (uint16_t plugin = 0; !type && plugin < MAX_ROSTER && registry->plugin_ids[plugin];
         plugin++) {
        type = registry_find_name(registry, CINDER_DEF_UNIT, plugin, name);
    }
    return type;
}

static void send_down_nearest_lane(World *world, Unit *unit) {
    CinderVec at = unit_position(world, unit);
    float least = INFINITY;
    float best_progress = 0;
    int32_t best_lane = CINDER_NO_LANE;
    for (int32_t number = 0; number < (int32_t)world->lanes.count; number++) {
        const Lane *lane = &world->lanes.items[number];
        for (int32_t waypoint = 1; waypoint < lane->count; waypoint++) {
            float progress = lane_progress(lane, waypoint, 0, at);
            float distance = cinder_distance(lane_point(lane, progress, 0), at);
            if (distance < least) {
                least = distance;
                best_progress = progress;
                best_lane = number;
            }
        }
    }
    if (best_lane != CINDER_NO_LANE) {
        order_walk_lane(world, unit, best_lane, best_progress);
        motion_place(world, unit, at);
        motion_follow_lane(world, unit);
    }
}

static const char *spawn(World *world, const Command *command) {
    char name[sizeof command->name];
    text_format(name, sizeof name, "%.*s", (int)sizeof name - 1, command->name);
    DefId type = find_unit(world->registry, name);
    if (!type) {
        return refusal(world, (Grounds){.kind = GROUNDS_NO_SUCH_UNIT}, name);
    }
    if (command->amount < 1 || command->amount > MAX_CONSOLE_SPAWNS) {
        return refusal_at(world, GROUNDS_SPAWNING_LIMIT, MAX_CONSOLE_SPAWNS);
    }
    if (!is_sane_vec(command->aim.point)) {
        return TR_LATER("There is no such place");
    }
    float spread = ELBOW_ROOM / 2 * sqrtf((float)(command->amount - 1));
    for (int32_t i = 0; i < command->amount; i++) {
        CinderVec at = command->aim.point;
        at.x += random_between(&world->now.random, -spread, spread);
        at.y += random_between(&world->now.random, -spread, spread);
        Unit *unit = unit_spawn(world, &(Birth){.type = type, .at = at, .team = CINDER_ATTACKERS});
        if (unit && !unit_is_dead(unit) && unit->speed > 0) {
            send_down_nearest_lane(world, unit);
        }
    }
    return NULL;
}

static const char *jump_to_wave(World *world, Siege *siege, int32_t wave) {
    int32_t count = siege ? siege->wave_count : 0;
    if (wave < 1 || wave > count) {
        return refusal_at(world, GROUNDS_WAVE_LIMIT, count);
    }
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        if (world->units[index].team == CINDER_ATTACKERS) {
            unit_leave(world, &world->units[index]);
        }
    }
    omens_call_off(world);
    waves_call(siege, wave);
    return NULL;
}

static const char *raise_to_level(World *world, int32_t level) {
    const Growth *growth = &world->now.growth;
    if (!unit_find(world, world->now.hero)) {
        return TR_LATER("This match has no hero");
    }
    if (level <= growth->level || level > MAX_LEVEL) {
        return refusal_at(world, GROUNDS_LEVEL_LIMIT, growth->level);
    }
    int32_t xp = -growth->xp;
    for (int32_t passed = growth->level; passed < level; passed++) {
        xp += growth_xp_needed(passed);
    }
    growth_add_xp(world, xp);
    return NULL;
}

const char *console_obey(World *world, Siege *siege, const Command *command) {
    if (command->kind == COMMAND_SPAWN) {
        return spawn(world, command);
    }
    if (command->kind == COMMAND_WAVE) {
        return jump_to_wave(world, siege, command->amount);
    }
    if (command->kind == COMMAND_LEVEL) {
        return raise_to_level(world, command->amount);
    }
    if (command->kind == COMMAND_WOOD) {
        return world_add_wood(world, command->amount)
                   ? NULL
                   : TR_LATER("There is not that much wood to take");
    }
    return world_add_gold(world, command->amount) ? NULL
                                                  : TR_LATER("There is not that much gold to take");
}
