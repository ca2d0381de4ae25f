#include "front/ui/stat_wording.h"

#include <math.h>

#include "base/memory.h"

#define PERCENT 100
#define MOST_DECIMALS 4
#define RESISTANCE PERCENT, TR_LATER("The share of that type of damage that does not hurt you.")

typedef struct Lore {
    const char *id;
    float factor; /* from the stat to what is shown */
    const char *meaning;
} Lore;

static Lore lore_of(const DefinitionInfo *stat) {
    static const Lore known[] = {
        {GAME_ID "/" CINDER_HEALTH, 1, TR_LATER("The most damage that you can take.")},
        {GAME_ID "/" CINDER_HEALTH_REGEN, 1, TR_LATER("Health that you regain each second.")},
        {GAME_ID "/" CINDER_MANA, 1, TR_LATER("The most that you can hold. It pays for skills.")},
        {GAME_ID "/" CINDER_MANA_REGEN, 1, TR_LATER("Mana that you regain each second.")},
        {GAME_ID "/" CINDER_SPEED, CINDER_TICKS_PER_SECOND,
         TR_LATER("How far you walk in a second, in the same measure as ranges.")},
        {GAME_ID "/" CINDER_RADIUS, 1, TR_LATER("From your middle to where a blow can touch you.")},
        {GAME_ID "/" CINDER_ARMOUR, 1,
         TR_LATER("Lessens every blow: 5 by a fifth, and 20 by half.")},
        {GAME_ID "/" CINDER_ATTACK, 1,
         TR_LATER("Added to the damage of your attack, and of some skills.")},
        {GAME_ID "/" CINDER_POWER, PERCENT,
         TR_LATER("Multiplies the damage of your towers, and of every skill but your attack.")},
        {GAME_ID "/" CINDER_ATTACK_HASTE, PERCENT, TR_LATER("How fast your attack recharges.")},
        {GAME_ID "/" CINDER_HASTE, PERCENT,
         TR_LATER("How fast every skill but your attack recharges.")},
        {GAME_ID "/" CINDER_RESIST_PHYSICAL, RESISTANCE},
        {GAME_ID "/" CINDER_RESIST_FIRE, RESISTANCE},
        {GAME_ID "/" CINDER_RESIST_ICE, RESISTANCE},
        {GAME_ID "/" CINDER_RESIST_LIGHTNING, RESISTANCE},
        {GAME_ID "/" CINDER_RESIST_POISON, RESISTANCE},
        {GAME_ID "/" CINDER_RESIST_ARCANE, RESISTANCE}};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (text_equal(stat->id, known[i].id)) {
            return known[i];
        }
    }
    return (Lore){.factor = 1, .meaning = ""};
}

/* To three digits at least, which is enough for the terms of a sum to add up. */
static Numeral figure_of(double value) {
    int decimals = 0;
    while (decimals < MOST_DECIMALS && fabs(value) * pow(10, decimals) < PERCENT) {
        decimals++;
    }
    return tr_number(value, decimals);
}

Words words_for_stat(const DefinitionInfo *stat, float value) {
    float factor = lore_of(stat).factor;
    Numeral figure = figure_of((double)value * factor);
    if (factor == CINDER_TICKS_PER_SECOND) {
        /* Translators: so much each second. It must be short. */
        return words(tr("%s/s"), figure.text);
    }
    return words(factor == PERCENT ? tr("%s%%") : "%s", figure.text);
}

Words words_for_term(const DefinitionInfo *stat, CinderOperation operation, float value) {
    if (operation == CINDER_ADD) {
        return words("%s%s", value < 0 ? "" : "+", words_for_stat(stat, value).text);
    }
    return words("\xc3\x97%s",
                 figure_of(1 + (double)(operation == CINDER_REDUCE ? -value : value)).text);
}

Words words_for_modifier(const DefinitionInfo *stat, CinderOperation operation, float value) {
    /* Translators: "+8" or "×1.25", and the name of a stat. */
    return words(tr_in("modifier", "%s %s"), words_for_term(stat, operation, value).text,
                 stat->name);
}

const char *stat_meaning(const DefinitionInfo *stat) {
    const char *meaning = lore_of(stat).meaning;
    return *meaning ? tr(meaning) : "";
}
