#include "world/checkpoint/convert.h"

#include <string.h>

#include "world/block.h"
#include "world/gate.h"

/* A pool as the checkpoint has it. */
typedef struct OldPool {
    uint32_t row_count, free_count;
    const char *free_rows;
    OldLayout layouts[MAX_COLUMNS];
    const char *rows[MAX_COLUMNS];
} OldPool;

/* What a plugin's `migrate` is handed. */
typedef struct OldBlock {
    CinderOldBlock head;
    const Past *past;
    const Layout *layout;
    const char *row;
} OldBlock;

static void load_row(const Past *past, const char *name, const Layout *layout, void *row,
                     Reader *reader) {
    OldLayout old;
    layout_read(&old, reader);
    const char *old_row = read_bytes(reader, old.layout.size);
    if (old_row) {
        Plan plan = plan_make(past, name, &old.layout, layout);
        layout_initialise(layout, row);
        plan_apply(&plan, old_row, row);
    }
}

static bool read_pool(OldPool *old, uint32_t columns, Reader *reader) {
    old->row_count = read_number(reader, UINT32_MAX - 1);
    old->free_count = read_number(reader, old->row_count);
    old->free_rows = read_bytes(reader, old->free_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < columns; i++) {
        layout_read(&old->layouts[i], reader);
        old->rows[i] = read_bytes(reader, (size_t)old->row_count * old->layouts[i].layout.size);
    }
    return !reader->failed;
}

static const char *old_row_of(const OldPool *old, uint32_t column, uint32_t row) {
    return old->rows[column] + (size_t)(row - 1) * old->layouts[column].layout.size;
}

/* Makes the rows, and fills in the first column. */
static bool load_pool(const Past *past, const OldPool *old, Pool *pool, Error *error) {
    if (pool->end > 1 || old->row_count > pool->shape.limit) {
        return fail(error, "it has more %s than a match can hold", pool->shape.name);
    }
    Plan plan = plan_make(past, pool->shape.name, &old->layouts[0].layout, pool->shape.layouts[0]);
    while (pool->end <= old->row_count) {
        uint32_t row = pool_add(pool);
        plan_apply(&plan, old_row_of(old, 0, row), pool_row(pool, 0, row));
    }
    pool->free_count = old->free_count;
    memcpy(pool->free_rows.start, old->free_rows, old->free_count * sizeof(uint32_t));
    return true;
}

static bool load_pools(World *world, const Past *past, Reader *reader, Error *error) {
    for (const char *name; *(name = read_text(reader));) {
        Pool *pool = world->pools;
        while (pool < world->pools + POOL_COUNT && !text_equal(pool->shape.name, name)) {
            pool++;
        }
        OldPool old;
        reader->failed |= pool == world->pools + POOL_COUNT;
        if (read_pool(&old, 1, reader) && !load_pool(past, &old, pool, error)) {
            return false;
        }
    }
    return true;
}

static bool read_old_field(const CinderOldBlock *head, const char *name, CinderFieldType type,
                           void *value, uint32_t size) {
    const OldBlock *block = (const OldBlock *)head;
    const Field *old = layout_find(block->layout, name);
    Field wanted = {.type = (FieldType)type, .size = size};
    if (!old || !value || type > CINDER_FIELD_DEF || size > CINDER_MAX_STATE_BYTES ||
        !field_can_become(old, wanted.type)) {
        return false;
    }
    field_convert(block->past, old, block->row, &wanted, value);
    return true;
}

static void fill_blocks(const Subject *subject, const Past *past, const OldDefinition *was,
                        const OldPool *old) {
    World *world = subject->world;
    const Definition *definition = &world->definitions[was->now];
    const Pool *pool = world->blocks[was->now];
    const Layout *old_layout = &old->layouts[COLUMN_BLOCK].layout;
    Plan plan = plan_make(past, definition->id, old_layout, &definition->state.layout);
    bool has_changed =
        plan.has_changes || !text_equal(was->plugin_version, subject->versions[definition->plugin]);
    CinderMigrate migrate = has_changed ? definition->state.def.migrate : NULL;

    OldBlock block = {
        {sizeof(CinderOldBlock), was->plugin_version, read_old_field}, past, old_layout, NULL};
    for (uint32_t row = 1; row < pool->end; row++) {
        block.row = old_row_of(old, COLUMN_BLOCK, row);
        plan_apply(&plan, block.row, pool_row(pool, COLUMN_BLOCK, row));
        if (migrate && is_in_use(pool_generation(pool, row))) {
            gate_enter(world, definition->plugin, was->now, CALLBACK_MIGRATE);
            migrate(pool_row(pool, COLUMN_BLOCK, row), &block.head);
            gate_leave(world);
        }
    }
}

static bool load_blocks(const Subject *subject, const Past *past, Reader *reader, Error *error) {
    for (uint32_t id; (id = read_number(reader, past->definitions.count - 1)) != 0;) {
        const OldDefinition *was = &past->definitions.items[id];
        OldPool old;
        reader->failed |= was->kind != CINDER_DEF_STATE;
        if (!read_pool(&old, MAX_COLUMNS, reader) || !was->now) {
            continue;
        }
        if (!load_pool(past, &old, block_pool(subject->world, was->now), error)) {
            return false;
        }
        fill_blocks(subject, past, was, &old);
    }
    return true;
}

static bool load_state(const Subject *subject, const Past *past, Reader *reader, Error *error) {
    World *world = subject->world;
    load_row(past, "match", &globals_layout, &world->now, reader);
    reader->failed |= read_number(reader, 1) != (subject->mode_layout != NULL);
    if (subject->mode_layout) {
        load_row(past, "mode", subject->mode_layout, subject->mode_state, reader);
    }
    if (!load_pools(world, past, reader, error) || !load_blocks(subject, past, reader, error)) {
        return false;
    }
    if (reader->failed || reader->left > 0) {
        return fail(error, "it is cut short, or has bytes that mean nothing");
    }
    return world_check(world, error);
}

bool world_load(const Subject *subject, const void *bytes, size_t size, Migration *migration,
                Error *error) {
    Reader reader = {.next = bytes, .left = size};
    migration->count = 0;
    if (read_number(&reader, UINT32_MAX) != CHECKPOINT_MAGIC) {
        return fail(error, "the match's state is not a checkpoint");
    }
    uint32_t version = read_number(&reader, UINT32_MAX);
    if (version != CHECKPOINT_VERSION) {
        return fail(error, "the match's state is of version %u, and this game reads version %d",
                    version, CHECKPOINT_VERSION);
    }
    Past past;
    past_read(&past, subject->world, &reader, migration);
    bool loaded = load_state(subject, &past, &reader, error) ||
                  fail_in(error, "the match's state is damaged");
    if (loaded) {
        subject->world->gate.trail->tick = subject->world->now.tick;
        world_mend(subject, &past);
    }
    past_destroy(&past);
    return loaded;
}
