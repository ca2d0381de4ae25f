#include "base/hardship.h"
#include "front/scenes/game.h"
#include "front/ui/chart.h"
#include "front/ui/column.h"
#include "front/ui/forecast.h"
#include "front/ui/stars.h"
#include "match/map_list.h"

#define HEADING tr("Choose the difficulty")
#define OBJECTIVE_LOOK "corona-tree"
#define NARROWEST_MAP 220
#define CHANGES 4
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
#define TALLEST_CHOICE 104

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
        preview->stage->settings = game->ui.settings;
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
                          ui_colour(ui, MEANING_FOE));
                along += MARCH_SPACING;
            }
            along -= length;
        }
    }
}

static void draw_facts(const Ui *ui, Box row, const Battlefield *field, bool endless) {
    double foes = 0;
    for (uint32_t i = 0; i < field->group_count; i++) {
        foes += field->groups[i].count;
    }
    Words no_end = words("%s", tr("Endless"));
    const Fact facts[] = {
        /* Translators: it stands under a number. */
        {tr_count("Wave", "Waves", endless ? INT16_MAX : field->wave_count),
         endless ? no_end : words_for_number(field->wave_count)},
        {tr_count("Road", "Roads", field->lane_count), words_for_number(field->lane_count)},
        {tr("Foes"), endless ? no_end : words_for_number(foes)},
        {tr("Gold to start"), words_for_number(field->starting_gold)}};
    facts_draw(ui, row, TEXT_LARGE, COLOUR_PARCHMENT, facts, COUNT_OF(facts));
}

/* It takes the room of the longest, so that the chart stays as it is. */
static void draw_weather(const Preview *preview, const Ui *ui, Box *box,
                         CinderDifficulty difficulty) {
    Pen pen = {FACE_BODY, TEXT_SMALL, COLOUR_SKY, ALIGN_CENTRE, box->w, 0};
    int height = 0;
    for (CinderDifficulty i = 0; i < CINDER_DIFFICULTY_COUNT; i++) {
        height = max_int(height, ui_paragraph_height(ui, pen, preview->weather[i].text));
    }
    ui_prose(ui, box_take_bottom(box, height), pen, preview->weather[difficulty].text);
}

static void draw_preview(Preview *preview, Game *game, Box box) {
    Ui *ui = &game->ui;
    box = box_inset(ui_panel(ui, box), PADDING);
    if (!preview->stage) {
        ui_prose(ui, box, (Pen){.colour = ui_colour(ui, MEANING_BAD)}, preview->problem.text);
        return;
    }
    const Battlefield *field = preview->map.battlefield;
    bool is_the_games = campaign_find(&game->campaign, game->map) >= 0;
    Ui quoting = is_the_games ? *ui : ui_excusing(ui, EXCUSE_UNBOUNDED);
    SDL_Point title = box_middle(box_take_top(&box, TITLE_HEIGHT));
    ui_text(&quoting, title.x, title.y - 2,
            (Pen){FACE_HEADING, TEXT_HEADING, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, box.w, 0},
            preview->map.name);
    draw_facts(ui, box_take_bottom(&box, FIGURES_HEIGHT), field, game->endless);
    Box rule = box_take_bottom(&box, RULE_ROOM);
    ui_rule(ui, box_middle(rule), rule.w);
    draw_weather(preview, ui, &box, game->difficulty);
    chart_draw(&preview->chart, ui, preview->stage, field->objective, box_inset(box, FRAME_WIDTH));
    draw_lanes(&preview->chart, ui, field);
    ui_styled_panel(ui, box_inset(preview->chart.box, -FRAME_WIDTH), PANEL_HOLLOW);
}

static void list_changes(Fact changes[CHANGES], CinderDifficulty difficulty) {
    const Hardship *hardship = hardship_at(difficulty);
    changes[0] = (Fact){tr("Last foes' health"), words_for_percent(1 + hardship->last_health)};
    changes[1] = (Fact){tr("Foes' speed"), words_for_percent(1 + hardship->speed)};
    changes[2] = (Fact){tr("Time to rest"), words_for_percent(hardship->calm)};
    changes[3] = (Fact){tr("Price of a fall"), words_for_number(hardship->death_price)};
}

/* Takes its room from the right of `row`. */
static void draw_best(const Game *game, Box *row, const char *map, CinderDifficulty difficulty) {
    if (map[0] == '\0') {
        return;
    }
    Score best = progress_score(&game->progress, map, difficulty);
    stars_draw(&game->ui, box_middle(box_take_right(row, MOST_STARS * STAR)), STAR, best.stars);
    box_take_right(row, PADDING);
    if (best.wave > 0) {
        Pen pen = {FACE_BODY, TEXT_SMALL, COLOUR_FADED, ALIGN_RIGHT, row->w * 2 / 3, 0};
        Words wave = words(tr("Best endless wave: %s"), words_for_number(best.wave).text);
        row->w -= ui_text(&game->ui, row->x + row->w, box_middle(*row).y, pen, wave.text);
    }
}

