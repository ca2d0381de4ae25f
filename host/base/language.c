#include "base/language.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/pseudo.h"
#include "base/text.h"

#define MOST_DECIMALS 6
#define LARGEST_NUMERAL 1e18

/* None is ever changed or freed, since another thread may be reading it. */
typedef struct Language {
    char code[LANGUAGE_CODE_SIZE];
    const Phrasebook *phrasebook;
    bool is_pseudo;
    uint32_t changes;
    const struct Language *before;
} Language;

static const Language FIRST = {.code = ENGLISH};
static _Atomic(const Language *) current = &FIRST;

/* So that going to and fro between languages keeps each only once. */
static const Phrasebook *keep_once(const char *code, Phrasebook *phrasebook) {
    const Language *earlier = atomic_load(&current);
    while (earlier && !text_equal(earlier->code, code)) {
        earlier = earlier->before;
    }
    if (!earlier || !phrasebook_equal(earlier->phrasebook, phrasebook)) {
        return phrasebook;
    }
    phrasebook_free(phrasebook);
    return earlier->phrasebook;
}

void language_use(const char *code, Phrasebook *phrasebook) {
    const Language *before = atomic_load(&current);
    const Phrasebook *kept = keep_once(code, phrasebook);
    if (before != &FIRST && text_equal(before->code, code) && before->phrasebook == kept) {
        return;
    }
    Language *language = memory_new(1, sizeof *language);
    *language = (Language){.phrasebook = kept,
                           .is_pseudo = text_equal(code, PSEUDO_LANGUAGE),
                           .changes = before->changes + 1,
                           .before = before};
    text_copy(language->code, sizeof language->code, code);
    atomic_store(&current, language);
}

const char *language_code(void) {
    return atomic_load(&current)->code;
}

uint32_t language_changes(void) {
    return atomic_load(&current)->changes;
}

static const char *translate(Phrase phrase, int64_t count) {
    const Language *language = atomic_load(&current);
    const char *english = phrase.plural && count != 1 ? phrase.plural : phrase.english;
    if (language->is_pseudo) {
        return pseudo_text(english);
    }
    const char *found = phrasebook_find(language->phrasebook, phrase, count);
    return found ? found : english;
}

const char *tr_from(const Phrasebook *phrasebook, const char *text) {
    if (atomic_load(&current)->is_pseudo) {
        return pseudo_text(text);
    }
    const char *found = phrasebook_find(phrasebook, (Phrase){.english = text}, 1);
    return found ? found : text;
}

const char *tr(const char *english) {
    return translate((Phrase){.english = english}, 1);
}

const char *tr_in(const char *context, const char *english) {
    return translate((Phrase){.context = context, .english = english}, 1);
}

const char *tr_count(const char *one, const char *many, int64_t count) {
    return translate((Phrase){.english = one, .plural = many}, count);
}

Numeral tr_number(double value, int most_decimals) {
    bool is_pseudo = atomic_load(&current)->is_pseudo;
    /* Translators: what stands between the thousands of 12,500. */
    const char *thousands = is_pseudo ? "." : tr_in("thousands separator", ",");
    /* Translators: what stands before the fraction of 1.25. */
    const char *point = is_pseudo ? "," : tr_in("decimal separator", ".");
    char digits[32];
    text_format(digits, sizeof digits, "%.*f", clamp_int(most_decimals, 0, MOST_DECIMALS),
                fmin(fabs(value), LARGEST_NUMERAL));
    size_t whole = strspn(digits, "0123456789");
    size_t end = strlen(digits);
    while (end > whole && (end == whole + 1 || digits[end - 1] == '0')) {
        end--;
    }
    Numeral numeral = {""};
    if (value < 0 && strpbrk(digits, "123456789")) {
        text_append(numeral.text, sizeof numeral.text, "-");
    }
    for (size_t i = 0; i < whole; i++) {
        bool starts_group = i > 0 && (whole - i) % 3 == 0;
        text_append(numeral.text, sizeof numeral.text, "%s%c", starts_group ? thousands : "",
                    digits[i]);
    }
    if (end > whole) {
        text_append(numeral.text, sizeof numeral.text, "%s%.*s", point, (int)(end - whole - 1),
                    digits + whole + 1);
    }
    return numeral;
}
