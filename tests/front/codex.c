/* The Codex, on the bundled plugins and on strangers'. */
#include "front/codex/codex.h"
#include "front/render/screen.h"
#include "scratch/scratch.h"

#define PAGE ((Box){10, 33, 620, 294})
#define TAB(n) ((SDL_Point){204 + 77 * (n), 18})
#define ROW(n) ((SDL_Point){80, 55 + 34 * (n)})
#define LAST_CARD ((SDL_Point){500, 300})
#define CROWD 40 /* copies of a horde */

enum {
    HEROES,
    TOWERS,
    MINIONS,
    BOSSES,
    ITEMS,
    OMENS
};

static Catalogue *catalogue;
static SDL_Surface *picture;
static Ui ui;
static Codex codex;
static int missing_art; /* how many files have been looked for in vain */

static void SDLCALL count_warning(void *context, int category, SDL_LogPriority priority,
                                  const char *message) {
    (void)context, (void)category, (void)priority;
    missing_art += strstr(message, "stand-in") != NULL;
}

static int set_up(void **state) {
    static const char *const folders[] = {BUILD_DIR "/tests/front/polymath",
                                          BUILD_DIR "/tests/front/babel",
                                          BUILD_DIR "/tests/sdk/examples/druid"};
    if (scratch_setup(state) != 0) {
        return -1;
    }
    Places places = places_at(BUILD_DIR, scratch_path("home").text);
    catalogue = catalogue_scan(&places,
                               &(CatalogueOptions){folders, COUNT_OF(folders), .unconfined = true});
    picture = pixels_new(DESIGN_WIDTH, DESIGN_HEIGHT);
    SDL_LogSetOutputFunction(count_warning, NULL);
    Error error;
    return ui_open(&ui, SDL_CreateSoftwareRenderer(picture), places.assets.text, &error) ? 0 : -1;
}

static int tear_down(void **state) {
    ui_close(&ui);
    SDL_DestroyRenderer(ui.renderer);
    SDL_FreeSurface(picture);
    catalogue_free(catalogue);
    SDL_Quit();
    return scratch_teardown(state);
}

static void frame(Input input) {
    ui.input = input;
    ui_begin(&ui);
    codex_draw(&codex, &ui, PAGE);
    SDL_RenderFlush(ui.renderer);
}

static void press(SDL_Scancode key) {
    frame((Input){.pressed = (Control)key});
}

static void click(SDL_Point at) {
    frame((Input){.pointer = at, .left_click = true});
}

static const char *shown(void) {
    return codex.folio.topic.subject->id;
}

/* One with no subject if it is not listed. */
static Topic topic_called(PluginKind kind, const char *id) {
    Topics topics = codex_contents(catalogue, kind);
    Topic found = {0};
    for (uint32_t i = 0; i < topics.count; i++) {
        if (text_equal(topics.items[i].subject->id, id)) {
            assert_null(found.subject);
            found = topics.items[i];
        }
    }
    free(topics.items);
    return found;
}

/* All that its article says, a line to each part. */
static const char *text_on(PluginKind kind, const char *id) {
    static char text[1 << 14];
    Topic topic = topic_called(kind, id);
    assert_non_null(topic.subject);
    Article article = article_on(&topic, VISION_USUAL);
    text[0] = '\0';
    for (uint32_t i = 0; i < article.notes.count; i++) {
        SDL_strlcat(text, words("%s\n", article.notes.items[i].words.text).text, sizeof text);
    }
    for (uint32_t i = 0; i < article.facts.count; i++) {
        const Fact *fact = &article.facts.items[i];
        SDL_strlcat(text, words("%s %s\n", fact->name, fact->value.text).text, sizeof text);
    }
    for (uint32_t i = 0; i < article.measures.count; i++) {
        const Measure *measure = &article.measures.items[i];
        assert_true(measure->value <= measure->highest);
        SDL_strlcat(text, words("%s %g\n", measure->name, (double)measure->value).text,
                    sizeof text);
    }
    for (uint32_t i = 0; i < article.passages.count; i++) {
        const Passage *passage = &article.passages.items[i];
        Words line = words("%s|%s|%s|%s\n", passage->subject->name, passage->terms.text,
                           passage->effect.text, passage->changes.text);
        SDL_strlcat(text, line.text, sizeof text);
    }
    article_free(&article);
    return text;
}

static void a_form_has_one_page_with_its_own_figures(void **state) {
    (void)state;
    assert_contains(text_on(PLUGIN_HERO, "druid/keeper"), "Health 260\n");
    assert_contains(text_on(PLUGIN_HERO, "druid/keeper"), "Bear|Form|");
    assert_contains(text_on(PLUGIN_HERO, "druid/bear-form"), "Health 520\n");
    assert_null(topic_called(PLUGIN_HERO, "druid/bear").subject);
}

