#include "modes/commands.h"

#include "base/language.h"
#include "modes/buildings.h"
#include "modes/dash.h"
#include "modes/shop.h"
#include "modes/skill_book.h"
#include "modes/wood.h"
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
        return TR_LATER("There is no such slot");
    }
    return is_sane_vec(aim.point) && is_sane_vec(aim.end) ? NULL
                                                          : TR_LATER("There is no such place");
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

DefId command_named(const World *world, const Command *command, CinderDefKind kind) {
    char name[sizeof command->name];
    text_format(name, sizeof name, "%.*s", (int)sizeof name - 1, command->name);
    return registry_find_name(world->registry, kind, GAME_PLUGIN, name);
}

static const char *upgrade(World *world, Unit *hero, const Command *command) {
    CinderSlot slot = command->slot;
    if (!command->name[0]) {
        return book_upgrade(world, hero, slot, slot_skill(world, hero, slot));
    }
    DefId page = command_named(world, command, CINDER_DEF_CATEGORY);
    if (!page || !book_has_page(world, page)) {
        return TR_LATER("The hero has no such category");
    }
    return book_upgrade(world, hero, slot, book_form(world, book_base(world, page, slot)));
}

const char *command_obey(World *world, const Command *command) {
    Unit *hero = unit_find(world, world->now.hero);
    if (!hero) {
        return TR_LATER("This match has no hero");
    }
    if (nonsense_refusal(command->slot, command->aim)) {
        return nonsense_refusal(command->slot, command->aim);
    }
    switch (command->kind) {
    case COMMAND_MOVE:
        return order_move(world, hero, command->aim.point);
    case COMMAND_DASH:
        return dash_toward(world, hero, command->aim.point);
    case COMMAND_ATTACK:
        return order_attack(world, hero, command->aim.target);
    case COMMAND_STOP:
        return order_stop(world, hero);
    case COMMAND_CAST:
        return is_attack_order(world, hero, command->slot)
                   ? order_attack(world, hero, command->aim.target)
                   : order_cast(world, hero, command->slot, command->aim);
    case COMMAND_UPGRADE:
        return upgrade(world, hero, command);
    case COMMAND_IMPROVE:
    case COMMAND_PRIORITISE:
    case COMMAND_DISMANTLE:
        return building_obey(world, command);
    case COMMAND_OPEN:
        return book_open(world, hero, command->slot);
    case COMMAND_TRAIN:
        return book_train(world, hero, command_named(world, command, CINDER_DEF_STAT));
    case COMMAND_EQUIP:
        return book_equip(world, hero, command_named(world, command, CINDER_DEF_CATEGORY),
                          command->slot);
    case COMMAND_BUY:
        return shop_buy(world, hero, command_named(world, command, CINDER_DEF_ITEM));
    case COMMAND_SELL:
        return shop_sell(world, hero, command_named(world, command, CINDER_DEF_ITEM));
    case COMMAND_DRINK:
        return shop_drink(world, hero, command_named(world, command, CINDER_DEF_ITEM));
    case COMMAND_REPAIR:
        return wood_repair(world, hero);
    case COMMAND_FELL:
        return wood_fell(world, hero, command->aim.target);
    default:
        return TR_LATER("There is no such command");
    }
}
