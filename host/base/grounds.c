#include "base/grounds.h"

#include "base/growth_limits.h"
#include "base/language.h"

static bool word_with_number(char *buffer, size_t size, GroundsKind kind, int32_t number) {
    switch (kind) {
    case GROUNDS_LACKS_GOLD:
        text_format(
            buffer, size,
            tr_count("Not enough gold: that costs %d", "Not enough gold: that costs %d", number),
            number);
        return true;
    case GROUNDS_LACKS_WOOD:
        text_format(
            buffer, size,
            tr_count("Not enough wood: that costs %d", "Not enough wood: that costs %d", number),
            number);
        return true;
    case GROUNDS_LACKS_POINTS:
        text_format(buffer, size,
                    tr_count("Not enough skill points: that costs %d",
                             "Not enough skill points: that costs %d", number),
                    number);
        return true;
    case GROUNDS_BUILDING_LIMIT:
        /* Translators: of buildings, when no more may be built. */
        text_format(buffer, size,
                    tr_count("%d stands already: improve it, or sell it",
                             "%d stand already: improve them, or sell one", number),
                    number);
        return true;
    case GROUNDS_CARRYING_LIMIT:
        /* Translators: of one kind of potion. */
        text_format(buffer, size,
                    tr_count("You can carry only %d", "You can carry only %d", number), number);
        return true;
    case GROUNDS_SPAWNING_LIMIT:
        text_format(buffer, size, tr("The count must be from 1 to %d"), number);
        return true;
    case GROUNDS_WAVE_LIMIT:
        text_format(buffer, size, tr_count("There is %d wave", "There are %d waves", number),
                    number);
        return true;
    case GROUNDS_LEVEL_LIMIT:
        text_format(buffer, size, tr("The hero is at level %d, and can rise to %d"), number,
                    MAX_LEVEL);
        return true;
    default:
        return false;
    }
}

static void word_with_name(char *buffer, size_t size, GroundsKind kind, const char *name) {
    switch (kind) {
    case GROUNDS_LOCKED:
        /* Translators: %s is a skill. A plugin's names may be of any gender or number. */
        text_format(buffer, size, tr("%s is locked"), name);
        break;
    case GROUNDS_SWITCHED_OFF:
        /* Translators: %s is a skill that has crashed. */
        text_format(buffer, size, tr("%s is switched off"), name);
        break;
    case GROUNDS_NOT_READY:
        /* Translators: %s is a skill or a potion. */
        text_format(buffer, size, tr("%s is not ready yet"), name);
        break;
    case GROUNDS_LACKS_RESOURCE:
        /* Translators: %s is what pays for skills, such as Mana. */
        text_format(buffer, size, tr("Not enough %s"), name);
        break;
    case GROUNDS_FULLY_TRAINED:
        /* Translators: %s is a stat, such as Strength. */
        text_format(buffer, size, tr("%s is fully trained"), name);
        break;
    case GROUNDS_NO_UPGRADE:
        /* Translators: %s is a skill. */
        text_format(buffer, size, tr("%s has no upgrade"), name);
        break;
    case GROUNDS_FULLY_IMPROVED:
        /* Translators: %s is a building. */
        text_format(buffer, size, tr("%s cannot be improved further"), name);
        break;
    case GROUNDS_PICKS_NO_TARGET:
        /* Translators: %s is a building. */
        text_format(buffer, size, tr("%s picks no target"), name);
        break;
    case GROUNDS_TOO_FAR:
        /* Translators: %s is the Corona Tree. */
        text_format(buffer, size, tr("Too far from the %s"), name);
        break;
    case GROUNDS_UNHURT:
        /* Translators: %s is the Corona Tree. */
        text_format(buffer, size, tr("The %s is unhurt"), name);
        break;
    case GROUNDS_NO_SUCH_UNIT:
        text_format(buffer, size, tr("This match has no unit \"%s\""), name);
        break;
    default:
        text_copy(buffer, size, name);
        break;
    }
}

void grounds_word(char *buffer, size_t size, Grounds grounds, const char *name) {
    if (!word_with_number(buffer, size, grounds.kind, grounds.number)) {
        word_with_name(buffer, size, grounds.kind, name);
    }
}
