#include "front/scenes/atlas.h"
#include "front/ui/stars.h"
#include "protocol/names.h"

#define HEADING "Choose a map"
#define GAP 4
#define PADDING 6
#define CARD_HEIGHT 104
#define PICTURE_HEIGHT 56
#define PICTURE_MIDDLE ((SDL_Point){452, 132}) /* of the part of a painting that a card shows */
#define PICTURE_ZOOM 3
#define NAME_HEIGHT 15
#define SMALL_STAR 10
#define SHEET_WIDTH 262
#define TITLE_HEIGHT 18
#define WAVES_WIDTH 48
#define ABOUT_HEIGHT 26
#define FACT_HEIGHT 32
#define ENDING_WIDTH 110
#define MORE_WIDTH 130
#define KEY_ENDING SDLK_e
#define KEY_MORE SDLK_TAB

typedef struct Atlas {
    Game *game;
    Art *art;
    Sites sites;
    int chosen;
} Atlas;

static const Site *site_at(Atlas *atlas, int index) {
    return atlas_site(atlas->game, &atlas->sites, index);
}

static bool is_open(const Atlas *atlas, int index) {
    const Game *game = atlas->game;
    return atlas->sites.items[index].plugin ||
           campaign_is_open(&game->campaign, &game->progress, index) ||
           index == campaign_find(&game->campaign, game->options->match.map);
}

static Words words_for_lock(Atlas *atlas, int leg) {
    return words("Win %s to open it", words_within_sentence(site_at(atlas, leg - 1)->name).text);
}

static void draw_card(Atlas *atlas, Ui *ui, Box box, int index) {
    Game *game = atlas->game;
    const Site *site = site_at(atlas, index);
    bool chosen = index == atlas->chosen;
    Box inside = ui_styled_panel(ui, box, chosen ? PANEL_LIT : PANEL_PLAIN);
    Box picture = box_take_top(&inside, PICTURE_HEIGHT);
    painting_draw_part(
        game_painting(game, site->painting), ui,
        box_round(PICTURE_MIDDLE, picture.w * PICTURE_ZOOM, picture.h * PICTURE_ZOOM), picture);
    SDL_Point name = box_middle(box_take_top(&inside, NAME_HEIGHT));
    ui_text(ui, name.x, name.y + 1,
            (Pen){FACE_HEADING, TEXT_LARGE, chosen ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT,
                  ALIGN_CENTRE, inside.w, 0},
            site->name);
    if (!is_open(atlas, index)) {
        ui_shade(ui, picture, 0.6f);
        ui_emblem(ui, "hud-lock", box_middle(picture));
        ui_text(ui, name.x, box_middle(inside).y,
                (Pen){FACE_BODY, TEXT_SMALL, COLOUR_FADED, ALIGN_CENTRE, inside.w, 0},
                words_for_lock(atlas, index).text);
        return;
    }
    int width = inside.w / CINDER_DIFFICULTY_COUNT;
    for (CinderDifficulty difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        SDL_Point at = box_middle(box_take_left(&inside, width));
        Score score = progress_score(&game->progress, site->id, difficulty);
        stars_draw(ui, (SDL_Point){at.x, at.y - 4}, SMALL_STAR, score.stars);
        ui_text(ui, at.x, at.y + 6,
                (Pen){FACE_BODY, TEXT_SMALL - 1, COLOUR_FADED, ALIGN_CENTRE, 0, 0},
                words_as_sentence(difficulty_names[difficulty]).text);
    }
}

static void draw_fact(const Ui *ui, Box box, Colour colour, const char *name, const char *text) {
    ui_text(ui, box.x, box_middle(box_take_top(&box, TEXT_LARGE + 1)).y,
            (Pen){.face = FACE_HEADING, .size = TEXT_LARGE, .colour = colour, .width = box.w},
            name);
    ui_prose(ui, box, (Pen){0}, text);
}

