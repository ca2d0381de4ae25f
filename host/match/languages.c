#include "match/languages.h"

LanguageOffers languages_on_offer(const Places *places) {
    (void)places;
    LanguageOffers offers = {0};
    LIST_PUSH(offers, (LanguageOffer){.code = ENGLISH, .name = "English"});
    if (text_equal(language_code(), PSEUDO_LANGUAGE)) {
        LIST_PUSH(offers, (LanguageOffer){.code = PSEUDO_LANGUAGE, .name = "[Pséüüdô]"});
    }
    return offers;
}

bool language_choose(const Places *places, const char *code, Error *error) {
    (void)places;
    if (code[0] != '\0' && !text_equal(code, ENGLISH) && !text_equal(code, PSEUDO_LANGUAGE)) {
        return fail(error, "the game has no language \"%.40s\"", code);
    }
    language_use(code[0] ? code : ENGLISH, NULL);
    return true;
}
