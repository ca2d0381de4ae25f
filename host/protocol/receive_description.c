#include "base/memory.h"
#include "protocol/checker.h"

/* "owner/name", where the owner is the plugin that the definition says it is. */
static void check_id(Checker *checker, DefinitionInfo *info) {
    info->id[sizeof info->id - 1] = '\0';
    if (!check_plugin(checker, info->plugin)) {
        return;
    }
    const char *owner =
        info->plugin == GAME_PLUGIN ? GAME_ID : checker->setup->roster[info->plugin].id;
    size_t length = strlen(owner);
    check(checker,
          strncmp(info->id, owner, length) == 0 && info->id[length] == '/' &&
              text_is_id(info->id + length + 1),
          "a malformed id");
}

static void check_skill_fields(Checker *checker, DefinitionInfo *info) {
    check_below(checker, info->targeting, CINDER_TARGETING_COUNT, "an unknown targeting");
    check_length(checker, &info->range);
    check_number(checker, &info->cost);
    check_number(checker, &info->damage);
    bound_count(&info->cooldown);
    bound_count(&info->duration);
    bound_count(&info->windup);
    bound_count(&info->channel);
    bound_count(&info->recovery);
    bound_count(&info->upgrade_price);
    bound_count(&info->strikes);
    check_definition(checker, info->summons, CINDER_DEF_UNIT);
    check_definition(checker, info->effect, CINDER_DEF_EFFECT);
    check_definition(checker, info->body, CINDER_DEF_UNIT);
    check_definition(checker, info->upgrade, CINDER_DEF_SKILL);
    check_definition(checker, info->resource, CINDER_DEF_STAT);
}

static void check_growth_fields(Checker *checker, DefinitionInfo *info) {
    bound_count(&info->gold);
    bound_count(&info->wood);
    bound_count(&info->xp);
    bound_count(&info->price);
    bound_count(&info->carried);
    check_below(checker, info->item_kind, CINDER_ITEM_KIND_COUNT, "an unknown kind of item");
    check_between(checker, &info->heals, 0, 1);
    check_between(checker, &info->restores, 0, 1);
    for (int i = 0; i < CINDER_MAX_MODIFIERS; i++) {
        ModifierInfo *modifier = &info->modifiers[i];
        check_definition(checker, modifier->stat, CINDER_DEF_STAT);
        check_below(checker, modifier->operation, CINDER_REDUCE + 1, "an unknown operation");
        check_number(checker, &modifier->value);
    }
}

static void check_omen_fields(Checker *checker, DefinitionInfo *info) {
    check_below(checker, info->omen_kind, CINDER_OMEN_KIND_COUNT, "an unknown kind of omen");
    check_definition(checker, info->buff, CINDER_DEF_BUFF);
    check_definition(checker, info->boon, CINDER_DEF_BUFF);
    bound_count(&info->points);
    bound_count(&info->price_per_wave);
}

static void check_info(Checker *checker, DefinitionInfo *info) {
    check(checker, info->kind >= CINDER_DEF_UNIT && info->kind <= CINDER_DEF_OMEN,
          "an unknown kind of definition");
    check_id(checker, info);
    text_make_printable(info->name, CINDER_MAX_NAME + 1);
    text_make_printable(info->description, CINDER_MAX_TEXT + 1);
    check_look(checker, info->look, sizeof info->look);
    check_look(checker, info->form, sizeof info->form);
    check_look(checker, info->impact_look, sizeof info->impact_look);
    check_look(checker, info->icon, sizeof info->icon);
    check_look(checker, info->animation, sizeof info->animation);
    info->colour &= COLOUR_BITS;
    check_length(checker, &info->radius);

    check_number(checker, &info->health);
    check_length(checker, &info->speed);
    check_number(checker, &info->armour);
    check_number(checker, &info->reserve);
    check_number(checker, &info->leak_damage);
    for (int type = 0; type < CINDER_DAMAGE_TYPE_COUNT; type++) {
        check_number(checker, &info->resistances[type]);
    }
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        check_definition(checker, info->skills[slot], CINDER_DEF_SKILL);
    }
    for (int i = 0; i < CINDER_MAX_IMPROVEMENTS; i++) {
        check_definition(checker, info->improvements[i].into, CINDER_DEF_UNIT);
        bound_count(&info->improvements[i].gold);
        bound_count(&info->improvements[i].wood);
    }
    check_skill_fields(checker, info);
    check_growth_fields(checker, info);
    check_omen_fields(checker, info);
    check_below(checker, info->delivery, CINDER_DELIVERY_COUNT, "an unknown delivery");
}

static void check_offer(Checker *checker, PluginKind kind, const Offer *offer) {
    check_definition(checker, offer->unit, CINDER_DEF_UNIT);
    check(checker, offer->unit != 0 || (kind != PLUGIN_HERO && kind != PLUGIN_BOSS),
          "a hero or boss with no unit");
    check(checker, offer->category_count == 1 || kind != PLUGIN_TOWERS,
          "a tower set without its one category");
    if (!check(checker, offer->category_count <= CINDER_MAX_CATEGORIES, "too many categories")) {
        return;
    }
    for (uint32_t i = 0; i < offer->category_count; i++) {
        check(checker, offer->categories[i] != 0, "a missing category");
        check_definition(checker, offer->categories[i], CINDER_DEF_CATEGORY);
    }
}

Description *receive_description(const Description *shared, size_t room, const Setup *setup,
                                 Error *error) {
    uint32_t count = 0;
    if (room >= sizeof *shared) {
        copy_out(&count, &shared->definition_count, sizeof count);
    }
    if (count == 0 || count > MAX_DEFINITIONS || description_size(count) > room) {
        error_set(error, "a description with a wrong count of definitions");
        return NULL;
    }
    Description *description = memory_new(1, description_size(count));
    description->definition_count = count;
    copy_out(description->offers, shared->offers, setup->roster_count * sizeof(Offer));
    copy_out(description->definitions + 1, shared->definitions + 1,
             (count - 1) * sizeof(DefinitionInfo));

    Checker checker = {setup, description, NULL};
    for (uint32_t i = 1; i < count; i++) {
        check_info(&checker, &description->definitions[i]);
    }
    for (uint32_t i = 0; i < setup->roster_count; i++) {
        check_offer(&checker, setup->roster[i].kind, &description->offers[i]);
    }
    if (checker.wrong) {
        error_set(error, "a description with %s", checker.wrong);
        free(description);
        return NULL;
    }
    return description;
}

void receive_migration(const Migration *shared, Migration *migration) {
    copy_out(migration, shared, sizeof *migration);
    for (uint32_t i = 0; i < migration->count && i < MAX_MIGRATION_NOTES; i++) {
        text_make_printable(migration->notes[i], sizeof migration->notes[i]);
    }
}

void receive_remarks(const Remarks *shared, Remarks *remarks) {
    copy_out(&remarks->count, &shared->count, sizeof remarks->count);
    remarks->count = remarks->count < MAX_REMARKS ? remarks->count : MAX_REMARKS;
    copy_out(remarks->items, shared->items, remarks->count * sizeof(Remark));
    for (uint32_t i = 0; i < remarks->count; i++) {
        text_make_printable(remarks->items[i].text, sizeof remarks->items[i].text);
    }
}