static void draw_boss(const Atlas *atlas, const Ui *ui, Box box, const CatalogueEntry *boss) {
    const DefinitionInfo *unit = &boss->description->definitions[boss->description->offers[0].unit];
    Box socket = box_take_left(&box, ICON_SIDE + 2 * SOCKET_WIDTH);
    socket.h = socket.w;
    ui_face(ui, art_icon(atlas->art, boss->folder.text, unit->icon),
            ui_socket(ui, socket, COLOUR_DANGER));
    box_take_left(&box, PADDING);
    draw_fact(ui, box, COLOUR_BAD, unit->name, unit->description);
}

static Words words_for_endless(const Game *game, const char *map) {
    Words best = {0};
    for (CinderDifficulty difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        int32_t wave = progress_score(&game->progress, map, difficulty).wave;
        if (wave > 0) {
            best = words("%s%s %d on %s", best.text, best.text[0] ? "," : "", wave,
                         words_as_sentence(difficulty_names[difficulty]).text);
        }
    }
    if (best.text[0]) {
        return words("Best endless wave:%s", best.text);
    }
    return words(progress_has_won(&game->progress, map) ? "Endless waves are open here."
                                                        : "Win it to open endless waves.");
}

static Words words_for_maker(const Manifest *manifest) {
    return words("From %s%s%s", manifest->name, manifest->author[0] ? ", by " : "",
                 manifest->author);
}

static void draw_sheet(Atlas *atlas, Ui *ui, Box box) {
    const Site *site = site_at(atlas, atlas->chosen);
    box = box_inset(ui_panel(ui, box), PADDING);
    Box title = box_take_top(&box, TITLE_HEIGHT);
    ui_text(ui, title.x, box_middle(title).y - 2,
            (Pen){.face = FACE_HEADING,
                  .size = TEXT_HEADING,
                  .colour = COLOUR_LIGHT_GOLD,
                  .width = title.w - WAVES_WIDTH},
            site->name);
    if (!site->sky) {
        ui_prose(ui, box, (Pen){.colour = COLOUR_BAD}, site->weather.text);
        return;
    }
    ui_text(ui, title.x + title.w, box_middle(title).y - 1,
            (Pen){.colour = COLOUR_FADED, .align = ALIGN_RIGHT},
            words("%u wave%s", site->waves, site->waves == 1 ? "" : "s").text);
    ui_prose(ui, box_take_top(&box, ABOUT_HEIGHT), (Pen){0}, site->about);
    if (site->plugin) {
        ui_prose(ui, box_take_top(&box, TEXT_NORMAL),
                 (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED},
                 words_for_maker(&site->plugin->manifest).text);
    }
    ui_rule(ui, box_middle(box_take_top(&box, RULE_HEIGHT + GAP)), box.w);
    draw_fact(ui, box_take_top(&box, FACT_HEIGHT), COLOUR_SKY, site->sky,
              site->weather.text[0] ? site->weather.text : "The weather takes no side.");
    Box foot = box_take_bottom(&box, TEXT_NORMAL);
    ui_text(ui, box_middle(foot).x, box_middle(foot).y + 2,
            (Pen){FACE_BODY, TEXT_SMALL, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, foot.w, 0},
            words_for_endless(atlas->game, site->id).text);
    if (site->lack.text[0]) {
        ui_prose(ui, box, (Pen){.colour = COLOUR_BAD}, site->lack.text);
    } else if (site->boss) {
        draw_boss(atlas, ui, box, site->boss);
    }
}

static void turn_to(Atlas *atlas, int wanted) {
    if (wanted != atlas->chosen) {
        audio_play(atlas->game->ui.audio, "select");
        atlas->chosen = wanted;
    }
}

static void draw_atlas(Atlas *atlas, Ui *ui, Box page) {
    int count = (int)atlas->sites.count;
    game_heading(atlas->game, page, HEADING);
    Box row = box_take_bottom(&page, CARD_HEIGHT);
    box_take_bottom(&page, GAP);
    draw_sheet(atlas, ui, box_take_left(&page, SHEET_WIDTH));
    Box card = {row.x, row.y, (row.w + GAP) / SITES_ON_A_PAGE - GAP, row.h};
    int wanted = (atlas->chosen + ui_step(ui, SDLK_LEFT, SDLK_RIGHT) + count) % count;
    for (int index = 0; index < count; index++) {
        if (atlas->sites.items[index].page != atlas->sites.items[atlas->chosen].page) {
            continue;
        }
        draw_card(atlas, ui, card, index);
        if (index != atlas->chosen && !ui_hovered(ui, card)) {
            ui_shade(ui, card, 0.2f);
        }
        wanted = ui_clicked(ui, card) ? index : wanted;
        card.x += card.w + GAP;
    }
    turn_to(atlas, wanted);
}

