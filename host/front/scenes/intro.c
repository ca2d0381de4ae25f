#include "front/input/keys.h"
#include "front/scenes/game.h"
#include "front/scenes/pages.h"
#include "front/ui/legend.h"

#define CAPTION_HEIGHT 104
#define CAPTION_WIDTH 560
#define CAPTION_OPACITY 0.86f
#define HEADING_DROP 28
#define LINE_PITCH 14
#define FIRST_LINE_SECONDS 0.5f
#define SECONDS_A_LINE 1.1f
#define PAGE_FADE_SECONDS 0.8f
#define DOT_PITCH 12
#define DOT_SIDE 7
#define SKIP_WIDTH 70
#define BUTTON_SIDE 16
#define EDGE 8

static uint32_t paint_dusk(const Plate *plate, int x, int y) {
    float down = (float)y * 2.5f / (float)plate->size.y;
    return pixel_of(COLOUR_BLACK, banded(down, 14, x, y) * CAPTION_OPACITY);
}

static void draw_caption(Game *game, const Page *page, float age) {
    Ui *ui = &game->ui;
    int top = game_point(game, (SDL_Point){0, DESIGN_HEIGHT - CAPTION_HEIGHT}).y;
    ui_plate(ui, (Box){0, top, ui->size.x + 1, CAPTION_HEIGHT}, paint_dusk, 0);
    ui_shade(ui,
             (Box){0, top + CAPTION_HEIGHT, ui->size.x + 1, ui->size.y - top - CAPTION_HEIGHT + 1},
             CAPTION_OPACITY);
    Pen pen = {FACE_HEADING, TEXT_HEADING, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, CAPTION_WIDTH, 0};
    int y = top + HEADING_DROP;
    ui_text(ui, ui->size.x / 2, y - 3, pen, page->heading);
    pen = (Pen){.size = TEXT_LARGE, .align = ALIGN_CENTRE, .width = CAPTION_WIDTH};
    for (int i = 0; i < page->line_count; i++) {
        y += LINE_PITCH;
        pen.fade =
            clamp_float(1 - (age - FIRST_LINE_SECONDS - (float)i * SECONDS_A_LINE) * 2, 0, 1);
        ui_text(ui, ui->size.x / 2, y, pen, page->lines[i]);
    }
}

static void draw_controls(Game *game) {
    Ui *ui = &game->ui;
    Box box = panel_open(ui, 2 * LEGEND_WIDTH + 2 * PANEL_BORDER, legend_height(2),
                         "How to hold the road", COLOUR_LIGHT_GOLD);
    legend_draw(ui, box, 2);
}

/* Returns the page that the player wants, which may be off either end. */
static int draw_navigation(Game *game, int page, int count) {
    Ui *ui = &game->ui;
    SDL_Point foot =
        game_point(game, (SDL_Point){DESIGN_WIDTH / 2, DESIGN_HEIGHT - EDGE - BUTTON_SIDE / 4});
    Box dots = box_round(foot, count * DOT_PITCH, BUTTON_SIDE);
    int step = ui_step(ui, SDLK_LEFT, SDLK_RIGHT) + input_pressed(&ui->input, SDLK_RETURN) +
               input_pressed(&ui->input, SDLK_SPACE);
    step -= ui_arrow_button(
        ui, (Box){dots.x - BUTTON_SIDE - EDGE, dots.y, BUTTON_SIDE, BUTTON_SIDE}, ARROW_WAYS / 2);
    step += ui_arrow_button(ui, (Box){dots.x + dots.w + EDGE, dots.y, BUTTON_SIDE, BUTTON_SIDE}, 0);
    Box skip = {foot.x + DESIGN_WIDTH / 2 - EDGE - SKIP_WIDTH, dots.y, SKIP_WIDTH, BUTTON_SIDE};
    Words label = words("%s (%s)", page + 1 < count ? "Skip" : "Done", key_name(KEY_BACK));
    if (ui_button(ui, skip, label.text, false) || input_pressed(&ui->input, KEY_BACK)) {
        step = count;
    }
    for (int i = 0; i < count; i++) {
        Box dot = box_take_left(&dots, DOT_PITCH);
        ui_plate(ui, box_round(box_middle(dot), DOT_SIDE, DOT_SIDE), paint_jewel,
                 i == page ? COLOUR_LIGHT_GOLD : COLOUR_IRON);
        step = ui_clicked(ui, dot) ? i - page : step;
    }
    return page + step + (ui->input.left_click && !ui->pointer_taken);
}

/* Returns the page to go on to. The one after the story's last is the controls. */
static int show_page(Game *game, const Pages *pages, int index, int count) {
    const Page *page = index < (int)pages->list.count ? &pages->list.items[index] : NULL;
    if (page && *page->painting) {
        game_set_backdrop(game, page->painting);
    }
    float age = 0;
    int wanted = index;
    while (wanted == index && game_next_bare_frame(game, page ? page->heading : "Controls")) {
        age += game->frame_seconds;
        if (page) {
            draw_caption(game, page, age);
        } else {
            draw_controls(game);
        }
        wanted = draw_navigation(game, index, count);
    }
    return wanted;
}

/* Returns whether the player went on past the end, and not back past the beginning. */
static bool tell(Game *game, const char *name, bool with_controls) {
    Pages pages;
    Error error;
    if (!pages_read(game->options->places.assets.text, name, &pages, &error)) {
        game_explain(game, "The story cannot be told", error.text);
        return true;
    }
    int count = (int)pages.list.count + with_controls;
    int page = 0;
    while (page >= 0 && page < count && !game->quitting) {
        transition_begin(&game->transition, &game->ui, PAGE_FADE_SECONDS);
        audio_play(game->ui.audio, "page");
        page = show_page(game, &pages, page, count);
    }
    pages_free(&pages);
    return page >= 0;
}

Scene intro_scene(Game *game) {
    tell(game, "intro", true);
    return SCENE_TITLE;
}

Scene story_scene(Game *game) {
    const Leg *leg = &game->campaign.legs[campaign_find(&game->campaign, game->map)];
    return tell(game, leg->story, false) ? SCENE_SIEGE : SCENE_DIFFICULTY;
}

Scene epilogue_scene(Game *game) {
    return tell(game, game->campaign.ending, false) ? SCENE_CREDITS : SCENE_MAPS;
}
