/* Judges each kind of definition, and works out what the world will want to know about it. */
#include "world/judge.h"

#include "base/maths.h"
#include "world/inherit.h"
#include "world/link_wares.h"

#define COLOUR_BITS 0xffffffU
#define DEFINITION_ONLY_FLAGS                                                                      \
    (CINDER_BLOCKS | CINDER_UNCOUNTED | CINDER_BOSS | CINDER_STEERS | CINDER_BARRIER |             \
     CINDER_ON_GRID | CINDER_FLAT | CINDER_LIMB)

static Definition *definition_at(const Judge *judge, DefId id) {
    return &judge->registry->definitions.items[id];
}

static bool link_slots(Judge *judge, const CinderSkillDef *const *skills, DefId *slots) {
    bool any = false;
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        slots[slot] = judge_reference(judge, "one of `skills`", CINDER_DEF_SKILL, skills[slot]);
        any |= slots[slot] != 0;
    }
    return any;
}

static void link_bases(Judge *judge, UnitType *type) {
    const CinderUnitDef *def = &type->def;
    for (int stat = 1; stat < STAT_BUILTIN_END; stat++) {
        type->builtin_bases[stat] = definition_at(judge, (DefId)stat)->stat.def.base;
    }
    type->builtin_bases[STAT_HEALTH] = def->health;
    type->builtin_bases[STAT_SPEED] = def->speed;
    type->builtin_bases[STAT_RADIUS] = def->radius;
    type->builtin_bases[STAT_ARMOUR] = def->armour;

    for (const CinderBaseStat *base = def->stats; base < def->stats + COUNT_OF(def->stats);
         base++) {
        if (!base->stat) {
            continue;
        }
        DefId stat = judge_name(judge, "one of `stats`", CINDER_DEF_STAT, base->stat);
        judge_signed(judge, base->stat, base->value);
        type->flags |= flags_for_stat(stat);
        if (stat < STAT_BUILTIN_END) {
            type->builtin_bases[stat] = base->value;
        } else {
            type->declared_bases[type->declared_base_count++] = (StatValue){stat, base->value};
        }
    }
}

static void link_conversions(Judge *judge, UnitType *type) {
    for (size_t i = 0; i < CINDER_MAX_CONVERSIONS; i++) {
        const CinderConversion *given = &type->def.conversions[i];
        if (!given->from && !given->to) {
            continue;
        }
        DefId from = judge_name(judge, "a conversion's `from`", CINDER_DEF_STAT, given->from);
        DefId to = judge_name(judge, "a conversion's `to`", CINDER_DEF_STAT, given->to);
        judge_signed(judge, "a conversion's rate", given->rate);
        if (from && to) {
            type->conversions[type->conversion_count++] = (Conversion){from, to, given->rate};
            type->flags |= flags_for_stat(to);
        }
    }
}

static void link_resources(Judge *judge, UnitType *type) {
    for (size_t i = 0; i < CINDER_MAX_RESOURCES; i++) {
        const CinderResource *given = &type->def.resources[i];
        DefId stat =
            given->stat ? judge_name(judge, "a resource", CINDER_DEF_STAT, given->stat) : 0;
        if (stat) {
            judge_number(judge, "a resource's `starts_at`", given->starts_at, 0, 1);
            type->resources[type->resource_count++] = (StatValue){stat, given->starts_at};
            type->flags |= UNIT_REGENERATES;
        }
    }
}

static void link_improvements(Judge *judge, UnitType *type) {
    for (size_t i = 0; i < CINDER_MAX_IMPROVEMENTS; i++) {
        const CinderImprovement *given = &type->def.improvements[i];
        type->improvements[i] =
            judge_reference(judge, "an improvement", CINDER_DEF_UNIT, given->into);
        judge_whole(judge, "an improvement's gold", given->gold, 0, MAX_PRICE);
        judge_whole(judge, "an improvement's wood", given->wood, 0, MAX_PRICE);
    }
}

