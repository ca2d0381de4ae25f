#include "content/po.h"

#include <string.h>
#include <strings.h>

#include "base/sort.h"
#include "content/format.h"
#include "content/quoted.h"

#define LINE_ENDS "\r\n"

typedef struct Reader {
    const char *at;
    uint32_t line;
    bool is_in_obsolete_line;
} Reader;

/* Obsolete entries are written as others are, after a "#~" on each line. */
static void skip_space(Reader *reader) {
    for (;; reader->at++) {
        const char *at = reader->at;
        if (at[0] == '\n' || (at[0] == '\r' && at[1] != '\n')) {
            reader->line++;
            reader->is_in_obsolete_line = false;
        } else if (at[0] == '#' && at[1] == '~' && at[2] != '|') {
            reader->at++;
            reader->is_in_obsolete_line = true;
        } else if (at[0] != ' ' && at[0] != '\t' && at[0] != '\r') {
            return;
        }
    }
}

static bool has_fuzzy_flag(const char *flags, size_t length) {
    char *line = text_print("%.*s", (int)length, flags);
    bool has = strstr(line, "fuzzy") != NULL;
    free(line);
    return has;
}

static void read_comments(Reader *reader, PoEntry *entry) {
    Letters comments = {0};
    Letters notes = {0};
    for (skip_space(reader); reader->at[0] == '#'; skip_space(reader)) {
        size_t length = strcspn(reader->at, LINE_ENDS);
        char kind = reader->at[1];
        if (kind == ',') {
            entry->is_fuzzy |= has_fuzzy_flag(reader->at, length);
        } else if (kind != '|' && kind != '~') {
            Letters *lines = kind == '.' || kind == ':' ? &notes : &comments;
            letters_add(lines, reader->at, length);
            letters_add(lines, "\n", 1);
        }
        reader->at += length;
    }
    entry->comments = comments.count > 0 ? letters_take(&comments) : NULL;
    entry->notes = notes.count > 0 ? letters_take(&notes) : NULL;
}

static bool take_keyword(Reader *reader, const char *keyword) {
    size_t length = strlen(keyword);
    if (!text_starts_with(reader->at, keyword) || !strchr(" \t\"" LINE_ENDS, reader->at[length])) {
        return false;
    }
    reader->at += length;
    return true;
}

/* `text` is set even on failure. */
static bool read_text(Reader *reader, const char **text, Error *error) {
    skip_space(reader);
    Letters letters = {0};
    bool is_read = reader->at[0] == '"' || fail(error, "expected a text in double quotes");
    uint32_t last_line = reader->line;
    while (is_read && reader->at[0] == '"') {
        last_line = reader->line;
        is_read = quoted_read(&reader->at, &letters, error) &&
                  (letters.count <= MAX_PO_TEXT ||
                   fail(error, "a text is longer than %d bytes", MAX_PO_TEXT));
        skip_space(reader);
    }
    *text = letters_take(&letters);
    is_read = is_read && (text_is_utf8(*text) || fail(error, "it is not UTF-8: save the file so"));
    if (!is_read) {
        reader->line = last_line;
    }
    return is_read;
}

static bool read_plural_forms(Reader *reader, Translation *translation, Error *error) {
    for (int form = 0; form < MAX_PLURAL_FORMS; form++) {
        char keyword[16];
        text_format(keyword, sizeof keyword, "msgstr[%d]", form);
        if (!take_keyword(reader, keyword)) {
            return (form > 0 && !text_starts_with(reader->at, "msgstr")) ||
                   fail(error, "expected %s", keyword);
        }
        if (!read_text(reader, &translation->forms[form], error)) {
            return false;
        }
    }
    return true;
}

static bool read_entry(Reader *reader, PoEntry *entry, Error *error) {
    Translation *translation = &entry->translation;
    Phrase *phrase = &translation->phrase;
    entry->is_obsolete = reader->is_in_obsolete_line;
    if (take_keyword(reader, "msgctxt") && !read_text(reader, &phrase->context, error)) {
        return false;
    }
    entry->line = reader->line;
    if (!take_keyword(reader, "msgid")) {
        return fail(error, "expected msgid. A quote within a text is written \\\"");
    }
    if (!read_text(reader, &phrase->english, error)) {
        return false;
    }
    if (take_keyword(reader, "msgid_plural")) {
        return read_text(reader, &phrase->plural, error) &&
               read_plural_forms(reader, translation, error);
    }
    return (take_keyword(reader, "msgstr") || fail(error, "expected msgstr")) &&
           read_text(reader, &translation->forms[0], error);
}