/* It is there only if plugins have brought maps. */
static void offer_next_page(Atlas *atlas, Ui *ui, Box box) {
    const Sites *sites = &atlas->sites;
    int page = sites->items[atlas->chosen].page;
    int last = sites->items[sites->count - 1].page;
    if (last == 0 ||
        !ui_keyed_button(ui, box, page < last ? "More maps (Tab)" : "The campaign (Tab)",
                         KEY_MORE)) {
        return;
    }
    int first = 0;
    while (page < last && sites->items[first].page <= page) {
        first++;
    }
    turn_to(atlas, first);
}

/* Returns SCENE_MAPS for as long as the player stays. */
static Scene draw_ways(Atlas *atlas, Ui *ui) {
    Game *game = atlas->game;
    const Campaign *campaign = &game->campaign;
    Box page = game_page(game);
    SDL_Point foot = game_foot(game);
    if (progress_has_won(&game->progress, campaign->legs[campaign->count - 1].map) &&
        ui_keyed_button(ui, box_round(foot, ENDING_WIDTH, BUTTON_HEIGHT), "The ending (E)",
                        KEY_ENDING)) {
        return SCENE_EPILOGUE;
    }
    foot.x -= (ENDING_WIDTH + MORE_WIDTH) / 2 + GAP;
    offer_next_page(atlas, ui, box_round(foot, MORE_WIDTH, BUTTON_HEIGHT));
    bool open = is_open(atlas, atlas->chosen);
    if (!open) {
        ui_ribbon(ui, page.x + page.w - ENDING_WIDTH * 2 / 3, foot.y, (Pen){.colour = COLOUR_BAD},
                  words_for_lock(atlas, atlas->chosen).text);
        if (input_pressed(&ui->input, SDLK_RETURN)) {
            audio_play(ui->audio, "refusal");
        }
    }
    bool is_whole = site_at(atlas, atlas->chosen)->lack.text[0] == '\0';
    int way = game_way(game, open && is_whole ? "March here" : NULL);
    if (way == 0) {
        return SCENE_MAPS;
    }
    return way > 0 ? SCENE_DIFFICULTY : SCENE_HEROES;
}

static Scene choose(Atlas *atlas) {
    Game *game = atlas->game;
    Scene next = SCENE_MAPS;
    while (next == SCENE_MAPS && !porter_has_changed_plugins(game->porter)) {
        int shown = atlas->chosen;
        game_set_backdrop(game, site_at(atlas, shown)->painting);
        if (!game_next_bare_frame(game, HEADING)) {
            return SCENE_QUIT;
        }
        draw_atlas(atlas, &game->ui, game_page(game));
        next = draw_ways(atlas, &game->ui);
        if (atlas->chosen != shown) {
            game_fade(game);
        }
    }
    return next;
}

Scene maps_scene(Game *game) {
    Error error;
    if (!progress_load(&game->progress, game->options->places.progress.text, &error) &&
        !game->warned_of_progress) {
        game->warned_of_progress = true;
        game_explain(game, "About your progress", error.text);
    }
    if (porter_has_changed_plugins(game->porter)) {
        game_rescan(game);
    }
    Atlas atlas = {.game = game,
                   .art = art_new(game->ui.renderer, game->options->places.assets.text),
                   .sites = atlas_list(game)};
    atlas.chosen = atlas_find(&atlas.sites, game->map);
    if (atlas.chosen < 0) {
        atlas.chosen = campaign_front(&game->campaign, &game->progress);
    }
    Scene next = choose(&atlas);
    if (next == SCENE_DIFFICULTY) {
        game_choose_map(game, atlas.sites.items[atlas.chosen].id);
    }
    free(atlas.sites.items);
    art_free(atlas.art);
    return next;
}
