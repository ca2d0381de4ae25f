/* Finding CINDER_WORDS("...") in C and C++, outside comments and other texts. */
#include <string.h>

#include "content/quoted.h"
#include "tools/words/template.h"

#define MARK "CINDER_WORDS"
#define MAX_SOURCE_BYTES (64 << 20)
#define WORD_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

static const char *past_space(const char *at) {
    for (;;) {
        at += strspn(at, " \t\r\n\\");
        if (text_starts_with(at, "//")) {
            at += strcspn(at, "\r\n");
        } else if (text_starts_with(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else {
            return at;
        }
    }
}

/* One with no end stops with its line, as does the mark in a number like 1'000. */
static const char *past_literal(const char *at) {
    char quote = *at++;
    while (*at && *at != quote && *at != '\n') {
        at += at[0] == '\\' && at[1] ? 2 : 1;
    }
    return at + (*at == quote);
}

static const char *past_token(const char *at) {
    size_t word = strspn(at, WORD_LETTERS);
    if (word > 0) {
        return at + word;
    }
    return *at == '"' || *at == '\'' ? past_literal(at) : at + 1;
}

/* `*at` is at the opening bracket. */
static bool read_mark(const char **at, Template *template, const char *path, Error *error) {
    Letters letters = {0};
    bool is_read = true;
    for (*at = past_space(*at + 1); is_read && **at == '"'; *at = past_space(*at)) {
        is_read = quoted_read(at, &letters, error);
    }
    char *text = letters_take(&letters);
    is_read = is_read && (**at == ')' || fail(error, MARK " takes only text in double quotes"));
    if (is_read) {
        char shown[CINDER_MAX_NAME + 1]; /* as the game will look it up */
        text_copy(shown, sizeof shown, text);
        text_make_printable(shown, sizeof shown);
        char *note = text_print("Why a skill is refused, in %s", path_name(path));
        template_add(template, shown, SHOWN_NAME_SIZE, note);
        free(note);
    }
    free(text);
    return is_read;
}

static int line_of(const char *start, const char *at) {
    int line = 1;
    for (; start < at; start++) {
        line += *start == '\n';
    }
    return line;
}

bool template_add_marked(Template *template, const char *path, Error *error) {
    Bytes source;
    if (!file_read(path, MAX_SOURCE_BYTES, &source, error)) {
        return false;
    }
    bool is_read = true;
    const char *at = past_space(source.data);
    while (is_read && *at) {
        const char *token = at;
        const char *end = past_token(token);
        at = past_space(end);
        if (end == token + strlen(MARK) && text_starts_with(token, MARK) && *at == '(') {
            is_read = (template->texts.count < MAX_PO_ENTRIES ||
                       fail(error, "there are more than %d texts", MAX_PO_ENTRIES)) &&
                      read_mark(&at, template, path, error);
        }
        if (!is_read) {
            error_prefix(error, "%s: line %d", path, line_of(source.data, token));
        }
    }
    free(source.data);
    return is_read;
}
