#include "world/definition.h"

#include "base/memory.h"

const char *definition_name(const Definition *definition) {
    const char *name = NULL;
    switch (definition->kind) {
    case CINDER_DEF_UNIT:
        name = definition->unit.def.name;
        break;
    case CINDER_DEF_SKILL:
        name = definition->skill.def.name;
        break;
    case CINDER_DEF_BUFF:
        name = definition->buff.def.name;
        break;
    case CINDER_DEF_STAT:
        name = definition->stat.def.name;
        break;
    case CINDER_DEF_CATEGORY:
        name = definition->category.def.name;
        break;
    case CINDER_DEF_ITEM:
        name = definition->item.def.name;
        break;
    case CINDER_DEF_OMEN:
        name = definition->omen.def.name;
        break;
    default:
        break;
    }
    return name && *name ? name : definition->id;
}

bool skill_misses_fliers(const Definition *definitions, DefId id) {
    return definitions[definitions[id].skill.effect].effect.def.misses & CINDER_FLIES;
}

int32_t skill_strikes(const Definition *definitions, DefId id) {
    const CinderEffectDef *effect = &definitions[definitions[id].skill.effect].effect.def;
    bool repeats = effect->period > 0 && effect->duration > effect->period &&
                   !(effect->flags & CINDER_EFFECT_ONCE);
    return repeats ? effect->duration / effect->period : 1;
}

float skill_radius(const Definition *definitions, DefId id) {
    const SkillType *skill = &definitions[id].skill;
    return skill->def.radius > 0 ? skill->def.radius : definitions[skill->effect].effect.def.radius;
}

int32_t skill_duration(const Definition *definitions, DefId id) {
    const SkillType *skill = &definitions[id].skill;
    const int32_t candidates[] = {
        skill->def.duration,
        definitions[skill->effect].effect.def.duration,
        definitions[skill->buff].buff.def.duration,
        definitions[skill->summons].unit.def.lifetime,
    };
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i] > 0) {
            return candidates[i];
        }
    }
    return 0;
}

void definition_switch_off(Definition *definition) {
    definition->is_switched_off = true;
    switch (definition->kind) {
    case CINDER_DEF_UNIT: {
        CinderUnitDef *def = &definition->unit.def;
        def->on_spawn = def->on_death = def->on_think = NULL;
        def->on_incoming = NULL;
        break;
    }
    case CINDER_DEF_SKILL: {
        CinderSkillDef *def = &definition->skill.def;
        def->on_cast = def->on_channel = def->on_finish = NULL;
        def->refuse = NULL;
        break;
    }
    case CINDER_DEF_BUFF: {
        CinderBuffDef *def = &definition->buff.def;
        def->on_start = def->on_pulse = def->on_end = NULL;
        def->on_incoming = NULL;
        break;
    }
    case CINDER_DEF_EFFECT: {
        CinderEffectDef *def = &definition->effect.def;
        def->on_hit = def->on_pulse = def->on_end = NULL;
        break;
    }
    case CINDER_DEF_LISTENER:
        definition->listener.def.on_event = NULL;
        break;
    case CINDER_DEF_STATE:
        definition->state.def.migrate = NULL;
        break;
    default:
        break;
    }
}
