#include "base/phrasebook.h"

#include <string.h>

static int compare_texts(const char *a, const char *b) {
    return a && b ? strcmp(a, b) : (a != NULL) - (b != NULL);
}

int phrase_compare(const Phrase *a, const Phrase *b) {
    int order = compare_texts(a->english, b->english);
    return order != 0 ? order : compare_texts(a->context, b->context);
}

bool phrase_equal(const Phrase *a, const Phrase *b) {
    return phrase_compare(a, b) == 0 && compare_texts(a->plural, b->plural) == 0;
}

static const char *copy_of(const char *text) {
    return text ? memory_copy(text, strlen(text) + 1) : NULL;
}

Translation translation_copy(const Translation *translation) {
    const Phrase *phrase = &translation->phrase;
    Translation copy = {
        .phrase = {copy_of(phrase->context), copy_of(phrase->english), copy_of(phrase->plural)}};
    for (int form = 0; form < MAX_PLURAL_FORMS; form++) {
        copy.forms[form] = copy_of(translation->forms[form]);
    }
    return copy;
}

void translation_free(Translation *translation) {
    free((char *)translation->phrase.context);
    free((char *)translation->phrase.english);
    free((char *)translation->phrase.plural);
    for (int form = 0; form < MAX_PLURAL_FORMS; form++) {
        free((char *)translation->forms[form]);
    }
    *translation = (Translation){0};
}

static int compare_with(const void *phrase, const void *translation) {
    return phrase_compare(phrase, &((const Translation *)translation)->phrase);
}

static const char *find_in(const Phrasebook *book, const Phrase *phrase, uint64_t count) {
    if (book->translations.count == 0) {
        return NULL;
    }
    const Translation *found = bsearch(phrase, book->translations.items, book->translations.count,
                                       sizeof *found, compare_with);
    /* Its conversions were checked against its own plural, which must therefore be the caller's. */
    if (!found || !phrase_equal(phrase, &found->phrase)) {
        return NULL;
    }
    if (!phrase->plural) {
        return found->forms[0];
    }
    uint32_t form = plural_form(&book->rule, count);
    return form < book->rule.forms ? found->forms[form] : NULL;
}

const char *phrasebook_find(const Phrasebook *book, Phrase phrase, int64_t count) {
    uint64_t size = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    const char *found = NULL;
    for (; book && !found; book = book->fallback) {
        found = find_in(book, &phrase, size);
    }
    return found;
}

static bool translation_equal(const Translation *a, const Translation *b) {
    bool equal = phrase_equal(&a->phrase, &b->phrase);
    for (int form = 0; equal && form < MAX_PLURAL_FORMS; form++) {
        equal = compare_texts(a->forms[form], b->forms[form]) == 0;
    }
    return equal;
}

bool phrasebook_equal(const Phrasebook *a, const Phrasebook *b) {
    if (!a || !b) {
        return a == b;
    }
    bool equal = a->rule.forms == b->rule.forms &&
                 text_equal(a->rule.expression, b->rule.expression) &&
                 a->translations.count == b->translations.count;
    for (uint32_t i = 0; equal && i < a->translations.count; i++) {
        equal = translation_equal(&a->translations.items[i], &b->translations.items[i]);
    }
    return equal && phrasebook_equal(a->fallback, b->fallback);
}

void phrasebook_free(Phrasebook *book) {
    if (!book) {
        return;
    }
    for (uint32_t i = 0; i < book->translations.count; i++) {
        translation_free(&book->translations.items[i]);
    }
    free(book->translations.items);
    phrasebook_free(book->fallback);
    free(book);
}
