/* The members of a JSON object, checked as they are read. An error names the member.
 *
 * A member that is FIELD_OPTIONAL and absent leaves `*value` alone, so set the default first. */
#ifndef CONTENT_FIELDS_H
#define CONTENT_FIELDS_H

#include <jansson.h>
#include <stdint.h>

#include "base/error.h"

typedef enum FieldNeed {
    FIELD_REQUIRED,
    FIELD_OPTIONAL
} FieldNeed;

bool field_int(const json_t *object, const char *key, FieldNeed need, int32_t low, int32_t high,
               int32_t *value, Error *error);
bool field_float(const json_t *object, const char *key, FieldNeed need, float low, float high,
                 float *value, Error *error);
bool field_bool(const json_t *object, const char *key, FieldNeed need, bool *value, Error *error);
/* These two lend what the object owns. */
bool field_text(const json_t *object, const char *key, FieldNeed need, const char **value,
                Error *error);
bool field_array(const json_t *object, const char *key, FieldNeed need, const json_t **value,
                 Error *error);

/* Into ID_SIZE bytes. One that is FIELD_OPTIONAL may be "", and is if it is absent. */
bool field_id(const json_t *object, const char *key, FieldNeed need, char *id, Error *error);

/* Whether a value, which may be NULL, is a string of the form "#rrggbb". */
bool json_colour(const json_t *value, uint32_t *colour);

/* Refuses anything but an object whose keys are all in `known`, which ends with NULL. */
bool fields_are_known(const json_t *object, const char *const *known, Error *error);

#endif
