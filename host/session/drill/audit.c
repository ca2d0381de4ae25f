/* Reading a match's state by its declarations, to say what is amiss in words. */
#include "session/drill/drill.h"

#include <string.h>

#include "protocol/setup.h"
#include "session/inspect.h"
#include "world/block.h"

#define MOST_DIFFERENCES 3

static uint32_t alignment_of(const Field *field) {
    uint32_t size = field_type_size(field->type);
    return size < sizeof(int32_t) ? size : sizeof(int32_t);
}

/* The first field at or after an offset, or NULL. */
static const Field *field_from(const Layout *layout, uint32_t offset) {
    const Field *first = NULL;
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
        if (field->offset >= offset && (!first || field->offset < first->offset)) {
            first = field;
        }
    }
    return first;
}

/* A gap is a member if it is more than a compiler would leave to align what follows. */
static void audit_layout(const World *world, const Definition *state) {
    const Layout *layout = &state->state.layout;
    const Field *last = NULL;
    uint32_t widest = 1;
    do {
        uint32_t end = last ? last->offset + last->size : 0;
        const Field *next = field_from(layout, end);
        uint32_t gap = (next ? next->offset : layout->size) - end;
        uint32_t alignment = next ? alignment_of(next) : widest;
        if (gap >= alignment) {
            remarks_add(world->gate.remarks, REMARK_UNDECLARED, state->plugin,
                        "the state %s/%s has a member %s \"%s\" that no field declares",
                        state->plugin_id, state->id, last ? "after" : "before",
                        (last ? last : field_from(layout, 0))->name);
        }
        widest = alignment > widest ? alignment : widest;
        last = next;
    } while (last);
}

void audit_states(World *world) {
    for (uint32_t id = 1; id < world->registry->definitions.count; id++) {
        if (world->definitions[id].kind == CINDER_DEF_STATE) {
            audit_layout(world, &world->definitions[id]);
            block_pool(world, (DefId)id);
        }
    }
}

typedef struct Comparison {
    const World *world, *other;
    int32_t found;
} Comparison;

static void compare_field(Comparison *comparison, const char *subject, const Field *field,
                          const char *row, const char *other_row) {
    uint32_t size = field_type_size(field->type);
    for (uint32_t at = field->offset; at < field->offset + field->size; at += size) {
        if (comparison->found < MOST_DIFFERENCES && memcmp(row + at, other_row + at, size) != 0) {
            char values[2][FULL_ID_SIZE];
            inspect_value(comparison->world, field->type, row + at, values[0], FULL_ID_SIZE);
            inspect_value(comparison->other, field->type, other_row + at, values[1], FULL_ID_SIZE);
            remarks_add(comparison->world->gate.remarks, REMARK_DIFFERENCE, GAME_PLUGIN,
                        "\"%s\" of %s is %s against %s", field->name, subject, values[0],
                        values[1]);
            comparison->found++;
            return;
        }
    }
}

static void compare_rows(Comparison *comparison, const char *subject, const Layout *layout,
                         const void *row, const void *other_row) {
    for (uint32_t i = 0; i < layout->field_count; i++) {
        if (layout->fields[i].type != FIELD_DERIVED) {
            compare_field(comparison, subject, &layout->fields[i], row, other_row);
        }
    }
}

static uint32_t rows_in_use(const Pool *pool) {
    return pool ? pool->end - 1 - pool->free_count : 0;
}

/* 0 for a row that is of no definition. */
static DefId type_of_row(const World *world, const Pool *pool, uint32_t row) {
    switch (pool - world->pools) {
    case POOL_UNITS:
        return world->units[row].type;
    case POOL_ACTORS:
        return world->units[world->actors[row].unit].type;
    case POOL_BUFFS:
        return world->buffs[row].type;
    case POOL_EFFECTS:
        return world->effects[row].type;
    default:
        return 0;
    }
}

static void name_definition(const World *world, DefId id, Error *name) {
    const Definition *definition = &world->definitions[id];
    error_set(name, "the %s %s/%s", definition_kind_name(definition->kind), definition->plugin_id,
              definition->id);
}

/* `state` is 0 for one of the game's own pools. A pool of blocks may be NULL. */
static void compare_pools(Comparison *comparison, const Pool *pool, const Pool *other,
                          DefId state) {
    const World *world = comparison->world;
    if (rows_in_use(pool) != rows_in_use(other)) {
        remarks_add(world->gate.remarks, REMARK_DIFFERENCE, GAME_PLUGIN,
                    "there are %u %s%s against %u", rows_in_use(pool), state ? "blocks of " : "",
                    (pool ? pool : other)->shape.name, rows_in_use(other));
        comparison->found++;
        return;
    }
    uint32_t column = state ? COLUMN_BLOCK : 0;
    for (uint32_t row = 1; pool && other && row < pool->end && row < other->end; row++) {
        if (is_in_use(pool_generation(pool, row)) && is_in_use(pool_generation(other, row))) {
            DefId type = state ? state : type_of_row(world, pool, row);
            Error subject;
            error_set(&subject, "one of the %s", pool->shape.name);
            if (type) {
                name_definition(world, type, &subject);
            }
            compare_rows(comparison, subject.text, pool->shape.layouts[column],
                         pool_row(pool, column, row), pool_row(other, column, row));
        }
    }
}

/* A plugin's own blocks come first, as the nearest to the cause. */
void audit_differences(const World *world, const World *other) {
    Comparison comparison = {world, other, 0};
    for (uint32_t id = 1; id < world->registry->definitions.count; id++) {
        compare_pools(&comparison, world->blocks[id], other->blocks[id], (DefId)id);
    }
    for (int pool = 0; pool < POOL_COUNT && comparison.found < MOST_DIFFERENCES; pool++) {
        compare_pools(&comparison, &world->pools[pool], &other->pools[pool], 0);
    }
    compare_rows(&comparison, "the match", &globals_layout, &world->now, &other->now);
}
