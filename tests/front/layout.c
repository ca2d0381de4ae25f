/* The interface's scale, how its text is fitted, and the audit that finds text which is not. */
#include "base/testing.h"

#include "base/hash.h"
#include "base/language.h"
#include "front/ui/tooltip.h"
#include "front/ui/widgets.h"

#define ASSETS BUILD_DIR "/assets"
#define SENTENCE "The quick fox waits"
#define ROOM ((Box){100, 100, 200, 60})

static SDL_Surface *picture;
static Settings settings;
static Ui ui;

static int close_ui(void **state) {
    (void)state;
    if (picture) {
        ui_close(&ui);
        SDL_DestroyRenderer(ui.renderer);
        SDL_FreeSurface(picture);
        picture = NULL;
    }
    language_use(ENGLISH, NULL);
    return 0;
}

static void open_ui(int width, int height, int percent) {
    Error error;
    close_ui(NULL);
    picture = pixels_new(width, height);
    assert_true(ui_open(&ui, SDL_CreateSoftwareRenderer(picture), ASSETS, &error));
    settings = *settings_defaults();
    settings.ui_scale = percent;
    ui.settings = &settings;
    ui.audit = audit_new(NULL);
    ui_begin(&ui);
}

static void say(const Ui *on, int x, int y) {
    ui_text(on, x, y, (Pen){0}, SENTENCE);
}

static void cut_short(Ui *on) {
    ui_text(on, 10, 10, (Pen){.width = 30}, SENTENCE);
}

static void cut_prose_short(Ui *on) {
    ui_prose(on, (Box){10, 10, 40, 10}, (Pen){0}, SENTENCE);
}

static void break_word(Ui *on) {
    ui_paragraph(on, 10, 10, (Pen){.width = 30}, "Incomprehensibilities");
}

static void leave_screen(Ui *on) {
    say(on, on->size.x - 20, 10);
}

static void cut_by_clip(Ui *on) {
    ui_clip(on, ROOM);
    say(on, ROOM.x, ROOM.y);
}

static void cut_by_side_of_scroll(Ui *on) {
    ui_clip_scrolling(on, ROOM);
    say(on, ROOM.x - 10, ROOM.y + 20);
}

static void spill_from_panel(Ui *on) {
    ui_panel(on, ROOM);
    say(on, ROOM.x + ROOM.w - 20, ROOM.y + 20);
}

static void overlap(Ui *on) {
    say(on, 10, 10);
    say(on, 40, 13);
}

static void cover_with_button(Ui *on) {
    say(on, ROOM.x - 20, ROOM.y + 20);
    ui_button(on, ROOM, "", false);
}

static void write_small(Ui *on) {
    ui_text(on, 10, 10, (Pen){.size = TEXT_LEAST - 1}, SENTENCE);
}

static void leave_untranslated(Ui *on) {
    language_use(PSEUDO_LANGUAGE, NULL);
    ui_text(on, 10, 10, (Pen){0}, words("%s wood", tr("Gold")).text);
}

static const struct {
    void (*commit)(Ui *on);
    Flaw flaw;
    Excuse excuse;
} mistakes[] = {{cut_short, FLAW_CUT_SHORT, EXCUSE_UNBOUNDED},
                {cut_prose_short, FLAW_CUT_SHORT, EXCUSE_UNBOUNDED},
                {break_word, FLAW_BROKEN_WORD, EXCUSE_UNBOUNDED},
                {leave_screen, FLAW_OFF_SCREEN, EXCUSE_MOVING},
                {cut_by_clip, FLAW_CLIPPED, EXCUSE_MOVING},
                {cut_by_side_of_scroll, FLAW_CLIPPED, EXCUSE_MOVING},
                {spill_from_panel, FLAW_SPILT, EXCUSE_MOVING},
                {overlap, FLAW_OVERLAPS, EXCUSE_MOVING},
                {cover_with_button, FLAW_COVERED, EXCUSE_MOVING},
                {write_small, FLAW_TOO_SMALL, 0},
                {leave_untranslated, FLAW_UNTRANSLATED, EXCUSE_VERBATIM}};

