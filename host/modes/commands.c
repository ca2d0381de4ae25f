#include "modes/commands.h"

#include "modes/buildings.h"
#include "world/aim.h"
#include "world/order.h"
#include "world/slot.h"

/* Aiming the basic attack at a foe is an order to keep attacking it. */
static bool is_attack_order(const World *world, const Unit *hero, CinderSlot slot) {
    return slot == CINDER_SLOT_ATTACK &&
           skill_type(world, slot_skill(world, hero, slot))->def.targeting == CINDER_TARGET_FOE;
}

static const char *nonsense_refusal(CinderSlot slot, CinderAim aim) {
    if ((uint32_t)slot >= CINDER_SLOT_COUNT) {
        return "There is no such slot";
    }
    return is_sane_vec(aim.point) && is_sane_vec(aim.end) ? NULL : "There is no such place";
}

const char *command_slot_refusal(World *world, const Unit *hero, CinderSlot slot) {
    if (is_attack_order(world, hero, slot)) {
        return order_weapon_refusal(world, hero);
    }
    if (needs_no_aim(skill_type(world, slot_skill(world, hero, slot))->def.targeting)) {
        return order_cast_refusal(world, hero, slot, (CinderAim){0});
    }
    return aim_any_refusal(world, hero, slot);
}

const char *command_cast_refusal(World *world, const Unit *hero, CinderSlot slot, CinderAim aim) {
    if (nonsense_refusal(slot, aim)) {
        return nonsense_refusal(slot, aim);
    }
    if (is_attack_order(world, hero, slot)) {
        return order_attack_refusal(world, hero, aim.target);
    }
    return order_cast_refusal(world, hero, slot, aim);
}

static const char *upgrade_refusal(World *world, const Unit *hero, CinderSlot slot) {
    DefId id = slot_skill(world, hero, slot);
    const SkillType *skill = skill_type(world, id);
    if (!id) {
        return "There is no skill in that slot";
    }
    if (!skill->upgrade) {
        return refusal(world, "%s has no upgrade", definition_name(&world->definitions[id]));
    }
    if (unit_is_dead(hero)) {
        return unit_refusal(hero);
    }
    if (world->now.gold < skill->def.upgrade_price) {
        return refusal(world, "Not enough gold: that costs %d", skill->def.upgrade_price);
    }
    return NULL;
}

static const char *upgrade(World *world, Unit *hero, CinderSlot slot) {
    const char *reason = upgrade_refusal(world, hero, slot);
    if (!reason) {
        const SkillType *skill = skill_type(world, slot_skill(world, hero, slot));
        world_add_gold(world, -skill->def.upgrade_price);
        slot_equip(world, hero, slot, skill->upgrade);
    }
    return reason;
}

const char *command_obey(World *world, const Command *command) {
    Unit *hero = unit_find(world, world->now.hero);
    if (!hero) {
        return "This match has no hero";
    }
    if (nonsense_refusal(command->slot, command->aim)) {
        return nonsense_refusal(command->slot, command->aim);
    }
    switch (command->kind) {
    case COMMAND_MOVE:
        return order_move(world, hero, command->aim.point);
    case COMMAND_ATTACK:
        return order_attack(world, hero, command->aim.target);
    case COMMAND_STOP:
        return order_stop(world, hero);
    case COMMAND_CAST:
        return is_attack_order(world, hero, command->slot)
                   ? order_attack(world, hero, command->aim.target)
                   : order_cast(world, hero, command->slot, command->aim);
    case COMMAND_UPGRADE:
        return upgrade(world, hero, command->slot);
    case COMMAND_IMPROVE:
    case COMMAND_PRIORITISE:
    case COMMAND_DISMANTLE:
        return building_obey(world, command);
    default:
        return "There is no such command";
    }
}
