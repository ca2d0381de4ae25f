/* The interface's text, plates and meters, and the menus' paintings and pages, with no display. */
#include "scratch/scratch.h"

#include "base/hash.h"
#include "front/painting/layer.h"
#include "front/painting/painting.h"
#include "front/render/particles.h"
#include "front/scenes/pages.h"
#include "front/ui/meter.h"
#include "front/ui/widgets.h"
#include "front/ui/wording.h"
#include "match/campaign.h"

#define ASSETS BUILD_DIR "/assets"
#define UNTOUCHED 0xffff00ffU

static SDL_Surface *picture;
static Ui ui;

static void open_ui(int width, int height) {
    Error error;
    picture = pixels_new(width, height);
    SDL_FillRect(picture, NULL, UNTOUCHED);
    assert_true(ui_open(&ui, SDL_CreateSoftwareRenderer(picture), ASSETS, &error));
}

static void close_ui(void) {
    ui_close(&ui);
    SDL_DestroyRenderer(ui.renderer);
    SDL_FreeSurface(picture);
}

/* The box round all that has been drawn, which it then wipes. */
static SDL_Rect take_drawing(uint64_t *hash) {
    SDL_Rect bounds = {0};
    SDL_RenderFlush(ui.renderer);
    for (int y = 0; y < picture->h; y++) {
        for (int x = 0; x < picture->w; x++) {
            if (*pixel_at(picture, x, y) != UNTOUCHED) {
                SDL_UnionRect(&bounds, &(SDL_Rect){x, y, 1, 1}, &bounds);
                *hash = hash_add(*hash, *pixel_at(picture, x, y));
                *pixel_at(picture, x, y) = UNTOUCHED;
            }
        }
    }
    return bounds;
}

static void each_script_has_letters_of_its_own_in_both_faces(void **state) {
    (void)state;
    static const char *const pairs[][2] = {{"Ж", "Я"}, {"Ω", "Ψ"}, {"塔", "英"}, {"あ", "ン"}};
    open_ui(640, 360);
    for (Face face = FACE_BODY; face <= FACE_HEADING; face++) {
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            uint64_t hashes[2] = {0};
            for (int which = 0; which < 2; which++) {
                ui_text(&ui, 50, 50, (Pen){.face = face, .size = TEXT_BANNER}, pairs[i][which]);
                take_drawing(&hashes[which]);
            }
            assert_int_not_equal(hashes[0], hashes[1]); /* two missing letters are the same box */
        }
    }
    close_ui();
}

static void prose_of_any_script_and_length_stays_in_its_box(void **state) {
    (void)state;
    static const char *const pieces[] = {
        " ", " ", "word", "Слово", "止まることなく", "WWWWWWWWWWWW", "é", "😀", "%s%n"};
    open_ui(704, 396);
    for (uint64_t seed = 1; seed <= 40; seed++) {
        uint64_t dice = hash_scramble(seed);
        Box box = {40, 40, 40 + (int)(dice % 200), 11 + (int)(dice / 200 % 80)};
        Words text = words("A");
        for (uint64_t i = 0; i < seed; i++) {
            dice = hash_scramble(dice);
            text = words("%s%s", text.text, pieces[dice % COUNT_OF(pieces)]);
        }
        ui_prose(&ui, box, (Pen){.align = (Align)(seed % 3)}, text.text);
        SDL_Rect drawn = take_drawing(&dice);
        SDL_Rect allowed = ui_to_pixels(&ui, box_inset(box, -3)); /* for the outline and shadow */
        SDL_Rect both;
        SDL_UnionRect(&drawn, &allowed, &both);
        assert_false(SDL_RectEmpty(&drawn));
        assert_true(SDL_RectEquals(&both, &allowed));
    }
    assert_false(
        ui_prose(&ui, (Box){0, 0, 100, 30}, (Pen){0}, "This fits in two lines of its box."));
    assert_true(ui_prose(&ui, (Box){0, 0, 40, 11}, (Pen){0}, "This has to be cut short."));
    close_ui();
}

