/* A plugin's own state. It lives in blocks that the game owns, never in globals, and every field
 * is declared, so that the game can hash, check and store it by name.
 *
 *     typedef struct { int32_t charges; CinderUnit prey; } Hunt;
 *
 *     static const CinderField hunt_fields[] = {
 *         CINDER_FIELD(Hunt, charges, CINDER_FIELD_INT, 3),
 *         CINDER_FIELD(Hunt, prey, CINDER_FIELD_UNIT, 0),
 *     };
 *     static const CinderStateDef hunt = CINDER_STATE("hunt", Hunt, hunt_fields);
 */
#ifndef CINDER_STATE_H
#define CINDER_STATE_H

#include "definition.h"

#define CINDER_MAX_STATE_BYTES 16384 /* in one block */
#define CINDER_MAX_FIELDS 64

/* A member may also be a fixed array of any of these. */
typedef enum CinderFieldType {
    CINDER_FIELD_INT = 1, /* int32_t */
    CINDER_FIELD_FLOAT,
    CINDER_FIELD_BOOL,
    CINDER_FIELD_VEC,
    CINDER_FIELD_UNIT,
    CINDER_FIELD_EFFECT,
    CINDER_FIELD_DEF /* CinderDefRef */
} CinderFieldType;

/* A definition, in the form that state may hold: see `refer` and `resolve`. 0 is none. */
typedef uint16_t CinderDefRef;

typedef struct CinderField {
    const char *name;
    CinderFieldType type;
    uint32_t offset, size;
    double initial;  /* for numbers and bools; other types start at zero */
    const char *was; /* its name in earlier builds, or NULL */
} CinderField;

#define CINDER_RENAMED_FIELD(block, member, type, initial, was)                                    \
    { #member, (type), offsetof(block, member), sizeof(((block *)0)->member), (initial), (was) }

#define CINDER_FIELD(block, member, type, initial)                                                 \
    CINDER_RENAMED_FIELD(block, member, type, initial, NULL)

/* A block as another build of the plugin left it. */
typedef struct CinderOldBlock CinderOldBlock;
struct CinderOldBlock {
    uint32_t size;
    const char *plugin_version; /* from that build's manifest */
    /* Copies one of its fields into `size` bytes of `type`, converted as loading would. Returns
     * false, and writes nothing, if it had no such field or that cannot become this type. */
    bool (*read)(const CinderOldBlock *old, const char *name, CinderFieldType type, void *value,
                 uint32_t size);
};

/* A swap or a load matches fields by name. New ones take their initial value, removed ones are
 * dropped, ints, floats and bools convert, and an array keeps what fits. Then, if the fields or the
 * plugin's version have changed, `migrate` may do the rest. It cannot call the game. */
typedef void (*CinderMigrate)(void *block, const CinderOldBlock *old);

typedef struct CinderStateDef {
    CinderDef def;
    uint32_t block_size;
    const CinderField *fields;
    uint32_t field_count, field_stride;
    CinderMigrate migrate;
} CinderStateDef;

#define CINDER_MIGRATING_STATE(id, block, list, callback)                                          \
    {                                                                                              \
        CINDER_DEF(CinderStateDef, CINDER_DEF_STATE, id),                                          \
            .block_size = sizeof(block), .fields = (list),                                         \
            .field_count = sizeof(list) / sizeof(CinderField),                                     \
            .field_stride = sizeof(CinderField), .migrate = (callback)                             \
    }

#define CINDER_STATE(id, block, list) CINDER_MIGRATING_STATE(id, block, list, NULL)

/* Each `of_` returns its holder's block, made with the initial values when first asked for and
 * freed with the holder; or NULL if the holder is gone. Use the pointer only until the callback
 * returns. A buff's or effect's can still be had in its `on_end`, and `refuse` gets a copy. A skill
 * keeps its state on its caster, where it outlasts an upgrade. */
typedef struct CinderStateApi {
    uint32_t size;

    void *(*of_match)(CinderGame *game, const CinderStateDef *def);
    void *(*of_unit)(CinderGame *game, const CinderStateDef *def, CinderUnit unit);
    void *(*of_buff)(CinderGame *game, const CinderStateDef *def, CinderUnit unit,
                     const CinderBuffDef *buff);
    void *(*of_effect)(CinderGame *game, const CinderStateDef *def, CinderEffect effect);

    CinderDefRef (*refer)(CinderGame *game, const CinderDef *def);
    const CinderDef *(*resolve)(CinderGame *game, CinderDefRef ref);
} CinderStateApi;

#endif
