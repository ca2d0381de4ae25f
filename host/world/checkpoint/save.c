#include "world/checkpoint/convert.h"

/* The first column alone, or for a plugin's blocks both: the units' alarms are derived. */
static void write_pool(const Pool *pool, uint32_t columns, Writer *writer) {
    write_number(writer, pool->end - 1);
    write_number(writer, pool->free_count);
    write_bytes(writer, pool->free_rows.start, pool->free_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < columns; i++) {
        layout_write(pool->shape.layouts[i], writer);
        write_bytes(writer, pool_row(pool, i, 1),
                    (size_t)(pool->end - 1) * pool->columns[i].row_size);
    }
}

static void write_row(const Layout *layout, const void *row, Writer *writer) {
    layout_write(layout, writer);
    write_bytes(writer, row, layout->size);
}

bool world_save(const Subject *subject, void *bytes, size_t room, size_t *size, Error *error) {
    const World *world = subject->world;
    if (!world_check(world, error)) {
        return fail_in(error, "the match's state has been damaged");
    }
    Writer writer = {.bytes = bytes, .room = room};
    write_number(&writer, CHECKPOINT_MAGIC);
    write_number(&writer, CHECKPOINT_VERSION);
    past_write(subject, &writer);

    write_row(&globals_layout, &world->now, &writer);
    write_number(&writer, subject->mode_layout != NULL);
    if (subject->mode_layout) {
        write_row(subject->mode_layout, subject->mode_state, &writer);
    }
    for (const Pool *pool = world->pools; pool < world->pools + POOL_COUNT; pool++) {
        write_text(&writer, pool->shape.name);
        write_pool(pool, 1, &writer);
    }
    write_text(&writer, "");
    for (uint32_t id = 1; id < world->registry->definitions.count; id++) {
        if (world->blocks[id]) {
            write_number(&writer, id);
            write_pool(world->blocks[id], MAX_COLUMNS, &writer);
        }
    }
    write_number(&writer, 0);

    *size = writer.size;
    return writer.size <= room ||
           fail(error, "the match's state takes %zu bytes, and a checkpoint holds %zu", writer.size,
                room);
}
