#include "cli/arguments.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "content/choice.h"

void arguments_reject(Arguments *arguments, const char *format, ...) {
    if (arguments->mistaken) {
        return;
    }
    arguments->mistaken = true;
    va_list values;
    va_start(values, format);
    text_vformat(arguments->mistake.text, sizeof arguments->mistake.text, format, values);
    va_end(values);
}

static const char *take(Arguments *arguments, int index) {
    const char *word = arguments->words[index];
    arguments->words[index] = NULL;
    return word;
}

/* Where "name" or "name=..." first is, or `count`. */
static int find_option(const Arguments *arguments, const char *name) {
    size_t length = strlen(name);
    for (int i = 0; i < arguments->count; i++) {
        const char *word = arguments->words[i];
        if (word && strncmp(word, name, length) == 0 &&
            (word[length] == '\0' || word[length] == '=')) {
            return i;
        }
    }
    return arguments->count;
}

bool arguments_flag(Arguments *arguments, const char *name) {
    bool given = false;
    for (int at = 0; (at = find_option(arguments, name)) < arguments->count;) {
        given = true;
        if (strchr(take(arguments, at), '=')) {
            arguments_reject(arguments, "%s takes no value", name);
        }
    }
    return given;
}

const char *arguments_next_text(Arguments *arguments, const char *name) {
    int at = find_option(arguments, name);
    if (at == arguments->count) {
        return NULL;
    }
    const char *value = strchr(take(arguments, at), '=');
    const char *following = at + 1 < arguments->count ? arguments->words[at + 1] : NULL;
    if (value) {
        value++;
    } else if (following && strncmp(following, "--", 2) != 0) {
        value = take(arguments, at + 1);
    }
    if (!value || value[0] == '\0') {
        arguments_reject(arguments, "%s needs a value", name);
        return NULL;
    }
    return value;
}

const char *arguments_text(Arguments *arguments, const char *name) {
    const char *value = arguments_next_text(arguments, name);
    if (find_option(arguments, name) < arguments->count) {
        arguments_reject(arguments, "%s is given twice", name);
    }
    return value;
}

int64_t arguments_number(Arguments *arguments, const char *name, int64_t least, int64_t most,
                         int64_t otherwise) {
    const char *text = arguments_text(arguments, name);
    if (!text) {
        return otherwise;
    }
    char *end = NULL;
    errno = 0;
    int64_t number = strtoll(text, &end, 10);
    if (errno != 0 || *end != '\0' || number < least || number > most) {
        arguments_reject(arguments,
                         "%s: \"%.100s\" is not a whole number from %" PRId64 " to %" PRId64, name,
                         text, least, most);
        return otherwise;
    }
    return number;
}

int arguments_choice(Arguments *arguments, const char *name, const char *const *choices, int count,
                     int otherwise) {
    const char *text = arguments_text(arguments, name);
    if (!text) {
        return otherwise;
    }
    size_t index = 0;
    Error error;
    if (!choice_find(choices, (size_t)count, text, &index, &error)) {
        arguments_reject(arguments, "%s: %s", name, error.text);
        return otherwise;
    }
    return (int)index;
}

const char *arguments_word(Arguments *arguments) {
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->words[i] && arguments->words[i][0] != '-') {
            return take(arguments, i);
        }
    }
    return NULL;
}

int arguments_left(const Arguments *arguments) {
    int left = 0;
    for (int i = 0; i < arguments->count; i++) {
        left += arguments->words[i] != NULL;
    }
    return left;
}

bool arguments_finish(Arguments *arguments) {
    for (int i = 0; i < arguments->count; i++) {
        const char *word = arguments->words[i];
        if (word) {
            arguments_reject(arguments, "%s \"%.100s\"",
                             word[0] == '-' ? "unknown option" : "unexpected word", word);
        }
    }
    return !arguments->mistaken;
}