static bool is_header(const PoEntry *entry) {
    const Phrase *phrase = &entry->translation.phrase;
    return !entry->is_obsolete && !phrase->context && phrase->english[0] == '\0';
}

static bool has_room_for(const PoFile *file, const PoEntry *entry, Error *error) {
    if (is_header(entry)) {
        return file->header.line == 0 ||
               fail(error, "it has a header already, at line %u", file->header.line);
    }
    return file->entries.count < MAX_PO_ENTRIES ||
           fail(error, "it has more than %d entries", MAX_PO_ENTRIES);
}

static bool read_entries(Reader *reader, PoFile *file, Error *error) {
    for (;;) {
        PoEntry entry = {0};
        read_comments(reader, &entry);
        bool is_at_end = reader->at[0] == '\0';
        if (is_at_end || !read_entry(reader, &entry, error) || !has_room_for(file, &entry, error)) {
            po_entry_free(&entry);
            return is_at_end || fail_in(error, "line %u", reader->line);
        }
        if (is_header(&entry)) {
            file->header = entry;
        } else {
            LIST_PUSH(file->entries, entry);
        }
    }
}

static int compare_entries(const void *a, const void *b) {
    const PoEntry *first = *(const PoEntry *const *)a;
    const PoEntry *second = *(const PoEntry *const *)b;
    int order = phrase_compare(&first->translation.phrase, &second->translation.phrase);
    return order != 0 ? order : first->is_obsolete - second->is_obsolete;
}

const PoEntry **po_sorted(const PoFile *file) {
    uint32_t count = file->entries.count;
    const PoEntry **sorted = memory_new(2 * (size_t)count, sizeof(const PoEntry *));
    for (uint32_t i = 0; i < count; i++) {
        sorted[i] = &file->entries.items[i];
    }
    sort_stable(sorted, sorted + count, count, sizeof(const PoEntry *), compare_entries);
    return sorted;
}

static bool has_no_repeats(const PoFile *file, Error *error) {
    const PoEntry **sorted = po_sorted(file);
    bool has_none = true;
    for (uint32_t i = 1; has_none && i < file->entries.count; i++) {
        has_none = sorted[i]->is_obsolete || compare_entries(&sorted[i - 1], &sorted[i]) != 0 ||
                   fail(error, "line %u: this msgid is at line %u already", sorted[i]->line,
                        sorted[i - 1]->line);
    }
    free(sorted);
    return has_none;
}

PoField po_field(const PoFile *file, const char *name) {
    PoField field = {""};
    size_t length = strlen(name);
    const char *line = file->header.translation.forms[0];
    while (line && !(strncasecmp(line, name, length) == 0 && line[length] == ':')) {
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    if (line) {
        const char *value = line + length + 1;
        value += strspn(value, " \t");
        text_format(field.text, sizeof field.text, "%.*s", (int)strcspn(value, "\n"), value);
    }
    return field;
}

static bool read_rule(PoFile *file, Error *error) {
    PoField field = po_field(file, "Plural-Forms");
    bool is_left_open =
        field.text[0] == '\0' || strstr(field.text, "INTEGER"); /* as xgettext does */
    return is_left_open || plural_rule_read(field.text, &file->rule, error) ||
           fail_in(error, "line %u: Plural-Forms", file->header.line);
}

static bool parse(const Bytes *bytes, PoFile *file, Error *error) {
    if (strlen(bytes->data) != bytes->size) {
        return fail(error, "it is not text in UTF-8: give the .po file, saved as UTF-8");
    }
    Reader reader = {.at = bytes->data + byte_order_mark_size(bytes), .line = 1};
    return read_entries(&reader, file, error) && has_no_repeats(file, error) &&
           read_rule(file, error);
}

bool po_read(const char *path, PoFile *file, Error *error) {
    *file = (PoFile){0};
    Bytes bytes;
    if (!file_read(path, MAX_PO_BYTES, &bytes, error)) {
        return false;
    }
    bool is_read = parse(&bytes, file, error) || fail_in(error, "%s", path);
    free(bytes.data);
    if (!is_read) {
        po_free(file);
    }
    return is_read;
}

void po_entry_free(PoEntry *entry) {
    translation_free(&entry->translation);
    free(entry->comments);
    free(entry->notes);
}

void po_free(PoFile *file) {
    po_entry_free(&file->header);
    for (uint32_t i = 0; i < file->entries.count; i++) {
        po_entry_free(&file->entries.items[i]);
    }
    free(file->entries.items);
    *file = (PoFile){0};
}
