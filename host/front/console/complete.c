#include <string.h>
#include <strings.h>

#include "content/choice.h"
#include "front/console/lexicon.h"
#include "protocol/ids.h"

/* The candidates so far for one unfinished word. */
typedef struct Completion {
    const char *begun;
    uint32_t count;
    char common[LINE_SIZE];
    Error *choices;
} Completion;

/* `ending` follows the word if it turns out to be the only one. */
static void offer(Completion *completion, const char *word, const char *ending) {
    if (strncasecmp(word, completion->begun, strlen(completion->begun)) != 0) {
        return;
    }
    char *common = completion->common;
    if (completion->count++ == 0) {
        text_format(common, LINE_SIZE, "%s%s", word, ending);
        error_set(completion->choices, "%s", word);
        return;
    }
    size_t shared = 0;
    while (word[shared] && word[shared] == common[shared]) {
        shared++;
    }
    text_copy(common, shared + 1, word);
    error_set(completion->choices, "%s   %s", completion->choices->text, word);
}

/* Releases the lexicon. */
static void offer_all(Completion *completion, Lexicon lexicon) {
    for (uint32_t i = 0; i < lexicon.count; i++) {
        offer(completion, lexicon.items[i], " ");
    }
    free(lexicon.items);
}

/* By short id, or failing that by full id. */
static void offer_units(Completion *completion, const Vocabulary *vocabulary) {
    Lexicon units = lexicon_of_units(vocabulary);
    for (uint32_t i = 0; i < units.count; i++) {
        units.items[i] = short_id(units.items[i]);
    }
    offer_all(completion, units);
    if (completion->count == 0) {
        offer_all(completion, lexicon_of_units(vocabulary));
    }
}

static void offer_folders(Completion *completion, const char *path) {
    completion->begun = path_name(path);
    Path parent;
    text_format(parent.text, sizeof parent.text, "%.*s.", (int)(completion->begun - path), path);
    Names names = {0};
    Error error;
    if (!folder_list(parent.text, &names, &error)) {
        return;
    }
    for (uint32_t i = 0; i < names.count; i++) {
        if (folder_exists(path_join(parent.text, names.items[i]).text)) {
            offer(completion, names.items[i], "/");
        }
    }
    names_free(&names);
}

static void offer_arguments(Completion *completion, const char *line,
                            const Vocabulary *vocabulary) {
    size_t kind = ORDER_KIND_COUNT;
    Error error;
    choice_find(order_names, ORDER_KIND_COUNT, take_word(&line).text, &kind, &error);
    bool is_first = line == completion->begun;
    if (kind == ORDER_SWAP) {
        offer_folders(completion, line);
    } else if (kind == ORDER_SPAWN && is_first) {
        offer_units(completion, vocabulary);
    } else if (kind == ORDER_HERO && is_first) {
        offer_all(completion, lexicon_of_heroes(vocabulary));
    } else if (kind == ORDER_HERO) {
        Word hero = take_word(&line);
        if (line == completion->begun) {
            offer_all(completion, lexicon_of_categories(vocabulary, hero.text));
        }
    }
}

void order_complete(char line[LINE_SIZE], const Vocabulary *vocabulary, Error *choices) {
    const char *space = strrchr(line, ' ');
    Completion completion = {.begun = space ? space + 1 : line, .choices = choices};
    if (completion.begun == line + strspn(line, " ")) {
        for (int kind = 0; kind < ORDER_KIND_COUNT; kind++) {
            offer(&completion, order_names[kind], " ");
        }
    } else {
        offer_arguments(&completion, line, vocabulary);
    }
    if (completion.count > 0 && strlen(completion.common) >= strlen(completion.begun)) {
        size_t start = (size_t)(completion.begun - line);
        text_copy(line + start, LINE_SIZE - start, completion.common);
    }
    if (completion.count < 2) {
        choices->text[0] = '\0';
    }
}