static int pixels_painted;

static uint32_t paint_counted(const Plate *plate, int x, int y) {
    (void)x, (void)y;
    pixels_painted++;
    return PIXEL_OPAQUE | plate->variant;
}

static void a_plate_in_use_is_painted_once_and_unused_ones_are_dropped(void **state) {
    (void)state;
    open_ui(640, 360);
    const Box dot = {0, 0, 1, 1};
    for (uint32_t other = 1; other <= 1000; other++) {
        ui_plate(&ui, dot, paint_counted, other);
        ui_plate(&ui, dot, paint_counted, 0x123456);
    }
    assert_int_equal(pixels_painted, 1001);
    SDL_RenderFlush(ui.renderer);
    assert_int_equal(*pixel_at(picture, 0, 0), 0xff123456);
    ui_plate(&ui, dot, paint_counted, 1);
    assert_int_equal(pixels_painted, 1002);
    close_ui();
}

static void a_meter_shows_a_loss_for_a_moment_and_then_the_truth(void **state) {
    (void)state;
    Meter meter = {0};
    meter_follow(&meter, 0.8f, 10);
    assert_float_equal(meter.level, 0.8f, 0.001f);
    assert_false(meter_is_hurt(&meter));
    for (int frame = 1; frame <= 120; frame++) {
        meter_follow(&meter, 0.3f, 10 + (float)frame / 60);
        assert_true(meter.trail >= meter.level);
        if (frame == 15) {
            assert_true(meter_is_hurt(&meter));
            assert_float_equal(meter.trail, 0.8f, 0.001f);
            assert_float_equal(meter.level, 0.3f, 0.03f);
        }
    }
    assert_float_equal(meter.trail, 0.3f, 0.001f);
}

static void assert_parts_exist(const Layers *layers, const Places *places) {
    for (const Layer *layer = layers->items; layer < layers->items + layers->count; layer++) {
        Path folder = layer->plugin[0] ? path_join(places->bundled_plugins.text, layer->plugin)
                                       : places->assets;
        if (layer->kind == LAYER_LOOK) {
            const Look *look = art_find(ui.art, folder.text, layer->name);
            assert_non_null(look);
            assert_true(!layer->clip[0] || look_find_clip(look, layer->clip));
        } else if (layer->kind == LAYER_PARTICLES) {
            assert_non_null(particles_find(art_particles(ui.art), NULL, layer->name));
        }
    }
}

static void the_game_s_paintings_have_all_their_parts(void **state) {
    (void)state;
    Places places = places_at(BUILD_DIR, ".");
    Names files;
    Error error;
    open_ui(640, 360);
    assert_true(folder_list(ASSETS "/paintings", &files, &error));
    assert_true(files.count > 0);
    for (uint32_t i = 0; i < files.count; i++) {
        Layers layers = {0};
        *strrchr(files.items[i], '.') = '\0';
        assert_true(painting_read(ASSETS, files.items[i], &layers, &error));
        assert_parts_exist(&layers, &places);
        free(layers.items);
    }
    names_free(&files);
    close_ui();
}

static void a_painting_fills_a_screen_of_any_shape(void **state) {
    (void)state;
    static const SDL_Point sizes[] = {{640, 360}, {701, 1203}, {1999, 367}, {1367, 769}};
    scratch_write("paintings/plain.json",
                  "{\"version\": 1, \"layers\": [{\"kind\": \"sky\", \"colours\": [\"#0000ff\"]},"
                  " {\"kind\": \"ridge\", \"line\": [200, 220], \"size\": [1, 20], \"depth\": 2,"
                  " \"colours\": [\"#00ff00\"]}]}");
    Places places = {.assets = scratch_path(".")};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        open_ui(sizes[i].x, sizes[i].y);
        Painting *painting = painting_new(&places, "plain");
        for (int second = 0; second < 32; second += 8) { /* as far as it sways each way */
            ui.seconds = (float)second;
            painting_draw(painting, &ui);
            SDL_RenderFlush(ui.renderer);
            for (int x = 0; x < picture->w; x++) {
                assert_int_equal(*pixel_at(picture, x, 0) & COLOUR_WHITE, 0x0000ff);
                assert_int_equal(*pixel_at(picture, x, picture->h - 1) & COLOUR_WHITE, 0x00ff00);
            }
        }
        painting_free(painting);
        close_ui();
    }
}

