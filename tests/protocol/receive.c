/* Whatever a worker writes is either refused, or safe to use without a second look. What "safe"
 * means is spelt out again here, from the side of the code that draws. */
#include "base/testing.h"

#include "base/maths.h"
#include "base/memory.h"
#include "base/random.h"
#include "protocol/receive.h"

enum {
    UNIT = 1,
    SKILL,
    BUFF,
    EFFECT,
    STAT,
    CATEGORY,
    ITEM,
    DEFINITIONS
};

enum {
    ROUNDS = 20000,
    FEW = 3,
    FIRST_TICK = 100
};

static const Setup SETUP = {.roster_count = 1, .roster = {{"mine", PLUGIN_HERO, "1.0.0"}}};
static const Advance ADVANCE = {.ticks = 10, .command_count = 1, .commands = {{.id = 7}}};

static Description *description;
static Report *sent, *received;

static void write_description(Description *out) {
    static const CinderDefKind kinds[DEFINITIONS] = {
        [UNIT] = CINDER_DEF_UNIT,     [SKILL] = CINDER_DEF_SKILL, [BUFF] = CINDER_DEF_BUFF,
        [EFFECT] = CINDER_DEF_EFFECT, [STAT] = CINDER_DEF_STAT,   [CATEGORY] = CINDER_DEF_CATEGORY,
        [ITEM] = CINDER_DEF_ITEM};
    memset(out, 0, description_size(DEFINITIONS));
    out->definition_count = DEFINITIONS;
    out->offers[0] = (Offer){.unit = UNIT, .category_count = 1, .categories = {CATEGORY}};
    for (int i = 1; i < DEFINITIONS; i++) {
        out->definitions[i] = (DefinitionInfo){.kind = kinds[i], .name = "Name", .look = "look"};
        text_format(out->definitions[i].id, FULL_ID_SIZE, "mine/number-%d", i);
    }
    out->definitions[UNIT].skills[0] = SKILL;
}

static void write_report(Report *out) {
    const UnitView unit = {.unit = {1, 1},
                           .definition = UNIT,
                           .at = {50, 60},
                           .health = 5,
                           .max_health = 9,
                           .worn = {BUFF}};
    Snapshot *snapshot = &out->snapshot;
    memset(snapshot, 0, offsetof(Snapshot, units));
    snapshot->tick = FIRST_TICK + ADVANCE.ticks;
    snapshot->hero = (HeroView){.body = unit,
                                .slots = {{.skill = SKILL}},
                                .resources = {{.stat = STAT}},
                                .buff_count = 1,
                                .buffs = {{.definition = BUFF}}};
    snapshot->unit_count = snapshot->effect_count = out->cue_count = out->reply_count = FEW;
    snapshot->field_count = FEW;
    out->time_count = out->mark_count = 0;
    for (int i = 0; i < FEW; i++) {
        snapshot->units[i] = unit;
        snapshot->effects[i] = (EffectView){.definition = EFFECT};
        snapshot->fields[i] = (FieldView){"health", "5"};
        out->cues[i] = (Cue){.kind = i ? CUE_LOOK : CUE_DAMAGE, .text = "spark"};
        out->replies[i] = (Reply){.command.id = i ? BOT_COMMAND_ID : 7, .refusal = "No"};
    }
}

static int make_messages(void **state) {
    (void)state;
    description = memory_new(1, description_size(DEFINITIONS));
    sent = memory_new(1, sizeof *sent);
    received = memory_new(1, sizeof *received);
    write_description(description);
    write_report(sent);
    return 0;
}

static int free_messages(void **state) {
    (void)state;
    free(description);
    free(sent);
    free(received);
    return 0;
}

static bool receive(Error *error) {
    return receive_report(sent, &(Expected){&SETUP, description, &ADVANCE, FIRST_TICK}, received,
                          error);
}

/* Writes bytes that are likely to matter somewhere in a span. */
static void corrupt(Random *random, void *start, size_t size) {
    static const uint32_t telling[] = {0,          1,          DEFINITIONS, 0xffff,     0x7fffffff,
                                       0xffffffff, 0x7fc00000, 0x7f800000,  0xff7fffff, 0x2f2e2e2f};
    uint32_t word = random_below(random, 2) ? telling[random_below(random, COUNT_OF(telling))]
                                            : random_bits(random);
    size_t at = (size_t)random_below(random, (uint32_t)size / 2) * 2;
    size_t length = random_below(random, 8) == 0 ? 80 : 1U << random_below(random, 3);
    for (size_t i = 0; i < length && at + i < size; i++) {
        ((unsigned char *)start)[at + i] = (unsigned char)(word >> (i % 4 * 8));
    }
}

