/* The console's language and its prompt, against the plugins that ship with the game. */
#include "scratch/scratch.h"

#include "base/random.h"
#include "front/console/prompt.h"
#include "match/match.h"

static Catalogue *catalogue;
static Match *match;
static Vocabulary vocabulary;

static int start_match(void **state) {
    scratch_setup(state);
    Places places = places_at(BUILD_DIR, scratch_path("home").text);
    catalogue = catalogue_scan(&places, &(CatalogueOptions){0});
    Error error;
    match = match_start(catalogue, &(MatchOptions){.hero = "warrior"}, &error);
    assert_non_null(match);
    vocabulary = (Vocabulary){match_description(match), catalogue, 15};
    return 0;
}

static int end_match(void **state) {
    match_end(match);
    catalogue_free(catalogue);
    return scratch_teardown(state);
}

static Order parsed(const char *line) {
    Order order;
    Error error = {""};
    order_parse(line, &vocabulary, &order, &error);
    assert_string_equal(error.text, "");
    return order;
}

static Error refusal(const char *line) {
    Order order;
    Error error;
    assert_false(order_parse(line, &vocabulary, &order, &error));
    return error;
}

static void lines_become_orders(void **state) {
    (void)state;
    Order order = parsed("  Spawn   ZOMBIE 20 ");
    assert_int_equal(order.kind, ORDER_SPAWN);
    assert_string_equal(order.name, "undead/zombie");
    assert_int_equal(order.number, 20);
    assert_int_equal(parsed("spawn undead/zombie").number, 1);
    assert_int_equal(parsed("gold -50").number, -50);
    assert_int_equal(parsed("wood 20").kind, ORDER_WOOD);
    assert_int_equal(parsed("level 9").number, 9);
    assert_int_equal(parsed("wave 15").number, 15);
    assert_int_equal(parsed("step").number, 1);
    assert_int_equal(parsed("rewind").number, 10);
    assert_int_equal(parsed("inspect").kind, ORDER_INSPECT);
    assert_string_equal(parsed("hero Archmage").name, "archmage");
    assert_string_equal(parsed("hero architect bastion").category, "bastion");
    assert_string_equal(parsed("swap  My Heroes/100%s ").name, "My Heroes/100%s");
}

static void errors_say_what_was_wrong(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"level 1", "from 2 to 30"},
        {"fly 3", "\"fly\" is unknown; choose from: spawn, gold"},
        {"spawn", "spawn UNIT [COUNT]: the unit is missing"},
        {"spawn dragon", "undead/zombie"},
        {"spawn zombie 0", "from 1 to 10000, not \"0\""},
        {"gold", "the amount is missing"},
        {"gold 1.5", "not \"1.5\""},
        {"gold 99999999999999999999", "to 1000000"},
        {"wave 16", "from 1 to 15"},
        {"hero undead", "choose from: architect"},
        {"hero warrior ice", "choose from: long-sword"},
        {"step 1 %n", "\"%n\" is more than it takes"},
        {"swap ", "the folder is missing"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(refusal(cases[i][0]).text, cases[i][1]);
    }
}

static void a_name_that_two_plugins_share_needs_its_plugin(void **state) {
    (void)state;
    Description *twins = memory_new(1, description_size(3));
    twins->definition_count = 3;
    twins->definitions[1] = (DefinitionInfo){.kind = CINDER_DEF_UNIT, .id = "east/rat"};
    twins->definitions[2] = (DefinitionInfo){.kind = CINDER_DEF_UNIT, .id = "west/rat"};
    vocabulary.description = twins;
    assert_contains(refusal("spawn rat").text, "could be east/rat or west/rat");
    assert_string_equal(parsed("spawn west/rat").name, "west/rat");
    vocabulary.description = match_description(match);
    free(twins);
}

static void assert_completes(const char *begun, const char *whole, const char *listed) {
    char line[LINE_SIZE];
    Error choices;
    text_copy(line, sizeof line, begun);
    order_complete(line, &vocabulary, &choices);
    assert_string_equal(line, whole);
    assert_string_equal(choices.text, listed);
}

