#include "front/ui/wording.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"

#include "base/waves.h"
#include "front/render/type.h"

#define WHOLE_FROM 10     /* larger numbers lose their fraction */
#define ANY_RANGE 2000.0f /* from here on, a range is not worth a figure */
#define SECONDS_A_MINUTE 60

Words words(const char *format, ...) {
    Words made;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

Words words_for_number(double number) {
    if (fabs(number) < WHOLE_FROM) {
        return words("%g", round(number * 10) / 10 + 0.0); /* adding zero turns -0 into 0 */
    }
    Words digits = words("%.0f", round(fabs(number)));
    Words made = {{0}};
    size_t length = 0;
    if (number < 0) {
        made.text[length++] = '-';
    }
    for (size_t left = strlen(digits.text), i = 0; left > 0; left--, i++) {
        if (i > 0 && left % 3 == 0) {
            made.text[length++] = ',';
        }
        made.text[length++] = digits.text[i];
    }
    return made;
}

Words words_for_clock(int32_t ticks) {
    int32_t seconds = ticks / CINDER_TICKS_PER_SECOND;
    return words("%d:%02d", seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
}

Words words_for_share(float amount, float maximum) {
    float shown = amount >= maximum ? roundf(maximum) : fmaxf(floorf(amount), amount > 0 ? 1 : 0);
    return words("%s / %s", words_for_number(shown).text, words_for_number(roundf(maximum)).text);
}

Words words_as_sentence(const char *text) {
    Words made = words("%s", text);
    made.text[0] = (char)toupper((unsigned char)made.text[0]);
    return made;
}

Words words_within_sentence(const char *name) {
    Words made = words("%s", name);
    if (strncmp(name, "The ", strlen("The ")) == 0) {
        made.text[0] = 't';
    }
    return made;
}

Words words_for_price(int32_t gold, int32_t wood) {
    Words price = gold > 0 ? words("%s gold", words_for_number(gold).text) : (Words){{0}};
    return wood > 0
               ? words("%s%s%s wood", price.text, gold > 0 ? ", " : "", words_for_number(wood).text)
               : price;
}

int32_t waves_cleared(const Snapshot *snapshot) {
    bool in_wave = snapshot->wave > 0 && snapshot->next_wave_in == 0 && snapshot->foes_left > 0;
    return snapshot->wave - (in_wave && snapshot->outcome != OUTCOME_VICTORY);
}

int32_t whole_seconds(int32_t ticks) {
    return ticks / CINDER_TICKS_PER_SECOND + (ticks % CINDER_TICKS_PER_SECOND > 0);
}

static Words words_for_duration(int32_t ticks) {
    return words("%s s", words_for_number((double)ticks / CINDER_TICKS_PER_SECOND).text);
}

static void append(Words *to, const char *text, size_t length) {
    size_t used = strlen(to->text);
    text_format(to->text + used, sizeof to->text - used, "%.*s", (int)length, text);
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
            append(&made, blanks[i].value.text, strlen(blanks[i].value.text));
            rest += strlen(blanks[i].mark);
        } else {
            size_t plain = 1 + strcspn(rest + 1, "{");
            append(&made, rest, plain);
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
        [CINDER_TARGET_SELF] = "Instant",        [CINDER_TARGET_FOE] = "On a foe",
        [CINDER_TARGET_ALLY] = "On an ally",     [CINDER_TARGET_OWNED] = "On your own",
        [CINDER_TARGET_POINT] = "On the ground", [CINDER_TARGET_DIRECTION] = "In a direction",
        [CINDER_TARGET_VECTOR] = "Along a line", [CINDER_TARGET_SITE] = "On open ground",
        [CINDER_TARGET_TOGGLE] = "On or off",    [CINDER_TARGET_PASSIVE] = "Passive"};
    const DefinitionInfo *skill = figures->skill;
    Words terms = words("%s", targets[skill->targeting]);
    if (skill->cost > 0) {
        add_term(&terms, words("Costs %s%s%s", words_for_number(skill->cost).text,
                               *figures->resource ? " " : "", figures->resource));
    }
    if (skill->gold > 0 || skill->wood > 0) {
        add_term(&terms, words("Takes %s", words_for_price(skill->gold, skill->wood).text));
    }
    if (figures->cooldown > 0) {
        add_term(&terms, words("Cooldown %s", words_for_duration(figures->cooldown).text));
    }
    if (skill->range >= ANY_RANGE) {
        add_term(&terms, words("Any range"));
    } else if (skill->range > 0) {
        /* What is built has a range of its own, which this must not be taken for. */
        const char *name = skill->targeting == CINDER_TARGET_SITE ? "Placed within" : "Range";
        add_term(&terms, words("%s %s", name, words_for_number(skill->range).text));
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
        {"Damage", words_for_number(before->damage), words_for_number(after->damage)},
        {"Cost", words_for_number(old->cost), words_for_number(new->cost)},
        {"Cooldown", words_for_duration(before->cooldown), words_for_duration(after->cooldown)},
        {"Range", words_for_number(old->range), words_for_number(new->range)},
        {"Radius", words_for_number(old->radius), words_for_number(new->radius)},
        {"Duration", words_for_duration(old->duration), words_for_duration(new->duration)}};
    Words made = {{0}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (!text_equal(figures[i].from.text, figures[i].to.text)) {
            made = words("%s%s%s: %s \xe2\x86\x92 %s", made.text, made.text[0] ? "\n" : "",
                         figures[i].name, figures[i].from.text, figures[i].to.text);
        }
    }
    return made;
}

const char *words_for_reach(const DefinitionInfo *attack) {
    if (attack->damage <= 0) {
        return "Deals no damage";
    }
    return attack->misses_fliers ? "Cannot hit fliers" : "Hits walkers and fliers";
}

const char *item_kind_name(CinderItemKind kind) {
    static const char *const names[CINDER_ITEM_KIND_COUNT] = {"Weapon", "Armour", "Trinket",
                                                              "Potion"};
    return names[kind];
}

Words words_for_wave(int32_t wave, const Snapshot *snapshot) {
    return snapshot->wave_count == ENDLESS_WAVES ? words("%d", wave)
                                                 : words("%d of %d", wave, snapshot->wave_count);
}