static void link_unit(Judge *judge, UnitType *type) {
    const CinderUnitDef *def = &type->def;
    judge_words(judge, def->name, def->description, def->icon);
    judge_look(judge, "look", def->look);
    judge_text(judge, "tags", def->tags, CINDER_MAX_TEXT);
    judge_flags(judge, "flags", def->flags, CINDER_UNIT_FLAGS);
    judge_amount(judge, "health", def->health);
    judge_number(judge, "speed", def->speed, 0, CINDER_MAX_SPEED);
    judge_number(judge, "radius", def->radius, 0, CINDER_MAX_RADIUS);
    judge_signed(judge, "armour", def->armour);
    judge_choice(judge, "priority", def->priority, CINDER_PRIORITY_COUNT);
    judge_ticks(judge, "lifetime", def->lifetime);
    judge_whole(judge, "bounty", def->bounty, 0, MAX_PRICE);
    judge_whole(judge, "xp", def->xp, CINDER_NO_REWARD, MAX_PRICE);
    judge_whole(judge, "wood", def->wood, CINDER_NO_REWARD, MAX_WOOD_DROP);
    judge_amount(judge, "leak_damage", def->leak_damage);
    judge_ticks(judge, "think_period", def->think_period);

    type->flags = def->flags | (def->on_incoming ? UNIT_HOOKED : 0);
    type->xp = def->xp == 0 ? def->bounty : max_int(def->xp, 0);
    link_bases(judge, type);
    link_conversions(judge, type);
    link_resources(judge, type);
    type->acts = link_slots(judge, def->skills, type->skills) || type->resource_count > 0 ||
                 def->flags & CINDER_STEERS;
    link_improvements(judge, type);
}

static void link_skill(Judge *judge, SkillType *type) {
    const CinderSkillDef *def = &type->def;
    judge_words(judge, def->name, def->description, def->icon);
    judge_look(judge, "look", def->look);
    judge_look(judge, "animation", def->animation);
    judge_choice(judge, "targeting", def->targeting, CINDER_TARGETING_COUNT);
    judge_choice(judge, "hint", def->hint, CINDER_HINT_COUNT);
    judge_whole(judge, "building_limit", def->building_limit, 0, MAX_UNITS);
    judge_amount(judge, "range", def->range);
    judge_amount(judge, "radius", def->radius);
    judge_ticks(judge, "duration", def->duration);
    judge_amount(judge, "cost", def->cost);
    judge_ticks(judge, "cooldown", def->cooldown);
    judge_ticks(judge, "windup", def->windup);
    judge_ticks(judge, "channel", def->channel);
    judge_ticks(judge, "recovery", def->recovery);
    judge_amount(judge, "damage", def->damage);
    judge_amount(judge, "attack_share", def->attack_share);
    judge_choice(judge, "damage_type", def->damage_type, CINDER_DAMAGE_TYPE_COUNT);
    judge_whole(judge, "upgrade_price", def->upgrade_price, 0, MAX_PRICE);
    judge_whole(judge, "gold", def->gold, 0, MAX_PRICE);
    judge_whole(judge, "wood", def->wood, 0, MAX_PRICE);
    judge_whole(judge, "blueprint_price", def->blueprint_price, 0, MAX_PRICE);

    if (def->resource) {
        type->resource = judge_name(judge, "resource", CINDER_DEF_STAT, def->resource);
    }
    type->effect = judge_reference(judge, "effect", CINDER_DEF_EFFECT, def->effect);
    type->buff = judge_reference(judge, "buff", CINDER_DEF_BUFF, def->buff);
    type->summons = judge_reference(judge, "summons", CINDER_DEF_UNIT, def->summons);
    type->upgrade = judge_reference(judge, "upgrade", CINDER_DEF_SKILL, def->upgrade);

    if (def->targeting == CINDER_TARGET_SITE && !def->summons) {
        judge_complain(judge, "it is aimed at a site, so it needs `summons`");
    }
    if (def->targeting == CINDER_TARGET_TOGGLE && !def->buff) {
        judge_complain(judge, "it is a toggle, so it needs a `buff`");
    }
}

static void link_modifiers(Judge *judge, BuffType *type) {
    for (size_t i = 0; i < CINDER_MAX_MODIFIERS; i++) {
        const CinderModifier *given = &type->def.modifiers[i];
        DefId stat =
            given->stat ? judge_name(judge, "a modifier", CINDER_DEF_STAT, given->stat) : 0;
        if (stat) {
            judge_choice(judge, "a modifier's operation", given->operation, CINDER_REDUCE + 1);
            judge_signed(judge, "a modifier's value", given->value);
            type->modifiers[type->modifier_count++] =
                (Modifier){stat, given->operation, given->value};
            type->touches |= stat_bit(stat);
            type->grants |= flags_for_stat(stat);
        }
    }
}

