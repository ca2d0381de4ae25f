/* The keys of a model file, with their types and ranges. */
#ifndef TOOLS_FORGE_SCHEMA_H
#define TOOLS_FORGE_SCHEMA_H

#include "tools/forge/fields.h"

extern const Field MODEL_FIELDS[];
extern const Field MATERIAL_FIELDS[];
extern const Field BONE_FIELDS[];
extern const Field CLIP_FIELDS[];
extern const Field MOTION_FIELDS[];
extern const Field PART_FIELDS[];

/* Keys that must be read before or after the rest of their object. */
extern const Field ONLY_FIELD, OPPOSITE_FIELD, LIKE_CLIP_FIELD;

/* By ShapeKind. */
extern const Field *const FIELDS_OF_SHAPE[];

/* Reads the "shape" key, which decides the table for the rest. */
extern const Field SHAPE_KIND_FIELD;

#endif