static void the_audit_finds_each_flaw_once_unless_it_is_meant(void **state) {
    (void)state;
    unsigned tried = 0;
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        open_ui(1280, 720, 75);
        if (mistakes[i].excuse) {
            Ui lenient = ui_excusing(&ui, mistakes[i].excuse);
            mistakes[i].commit(&lenient);
            assert_int_equal(audit_total(ui.audit), 0);
        }
        for (int frame = 0; frame < 2; frame++) {
            ui_begin(&ui);
            mistakes[i].commit(&ui);
        }
        assert_int_equal(audit_count(ui.audit, mistakes[i].flaw), 1);
        assert_int_equal(audit_total(ui.audit), 1);
        tried |= 1U << mistakes[i].flaw;
    }
    assert_int_equal(tried, (1U << FLAW_COUNT) - 1);
}

static void the_audit_allows_layers_scrolling_and_the_names_of_keys(void **state) {
    (void)state;
    open_ui(1280, 720, UI_SCALE_FIT);
    say(&ui, 10, 10);
    ui_layer(&ui);
    say(&ui, 12, 12);
    ui_clip_scrolling(&ui, ROOM);
    say(&ui, ROOM.x, ROOM.y);
    say(&ui, ROOM.x, -100);
    ui_unclip(&ui);
    language_use(PSEUDO_LANGUAGE, NULL);
    ui_text(&ui, 10, 40, (Pen){0}, words(tr("Press %s for rank %s"), "E", "III").text);
    ui_text(&ui, 10, 80, (Pen){0}, "/home/saves b3aae46");
    ui_key_cap(&ui, 100, 60, "A key with a very long name");
    assert_int_equal(audit_total(ui.audit), 0);
}

static void a_line_shrinks_a_little_before_it_is_cut(void **state) {
    (void)state;
    open_ui(1280, 720, UI_SCALE_FIT);
    int whole = ui_text_width(&ui, (Pen){0}, SENTENCE);
    assert_true(ui_text(&ui, 10, 10, (Pen){.width = whole * 5 / 6}, SENTENCE) < whole);
    assert_int_equal(audit_total(ui.audit), 0);
    ui_text(&ui, 10, 30, (Pen){.width = whole * 2 / 3}, SENTENCE);
    assert_int_equal(audit_count(ui.audit, FLAW_CUT_SHORT), 1);
    assert_int_equal(audit_count(ui.audit, FLAW_TOO_SMALL), 0);
}

static void buttons_and_tooltips_make_room_for_their_words(void **state) {
    (void)state;
    open_ui(1280, 720, UI_SCALE_FIT);
    Words label = {"W"};
    Tooltip tooltip;
    for (int length = 0; length < 4; length++) {
        label = words("%s %s", label.text, SENTENCE);
        int width = ui_action_button_width(&ui, BUTTON_HEIGHT, 0, label.text, ACTION_BACK);
        ui_begin(&ui);
        ui_action_button(&ui, (Box){0, 0, width, BUTTON_HEIGHT}, label.text, ACTION_BACK);
        tooltip_start(&tooltip, (Box){length * 200, length * 110, 20, 20}, label.text);
        for (int line = 1; line < MAX_TOOLTIP_LINES; line++) {
            tooltip_add(&tooltip, COLOUR_WHITE, label.text);
        }
        tooltip_show(&tooltip, &ui);
    }
    assert_int_equal(audit_total(ui.audit), 0);
}

static Words with_breaks_marked(const char *text) {
    Words marked = {{text[0]}};
    size_t written = 1;
    for (size_t length = 1; text[length]; length++) {
        if (break_is_allowed(text, length)) {
            marked.text[written++] = '|';
        }
        marked.text[written++] = text[length];
    }
    return marked;
}

static void lines_break_by_each_languages_rules(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Slows for 3 s, -20% or half-way", "Slows| for| 3 s,| -20%| or| half-|way"},
        {"Dit : « Oui ! » à 5 étoiles", "Dit :| « Oui ! »| à| 5| étoiles"},
        {"Or\u00a0: 12\u202f500 pièces", "Or\u00a0:| 12\u202f500| pièces"},
        {"守れ、「タワー」をもっと。OK", "守|れ、|「タ|ワー」|を|もっ|と。|OK"},
        {"建造100座塔。", "建|造|100|座|塔。"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(with_breaks_marked(cases[i][0]).text, cases[i][1]);
    }
}

static bool draws_anything(Face face, const char *text) {
    SDL_Surface *mask = pixels_new(40, 40);
    fonts_print(type_fonts(ui.type), (Span){face, 24, text, strlen(text)}, mask,
                (SDL_Point){0, 30});
    uint32_t all = 0;
    for (int i = 0; i < mask->w * mask->h; i++) {
        all |= *pixel_at(mask, i % mask->w, i / mask->w);
    }
    SDL_FreeSurface(mask);
    return all & PIXEL_OPAQUE;
}

