#include "front/audio/repertoire.h"

#include "content/asset.h"
#include "protocol/ids.h"

static const char *unit_stand_in(const Snapshot *snapshot, uint32_t index, uint32_t flags) {
    if (index == snapshot->hero.body.definition) {
        return "any-hero";
    }
    if (index == snapshot->objective.definition) {
        return "any-objective";
    }
    if (flags & CINDER_HIDDEN) {
        return NULL;
    }
    if (flags & CINDER_BOSS) {
        return "any-boss";
    }
    return flags & CINDER_STRUCTURE ? "any-building" : "any-unit";
}

/* The game's file that speaks where a definition's own does not, if there is one. */
static const char *stand_in(const Match *match, uint32_t index) {
    const DefinitionInfo *definition = &match_description(match)->definitions[index];
    bool lasts = definition->duration > 0 || (definition->flags & CINDER_EFFECT_ENDLESS);
    switch (definition->kind) {
    case CINDER_DEF_UNIT:
        return unit_stand_in(match_snapshot(match), index, definition->flags);
    case CINDER_DEF_SKILL:
        if (definition->warns) {
            return "any-threat";
        }
        return definition->cost > 0 ? "any-spell" : "any-attack";
    case CINDER_DEF_EFFECT:
        return lasts ? "any-field" : "any-effect";
    default:
        return NULL;
    }
}

Repertoire *repertoires_load(Bank *bank, const Match *match) {
    const Description *description = match_description(match);
    Repertoire *repertoires = memory_new(description->definition_count, sizeof *repertoires);
    for (uint32_t i = 1; i < description->definition_count; i++) {
        const DefinitionInfo *definition = &description->definitions[i];
        const char *folder = match_plugin_folder(match, definition->plugin);
        const char *usual = stand_in(match, i);
        bool can_sound = usual || definition->kind == CINDER_DEF_UNIT;
        for (SoundOccasion occasion = 0; can_sound && occasion < SOUND_OCCASION_COUNT; occasion++) {
            Sound *own = bank_sound(bank, folder, short_id(definition->id), occasion);
            repertoires[i].on[occasion] =
                own || !usual ? own : bank_sound(bank, NULL, usual, occasion);
        }
    }
    return repertoires;
}
