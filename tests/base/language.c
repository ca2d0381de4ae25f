/* Plural rules, what a translation must keep, and the pseudo-language. */
#include "base/testing.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/language.h"
#include "base/random.h"
#include "base/wording.h"

/* Each rule is also compiled as the C that it is. */
#define FRENCH (n > 1)
#define JAPANESE 0
#define RUSSIAN                                                                                    \
    (n % 10 == 1 && n % 100 != 11                                    ? 0                           \
     : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1                           \
                                                                     : 2)
#define POLISH (n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1 : 2)
#define ARABIC                                                                                     \
    (n == 0                          ? 0                                                           \
     : n == 1                        ? 1                                                           \
     : n == 2                        ? 2                                                           \
     : n % 100 >= 3 && n % 100 <= 10 ? 3                                                           \
     : n % 100 >= 11                 ? 4                                                           \
                                     : 5)
#define CONTRIVED (!n || 7 / n ? (n * 3 - n - n + 1) % 2 : 2 + !!(n / 4 / 2 % 2))
#define SPELT(rule) #rule
#define RULE(forms, rule) "nplurals=" #forms "; plural=" SPELT(rule) ";"

static void rules_agree_with_the_compiler(void **state) {
    (void)state;
    const char *texts[] = {RULE(2, FRENCH), RULE(1, JAPANESE), RULE(3, RUSSIAN),
                           RULE(3, POLISH), RULE(6, ARABIC),   RULE(4, CONTRIVED)};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        PluralRule rule;
        Error error = {""};
        assert_true(plural_rule_read(texts[i], &rule, &error));
        for (uint64_t n = 0; n < 1300; n++) {
            uint64_t expected[] = {FRENCH, JAPANESE, RUSSIAN, POLISH, ARABIC, CONTRIVED};
            assert_int_equal(plural_form(&rule, n), expected[i]);
        }
    }
}

static void bad_rules_are_refused(void **state) {
    (void)state;
    char brackets[300] = "nplurals=1; plural=";
    memset(brackets + strlen(brackets), '(', 100);
    brackets[strlen(brackets)] = '0';
    memset(brackets + strlen(brackets), ')', 100);
    const char *cases[][2] = {
        {"nplurals=2; plural=1/n;", "n = 0 it divides by zero"},
        {"nplurals=2; plural=n%(n-3)>0;", "n = 3"},
        {"nplurals=2; plural=n;", "n = 2"},
        {"nplurals=0; plural=0;", "from 1 to 8"},
        {"nplurals=9; plural=0;", "from 1 to 8"},
        {"nplurals=2; plural=(n>1;", "expected"},
        {"nplurals=2; plural=n?1;", "expected"},
        {"nplurals=2; plural=n>1 x", "expected"},
        {brackets, "32 deep"},
    };
    PluralRule rule;
    Error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(plural_rule_read(cases[i][0], &rule, &error));
        assert_contains(error.text, cases[i][1]);
    }
    assert_true(plural_rule_read("nplurals=2; plural=1/(n-5000)", &rule, &error));
    assert_int_equal(plural_form(&rule, 5000), 2);
}

