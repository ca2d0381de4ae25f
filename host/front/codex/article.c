#include "front/codex/article.h"

#include "front/render/view.h"
#include "front/scenes/showpiece.h"
#include "front/ui/omen_wording.h"
#include "front/ui/stat_wording.h"

static const char *category_kind(const DefinitionInfo *category) {
    return category->body ? tr("Form") : tr("Category");
}

Words words_for_role(const Topic *topic) {
    static const char *const roles[] = {
        [ROLE_HERO] = TR_LATER("Hero"),         [ROLE_TOWER_SET] = TR_LATER("Tower set"),
        [ROLE_MINION] = TR_LATER("Minion"),     [ROLE_BOSS] = TR_LATER("Boss"),
        [ROLE_PHASE] = TR_LATER("Later phase"), [ROLE_SUMMONED] = TR_LATER("Summoned")};
    switch (topic->role) {
    case ROLE_TOWER:
        return words(tr("Level %d"), topic->level);
    case ROLE_ITEM:
        return words("%s", item_kind_name(topic->subject->item_kind));
    case ROLE_OMEN:
        return words("%s", omen_kind_name(topic->subject->omen_kind));
    case ROLE_CATEGORY:
        return words("%s", category_kind(topic->subject));
    default:
        return words("%s", tr(roles[topic->role]));
    }
}

/* Whatever is 0 goes without saying. */
static void add_fact(Article *article, const char *name, double value, Words (*wording)(double)) {
    if (value != 0) {
        LIST_PUSH(article->facts, (Fact){name, wording(value)});
    }
}

static Colour colour_of(const Article *article, Meaning meaning) {
    return palette_colour(article->palette, meaning);
}

static void add_note(Article *article, Colour colour, Words said) {
    if (said.text[0]) {
        LIST_PUSH(article->notes, (Note){colour, said});
    }
}

static void add_body(Article *article, const Topic *topic, const DefinitionInfo *unit) {
    add_fact(article, tr("Health"), unit->flags & CINDER_INVULNERABLE ? 0 : unit->health,
             words_for_number);
    add_fact(article, topic_definition(topic, unit->resource)->name, unit->reserve,
             words_for_number);
    add_fact(article, tr("Speed"), unit->speed * CINDER_TICKS_PER_SECOND, words_for_number);
    add_fact(article, tr("Armour"), unit->armour, words_for_number);
}

/* "fire 60%, ice 20%", or with a `sign` of -1 the same of its weaknesses. */
static Words words_for_resistances(const DefinitionInfo *unit, float sign) {
    static const char *const types[CINDER_DAMAGE_TYPE_COUNT] = {
        [CINDER_PHYSICAL] = TR_LATER_IN("damage", "physical"),
        [CINDER_FIRE] = TR_LATER_IN("damage", "fire"),
        [CINDER_ICE] = TR_LATER_IN("damage", "ice"),
        [CINDER_LIGHTNING] = TR_LATER_IN("damage", "lightning"),
        [CINDER_POISON] = TR_LATER_IN("damage", "poison"),
        [CINDER_ARCANE] = TR_LATER_IN("damage", "arcane")};
    Words made = {{0}};
    for (int type = 0; type < CINDER_DAMAGE_TYPE_COUNT; type++) {
        float share = sign * unit->resistances[type];
        if (share > 0) {
            made = words("%s%s%s %s", made.text, made.text[0] ? ", " : "",
                         tr_in("damage", types[type]), words_for_percent(share).text);
        }
    }
    return made;
}

static void add_nature(Article *article, const DefinitionInfo *unit) {
    Words strengths = words_for_resistances(unit, 1);
    Words weaknesses = words_for_resistances(unit, -1);
    if (strengths.text[0]) {
        /* Translators: %s is a list such as "fire 60%, ice 20%". */
        add_note(article, colour_of(article, MEANING_BAD), words(tr("Resists %s"), strengths.text));
    }
    if (weaknesses.text[0]) {
        /* Translators: %s is a list such as "fire 60%, ice 20%". */
        add_note(article, colour_of(article, MEANING_GOOD),
                 words(tr("Weak to %s"), weaknesses.text));
    }
    if (unit->flags & CINDER_FLIES) {
        add_note(article, colour_of(article, MEANING_CAUTION),
                 words("%s", tr("Flies, so some towers cannot hit it.")));
    }
}

