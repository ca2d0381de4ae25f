#include "content/quoted.h"

#include <string.h>

static const char ESCAPES[] = "\"\\ntrabfv";
static const char ESCAPED[] = "\"\\\n\t\r\a\b\f\v";

void letters_add(Letters *letters, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        LIST_PUSH(*letters, text[i]);
    }
}

char *letters_take(Letters *letters) {
    LIST_PUSH(*letters, '\0');
    char *text = letters->items;
    *letters = (Letters){0};
    return text;
}

/* 0 if it has no digit. */
static char read_code(const char **at, const char *digits, size_t most, int base) {
    char code[4];
    size_t length = 0;
    while (length < most && (*at)[length] && strchr(digits, (*at)[length])) {
        length++;
    }
    text_format(code, sizeof code, "%.*s", (int)length, *at);
    *at += length;
    return (char)(strtoul(code, NULL, base) & 0xff);
}

/* `*at` is past the backslash. 0 for one that is unknown. */
static char read_escape(const char **at) {
    char letter = **at;
    const char *known = letter ? strchr(ESCAPES, letter) : NULL;
    if (known) {
        ++*at;
        return ESCAPED[known - ESCAPES];
    }
    if (letter == '\'' || letter == '?') {
        return *(*at)++;
    }
    if (letter == 'x') {
        ++*at;
        return read_code(at, "0123456789abcdefABCDEF", 2, 16);
    }
    return read_code(at, "01234567", 3, 8);
}

bool quoted_read(const char **at, Letters *letters, Error *error) {
    for (++*at; **at != '"';) {
        char letter = **at;
        if (letter == '\0' || letter == '\n' || letter == '\r') {
            return fail(error, "a text has no closing quote");
        }
        ++*at;
        if (letter == '\\') {
            letter = read_escape(at);
        }
        if (letter == '\0') {
            return fail(error, "a backslash starts no known escape: write \\\\ for one by itself");
        }
        LIST_PUSH(*letters, letter);
    }
    ++*at;
    return true;
}

void quoted_write(Letters *letters, const char *text, size_t length) {
    LIST_PUSH(*letters, '"');
    for (size_t i = 0; i < length; i++) {
        const char *special = strchr(ESCAPED, text[i]);
        if (special) {
            letters_add(letters, (char[]){'\\', ESCAPES[special - ESCAPED]}, 2);
        } else {
            LIST_PUSH(*letters, text[i]);
        }
    }
    LIST_PUSH(*letters, '"');
}