static void link_buff(Judge *judge, BuffType *type) {
    const CinderBuffDef *def = &type->def;
    judge_words(judge, def->name, def->description, def->icon);
    judge_look(judge, "look", def->look);
    judge_look(judge, "form", def->form);
    judge_flags(judge, "tint", def->tint, COLOUR_BITS);
    judge_number(judge, "scale", def->scale, 0, MAX_SCALE);
    judge_text(judge, "tags", def->tags, CINDER_MAX_TEXT);
    judge_flags(judge, "flags", def->flags, CINDER_BUFF_FLAGS);
    judge_ticks(judge, "duration", def->duration);
    judge_whole(judge, "max_stacks", def->max_stacks, 0, MAX_STACKS);
    judge_flags(judge, "grants", def->grants, CINDER_UNIT_FLAGS & ~DEFINITION_ONLY_FLAGS);
    judge_ticks(judge, "period", def->period);
    judge_amount(judge, "amount", def->amount);
    judge_choice(judge, "damage_type", def->damage_type, CINDER_DAMAGE_TYPE_COUNT);
    if (def->on_pulse && def->period == 0) {
        judge_complain(judge, "it has `on_pulse`, so it needs a `period`");
    }

    type->grants = def->grants | (def->on_incoming ? UNIT_HOOKED : 0) |
                   (def->flags & CINDER_BUFF_SHIELD ? UNIT_SHIELDED : 0);
    link_modifiers(judge, type);
}

static void link_effect(Judge *judge, EffectType *type) {
    const CinderEffectDef *def = &type->def;
    judge_look(judge, "look", def->look);
    judge_look(judge, "impact_look", def->impact_look);
    judge_choice(judge, "delivery", def->delivery, CINDER_DELIVERY_COUNT);
    judge_flags(judge, "flags", def->flags, CINDER_EFFECT_FLAGS);
    judge_number(judge, "speed", def->speed, 0, CINDER_MAX_SPEED);
    judge_amount(judge, "radius", def->radius);
    judge_amount(judge, "distance", def->distance);
    judge_ticks(judge, "delay", def->delay);
    judge_ticks(judge, "duration", def->duration);
    judge_ticks(judge, "period", def->period);
    judge_flags(judge, "misses", def->misses, CINDER_UNIT_FLAGS);
    judge_amount(judge, "damage", def->damage);
    judge_choice(judge, "damage_type", def->damage_type, CINDER_DAMAGE_TYPE_COUNT);
    type->buff = judge_reference(judge, "buff", CINDER_DEF_BUFF, def->buff);

    if (def->speed == 0 &&
        (def->delivery == CINDER_MISSILE || def->delivery == CINDER_PROJECTILE)) {
        judge_complain(judge, "it flies, so it needs a `speed`");
    }
}

static void link_stat(Judge *judge, StatType *type) {
    judge_text(judge, "name", type->def.name, CINDER_MAX_NAME);
    judge_signed(judge, "base", type->def.base);
    judge_flags(judge, "colour", type->def.colour, COLOUR_BITS);
    if (type->def.regen) {
        type->regen = judge_name(judge, "regen", CINDER_DEF_STAT, type->def.regen);
    }
}

static void link_listener(Judge *judge, DefId id) {
    const CinderListenerDef *def = &definition_at(judge, id)->listener.def;
    DefId event = judge_name(judge, "event", CINDER_DEF_EVENT, def->event);
    if (!def->on_event) {
        judge_complain(judge, "on_event is missing");
    }
    if (event) {
        DefId *link = &definition_at(judge, event)->event.first_listener;
        while (*link) {
            link = &definition_at(judge, *link)->listener.next;
        }
        *link = id;
    }
}

static void judge_field(Judge *judge, const Field *field, const Layout *earlier) {
    if (!field->name || field->type < FIELD_INT || field->type > FIELD_DEF) {
        judge_complain(judge, "field %u was not made by CINDER_FIELD", earlier->field_count + 1);
        return;
    }
    judge_text(judge, "a field's name", field->name, CINDER_MAX_NAME);
    judge_text(judge, "a field's old name", field->was, CINDER_MAX_NAME);
    if (field->size == 0 || field->size % field_type_size(field->type) != 0) {
        judge_complain(judge, "field %s is not of the type that it declares", field->name);
    }
    if ((uint64_t)field->offset + field->size > earlier->size) {
        judge_complain(judge, "field %s lies outside the block", field->name);
    }
    if (!(fabs(field->initial) <= CINDER_MAX_NUMBER)) {
        judge_complain(judge, "field %s starts at a number that is too large", field->name);
    }
    for (const Field *other = earlier->fields; other < field && !judge->failed; other++) {
        bool overlap = field->offset < other->offset + other->size &&
                       other->offset < field->offset + field->size;
        if (overlap || text_equal(field->name, other->name)) {
            judge_complain(judge, "field %s is declared twice", field->name);
        }
    }
}

