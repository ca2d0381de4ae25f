#include "tools/check/trials/exercise.h"

typedef struct Planner {
    const Description *description;
    uint16_t plugin, hero_unit;
    uint16_t leader; /* the boss or the first minion; 0 for a plugin that defends */
    bool builds;
    Exercise *exercises;
} Planner;

static DrillTarget natural_target(CinderTargeting targeting) {
    switch (targeting) {
    case CINDER_TARGET_ALLY:
        return AT_ALLY;
    case CINDER_TARGET_OWNED:
        return AT_SUMMONS;
    case CINDER_TARGET_SITE:
        return AT_BARE_GROUND;
    default:
        return AT_FOE;
    }
}

/* Plans a skill and its upgrades, but for those that have been planned. */
static void plan(const Planner *planner, uint16_t base, Drill drill, bool is_offered) {
    const DefinitionInfo *all = planner->description->definitions;
    drill.kind = DRILL_CAST;
    for (uint16_t skill = base; skill && planner->exercises[skill].drill.kind == DRILL_NONE;
         skill = all[skill].upgrade) {
        drill.subject = skill;
        drill.target = natural_target(all[skill].targeting);
        planner->exercises[skill] = (Exercise){.drill = drill,
                                               .is_own = all[skill].plugin == planner->plugin,
                                               .is_offered = is_offered,
                                               .base = base};
    }
}

static bool is_offered(const Planner *planner, uint16_t id) {
    const DefinitionInfo *info = &planner->description->definitions[id];
    return info->kind == CINDER_DEF_CATEGORY || info->is_offered || id == planner->hero_unit ||
           id == planner->leader;
}

/* `id` is a unit or a category. */
static void plan_slots(const Planner *planner, uint16_t id) {
    const DefinitionInfo *info = &planner->description->definitions[id];
    Drill drill = {0};
    if (info->kind == CINDER_DEF_CATEGORY) {
        drill.category = id;
    } else if (id != planner->hero_unit) {
        drill.bearer = id;
        drill.master = info->is_offered ? id : planner->leader;
    }
    for (drill.slot = 0; drill.slot < CINDER_SLOT_COUNT; drill.slot++) {
        plan(planner, info->skills[drill.slot], drill, is_offered(planner, id));
    }
}

static void plan_listed(const Planner *planner, bool offered) {
    const uint16_t count = (uint16_t)planner->description->definition_count;
    for (uint16_t id = 1; id < count; id++) {
        const DefinitionInfo *info = &planner->description->definitions[id];
        bool has_slots = info->kind == CINDER_DEF_UNIT || info->kind == CINDER_DEF_CATEGORY;
        bool is_lent = planner->builds && info->kind == CINDER_DEF_CATEGORY;
        if (has_slots && (info->plugin == planner->plugin || is_lent) &&
            is_offered(planner, id) == offered) {
            plan_slots(planner, id);
        }
    }
}

static uint16_t find_leader(const Description *description, uint16_t plugin, PluginKind kind) {
    for (uint16_t id = 1; kind == PLUGIN_HORDE && id < description->definition_count; id++) {
        const DefinitionInfo *info = &description->definitions[id];
        if (info->plugin == plugin && info->is_offered && info->kind == CINDER_DEF_UNIT) {
            return id;
        }
    }
    return kind == PLUGIN_BOSS ? description->offers[plugin].unit : 0;
}

Exercise *exercises_plan(const Description *description, uint16_t plugin, PluginKind kind,
                         uint16_t hero_unit) {
    Planner planner = {description,
                       plugin,
                       hero_unit,
                       find_leader(description, plugin, kind),
                       description->offers[plugin].builds,
                       memory_new(description->definition_count, sizeof(Exercise))};
    plan_listed(&planner, true);
    plan_listed(&planner, false);
    for (uint32_t id = 1; id < description->definition_count; id++) {
        planner.exercises[id].is_listed = planner.exercises[id].drill.kind == DRILL_CAST;
    }
    /* The rest are equipped by code, if at all. */
    for (uint32_t id = 1; id < description->definition_count; id++) {
        const DefinitionInfo *info = &description->definitions[id];
        if (info->kind == CINDER_DEF_SKILL && info->plugin == plugin) {
            plan(&planner, (uint16_t)id, (Drill){.master = planner.leader, .slot = CINDER_SLOT_Q},
                 false);
        }
    }
    return planner.exercises;
}

bool exercise_is_held(const Exercise *exercise, const Description *description,
                      const Snapshot *snapshot) {
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        uint16_t skill = snapshot->hero.slots[slot].skill;
        if (skill == exercise->base || skill == exercise->drill.subject) {
            return true;
        }
        for (uint32_t i = 0; i < snapshot->unit_count; i++) {
            if (description->definitions[snapshot->units[i].definition].skills[slot] ==
                exercise->base) {
                return true;
            }
        }
    }
    return false;
}