static void assert_printable(const char *text, size_t size) {
    assert_non_null(memchr(text, '\0', size));
    char copy[SHOWN_TEXT_SIZE];
    memcpy(copy, text, size);
    text_make_printable(copy, size);
    assert_string_equal(copy, text);
}

static void assert_look(const char *look, size_t size) {
    assert_non_null(memchr(look, '\0', size));
    assert_true(look[0] == '\0' || text_is_id(look));
}

static void assert_names(const Description *in, uint16_t index, CinderDefKind kind) {
    assert_true(index < in->definition_count);
    assert_true(index == 0 || in->definitions[index].kind == kind);
}

static void assert_near(CinderVec point) {
    assert_true(fabsf(point.x) <= MAX_DISTANCE && fabsf(point.y) <= MAX_DISTANCE);
}

static void assert_safe_unit(const UnitView *unit) {
    assert_names(description, unit->definition, CINDER_DEF_UNIT);
    assert_names(description, unit->skill, CINDER_DEF_SKILL);
    assert_names(description, unit->form, CINDER_DEF_BUFF);
    for (int i = 0; i < MAX_WORN_LOOKS; i++) {
        assert_names(description, unit->worn[i], CINDER_DEF_BUFF);
    }
    assert_near(unit->at);
    assert_near(unit->velocity);
    assert_near(unit->facing);
    assert_near(unit->aim);
    assert_true(unit->health >= 0 && unit->health <= unit->max_health && is_sane(unit->max_health));
    assert_true(unit->radius >= 0 && unit->radius <= CINDER_MAX_RADIUS && is_sane(unit->scale));
    assert_true(unit->pose < POSE_COUNT && unit->pose_progress >= 0 && unit->pose_progress <= 1);
}

static void assert_safe_hero(const HeroView *hero) {
    assert_safe_unit(&hero->body);
    assert_true(is_sane(hero->health_regen) && hero->revives_in >= 0);
    for (int i = 0; i < CINDER_SLOT_COUNT; i++) {
        const SlotView *slot = &hero->slots[i];
        assert_names(description, slot->skill, CINDER_DEF_SKILL);
        assert_true(is_sane(slot->damage) && is_sane(slot->upgraded_damage) && slot->cooldown >= 0);
        assert_printable(slot->refusal, sizeof slot->refusal);
    }
    for (int i = 0; i < CINDER_MAX_RESOURCES; i++) {
        const ResourceView *resource = &hero->resources[i];
        assert_names(description, resource->stat, CINDER_DEF_STAT);
        assert_true(resource->amount >= 0 && resource->amount <= resource->maximum);
        assert_true(is_sane(resource->maximum) && is_sane(resource->regen));
    }
    assert_true(hero->buff_count <= MAX_BUFF_VIEWS);
    for (uint32_t i = 0; i < hero->buff_count; i++) {
        assert_names(description, hero->buffs[i].definition, CINDER_DEF_BUFF);
    }
}

static void assert_safe_growth(const HeroView *hero) {
    assert_true(hero->level >= 0 && hero->points >= 0 && hero->xp >= 0 &&
                hero->xp <= hero->xp_needed);
    for (int i = 0; i < GEAR_PLACES; i++) {
        assert_names(description, hero->gear[i], CINDER_DEF_ITEM);
    }
    for (int i = 0; i < CINDER_BELT_PLACES; i++) {
        assert_names(description, hero->belt[i].item, CINDER_DEF_ITEM);
        assert_printable(hero->belt[i].refusal, REASON_SIZE);
    }
}

