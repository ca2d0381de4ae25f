#include "content/choice.h"

#include <string.h>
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

/* Whether so many letters added, dropped, changed or swapped make one word the other. */
static bool is_within(const char *a, const char *b, size_t slips) {
    while (*a && strncasecmp(a, b, 1) == 0) {
        a++;
        b++;
    }
    if (!*a || !*b) {
        return strlen(a) + strlen(b) <= slips;
    }
    bool are_swapped = a[0] == b[1] && a[1] == b[0];
    return slips > 0 && (is_within(a + 1, b, slips - 1) || is_within(a, b + 1, slips - 1) ||
                         is_within(a + 1, b + 1, slips - 1) ||
                         (are_swapped && is_within(a + 2, b + 2, slips - 1)));
}

const char *choice_nearest(const char *const *choices, size_t count, const char *word) {
    const size_t most_slips = 3;
    const size_t letters_to_a_slip = 3;
    for (size_t slips = 1; slips <= most_slips; slips++) {
        for (size_t i = 0; i < count; i++) {
            if (slips * letters_to_a_slip <= strlen(choices[i]) + 1 &&
                is_within(choices[i], word, slips)) {
                return choices[i];
            }
        }
    }
    return NULL;
}
