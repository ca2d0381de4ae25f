#include <string.h>

#include "front/scenes/game.h"
#include "front/ui/forecast.h"
#include "front/ui/stars.h"
#include "match/siege.h"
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
#define ABOUT_HEIGHT 26
#define FACT_HEIGHT 32
#define ENDING_WIDTH 110
#define KEY_ENDING SDLK_e

/* What the menu says of one leg's map. */
typedef struct Site {
    char name[CINDER_MAX_NAME + 1];
    const char *sky; /* NULL if the map cannot be read */
    Words weather;   /* what that does; or why it cannot */
    uint32_t waves;
    const CatalogueEntry *boss; /* may be NULL */
} Site;

typedef struct Atlas {
    Game *game;
    Art *art;
    Site sites[MAX_LEGS];
    int chosen;
} Atlas;

static const CatalogueEntry *last_boss(const Catalogue *catalogue, const Battlefield *field) {
    for (uint32_t i = field->group_count; i-- > 0;) {
        const char *unit = field->groups[i].unit;
        const CatalogueEntry *plugin =
            catalogue_find(catalogue, words("%.*s", (int)strcspn(unit, "/"), unit).text);
        if (plugin && plugin->manifest.kind == PLUGIN_BOSS) {
            return plugin;
        }
    }
    return NULL;
}

static Site survey(const Game *game, const Leg *leg) {
    Site site = {0};
    Path path;
    Map map;
    Error error;
    if (!siege_find_map(&game->options->places, leg->map, &path, &error) ||
        !map_read(path.text, &map, &error)) {
        text_copy(site.name, sizeof site.name, leg->map);
        text_make_printable(error.text, sizeof error.text);
        site.weather = words("%s", error.text);
        return site;
    }
    text_copy(site.name, sizeof site.name, map.name);
    site.sky = sky_name(map.battlefield->climate.sky);
    site.weather = words_for_weather(map.battlefield, game->difficulty);
    site.waves = map.battlefield->wave_count;
    site.boss = last_boss(game->catalogue, map.battlefield);
    map_free(&map);
    return site;
}

static bool is_open(const Game *game, int leg) {
    return campaign_is_open(&game->campaign, &game->progress, leg) ||
           leg == campaign_find(&game->campaign, game->options->match.map);
}

static Words words_for_lock(const Atlas *atlas, int leg) {
    return words("Win %s to open it", words_within_sentence(atlas->sites[leg - 1].name).text);
}

