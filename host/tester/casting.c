/* Who takes part in a test's match: its plugins, its hero, and the hero's category. */
#include <string.h>

#include "content/choice.h"
#include "os/channel.h"
#include "os/clock.h"
#include "os/pages.h"
#include "protocol/ids.h"
#include "tester/tester.h"
#include "worker/loader.h"

typedef struct Loaded {
    char id[ID_SIZE];
    const CinderPlugin *table;
} Loaded;

/* An entry function is called once, however many matches a test starts. */
static const CinderPlugin *table_of(uint16_t place) {
    static LIST(Loaded) loaded;
    Exchange *exchange = &tester.trial->exchange;
    const char *id = exchange->setup.roster[place].id;
    for (uint32_t i = 0; i < loaded.count; i++) {
        if (text_equal(loaded.items[i].id, id)) {
            return loaded.items[i].table;
        }
    }
    Error error;
    Loaded plugin = {
        .table = load_plugin(exchange->library_folder, id, place, &exchange->trail, &error)};
    if (!plugin.table) {
        fail_test("%s", error.text);
    }
    text_copy(plugin.id, sizeof plugin.id, id);
    LIST_PUSH(loaded, plugin);
    return plugin.table;
}

/* `name` is a plugin's id, or one of its definitions' full ids. */
static void want(const char *name) {
    Muster *muster = &tester.trial->muster;
    if (muster->count == MAX_ROSTER) {
        fail_test("a match can load at most %d plugins", MAX_ROSTER);
    }
    text_copy(muster->plugins[muster->count++], ID_SIZE, plugin_of_id(name).text);
}

/* A test that starts one match after another need not have the same files read each time. */
static void ask_the_game(void) {
    static Muster answered;
    static bool has_asked;
    const Muster *muster = &tester.trial->muster;
    if (has_asked && answered.count == muster->count &&
        answered.wants_towers == muster->wants_towers && text_equal(answered.map, muster->map) &&
        memcmp(answered.plugins, muster->plugins, sizeof answered.plugins) == 0) {
        return;
    }
    uint32_t answer = 0;
    channel_send(tester.channel, TRIAL_MUSTER);
    while (channel_receive(tester.channel, CHANNEL_FOR_EVER, &answer) == CHANNEL_QUIET) {
    }
    if (answer != ANSWER_DONE) {
        fail_test("%s", tester.trial->exchange.refusal.text);
    }
    answered = *muster;
    has_asked = true;
}

static void call_muster(RigPlan *plan) {
    const Exchange *exchange = &tester.trial->exchange;
    ask_the_game();
    plan->member_count = 0;
    for (uint32_t place = 0; place < exchange->setup.roster_count; place++) {
        const RosterEntry *entry = &exchange->setup.roster[place];
        if (!text_equal(entry->id, TESTS_ID)) {
            plan->members[plan->member_count++] = (RigMember){*entry, table_of((uint16_t)place)};
        }
    }
}

/* Any of that kind, if `id` is NULL. */
static const RigMember *find_member(const RigPlan *plan, PluginKind kind, const char *id) {
    for (const RigMember *member = plan->members; member < plan->members + plan->member_count;
         member++) {
        if (member->entry.kind == kind && (!id || text_equal(member->entry.id, id))) {
            return member;
        }
    }
    return NULL;
}

/* It lasts until the next call, or the match's start. */
static const Description *describe(const RigMember *member) {
    Description *description = exchange_description(&tester.trial->exchange);
    Trail trail; /* of a roster of one, whose places the game does not know */
    const SessionHost host = {&os_pages, &trail, clock_cpu_nanoseconds, hear_log_line, NULL};
    Error error;
    if (!session_describe_plugin(&host, &member->entry, member->table, description, &error)) {
        fail_test("the plugin %s is refused: %s", member->entry.id, error.text);
    }
    return description;
}

static void choose_category(const Description *plugin, const char *wanted, RigPlan *plan) {
    const Offer *offer = &plugin->offers[0];
    const char *ids[CINDER_MAX_CATEGORIES];
    for (uint32_t i = 0; i < offer->category_count; i++) {
        ids[i] = short_id(plugin->definitions[offer->categories[i]].id);
    }
    size_t chosen = 0;
    Error error;
    if (wanted && !choice_find(ids, offer->category_count, wanted, &chosen, &error)) {
        fail_test("category of %s: %s", plan->setup.hero, error.text);
    }
    if (offer->category_count > 0) {
        text_copy(plan->setup.category, sizeof plan->setup.category,
                  plugin->definitions[offer->categories[chosen]].id);
    }
}

static void choose_towers(const char *set, RigPlan *plan) {
    const RosterEntry *subject = &tester.trial->subject;
    if (!set && subject->kind == PLUGIN_TOWERS) {
        set = subject->id;
    }
    if (!find_member(plan, PLUGIN_TOWERS, set)) {
        if (set) {
            want(set);
        }
        tester.trial->muster.wants_towers = !set;
        call_muster(plan);
    }
    const RigMember *towers = find_member(plan, PLUGIN_TOWERS, set);
    if (!towers) {
        fail_test("a builder's category is the id of a tower set, and %s is none", set);
    }
    choose_category(describe(towers), NULL, plan);
}

static void cast_hero(const char *id, const char *category, RigPlan *plan) {
    const RigMember *hero = find_member(plan, PLUGIN_HERO, id);
    if (!hero) {
        fail_test("the plugin %s is not a hero", id);
    }
    text_copy(plan->setup.hero, sizeof plan->setup.hero, id);
    const Description *description = describe(hero);
    if (description->offers[0].builds) {
        choose_towers(category, plan);
    } else {
        choose_category(description, category, plan);
    }
}

static void cast_stand_in(const TestMatch *match, RigPlan *plan) {
    bool builds = match->category || tester.trial->subject.kind == PLUGIN_TOWERS;
    const CinderUnitDef *stock = builds ? &stock_builder : &stock_stand_in;
    plan->guest.hero = match->stand_in ? match->stand_in : stock;
    plan->guest.hero_table.builds = builds;
    if (builds) {
        choose_towers(match->category, plan);
    }
}

static void want_all_named(const TestMatch *match) {
    Muster *muster = &tester.trial->muster;
    *muster = (Muster){0};
    text_copy(muster->map, sizeof muster->map, match->map);
    if (match->hero) {
        want(match->hero);
    }
    for (uint32_t i = 0; i < TEST_MAX_LISTED && match->plugins[i]; i++) {
        want(match->plugins[i]);
    }
    for (uint32_t i = 0; i < TEST_MAX_LISTED && match->waves[i].unit; i++) {
        if (strchr(match->waves[i].unit, '/')) {
            want(match->waves[i].unit);
        }
    }
}

void cast_match(const TestMatch *match, RigPlan *plan) {
    if ((match->hero != NULL) + (match->stand_in != NULL) + match->no_hero > 1) {
        fail_test("give only one of `hero`, `stand_in` and `no_hero`");
    }
    want_all_named(match);
    call_muster(plan);

    const RosterEntry *subject = &tester.trial->subject;
    if (match->no_hero) {
        return;
    }
    if (match->hero || (subject->kind == PLUGIN_HERO && !match->stand_in)) {
        cast_hero(match->hero ? match->hero : subject->id, match->category, plan);
    } else {
        cast_stand_in(match, plan);
    }
}