/* The box round all that is white. */
static SDL_Rect painted_part(Painting *painting) {
    ui_begin(&ui);
    painting_draw(painting, &ui);
    SDL_RenderFlush(ui.renderer);
    SDL_Rect part = {0};
    for (int y = 0; y < picture->h; y++) {
        for (int x = 0; x < picture->w; x++) {
            if ((*pixel_at(picture, x, y) & COLOUR_WHITE) == COLOUR_WHITE) {
                SDL_UnionRect(&part, &(SDL_Rect){x, y, 1, 1}, &part);
            }
        }
    }
    return part;
}

static void lettering_keeps_its_size_at_any_scale_and_its_width_in_any_language(void **state) {
    (void)state;
    scratch_write("paintings/word.json",
                  "{\"version\": 1, \"layers\": [{\"kind\": \"lettering\", \"text\": \"VICTORY\","
                  " \"at\": [320, 180], \"size\": [260, 56], \"colours\": [\"#ffffff\"]}]}");
    Places places = {.assets = scratch_path(".")};
    open_ui(1280, 720);
    Settings settings = *ui.settings;
    ui.settings = &settings;
    Painting *painting = painting_new(&places, "word");
    SDL_Rect usual = painted_part(painting);
    assert_in_range(usual.w, 400, 540);

    settings.ui_scale = 75;
    SDL_Rect small = painted_part(painting);
    assert_true(SDL_RectEquals(&small, &usual));
    assert_int_equal(painting_box(&ui, (Box){0, 0, 640, 360}).w, ui.size.x);

    language_use(PSEUDO_LANGUAGE, NULL);
    SDL_Rect longer = painted_part(painting);
    language_use(ENGLISH, NULL);
    assert_false(SDL_RectEquals(&longer, &usual));
    assert_in_range(longer.w, 400, 540);
    painting_free(painting);
    close_ui();
}

static void a_glow_is_steady_with_reduced_flashes(void **state) {
    (void)state;
    scratch_write("paintings/fire.json",
                  "{\"version\": 1, \"layers\": [{\"kind\": \"glow\", \"at\": [320, 180],"
                  " \"size\": [99, 99], \"flicker\": 1, \"colours\": [\"#ffffff\"]}]}");
    Places places = {.assets = scratch_path(".")};
    open_ui(640, 360);
    Settings settings = *ui.settings;
    ui.settings = &settings;
    Painting *painting = painting_new(&places, "fire");
    for (int reduced = 0; reduced < 2; reduced++) {
        settings.reduced_flashes = reduced;
        uint32_t seen[2];
        for (int i = 0; i < 2; i++) {
            ui.seconds += 1;
            painting_draw(painting, &ui);
            SDL_RenderFlush(ui.renderer);
            seen[i] = *pixel_at(picture, 320, 180);
        }
        assert_int_equal(seen[0] == seen[1], reduced);
    }
    painting_free(painting);
    close_ui();
}

