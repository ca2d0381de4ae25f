#include "session/inspect.h"

#include <inttypes.h>
#include <string.h>

#include "world/block.h"
#include "world/buff.h"

typedef union Value {
    int32_t whole;
    float real;
    uint8_t byte;
    uint32_t bits;
    uint64_t wide;
    CinderVec vec;
    CinderUnit handle;
    DefId definition;
} Value;

static void name_definition(const World *world, DefId id, char *text, size_t size) {
    if (id > 0 && id < world->registry->definitions.count) {
        text_format(text, size, "%s/%s", world->definitions[id].plugin_id,
                    world->definitions[id].id);
    } else {
        text_copy(text, size, "-");
    }
}

void inspect_value(const World *world, FieldType type, const void *bytes, char *text, size_t size) {
    Value value = {.wide = 0};
    memcpy(&value, bytes, field_type_size(type));
    switch (type) {
    case FIELD_INT:
        text_format(text, size, value.whole == NEVER ? "never" : "%d", value.whole);
        break;
    case FIELD_FLOAT:
        text_format(text, size, "%g", (double)value.real);
        break;
    case FIELD_BOOL:
        text_copy(text, size, value.byte ? "true" : "false");
        break;
    case FIELD_VEC:
        text_format(text, size, "(%g, %g)", (double)value.vec.x, (double)value.vec.y);
        break;
    case FIELD_UNIT:
    case FIELD_EFFECT:
        text_format(text, size, cinder_is_unit(value.handle) ? "#%u.%u" : "-", value.handle.index,
                    value.handle.generation);
        break;
    case FIELD_DEF:
        name_definition(world, value.definition, text, size);
        break;
    case FIELD_BITS:
        text_format(text, size, "0x%x", value.bits);
        break;
    default:
        text_format(text, size, "%" PRIu64, value.wide);
    }
}

/* NULL once the list is full. */
static FieldView *add_line(Snapshot *snapshot, const char *name) {
    if (snapshot->field_count == MAX_FIELD_VIEWS) {
        return NULL;
    }
    FieldView *line = &snapshot->fields[snapshot->field_count++];
    text_copy(line->name, sizeof line->name, name);
    line->value[0] = '\0';
    return line;
}

/* An array that does not fit on one line goes on to the next, as "name[5]". */
static void list_field(const World *world, const Field *field, const char *row,
                       Snapshot *snapshot) {
    uint32_t size = field_type_size(field->type);
    FieldView *line = add_line(snapshot, field->name);
    for (uint32_t i = 0; line && i < field->size / size; i++) {
        char text[FULL_ID_SIZE];
        inspect_value(world, field->type, row + field->offset + (size_t)i * size, text,
                      sizeof text);
        size_t used = strlen(line->value);
        if (!text_format(line->value + used, sizeof line->value - used, "%s%s", used ? ", " : "",
                         text)) {
            char name[FULL_ID_SIZE];
            line->value[used] = '\0';
            text_format(name, sizeof name, "%s[%u]", field->name, i);
            if ((line = add_line(snapshot, name))) {
                text_copy(line->value, sizeof line->value, text);
            }
        }
    }
}

typedef enum Fields {
    FIELDS_PLAIN = 1 << 0,
    FIELDS_RAW = 1 << 1, /* bits: links, flags and fixed-point numbers */
    FIELDS_ALL = FIELDS_PLAIN | FIELDS_RAW
} Fields;

static void list_row(const World *world, const Layout *layout, const void *row, Fields wanted,
                     Snapshot *snapshot) {
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
        Fields sort = field->type == FIELD_BITS ? FIELDS_RAW : FIELDS_PLAIN;
        if (field->type != FIELD_DERIVED && (wanted & sort)) {
            list_field(world, field, row, snapshot);
        }
    }
}

static void list_vector(const World *world, const char *name, CinderVec value, Snapshot *snapshot) {
    list_field(world, &(Field){.name = name, .type = FIELD_VEC, .size = sizeof value},
               (const char *)&value, snapshot);
}

static void add_heading(const World *world, DefId id, Snapshot *snapshot) {
    char name[FULL_ID_SIZE];
    name_definition(world, id, name, sizeof name);
    add_line(snapshot, name);
}

static void list_blocks(const World *world, uint32_t holdings, Snapshot *snapshot) {
    for (uint32_t row = holdings; row; row = world->holdings[row].next) {
        DefId type = world->holdings[row].type;
        add_heading(world, type, snapshot);
        list_row(world, &world->definitions[type].state.layout, block_find(world, row, type),
                 FIELDS_ALL, snapshot);
    }
}

void inspect_unit(const World *world, const Unit *unit, Snapshot *snapshot) {
    const Layout *unit_layout = pool_shapes[POOL_UNITS].layouts[COLUMN_UNIT];
    add_heading(world, unit->type, snapshot);
    list_vector(world, "position", unit_position(world, unit), snapshot);
    list_vector(world, "velocity", unit_velocity(unit), snapshot);
    list_row(world, unit_layout, unit, FIELDS_PLAIN, snapshot);
    list_blocks(world, unit->holdings, snapshot);
    FOR_EACH_BUFF(buff, world, unit) {
        add_heading(world, buff->type, snapshot);
        list_row(world, pool_shapes[POOL_BUFFS].layouts[0], buff, FIELDS_PLAIN, snapshot);
        list_blocks(world, buff->holdings, snapshot);
    }
    if (unit->actor) {
        add_line(snapshot, "skills and orders");
        list_row(world, pool_shapes[POOL_ACTORS].layouts[0], unit_actor(world, unit), FIELDS_PLAIN,
                 snapshot);
    }
    add_line(snapshot, "raw bits");
    list_row(world, unit_layout, unit, FIELDS_RAW, snapshot);
}
