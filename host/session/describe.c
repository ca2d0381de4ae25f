/* Definitions, as the game outside the worker is told of them. */
#include "session/roster.h"

#include <string.h>

#include "world/stat.h"

#define COPY(field, text) text_copy((field), sizeof(field), (text))

static void describe_unit(const Definition *definitions, DefId id, DefinitionInfo *info) {
    const UnitType *type = &definitions[id].unit;
    const CinderUnitDef *def = &type->def;
    COPY(info->description, def->description);
    COPY(info->look, def->look);
    COPY(info->icon, def->icon);
    info->flags = def->flags;
    info->gold = def->bounty;
    info->wood = max_int(def->wood, 0);
    info->xp = type->xp;
    info->radius = stat_when_bare(definitions, id, STAT_RADIUS);
    info->health = stat_when_bare(definitions, id, STAT_HEALTH);
    info->speed = stat_when_bare(definitions, id, STAT_SPEED);
    info->armour = stat_when_bare(definitions, id, STAT_ARMOUR);
    info->leak_damage = def->leak_damage;
    for (int i = 0; i < CINDER_DAMAGE_TYPE_COUNT; i++) {
        info->resistances[i] = stat_when_bare(definitions, id, (DefId)(STAT_FIRST_RESISTANCE + i));
    }
    if (type->resource_count > 0) {
        info->resource = type->resources[0].stat;
        info->reserve = stat_when_bare(definitions, id, info->resource);
    }
    memcpy(info->skills, type->skills, sizeof info->skills);
    for (int i = 0; i < CINDER_MAX_IMPROVEMENTS; i++) {
        const CinderImprovement *given = &def->improvements[i];
        info->improvements[i] = (ImprovementInfo){type->improvements[i], given->gold, given->wood};
    }
}

static void describe_skill(const Definition *definitions, DefId id, DefinitionInfo *info) {
    const SkillType *skill = &definitions[id].skill;
    const CinderSkillDef *def = &skill->def;
    COPY(info->description, def->description);
    COPY(info->look, def->look);
    COPY(info->icon, def->icon);
    COPY(info->animation, def->animation);
    info->radius = skill_radius(definitions, id);
    info->targeting = def->targeting;
    info->range = def->range;
    info->cost = def->cost;
    info->damage = def->damage;
    info->cooldown = def->cooldown;
    info->duration = skill_duration(definitions, id);
    info->windup = def->windup;
    info->channel = def->channel;
    info->recovery = def->recovery;
    info->upgrade_price = def->upgrade_price;
    info->effect = skill->effect;
    info->summons = skill->summons;
    info->upgrade = skill->upgrade;
    info->resource = skill->resource;
    info->warns = def->warns;
    info->sweeps = def->sweeps;
    info->gold = def->gold;
    info->wood = def->wood;
    info->price = def->blueprint_price;
    info->misses_fliers = skill_misses_fliers(definitions, id);
    info->strikes = skill_strikes(definitions, id);
}

static void describe_modifiers(const BuffType *buff, DefinitionInfo *info) {
    for (uint32_t i = 0; i < buff->modifier_count; i++) {
        const Modifier *modifier = &buff->modifiers[i];
        info->modifiers[i] = (ModifierInfo){modifier->stat, modifier->operation, modifier->value};
    }
}

static void describe_buff(const BuffType *type, DefinitionInfo *info) {
    const CinderBuffDef *def = &type->def;
    describe_modifiers(type, info);
    COPY(info->form, def->form);
    COPY(info->description, def->description);
    COPY(info->look, def->look);
    COPY(info->icon, def->icon);
    info->flags = def->flags;
}

static void describe_effect(const CinderEffectDef *def, DefinitionInfo *info) {
    COPY(info->look, def->look);
    COPY(info->impact_look, def->impact_look);
    info->flags = def->flags;
    info->radius = def->radius;
    info->delivery = def->delivery;
    info->speed = def->speed;
    info->range = def->distance;
    info->windup = def->delay;
    info->cooldown = def->period;
    info->duration = def->delay + def->duration;
}

static void describe_category(const CategoryType *type, DefinitionInfo *info) {
    COPY(info->description, type->def.description);
    COPY(info->icon, type->def.icon);
    info->body = type->unit;
    memcpy(info->skills, type->skills, sizeof info->skills);
}

static void describe_item(const Definition *definitions, DefId id, DefinitionInfo *info) {
    const CinderItemDef *def = &definitions[id].item.def;
    const BuffType *buff = &definitions[definitions[id].item.buff].buff;
    COPY(info->description, def->description);
    COPY(info->look, def->look);
    COPY(info->icon, def->icon);
    info->item_kind = def->kind;
    info->price = def->price;
    info->heals = def->heals;
    info->restores = def->restores;
    info->carried = def->carried;
    info->cooldown = def->cooldown;
    info->duration = buff->def.duration;
    describe_modifiers(buff, info);
}

static void describe_omen(const Definition *definitions, DefId id, DefinitionInfo *info) {
    const OmenType *type = &definitions[id].omen;
    COPY(info->description, type->def.description);
    COPY(info->icon, type->def.icon);
    info->omen_kind = type->def.kind;
    info->buff = type->buff;
    info->boon = type->boon;
    info->points = type->def.points;
    info->price = type->def.price;
    info->price_per_wave = type->def.price_per_wave;
    info->heals = type->def.heals;
    describe_modifiers(&definitions[type->buff].buff, info);
}

static void describe(const Definition *definitions, DefId id, DefinitionInfo *info) {
    const Definition *definition = &definitions[id];
    info->kind = definition->kind;
    info->plugin = definition->plugin;
    text_format(info->id, sizeof info->id, "%s/%s", definition->plugin_id, definition->id);
    COPY(info->name, definition_name(definition));
    switch (definition->kind) {
    case CINDER_DEF_UNIT:
        describe_unit(definitions, id, info);
        break;
    case CINDER_DEF_SKILL:
        describe_skill(definitions, id, info);
        break;
    case CINDER_DEF_BUFF:
        describe_buff(&definition->buff, info);
        break;
    case CINDER_DEF_EFFECT:
        describe_effect(&definition->effect.def, info);
        break;
    case CINDER_DEF_STAT:
        info->colour = definition->stat.def.colour;
        break;
    case CINDER_DEF_CATEGORY:
        describe_category(&definition->category, info);
        break;
    case CINDER_DEF_ITEM:
        describe_item(definitions, id, info);
        break;
    case CINDER_DEF_OMEN:
        describe_omen(definitions, id, info);
        break;
    default:
        break;
    }
}

void roster_describe(const Roster *roster, Description *description) {
    uint32_t count = roster->registry->definitions.count;
    memset(description, 0, description_size(count));
    memcpy(description->offers, roster->offers, sizeof description->offers);
    description->definition_count = count;
    for (uint32_t id = 1; id < count; id++) {
        describe(roster->registry->definitions.items, (DefId)id, &description->definitions[id]);
        description->definitions[id].is_offered = roster->is_offered[id];
    }
}
