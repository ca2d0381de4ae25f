#include "base/hardship.h"
#include "front/scenes/game.h"
#include "front/ui/chart.h"
#include "front/ui/forecast.h"
#include "front/ui/stars.h"
#include "match/map_list.h"

#define HEADING "Choose the difficulty"
#define OBJECTIVE_LOOK "corona-tree"
#define MAP_WIDTH 306
#define GAP 6
#define PADDING 6
#define TITLE_HEIGHT 22
#define BADGE_WIDTH 56
#define FIGURES_HEIGHT 24
#define RULE_ROOM 18
#define MARCH_SPACING 90.0f /* between the marks that move along a lane, in the world */
#define MARCH_SPEED 70.0f
#define MOST_MARKS 400
#define STAR 13
#define WEATHER_HEIGHT 11
#define ENDLESS_WIDTH 150
#define KEY_ENDLESS SDLK_e

/* The map that the siege will be on. */
typedef struct Preview {
    Map map;
    Art *art;
    Stage *stage; /* NULL if it could not be read */
    Error problem;
    Chart chart;
    Words weather[CINDER_DIFFICULTY_COUNT];
} Preview;

static void preview_open(Preview *preview, const Game *game) {
    const Places *places = &game->options->places;
    *preview = (Preview){.art = art_new(game->ui.renderer, places->assets.text)};
    if (map_open(game->catalogue, game->map, &preview->map, &preview->problem)) {
        preview->stage = stage_new(game->ui.renderer, &preview->map, preview->art,
                                   art_look(preview->art, NULL, OBJECTIVE_LOOK), 0);
        for (CinderDifficulty i = 0; i < CINDER_DIFFICULTY_COUNT; i++) {
            preview->weather[i] = words_for_weather(preview->map.battlefield, i);
        }
    }
    text_make_printable(preview->problem.text, sizeof preview->problem.text);
}

static void preview_close(Preview *preview) {
    if (preview->stage) {
        chart_free(&preview->chart);
        stage_free(preview->stage);
        map_free(&preview->map);
    }
    art_free(preview->art);
}

static void draw_lanes(const Chart *chart, const Ui *ui, const Battlefield *field) {
    int marks = 0;
    for (const LaneSpec *lane = field->lanes; lane < field->lanes + field->lane_count; lane++) {
        const CinderVec *points = field->points + lane->first_point;
        float along = fmodf(ui->seconds * MARCH_SPEED, MARCH_SPACING);
        for (uint32_t i = 1; i < lane->point_count; i++) {
            float length = cinder_distance(points[i - 1], points[i]);
            CinderVec way = cinder_direction(points[i - 1], points[i]);
            for (; along < length && marks < MOST_MARKS; marks++) {
                chart_pin(chart, ui, cinder_add(points[i - 1], cinder_scale(way, along)), 5,
                          COLOUR_DANGER);
                along += MARCH_SPACING;
            }
            along -= length;
        }
    }
}

static void draw_preview(Preview *preview, Ui *ui, Box box, bool endless) {
    box = box_inset(ui_panel(ui, box), PADDING);
    if (!preview->stage) {
        ui_prose(ui, box, (Pen){.colour = COLOUR_BAD}, preview->problem.text);
        return;
    }
    const Battlefield *field = preview->map.battlefield;
    SDL_Point title = box_middle(box_take_top(&box, TITLE_HEIGHT));
    ui_text(ui, title.x, title.y - 2,
            (Pen){FACE_HEADING, TEXT_HEADING, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, box.w, 0},
            preview->map.name);
    double foes = 0;
    for (uint32_t i = 0; i < field->group_count; i++) {
        foes += field->groups[i].count;
    }
    const struct {
        const char *name;
        double value;
        bool has_end;
    } facts[] = {{field->wave_count == 1 ? "Wave" : "Waves", field->wave_count, !endless},
                 {field->lane_count == 1 ? "Road" : "Roads", field->lane_count, true},
                 {"Foes", foes, !endless},
                 {"Gold to start", field->starting_gold, true}};
    Box row = box_take_bottom(&box, FIGURES_HEIGHT);
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        Words value = facts[i].has_end ? words_for_number(facts[i].value) : words("Endless");
        ui_figure(ui, box_take_left(&row, box.w / (int)COUNT_OF(facts)), TEXT_LARGE,
                  COLOUR_PARCHMENT, value.text, facts[i].name);
    }
    Box rule = box_take_bottom(&box, RULE_ROOM);
    ui_rule(ui, box_middle(rule), rule.w);
    chart_draw(&preview->chart, ui, preview->stage, field->objective, box_inset(box, FRAME_WIDTH));
    draw_lanes(&preview->chart, ui, field);
    ui_styled_panel(ui, box_inset(preview->chart.box, -FRAME_WIDTH), PANEL_HOLLOW);
}

static Words words_for_percentage(float share) {
    return words("%d%%", to_nearest_pixel(share * 100));
}

