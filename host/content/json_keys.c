#include "content/json_keys.h"

#include <string.h>

static const char spaces[] = " \t\r\n";

/* The closing quote, or the end of the text. */
static const char *string_end(const char *text) {
    text += strcspn(text, "\"\\");
    while (*text == '\\') {
        text += text[1] ? 2 : 1;
        text += strcspn(text, "\"\\");
    }
    return text;
}

/* From just after an opening quote. Says whether the string was a key. */
static bool pass_string(KeyWalk *walk) {
    const char *start = walk->at;
    const char *end = string_end(start);
    walk->at = *end ? end + 1 : end;
    walk->at += strspn(walk->at, spaces);
    if (*walk->at != ':') {
        return false;
    }
    walk->at += 1 + strspn(walk->at + 1, spaces);
    walk->key = start;
    walk->key_length = (size_t)(end - start);
    return true;
}

bool key_walk_step(KeyWalk *walk) {
    while (*walk->at) {
        char mark = *walk->at++;
        if (mark == '"' && pass_string(walk)) {
            return true;
        }
        bool opens = mark == '{' || mark == '[';
        walk->depth += opens - (mark == '}' || mark == ']');
        walk->values += opens || mark == ',';
    }
    return false;
}

bool key_walk_is_at(const KeyWalk *walk, const char *key) {
    return walk->key_length == strlen(key) && memcmp(walk->key, key, walk->key_length) == 0;
}
