#include "front/scenes/atlas.h"
#include "front/scenes/strangers.h"
#include "front/ui/column.h"
#include "front/ui/stars.h"
#include "protocol/names.h"

#define HEADING tr("Choose a map")
#define GAP 4
#define PADDING 6
#define PICTURE_MIDDLE ((SDL_Point){452, 132}) /* of the part of a painting that a card shows */
#define PICTURE_WIDTH 330
#define WIDEST_CARD 200
#define NARROWEST_PAGE 620
#define CARD_SHAPE 0.51f /* its picture's height, to its width */
#define SCORES_HEIGHT 23
#define SHEET_WIDTH 262
#define WIDEST_SHEET 330
#define TALLEST_SHEET 210
#define FACT_HEIGHT 20
#define NAME_HEIGHT 15
#define SMALL_STAR 10
#define TITLE_HEIGHT 18
#define ABOUT_HEIGHT 26

typedef struct Atlas {
    Game *game;
    Art *art;
    Sites sites;
    int chosen;
    Scroll sheet;
    bool overflows;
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
    /* Translators: %s is the name of a map. */
    return words(tr("Opens after %s"), site_at(atlas, leg - 1)->name.text);
}

static void draw_scores(const Atlas *atlas, const Ui *ui, Box row, const char *map) {
    int width = row.w / CINDER_DIFFICULTY_COUNT;
    for (CinderDifficulty difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        SDL_Point at = box_middle(box_take_left(&row, width));
        Score score = progress_score(&atlas->game->progress, map, difficulty);
        stars_draw(ui, (SDL_Point){at.x, at.y - 4}, SMALL_STAR, score.stars);
        ui_text(ui, at.x, at.y + 6,
                (Pen){FACE_BODY, TEXT_LEAST, COLOUR_FADED, ALIGN_CENTRE, width, 0},
                difficulty_name(difficulty));
    }
}

/* A name of two lines takes the room from the picture. */
static void draw_card(Atlas *atlas, Ui *ui, Box box, int index) {
    const Site *site = site_at(atlas, index);
    bool chosen = index == atlas->chosen;
    Box picture = ui_styled_panel(ui, box, chosen ? PANEL_LIT : PANEL_PLAIN);
    Box foot = box_take_bottom(&picture, SCORES_HEIGHT);
    Pen pen = {FACE_HEADING, TEXT_LARGE, chosen ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT,
               ALIGN_CENTRE, picture.w,  0};
    int height = ui_paragraph_height(ui, pen, site->name.text);
    Box name = box_take_bottom(&picture, clamp_int(height + 1, NAME_HEIGHT, 2 * NAME_HEIGHT));
    painting_draw_part(
        game_painting(atlas->game, site->painting), ui,
        box_round(PICTURE_MIDDLE, PICTURE_WIDTH, PICTURE_WIDTH * picture.h / picture.w), picture);
    box_take_top(&name, 1);
    Ui quoting = ui_quoting(ui, site->plugin);
    ui_prose(&quoting, name, pen, site->name.text);
    if (is_open(atlas, index)) {
        draw_scores(atlas, ui, foot, site->id);
        return;
    }
    ui_shade(ui, picture, 0.6f);
    ui_emblem(ui, "hud-lock", box_middle(picture));
    pen = (Pen){FACE_BODY, TEXT_SMALL, COLOUR_FADED, ALIGN_CENTRE, foot.w, 0};
    Words lock = words_for_lock(atlas, index);
    box_take_top(&foot, max_int(foot.h - ui_paragraph_height(ui, pen, lock.text), 0) / 2);
    ui_prose(ui, foot, pen, lock.text);
}

static void draw_fact(const Ui *ui, Box *column, Colour colour, const char *name,
                      const char *text) {
    column_add(ui, column, 0, (Pen){.face = FACE_HEADING, .size = TEXT_LARGE, .colour = colour},
               name);
    column_add(ui, column, FACT_HEIGHT, (Pen){0}, text);
}

static void draw_boss(const Atlas *atlas, const Ui *ui, Box *column, const CatalogueEntry *boss) {
    const DefinitionInfo *unit = &boss->description->definitions[boss->description->offers[0].unit];
    Box beside = *column;
    Box socket = box_take_left(&beside, ICON_SIDE + 2 * SOCKET_WIDTH);
    socket.h = socket.w;
    ui_face(ui, art_icon(atlas->art, boss->folder.text, unit->icon),
            ui_socket(ui, socket, ui_colour(ui, MEANING_FOE)));
    box_take_left(&beside, PADDING);
    Ui quoting = ui_quoting(ui, boss);
    draw_fact(&quoting, &beside, ui_colour(ui, MEANING_BAD), unit->name, unit->description);
    box_take_top(column, max_int(beside.y - column->y, socket.h));
}