/* As far as the first of each list, which is all that the tests write or spoil. */
static void assert_safe_book(const BookView *book) {
    assert_true(book->page_count <= CINDER_MAX_CATEGORIES && book->ware_count <= MAX_WARES &&
                book->training_count <= CINDER_MAX_GAINS && book->stat_count <= MAX_STAT_VIEWS &&
                book->source_count <= MAX_SOURCE_VIEWS);
    assert_printable(book->repair.refusal, REASON_SIZE);
    for (int slot = 0; slot < CINDER_SLOT_COUNT && book->page_count > 0; slot++) {
        const EntryView *entry = &book->pages[0].entries[slot];
        assert_names(description, book->pages[0].category, CINDER_DEF_CATEGORY);
        assert_names(description, entry->skill, CINDER_DEF_SKILL);
        assert_names(description, entry->base, CINDER_DEF_SKILL);
        assert_true(is_sane(entry->damage) && is_sane(entry->upgraded_damage));
        assert_printable(entry->equip_refusal, REASON_SIZE);
        assert_printable(entry->upgrade_refusal, REASON_SIZE);
        assert_printable(book->locks[slot].refusal, REASON_SIZE);
    }
    if (book->training_count > 0 && book->ware_count > 0 && book->source_count > 0) {
        assert_names(description, book->trainings[0].stat, CINDER_DEF_STAT);
        assert_in_range(book->trainings[0].rank, 0, book->trainings[0].max_rank);
        assert_names(description, book->wares[0].item, CINDER_DEF_ITEM);
        assert_printable(book->wares[0].buy_refusal, REASON_SIZE);
        assert_printable(book->wares[0].sell_refusal, REASON_SIZE);
        assert_names(description, book->sources[0].stat, CINDER_DEF_STAT);
        assert_true(book->sources[0].definition < DEFINITIONS && is_sane(book->sources[0].value) &&
                    book->sources[0].kind < SOURCE_KIND_COUNT);
    }
}

static void assert_safe_omens(const OmensView *omens) {
    assert_names(description, omens->taken, CINDER_DEF_OMEN);
    for (int i = 0; i < OMEN_OFFERS; i++) {
        assert_names(description, omens->offers[i].omen, CINDER_DEF_OMEN);
        assert_printable(omens->offers[i].refusal, REASON_SIZE);
        assert_true(omens->offers[i].price >= 0);
    }
    for (int i = 0; i < MAX_RUNNING_OMENS; i++) {
        assert_names(description, omens->running[i].omen, CINDER_DEF_OMEN);
    }
    for (int i = 0; i < MAX_OMENS; i++) {
        assert_names(description, omens->won[i].omen, CINDER_DEF_OMEN);
        assert_true(omens->won[i].times >= 0);
    }
}

static void assert_safe_snapshot(const Snapshot *snapshot) {
    assert_in_range(snapshot->tick, FIRST_TICK, FIRST_TICK + ADVANCE.ticks);
    assert_true(snapshot->outcome < OUTCOME_HALTED);
    assert_true(snapshot->wave >= 0 && snapshot->wave <= snapshot->wave_count);
    assert_printable(snapshot->aim_refusal, sizeof snapshot->aim_refusal);
    assert_safe_hero(&snapshot->hero);
    assert_safe_growth(&snapshot->hero);
    assert_safe_omens(&snapshot->omens);
    assert_safe_unit(&snapshot->objective);
    assert_safe_unit(&snapshot->boss);
    assert_true(snapshot->unit_count <= MAX_UNIT_VIEWS &&
                snapshot->effect_count <= MAX_EFFECT_VIEWS);
    for (uint32_t i = 0; i < snapshot->unit_count; i++) {
        assert_safe_unit(&snapshot->units[i]);
    }
    for (uint32_t i = 0; i < snapshot->effect_count; i++) {
        const EffectView *effect = &snapshot->effects[i];
        assert_names(description, effect->definition, CINDER_DEF_EFFECT);
        assert_near(effect->at);
        assert_near(effect->velocity);
        assert_near(effect->to);
        assert_true(effect->radius >= 0 && effect->radius <= MAX_DISTANCE && effect->age >= 0);
        assert_true(effect->warmup >= 0 && effect->warmup <= 1);
    }
    assert_true(snapshot->field_count <= MAX_FIELD_VIEWS);
    for (uint32_t i = 0; i < snapshot->field_count; i++) {
        assert_printable(snapshot->fields[i].name, sizeof snapshot->fields[i].name);
        assert_printable(snapshot->fields[i].value, sizeof snapshot->fields[i].value);
    }
}

