#include "front/console/order.h"

#include <string.h>
#include <strings.h>

#include "base/growth_limits.h"
#include "base/language.h"
#include "content/choice.h"
#include "front/console/lexicon.h"
#include "protocol/command.h"
#include "protocol/ids.h"

#define MAX_GOLD_GIVEN 1000000
#define MAX_STEPS 600
#define USUAL_REWIND 10 /* seconds */
#define MAX_REWIND 3600

const char *const order_names[ORDER_KIND_COUNT] = {
    [ORDER_SPAWN] = "spawn", [ORDER_GOLD] = "gold",       [ORDER_WOOD] = "wood",
    [ORDER_LEVEL] = "level", [ORDER_WAVE] = "wave",       [ORDER_HERO] = "hero",
    [ORDER_STEP] = "step",   [ORDER_INSPECT] = "inspect", [ORDER_REWIND] = "rewind",
    [ORDER_SWAP] = "swap",   [ORDER_HELP] = "help"};

const OrderHelp order_helps[ORDER_KIND_COUNT] = {
    [ORDER_SPAWN] = {"UNIT [COUNT]", TR_LATER("Puts foes where the pointer is")},
    [ORDER_GOLD] = {"N", TR_LATER("Gives gold, or takes it if N is negative")},
    [ORDER_WOOD] = {"N", TR_LATER("Gives wood, or takes it")},
    [ORDER_LEVEL] = {"N", TR_LATER("Raises the hero to level N")},
    [ORDER_WAVE] = {"N", TR_LATER("Clears the field, and starts that wave")},
    [ORDER_HERO] = {"ID [CATEGORY]", TR_LATER("Changes your hero")},
    [ORDER_STEP] = {"[N]", TR_LATER("Pauses, and runs one tick, or N")},
    [ORDER_INSPECT] = {"", TR_LATER("Shows or hides the fields of a unit that you point at")},
    [ORDER_REWIND] = {"[SECONDS]", TR_LATER("Runs the last ten seconds again, on this build")},
    [ORDER_SWAP] = {"DIR", TR_LATER("Swaps in the plugin that is built in that folder")},
    [ORDER_HELP] = {"", TR_LATER("Lists these. Tab completes a word; Up recalls a line")}};

/* Each of these takes one argument from `rest`. */

static bool take_number(const char **rest, const char *what, int32_t least, int32_t most,
                        int32_t *number, Error *error) {
    Word word = take_word(rest);
    if (!word.text[0]) {
        return fail(error, tr("%s is missing"), tr(what));
    }
    char *end = NULL;
    long long value = strtoll(word.text, &end, 10);
    if (*end || value < least || value > most) {
        return fail(error, tr("%s must be a whole number from %d to %d, not \"%.40s\""), tr(what),
                    least, most, word.text);
    }
    *number = (int32_t)value;
    return true;
}

static bool take_count(const char **rest, const char *what, int32_t usual, int32_t most,
                       int32_t *number, Error *error) {
    *number = usual;
    return !**rest || take_number(rest, what, 1, most, number, error);
}

/* Releases the lexicon. */
static bool choose(Word word, Lexicon lexicon, char *chosen, size_t size, Error *error) {
    size_t index = 0;
    bool found = choice_find(lexicon.items, lexicon.count, word.text, &index, error);
    if (found) {
        text_copy(chosen, size, lexicon.items[index]);
    }
    free(lexicon.items);
    return found;
}

static bool take_unit(const char **rest, const Vocabulary *vocabulary, Order *order, Error *error) {
    Word word = take_word(rest);
    if (!word.text[0]) {
        return fail(error, "%s", tr("the unit is missing"));
    }
    Lexicon units = lexicon_of_units(vocabulary);
    const char *meant = NULL;
    for (uint32_t i = 0; i < units.count; i++) {
        const char *unit = units.items[i];
        if (strcasecmp(short_id(unit), word.text) != 0) {
            continue;
        }
        if (meant) {
            free(units.items);
            return fail(error, tr("\"%s\" could be %s or %s"), word.text, meant, unit);
        }
        meant = unit;
    }
    if (meant) {
        text_copy(word.text, sizeof word.text, meant);
    }
    return choose(word, units, order->name, sizeof order->name, error);
}

static bool take_hero(const char **rest, const Vocabulary *vocabulary, Order *order, Error *error) {
    if (!**rest) {
        return fail(error, "%s", tr("the hero is missing"));
    }
    return choose(take_word(rest), lexicon_of_heroes(vocabulary), order->name, sizeof order->name,
                  error) &&
           (!**rest || choose(take_word(rest), lexicon_of_categories(vocabulary, order->name),
                              order->category, sizeof order->category, error));
}

/* All the rest of the line, since a folder's name may have spaces in it. */
static bool take_folder(const char **rest, Order *order, Error *error) {
    size_t length = strlen(*rest);
    const char *start = *rest;
    *rest += length;
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    text_format(order->name, sizeof order->name, "%.*s", (int)length, start);
    return length > 0 || fail(error, "%s", tr("the folder is missing"));
}

static bool take_arguments(const char **rest, const Vocabulary *vocabulary, Order *order,
                           Error *error) {
    int32_t *number = &order->number;
    switch (order->kind) {
    case ORDER_SPAWN:
        return take_unit(rest, vocabulary, order, error) &&
               take_count(rest, TR_LATER("the count"), 1, MAX_CONSOLE_SPAWNS, number, error);
    case ORDER_LEVEL:
        return take_number(rest, TR_LATER("the level"), 2, MAX_LEVEL, number, error);
    case ORDER_GOLD:
    case ORDER_WOOD:
        return take_number(rest, TR_LATER("the amount"), -MAX_GOLD_GIVEN, MAX_GOLD_GIVEN, number,
                           error);
    case ORDER_WAVE:
        return take_number(rest, TR_LATER("the wave"), 1, vocabulary->wave_count, number, error);
    case ORDER_HERO:
        return take_hero(rest, vocabulary, order, error);
    case ORDER_STEP:
        return take_count(rest, TR_LATER("the ticks"), 1, MAX_STEPS, number, error);
    case ORDER_REWIND:
        return take_count(rest, TR_LATER("the seconds"), USUAL_REWIND, MAX_REWIND, number, error);
    case ORDER_SWAP:
        return take_folder(rest, order, error);
    default:
        return true;
    }
}

bool order_parse(const char *line, const Vocabulary *vocabulary, Order *order, Error *error) {
    size_t kind = 0;
    if (!choice_find(order_names, ORDER_KIND_COUNT, take_word(&line).text, &kind, error)) {
        return false;
    }
    *order = (Order){.kind = (OrderKind)kind};
    bool read = take_arguments(&line, vocabulary, order, error) &&
                (!*line || fail(error, tr("\"%.40s\" is more than it takes"), line));
    const char *arguments = order_helps[kind].arguments;
    return read || fail_in(error, "%s%s%s", order_names[kind], *arguments ? " " : "", arguments);
}