static Words words_for_endless(const Game *game, const char *map) {
    Words best = {0};
    for (CinderDifficulty difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        int32_t wave = progress_score(&game->progress, map, difficulty).wave;
        if (wave > 0) {
            /* Translators: a wave's number and a difficulty, as in "14 on Hard". */
            Words one = words(tr("%d on %s"), wave, difficulty_name(difficulty));
            best = best.text[0] ? words_joined(best.text, one.text) : one;
        }
    }
    if (best.text[0]) {
        return words(tr("Best endless wave: %s"), best.text);
    }
    return words("%s", progress_has_won(&game->progress, map)
                           ? tr("Endless waves are open here.")
                           : tr("Win it to open endless waves."));
}

static Words words_for_maker(const Manifest *manifest) {
    return manifest->author[0] ? words(tr("From %s, by %s"), manifest->name, manifest->author)
                               : words(tr("From %s"), manifest->name);
}

static void draw_survey(const Atlas *atlas, const Ui *ui, Box *column, const Site *site) {
    Pen amiss = {.colour = ui_colour(ui, MEANING_BAD)};
    if (!site->sky) {
        column_add(ui, column, 0, amiss, site->weather.text);
        return;
    }
    column_add(ui, column, ABOUT_HEIGHT, (Pen){0}, site->about.text);
    if (site->plugin) {
        column_add(ui, column, 0, (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED},
                   words_for_maker(&site->plugin->manifest).text);
    }
    ui_rule(ui, box_middle(box_take_top(column, RULE_HEIGHT + GAP / 2)), column->w);
    draw_fact(ui, column, COLOUR_SKY, site->sky,
              site->weather.text[0] ? site->weather.text : tr("The weather takes no side."));
    if (site->lack.text[0]) {
        column_add(ui, column, 0, amiss, site->lack.text);
    } else if (site->boss) {
        draw_boss(atlas, ui, column, site->boss);
    }
}

/* Takes its room from the bottom of the sheet. */
static void draw_standing(Atlas *atlas, const Ui *ui, Box *sheet, const Site *site) {
    bool open = is_open(atlas, atlas->chosen);
    Words text =
        open ? words_for_endless(atlas->game, site->id) : words_for_lock(atlas, atlas->chosen);
    Pen pen = {FACE_BODY,    TEXT_SMALL, open ? COLOUR_LIGHT_GOLD : ui_colour(ui, MEANING_BAD),
               ALIGN_CENTRE, sheet->w,   0};
    Box room = box_take_bottom(sheet, ui_paragraph_height(ui, pen, text.text) - GAP / 2);
    ui_paragraph(ui, box_middle(room).x, room.y + 1, pen, text.text);
}

static void draw_sheet(Atlas *atlas, Ui *ui, Box box) {
    const Site *site = site_at(atlas, atlas->chosen);
    box = box_inset(ui_panel(ui, box), PADDING);
    Ui quoting = ui_quoting(ui, site->plugin);
    Box title = box_take_top(&box, TITLE_HEIGHT);
    if (site->sky) {
        Words waves = words(tr_count("%u wave", "%u waves", site->waves), site->waves);
        title.w -= GAP + ui_text(ui, title.x + title.w, box_middle(title).y - 1,
                                 (Pen){.colour = COLOUR_FADED, .align = ALIGN_RIGHT}, waves.text);
        draw_standing(atlas, ui, &box, site);
    }
    ui_text(&quoting, title.x, box_middle(title).y - 2,
            (Pen){FACE_HEADING, TEXT_HEADING, COLOUR_LIGHT_GOLD, ALIGN_LEFT, title.w, 0},
            site->name.text);
    Box column;
    Ui within = column_scroll_begin(&quoting, &atlas->sheet, box, &column);
    draw_survey(atlas, &within, &column, site);
    column_scroll_end(ui, &atlas->sheet, box, column);
    atlas->overflows = scroll_overflows(&atlas->sheet, box);
}