static void a_translation_keeps_its_conversions(void **state) {
    (void)state;
    const struct {
        const char *english, *other;
        bool is_same, is_same_as_plural;
    } cases[] = {
        {"%s hits %d", "%2$d par %1$s", true, true},
        {"%s hits %d", "%1$s, %1$s: %2$d%%", true, true},
        {"%.*s", "(%.*s)", true, true},
        {"%s has %d foes", "%s a un ennemi", false, true},
        {"%s coins", "une pièce", false, true},
        {"%d foes near %s", "%d ennemis", false, false},
        {"%d foes near %s", "un ennemi près de %2$s", false, false},
        {"%s hits %d", "%d par %s", false, false},
        {"%s hits %d", "%1$s %d", false, false},
        {"%s hits %d", "%1$s %2$d %2$s", false, false},
        {"%d", "%ld", false, false},
        {"%d", "%999999999d", false, false},
        {"%d", "%0$d", false, false},
        {"%d", "%d%n", false, false},
        {"%d", "%d %", false, false},
        {"%.40s", "%s", false, false},
        {"%.*s", "%1$.*s", false, false},
        {"Half", "%s", false, false},
        {"Half", "50 % s", false, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(wording_same_conversions(cases[i].english, cases[i].other, false),
                         cases[i].is_same);
        assert_int_equal(wording_same_conversions(cases[i].english, cases[i].other, true),
                         cases[i].is_same_as_plural);
    }
    assert_true(wording_same_blanks("{damage} in {radius}", "{radius}: {damage}"));
    assert_false(wording_same_blanks("{damage} in {radius}", "{dégâts} en {radius}"));
    assert_false(wording_same_blanks("{damage} in {radius}", "{damage}"));
}

static size_t characters_in(const char *text) {
    size_t count = 0;
    for (; *text; text++) {
        count += (*text & 0xc0) != 0x80;
    }
    return count;
}

static void pseudo_text_is_longer_and_keeps_what_it_must(void **state) {
    (void)state;
    const char *pieces[] = {"The wave ", "comes ", "%s ", "%.1f%% ", "{damage} ", "%zu ", "é "};
    Random random = {7};
    language_use(PSEUDO_LANGUAGE, NULL);
    for (int round = 0; round < 200; round++) {
        Error english = {"Guard the ancient tree "};
        for (uint32_t i = random_below(&random, 4); i > 0; i--) {
            error_set(&english, "%s%s", english.text,
                      pieces[random_below(&random, COUNT_OF(pieces))]);
        }
        const char *text = tr(english.text);
        assert_ptr_equal(text, tr(english.text));
        assert_true(text[0] == '[' && text_is_utf8(text));
        assert_true(10 * characters_in(text) >= 14 * characters_in(english.text));
        assert_true(wording_same_conversions(english.text, text, false));
        assert_true(wording_same_blanks(english.text, text));
    }
}

static Phrasebook *book_of(const char *context, const char *english, const char *translated) {
    Phrasebook *book = memory_new(1, sizeof *book);
    LIST_PUSH(book->translations,
              translation_copy(&(Translation){{context, english, NULL}, {translated}}));
    return book;
}

static void numbers_take_the_languages_separators(void **state) {
    (void)state;
    language_use(ENGLISH, NULL);
    assert_string_equal(tr_number(-1234500.5, 2).text, "-1,234,500.5");
    assert_string_equal(tr_number(100, 2).text, "100");
    assert_string_equal(tr_number(999.999, 2).text, "1,000");
    assert_string_equal(tr_number(-0.001, 1).text, "0");
    Phrasebook *book = book_of("thousands separator", ",", "\u202f");
    book->fallback = book_of("decimal separator", ".", ",");
    language_use("fr", book);
    assert_string_equal(tr_number(12500.25, 2).text, "12\u202f500,25");
}

static atomic_bool is_changing = true;

static void *read_meanwhile(void *oddities) {
    do {
        const char *text = tr("Yes");
        *(int *)oddities += !text_equal(text, "Oui") && !text_equal(text, "[Ýés]");
    } while (is_changing);
    return NULL;
}

static void another_thread_reads_as_the_language_changes(void **state) {
    (void)state;
    language_use("fr", book_of(NULL, "Yes", "Oui"));
    const char *first = tr("Yes");
    int oddities = 0;
    pthread_t reader;
    assert_int_equal(pthread_create(&reader, NULL, read_meanwhile, &oddities), 0);
    for (int i = 0; i < 5000; i++) {
        language_use(PSEUDO_LANGUAGE, NULL);
        language_use("fr", book_of(NULL, "Yes", "Oui"));
    }
    is_changing = false;
    pthread_join(reader, NULL);
    assert_int_equal(oddities, 0);
    assert_ptr_equal(tr("Yes"), first); /* the language was kept only once */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_agree_with_the_compiler),
        cmocka_unit_test(bad_rules_are_refused),
        cmocka_unit_test(a_translation_keeps_its_conversions),
        cmocka_unit_test(pseudo_text_is_longer_and_keeps_what_it_must),
        cmocka_unit_test(numbers_take_the_languages_separators),
        cmocka_unit_test(another_thread_reads_as_the_language_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
