#include "content/translations.h"

#include <string.h>

#include "base/wording.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define SCRIPT_LENGTH 4 /* as in zh_Hans, where only the first is a capital */

LanguageCode language_code_in(const char *text) {
    LanguageCode code;
    text_format(code.text, sizeof code.text, "%.*s", (int)strcspn(text, ".@:"), text);
    text_make_lower(code.text);
    size_t length = strspn(code.text, LOWER_CASE);
    char *rest = code.text + length;
    if (length < 2 || length > 3) {
        return (LanguageCode){""};
    }
    if (*rest == '\0') {
        return code;
    }
    length = strspn(rest + 1, LOWER_CASE "0123456789");
    if (!strchr("_-", *rest) || length < 2 || length > SCRIPT_LENGTH || rest[1 + length] != '\0') {
        return (LanguageCode){""};
    }
    *rest++ = '_';
    for (size_t i = 0; i < (length == SCRIPT_LENGTH ? 1 : length); i++) {
        if (rest[i] >= 'a') {
            rest[i] = (char)(rest[i] - 'a' + 'A');
        }
    }
    return code;
}

LanguageCode language_without_region(const char *code) {
    LanguageCode bare;
    text_format(bare.text, sizeof bare.text, "%.*s", (int)strcspn(code, "_"), code);
    return bare;
}

LanguageCode locale_file_code(const char *name) {
    LanguageCode code = language_code_in(name);
    bool is_catalogue = path_has_ending(name, (const char *const[]){".po", NULL}) &&
                        strlen(name) == strlen(code.text) + strlen(".po");
    return is_catalogue ? code : (LanguageCode){""};
}

static const LocaleFile *find_file(const LocaleFiles *files, const char *code) {
    for (uint32_t i = 0; i < files->count; i++) {
        if (text_equal(files->items[i].code.text, code)) {
            return &files->items[i];
        }
    }
    return NULL;
}

LocaleFiles locale_files(const char *folder) {
    LocaleFiles files = {0};
    Names names;
    Error ignored;
    folder_list(folder, &names, &ignored);
    for (uint32_t i = 0; i < names.count && files.count < MAX_LANGUAGES; i++) {
        LocaleFile file = {.code = locale_file_code(names.items[i])};
        if (file.code.text[0] != '\0' && !find_file(&files, file.code.text)) {
            text_copy(file.name, sizeof file.name, names.items[i]);
            LIST_PUSH(files, file);
        }
    }
    names_free(&names);
    return files;
}

bool locale_find(const char *folder, const char *code, Path *path) {
    LocaleFiles files = locale_files(folder);
    const LocaleFile *found = find_file(&files, code);
    bool is_found = found != NULL;
    char usual[LANGUAGE_CODE_SIZE + sizeof ".po"];
    text_format(usual, sizeof usual, "%s.po", code);
    *path = path_join(folder, found ? found->name : usual);
    free(files.items);
    return is_found;
}

static bool has_new_controls(const char *english, const char *form) {
    char *shown = text_print("%s", form);
    text_make_printable(shown, strlen(shown) + 1);
    bool breaks_lines = strchr(english, '\n') != NULL;
    bool has = false;
    for (size_t i = 0; form[i] && !has; i++) {
        has = shown[i] != form[i] && !(form[i] == '\n' && breaks_lines);
    }
    free(shown);
    return has;
}

/* The compiler has held both English forms against the arguments, so either is a safe model. */
static bool keeps_conversions(const Phrase *phrase, const char *form) {
    return wording_same_conversions(phrase->english, form, false) ||
           (phrase->plural && wording_same_conversions(phrase->plural, form, true));
}

static bool form_is_fit(const Phrase *phrase, const char *form, Speaker speaker, Error *error) {
    if (has_new_controls(phrase->english, form)) {
        return fail(error, "it has a control character, or a line break that the msgid has not");
    }
    if (!wording_same_blanks(phrase->english, form) &&
        !(phrase->plural && wording_same_blanks(phrase->plural, form))) {
        return fail(error, "its {blanks} are not those of the msgid");
    }
    if (speaker == SPOKEN_BY_PLUGIN || keeps_conversions(phrase, form)) {
        return true;
    }
    return wording_is_format(phrase->english)
               ? fail(error, "its %% conversions are not those of the msgid")
               : fail(error, "the msgid has a %% that starts no conversion which can be checked");
}

static bool forms_are_fit(const PoFile *file, const Translation *translation, Speaker speaker,
                          Error *error) {
    uint32_t count = 0;
    for (; count < MAX_PLURAL_FORMS && translation->forms[count]; count++) {
        const char *form = translation->forms[count];
        if (form[0] == '\0') {
            return fail(error, "msgstr[%u] is empty", count);
        }
        if (!form_is_fit(&translation->phrase, form, speaker, error)) {
            return false;
        }
    }
    if (!translation->phrase.plural || count == file->rule.forms) {
        return true;
    }
    return file->rule.forms == 0
               ? fail(error, "it has a plural, and the header has no Plural-Forms")
               : fail(error, "nplurals is %u, and it has %u", file->rule.forms, count);
}

Fitness entry_fitness(const PoFile *file, const PoEntry *entry, Speaker speaker, Error *error) {
    if (entry->is_fuzzy || entry->is_obsolete || entry->translation.forms[0][0] == '\0') {
        return UNTRANSLATED;
    }
    if (forms_are_fit(file, &entry->translation, speaker, error)) {
        return FIT;
    }
    error_prefix(error, "line %u: the translation is not used", entry->line);
    return UNFIT;
}

Phrasebook *phrasebook_of(const PoFile *file, Speaker speaker, Phrasebook *fallback) {
    Phrasebook *book = memory_new(1, sizeof *book);
    book->rule = file->rule;
    book->fallback = fallback;
    const PoEntry **sorted = po_sorted(file);
    for (uint32_t i = 0; i < file->entries.count; i++) {
        Error ignored; /* `cinder check` tells */
        if (entry_fitness(file, sorted[i], speaker, &ignored) == FIT) {
            LIST_PUSH(book->translations, translation_copy(&sorted[i]->translation));
        }
    }
    free(sorted);
    return book;
}