static void add_foe(Article *article, const DefinitionInfo *unit) {
    add_fact(article, tr("Gold"), unit->gold, words_for_number);
    add_fact(article, tr("XP"), unit->xp, words_for_number);
    add_fact(article, tr("Wood"), unit->wood, words_for_number);
    if (unit->flags & CINDER_BOSS) {
        add_note(article, COLOUR_FADED,
                 words("%s", tr("As a boss, it shakes off holds and resists slows.")));
    } else if (unit->leak_damage > 0 && article->measures.count == 0) {
        add_note(article, colour_of(article, MEANING_CAUTION),
                 words(tr("If it gets through, it deals %s damage to what you guard."),
                       words_for_number(unit->leak_damage).text));
    }
}

static SkillFigures figures_of(const Topic *topic, const DefinitionInfo *holder,
                               const DefinitionInfo *skill) {
    uint16_t resource = skill->resource ? skill->resource : holder->resource;
    return (SkillFigures){skill, skill->damage, skill->cooldown,
                          resource ? topic_definition(topic, resource)->name
                                   : topic->builders_resource};
}

static Passage passage_on(const SkillFigures *figures, CinderSlot slot) {
    const DefinitionInfo *skill = figures->skill;
    Passage passage = {.subject = skill,
                       .icon = skill->icon,
                       .animation = skill_animation(skill, slot),
                       .terms = words_for_terms(figures),
                       .effect = words_for_effect(figures)};
    if (!passage.effect.text[0] && skill->damage > 0) {
        passage.effect = words(tr("Deals %s damage."), words_for_number(skill->damage).text);
    }
    if (skill->price > 0) {
        passage.changes =
            words(tr("Its blueprint costs %s."), words_for_price(skill->price, 0).text);
    }
    return passage;
}

static Passage passage_on_upgrade(const Topic *topic, const DefinitionInfo *holder,
                                  const SkillFigures *before, CinderSlot slot) {
    SkillFigures after = figures_of(topic, holder, topic_definition(topic, before->skill->upgrade));
    Passage passage = passage_on(&after, slot);
    passage.is_upgrade = true;
    passage.terms =
        words(tr("Upgrade for %s gold"), words_for_number(before->skill->upgrade_price).text);
    passage.changes = words_for_changes(before, &after);
    return passage;
}

/* Those of the topic's subject, as `holder` would cast them. */
static void add_skills(Article *article, const Topic *topic, const DefinitionInfo *holder,
                       bool are_the_players) {
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (!topic->subject->skills[slot]) {
            continue;
        }
        SkillFigures figures =
            figures_of(topic, holder, topic_definition(topic, topic->subject->skills[slot]));
        Passage passage = passage_on(&figures, slot);
        passage.action = are_the_players ? action_of_slot(slot) : ACTION_NONE;
        passage.icon = passage.icon[0] || are_the_players ? passage.icon : holder->icon;
        LIST_PUSH(article->passages, passage);
        if (are_the_players && figures.skill->upgrade) {
            LIST_PUSH(article->passages, passage_on_upgrade(topic, holder, &figures, slot));
        }
    }
}

static void write_on_hero(Article *article, const Topic *topic) {
    const Offer *offer = &topic->plugin->description->offers[0];
    uint16_t body = topic->subject->body;
    article->model = topic_definition(topic, body ? body : offer->unit);
    add_body(article, topic, article->model);
    add_skills(article, topic, article->model, true);
    if (topic->role == ROLE_CATEGORY) {
        return;
    }
    if (offer->builds) {
        add_note(article, COLOUR_SKY, words("%s", tr("Builds any of the sets under Towers.")));
    }
    for (uint32_t i = 0; i < offer->category_count; i++) {
        const DefinitionInfo *category = topic_definition(topic, offer->categories[i]);
        LIST_PUSH(article->passages, (Passage){.subject = category,
                                               .icon = category->icon,
                                               .terms = words("%s", category_kind(category)),
                                               .effect = words("%s", category->description)});
    }
}

static void write_on_tower_set(Article *article, const Topic *topic) {
    add_skills(article, topic, topic->subject, true);
    for (uint32_t i = 0; i < article->passages.count && !article->model; i++) {
        uint16_t tower = article->passages.items[i].subject->summons;
        article->model = tower ? topic_definition(topic, tower) : NULL;
    }
}

/* With the damage of all the strikes of one cast. */
static SkillFigures attack_of(const Topic *topic, const DefinitionInfo *tower) {
    const DefinitionInfo *attack = topic_definition(topic, tower->skills[CINDER_SLOT_ATTACK]);
    return (SkillFigures){attack, attack->damage * (float)attack->strikes, attack->cooldown, ""};
}