static void draw_choice(Game *game, Box box, CinderDifficulty difficulty, const char *map) {
    static const struct {
        const char *badge, *meaning;
    } choices[CINDER_DIFFICULTY_COUNT] = {
        {"hud-easy",
         TR_LATER("For a first siege. The dead are weak, and the Tree pays little when you fall.")},
        {"hud-normal",
         TR_LATER("The siege as it is meant to be. Spend your gold, and choose where to stand.")},
        {"hud-hard", TR_LATER("The dead are strong and swift, and the Tree can pay for one fall, "
                              "not for two.")}};
    Ui *ui = &game->ui;
    bool lit = difficulty == game->difficulty;
    box = box_inset(ui_styled_panel(ui, box, lit ? PANEL_LIT : PANEL_PLAIN), PADDING);
    Colour colour = lit ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT;
    Fact changes[CHANGES];
    list_changes(changes, difficulty);
    facts_draw(ui, box_take_bottom(&box, FIGURES_HEIGHT - 2), TEXT_LARGE, colour, changes, CHANGES);
    ui_emblem(ui, choices[difficulty].badge, box_middle(box_take_left(&box, BADGE_WIDTH)));
    Box name = box_take_top(&box, TEXT_HEADING + 2);
    draw_best(game, &name, map, difficulty);
    ui_text(ui, name.x, box_middle(name).y,
            (Pen){FACE_HEADING, TEXT_HEADING, colour, ALIGN_LEFT, name.w, 0},
            difficulty_name(difficulty));
    ui_prose(ui, box, (Pen){.colour = lit ? COLOUR_PARCHMENT : COLOUR_FADED},
             tr(choices[difficulty].meaning));
}

static void draw_choices(Game *game, Box room, const char *map) {
    Ui *ui = &game->ui;
    int height = (room.h + GAP) / CINDER_DIFFICULTY_COUNT - GAP;
    Box boxes[CINDER_DIFFICULTY_COUNT];
    for (int i = 0; i < CINDER_DIFFICULTY_COUNT; i++) {
        boxes[i] = (Box){room.x, room.y + i * (height + GAP), room.w, height};
    }
    /* Only a click moves the choice, or the way to the button would cross the others. */
    Ui clicking = *ui;
    clicking.input.pointer_moved = false;
    int focus = (int)game->difficulty;
    ui_choose(&clicking, boxes, CINDER_DIFFICULTY_COUNT,
              input_step(&ui->input, ACTION_UP, ACTION_DOWN), &focus);
    game->difficulty = (CinderDifficulty)focus;
    for (int i = 0; i < CINDER_DIFFICULTY_COUNT; i++) {
        draw_choice(game, boxes[i], (CinderDifficulty)i, map);
        if (i != focus && !ui_hovered(ui, boxes[i])) {
            ui_shade(ui, boxes[i], 0.25f);
        }
    }
    ui_focus(ui, boxes[focus]);
}

/* Half of the page, or more if their figures need it. */
static int choices_width(const Ui *ui, Box page) {
    Fact changes[CHANGES];
    list_changes(changes, 0);
    int needed = facts_width(ui, TEXT_LARGE, changes, CHANGES) + 2 * (FRAME_WIDTH + PADDING);
    return clamp_int(needed, (page.w - GAP) / 2, page.w - GAP - NARROWEST_MAP);
}

/* Endless waves are offered for a map that has been won, and for turning off. */
static Foot foot_of(const Game *game, const char *map) {
    const char *endless = game->endless ? tr("Endless waves: on") : tr("Endless waves: off");
    return (Foot){.onward = tr("To battle"),
                  .extra = game->endless || progress_has_won(&game->progress, map) ? endless : NULL,
                  .hints = {{tr("Difficulty"), ACTION_UP, ACTION_DOWN}}};
}

Scene difficulty_scene(Game *game) {
    Ui *ui = &game->ui;
    Preview preview;
    preview_open(&preview, game);
    int leg = campaign_find(&game->campaign, game->map);
    game_set_backdrop(game, leg >= 0 ? game->campaign.legs[leg].painting : "vale");
    int way = 0;
    while (!way && game_next_bare_frame(game, HEADING)) {
        Box page = game_page(game);
        page = ui_centred(ui, page.w, min_int(page.h, CINDER_DIFFICULTY_COUNT * TALLEST_CHOICE));
        game_heading(game, page, HEADING);
        Box map = page;
        Box choices = box_take_right(&map, choices_width(ui, page));
        box_take_right(&map, GAP);
        draw_preview(&preview, game, map);
        draw_choices(game, choices, preview.map.id);
        Foot foot = foot_of(game, preview.map.id);
        Action taken = game_draw_foot(game, page, &foot);
        game->endless ^= taken == ACTION_EXTRA;
        way = way_of(taken);
    }
    preview_close(&preview);
    if (way > 0) {
        audio_play(ui->audio, "begin");
        return leg >= 0 && !game->endless ? SCENE_STORY : SCENE_SIEGE;
    }
    return game_chooses_maps(game) ? SCENE_MAPS : SCENE_HEROES;
}
