#include "content/choice.h"

#include <strings.h>

bool choice_find(const char *const *choices, size_t count, const char *word, size_t *index,
                 Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(choices[i], word) == 0) {
            *index = i;
            return true;
        }
    }
    error_set(error, "\"%.100s\" is unknown; %s", word, count ? "choose from:" : "there are none");
    for (size_t i = 0; i < count; i++) {
        error_set(error, "%s%s %s", error->text, i > 0 ? "," : "", choices[i]);
    }
    return false;
}
