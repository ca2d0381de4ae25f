#include "base/maths.h"
#include "protocol/checker.h"

#define CHECK_TEXT(text) text_make_printable((text), sizeof(text))

static void check_page(Checker *checker, PageView *page) {
    check_definition(checker, page->category, CINDER_DEF_CATEGORY);
    for (EntryView *entry = page->entries; entry < page->entries + CINDER_SLOT_COUNT; entry++) {
        check_definition(checker, entry->skill, CINDER_DEF_SKILL);
        check_definition(checker, entry->base, CINDER_DEF_SKILL);
        check_number(checker, &entry->damage);
        check_number(checker, &entry->upgraded_damage);
        CHECK_TEXT(entry->equip_refusal);
        CHECK_TEXT(entry->upgrade_refusal);
    }
}

static void check_training(Checker *checker, TrainingView *training) {
    check_definition(checker, training->stat, CINDER_DEF_STAT);
    check_number(checker, &training->gain);
    training->max_rank = clamp_int(training->max_rank, 0, MAX_LEVEL);
    training->rank = clamp_int(training->rank, 0, training->max_rank);
    CHECK_TEXT(training->refusal);
}

static void check_ware(Checker *checker, WareView *ware) {
    const int32_t most = (int32_t)CINDER_MAX_NUMBER;
    check_definition(checker, ware->item, CINDER_DEF_ITEM);
    ware->owned = clamp_int(ware->owned, 0, CINDER_MAX_CARRIED);
    ware->price = clamp_int(ware->price, -most, most);
    bound_count(&ware->sale_price);
    CHECK_TEXT(ware->buy_refusal);
    CHECK_TEXT(ware->sell_refusal);
}

static void check_source(Checker *checker, SourceView *source) {
    check_definition(checker, source->stat, CINDER_DEF_STAT);
    check_below(checker, source->definition, checker->description->definition_count,
                "an unknown definition");
    check_below(checker, source->kind, SOURCE_KIND_COUNT, "an unknown source of a stat");
    check_below(checker, source->operation, CINDER_REDUCE + 1, "an unknown operation");
    check_number(checker, &source->value);
}

void check_book(Checker *checker, BookView *book) {
    bool counts_fit = book->page_count <= CINDER_MAX_CATEGORIES &&
                      book->training_count <= CINDER_MAX_GAINS && book->ware_count <= MAX_WARES &&
                      book->stat_count <= MAX_STAT_VIEWS && book->source_count <= MAX_SOURCE_VIEWS;
    if (!check(checker, counts_fit, "a count that is too large")) {
        return;
    }
    for (LockView *lock = book->locks; lock < book->locks + CINDER_SLOT_COUNT; lock++) {
        bound_count(&lock->points);
        bound_count(&lock->gold);
        CHECK_TEXT(lock->refusal);
    }
    for (uint32_t i = 0; i < book->page_count; i++) {
        check_page(checker, &book->pages[i]);
    }
    for (uint32_t i = 0; i < book->training_count; i++) {
        check_training(checker, &book->trainings[i]);
    }
    for (uint32_t i = 0; i < book->ware_count; i++) {
        check_ware(checker, &book->wares[i]);
    }
    bound_count(&book->repair.wood);
    check_number(checker, &book->repair.health);
    CHECK_TEXT(book->repair.refusal);
    for (uint32_t i = 0; i < book->stat_count; i++) {
        check_definition(checker, book->stats[i].stat, CINDER_DEF_STAT);
        check_number(checker, &book->stats[i].value);
    }
    for (uint32_t i = 0; i < book->source_count; i++) {
        check_source(checker, &book->sources[i]);
    }
}

void check_growth(Checker *checker, HeroView *hero) {
    hero->level = clamp_int(hero->level, 0, MAX_LEVEL);
    bound_count(&hero->points);
    bound_count(&hero->xp_needed);
    hero->xp = clamp_int(hero->xp, 0, hero->xp_needed);
    for (int i = 0; i < GEAR_PLACES; i++) {
        check_definition(checker, hero->gear[i], CINDER_DEF_ITEM);
    }
    for (PotionView *potion = hero->belt; potion < hero->belt + CINDER_BELT_PLACES; potion++) {
        check_definition(checker, potion->item, CINDER_DEF_ITEM);
        potion->count = clamp_int(potion->count, 0, CINDER_MAX_CARRIED);
        bound_count(&potion->cooldown_left);
        CHECK_TEXT(potion->refusal);
    }
}
