/* A passive whose buff pulses. An aura would outlast the skill when that is swapped out. */
#include "archmage.h"

#define FIELD_RADIUS 130
#define STORM_FIELD_RADIUS 170
#define RENEWAL_TICKS 15

#define DRAG                                                                                       \
    .name = "Magnetised", .icon = "icon-magnetised", .flags = CINDER_BUFF_HARMFUL,                 \
    .duration = RENEWAL_TICKS + 1

const CinderBuffDef dragged = {CINDER_BUFF("dragged"), DRAG, .description = "Walks 20% slower.",
                               .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.2f}}};

const CinderBuffDef gripped = {CINDER_BUFF("gripped"), DRAG, .description = "Walks 30% slower.",
                               .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.3f}}};

static void mark_foes_near(CinderGame *game, CinderUnit hero, float radius,
                           const CinderBuffDef *mark) {
    CinderQuery near = {.at = game->units->position(game, hero),
                        .radius = radius,
                        .teams = cinder_foes_of(game->units->team(game, hero))};
    CinderUnitList foes = game->query->all(game, &near);
    for (uint32_t i = 0; i < foes.count; i++) {
        game->buffs->apply(game, foes.units[i], mark, &(CinderBuffOptions){.source = hero});
    }
}

static void drag(CinderGame *game, const CinderBuff *field) {
    mark_foes_near(game, field->unit, FIELD_RADIUS, &dragged);
}

static void grip_and_charge(CinderGame *game, const CinderBuff *field) {
    mark_foes_near(game, field->unit, STORM_FIELD_RADIUS, &gripped);
    mark_foes_near(game, field->unit, STORM_FIELD_RADIUS, &static_charge);
}

#define FIELD .flags = CINDER_BUFF_UNLISTED, .period = RENEWAL_TICKS
#define ELECTROMAGNETIC_FIELD .targeting = CINDER_TARGET_PASSIVE, .hint = CINDER_HINT_NEVER

const CinderBuffDef magnetic = {CINDER_BUFF("magnetic"), FIELD, .name = "Electromagnetic Field",
                                .look = "magnetic-field", .on_pulse = drag};

const CinderSkillDef electromagnetic_field = {
    CINDER_SKILL("electromagnetic-field"),
    ELECTROMAGNETIC_FIELD,
    .name = "Electromagnetic Field",
    .description = "The air round her is thick with it: foes within {radius} walk 20% slower.",
    .icon = "icon-electromagnetic-field",
    .radius = FIELD_RADIUS,
    .buff = &magnetic,
    .upgrade = &storm_field,
    .upgrade_price = 200,
};

const CinderBuffDef supercharged = {CINDER_BUFF("supercharged"), FIELD, .name = "Storm Field",
                                    .look = "storm-field", .on_pulse = grip_and_charge};

const CinderSkillDef storm_field = {
    CINDER_SKILL("storm-field"),
    ELECTROMAGNETIC_FIELD,
    .name = "Storm Field",
    .description = "Foes within {radius} walk 30% slower, and are charged with Static.",
    .icon = "icon-storm-field",
    .radius = STORM_FIELD_RADIUS,
    .buff = &supercharged,
};