static void link_state(Judge *judge, StateType *type) {
    const CinderStateDef *def = &type->def;
    judge_whole(judge, "the block's size", def->block_size, 1, CINDER_MAX_STATE_BYTES);
    judge_whole(judge, "the number of fields", def->field_count, 1, CINDER_MAX_FIELDS);
    if (!def->fields || def->field_stride < sizeof(CinderField)) {
        judge_complain(judge, "it was not made by CINDER_STATE");
    }
    if (judge->failed) {
        return;
    }
    type->fields = memory_new(def->field_count, sizeof(Field));
    type->layout = (Layout){.size = def->block_size, .fields = type->fields};
    for (uint32_t i = 0; i < def->field_count && !judge->failed; i++) {
        const CinderField *given =
            (const void *)((const char *)def->fields + (size_t)i * def->field_stride);
        type->fields[i] = (Field){given->name, (FieldType)given->type, given->offset,
                                  given->size, given->initial,         given->was};
        judge_field(judge, &type->fields[i], &type->layout);
        type->layout.field_count++;
    }
}

static void link_category(Judge *judge, CategoryType *type) {
    judge_words(judge, type->def.name, type->def.description, type->def.icon);
    link_slots(judge, type->def.skills, type->skills);
    type->unit = judge_reference(judge, "unit", CINDER_DEF_UNIT, type->def.unit);
}

static void link_definition(Judge *judge, DefId id) {
    Definition *definition = definition_at(judge, id);
    switch (definition->kind) {
    case CINDER_DEF_UNIT:
        link_unit(judge, &definition->unit);
        break;
    case CINDER_DEF_SKILL:
        skill_inherit(judge, id);
        link_skill(judge, &definition->skill);
        break;
    case CINDER_DEF_BUFF:
        link_buff(judge, &definition->buff);
        break;
    case CINDER_DEF_EFFECT:
        link_effect(judge, &definition->effect);
        break;
    case CINDER_DEF_STAT:
        link_stat(judge, &definition->stat);
        break;
    case CINDER_DEF_LISTENER:
        link_listener(judge, id);
        break;
    case CINDER_DEF_STATE:
        link_state(judge, &definition->state);
        break;
    case CINDER_DEF_CATEGORY:
        link_category(judge, &definition->category);
        break;
    case CINDER_DEF_ITEM:
        link_item(judge, &definition->item);
        break;
    case CINDER_DEF_OMEN:
        link_omen(judge, &definition->omen);
        break;
    case CINDER_DEF_EVENT:
        break;
    }
}

/* Fills what a builder's skill leaves out from its building, once both have been judged. */
static void inherit_from_building(const Judge *judge, SkillType *builder) {
    const UnitType *building = &definition_at(judge, builder->summons)->unit;
    const CinderSkillDef *attack =
        &definition_at(judge, building->skills[CINDER_SLOT_ATTACK])->skill.def;
    CinderSkillDef *def = &builder->def;
    def->name = def->name ? def->name : building->def.name;
    def->icon = def->icon ? def->icon : building->def.icon;
    def->radius = def->radius > 0 ? def->radius : attack->range;
    def->damage = def->damage > 0 ? def->damage : attack->damage;
}

bool registry_link(Registry *registry, uint16_t plugin, Error *error) {
    Judge judge = {.registry = registry, .plugin = plugin, .error = error};
    for (uint32_t id = 1; id < registry->definitions.count; id++) {
        const Definition *definition = &registry->definitions.items[id];
        if (definition->plugin != plugin) {
            continue;
        }
        link_definition(&judge, (DefId)id);
        if (judge.failed) {
            return fail_in(error, "%s \"%s\"", definition_kind_name(definition->kind),
                           definition->id);
        }
    }
    for (uint32_t id = 1; id < registry->definitions.count; id++) {
        Definition *definition = &registry->definitions.items[id];
        if (definition->plugin == plugin && definition->kind == CINDER_DEF_SKILL &&
            definition->skill.def.targeting == CINDER_TARGET_SITE) {
            inherit_from_building(&judge, &definition->skill);
        }
    }
    return true;
}