static void draw_card(const Atlas *atlas, Ui *ui, Box box, int leg) {
    Game *game = atlas->game;
    bool chosen = leg == atlas->chosen;
    Box inside = ui_styled_panel(ui, box, chosen ? PANEL_LIT : PANEL_PLAIN);
    Box picture = box_take_top(&inside, PICTURE_HEIGHT);
    painting_draw_part(
        game_painting(game, game->campaign.legs[leg].painting), ui,
        box_round(PICTURE_MIDDLE, picture.w * PICTURE_ZOOM, picture.h * PICTURE_ZOOM), picture);
    SDL_Point name = box_middle(box_take_top(&inside, NAME_HEIGHT));
    ui_text(ui, name.x, name.y + 1,
            (Pen){FACE_HEADING, TEXT_LARGE, chosen ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT,
                  ALIGN_CENTRE, inside.w, 0},
            atlas->sites[leg].name);
    if (!is_open(game, leg)) {
        ui_shade(ui, picture, 0.6f);
        ui_emblem(ui, "hud-lock", box_middle(picture));
        ui_text(ui, name.x, box_middle(inside).y,
                (Pen){FACE_BODY, TEXT_SMALL, COLOUR_FADED, ALIGN_CENTRE, inside.w, 0},
                words_for_lock(atlas, leg).text);
        return;
    }
    int width = inside.w / CINDER_DIFFICULTY_COUNT;
    for (CinderDifficulty difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        SDL_Point at = box_middle(box_take_left(&inside, width));
        Score score = progress_score(&game->progress, game->campaign.legs[leg].map, difficulty);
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

static void draw_sheet(const Atlas *atlas, Ui *ui, Box box) {
    const Site *site = &atlas->sites[atlas->chosen];
    const Leg *leg = &atlas->game->campaign.legs[atlas->chosen];
    box = box_inset(ui_panel(ui, box), PADDING);
    Box title = box_take_top(&box, TITLE_HEIGHT);
    ui_text(ui, title.x, box_middle(title).y - 2,
            (Pen){.face = FACE_HEADING, .size = TEXT_HEADING, .colour = COLOUR_LIGHT_GOLD},
            site->name);
    if (!site->sky) {
        ui_prose(ui, box, (Pen){.colour = COLOUR_BAD}, site->weather.text);
        return;
    }
    ui_text(ui, title.x + title.w, box_middle(title).y - 1,
            (Pen){.colour = COLOUR_FADED, .align = ALIGN_RIGHT},
            words("%u waves", site->waves).text);
    ui_prose(ui, box_take_top(&box, ABOUT_HEIGHT), (Pen){0}, leg->about);
    ui_rule(ui, box_middle(box_take_top(&box, RULE_HEIGHT + GAP)), box.w);
    draw_fact(ui, box_take_top(&box, FACT_HEIGHT), COLOUR_SKY, site->sky,
              site->weather.text[0] ? site->weather.text : "The weather takes no side.");
    Box foot = box_take_bottom(&box, TEXT_NORMAL);
    ui_text(ui, box_middle(foot).x, box_middle(foot).y + 2,
            (Pen){FACE_BODY, TEXT_SMALL, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, foot.w, 0},
            words_for_endless(atlas->game, leg->map).text);
    if (site->boss) {
        draw_boss(atlas, ui, box, site->boss);
    }
}

static void draw_atlas(Atlas *atlas, Ui *ui, Box page) {
    Game *game = atlas->game;
    int count = game->campaign.count;
    game_heading(game, page, HEADING);
    Box row = box_take_bottom(&page, CARD_HEIGHT);
    box_take_bottom(&page, GAP);
    Box sheet = box_take_left(&page, SHEET_WIDTH);
    draw_sheet(atlas, ui, sheet);
    int pitch = (row.w + GAP) / MAX_LEGS;
    int wanted = (atlas->chosen + ui_step(ui, SDLK_LEFT, SDLK_RIGHT) + count) % count;
    for (int leg = 0; leg < count; leg++) {
        Box card = {row.x + leg * pitch, row.y, pitch - GAP, row.h};
        draw_card(atlas, ui, card, leg);
        if (leg != atlas->chosen && !ui_hovered(ui, card)) {
            ui_shade(ui, card, 0.2f);
        }
        wanted = ui_clicked(ui, card) ? leg : wanted;
    }
    if (wanted != atlas->chosen) {
        audio_play(ui->audio, "select");
        atlas->chosen = wanted;
    }
}

/* Returns SCENE_MAPS for as long as the player stays. */
static Scene draw_ways(const Atlas *atlas, Ui *ui, int leg) {
    Game *game = atlas->game;
    const Campaign *campaign = &game->campaign;
    Box page = game_page(game);
    SDL_Point foot = game_foot(game);
    if (progress_has_won(&game->progress, campaign->legs[campaign->count - 1].map) &&
        ui_keyed_button(ui, box_round(foot, ENDING_WIDTH, BUTTON_HEIGHT), "The ending (E)",
                        KEY_ENDING)) {
        return SCENE_EPILOGUE;
    }
    bool open = is_open(game, leg);
    if (!open) {
        ui_ribbon(ui, page.x + page.w - ENDING_WIDTH * 2 / 3, foot.y, (Pen){.colour = COLOUR_BAD},
                  words_for_lock(atlas, leg).text);
        if (input_pressed(&ui->input, SDLK_RETURN)) {
            audio_play(ui->audio, "refusal");
        }
    }
    int way = game_way(game, open ? "March here" : NULL);
    if (way == 0) {
        return SCENE_MAPS;
    }
    return way > 0 ? SCENE_DIFFICULTY : SCENE_HEROES;
}

static Scene choose(Atlas *atlas) {
    Game *game = atlas->game;
    Scene next = SCENE_MAPS;
    while (next == SCENE_MAPS) {
        int shown = atlas->chosen;
        game_set_backdrop(game, game->campaign.legs[shown].painting);
        if (!game_next_bare_frame(game, HEADING)) {
            return SCENE_QUIT;
        }
        draw_atlas(atlas, &game->ui, game_page(game));
        next = draw_ways(atlas, &game->ui, atlas->chosen);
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
    Atlas atlas = {.game = game,
                   .art = art_new(game->ui.renderer, game->options->places.assets.text),
                   .chosen = campaign_find(&game->campaign, game->map)};
    if (atlas.chosen < 0) {
        atlas.chosen = campaign_front(&game->campaign, &game->progress);
    }
    for (int leg = 0; leg < game->campaign.count; leg++) {
        atlas.sites[leg] = survey(game, &game->campaign.legs[leg]);
    }
    Scene next = choose(&atlas);
    if (next == SCENE_DIFFICULTY) {
        game_choose_leg(game, atlas.chosen);
    }
    art_free(atlas.art);
    return next;
}
