#include "front/render/particles.h"
#include "front/scenes/game.h"
#include "front/scenes/hero_card.h"
#include "front/scenes/showpiece.h"

#define HEADING tr("Choose your hero")
#define CARD_SHARE 0.41f /* of the page's width */
#define WIDEST_CARD 320
#define TALLEST_CARD 370
#define CARD_MIDDLE ((SDL_Point){503, 180})
#define DAIS ((SDL_Point){192, 232}) /* the top of the one in the painting */
#define WING_OFFSET 124              /* from there to where the next hero waits */
#define WING_DROP 14
#define WING_HEIGHT 150
#define SLIDE_SECONDS 0.22f
#define PORTRAIT_PITCH (PORTRAIT_SIDE + 2 * SOCKET_WIDTH + 2)
#define SHOWN_PORTRAITS 6
#define ARROW_WIDTH 16
#define PLACES 3 /* on the stage: the hero before, the chosen one, and the one after */

typedef struct Chooser {
    Game *game;
    LIST(uint32_t) heroes; /* places in the catalogue */
    HeroStats best;        /* among the game's own, so that one giant does not dwarf the rest */
    int chosen, first_shown;
    Art *art; /* portraits, and the fanfare */
    HeroCard card;

    Showpiece figures[PLACES];
    int standing[PLACES]; /* whose each is */
    int slide;            /* the side that the chosen one came from */
    float chosen_at;
    bool greeted; /* by the fanfare */
} Chooser;

static const CatalogueEntry *hero_at(const Chooser *chooser, int index) {
    return &chooser->game->catalogue->entries.items[chooser->heroes.items[index]];
}

/* -1 if nobody stands there. Three or more stand in a ring. */
static int hero_beside(const Chooser *chooser, int side) {
    int count = (int)chooser->heroes.count;
    int index = chooser->chosen + side;
    if (count >= PLACES) {
        return (index + count) % count;
    }
    return index < count ? index : -1;
}

/* Keeps the figures that are still wanted, and loads the rest. */
static void cast_figures(Chooser *chooser) {
    Chooser before = *chooser;
    for (int place = 0; place < PLACES; place++) {
        int index = chooser->standing[place] = hero_beside(chooser, place - 1);
        Showpiece figure = {0};
        for (int old = 0; old < PLACES; old++) {
            if (before.figures[old].art && before.standing[old] == index) {
                figure = before.figures[old];
                before.figures[old] = (Showpiece){0};
            }
        }
        if (!figure.art && index >= 0) {
            const CatalogueEntry *hero = hero_at(chooser, index);
            figure = showpiece_new(&chooser->game->ui, &chooser->game->options->places,
                                   hero->folder.text, hero_unit(hero)->look);
        }
        chooser->figures[place] = figure;
    }
    for (int old = 0; old < PLACES; old++) {
        showpiece_free(&before.figures[old]);
    }
}

static void dress_chosen(Chooser *chooser) {
    showpiece_dress(&chooser->figures[1], hero_at(chooser, chooser->chosen)->folder.text,
                    hero_card_category(&chooser->card));
}

static void choose(Chooser *chooser, int index) {
    const Game *game = chooser->game;
    chooser->slide = index == hero_beside(chooser, 1) ? 1 : -(index == hero_beside(chooser, -1));
    chooser->chosen = index;
    chooser->greeted = false;
    chooser->chosen_at = game->ui.seconds;
    chooser->first_shown = clamp_int(chooser->first_shown, index - SHOWN_PORTRAITS + 1, index);
    hero_card_free(&chooser->card);
    chooser->card =
        hero_card_new(&game->ui, game->catalogue, hero_at(chooser, index), game->category);
    cast_figures(chooser);
    dress_chosen(chooser);
    showpiece_act(&chooser->figures[1], "attack", game->ui.seconds + SLIDE_SECONDS);
}

static Chooser chooser_new(Game *game) {
    Chooser chooser = {.game = game,
                       .art = art_new(game->ui.renderer, game->options->places.assets.text)};
    for (uint32_t i = 0; i < game->catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &game->catalogue->entries.items[i];
        if (entry->description && entry->manifest.kind == PLUGIN_HERO) {
            bool as_before = text_equal(entry->manifest.id, game->hero);
            chooser.chosen = as_before ? (int)chooser.heroes.count : chooser.chosen;
            if (entry->origin == FROM_THE_GAME) {
                hero_stats_raise(&chooser.best, entry);
            }
            LIST_PUSH(chooser.heroes, i);
        }
    }
    if (chooser.heroes.count > 0) {
        choose(&chooser, chooser.chosen);
    }
    return chooser;
}

