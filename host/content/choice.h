/* One word out of a fixed set, as a person types it. */
#ifndef CONTENT_CHOICE_H
#define CONTENT_CHOICE_H

#include "base/error.h"

/* Finds `word` in any letter case. Failing that, it leaves `index` alone and lists the choices. */
bool choice_find(const char *const *choices, size_t count, const char *word, size_t *index,
                 Error *error);

/* The choice that `word` may be a slip of the hand for, or NULL. */
const char *choice_nearest(const char *const *choices, size_t count, const char *word);

#endif