static void draw_best(const Game *game, Box box, const char *map, CinderDifficulty difficulty) {
    if (map[0] == '\0') {
        return;
    }
    Score best = progress_score(&game->progress, map, difficulty);
    stars_draw(&game->ui, box_middle(box_take_right(&box, MOST_STARS * STAR)), STAR, best.stars);
    if (best.wave > 0) {
        ui_text(&game->ui, box.x + box.w - PADDING, box_middle(box).y,
                (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .align = ALIGN_RIGHT},
                words("Best endless wave: %d", best.wave).text);
    }
}

static void draw_choice(Game *game, Box box, CinderDifficulty difficulty, const Preview *preview,
                        bool lit) {
    static const struct {
        const char *name, *badge, *meaning;
    } choices[CINDER_DIFFICULTY_COUNT] = {
        {"Easy", "hud-easy",
         "For a first siege. The dead are weak, and the Tree pays little when you fall."},
        {"Normal", "hud-normal",
         "The siege as it is meant to be. Spend your gold, and choose where to stand."},
        {"Hard", "hud-hard",
         "The dead are strong and swift, and the Tree can pay for one fall, not for two."}};
    Ui *ui = &game->ui;
    box = box_inset(ui_styled_panel(ui, box, lit ? PANEL_LIT : PANEL_PLAIN), PADDING);
    const Hardship *hardship = hardship_at(difficulty);
    Colour colour = lit ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT;
    Box row = box_take_bottom(&box, FIGURES_HEIGHT - 2);
    const struct {
        const char *name;
        Words value;
    } changes[] = {{"Last foes' health", words_for_percentage(1 + hardship->last_health)},
                   {"Foes' speed", words_for_percentage(1 + hardship->speed)},
                   {"Time to rest", words_for_percentage(hardship->calm)},
                   {"Price of a fall", words_for_number(hardship->death_price)}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        ui_figure(ui, box_take_left(&row, box.w / (int)COUNT_OF(changes)), TEXT_LARGE, colour,
                  changes[i].value.text, changes[i].name);
    }
    ui_emblem(ui, choices[difficulty].badge, box_middle(box_take_left(&box, BADGE_WIDTH)));
    Box name = box_take_top(&box, TEXT_HEADING + 2);
    ui_text(ui, name.x, box_middle(name).y,
            (Pen){.face = FACE_HEADING, .size = TEXT_HEADING, .colour = colour},
            choices[difficulty].name);
    draw_best(game, name, preview->map.id, difficulty);
    const char *weather = preview->weather[difficulty].text;
    if (*weather) {
        ui_prose(ui, box_take_bottom(&box, WEATHER_HEIGHT),
                 (Pen){.size = TEXT_SMALL, .colour = COLOUR_SKY}, weather);
    }
    ui_prose(ui, box, (Pen){.colour = lit ? COLOUR_PARCHMENT : COLOUR_FADED},
             choices[difficulty].meaning);
}

/* It is there for a map that has been won, and for turning off. */
static void offer_endless(Game *game, const char *map) {
    if (!game->endless && !progress_has_won(&game->progress, map)) {
        return;
    }
    Box box = box_round(game_foot(game), ENDLESS_WIDTH, BUTTON_HEIGHT);
    game->endless ^= ui_keyed_button(
        &game->ui, box, game->endless ? "Endless waves: on (E)" : "Endless waves: off (E)",
        KEY_ENDLESS);
}

Scene difficulty_scene(Game *game) {
    Ui *ui = &game->ui;
    Preview preview;
    preview_open(&preview, game);
    int leg = campaign_find(&game->campaign, game->map);
    game_set_backdrop(game, leg >= 0 ? game->campaign.legs[leg].painting : "vale");
    int focus = (int)game->difficulty;
    int way = 0;
    while (!way && game_next_bare_frame(game, HEADING)) {
        Box page = game_page(game);
        game_heading(game, page, HEADING);
        draw_preview(&preview, ui, box_take_left(&page, MAP_WIDTH), game->endless);
        box_take_left(&page, GAP);
        int height = (page.h + GAP) / CINDER_DIFFICULTY_COUNT - GAP;
        Box boxes[CINDER_DIFFICULTY_COUNT];
        for (int i = 0; i < CINDER_DIFFICULTY_COUNT; i++) {
            boxes[i] = (Box){page.x, page.y + i * (height + GAP), page.w, height};
        }
        /* Only a click moves the choice, or the way to the button would cross the others. */
        ui->input.pointer_moved = false;
        ui_choose(ui, boxes, CINDER_DIFFICULTY_COUNT, ui_step(ui, SDLK_UP, SDLK_DOWN), &focus);
        for (int i = 0; i < CINDER_DIFFICULTY_COUNT; i++) {
            draw_choice(game, boxes[i], (CinderDifficulty)i, &preview, i == focus);
            if (i != focus && !ui_hovered(ui, boxes[i])) {
                ui_shade(ui, boxes[i], 0.25f);
            }
        }
        offer_endless(game, preview.map.id);
        way = game_way(game, "To battle");
    }
    game->difficulty = (CinderDifficulty)focus;
    preview_close(&preview);
    if (way > 0) {
        audio_play(ui->audio, "begin");
        return leg >= 0 && !game->endless ? SCENE_STORY : SCENE_SIEGE;
    }
    return game_chooses_maps(game) ? SCENE_MAPS : SCENE_HEROES;
}
