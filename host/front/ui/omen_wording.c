#include "front/ui/omen_wording.h"

#define PERCENT 100.0

const char *omen_kind_name(CinderOmenKind kind) {
    return kind == CINDER_DARE ? "Dare" : "Ward";
}

const char *omen_rule(CinderOmenKind kind) {
    return kind == CINDER_DARE
               ? "A dare is free, and makes one wave worse. Let none of that wave through, and "
                 "you win its prize."
               : "A ward costs gold, and weakens one wave.";
}

static Words followed_by(const Words *first, const char *second) {
    return words("%s%s%s", first->text, first->text[0] ? " " : "", second);
}

Words words_for_prizes(const Description *description, const DefinitionInfo *omen) {
    const DefinitionInfo *boon = &description->definitions[omen->boon];
    Words prizes = words("%s", boon->description[0] ? boon->description : boon->name);
    if (omen->points > 0) {
        Words points = omen->points == 1 ? words("You gain a skill point.")
                                         : words("You gain %d skill points.", omen->points);
        prizes = followed_by(&prizes, points.text);
    }
    if (omen->heals > 0) {
        Words share = words_for_number(omen->heals * PERCENT);
        prizes = followed_by(&prizes, words("The Tree heals by %s%%.", share.text).text);
    }
    return prizes;
}

Words words_for_winning(const Description *description, const DefinitionInfo *omen) {
    Words prizes = words_for_prizes(description, omen);
    return prizes.text[0] ? words("Prize: %s", prizes.text) : prizes;
}
