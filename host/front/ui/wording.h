/* The sentences and figures of the interface. A plugin's words are copied, never obeyed. */
#ifndef FRONT_UI_WORDING_H
#define FRONT_UI_WORDING_H

#include "base/language.h"
#include "base/text.h"
#include "protocol/description.h"
#include "protocol/names.h"
#include "protocol/snapshot.h"

typedef struct Words {
    char text[SHOWN_TEXT_SIZE]; /* so that a translated description is never cut */
} Words;

Words words(const char *format, ...) PRINTF_LIKE(1, 2);
/* "1,240", or below ten "2.5". */
Words words_for_number(double number);
/* "2.5 s" */
Words words_for_seconds(double seconds);
/* "25%", for a share of 0.25. */
Words words_for_percent(double share);
/* "12:05" */
Words words_for_clock(int32_t ticks);
/* "370 / 500". Anything left at all shows as at least 1. */
Words words_for_share(float amount, float maximum);
/* With its first letter a capital, in the Latin, Greek and Cyrillic alphabets. */
Words words_as_sentence(const char *text);
/* With a raised dot between, unless the second is "". */
Words words_joined(const char *first, const char *second);
/* One after the other, with a space between unless either is "". */
Words words_followed_by(const char *sentence, const char *next);
/* "60 gold, 2 wood", without whichever is 0; "" if both are. */
Words words_for_price(int32_t gold, int32_t wood);
/* Rounded up. */
int32_t whole_seconds(int32_t ticks);

/* Foes about between two waves, such as the console's, belong to neither. */
int32_t waves_cleared(const Snapshot *snapshot);

/* A skill with the numbers that depend on who holds it. */
typedef struct SkillFigures {
    const DefinitionInfo *skill;
    float damage;
    int32_t cooldown;
    const char *resource; /* the name of what pays for it, or "" */
} SkillFigures;

/* Its description with {damage}, {range}, {radius} and {duration} filled in. */
Words words_for_effect(const SkillFigures *figures);
/* Its target, cost, cooldown and range, on one line. */
Words words_for_terms(const SkillFigures *figures);
/* A line for each figure that differs between a skill and its upgrade. */
Words words_for_changes(const SkillFigures *before, const SkillFigures *after);

/* What a building's attack can hit. */
const char *words_for_reach(const DefinitionInfo *attack);
const char *item_kind_name(CinderItemKind kind);

/* "3 of 12", or in an endless siege "3". */
Words words_for_wave(int32_t wave, const Snapshot *snapshot);

#endif
