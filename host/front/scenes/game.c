#include "front/scenes/game.h"

#include "base/hash.h"
#include "front/input/keys.h"
#include "front/scenes/keeper.h"
#include "os/clock.h"

#define BATTLE_RATE 125 /* frames a second at most, where the display does not set the pace */
#define MENU_RATE 60
#define SYNCHRONISED_RATE 250 /* only a hidden window, which nothing holds back, meets this */
#define LONGEST_FRAME 0.1f

#define HEADING_Y 19
#define PAGE_TOP 34
#define PAGE_WIDTH 620
#define PAGE_HEIGHT 294
#define BACK_WIDTH 90

static bool next_frame(Game *game, int rate) {
    Ui *ui = &game->ui;
    SDL_RenderPresent(ui->renderer);
    rate = game->screen.waits_for_display ? SYNCHRONISED_RATE : rate;
    double early = game->frame_at + 1.0 / rate - clock_seconds();
    if (early > 0) {
        SDL_Delay((Uint32)lround(early * 1000));
    }
    double now = clock_seconds();
    game->frame_seconds = min_float((float)(now - game->frame_at), LONGEST_FRAME);
    game->frame_at = now;
    ui->seconds = (float)(now - game->started_at);

    input_poll(&ui->input, game->screen.window, ui->screen);
    if (input_pressed(&ui->input, KEY_FULL_SCREEN)) {
        screen_toggle_full(&game->screen);
    }
    if (input_pressed(&ui->input, KEY_MUTE) && !game->console->open) {
        audio_toggle_mute(ui->audio);
    }
    audio_update(ui->audio, game->frame_seconds);
    ui_begin(ui);
    game->quitting |= ui->input.quit;
    return !game->quitting;
}

bool game_next_frame(Game *game) {
    return next_frame(game, BATTLE_RATE);
}

bool game_next_bare_frame(Game *game, const char *caption) {
    if (!next_frame(game, MENU_RATE)) {
        return false;
    }
    screen_set_caption(&game->screen, caption);
    backdrop_draw(&game->backdrop, &game->ui);
    return true;
}

bool game_next_menu_frame(Game *game, const char *heading) {
    Ui *ui = &game->ui;
    if (!game_next_bare_frame(game, heading)) {
        return false;
    }
    Pen pen = {FACE_HEADING, TEXT_HEADING + 3, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, 0, 0};
    ui_text(ui, ui->size.x / 2, game_page(game).y - PAGE_TOP + HEADING_Y, pen, heading);
    return true;
}

Box game_page(const Game *game) {
    return ui_centred(&game->ui, PAGE_WIDTH, PAGE_HEIGHT);
}

bool game_wants_back(Game *game) {
    Box page = game_page(game);
    Box box = {page.x, page.y + page.h + FRAME_WIDTH, BACK_WIDTH, BUTTON_HEIGHT};
    return ui_button(&game->ui, box, "Back", false) || input_pressed(&game->ui.input, KEY_BACK);
}

Choice game_ask(Game *game, const Question *question) {
    int focus = 0;
    Choice choice = CHOICE_NONE;
    while (choice == CHOICE_NONE && game_next_bare_frame(game, question->heading)) {
        choice = question_dialog(&game->ui, question, &focus);
    }
    return game->quitting ? CHOICE_QUIT : choice;
}

void game_explain(Game *game, const char *heading, const char *text) {
    game_ask(game, &(Question){.heading = heading,
                               .paragraphs = {text},
                               .buttons = {{"OK", CHOICE_RESUME}},
                               .escape = CHOICE_RESUME});
}

void game_rescan(Game *game) {
    if (game->catalogue) {
        catalogue_free(game->catalogue);
    }
    game->catalogue = catalogue_scan(&game->options->places, &game->options->catalogue);
}

MatchOptions game_match_options(const Game *game) {
    MatchOptions options = game->options->match;
    options.pauses_on_faults |= game->options->console;
    return options;
}

void game_adopt_match(Game *game, Match *match, Origin origin) {
    const Setup *setup = match_setup(match);
    game->match = match;
    game->origin = origin;
    game->difficulty = setup->difficulty;
    text_copy(game->hero, sizeof game->hero, setup->hero);
    game->category[0] = '\0';
    const CatalogueEntry *hero = catalogue_find(game->catalogue, setup->hero);
    CategoryChoices choices =
        hero ? catalogue_categories(game->catalogue, hero) : (CategoryChoices){0};
    for (uint32_t i = 0; i < choices.count; i++) {
        if (text_equal(choices.items[i].category->id, setup->category)) {
            text_copy(game->category, sizeof game->category, choices.items[i].id);
        }
    }
    free(choices.items);
}

bool game_start_match(Game *game, MatchOptions options, Error *error) {
    if (!game->options->seed_given) {
        /* Short enough to read off the summary and type after --seed. */
        const uint64_t seeds = 1000000;
        options.seed = hash_scramble(SDL_GetPerformanceCounter()) % seeds;
    }
    game->origin = ORIGIN_NEW;
    game->match = match_start_on(game->catalogue, &options, &game->rematch, error);
    if (game->match && match_fault(game->match)) {
        /* With no tick behind it, there is nothing to show, to save or to go back to. */
        error_set(error, "%s %s", match_fault(game->match)->summary.text,
                  keeper_report(game->match, 0, &game->options->places).text);
        match_end(game->match);
        game->match = NULL;
    }
    return game->match;
}
