/* The members of the JSON objects that verbs print about a match. */
#ifndef CLI_MEMBERS_H
#define CLI_MEMBERS_H

#include <jansson.h>

#include "match/fault.h"

/* "" is null. The text may be a user's, in any encoding. */
void set_text(json_t *object, const char *key, const char *text);
void set_number(json_t *object, const char *key, json_int_t number);
void set_hash(json_t *object, const char *key, uint64_t hash);
/* What was played: the hero, category, difficulty, bot and seed. */
void set_setup(json_t *object, const Setup *setup);

json_t *fault_as_json(const Fault *fault);

#endif