static Passage passage_on_form(const DefinitionInfo *form, bool is_later,
                               const ImprovementInfo *improvement) {
    Words price = words_for_price(improvement->gold, improvement->wood);
    Words terms =
        words(is_later ? tr("Becomes this for %s") : tr("Comes from this for %s"), price.text);
    if (!price.text[0]) {
        terms = words("%s", is_later ? tr("Becomes this for nothing")
                                     : tr("Comes from this for nothing"));
    }
    return (Passage){.subject = form,
                     .icon = form->icon,
                     .terms = terms,
                     .effect = words("%s", form->description)};
}

static Passage passage_on_improvement(const Topic *topic, const ImprovementInfo *improvement) {
    const DefinitionInfo *next = topic_definition(topic, improvement->into);
    Passage passage = passage_on_form(next, true, improvement);
    if (next->skills[CINDER_SLOT_ATTACK]) {
        SkillFigures before = attack_of(topic, topic->subject);
        SkillFigures after = attack_of(topic, next);
        passage.changes = words_for_changes(&before, &after);
    }
    return passage;
}

static void add_earlier_forms(Article *article, const Topic *topic) {
    for (uint32_t i = 1; i < topic->plugin->description->definition_count; i++) {
        const DefinitionInfo *form = topic_definition(topic, i);
        for (int j = 0; j < CINDER_MAX_IMPROVEMENTS; j++) {
            if (topic_definition(topic, form->improvements[j].into) == topic->subject) {
                LIST_PUSH(article->passages, passage_on_form(form, false, &form->improvements[j]));
            }
        }
    }
}

static void write_on_tower(Article *article, const Topic *topic) {
    const DefinitionInfo *tower = topic->subject;
    const DefinitionInfo *attack = attack_of(topic, tower).skill;
    float damage = attack_of(topic, tower).damage;
    float seconds = ticks_to_seconds(attack->cooldown);
    article->model = tower;
    add_body(article, topic, tower);
    add_fact(article, tr("Range"), attack->range, words_for_number);
    add_fact(article, tr("Damage"), damage, words_for_number);
    add_fact(article, tr_in("time between shots", "Reload"), seconds, words_for_seconds);
    add_note(article, attack->misses_fliers ? colour_of(article, MEANING_CAUTION) : COLOUR_FADED,
             words("%s", words_for_reach(attack)));
    for (int i = 0; i < CINDER_MAX_IMPROVEMENTS && tower->improvements[i].into; i++) {
        LIST_PUSH(article->passages, passage_on_improvement(topic, &tower->improvements[i]));
    }
    add_earlier_forms(article, topic);
}

static void add_rivals(Article *article, const Topic *topic) {
    for (uint32_t i = 1; i < topic->plugin->description->definition_count; i++) {
        const DefinitionInfo *rival = topic_definition(topic, i);
        if (!rival->is_offered || rival->kind != CINDER_DEF_ITEM || rival == topic->subject ||
            rival->item_kind != topic->subject->item_kind) {
            continue;
        }
        Passage passage = {
            .subject = rival,
            .icon = rival->icon,
            .terms = words(tr("Or this, for %s gold"), words_for_number(rival->price).text)};
        for (int j = 0; j < CINDER_MAX_MODIFIERS && rival->modifiers[j].stat; j++) {
            const ModifierInfo *modifier = &rival->modifiers[j];
            Words gain = words_for_modifier(topic_definition(topic, modifier->stat),
                                            modifier->operation, modifier->value);
            passage.effect = j ? words_joined(passage.effect.text, gain.text) : gain;
        }
        passage.effect = passage.effect.text[0] ? passage.effect : words("%s", rival->description);
        LIST_PUSH(article->passages, passage);
    }
}

