#include "front/scenes/game.h"

#include "base/hash.h"
#include "front/scenes/keeper.h"

#define FADE_SECONDS 0.3f

Painting *game_painting(Game *game, const char *name) {
    for (uint32_t i = 0; i < game->backdrops.count; i++) {
        if (text_equal(game->backdrops.items[i].name, name)) {
            return game->backdrops.items[i].painting;
        }
    }
    Backdrop made = {.painting = painting_new(&game->options->places, name)};
    text_copy(made.name, sizeof made.name, name);
    LIST_PUSH(game->backdrops, made);
    return made.painting;
}

void game_set_backdrop(Game *game, const char *painting) {
    game->backdrop = game_painting(game, painting);
}

void game_fade(Game *game) {
    transition_begin(&game->transition, &game->ui, FADE_SECONDS);
}

bool game_next_bare_frame(Game *game, const char *caption) {
    if (!game_next_frame(game, PACE_PAINTING)) {
        return false;
    }
    screen_set_caption(&game->screen, caption);
    painting_draw(game->backdrop, &game->ui);
    return true;
}

Choice game_ask(Game *game, const Question *question) {
    int focus = 0;
    Choice choice = CHOICE_NONE;
    game_fade(game);
    game_set_backdrop(game, "vale");
    while (choice == CHOICE_NONE && game_next_bare_frame(game, question->heading)) {
        choice = question_dialog(&game->ui, question, &focus);
    }
    return game->quitting ? CHOICE_QUIT : choice;
}

void game_explain(Game *game, const char *heading, const char *text) {
    game_ask(game, &(Question){.heading = heading,
                               .paragraphs = {text},
                               .buttons = {{tr("OK"), CHOICE_RESUME}},
                               .escape = CHOICE_RESUME});
}

bool game_chooses_maps(const Game *game) {
    const char *asked = game->options->match.map;
    return asked ? campaign_find(&game->campaign, asked) >= 0 : game->campaign.count > 0;
}

static void keep_map(Game *game, const char *id) {
    text_copy(game->map_id, sizeof game->map_id, id);
    game->map = game->map_id;
}

void game_choose_map(Game *game, const char *id) {
    keep_map(game, id);
    game->endless &= progress_has_won(&game->progress, game->map);
}

void game_rescan(Game *game) {
    catalogue_free(porter_take_catalogue(game->porter));
    catalogue_free(game->catalogue);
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
    game->endless = setup->endless;
    if (match_map(match)->id[0] != '\0') {
        keep_map(game, match_map(match)->id);
    }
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