static void turn_to(Atlas *atlas, int wanted) {
    if (wanted != atlas->chosen) {
        audio_play(atlas->game->ui.audio, "select");
        atlas->chosen = wanted;
        atlas->sheet = (Scroll){0};
    }
}

static void draw_atlas(Atlas *atlas, Ui *ui, Box page) {
    int count = (int)atlas->sites.count;
    game_heading(atlas->game, page, HEADING);
    int width = min_int((page.w + GAP) / SITES_ON_A_PAGE - GAP, WIDEST_CARD);
    int picture = (int)((float)(width - 2 * FRAME_WIDTH) * CARD_SHAPE);
    Box row = box_take_bottom(&page, picture + NAME_HEIGHT + SCORES_HEIGHT + 2 * FRAME_WIDTH);
    box_take_bottom(&page, GAP);
    Box card = {box_middle(row).x - (SITES_ON_A_PAGE * (width + GAP) - GAP) / 2, row.y, width,
                row.h};
    Box sheet = box_take_bottom(&page, min_int(page.h, TALLEST_SHEET));
    sheet.x = card.x;
    sheet.w = min_int(SHEET_WIDTH * page.w / NARROWEST_PAGE, WIDEST_SHEET);
    draw_sheet(atlas, ui, sheet);
    int step = input_step(&ui->input, ACTION_LEFT, ACTION_RIGHT);
    int wanted = (atlas->chosen + step + count) % count;
    for (int index = 0; index < count; index++) {
        if (atlas->sites.items[index].page != atlas->sites.items[atlas->chosen].page) {
            continue;
        }
        draw_card(atlas, ui, card, index);
        if (index == atlas->chosen) {
            ui_focus(ui, card);
        } else if (!ui_hovered(ui, card)) {
            ui_shade(ui, card, 0.2f);
        }
        wanted = ui_clicked(ui, card) ? index : wanted;
        card.x += card.w + GAP;
    }
    turn_to(atlas, wanted);
}

static int last_page(const Atlas *atlas) {
    return atlas->sites.items[atlas->sites.count - 1].page;
}

static void turn_page(Atlas *atlas, int step) {
    int pages = last_page(atlas) + 1;
    if (step == 0 || pages == 1) {
        return;
    }
    int page = (atlas->sites.items[atlas->chosen].page + step + pages) % pages;
    int first = 0;
    while (atlas->sites.items[first].page < page) {
        first++;
    }
    turn_to(atlas, first);
}

static Foot foot_of(Atlas *atlas) {
    const Game *game = atlas->game;
    const Campaign *campaign = &game->campaign;
    const Site *site = site_at(atlas, atlas->chosen);
    bool has_ended = progress_has_won(&game->progress, campaign->legs[campaign->count - 1].map);
    const char *more = site->page < last_page(atlas) ? tr("More maps") : tr("The campaign");
    return (Foot){
        .onward = is_open(atlas, atlas->chosen) && !site->lack.text[0] ? tr("March here") : NULL,
        .extra = has_ended ? tr("The ending") : NULL,
        .hints = {{tr("Map"), ACTION_LEFT, ACTION_RIGHT},
                  {last_page(atlas) > 0 ? more : NULL, ACTION_NEXT_TAB, ACTION_NONE},
                  {atlas->overflows ? tr("Scroll") : NULL, ACTION_PAGE_UP, ACTION_PAGE_DOWN}}};
}

/* Returns SCENE_MAPS for as long as the player stays. */
static Scene draw_ways(Atlas *atlas, Ui *ui, Box page) {
    Foot foot = foot_of(atlas);
    if (!foot.onward && input_did(&ui->input, ACTION_ACCEPT)) {
        audio_play(ui->audio, "refusal");
    }
    Action taken = game_draw_foot(atlas->game, page, &foot);
    turn_page(atlas, (taken == ACTION_NEXT_TAB) +
                         input_step(&ui->input, ACTION_PREVIOUS_TAB, ACTION_NEXT_TAB));
    switch (taken) {
    case ACTION_ACCEPT:
        return SCENE_DIFFICULTY;
    case ACTION_BACK:
        return SCENE_HEROES;
    case ACTION_EXTRA:
        return SCENE_EPILOGUE;
    default:
        return SCENE_MAPS;
    }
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
        Box page = game_wide_page(game);
        draw_atlas(atlas, &game->ui, page);
        next = draw_ways(atlas, &game->ui, page);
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
        game_explain(game, tr("About your progress"), error.text);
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