static void write_on_item(Article *article, const Topic *topic) {
    const DefinitionInfo *item = topic->subject;
    add_fact(article, tr("Gold"), item->price, words_for_number);
    if (item->item_kind == CINDER_POTION) {
        add_fact(article, tr("Heals"), item->heals, words_for_percent);
        add_fact(article, tr("Restores"), item->restores, words_for_percent);
        add_fact(article, tr("Lasts"), ticks_to_seconds(item->duration), words_for_seconds);
        add_fact(article, tr("Cooldown"), ticks_to_seconds(item->cooldown), words_for_seconds);
        add_fact(article, tr_in("how many can be", "Carried"), item->carried, words_for_number);
    }
    for (int i = 0; i < CINDER_MAX_MODIFIERS && item->modifiers[i].stat; i++) {
        const ModifierInfo *modifier = &item->modifiers[i];
        const DefinitionInfo *stat = topic_definition(topic, modifier->stat);
        bool harms = (modifier->operation == CINDER_REDUCE) == (modifier->value > 0);
        add_note(article,
                 harms ? colour_of(article, MEANING_BAD) : colour_of(article, MEANING_GOOD),
                 words_for_modifier(stat, modifier->operation, modifier->value));
        add_note(article, COLOUR_FADED, words("%s", stat_meaning(stat)));
    }
    add_rivals(article, topic);
}

static void write_on_omen(Article *article, const Topic *topic) {
    const DefinitionInfo *omen = topic->subject;
    const Description *description = topic->plugin->description;
    add_note(article, colour_of(article, MEANING_GOOD), words_for_winning(description, omen));
    add_fact(article, omen->price_per_wave > 0 ? tr("Gold for wave 1") : tr("Gold"), omen->price,
             words_for_number);
    add_fact(article, tr("More for each later wave"), omen->price_per_wave, words_for_number);
    add_note(article, COLOUR_FADED, words("%s", omen_rule(omen->omen_kind)));
    for (uint32_t i = 1; i < description->definition_count; i++) {
        const DefinitionInfo *other = topic_definition(topic, i);
        if (other->kind == CINDER_DEF_OMEN && other->is_offered && other != omen &&
            other->omen_kind == omen->omen_kind) {
            LIST_PUSH(article->passages,
                      (Passage){.subject = other,
                                .icon = other->icon,
                                .terms = words("%s", omen_kind_name(other->omen_kind)),
                                .effect = words("%s", other->description),
                                .changes = words_for_winning(description, other)});
        }
    }
}

static float measure_of(const DefinitionInfo *unit, size_t which) {
    const float values[] = {unit->health, unit->speed * CINDER_TICKS_PER_SECOND, unit->armour,
                            unit->leak_damage};
    return values[which];
}

static void add_measures(Article *article, const Topic *topic) {
    const Measure measures[] = {{tr("Health"), colour_of(article, MEANING_FOE_HEALTH), 0, 0},
                                {tr("Speed"), 0x4cab86, 0, 0},
                                {tr("Armour"), 0x7a8ca3, 0, 0},
                                {tr("Damage if it gets through"), COLOUR_AMBER, 0, 0}};
    for (size_t which = 0; which < COUNT_OF(measures); which++) {
        Measure measure = measures[which];
        measure.value = measure_of(topic->subject, which);
        for (uint32_t i = 1; i < topic->plugin->description->definition_count; i++) {
            const DefinitionInfo *fellow = topic_definition(topic, i);
            if (fellow->is_offered) {
                measure.highest = max_float(measure.highest, measure_of(fellow, which));
            }
        }
        LIST_PUSH(article->measures, measure);
    }
}

static void write_on_creature(Article *article, const Topic *topic) {
    article->model = topic->subject;
    if (topic->role == ROLE_MINION) {
        add_measures(article, topic);
    } else {
        add_body(article, topic, topic->subject);
    }
    add_nature(article, topic->subject);
    PluginKind kind = topic->plugin->manifest.kind;
    if (kind == PLUGIN_HORDE || kind == PLUGIN_BOSS) {
        add_foe(article, topic->subject);
    }
    add_skills(article, topic, topic->subject, false);
}

Article article_on(const Topic *topic, ColourVision palette) {
    Article article = {.palette = palette};
    add_note(&article, COLOUR_PARCHMENT, words("%s", topic->subject->description));
    switch (topic->role) {
    case ROLE_HERO:
    case ROLE_CATEGORY:
        write_on_hero(&article, topic);
        break;
    case ROLE_TOWER_SET:
        write_on_tower_set(&article, topic);
        break;
    case ROLE_TOWER:
        write_on_tower(&article, topic);
        break;
    case ROLE_ITEM:
        write_on_item(&article, topic);
        break;
    case ROLE_OMEN:
        write_on_omen(&article, topic);
        break;
    default:
        write_on_creature(&article, topic);
        break;
    }
    return article;
}

void article_free(Article *article) {
    free(article->facts.items);
    free(article->notes.items);
    free(article->measures.items);
    free(article->passages.items);
    *article = (Article){0};
}