static void a_bad_painting_is_refused_by_file_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\"layers\": [{\"kind\": \"sea\"}]", "layer 1"},
        {"\"layers\": [{\"kind\": \"ridge\"}]", "needs a \"line\""},
        {"\"layers\": [{\"kind\": \"glow\", \"size\": [1e9, 1]}]", "\"size\""},
        {"\"layers\": [{\"kind\": \"sky\", \"colours\": [\"red\"]}]", "#rrggbb"},
        {"\"layers\": [{\"kind\": \"look\", \"plugin\": \"../up\"}]", "\"plugin\""},
        {"\"layers\": [{\"kind\": \"lettering\", \"size\": [1, 2000]}]", "tall at most"},
        {"\"layers\": [], \"over\": \"bad\"", "lies over another"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("paintings/bad.json", words("{\"version\": 1, %s}", cases[i][0]).text);
        Layers layers = {0};
        Error error;
        assert_false(painting_read(scratch_path(".").text, "bad", &layers, &error));
        assert_contains(error.text, "bad.json");
        assert_contains(error.text, cases[i][1]);
        free(layers.items);
    }
}

static void pages_are_read_as_editors_save_them_or_refused_by_cause(void **state) {
    (void)state;
    Pages pages;
    Error error;
    scratch_write("pages/tale.json",
                  "\xef\xbb\xbf{\"version\": 1,\r\n\"pages\": [{\"heading\": \"One\","
                  "\r\n\"paragraphs\": [\"a\", \"b\"]}]}\r\n");
    assert_true(pages_read(scratch_path(".").text, "tale", &pages, &error));
    assert_string_equal(pages.list.items[0].paragraphs[1], "b");
    pages_free(&pages);

    static const char *const cases[][2] = {
        {"", "from 1 to"},
        {"{\"paragraphs\": []}", "heading"},
        {"{\"heading\": \"\", \"paragraphs\": [7]}", "strings"},
        {"{\"heading\": \"\", \"paragraphs\": [\"\", \"\", \"\", \"\", \"\", \"\", \"\"]}",
         "6 strings"},
        {"{\"heading\": \"\", \"paragraphs\": [], \"painting\": \"../x\"}", "painting"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("pages/tale.json",
                      words("{\"version\": 1, \"pages\": [%s]}", cases[i][0]).text);
        assert_false(pages_read(scratch_path(".").text, "tale", &pages, &error));
        assert_contains(error.text, "tale.json");
        assert_contains(error.text, cases[i][1]);
    }
}

static void assert_painted(const char *name) {
    assert_true(file_exists(words(ASSETS "/paintings/%s.json", name).text));
}

static void assert_told(const char *story) {
    Pages pages;
    Error error;
    assert_true(pages_read(ASSETS, story, &pages, &error));
    for (uint32_t i = 0; i < pages.list.count; i++) {
        assert_painted(pages.list.items[i].painting);
        assert_in_range(pages.list.items[i].paragraph_count, 1, 3);
    }
    pages_free(&pages);
}

static void the_campaign_has_all_its_stories_and_paintings(void **state) {
    (void)state;
    Campaign campaign;
    Error error;
    assert_true(campaign_read(ASSETS, &campaign, &error));
    for (int leg = 0; leg < campaign.count; leg++) {
        assert_painted(campaign.legs[leg].painting);
        assert_told(campaign.legs[leg].story);
    }
    assert_told(campaign.ending);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campaign_has_all_its_stories_and_paintings),
        cmocka_unit_test(each_script_has_letters_of_its_own_in_both_faces),
        cmocka_unit_test(prose_of_any_script_and_length_stays_in_its_box),
        cmocka_unit_test(a_plate_in_use_is_painted_once_and_unused_ones_are_dropped),
        cmocka_unit_test(a_meter_shows_a_loss_for_a_moment_and_then_the_truth),
        cmocka_unit_test(the_game_s_paintings_have_all_their_parts),
        scratch_test(a_painting_fills_a_screen_of_any_shape),
        scratch_test(lettering_keeps_its_size_at_any_scale_and_its_width_in_any_language),
        scratch_test(a_glow_is_steady_with_reduced_flashes),
        scratch_test(a_bad_painting_is_refused_by_file_and_cause),
        scratch_test(pages_are_read_as_editors_save_them_or_refused_by_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
