#include "world/hash.h"

#include <string.h>

#define BATCH_ROWS 128

static uint64_t value_of(const World *world, FieldType type, uint32_t size, const char *bytes) {
    if (type == FIELD_DEF) {
        DefId id;
        memcpy(&id, bytes, sizeof id);
        /* A plugin's block may hold anything. */
        return id < world->registry->definitions.count ? world->definitions[id].name_hash : 0;
    }
    if (size == sizeof(uint64_t)) {
        uint64_t wide;
        memcpy(&wide, bytes, sizeof wide);
        return wide;
    }
    if (size == sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, bytes, sizeof word);
        return word;
    }
    return (uint8_t)bytes[0];
}

/* Each value is mixed with its field's name and its place, and these are added up: no step waits
 * for the one before, and the order of fields does not matter. */
static uint64_t hash_rows(const World *world, const Layout *layout, const char *rows,
                          const uint32_t *numbers, uint32_t count) {
    uint64_t sum = 0;
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
        uint64_t place = hash_text(0, field->name);
        uint32_t size = field_type_size(field->type);
        for (uint32_t i = 0; i < count && field->type != FIELD_DERIVED; i++) {
            const char *bytes = rows + (size_t)numbers[i] * layout->size + field->offset;
            for (uint32_t done = 0; done < field->size; done += size) {
                place += HASH_GOLDEN_STEP;
                sum += hash_scramble(place ^ value_of(world, field->type, size, bytes + done));
            }
        }
    }
    return sum;
}

uint64_t world_hash_row(const World *world, const Layout *layout, const void *row) {
    return hash_rows(world, layout, row, &(uint32_t){0}, 1);
}

static uint64_t hash_pool(const World *world, uint64_t name, const Pool *pool) {
    uint64_t hash = name;
    /* A batch at a time, so that the rows stay in the cache from one field to the next. */
    for (uint32_t row = 1; row < pool->end;) {
        uint32_t batch[BATCH_ROWS];
        uint32_t count = 0;
        for (; row < pool->end && count < BATCH_ROWS; row++) {
            hash = hash_add(hash, pool_generation(pool, row));
            batch[count] = row;
            count += is_in_use(pool_generation(pool, row));
        }
        uint64_t sum = 0;
        for (uint32_t i = 0; i < pool->shape.column_count; i++) {
            sum += hash_rows(world, pool->shape.layouts[i], pool_row(pool, i, 0), batch, count);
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
