#include "world/checkpoint/past.h"

#include <string.h>

#include "world/slot.h"
#include "world/stat.h"

#define TRAIT_COUNT (sizeof(Traits) / sizeof(DefId))

Traits traits_of(const World *world, DefId id) {
    const Definition *definition = &world->definitions[id];
    Traits traits = {0};
    if (definition->kind == CINDER_DEF_UNIT) {
        memcpy(traits.skills, definition->unit.skills, sizeof traits.skills);
        resources_list(&definition->unit, traits.resources);
    } else if (definition->kind == CINDER_DEF_CATEGORY) {
        memcpy(traits.skills, definition->category.skills, sizeof traits.skills);
    } else if (definition->kind == CINDER_DEF_SKILL) {
        traits.kept_buff = skill_kept_buff(world, id);
    }
    return traits;
}

/* A missile in flight cannot carry on as an area, so an effect of another delivery is another. */
static uint32_t variety_of(const Definition *definition) {
    return definition->kind == CINDER_DEF_EFFECT ? definition->effect.def.delivery : 0;
}

void past_write(const Subject *subject, Writer *writer) {
    const World *world = subject->world;
    write_number(writer, world->registry->definitions.count);
    for (uint32_t id = 1; id < world->registry->definitions.count; id++) {
        const Definition *definition = &world->definitions[id];
        Traits traits = traits_of(world, (DefId)id);
        write_text(writer, definition->plugin_id);
        write_text(writer,
                   definition->plugin == GAME_PLUGIN ? "" : subject->versions[definition->plugin]);
        write_text(writer, definition->id);
        write_number(writer, definition->kind);
        write_number(writer, variety_of(definition));
        write_bytes(writer, &traits, sizeof traits);
    }
}

static OldDefinition read_definition(const World *world, Reader *reader) {
    OldDefinition old = {0};
    old.plugin_id = read_text(reader);
    old.plugin_version = read_text(reader);
    old.id = read_text(reader);
    old.kind = (CinderDefKind)read_number(reader, INT32_MAX);
    uint32_t variety = read_number(reader, UINT32_MAX);
    const char *traits = read_bytes(reader, sizeof old.traits);
    if (traits) {
        memcpy(&old.traits, traits, sizeof old.traits);
    }
    old.now = registry_find_in(world->registry, old.kind, old.plugin_id, old.id);
    if (variety_of(&world->definitions[old.now]) != variety) {
        old.now = 0;
    }
    return old;
}

static void translate_traits(const Past *past, Traits *traits) {
    DefId ids[TRAIT_COUNT];
    memcpy(ids, traits, sizeof ids);
    for (size_t i = 0; i < TRAIT_COUNT; i++) {
        ids[i] = past_translate(past, ids[i]);
    }
    memcpy(traits, ids, sizeof ids);
}

void past_read(Past *past, const World *world, Reader *reader, Migration *migration) {
    static const Traits none = {0};
    uint32_t count_today = world->registry->definitions.count;
    *past = (Past){.traits = memory_new(count_today, sizeof(Traits *)), .migration = migration};
    uint32_t count = read_number(reader, MAX_DEFINITIONS);
    LIST_PUSH(past->definitions, (OldDefinition){0});
    while (past->definitions.count < count && !reader->failed) {
        OldDefinition old = read_definition(world, reader);
        LIST_PUSH(past->definitions, old);
    }

    for (uint32_t id = 1; id < past->definitions.count; id++) {
        OldDefinition *old = &past->definitions.items[id];
        translate_traits(past, &old->traits);
        if (old->now) {
            past->traits[old->now] = &old->traits;
        } else {
            past->has_lost_a_skill |= old->kind == CINDER_DEF_SKILL;
            past_note(past, true, "the %s %s/%s is gone", definition_kind_name(old->kind),
                      old->plugin_id, old->id);
        }
    }
    past->traits[0] = &none;
    for (uint32_t id = 1; id < count_today; id++) {
        if (!past->traits[id]) {
            const Definition *added = &world->definitions[id];
            past->traits[id] = &none;
            past_note(past, false, "the %s %s/%s is new", definition_kind_name(added->kind),
                      added->plugin_id, added->id);
        }
    }
}

void past_destroy(Past *past) {
    free(past->definitions.items);
    free(past->traits);
}

void past_note(const Past *past, bool is_loss, const char *format, ...) {
    Migration *migration = past->migration;
    if (migration->count < MAX_MIGRATION_NOTES) {
        migration->is_loss[migration->count] = is_loss;
        va_list arguments;
        va_start(arguments, format);
        text_vformat(migration->notes[migration->count], MIGRATION_NOTE_SIZE, format, arguments);
        va_end(arguments);
    }
    migration->count++;
}
