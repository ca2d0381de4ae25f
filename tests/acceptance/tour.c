/* Visits every screen with the layout's audit on, and fails on any finding. See docs/layout.md. */
#include "acceptance/tourist.h"

#include "front/render/screen.h"
#include "match/languages.h"
#include "scratch/scratch.h"

#define USAGE                                                                                      \
    "Usage: acceptance_tour [--all] [--part NAME] [--language CODE] [--window WxH] [--scale N]\n"  \
    "                       [--pictures FOLDER]\n"

static const struct {
    const char *name;
    void (*walk)(void);
} parts[] = {{"title", tour_title},      {"stories", tour_stories}, {"choices", tour_choices},
             {"codex", tour_codex},      {"plugins", tour_plugins}, {"settings", tour_settings},
             {"heroes", tour_heroes},    {"siege", tour_siege},     {"endings", tour_endings},
             {"tutorial", tour_tutorial}};

static const SDL_Point windows[] = {
    {1280, 720}, {1366, 768}, {1920, 1080}, {3440, 1440}, {3840, 2160}};
static const int scales[] = {UI_SCALE_FIT, 75, 100, 125, 150, 175, 200};

/* What the command line asks for; NULL or zero for whichever. */
static struct {
    const char *part, *language;
    SDL_Point window;
    int ui_scale;
} wanted;

static LIST(Outlook) outlooks;

static void all_text_can_be_read(void **state) {
    int known = audit_total(tour.audit);
    int walked = 0;
    tour_begin(*(const Outlook *)*state);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (!wanted.part || text_equal(wanted.part, parts[i].name)) {
            audit_set_place(tour.audit, parts[i].name);
            parts[i].walk();
            tour_leave();
            walked++;
        }
    }
    assert_true(walked > 0);
    assert_int_equal(audit_total(tour.audit) - known, 0);
}

static void add_outlook(SDL_Point window, int ui_scale, const char *language) {
    Outlook outlook = {.window = window, .ui_scale = ui_scale};
    text_copy(outlook.language, sizeof outlook.language, language);
    LIST_PUSH(outlooks, outlook);
}

static void add_every_size(const char *language) {
    for (size_t w = 0; w < COUNT_OF(windows); w++) {
        for (size_t s = 0; s < COUNT_OF(scales); s++) {
            if (ui_scale_fits(&(Ui){.screen = windows[w]}, scales[s])) {
                add_outlook(windows[w], scales[s], language);
            }
        }
    }
}

static void add_language(const char *language) {
    if (wanted.language && !text_equal(wanted.language, language)) {
        return;
    }
    if (wanted.window.x > 0) {
        add_outlook(wanted.window, wanted.ui_scale, language);
    } else if (tour.is_thorough) {
        add_every_size(language);
    } else {
        add_outlook(windows[0], UI_SCALE_FIT, language);
    }
}

static void plan_outlooks(void) {
    Places places = places_at(BUILD_DIR, BUILD_DIR "/no-home");
    LanguageOffers offers = languages_on_offer(&places);
    for (uint32_t i = 0; i < offers.count; i++) {
        add_language(offers.items[i].code);
    }
    free(offers.items);
    add_language(PSEUDO_LANGUAGE);
    if (!tour.is_thorough && !wanted.language && wanted.window.x == 0) {
        /* As wide for its height as any, and at a scale that is no whole number. */
        add_outlook((SDL_Point){1720, 720}, 75, PSEUDO_LANGUAGE);
    }
}

static bool take_option(const char *option, const char *value) {
    char *rest = NULL;
    if (text_equal(option, "--part")) {
        wanted.part = value;
    } else if (text_equal(option, "--language")) {
        wanted.language = value;
    } else if (text_equal(option, "--pictures")) {
        tour.pictures = value;
    } else if (text_equal(option, "--scale")) {
        wanted.ui_scale = (int)strtol(value, &rest, 10);
    } else if (text_equal(option, "--window")) {
        wanted.window.x = (int)strtol(value, &rest, 10);
        wanted.window.y = *rest == 'x' ? (int)strtol(rest + 1, &rest, 10) : 0;
        return !*rest && design_fit(wanted.window) >= 1;
    } else {
        return false;
    }
    return !rest || !*rest;
}

static bool take_options(int count, char **arguments) {
    for (int i = 1; i < count; i++) {
        if (text_equal(arguments[i], "--all")) {
            tour.is_thorough = true;
        } else if (i + 1 < count && take_option(arguments[i], arguments[i + 1])) {
            i++;
        } else {
            return false;
        }
    }
    return true;
}

int main(int count, char **arguments) {
    Error error = {"it has no such option or language"};
    if (take_options(count, arguments) &&
        (!tour.pictures || folder_create(tour.pictures, &error))) {
        plan_outlooks();
    }
    if (outlooks.count == 0) {
        fprintf(stderr, "The tour cannot start: %s\n" USAGE, error.text);
        return EXIT_FAILURE;
    }
    struct CMUnitTest *tests = memory_new(outlooks.count, sizeof *tests);
    Words *names = memory_new(outlooks.count, sizeof *names);
    for (uint32_t i = 0; i < outlooks.count; i++) {
        Outlook *outlook = &outlooks.items[i];
        names[i] = words("all text can be read in %s at %dx%d, scale %d", outlook->language,
                         outlook->window.x, outlook->window.y, outlook->ui_scale);
        tests[i] =
            (struct CMUnitTest){names[i].text, all_text_can_be_read, NULL, tour_end, outlook};
    }
    tour.audit = audit_new(stderr);
    int failures =
        _cmocka_run_group_tests("tour", tests, outlooks.count, scratch_setup, scratch_teardown);
    audit_free(tour.audit);
    free(names);
    free(tests);
    free(outlooks.items);
    return failures;
}