static void chooser_free(Chooser *chooser) {
    for (int place = 0; place < PLACES; place++) {
        showpiece_free(&chooser->figures[place]);
    }
    hero_card_free(&chooser->card);
    art_free(chooser->art);
    free(chooser->heroes.items);
}

static void draw_fanfare(Chooser *chooser, const Ui *ui, SDL_Point dais) {
    Particles *particles = art_particles(chooser->art);
    int zoom = max_int((int)ui->scale, 1);
    SDL_Rect at = ui_to_pixels(ui, (Box){dais.x, dais.y, 0, 0});
    particles_suit(particles, ui->settings);
    particles_begin(
        particles, ui->seconds,
        (SDL_Rect){-at.x / zoom, -at.y / zoom, ui->screen.x / zoom, ui->screen.y / zoom});
    if (!chooser->greeted && ui->seconds >= chooser->chosen_at + SLIDE_SECONDS) {
        chooser->greeted = true;
        particles_play(particles, particles_find(particles, NULL, "vista-chosen"), OCCASION_ALWAYS,
                       &(Source){.seed = (uint32_t)chooser->chosen}, ui->seconds);
    }
    particles_gather(particles);
    particles_draw_behind(particles, ui->renderer, zoom, INFINITY);
}

/* These three return the hero that the player wants now. */
static int draw_stage(Chooser *chooser, Ui *ui) {
    static const int back_to_front[PLACES] = {0, 2, 1};
    Box design = ui_centred(ui, DESIGN_WIDTH, DESIGN_HEIGHT);
    SDL_Point dais = {design.x + DAIS.x, design.y + DAIS.y};
    float to_come = max_float(1 - (ui->seconds - chooser->chosen_at) / SLIDE_SECONDS, 0);
    int wanted = chooser->chosen;
    for (int i = 0; i < PLACES; i++) {
        int place = back_to_front[i];
        float side = (float)(place - 1) + (float)chooser->slide * to_come * to_come;
        if (!chooser->figures[place].art || fabsf(side) > 1.3f) {
            continue;
        }
        SDL_Point foot = {dais.x + to_nearest_pixel(side * WING_OFFSET),
                          dais.y + to_nearest_pixel(fabsf(side) * WING_DROP)};
        Box body = {foot.x - WING_OFFSET / 2, foot.y - WING_HEIGHT, WING_OFFSET, WING_HEIGHT};
        float light = max_float(1 - fabsf(side), ui_hovered(ui, body) ? 0.45f : 0);
        showpiece_draw(&chooser->figures[place], ui, foot, light);
        if (ui_clicked(ui, body)) {
            wanted = chooser->standing[place];
            showpiece_act(&chooser->figures[place], "cast", ui->seconds);
        }
    }
    draw_fanfare(chooser, ui, dais);
    return wanted;
}

static int draw_portraits(Chooser *chooser, Ui *ui, Box room) {
    int count = (int)chooser->heroes.count;
    int shown = min_int(count, SHOWN_PORTRAITS);
    int wanted = chooser->chosen;
    Box row = box_round(box_middle(room), shown * PORTRAIT_PITCH, PORTRAIT_PITCH);
    if (count > shown) {
        Box arrow = {row.x - ARROW_WIDTH, box_middle(row).y - ARROW_WIDTH / 2, ARROW_WIDTH,
                     ARROW_WIDTH};
        wanted -= ui_arrow_button(ui, arrow, ARROW_WAYS / 2) * shown;
        arrow.x = row.x + row.w;
        wanted += ui_arrow_button(ui, arrow, 0) * shown;
        ui_ribbon(ui, box_middle(row).x, row.y + row.h + TEXT_SMALL, (Pen){.size = TEXT_SMALL},
                  words(tr("%d of %d"), chooser->chosen + 1, count).text);
    }
    for (int index = chooser->first_shown; index < chooser->first_shown + shown; index++) {
        const CatalogueEntry *hero = hero_at(chooser, index);
        Box frame = box_inset(box_take_left(&row, PORTRAIT_PITCH), 1);
        bool chosen = index == chooser->chosen;
        Box picture = ui_socket(ui, frame, chosen ? COLOUR_LIGHT_GOLD : COLOUR_LIGHT_IRON);
        ui_icon(ui, art_icon(chooser->art, hero->folder.text, hero_unit(hero)->icon), picture,
                false);
        if (chosen) {
            ui_styled_panel(ui, box_inset(frame, -1), PANEL_HOLLOW);
        } else if (!ui_hovered(ui, frame)) {
            ui_shade(ui, picture, 0.45f);
        }
        wanted = ui_clicked(ui, frame) ? index : wanted;
    }
    return clamp_int(wanted, 0, count - 1);
}

