#include "world/definition.h"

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
    default:
        break;
    }
    return name && *name ? name : definition->id;
}

float skill_radius(const Definition *definitions, DefId id) {
    const SkillType *skill = &definitions[id].skill;
    return skill->def.radius > 0 ? skill->def.radius : definitions[skill->effect].effect.def.radius;
}