static void assert_safe_report(const Report *report) {
    assert_true(report->cue_count <= MAX_CUES && report->time_count == 0 &&
                report->mark_count == 0);
    for (uint32_t i = 0; i < report->cue_count; i++) {
        const Cue *cue = &report->cues[i];
        assert_true(cue->kind < CUE_KIND_COUNT && cue->definition < DEFINITIONS);
        assert_true(cue->kind != CUE_DAMAGE || cue->detail < CINDER_DAMAGE_TYPE_COUNT);
        assert_near(cue->at);
        assert_near(cue->to);
        assert_true(is_sane(cue->amount));
        assert_printable(cue->text, sizeof cue->text);
        if (cue->kind == CUE_LOOK || cue->kind == CUE_LINE) {
            assert_true(cue->detail == 0 || cue->detail == GAME_PLUGIN);
            assert_look(cue->text, sizeof cue->text);
        }
    }
    assert_in_range(report->reply_count, 1, MAX_REPLIES);
    assert_int_equal(report->replies[0].command.id, 7);
    for (uint32_t i = 0; i < report->reply_count; i++) {
        const Reply *reply = &report->replies[i];
        assert_true(reply->command.kind < FIRST_CONSOLE_COMMAND &&
                    reply->command.slot < CINDER_SLOT_COUNT);
        assert_printable(reply->command.name, sizeof reply->command.name);
        assert_true(i == 0 || (reply->command.tick >= FIRST_TICK &&
                               reply->command.tick <= report->snapshot.tick));
        assert_printable(reply->refusal, sizeof reply->refusal);
    }
    assert_safe_snapshot(&report->snapshot);
}

static void assert_safe_description(const Description *in) {
    assert_in_range(in->definition_count, 1, DEFINITIONS);
    assert_memory_equal(&in->definitions[0], &description->definitions[0], sizeof(DefinitionInfo));
    for (uint32_t i = 1; i < in->definition_count; i++) {
        const DefinitionInfo *info = &in->definitions[i];
        assert_true(info->plugin == 0 && strncmp(info->id, "mine/", strlen("mine/")) == 0);
        assert_printable(info->id, sizeof info->id);
        assert_printable(info->name, sizeof info->name);
        assert_printable(info->description, sizeof info->description);
        assert_look(info->look, sizeof info->look);
        assert_look(info->impact_look, sizeof info->impact_look);
        assert_look(info->icon, sizeof info->icon);
        assert_look(info->animation, sizeof info->animation);
        assert_true(is_sane(info->radius) && is_sane(info->health) && is_sane(info->speed));
        assert_true(is_sane(info->armour) && is_sane(info->range) && is_sane(info->cost));
        assert_true(is_sane(info->damage) && info->cooldown >= 0 && info->upgrade_price >= 0);
        assert_true(info->targeting < CINDER_TARGETING_COUNT &&
                    info->delivery < CINDER_DELIVERY_COUNT);
        for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
            assert_names(in, info->skills[slot], CINDER_DEF_SKILL);
        }
        assert_names(in, info->summons, CINDER_DEF_UNIT);
        assert_names(in, info->upgrade, CINDER_DEF_SKILL);
        assert_names(in, info->resource, CINDER_DEF_STAT);
        assert_true(info->item_kind < CINDER_ITEM_KIND_COUNT && info->price >= 0);
        for (int j = 0; j < CINDER_MAX_MODIFIERS; j++) {
            assert_names(in, info->modifiers[j].stat, CINDER_DEF_STAT);
        }
    }
    assert_int_equal(in->offers[0].unit, UNIT);
    assert_true(in->offers[0].category_count <= CINDER_MAX_CATEGORIES);
    for (uint32_t i = 0; i < in->offers[0].category_count; i++) {
        assert_int_equal(in->offers[0].categories[i], CATEGORY);
    }
}

static void an_honest_report_arrives_unchanged(void **state) {
    (void)state;
    Error error;
    write_report(sent);
    assert_true(receive(&error));
    assert_memory_equal(&received->snapshot, &sent->snapshot, offsetof(Snapshot, units));
    assert_memory_equal(received->snapshot.units, sent->snapshot.units, FEW * sizeof(UnitView));
    assert_memory_equal(received->cues, sent->cues, FEW * sizeof(Cue));
    assert_string_equal(received->replies[0].refusal, "No");
}

