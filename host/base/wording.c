#include "base/wording.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

#define DIGITS "0123456789"
#define WHOLE_NUMBERS "diuoxX"
#define MAX_CONVERSIONS 32

/* A conversion, without its % and its argument's number. */
typedef struct Conversion {
    const char *text;
    size_t length;
} Conversion;

typedef struct Conversions {
    Conversion items[MAX_CONVERSIONS]; /* by argument */
    size_t count;
    bool are_numbered, are_unnumbered, have_stars;
} Conversions;

static size_t conversion_length(const char *text) {
    if (text[1] == '%') {
        return 2;
    }
    size_t length = 1 + strspn(text + 1, DIGITS "$-+#'.*hlLzjt");
    return text[length] && strchr(WHOLE_NUMBERS "aAfFeEgGcsp", text[length]) ? length + 1 : 0;
}

static size_t blank_length(const char *text) {
    size_t length = 1 + strcspn(text + 1, "{}");
    return text[length] == '}' ? length + 1 : 0;
}

size_t wording_kept_length(const char *text) {
    if (text[0] == '{') {
        return blank_length(text);
    }
    return text[0] == '%' ? conversion_length(text) : 0;
}

bool wording_is_format(const char *text) {
    while ((text = strchr(text, '%'))) {
        size_t length = conversion_length(text);
        if (length == 0) {
            return false;
        }
        text += length;
    }
    return true;
}

static bool conversion_equal(Conversion a, Conversion b) {
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

static bool add_conversion(Conversions *all, Conversion conversion) {
    size_t argument = all->count;
    size_t digits = strspn(conversion.text, DIGITS);
    if (conversion.text[digits] == '$') {
        if (digits == 0 || digits > 2 || conversion.text[0] == '0') {
            return false;
        }
        argument = strtoul(conversion.text, NULL, 10) - 1;
        conversion = (Conversion){conversion.text + digits + 1, conversion.length - digits - 1};
        all->are_numbered = true;
    } else {
        all->are_unnumbered = true;
    }
    if (argument >= MAX_CONVERSIONS ||
        (all->items[argument].text && !conversion_equal(all->items[argument], conversion))) {
        return false;
    }
    all->have_stars |= memchr(conversion.text, '*', conversion.length) != NULL;
    all->items[argument] = conversion;
    all->count = argument < all->count ? all->count : argument + 1;
    return true;
}

/* False for what printf could not follow. A star takes an argument that has no number here. */
static bool list_conversions(const char *text, Conversions *all) {
    *all = (Conversions){0};
    while ((text = strchr(text, '%'))) {
        size_t length = conversion_length(text);
        if (length == 0 ||
            (text[1] != '%' && !add_conversion(all, (Conversion){text + 1, length - 1}))) {
            return false;
        }
        text += length;
    }
    for (size_t i = 0; i < all->count; i++) {
        if (!all->items[i].text) {
            return false;
        }
    }
    return !(all->are_numbered && (all->are_unnumbered || all->have_stars));
}

static bool ends_with_count(const Conversions *all) {
    const Conversion *last = &all->items[all->count - 1];
    return all->count == 1 || (last->text && strchr(WHOLE_NUMBERS, last->text[last->length - 1]));
}

bool wording_same_conversions(const char *format, const char *other, bool may_drop_count) {
    Conversions wanted;
    Conversions found;
    if (!list_conversions(format, &wanted) || !list_conversions(other, &found)) {
        return false;
    }
    bool same = found.count == wanted.count ||
                (may_drop_count && found.count + 1 == wanted.count && ends_with_count(&wanted));
    for (size_t i = 0; same && i < found.count; i++) {
        same = conversion_equal(wanted.items[i], found.items[i]);
    }
    return same;
}

/* A sum, so that their order does not count. */
static uint64_t hash_of_blanks(const char *text) {
    uint64_t sum = 0;
    for (; (text = strchr(text, '{')); text++) {
        size_t length = blank_length(text);
        uint64_t hash = 0;
        for (size_t i = 0; i < length; i++) {
            hash = hash_add(hash, (unsigned char)text[i]);
        }
        sum += hash;
    }
    return sum;
}

bool wording_same_blanks(const char *text, const char *other) {
    return hash_of_blanks(text) == hash_of_blanks(other);
}
