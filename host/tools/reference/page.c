#include "tools/reference/page.h"

#include <string.h>

#include "base/text.h"

typedef struct Writer {
    FILE *page;
    const Header *headers;
    size_t header_count;
    bool is_in_table;
} Writer;

/* A table's cell is one line, and a bar would end it. */
static void write_cell(FILE *page, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '|') {
            fputc('\\', page);
        }
        fputc(text[i] == '\n' ? ' ' : text[i], page);
    }
}

static void write_prose(Writer *writer, const char *prose) {
    if (prose[0] != '\0') {
        fprintf(writer->page, "\n%s\n", prose);
        writer->is_in_table = false;
    }
}

/* A macro's arguments say how it is called, and its body would add nothing. */
static void write_macro(FILE *page, const char *macro) {
    size_t name = strcspn(macro, " (");
    write_cell(page, macro, macro[name] == '(' ? strcspn(macro, ")") + 1 : strlen(macro));
}

static void write_code(FILE *page, const char *code) {
    static const char *const unsaid[] = {"static inline ", "CINDER_EXPORT "};
    for (size_t i = 0; i < COUNT_OF(unsaid); i++) {
        code += text_starts_with(code, unsaid[i]) ? strlen(unsaid[i]) : 0;
    }
    fputc('`', page);
    if (text_starts_with(code, "#define ")) {
        write_macro(page, code + strlen("#define "));
    } else {
        write_cell(page, code, strlen(code));
    }
    fputc('`', page);
}

static void write_row(Writer *writer, const char *code, const char *meaning) {
    FILE *page = writer->page;
    if (!writer->is_in_table) {
        fputs("\n| Declaration | Meaning |\n|---|---|\n", page);
        writer->is_in_table = true;
    }
    fputs("| ", page);
    if (code[0] != '\0') {
        write_code(page, code);
    }
    fputs(" | ", page);
    write_cell(page, meaning, strlen(meaning));
    fputs(" |\n", page);
}

/* A comment above a piece that has a remark of its own speaks of those that follow too. */
static void write_rows(Writer *writer, const Piece *piece) {
    bool has_remark = piece->remark[0] != '\0';
    if (has_remark && piece->comment[0] != '\0') {
        write_row(writer, "", piece->comment);
    }
    write_row(writer, piece->code, has_remark ? piece->remark : piece->comment);
}

/* The member of the game's table that points at a table of this type, or NULL. */
static const char *member_for(const Writer *writer, const char *type) {
    char start[128];
    text_format(start, sizeof start, "const %s *", type);
    for (const Header *header = writer->headers; header < writer->headers + writer->header_count;
         header++) {
        for (uint32_t i = 0; i < header->pieces.count; i++) {
            const Piece *table = &header->pieces.items[i];
            bool is_the_games = text_equal(table->code, "struct CinderGame");
            for (uint32_t j = 0; is_the_games && j < table->members.count; j++) {
                if (text_starts_with(table->members.items[j].code, start)) {
                    return table->members.items[j].code + strlen(start);
                }
            }
        }
    }
    return NULL;
}

static void write_type(Writer *writer, const Piece *type) {
    const char *space = strrchr(type->code, ' ');
    const char *member = space ? member_for(writer, space + 1) : NULL;
    if (member) {
        fprintf(writer->page, "\n### `game->%s`\n", member);
    } else if (space) {
        fprintf(writer->page, "\n### %s\n", space + 1);
    }
    writer->is_in_table = false;
    write_prose(writer, type->comment);
    for (uint32_t i = 0; i < type->members.count; i++) {
        write_rows(writer, &type->members.items[i]);
    }
    writer->is_in_table = false;
}

static bool is_worth_a_row(const Piece *piece) {
    if (piece->code[0] == '#') {
        const char *define = "#define ";
        return text_starts_with(piece->code, define) && strchr(piece->code + strlen(define), ' ');
    }
    return !text_starts_with(piece->code, "typedef struct ") || piece->comment[0] != '\0';
}

/* What is inside a conditional, the include guard aside, is a platform's business. */
static void write_header(Writer *writer, const Header *header) {
    fprintf(writer->page, "\n## %s\n", header->name);
    write_prose(writer, header->pieces.items[0].comment);
    int conditionals = 1;
    for (uint32_t i = 1; i < header->pieces.count; i++) {
        const Piece *piece = &header->pieces.items[i];
        conditionals += text_starts_with(piece->code, "#if") - text_equal(piece->code, "#endif");
        if (conditionals > 1) {
            continue;
        }
        if (piece->members.count > 0) {
            write_type(writer, piece);
        } else if (piece->code[0] == '\0' || strstr(piece->comment, "\n\n")) {
            write_prose(writer, piece->comment);
            if (piece->code[0] != '\0') {
                write_row(writer, piece->code, piece->remark);
            }
        } else if (is_worth_a_row(piece)) {
            write_rows(writer, piece);
        }
    }
}

static void write_contents_row(FILE *page, const Header *header) {
    const char *opening = header->pieces.items[0].comment;
    const char *paragraph_end = strstr(opening, "\n\n");
    fprintf(page, "| [%s](#%.*sh) | ", header->name, (int)strcspn(header->name, "."), header->name);
    write_cell(page, opening, paragraph_end ? (size_t)(paragraph_end - opening) : strlen(opening));
    fputs(" |\n", page);
}

void page_write(FILE *page, const Header *headers, size_t count) {
    fputs(
        "# Reference\n\n"
        "<!-- `./run docs` writes this page from the headers. Change those instead. -->\n\n"
        "Every declaration in the headers, with its comment. [abi.md](../abi.md) is the guide.\n\n"
        "| Header | Holds |\n|---|---|\n",
        page);
    for (size_t i = 0; i < count; i++) {
        write_contents_row(page, &headers[i]);
    }
    Writer writer = {page, headers, count, false};
    for (size_t i = 0; i < count; i++) {
        write_header(&writer, &headers[i]);
    }
}
