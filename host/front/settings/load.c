#include "front/settings/document.h"
#include "front/settings/file.h"

static void add_blemish(Blemishes *blemishes, BlemishKind kind, uint32_t line, const char *quote,
                        const char *detail) {
    if (blemishes->count > MAX_BLEMISHES) {
        return;
    }
    Blemish blemish = {.kind = blemishes->count < MAX_BLEMISHES ? kind : BLEMISH_TOO_MANY,
                       .line = (int)line};
    text_copy(blemish.quote, sizeof blemish.quote, quote);
    text_make_printable(blemish.quote, sizeof blemish.quote);
    text_copy(blemish.detail, sizeof blemish.detail, detail);
    LIST_PUSH(*blemishes, blemish);
}

static void judge_line(Blemishes *blemishes, const Document *document, uint32_t number) {
    const DocumentLine *line = &document->lines.items[number - 1];
    if (line->kind == LINE_GARBLED) {
        add_blemish(blemishes, BLEMISH_GARBLED, number, line->text, "");
    } else if (line->kind == LINE_OVERRULED) {
        add_blemish(blemishes, BLEMISH_OVERRULED, number, line->text, "");
    } else if (line->kind == LINE_UNKNOWN && document->version <= SETTINGS_VERSION) {
        add_blemish(blemishes, BLEMISH_UNKNOWN, number, line->text, "");
    } else if (line->kind == LINE_BAD_VALUE && line->entry->setting) {
        add_blemish(blemishes, BLEMISH_BAD_VALUE, number, line->text,
                    entry_values(line->entry).text);
    } else if (line->kind == LINE_BAD_VALUE) {
        add_blemish(blemishes, BLEMISH_BAD_CONTROL, number, line->text, "");
    }
}

Blemishes settings_load(const char *path, Settings *settings) {
    Blemishes blemishes = {0};
    *settings = *settings_defaults();
    if (!file_exists(path)) {
        return blemishes;
    }
    Bytes bytes;
    Error error;
    if (!file_read(path, MAX_SETTINGS_BYTES, &bytes, &error)) {
        add_blemish(&blemishes, BLEMISH_UNREADABLE, 0, "", error.text);
        return blemishes;
    }
    Document document = document_read(&bytes);
    *settings = document.settings;
    if (document.version > SETTINGS_VERSION) {
        add_blemish(&blemishes, BLEMISH_NEWER, 0, "", "");
    }
    if (document.is_cut_short) {
        add_blemish(&blemishes, BLEMISH_CUT_SHORT, SDL_max(document.lines.count, 1), "", "");
    }
    for (uint32_t number = 1; number <= document.lines.count; number++) {
        judge_line(&blemishes, &document, number);
    }
    document_free(&document);
    free(bytes.data);
    return blemishes;
}

Words blemish_words(const Blemish *blemish) {
    switch (blemish->kind) {
    case BLEMISH_UNREADABLE:
        return words(tr("The file cannot be read, so the defaults are in use: %s"),
                     blemish->detail);
    case BLEMISH_NEWER:
        return words("%s", tr("The file is from a newer game. Settings that this one does not know "
                              "are kept as they are."));
    case BLEMISH_CUT_SHORT:
        return words(tr("The file is cut short at line %d. What is missing has its default."),
                     blemish->line);
    case BLEMISH_GARBLED:
        return words(tr("Line %d, “%s”: it should be a name, an equals sign and a value."),
                     blemish->line, blemish->quote);
    case BLEMISH_UNKNOWN:
        return words(tr("Line %d, “%s”: there is no setting of that name."), blemish->line,
                     blemish->quote);
    case BLEMISH_BAD_VALUE:
        return words(tr("Line %d, “%s”: the values are %s."), blemish->line, blemish->quote,
                     blemish->detail);
    case BLEMISH_BAD_CONTROL:
        return words(tr("Line %d, “%s”: that is no key or button that can be bound there."),
                     blemish->line, blemish->quote);
    case BLEMISH_OVERRULED:
        return words(tr("Line %d, “%s”: a later line sets it otherwise, and that one counts."),
                     blemish->line, blemish->quote);
    case BLEMISH_LANGUAGE:
        return words(tr("Its language cannot be used: %s."), blemish->detail);
    default:
        return words(tr("More is wrong, from line %d on."), blemish->line);
    }
}
