#include "front/ui/omen_wording.h"

#include "base/growth_limits.h"

const char *omen_kind_name(CinderOmenKind kind) {
    return kind == CINDER_DARE ? tr_in("kind of omen", "Dare") : tr_in("kind of omen", "Ward");
}

const char *omen_rule(CinderOmenKind kind) {
    return kind == CINDER_DARE
               ? tr("A dare is free, and makes one wave worse. Let none of that wave through, and "
                    "you win its prize.")
               : tr("A ward costs gold, and weakens one wave.");
}

Words words_for_prizes(const Description *description, const DefinitionInfo *omen) {
    const DefinitionInfo *boon = &description->definitions[omen->boon];
    Words prizes = words("%s", boon->description[0] ? boon->description : boon->name);
    if (omen->points > 0) {
        Words points =
            words(tr_count("You gain %d skill point.", "You gain %d skill points.", omen->points),
                  omen->points);
        prizes = words_followed_by(prizes.text, points.text);
    }
    const DefinitionInfo *objective = description_find_unit(description, GAME_ID "/" OBJECTIVE_ID);
    if (omen->heals > 0 && objective) {
        /* Translators: the name of the Corona Tree, and a percentage. */
        Words healing =
            words(tr("The %s heals by %s."), objective->name, words_for_percent(omen->heals).text);
        prizes = words_followed_by(prizes.text, healing.text);
    }
    return prizes;
}

Words words_for_winning(const Description *description, const DefinitionInfo *omen) {
    Words prizes = words_for_prizes(description, omen);
    return prizes.text[0] ? words(tr("Prize: %s"), prizes.text) : prizes;
}
