#include "world/layout.h"

#include <string.h>

uint32_t field_type_size(FieldType type) {
    static const uint32_t sizes[FIELD_TYPE_COUNT] = {
        [FIELD_INT] = sizeof(int32_t),
        [FIELD_FLOAT] = sizeof(float),
        [FIELD_BOOL] = sizeof(bool),
        [FIELD_VEC] = sizeof(CinderVec),
        [FIELD_UNIT] = sizeof(CinderUnit),
        [FIELD_EFFECT] = sizeof(CinderEffect),
        [FIELD_DEF] = sizeof(CinderDefRef),
        [FIELD_BYTE] = sizeof(uint8_t),
        [FIELD_BITS] = sizeof(uint32_t),
        [FIELD_WIDE] = sizeof(uint64_t),
        [FIELD_DERIVED] = 1,
    };
    return sizes[type];
}

static void fill(const Field *field, char *row, const void *value) {
    uint32_t size = field_type_size(field->type);
    for (uint32_t done = 0; done < field->size; done += size) {
        memcpy(row + field->offset + done, value, size);
    }
}

void layout_initialise(const Layout *layout, void *row) {
    memset(row, 0, layout->size);
    for (uint32_t i = 0; i < layout->field_count; i++) {
        const Field *field = &layout->fields[i];
        if (field->type == FIELD_INT) {
            fill(field, row, &(int32_t){(int32_t)field->initial});
        } else if (field->type == FIELD_FLOAT) {
            fill(field, row, &(float){(float)field->initial});
        } else if (field->type == FIELD_BOOL) {
            fill(field, row, &(bool){field->initial != 0});
        }
    }
}
