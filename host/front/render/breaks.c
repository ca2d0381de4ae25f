#include "front/render/breaks.h"

#include <SDL.h>
#include <string.h>

#include "base/text.h"

#define LONGEST_CHARACTER 4

/* As French, Chinese and Japanese have it. */
static const char NEVER_FIRST[] = "!%),.:;?]}»…’”·"
                                  "、。，．：；！？％）］｝〉》」』】〕・ー々ゝゞヽヾ〜"
                                  "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ";
static const char NEVER_LAST[] = "([{«‘“（［｛〈《「『【〔";

typedef struct Character {
    char bytes[LONGEST_CHARACTER + 1];
} Character;

static Character character_at(const char *text) {
    Character made = {{text[0]}};
    for (int i = 1; text[0] && i < LONGEST_CHARACTER && text_is_continuation(text[i]); i++) {
        made.bytes[i] = text[i];
    }
    return made;
}

static Character character_before(const char *text, size_t place) {
    do {
        place--;
    } while (place > 0 && text_is_continuation(text[place]));
    return character_at(text + place);
}

static bool is_among(Character character, const char *set) {
    return character.bytes[0] && strstr(set, character.bytes);
}

static bool is_within(Character character, const char *first, const char *last) {
    return strcmp(character.bytes, first) >= 0 && strcmp(character.bytes, last) <= 0;
}

/* Chinese and Japanese have no spaces, and break between any two characters. */
static bool stands_alone(Character character) {
    return is_within(character, "\u3000", "\u9fff") || is_within(character, "\uff00", "\uffef");
}

/* Not inside a separator, nor between a figure and a unit of one letter. */
static bool may_break_at_space(const char *text, size_t space) {
    for (size_t back = 1; back < strlen(TYPE_SEPARATOR) && back <= space; back++) {
        if (text_starts_with(text + space - back, TYPE_SEPARATOR)) {
            return false;
        }
    }
    return !(SDL_isdigit(text[space - 1]) && SDL_islower(text[space + 1]) &&
             !SDL_isalpha(text[space + 2]) && (unsigned char)text[space + 2] <= INT8_MAX);
}

bool break_is_allowed(const char *text, size_t length) {
    if (text_is_continuation(text[length])) {
        return false;
    }
    Character last = character_before(text, length);
    Character next = character_at(text + length + break_gap(text + length));
    if (is_among(last, NEVER_LAST) || is_among(next, NEVER_FIRST)) {
        return false;
    }
    if (text[length] == ' ') {
        return may_break_at_space(text, length);
    }
    bool joins_words =
        is_among(last, "-/") && length > 1 && text[length - 2] != ' ' && !SDL_isdigit(text[length]);
    return joins_words || stands_alone(last) || stands_alone(next);
}

size_t break_gap(const char *rest) {
    return text_starts_with(rest, TYPE_SEPARATOR) ? strlen(TYPE_SEPARATOR)
                                                  : *rest == ' ' || *rest == '\n';
}
