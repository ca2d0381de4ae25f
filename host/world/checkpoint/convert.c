#include "world/checkpoint/convert.h"

#include <string.h>

void layout_write(const Layout *layout, Writer *writer) {
    write_number(writer, layout->size);
    write_number(writer, layout->field_count);
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
        write_text(writer, field->name);
        write_number(writer, field->type);
        write_number(writer, field->offset);
        write_number(writer, field->size);
    }
}

void layout_read(OldLayout *old, Reader *reader) {
    old->layout =
        (Layout){.size = read_number(reader, CINDER_MAX_STATE_BYTES), .fields = old->fields};
    old->layout.field_count = read_number(reader, CINDER_MAX_FIELDS);
    for (Field *field = old->fields; field < old->fields + old->layout.field_count; field++) {
        *field = (Field){.name = read_text(reader)};
        field->type = (FieldType)read_number(reader, FIELD_TYPE_COUNT - 1);
        field->offset = read_number(reader, old->layout.size);
        field->size = read_number(reader, old->layout.size - field->offset);
        reader->failed |= field->type < FIELD_INT;
    }
    reader->failed |= old->layout.size == 0;
}

const Field *layout_find(const Layout *layout, const char *name) {
    for (uint32_t i = 0; name && i < layout->field_count; i++) {
        if (text_equal(layout->fields[i].name, name)) {
            return &layout->fields[i];
        }
    }
    return NULL;
}

/* A vector converts as two floats. */
static FieldType element_of(FieldType type) {
    return type == FIELD_VEC ? FIELD_FLOAT : type;
}

static bool is_number(FieldType type) {
    return type == FIELD_INT || type == FIELD_BOOL || element_of(type) == FIELD_FLOAT;
}

bool field_can_become(const Field *old, FieldType type) {
    return type != FIELD_DERIVED &&
           (old->type == type || (is_number(old->type) && is_number(type)));
}

static double number_at(FieldType type, const char *bytes) {
    if (type == FIELD_BOOL) {
        return bytes[0] != 0;
    }
    union {
        int32_t whole;
        float real;
    } number;
    memcpy(&number, bytes, sizeof number);
    return type == FIELD_INT ? (double)number.whole : (double)number.real;
}

void field_convert(const Past *past, const Field *old, const char *old_row, const Field *field,
                   char *row) {
    FieldType from = element_of(old->type);
    FieldType to = element_of(field->type);
    uint32_t from_size = field_type_size(from);
    uint32_t to_size = field_type_size(to);
    size_t count =
        (size_t)min_int((int32_t)(old->size / from_size), (int32_t)(field->size / to_size));
    const char *source = old_row + old->offset;
    char *target = row + field->offset;
    if (from == to && to != FIELD_DEF && to != FIELD_BOOL) {
        memcpy(target, source, count * to_size);
        return;
    }
    for (size_t i = 0; i < count; i++, source += from_size, target += to_size) {
        if (to == FIELD_DEF) {
            DefId id;
            memcpy(&id, source, sizeof id);
            id = past_translate(past, id);
            memcpy(target, &id, sizeof id);
        } else {
            field_store_number(to, number_at(from, source), target);
        }
    }
}

static const Field *match_field(Plan *plan, const char *subject, const Layout *old_layout,
                                const Field *field) {
    const Field *old = layout_find(old_layout, field->name);
    const char *change = NULL;
    bool is_loss = false;
    if (!old && (old = layout_find(old_layout, field->was))) {
        change = "is renamed, and keeps its value";
    }
    if (!old) {
        change = "is new";
    } else if (!field_can_become(old, field->type)) {
        change = "has a type that its value does not fit, and starts afresh";
        is_loss = true;
        old = NULL;
    } else if (old->type != field->type || old->size != field->size) {
        change = "is converted";
    }
    if (change) {
        plan->has_changes = true;
        past_note(plan->past, is_loss, "%s.%s %s", subject, field->name, change);
    }
    return old;
}

static bool is_wanted(const Layout *layout, const Field *old) {
    for (const Field *field = layout->fields; field < layout->fields + layout->field_count;
         field++) {
        if (text_equal(field->name, old->name) ||
            (field->was && text_equal(field->was, old->name))) {
            return true;
        }
    }
    return false;
}

Plan plan_make(const Past *past, const char *subject, const Layout *old, const Layout *layout) {
    Plan plan = {.past = past, .layout = layout};
    for (uint32_t i = 0; i < layout->field_count; i++) {
        if (layout->fields[i].type != FIELD_DERIVED) {
            plan.sources[i] = match_field(&plan, subject, old, &layout->fields[i]);
        }
    }
    for (const Field *field = old->fields; field < old->fields + old->field_count; field++) {
        if (field->type != FIELD_DERIVED && !is_wanted(layout, field)) {
            plan.has_changes = true;
            past_note(past, true, "%s.%s is dropped", subject, field->name);
        }
    }
    return plan;
}

void plan_apply(const Plan *plan, const char *old_row, char *row) {
    for (uint32_t i = 0; i < plan->layout->field_count; i++) {
        if (plan->sources[i]) {
            field_convert(plan->past, plan->sources[i], old_row, &plan->layout->fields[i], row);
        }
    }
}