static void tab_adds_what_the_candidates_share(void **state) {
    (void)state;
    assert_completes("SP", "spawn ", "");
    assert_completes("he", "he", "hero   help");
    assert_completes("spawn zo", "spawn zombie ", "");
    assert_completes("spawn undead/z", "spawn undead/zombie ", "");
    assert_completes("spawn zombie zo", "spawn zombie zo", "");
    assert_completes("hero a", "hero arch", "architect   archmage");
    assert_completes("hero warrior l", "hero warrior long-sword ", "");
    assert_completes("gold 1", "gold 1", "");

    scratch_write("my hero/plugin.json", "");
    scratch_write("my hero.txt", "");
    char begun[LINE_SIZE];
    char whole[LINE_SIZE];
    text_format(begun, sizeof begun, "swap %s", scratch_path("my h").text);
    text_format(whole, sizeof whole, "%sero/", begun);
    assert_completes(begun, whole, "");
}

static void press(Prompt *prompt, const char *typed, SDL_Keycode key) {
    Input input = {.key = key};
    text_copy(input.typed, sizeof input.typed, typed);
    prompt_edit(prompt, &input);
}

static void the_prompt_edits_by_character_and_remembers(void **state) {
    (void)state;
    static Prompt prompt;
    char line[LINE_SIZE];
    press(&prompt, "gold \xc3\xa9\xc3\xa9", SDLK_LEFT);
    press(&prompt, "", SDLK_BACKSPACE);
    press(&prompt, "5", SDLK_DELETE);
    assert_true(prompt_enter(&prompt, line));
    assert_string_equal(line, "gold 5");
    for (int i = 0; i < 2; i++) {
        prompt_insert(&prompt, "step\r\nwave 2");
        assert_true(prompt_enter(&prompt, line));
    }
    assert_false(prompt_enter(&prompt, line));

    press(&prompt, "half", SDLK_UP);
    assert_string_equal(prompt.before, "step");
    press(&prompt, "", SDLK_UP);
    press(&prompt, "", SDLK_UP);
    assert_string_equal(prompt.before, "gold 5");
    press(&prompt, "", SDLK_DOWN);
    press(&prompt, "", SDLK_DOWN);
    assert_string_equal(prompt.before, "half");
}

static void whatever_is_typed_stays_whole_text_and_gets_an_answer(void **state) {
    (void)state;
    static const char *const pieces[] = {
        "spawn ",
        "hero ",
        "gold ",
        "warrior ",
        "zombie",
        " ",
        "7",
        "-",
        "%s",
        "\xe2\x82\xac",
        "",
        "\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9\xc3\xa9"};
    static const SDL_Keycode keys[] = {SDLK_UNKNOWN, SDLK_BACKSPACE, SDLK_DELETE,
                                       SDLK_LEFT,    SDLK_RIGHT,     SDLK_HOME,
                                       SDLK_END,     SDLK_UP,        SDLK_DOWN};
    static Prompt prompt;
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        for (uint32_t left = random_below(&random, round % 2 ? 5 : 400); left > 0; left--) {
            press(&prompt, pieces[random_below(&random, COUNT_OF(pieces))],
                  keys[random_below(&random, COUNT_OF(keys))]);
        }
        char line[LINE_SIZE];
        char printable[LINE_SIZE];
        Error answer = {""};
        Order order;
        prompt_enter(&prompt, line);
        order_complete(line, &vocabulary, &answer);
        text_copy(printable, sizeof printable, line);
        text_make_printable(printable, sizeof printable);
        assert_string_equal(printable, line);
        answer.text[0] = '\0';
        bool understood = order_parse(line, &vocabulary, &order, &answer);
        assert_int_equal(understood, !answer.text[0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_become_orders),
        cmocka_unit_test(errors_say_what_was_wrong),
        cmocka_unit_test(a_name_that_two_plugins_share_needs_its_plugin),
        cmocka_unit_test(tab_adds_what_the_candidates_share),
        cmocka_unit_test(the_prompt_edits_by_character_and_remembers),
        cmocka_unit_test(whatever_is_typed_stays_whole_text_and_gets_an_answer),
    };
    return cmocka_run_group_tests(tests, start_match, end_match);
}