static void each_thing_is_listed_once_in_its_role(void **state) {
    (void)state;
    static const struct {
        PluginKind kind;
        Role role;
        const char *id;
    } cases[] = {{PLUGIN_HERO, ROLE_HERO, "warrior/warrior"},
                 {PLUGIN_HERO, ROLE_CATEGORY, "polymath/art-16"},
                 {PLUGIN_TOWERS, ROLE_TOWER_SET, "wildwood/wildwood"},
                 {PLUGIN_TOWERS, ROLE_TOWER, "bastion/volley-tower"},
                 {PLUGIN_HORDE, ROLE_MINION, "undead/wraith"},
                 {PLUGIN_HORDE, ROLE_SUMMONED, "undead/gobbet"},
                 {PLUGIN_BOSS, ROLE_BOSS, "lich/lich"},
                 {PLUGIN_BOSS, ROLE_PHASE, "lich/unbound-lich"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Topic topic = topic_called(cases[i].kind, cases[i].id);
        assert_non_null(topic.subject);
        assert_int_equal(topic.role, cases[i].role);
    }
    assert_int_equal(topic_called(PLUGIN_TOWERS, "bastion/volley-tower").level, 4);
    assert_null(topic_called(PLUGIN_HERO, "polymath/post").subject); /* it has no description */
}

static void articles_give_the_plugins_figures(void **state) {
    (void)state;
    const char *text = text_on(PLUGIN_HERO, "polymath/art-3");
    assert_contains(text, "Health 130\nSpeed 480\n");
    assert_contains(text, "Lesson 3|Instant  ·  Cooldown 2 s|Deals 10.|\n");
    assert_contains(text, "Mastery|Upgrade for 200 gold|Deals 30.|Damage: 10 → 30\nCooldown: 2 s");

    assert_contains(text_on(PLUGIN_TOWERS, "bastion/bastion"), " Mana  ·  Takes ");
    assert_contains(text_on(PLUGIN_TOWERS, "bastion/rock-tower"), "Cannot hit fliers");
    assert_contains(text_on(PLUGIN_TOWERS, "bastion/longbow-tower"), "Ballista|Becomes this for ");
    assert_contains(text_on(PLUGIN_TOWERS, "bastion/ballista-tower"), "Longbow Tower|Comes from");
    assert_contains(text_on(PLUGIN_HORDE, "undead/ember-wight"), "\nResists fire ");
    assert_contains(text_on(PLUGIN_HORDE, "undead/gargoyle"), "\nFlies");
    text = text_on(PLUGIN_HORDE, "undead/skeleton");
    assert_contains(text, "Damage if it gets through ");
    assert_null(strstr(text, "gets through 0"));
    assert_contains(text_on(PLUGIN_BOSS, "lich/lich"), "Frost Blast|");
}

static void no_article_leaves_a_blank_unfilled(void **state) {
    (void)state;
    for (PluginKind kind = 0; kind < PLUGIN_KIND_COUNT; kind++) {
        Topics topics = codex_contents(catalogue, kind);
        assert_true(topics.count > 0 || kind == PLUGIN_MAPS);
        for (uint32_t i = 0; i < topics.count; i++) {
            const char *text = text_on(kind, topics.items[i].subject->id);
            assert_string_not_equal(text, "");
            assert_string_equal(strchr(text, '{') ? text : "", "");
        }
        free(topics.items);
    }
}

static void the_keys_and_the_mouse_turn_its_pages(void **state) {
    (void)state;
    codex = codex_new(&ui, catalogue);
    press(SDL_SCANCODE_LEFT);
    assert_int_equal(codex.open, OMENS);
    assert_string_equal(shown(), "armoury/wild-hunt");
    press(SDL_SCANCODE_LEFT);
    assert_int_equal(codex.folio.topic.role, ROLE_ITEM);
    click(TAB(TOWERS));
    assert_string_equal(shown(), "bastion/bastion");
    click(ROW(1));
    assert_string_equal(shown(), "bastion/arrow-tower");
    press(SDL_SCANCODE_DOWN);
    assert_string_equal(shown(), "bastion/archer-tower");
    press(SDL_SCANCODE_TAB);
    assert_int_equal(codex.open, MINIONS);
    press(SDL_SCANCODE_LEFT);
    assert_string_equal(shown(), "bastion/archer-tower");

    press(SDL_SCANCODE_HOME);
    press(SDL_SCANCODE_UNKNOWN);
    press(SDL_SCANCODE_PAGEDOWN);
    press(SDL_SCANCODE_PAGEDOWN);
    click(LAST_CARD);
    assert_string_equal(shown(), "bastion/frost-tower");
    codex_free(&codex);
}

static void press_pad(Control button) {
    frame((Input){.pressed = button, .uses_pad = true});
}

static void a_pad_follows_a_link_that_is_out_of_view_and_comes_back_to_the_list(void **state) {
    (void)state;
    codex = codex_new(&ui, catalogue);
    press_pad(PAD_RIGHT_BUMPER);
    press_pad(PAD_A);
    press_pad(PAD_DOWN);
    assert_string_equal(shown(), "bastion/bastion");
    press_pad(PAD_B);
    assert_false(input_did(&ui.input, ACTION_BACK)); /* or the Codex would close */
    press_pad(PAD_B);
    assert_true(input_did(&ui.input, ACTION_BACK));

    press_pad(PAD_A);
    press_pad(PAD_RIGHT_STICK);
    assert_true(codex.folio.scroll.offset > 0);
    press_pad(PAD_A);
    assert_string_equal(shown(), "bastion/frost-tower");
    press_pad(PAD_LEFT_STICK);
    assert_string_equal(shown(), "bastion/bastion");
    codex_free(&codex);
}

static void a_ward_gives_its_first_price_and_how_that_rises(void **state) {
    (void)state;
    Topics omens = codex_omens(catalogue);
    int wards = 0;
    for (const Topic *omen = omens.items; omen < omens.items + omens.count; omen++) {
        Article article = article_on(omen, VISION_USUAL);
        bool is_ward = omen->subject->omen_kind == CINDER_WARD;
        assert_int_equal(article.facts.count, is_ward ? 2 : 0);
        if (is_ward) {
            assert_string_equal(article.facts.items[0].value.text,
                                words("%d", omen->subject->price).text);
            assert_string_equal(article.facts.items[1].value.text,
                                words("%d", omen->subject->price_per_wave).text);
        }
        wards += is_ward;
        article_free(&article);
    }
    assert_true(wards > 0);
    free(omens.items);
}

static void a_stranger_with_long_words_and_no_art_can_be_read_to_the_end(void **state) {
    (void)state;
    Catalogue lone = {.places = catalogue->places};
    LIST_PUSH(lone.entries, *catalogue_find(catalogue, "babel"));
    codex = codex_new(&ui, &lone);
    press(SDL_SCANCODE_UNKNOWN);
    while (codex.folio.scroll.offset + PAGE.h < codex.folio.scroll.content_height) {
        int before = codex.folio.scroll.offset;
        frame((Input){.pointer = LAST_CARD, .wheel = -40});
        assert_true(codex.folio.scroll.offset > before);
    }
    click(LAST_CARD);
    assert_string_equal(shown(), "babel/wrecker");
    for (int tab = TOWERS; tab <= ITEMS; tab++) {
        click(TAB(tab));
        press(SDL_SCANCODE_END);
        assert_int_equal(codex.open, tab);
        assert_null(codex.folio.topic.subject);
    }
    codex_free(&codex);
    free(lone.entries.items);
}

static void among_hundreds_only_the_art_that_shows_is_loaded(void **state) {
    (void)state;
    Catalogue crowd = {.places = catalogue->places};
    for (int i = 0; i < CROWD; i++) {
        CatalogueEntry copy = *catalogue_find(catalogue, "undead");
        copy.folder = scratch_path(words("bare-%d", i).text);
        LIST_PUSH(crowd.entries, copy);
    }
    missing_art = 0;
    codex = codex_new(&ui, &crowd);
    click(TAB(MINIONS));
    press(SDL_SCANCODE_END);
    press(SDL_SCANCODE_UP);
    const Volume *minions = &codex.volumes[MINIONS];
    assert_true(minions->topics.count > 500);
    assert_int_equal(minions->list.chosen, minions->topics.count - 2);
    click(ROW(7));
    assert_int_equal(minions->list.chosen, minions->topics.count - 1);
    assert_in_range(missing_art, 1, 30);
    codex_free(&codex);
    free(crowd.entries.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_form_has_one_page_with_its_own_figures),
        cmocka_unit_test(each_thing_is_listed_once_in_its_role),
        cmocka_unit_test(articles_give_the_plugins_figures),
        cmocka_unit_test(no_article_leaves_a_blank_unfilled),
        cmocka_unit_test(the_keys_and_the_mouse_turn_its_pages),
        cmocka_unit_test(a_pad_follows_a_link_that_is_out_of_view_and_comes_back_to_the_list),
        cmocka_unit_test(a_ward_gives_its_first_price_and_how_that_rises),
        cmocka_unit_test(a_stranger_with_long_words_and_no_art_can_be_read_to_the_end),
        cmocka_unit_test(among_hundreds_only_the_art_that_shows_is_loaded),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
