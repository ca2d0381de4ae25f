/* Reads JSON objects into structs, as tables of fields direct. */
#ifndef TOOLS_FORGE_FIELDS_H
#define TOOLS_FORGE_FIELDS_H

#include <jansson.h>

#include "tools/forge/model.h"

typedef struct Field Field;

/* One value on its way into a struct. */
typedef struct Reading {
    const Field *field;
    json_t *json;
    void *into;
    Model *model; /* as much as has been read */
} Reading;

typedef bool FieldReader(Reading reading, Error *error);

/* A table of these ends with one that has no key. Its `fields`, if any, go on with the table, for
 * a struct at `offset`. */
struct Field {
    const char *key;
    FieldReader *read;
    size_t offset;
    float low, high;            /* the range of a number */
    const Field *fields;        /* of an object */
    const char *const *choices; /* the names of an enum's values, ending with NULL */
};

/* Every key must be in the table, except "note", which is for people. What is left out keeps its
 * value. */
bool fields_read(const Field *fields, json_t *json, void *into, Model *model, Error *error);
/* Reads one key, if the object has it. */
bool fields_read_one(const Field *field, json_t *json, void *into, Model *model, Error *error);

FieldReader field_object;   /* a struct */
FieldReader field_flag;     /* bool */
FieldReader field_number;   /* float */
FieldReader field_count;    /* uint32_t */
FieldReader field_choice;   /* an enum */
FieldReader field_pair;     /* Pair; one number stands for both */
FieldReader field_vector;   /* Vec3; one number stands for all three */
FieldReader field_track;    /* Track */
FieldReader field_ramp;     /* uint32_t[RAMP_STEPS] */
FieldReader field_stamp;    /* Stamp */
FieldReader field_inks;     /* Stamp */
FieldReader field_bone;     /* uint32_t */
FieldReader field_material; /* uint32_t */
FieldReader field_anchor;   /* Anchor */
FieldReader field_clip;     /* uint32_t */
FieldReader field_clips;    /* uint32_t, a bit for each */

/* The place, counted from 1, of the item called `name` in a list of things that begin with a Name,
 * or NOTHING. */
#define FIND_NAMED(list, name) find_named((list).items, (list).count, sizeof(*(list).items), (name))
uint32_t find_named(const void *items, uint32_t count, size_t item_size, const char *name);
/* The same, but without it the error lists the names that there are. `name` may be NULL. */
#define REQUIRE_NAMED(list, kind, name, place, error)                                              \
    require_named((list).items, (list).count, sizeof(*(list).items), (kind), (name), (place),      \
                  (error))
bool require_named(const void *items, uint32_t count, size_t item_size, const char *kind,
                   const char *name, uint32_t *place, Error *error);

#endif
