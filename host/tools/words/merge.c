#include "tools/words/merge.h"

#include <string.h>

#include "base/wording.h"
#include "content/quoted.h"

#define LINE_WIDTH 88 /* bytes of a text on one line, where a space allows it */
#define USUAL_FORMS 2
#define OBSOLETE "#~ "

/* Which entries of a file stand for a template's texts. */
typedef struct Pairing {
    const PoEntry **entries; /* by text; NULL where there is none */
    bool *is_wanted;         /* by entry */
} Pairing;

static const PoEntry *find_first(const PoEntry **sorted, uint32_t count, const Phrase *phrase) {
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (phrase_compare(&sorted[middle]->translation.phrase, phrase) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool is_there = low < count && phrase_compare(&sorted[low]->translation.phrase, phrase) == 0;
    return is_there ? sorted[low] : NULL;
}

static Pairing pair(const PoFile *file, const Template *template) {
    Pairing pairing = {memory_new(template->texts.count, sizeof(const PoEntry *)),
                       memory_new(file->entries.count, sizeof(bool))};
    const PoEntry **sorted = po_sorted(file);
    for (uint32_t i = 0; i < template->texts.count; i++) {
        const Phrase *phrase = &template->texts.items[i].translation.phrase;
        pairing.entries[i] = find_first(sorted, file->entries.count, phrase);
        if (pairing.entries[i]) {
            pairing.is_wanted[pairing.entries[i] - file->entries.items] = true;
        }
    }
    free(sorted);
    return pairing;
}

static void pairing_free(Pairing *pairing) {
    free(pairing->entries);
    free(pairing->is_wanted);
}

static bool serves(const PoFile *file, const PoEntry *entry, const Wanted *wanted, Speaker speaker,
                   Findings *flaws) {
    if (!entry || !phrase_equal(&entry->translation.phrase, &wanted->translation.phrase)) {
        return false;
    }
    Error why;
    Fitness fitness = entry_fitness(file, entry, speaker, &why);
    if (fitness == UNFIT) {
        findings_add(flaws, "%s", why.text);
    } else if (fitness == FIT && strlen(entry->translation.forms[0]) >= wanted->room) {
        findings_add(flaws, "line %u: the translation is longer than %zu bytes", entry->line,
                     wanted->room - 1);
        return false;
    }
    return fitness == FIT;
}

Coverage coverage_of(const PoFile *file, const Template *template, Findings *flaws) {
    Coverage coverage = {0};
    Pairing pairing = pair(file, template);
    for (uint32_t i = 0; i < template->texts.count; i++) {
        const Wanted *wanted = &template->texts.items[i];
        if (serves(file, pairing.entries[i], wanted, template_speaker(template), flaws)) {
            coverage.translated++;
        } else if (coverage.first_lack.text[0] == '\0') {
            error_set(&coverage.first_lack, "%s", wanted->translation.phrase.english);
        }
    }
    for (uint32_t i = 0; i < file->entries.count; i++) {
        if (!pairing.is_wanted[i] && coverage.stale++ == 0) {
            error_set(&coverage.first_stale, "%s",
                      file->entries.items[i].translation.phrase.english);
        }
    }
    pairing_free(&pairing);
    return coverage;
}

static void put(Letters *out, const char *text) {
    letters_add(out, text, text ? strlen(text) : 0);
}

/* As far as a line break, or the last space that fits. */
static size_t piece_length(const char *text) {
    size_t space = 0;
    size_t length = 0;
    while (text[length] && (length < LINE_WIDTH || space == 0)) {
        char letter = text[length++];
        if (letter == '\n') {
            return length;
        }
        space = letter == ' ' ? length : space;
    }
    return text[length] ? space : length;
}

static void put_text(Letters *out, const char *margin, const char *keyword, const char *text) {
    put(out, margin);
    put(out, keyword);
    put(out, " ");
    bool is_one_piece = text[piece_length(text)] == '\0';
    quoted_write(out, text, is_one_piece ? strlen(text) : 0);
    put(out, "\n");
    while (!is_one_piece && *text) {
        size_t length = piece_length(text);
        put(out, margin);
        quoted_write(out, text, length);
        put(out, "\n");
        text += length;
    }
}

/* A plural has at least `forms` of them. */
static void put_translation(Letters *out, const char *margin, const Translation *translation,
                            uint32_t forms) {
    const Phrase *phrase = &translation->phrase;
    if (phrase->context) {
        put_text(out, margin, "msgctxt", phrase->context);
    }
    put_text(out, margin, "msgid", phrase->english);
    if (!phrase->plural) {
        put_text(out, margin, "msgstr", translation->forms[0] ? translation->forms[0] : "");
        return;
    }
    put_text(out, margin, "msgid_plural", phrase->plural);
    for (uint32_t form = 0; form < MAX_PLURAL_FORMS; form++) {
        const char *text = translation->forms[form] ? translation->forms[form] : "";
        if (form < forms || text[0] != '\0') {
            char keyword[16];
            text_format(keyword, sizeof keyword, "msgstr[%u]", form);
            put_text(out, margin, keyword, text);
        }
    }
}

static void put_flags(Letters *out, bool is_fuzzy, bool is_format) {
    if (is_fuzzy || is_format) {
        put(out, "#");
        put(out, is_fuzzy ? ", fuzzy" : "");
        put(out, is_format ? ", c-format" : "");
        put(out, "\n");
    }
}

static void put_header(Letters *out, const PoEntry *old, const Template *template,
                       const char *code) {
    put(out, old->comments);
    put(out, old->notes);
    if (old->translation.phrase.english) {
        put_flags(out, old->is_fuzzy, false);
        put_translation(out, "", &old->translation, 1);
        return;
    }
    char *own =
        template_speaker(template) == SPOKEN_BY_PLUGIN
            ? text_print(PO_PLUGIN ": %s\n", template->plugin)
            : text_print("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n" PO_LANGUAGE_NAME
                         ": \n");
    char *fields = text_print("Language: %s\nMIME-Version: 1.0\n"
                              "Content-Type: text/plain; charset=UTF-8\n"
                              "Content-Transfer-Encoding: 8bit\n%s",
                              code, own);
    put_translation(out, "", &(Translation){.phrase.english = "", .forms = {fields}}, 1);
    free(fields);
    free(own);
}

static bool has_words(const PoEntry *entry) {
    bool has = false;
    for (int form = 0; form < MAX_PLURAL_FORMS && entry->translation.forms[form]; form++) {
        has |= entry->translation.forms[form][0] != '\0';
    }
    return has;
}

static void put_wanted(Letters *out, const Wanted *wanted, const PoEntry *old, Speaker speaker,
                       uint32_t forms) {
    Translation translation = old ? old->translation : wanted->translation;
    const Phrase *phrase = &wanted->translation.phrase;
    bool is_fuzzy =
        old && has_words(old) && (old->is_fuzzy || !phrase_equal(&translation.phrase, phrase));
    const char *format = phrase->plural ? phrase->plural : phrase->english;
    translation.phrase = *phrase;
    put(out, "\n");
    put(out, old ? old->comments : NULL);
    put(out, wanted->notes);
    put_flags(out, is_fuzzy,
              speaker == SPOKEN_BY_GAME && strchr(format, '%') && wording_is_format(format));
    put_translation(out, "", &translation, forms);
}

char *merged_catalogue(const PoFile *old, const Template *template, const char *code) {
    Letters out = {0};
    Pairing pairing = pair(old, template);
    uint32_t forms = old->rule.forms > 0 ? old->rule.forms : USUAL_FORMS;
    put_header(&out, &old->header, template, code);
    for (uint32_t i = 0; i < template->texts.count; i++) {
        put_wanted(&out, &template->texts.items[i], pairing.entries[i], template_speaker(template),
                   forms);
    }
    for (uint32_t i = 0; i < old->entries.count; i++) {
        const PoEntry *entry = &old->entries.items[i];
        if (!pairing.is_wanted[i] && (has_words(entry) || entry->comments)) {
            put(&out, "\n");
            put(&out, entry->comments);
            put_flags(&out, entry->is_fuzzy, false);
            put_translation(&out, OBSOLETE, &entry->translation, forms);
        }
    }
    pairing_free(&pairing);
    return letters_take(&out);
}
