/* One hero, as the menu presents it: its story, stats, category and skills. */
#ifndef FRONT_SCENES_HERO_CARD_H
#define FRONT_SCENES_HERO_CARD_H

#include "front/render/art.h"
#include "front/ui/widgets.h"
#include "match/catalogue.h"

typedef struct HeroCard {
    const CatalogueEntry *hero;
    CategoryChoices categories;
    int category;
    int slot; /* whose skill is described */
    Art *art;
    int skill_step; /* set it to go to another in the next frame */
    Scroll scroll;
    bool overflows;
    enum {
        REVEAL_NOTHING,
        REVEAL_TOP,
        REVEAL_END
    } reveals; /* to show what the keys have changed */
} HeroCard;

#define HERO_STATS 4

typedef struct HeroStats {
    float values[HERO_STATS];
} HeroStats;

/* Raises each to the hero's, if that is higher. */
void hero_stats_raise(HeroStats *stats, const CatalogueEntry *hero);

/* It starts on the category with this id, or else on the default. */
HeroCard hero_card_new(const Ui *ui, const Catalogue *catalogue, const CatalogueEntry *hero,
                       const char *category);
void hero_card_free(HeroCard *card);
/* The stats' bars are full at `best`. Returns the animation of a skill that the player has just
 * asked about, or NULL. */
const char *hero_card_draw(HeroCard *card, Ui *ui, Box box, const HeroStats *best);

/* What going up and down changes, for a hint; NULL if nothing. */
const char *hero_card_turning(const HeroCard *card);
/* The chosen category's id; "" for a hero that has none. */
const char *hero_card_category(const HeroCard *card);
/* A builder cannot without a tower set. */
bool hero_card_can_start(const HeroCard *card);

static inline const DefinitionInfo *hero_unit(const CatalogueEntry *hero) {
    return &hero->description->definitions[hero->description->offers[0].unit];
}

#endif
