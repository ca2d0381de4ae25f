#include "base/pseudo.h"

#include <stdatomic.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/wording.h"

#define BUCKETS 4096
#define BRACKETS 2
#define MOST_GROWTH 4 /* of a letter, in bytes: it is written twice, with an accent */

typedef struct Made {
    struct Made *next;
    char *english;
    char *text;
} Made;

/* Lists that only grow, at their heads, and so need no lock. */
static _Atomic(Made *) buckets[BUCKETS];

static char *put_letter(char *out, char letter) {
    static const char plain[] = "aeiouycnAEIOUYCN";
    static const char accented[] = "àéïôüýçñÅÉÎÖÛÝÇÑ";
    const char *found = strchr(plain, letter);
    if (!found) {
        *out = letter;
        return out + 1;
    }
    memcpy(out, accented + 2 * (found - plain), 2);
    return out + 2;
}

static bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static size_t count_letters(const char *text) {
    size_t count = 0;
    while (*text) {
        size_t kept = wording_kept_length(text);
        count += is_letter(*text);
        text += kept ? kept : 1;
    }
    return count;
}

/* Letters are doubled at even steps, so that every word grows, as in a real language. */
static char *lengthen(const char *english) {
    size_t length = strlen(english);
    size_t growth = (2 * length + 4) / 5;
    size_t doubled = growth > BRACKETS ? growth - BRACKETS : 0;
    size_t letters = count_letters(english);
    char *text = memory_new(MOST_GROWTH * length + BRACKETS + 1, 1);
    char *out = text;
    *out++ = '[';
    size_t owed = 0;
    while (*english) {
        size_t kept = wording_kept_length(english);
        if (kept) {
            memcpy(out, english, kept);
            out += kept;
            english += kept;
            continue;
        }
        out = put_letter(out, *english);
        if (is_letter(*english)) {
            owed += doubled;
            if (owed >= letters) {
                owed -= letters;
                out = put_letter(out, *english);
            }
        }
        english++;
    }
    *out = ']';
    return text;
}

const char *pseudo_text(const char *english) {
    if (english[0] == '\0') {
        return "";
    }
    _Atomic(Made *) *bucket = &buckets[hash_text(0, english) % BUCKETS];
    for (const Made *made = atomic_load(bucket); made; made = made->next) {
        if (text_equal(made->english, english)) {
            return made->text;
        }
    }
    Made *made = memory_new(1, sizeof *made);
    made->english = text_print("%s", english);
    made->text = lengthen(english);
    do {
        made->next = atomic_load(bucket);
    } while (!atomic_compare_exchange_weak(bucket, &made->next, made));
    return made->text;
}
