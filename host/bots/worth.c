#include "bots/worth.h"

#include "modes/shop.h"
#include "world/slot.h"
#include "world/stat.h"

/* What an item's callbacks do cannot be read, so they are taken to be worth its price. */
#define WORTH_OF_A_COIN 0.0001f

/* What doubling each is worth. Towers have their builder's power, and none of the rest. */
static const float fighter_weights[STAT_BUILTIN_END] = {
    [STAT_ATTACK] = 0.6f, [STAT_POWER] = 0.7f,         [STAT_ATTACK_HASTE] = 0.5f,
    [STAT_HASTE] = 0.3f,  [STAT_HEALTH] = 0.2f,        [STAT_ARMOUR] = 0.2f,
    [STAT_SPEED] = 0.25f, [STAT_HEALTH_REGEN] = 0.08f, [STAT_MANA_REGEN] = 0.1f};
static const float builder_weights[STAT_BUILTIN_END] = {[STAT_POWER] = 1,
                                                        [STAT_ATTACK] = 0.1f,
                                                        [STAT_ATTACK_HASTE] = 0.1f,
                                                        [STAT_HEALTH] = 0.2f,
                                                        [STAT_ARMOUR] = 0.2f,
                                                        [STAT_SPEED] = 0.1f,
                                                        [STAT_HEALTH_REGEN] = 0.05f,
                                                        [STAT_MANA_REGEN] = 0.1f};

/* How much more of a stat would double what it does. */
static float doubling(const BotView *view, DefId stat) {
    const World *world = view->world;
    const float halving_armour = 20;
    if (stat == STAT_ATTACK) {
        DefId attack = slot_skill(world, view->hero, CINDER_SLOT_ATTACK);
        float share = skill_type(world, attack)->def.attack_share;
        return share > 0 ? slot_damage(world, view->hero, CINDER_SLOT_ATTACK, attack) / share
                         : INFINITY;
    }
    if (stat == STAT_MANA_REGEN && resource_place(world, view->hero, STAT_MANA) == NO_RESOURCE) {
        return INFINITY;
    }
    return stat_value(world, view->hero, stat) + (stat == STAT_ARMOUR ? halving_armour : 0);
}

static float direct_worth(const BotView *view, DefId stat, float gain) {
    const float *weights = view->world->prospects.builds ? builder_weights : fighter_weights;
    return stat < STAT_BUILTIN_END ? weights[stat] * gain / max_float(doubling(view, stat), 1) : 0;
}

float worth_of_gain(const BotView *view, DefId stat, float gain) {
    const UnitType *type = unit_type(view->world, view->hero);
    float worth = direct_worth(view, stat, gain);
    for (uint32_t i = 0; i < type->conversion_count; i++) {
        const Conversion *conversion = &type->conversions[i];
        if (conversion->from == stat) {
            worth += direct_worth(view, conversion->to, gain * conversion->rate);
        }
    }
    return worth;
}

float worth_of_gear(const BotView *view, DefId item) {
    const World *world = view->world;
    const BuffType *buff = &world->definitions[world->definitions[item].item.buff].buff;
    float worth = (float)item_def(world, item)->price * WORTH_OF_A_COIN;
    for (uint32_t i = 0; i < buff->modifier_count; i++) {
        const Modifier *modifier = &buff->modifiers[i];
        float gain = modifier->operation == CINDER_REDUCE ? -modifier->value : modifier->value;
        if (modifier->operation != CINDER_ADD) {
            gain *= stat_value(world, view->hero, modifier->stat);
        }
        worth += worth_of_gain(view, modifier->stat, gain);
    }
    return worth;
}