static void a_worker_cannot_stall_or_run_ahead(void **state) {
    (void)state;
    Error error;
    write_report(sent);
    sent->snapshot.tick++;
    assert_false(receive(&error));
    assert_contains(error.text, "a tick that was not asked for");

    sent->snapshot.tick = FIRST_TICK;
    sent->reply_count = 0;
    Expected expected = {&SETUP, description, &(Advance){.ticks = 1}, FIRST_TICK};
    assert_false(receive_report(sent, &expected, received, &error));
    assert_contains(error.text, "no progress");
}

static void a_corrupted_report_is_refused_or_safe(void **state) {
    (void)state;
    Snapshot *snapshot = &sent->snapshot;
    const struct {
        void *start;
        size_t size;
    } spans[] = {{sent, offsetof(Report, replies)},
                 {sent->replies, FEW * sizeof(Reply)},
                 {sent->cues, FEW * sizeof(Cue)},
                 {snapshot, offsetof(Snapshot, minimap)},
                 {&snapshot->unit_count, 3 * sizeof(uint32_t) + FEW * sizeof(UnitView)},
                 {snapshot->effects, FEW * sizeof(EffectView)},
                 {snapshot->fields, FEW * sizeof(FieldView)}};
    Random random = {1};
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        write_report(sent);
        uint32_t span = random_below(&random, COUNT_OF(spans));
        corrupt(&random, spans[span].start, spans[span].size);
        Error error;
        if (receive(&error)) {
            assert_safe_report(received);
            accepted++;
        }
    }
    assert_in_range(accepted, ROUNDS / 10, ROUNDS - ROUNDS / 10);
}

static void a_corrupted_book_is_refused_or_safe(void **state) {
    (void)state;
    BookView *book = &sent->snapshot.book;
    const struct {
        void *start;
        size_t size;
    } spans[] = {{book, offsetof(BookView, locks)},
                 {book->locks, sizeof book->locks + sizeof(PageView)},
                 {book->trainings, sizeof(TrainingView)},
                 {book->wares, sizeof(WareView)},
                 {&book->repair, sizeof book->repair},
                 {book->sources, sizeof(SourceView)}};
    const int rounds = ROUNDS / 10;
    Random random = {3};
    int accepted = 0;
    write_report(sent);
    sent->snapshot.has_book = true;
    for (int round = 0; round < rounds; round++) {
        *book =
            (BookView){.page_count = 1, .training_count = 1, .ware_count = 1, .source_count = 1};
        uint32_t span = random_below(&random, COUNT_OF(spans));
        corrupt(&random, spans[span].start, spans[span].size);
        Error error;
        if (receive(&error)) {
            assert_safe_book(&received->snapshot.book);
            accepted++;
        }
    }
    assert_in_range(accepted, rounds / 10, rounds - rounds / 10);
}

static void a_corrupted_description_is_refused_or_safe(void **state) {
    (void)state;
    size_t size = description_size(DEFINITIONS);
    Description *shared = memory_new(1, size);
    Random random = {2};
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        write_description(shared);
        corrupt(&random, shared, round % 4 == 0 ? sizeof(Offer) : size);
        Error error;
        Description *copy = receive_description(shared, size, &SETUP, &error);
        if (copy) {
            assert_safe_description(copy);
            accepted++;
        }
        free(copy);
    }
    free(shared);
    assert_in_range(accepted, ROUNDS / 10, ROUNDS - ROUNDS / 20);
}

static void remarks_are_bounded_and_made_printable(void **state) {
    (void)state;
    static Remarks garbage;
    static Remarks taken;
    memset(&garbage, '\033', sizeof garbage);
    receive_remarks(&garbage, &taken);
    assert_int_equal(taken.count, MAX_REMARKS);
    const char *last = taken.items[MAX_REMARKS - 1].text;
    assert_int_equal(strspn(last, "?"), REMARK_SIZE - 1);
    assert_int_equal(strlen(last), REMARK_SIZE - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_honest_report_arrives_unchanged),
        cmocka_unit_test(a_worker_cannot_stall_or_run_ahead),
        cmocka_unit_test(a_corrupted_report_is_refused_or_safe),
        cmocka_unit_test(a_corrupted_book_is_refused_or_safe),
        cmocka_unit_test(a_corrupted_description_is_refused_or_safe),
        cmocka_unit_test(remarks_are_bounded_and_made_printable),
    };
    return cmocka_run_group_tests(tests, make_messages, free_messages);
}