static int heed_keys(const Chooser *chooser, const Ui *ui, Box card) {
    int count = (int)chooser->heroes.count;
    bool scrolls = chooser->card.overflows && SDL_PointInRect(&ui->pointer, &card);
    int step = input_step(&ui->input, ACTION_LEFT, ACTION_RIGHT) -
               (scrolls ? 0 : clamp_int(ui->input.wheel, -1, 1));
    int leap = input_step(&ui->input, ACTION_HOME, ACTION_END) * count;
    return (clamp_int(chooser->chosen + leap, 0, count - 1) + step + 2 * count) % count;
}

static Box card_on(const Game *game, Box page) {
    int width = min_int(to_nearest_pixel((float)page.w * CARD_SHARE), WIDEST_CARD);
    Box card = box_round(game_point(game, CARD_MIDDLE), width, min_int(page.h, TALLEST_CARD));
    card.x = min_int(card.x, page.x + page.w - card.w);
    card.y = clamp_int(card.y, page.y, page.y + page.h - card.h);
    return card;
}

static Foot foot_of(const Chooser *chooser) {
    const HeroCard *card = &chooser->card;
    return (Foot){
        .onward = hero_card_can_start(card) ? tr("Choose this hero") : NULL,
        .hints = {{chooser->heroes.count > 1 ? tr("Hero") : NULL, ACTION_LEFT, ACTION_RIGHT},
                  {hero_card_turning(card), ACTION_UP, ACTION_DOWN},
                  {tr("Next skill"), ACTION_NEXT_TAB, ACTION_NONE},
                  {card->overflows ? tr("Scroll") : NULL, ACTION_PAGE_UP, ACTION_PAGE_DOWN}}};
}

static void draw_chooser(Chooser *chooser, Ui *ui, Box page) {
    Box card = card_on(chooser->game, page);
    Box portraits = box_take_bottom(&page, PORTRAIT_PITCH);
    portraits.w = 2 * (game_point(chooser->game, DAIS).x - portraits.x);
    Ui stage = ui_enlarged(ui);
    game_heading(chooser->game, card, HEADING);
    int wanted[3];
    wanted[0] = draw_stage(chooser, &stage);
    wanted[1] = draw_portraits(chooser, ui, portraits);
    wanted[2] = heed_keys(chooser, ui, card);
    const char *shown = hero_card_draw(&chooser->card, ui, card, &chooser->best);
    dress_chosen(chooser);
    if (shown) {
        showpiece_act(&chooser->figures[1], shown, ui->seconds);
    }
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        if (wanted[i] != chooser->chosen) {
            audio_play(ui->audio, "select");
            choose(chooser, wanted[i]);
            return;
        }
    }
}

Scene heroes_scene(Game *game) {
    game_rescan(game);
    if (porter_take_new_hero(game->porter, game->hero)) {
        game->category[0] = '\0';
    }
    Chooser chooser = chooser_new(game);
    if (chooser.heroes.count == 0) {
        chooser_free(&chooser);
        game_explain(game, tr("No hero can be played"),
                     tr("Plugins, on the title screen, says why, and how to add one."));
        return SCENE_TITLE;
    }
    game_set_backdrop(game, "hall");
    int way = 0;
    while (!way && !porter_has_changed_plugins(game->porter) &&
           game_next_bare_frame(game, HEADING)) {
        Box page = game_wide_page(game);
        draw_chooser(&chooser, &game->ui, page);
        Foot foot = foot_of(&chooser);
        Action taken = game_draw_foot(game, page, &foot);
        chooser.card.skill_step = taken == ACTION_NEXT_TAB;
        way = way_of(taken);
    }
    text_copy(game->hero, sizeof game->hero, chooser.card.hero->manifest.id);
    text_copy(game->category, sizeof game->category, hero_card_category(&chooser.card));
    chooser_free(&chooser);
    if (way <= 0) {
        return way < 0 ? SCENE_TITLE
                       : SCENE_HEROES; /* again, with the plugins that there are now */
    }
    return game_chooses_maps(game) ? SCENE_MAPS : SCENE_DIFFICULTY;
}
