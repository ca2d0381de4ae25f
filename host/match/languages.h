/* The languages that the game has catalogues for, and the choice of one. */
#ifndef MATCH_LANGUAGES_H
#define MATCH_LANGUAGES_H

#include "content/translations.h"
#include "match/places.h"

#define SYSTEM_LANGUAGE "" /* as a code: the desktop's if it is on offer, and otherwise English */

typedef struct LanguageOffer {
    char code[LANGUAGE_CODE_SIZE];
    char name[64];         /* in that language */
    bool is_model_written; /* and not by a person, which the player should be told */
} LanguageOffer;

typedef LIST(LanguageOffer) LanguageOffers;

/* English, and then the game's and the player's own by code. The pseudo-language is among them only
 * while it is in use. It reads files, so keep the result; and free its items. */
LanguageOffers languages_on_offer(const Places *places);

/* Every text is in that language from now on, plugins' too. On failure nothing changes. */
bool language_choose(const Places *places, const char *code, Error *error);

/* What a plugin says in the chosen language, for tr_from: its own catalogue, under any that the
 * player has for it. NULL if there is none, or no language has been chosen. */
Phrasebook *plugin_phrasebook(const Places *places, const char *id, const char *folder);

#endif
