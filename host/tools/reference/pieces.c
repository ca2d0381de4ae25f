#include "tools/reference/pieces.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

typedef LIST(char) Letters;

static char *finish(Letters *letters) {
    while (letters->count > 0 && isspace((unsigned char)letters->items[letters->count - 1])) {
        letters->count--;
    }
    LIST_PUSH(*letters, '\0');
    return letters->items;
}

/* Each run of white space becomes one space. */
static void add_to_line(Letters *line, char letter) {
    if (!isspace((unsigned char)letter)) {
        LIST_PUSH(*line, letter);
    } else if (line->count > 0 && !strchr(" (", line->items[line->count - 1])) {
        LIST_PUSH(*line, ' ');
    }
}

/* Returns how many lines it ended. */
static int skip_space(const char **at) {
    int lines = 0;
    for (; isspace((unsigned char)**at); (*at)++) {
        lines += **at == '\n';
    }
    return lines;
}

static char *take_comment(const char **at) {
    Letters text = {0};
    *at += strlen("/* ");
    while (**at && !text_starts_with(*at, "*/")) {
        char letter = *(*at)++;
        LIST_PUSH(text, letter);
        if (letter == '\n') {
            *at += strspn(*at, " ");
            *at += **at == '*' && (*at)[1] != '/';
            *at += **at == ' ';
        }
    }
    *at += strspn(*at, "*/");
    return finish(&text);
}

static char *take_directive(const char **at) {
    Letters line = {0};
    for (; **at && **at != '\n' && !text_starts_with(*at, "/*"); (*at)++) {
        *at += text_starts_with(*at, "\\\n");
        add_to_line(&line, **at);
    }
    return finish(&line);
}

static void skip_body(const char **at) {
    int depth = 0;
    do {
        depth += (**at == '{') - (**at == '}');
        (*at)++;
    } while (depth > 0 && **at);
}

static Pieces take_pieces(const char **at, char separator);

static void take_declaration(const char **at, char separator, Piece *piece) {
    Letters line = {0};
    for (; **at && **at != separator && !strchr("{}", **at) && !text_starts_with(*at, "/*");
         (*at)++) {
        add_to_line(&line, **at);
    }
    piece->code = finish(&line);
    if (**at == '{' && strchr(piece->code, '(')) {
        skip_body(at);
    } else if (**at == '{') {
        (*at)++;
        piece->members = take_pieces(at, strstr(piece->code, "enum") ? ',' : ';');
        *at += strcspn(*at, ";");
    }
    *at += **at == separator;
}

static char *take_remark(const char **at) {
    *at += strspn(*at, " ");
    return text_starts_with(*at, "/*") ? take_comment(at) : text_print("%s", "");
}

static Piece take_piece(const char **at, char separator) {
    Piece piece = {0};
    bool has_comment = text_starts_with(*at, "/*");
    piece.comment = has_comment ? take_comment(at) : text_print("%s", "");
    if (skip_space(at) > 1 || text_starts_with(*at, "/*")) {
        piece.code = text_print("%s", "");
        piece.remark = text_print("%s", "");
        return piece;
    }
    if (**at == '#') {
        piece.code = take_directive(at);
    } else {
        take_declaration(at, separator, &piece);
    }
    piece.remark = take_remark(at);
    return piece;
}

/* As far as the end of the text, or of the body that they are in. */
static Pieces take_pieces(const char **at, char separator) {
    Pieces pieces = {0};
    for (skip_space(at); **at && **at != '}'; skip_space(at)) {
        LIST_PUSH(pieces, take_piece(at, separator));
    }
    return pieces;
}

Pieces pieces_read(const char *header) {
    return take_pieces(&header, ';');
}

void pieces_free(Pieces *pieces) {
    for (uint32_t i = 0; i < pieces->count; i++) {
        Piece *piece = &pieces->items[i];
        free(piece->comment);
        free(piece->code);
        free(piece->remark);
        pieces_free(&piece->members);
    }
    free(pieces->items);
}
