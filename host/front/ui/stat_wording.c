#include "front/ui/stat_wording.h"

#include <math.h>

#include "base/memory.h"

#define PERCENT 100
#define RESISTANCE PERCENT, "The share of that type of damage that does not hurt you."

typedef struct Lore {
    const char *id;
    float factor; /* from the stat to what is shown */
    const char *meaning;
} Lore;

static Lore lore_of(const DefinitionInfo *stat) {
    static const Lore known[] = {
        {GAME_ID "/" CINDER_HEALTH, 1, "The most damage that you can take."},
        {GAME_ID "/" CINDER_HEALTH_REGEN, 1, "Health that you regain each second."},
        {GAME_ID "/" CINDER_MANA, 1, "The most that you can hold. It pays for skills."},
        {GAME_ID "/" CINDER_MANA_REGEN, 1, "Mana that you regain each second."},
        {GAME_ID "/" CINDER_SPEED, CINDER_TICKS_PER_SECOND, "How far you walk in a second."},
        {GAME_ID "/" CINDER_RADIUS, 1, "From your middle to where a blow can touch you."},
        {GAME_ID "/" CINDER_ARMOUR, 1, "Lessens every blow: 5 by a fifth, and 20 by half."},
        {GAME_ID "/" CINDER_ATTACK, 1, "Added to the damage of your attack, and of some skills."},
        {GAME_ID "/" CINDER_POWER, PERCENT,
         "Multiplies the damage of your towers, and of every skill but your attack."},
        {GAME_ID "/" CINDER_ATTACK_HASTE, PERCENT, "How fast your attack recharges."},
        {GAME_ID "/" CINDER_HASTE, PERCENT, "How fast every skill but your attack recharges."},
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

Words words_for_stat(const DefinitionInfo *stat, float value) {
    float factor = lore_of(stat).factor;
    double shown = (double)value * factor;
    /* With enough digits for the terms to add up. */
    Words figure = fabs(shown) < PERCENT ? words("%.3g", shown + 0.0) : words_for_number(shown);
    return words("%s%s", figure.text, factor == PERCENT ? "%" : "");
}

Words words_for_term(const DefinitionInfo *stat, CinderOperation operation, float value) {
    if (operation == CINDER_ADD) {
        return words("%s%s", value < 0 ? "" : "+", words_for_stat(stat, value).text);
    }
    return words("\xc3\x97%.3g", 1 + (double)(operation == CINDER_REDUCE ? -value : value));
}

Words words_for_modifier(const DefinitionInfo *stat, CinderOperation operation, float value) {
    return words("%s %s", words_for_term(stat, operation, value).text, stat->name);
}

const char *stat_meaning(const DefinitionInfo *stat) {
    return lore_of(stat).meaning;
}