static void spaces_that_do_not_break_are_blank_in_both_faces(void **state) {
    (void)state;
    static const char *const spaces[] = {"\u00a0", "\u202f"};
    open_ui(640, 360, UI_SCALE_FIT);
    for (Face face = FACE_BODY; face <= FACE_HEADING; face++) {
        assert_true(draws_anything(face, "."));
        for (size_t i = 0; i < COUNT_OF(spaces); i++) {
            Span span = {face, 24, spaces[i], strlen(spaces[i])};
            assert_false(draws_anything(face, spaces[i]));
            assert_in_range(fonts_width(type_fonts(ui.type), span), 2, 10);
        }
    }
}

static void a_scale_is_used_if_it_leaves_room(void **state) {
    (void)state;
    static const struct {
        int width, height, percent;
        float scale;
        bool fits;
    } cases[] = {
        {1280, 720, 75, 1.5f, true},   {1280, 720, 100, 2, true},   {1366, 768, 125, 2, false},
        {1920, 1080, 150, 3, true},    {1920, 1080, 175, 3, false}, {3440, 1440, 200, 4, true},
        {3840, 2160, 75, 2.25f, true}, {3840, 2160, 200, 6, true},  {640, 360, 75, 1, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_ui(cases[i].width, cases[i].height, cases[i].percent);
        assert_true(ui.scale == cases[i].scale);
        assert_int_equal(ui_scale_fits(&ui, cases[i].percent), cases[i].fits);
        assert_true(ui.size.x >= 640 && ui.size.y >= 360);
    }
}

static void check_pointer_round(Box box) {
    SDL_Rect drawn = ui_to_pixels(&ui, box);
    for (int y = drawn.y - 2; y < drawn.y + drawn.h + 2; y++) {
        for (int x = drawn.x - 2; x < drawn.x + drawn.w + 2; x++) {
            ui.input.pointer = (SDL_Point){x, y};
            ui_begin(&ui);
            assert_int_equal(ui_hovered(&ui, box), SDL_PointInRect(&ui.input.pointer, &drawn));
        }
    }
}

static void the_pointer_is_in_a_box_on_exactly_the_pixels_that_show_it(void **state) {
    (void)state;
    static const SDL_Point windows[] = {{1366, 768}, {1000, 620}, {2560, 1600}, {3840, 2160}};
    uint64_t dice = 1;
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        open_ui(windows[i].x, windows[i].y, UI_SCALE_FIT);
        for (settings.ui_scale = 75; settings.ui_scale <= 200; settings.ui_scale += 25) {
            ui_begin(&ui);
            for (int round = 0; round < 20; round++) {
                dice = hash_scramble(dice);
                check_pointer_round((Box){(int)(dice % 630), (int)(dice / 630 % 350), 3, 2});
            }
        }
    }
}

static void a_frame_is_alike_on_all_sides_at_a_fractional_scale(void **state) {
    (void)state;
    open_ui(1280, 720, 75);
    for (int shift = 0; shift < 4; shift++) {
        Box box = {10 + shift % 2, 10, 40 + shift / 2, 40};
        SDL_Rect drawn = ui_to_pixels(&ui, box);
        ui_socket(&ui, box, COLOUR_WHITE);
        SDL_RenderFlush(ui.renderer);
        for (int depth = 0; depth < 3; depth++) {
            int y = drawn.y + drawn.h / 2;
            assert_int_equal(*pixel_at(picture, drawn.x + depth, y) == PIXEL_BLACK, depth == 0);
            assert_int_equal(*pixel_at(picture, drawn.x + drawn.w - 1 - depth, y) == PIXEL_BLACK,
                             depth == 0);
        }
    }
}

#define ui_test(test) cmocka_unit_test_teardown(test, close_ui)

int main(void) {
    const struct CMUnitTest tests[] = {
        ui_test(the_audit_finds_each_flaw_once_unless_it_is_meant),
        ui_test(the_audit_allows_layers_scrolling_and_the_names_of_keys),
        ui_test(a_line_shrinks_a_little_before_it_is_cut),
        ui_test(buttons_and_tooltips_make_room_for_their_words),
        ui_test(lines_break_by_each_languages_rules),
        ui_test(spaces_that_do_not_break_are_blank_in_both_faces),
        ui_test(a_scale_is_used_if_it_leaves_room),
        ui_test(the_pointer_is_in_a_box_on_exactly_the_pixels_that_show_it),
        ui_test(a_frame_is_alike_on_all_sides_at_a_fractional_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
