#include "world/hash.h"

#include <string.h>

static uint64_t value_of(const World *world, FieldType type, const char *bytes) {
    if (type == FIELD_DEF) {
        DefId id;
        memcpy(&id, bytes, sizeof id);
        /* A plugin's block may hold anything. */
        return id < world->registry->definitions.count ? world->definitions[id].name_hash : 0;
    }
    uint64_t value = 0;
    for (uint32_t i = 0; i < field_type_size(type); i++) {
        value |= (uint64_t)(uint8_t)bytes[i] << (8 * i);
    }
    return value;
}

static uint64_t hash_field(const World *world, uint64_t hash, const Field *field, const char *row) {
    for (uint32_t done = 0; done < field->size; done += field_type_size(field->type)) {
        hash = hash_add(hash, value_of(world, field->type, row + field->offset + done));
    }
    return hash;
}

uint64_t world_hash_row(const World *world, const Layout *layout, const void *row) {
    uint64_t sum = 0;
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
        if (field->type != FIELD_DERIVED) {
            sum += hash_field(world, hash_text(0, field->name), field, row);
        }
    }
    return sum;
}

static uint64_t hash_pool(const World *world, uint64_t name, const Pool *pool) {
    uint64_t hash = name;
    for (uint32_t row = 1; row < pool->end; row++) {
        uint32_t generation = pool_generation(pool, row);
        uint64_t sum = generation;
        for (uint32_t i = 0; i < pool->shape.column_count && is_in_use(generation); i++) {
            sum += world_hash_row(world, pool->shape.layouts[i], pool_row(pool, i, row));
        }
        hash = hash_add(hash, sum);
    }
    const uint32_t *free_rows = pool->free_rows.start;
    for (uint32_t i = 0; i < pool->free_count; i++) {
        hash = hash_add(hash, free_rows[i]);
    }
    return hash;
}

uint64_t world_hash(const World *world) {
    uint64_t sum = world_hash_row(world, &globals_layout, &world->now);
    for (const Pool *pool = world->pools; pool < world->pools + POOL_COUNT; pool++) {
        sum += hash_pool(world, hash_text(0, pool->shape.name), pool);
    }
    for (uint32_t id = 1; id < world->registry->definitions.count; id++) {
        if (world->blocks[id]) {
            sum += hash_pool(world, world->definitions[id].name_hash, world->blocks[id]);
        }
    }
    return hash_scramble(sum);
}
