#include <string.h>

#include "content/json_file.h"
#include "front/settings/document.h"
#include "front/settings/file.h"
#include "os/folder_locks.h"

typedef struct Writer {
    const Document *document;
    const Settings *before, *now;
    LIST(char) text;
} Writer;

static void put(Writer *writer, const char *start, const char *rest) {
    char *line = text_print("%s%s%s", start, rest, writer->document->line_ending);
    for (const char *at = line; *at; at++) {
        LIST_PUSH(writer->text, *at);
    }
    free(line);
}

static bool has_changed(const Writer *writer, const FileEntry *entry) {
    return !text_equal(entry_spell(entry, writer->before).text,
                       entry_spell(entry, writer->now).text);
}

static void put_entry(Writer *writer, const FileEntry *entry, const char *remark) {
    Words line =
        words("%s = %s%s", entry->key, entry_spell(entry, writer->now).text, remark ? " " : "");
    put(writer, line.text, remark ? remark : "");
}

/* To a newer game, what this one cannot read may be sound. */
static bool is_left_for_newer(const Writer *writer, const DocumentLine *line) {
    return writer->document->version > SETTINGS_VERSION && line->kind != LINE_CUT &&
           !(line->entry && has_changed(writer, line->entry));
}

static void put_line(Writer *writer, const DocumentLine *line) {
    bool is_flawed = line->kind == LINE_GARBLED || line->kind == LINE_BAD_VALUE ||
                     line->kind == LINE_CUT || line->kind == LINE_OVERRULED;
    if (line->kind == LINE_SOUND && has_changed(writer, line->entry)) {
        put_entry(writer, line->entry, line->remark);
    } else if (is_flawed && !is_left_for_newer(writer, line)) {
        put(writer, "# Not used: ", line->text);
    } else if (!text_equal(line->text, CLOSING_LINE)) {
        put(writer, "", line->text);
    }
}

static bool is_missing(const Writer *writer, uint32_t index) {
    const Document *document = writer->document;
    const FileEntry *entry = &document->entries.items[index];
    /* A newer game's value must not be overruled by a default of this one's. */
    bool is_newer = document->version > SETTINGS_VERSION;
    return !document->counting[index] && (!is_newer || has_changed(writer, entry));
}

static void put_missing(Writer *writer) {
    const FileEntries *entries = &writer->document->entries;
    const FileEntry *last = NULL;
    for (uint32_t i = 0; i < entries->count; i++) {
        const FileEntry *entry = &entries->items[i];
        if (!is_missing(writer, i)) {
            continue;
        }
        if (entry->setting || !last || last->action != entry->action) {
            put(writer, "", "");
        }
        if (entry->setting) {
            put(writer, "# ", entry_values(entry).text);
        } else if (!last || last->setting) {
            put(writer, "# ", "A key is named by its place on a US keyboard, or is none.");
        }
        put_entry(writer, entry, NULL);
        last = entry;
    }
}

static void compose(Writer *writer) {
    const Document *document = writer->document;
    if (!document->has_opening) {
        put(writer, "", OPENING_LINE);
        put(writer, "# ", "Each line is a name, an equals sign and a value. Keep the last line.");
    }
    for (uint32_t i = 0; i < document->lines.count; i++) {
        put_line(writer, &document->lines.items[i]);
    }
    if (document->version == 0) {
        put(writer, "", words(VERSION_KEY " = %d", SETTINGS_VERSION).text);
    }
    put_missing(writer);
    put(writer, "", CLOSING_LINE);
}

static bool read_or_set_aside(const char *path, Bytes *bytes, Error *error) {
    if (file_exists(path)) {
        if (file_read(path, MAX_SETTINGS_BYTES, bytes, error)) {
            return true;
        }
        Path aside;
        if (!json_file_set_aside(path, &aside, error)) {
            return false;
        }
        SDL_Log("The settings that could not be read are kept as %s", aside.text);
    }
    *bytes = (Bytes){memory_new(1, 1), 0};
    return true;
}

static bool merge(const char *path, const Settings *before, const Settings *now, Error *error) {
    Bytes bytes;
    if (!read_or_set_aside(path, &bytes, error)) {
        return false;
    }
    Document document = document_read(&bytes);
    Writer writer = {.document = &document, .before = before, .now = now};
    compose(&writer);
    bool written = writer.text.count <= MAX_SETTINGS_BYTES
                       ? file_write_durably(path, writer.text.items, writer.text.count, error)
                       : fail(error, "%s would be over %d bytes", path, MAX_SETTINGS_BYTES);
    free(writer.text.items);
    document_free(&document);
    free(bytes.data);
    return written;
}

bool settings_store(const char *path, const Settings *before, const Settings *now, Error *error) {
    Path real; /* so that a link to the file stays a link */
    if (path_resolve(path, &real, error)) {
        path = real.text;
    }
    Path folder = path_folder(path);
    Handle lock;
    if (!folder_create(folder.text, error) || !folder_lock(folder.text, &lock, error)) {
        return false;
    }
    bool stored = merge(path, before, now, error);
    folder_release(lock);
    return stored;
}
