/* Turning a row of an old layout into one of today's, field by field and by name. */
#ifndef WORLD_CHECKPOINT_CONVERT_H
#define WORLD_CHECKPOINT_CONVERT_H

#include "world/checkpoint/past.h"

typedef struct OldLayout {
    Layout layout;
    Field fields[CINDER_MAX_FIELDS];
} OldLayout;

void layout_write(const Layout *layout, Writer *writer);
void layout_read(OldLayout *old, Reader *reader);

/* NULL if it has none of that name, or the name is NULL. */
const Field *layout_find(const Layout *layout, const char *name);

/* Where each of today's fields comes from. */
typedef struct Plan {
    const Past *past;
    const Layout *layout;
    const Field *sources[CINDER_MAX_FIELDS]; /* NULL for one that keeps its initial value */
    bool has_changes;
} Plan;

/* Notes each change under the name `subject`. */
Plan plan_make(const Past *past, const char *subject, const Layout *old, const Layout *layout);

/* `row` holds its initial values. `old_row` need not be aligned. */
void plan_apply(const Plan *plan, const char *old_row, char *row);

bool field_can_become(const Field *old, FieldType type);
void field_convert(const Past *past, const Field *old, const char *old_row, const Field *field,
                   char *row);

#endif
