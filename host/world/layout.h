/* Declarations of state. Every byte of a match, the game's and a plugin's alike, belongs to a named
 * field of a known type, so that it can be made, hashed and stored without knowing what it means.
 */
#ifndef WORLD_LAYOUT_H
#define WORLD_LAYOUT_H

#include <cinder/state.h>

/* A field may be a fixed array of any of these. The first seven are the ABI's. */
typedef enum FieldType {
    FIELD_INT = CINDER_FIELD_INT,
    FIELD_FLOAT = CINDER_FIELD_FLOAT,
    FIELD_BOOL = CINDER_FIELD_BOOL,
    FIELD_VEC = CINDER_FIELD_VEC,
    FIELD_UNIT = CINDER_FIELD_UNIT,
    FIELD_EFFECT = CINDER_FIELD_EFFECT,
    FIELD_DEF = CINDER_FIELD_DEF,
    FIELD_BYTE,
    FIELD_BITS, /* uint32_t: flags, a row's number or a fixed-point value */
    FIELD_WIDE, /* uint64_t */
    /* Not state: it can be worked out again, and doing so never changes a result. */
    FIELD_DERIVED,
    FIELD_TYPE_COUNT
} FieldType;

typedef struct Field {
    const char *name;
    FieldType type;
    uint32_t offset, size;
    double initial;
    const char *was; /* its name in earlier builds, or NULL */
} Field;

typedef struct Layout {
    uint32_t size;
    const Field *fields;
    uint32_t field_count;
} Layout;

#define FIELD(row, member, type, initial)                                                          \
    { #member, (type), offsetof(row, member), sizeof(((row *)0)->member), (initial), NULL }

#define LAYOUT(row, fields)                                                                        \
    { sizeof(row), (fields), sizeof(fields) / sizeof(Field) }

/* The bytes in one value. */
uint32_t field_type_size(FieldType type);

/* Writes a number as an int, to the nearest that there is, or as a float or a bool. */
void field_store_number(FieldType type, double number, void *bytes);

/* Gives each field its initial value, and clears what lies between them. */
void layout_initialise(const Layout *layout, void *row);

#endif
