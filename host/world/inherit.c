#include "world/inherit.h"

#include <string.h>

/* The one skill whose upgrade this is. */
static const Definition *find_parent(Judge *judge, const Definition *heir) {
    const Registry *registry = judge->registry;
    const Definition *parent = NULL;
    for (uint32_t id = 1; id < registry->definitions.count; id++) {
        const Definition *other = &registry->definitions.items[id];
        if (other->kind != CINDER_DEF_SKILL ||
            (const void *)other->skill.def.upgrade != heir->origin) {
            continue;
        }
        if (parent) {
            judge_complain(judge, "\"%s\" `inherits`, and is the upgrade of both \"%s\" and \"%s\"",
                           heir->id, parent->id, other->id);
        }
        parent = other;
    }
    if (!parent) {
        judge_complain(judge, "\"%s\" `inherits`, but no skill has it as its `upgrade`", heir->id);
    }
    return parent;
}

static void take_if_zero(void *field, const void *inherited, size_t size) {
    static const char zeroes[sizeof(uint64_t)];
    if (memcmp(field, zeroes, size) == 0) {
        memcpy(field, inherited, size);
    }
}

static void fill_from(CinderSkillDef *heir, const CinderSkillDef *parent) {
#define TAKE(field) take_if_zero(&heir->field, &parent->field, sizeof heir->field)
    /* NOLINTBEGIN(bugprone-sizeof-expression) */
    TAKE(name);
    TAKE(description);
    TAKE(icon);
    TAKE(look);
    TAKE(animation);
    TAKE(targeting);
    TAKE(hint);
    TAKE(range);
    TAKE(radius);
    TAKE(duration);
    TAKE(cost);
    TAKE(resource);
    TAKE(cooldown);
    TAKE(windup);
    TAKE(channel);
    TAKE(recovery);
    TAKE(warns);
    TAKE(sweeps);
    TAKE(refuses_any_aim);
    TAKE(damage);
    TAKE(attack_share);
    TAKE(damage_type);
    TAKE(effect);
    TAKE(buff);
    TAKE(summons);
    TAKE(building_limit);
    TAKE(refuse);
    TAKE(on_cast);
    TAKE(on_channel);
    TAKE(on_finish);
    TAKE(gold);
    TAKE(wood);
    /* NOLINTEND(bugprone-sizeof-expression) */
#undef TAKE
}

void skill_inherit(Judge *judge, DefId id) {
    Definition *heir = &judge->registry->definitions.items[id];
    const Definition *elder = heir;
    for (int steps = 0; elder->skill.def.inherits; steps++) {
        elder = find_parent(judge, elder);
        if (steps == CINDER_MAX_DEFINITIONS || elder == heir) {
            judge_complain(judge, "it `inherits` from itself, through a circle of upgrades");
        }
        if (!elder || judge->failed) {
            return;
        }
        fill_from(&heir->skill.def, &elder->skill.def);
    }
}
