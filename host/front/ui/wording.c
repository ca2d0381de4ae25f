#include "front/ui/wording.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/waves.h"
#include "front/render/type.h"

#define WHOLE_FROM 10     /* larger numbers lose their fraction */
#define ANY_RANGE 2000.0f /* from here on, a range is not worth a figure */
#define SECONDS_A_MINUTE 60
#define PERCENT 100

Words words(const char *format, ...) {
    Words made;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

Words words_for_number(double number) {
    bool is_small = fabs(number) < WHOLE_FROM;
    double shown = is_small ? round(number * 10) / 10 : round(number);
    return words("%s", tr_number(shown, is_small).text);
}

Words words_for_seconds(double seconds) {
    /* Translators: a number of seconds. */
    return words(tr("%s s"), words_for_number(seconds).text);
}

Words words_for_percent(double share) {
    /* Translators: a percentage. */
    return words(tr("%s%%"), words_for_number(share * PERCENT).text);
}

Words words_for_clock(int32_t ticks) {
    int32_t seconds = ticks / CINDER_TICKS_PER_SECOND;
    return words("%d:%02d", seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
}

Words words_for_share(float amount, float maximum) {
    float shown = amount >= maximum ? roundf(maximum) : fmaxf(floorf(amount), amount > 0 ? 1 : 0);
    return words("%s / %s", words_for_number(shown).text, words_for_number(roundf(maximum)).text);
}

/* Of a letter that takes one or two bytes, as its capital does. Any other is its own. */
static unsigned capital_of(unsigned letter) {
    static const struct {
        unsigned first, last, capital;
        unsigned pitch; /* 2 where capitals and small letters take turns */
    } runs[] = {{'a', 'z', 'A', 1},       {0xe0, 0xf6, 0xc0, 1},    {0xf8, 0xfe, 0xd8, 1},
                {0x101, 0x12f, 0x100, 2}, {0x13a, 0x148, 0x139, 2}, {0x14b, 0x177, 0x14a, 2},
                {0x17a, 0x17e, 0x179, 2}, {0x3b1, 0x3c1, 0x391, 1}, {0x3c3, 0x3cb, 0x3a3, 1},
                {0x430, 0x44f, 0x410, 1}, {0x450, 0x45f, 0x400, 1}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        unsigned along = letter - runs[i].first;
        if (letter >= runs[i].first && letter <= runs[i].last && along % runs[i].pitch == 0) {
            return runs[i].capital + along;
        }
    }
    return letter;
}

Words words_as_sentence(const char *text) {
    Words made = words("%s", text);
    unsigned char *bytes = (unsigned char *)made.text;
    if (bytes[0] < 0x80) {
        bytes[0] = (unsigned char)capital_of(bytes[0]);
    } else if (bytes[0] >= 0xc2 && bytes[0] <= 0xdf && text_is_continuation(made.text[1])) {
        unsigned capital = capital_of((bytes[0] & 0x1fU) << 6 | (bytes[1] & 0x3fU));
        bytes[0] = (unsigned char)(0xc0 | capital >> 6);
        bytes[1] = (unsigned char)(0x80 | (capital & 0x3f));
    }
    return made;
}

Words words_followed_by(const char *sentence, const char *next) {
    return words("%s%s%s", sentence, *sentence && *next ? " " : "", next);
}

Words words_for_price(int32_t gold, int32_t wood) {
    if (gold > 0 && wood > 0) {
        return words(tr("%s gold, %s wood"), words_for_number(gold).text,
                     words_for_number(wood).text);
    }
    if (gold > 0) {
        return words(tr("%s gold"), words_for_number(gold).text);
    }
    return wood > 0 ? words(tr("%s wood"), words_for_number(wood).text) : (Words){{0}};
}

int32_t waves_cleared(const Snapshot *snapshot) {
    bool in_wave = snapshot->wave > 0 && snapshot->next_wave_in == 0 && snapshot->foes_left > 0;
    return snapshot->wave - (in_wave && snapshot->outcome != OUTCOME_VICTORY);
}

int32_t whole_seconds(int32_t ticks) {
    return ticks / CINDER_TICKS_PER_SECOND + (ticks % CINDER_TICKS_PER_SECOND > 0);
}

static Words words_for_duration(int32_t ticks) {
    return words_for_seconds((double)ticks / CINDER_TICKS_PER_SECOND);
}

Words words_for_effect(const SkillFigures *figures) {
    const DefinitionInfo *skill = figures->skill;
    const struct {
        const char *mark;
        Words value;
    } blanks[] = {{blank_mark(BLANK_DAMAGE), words_for_number(figures->damage)},
                  {blank_mark(BLANK_RANGE), words_for_number(skill->range)},
                  {blank_mark(BLANK_RADIUS), words_for_number(skill->radius)},
                  {blank_mark(BLANK_DURATION), words_for_duration(skill->duration)}};
    Words made = {{0}};
    const char *rest = skill->description;
    while (*rest) {
        size_t i = 0;
        while (i < COUNT_OF(blanks) && strncmp(rest, blanks[i].mark, strlen(blanks[i].mark)) != 0) {
            i++;
        }
        if (i < COUNT_OF(blanks)) {
            text_append(made.text, sizeof made.text, "%s", blanks[i].value.text);
            rest += strlen(blanks[i].mark);
        } else {
            size_t plain = 1 + strcspn(rest + 1, "{");
            text_append(made.text, sizeof made.text, "%.*s", (int)plain, rest);
            rest += plain;
        }
    }
    return made;
}

Words words_joined(const char *first, const char *second) {
    return words("%s%s%s", first, *second ? TYPE_SEPARATOR : "", second);
}

static void add_term(Words *terms, Words term) {
    *terms = words_joined(terms->text, term.text);
}

Words words_for_terms(const SkillFigures *figures) {
    static const char *const targets[CINDER_TARGETING_COUNT] = {
        [CINDER_TARGET_SELF] = TR_LATER("Instant"),
        [CINDER_TARGET_FOE] = TR_LATER("On a foe"),
        [CINDER_TARGET_ALLY] = TR_LATER("On an ally"),
        [CINDER_TARGET_OWNED] = TR_LATER("On your own"),
        [CINDER_TARGET_POINT] = TR_LATER("On the ground"),
        [CINDER_TARGET_DIRECTION] = TR_LATER("In a direction"),
        [CINDER_TARGET_VECTOR] = TR_LATER("Along a line"),
        [CINDER_TARGET_SITE] = TR_LATER("On open ground"),
        [CINDER_TARGET_TOGGLE] = TR_LATER("On or off"),
        [CINDER_TARGET_PASSIVE] = TR_LATER("Passive")};
    const DefinitionInfo *skill = figures->skill;
    Words terms = words("%s", tr(targets[skill->targeting]));
    if (skill->cost > 0) {
        Words cost = words_for_number(skill->cost);
        /* Translators: an amount, and the name of a resource such as Mana. */
        Words paid = words(tr("Costs %s %s"), cost.text, figures->resource);
        add_term(&terms, *figures->resource ? paid : words(tr("Costs %s"), cost.text));
    }
    if (skill->gold > 0 || skill->wood > 0) {
        /* Translators: a price, such as "60 gold, 2 wood". */
        add_term(&terms, words(tr("Takes %s"), words_for_price(skill->gold, skill->wood).text));
    }
    if (figures->cooldown > 0) {
        add_term(&terms, words(tr("Cooldown %s"), words_for_duration(figures->cooldown).text));
    }
    if (skill->range >= ANY_RANGE) {
        add_term(&terms, words("%s", tr("Any range")));
    } else if (skill->range > 0) {
        /* What is built has a range of its own, which this must not be taken for. */
        bool builds = skill->targeting == CINDER_TARGET_SITE;
        add_term(&terms, words(builds ? tr("Placed within %s") : tr("Range %s"),
                               words_for_number(skill->range).text));
    }
    return terms;
}

Words words_for_changes(const SkillFigures *before, const SkillFigures *after) {
    const DefinitionInfo *old = before->skill;
    const DefinitionInfo *new = after->skill;
    const struct {
        const char *name;
        Words from, to;
    } figures[] = {
        {tr("Damage"), words_for_number(before->damage), words_for_number(after->damage)},
        {tr("Cost"), words_for_number(old->cost), words_for_number(new->cost)},
        {tr("Cooldown"), words_for_duration(before->cooldown), words_for_duration(after->cooldown)},
        {tr("Range"), words_for_number(old->range), words_for_number(new->range)},
        {tr("Radius"), words_for_number(old->radius), words_for_number(new->radius)},
        {tr("Duration"), words_for_duration(old->duration), words_for_duration(new->duration)}};
    Words made = {{0}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (!text_equal(figures[i].from.text, figures[i].to.text)) {
            /* Translators: a figure's name, and its value before and after an upgrade. */
            Words line =
                words(tr("%s: %s → %s"), figures[i].name, figures[i].from.text, figures[i].to.text);
            text_append(made.text, sizeof made.text, "%s%s", made.text[0] ? "\n" : "", line.text);
        }
    }
    return made;
}

const char *words_for_reach(const DefinitionInfo *attack) {
    if (attack->damage <= 0) {
        return tr("Deals no damage");
    }
    return attack->misses_fliers ? tr("Cannot hit fliers") : tr("Hits walkers and fliers");
}

const char *item_kind_name(CinderItemKind kind) {
    static const char *const names[CINDER_ITEM_KIND_COUNT] = {
        TR_LATER("Weapon"), TR_LATER("Armour"), TR_LATER("Trinket"), TR_LATER("Potion")};
    return tr(names[kind]);
}

Words words_for_wave(int32_t wave, const Snapshot *snapshot) {
    return snapshot->wave_count == ENDLESS_WAVES
               ? words("%d", wave)
               : words(tr("%d of %d"), wave, snapshot->wave_count);
}
