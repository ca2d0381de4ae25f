#include "front/ui/hud.h"

#include "front/ui/advice.h"
#include "front/ui/dash_button.h"
#include "front/ui/growth_hud.h"
#include "front/ui/lane.h"
#include "front/ui/omen_offers.h"
#include "front/ui/omen_tally.h"
#include "front/ui/skill_bar.h"
#include "front/ui/top_bar.h"
#include "front/ui/wave_preview.h"
#include "front/ui/widgets.h"

#define PORTRAIT_FRAME (PORTRAIT_SIDE + 2 * FRAME_WIDTH)
#define ADVICE_DROP 8
#define ADVICE_HEIGHT 15
#define BANNER_GAP 5
#define MESSAGE_BAND 64
#define LANE_MARGIN (PORTRAIT_FRAME + BOOK_BUTTONS_WIDTH + HUD_MARGIN)
#define PAD_CAP_OVERHANG 8 /* of the shop's, past its button */
#define LEAST_CARDS_WIDTH 228
#define MOST_CARDS_WIDTH 388
#define CARDS_WIDTH_STEP 32
#define TOAST_RISE 6
#define SPEED_BUTTON_WIDTH 26 /* when longer words need the room */
#define BOONS_TOP 84
#define BAR_HEIGHT 13
#define OBJECTIVE_WIDTH 128
#define OBJECTIVE_HEIGHT (ICON_SIDE + 2 * FRAME_WIDTH + 2)
#define CORNER_BUTTON_WIDTH 38
#define CORNER_BUTTON_HEIGHT 16
#define UNDER_TIMELINE 44
#define DASH_ROOM 26 /* under the portrait */
#define ARROW_INSET 14
#define LOW_OBJECTIVE 0.3f
#define UNRANKED_LEFT 64
#define UNRANKED_Y 70
#define NEWS_TOP 78
#define NEWS_WIDTH 270
#define NEWS_HEIGHT 186
#define COVERED_NEWS_HEIGHT 32

void hud_init(Hud *hud) {
    *hud = (Hud){.health = globe_new(-1), .resource = globe_new(1)};
}

void hud_free(Hud *hud) {
    globe_free(&hud->health);
    globe_free(&hud->resource);
    minimap_free(&hud->minimap);
}

void hud_hear(Hud *hud, const Ui *ui, const View *view, const Cue *cue) {
    const Snapshot *snapshot = view->snapshot;
    int32_t to_come = snapshot->wave_count - cue->detail;
    Banner banner = {.colour = COLOUR_LIGHT_GOLD, .raised_at = ui->seconds};
    omen_tally_hear(hud, ui, view, cue);
    if (cue->kind == CUE_WAVE_START) {
        banner.title =
            to_come > 0 ? words(tr("Wave %d"), cue->detail) : words("%s", tr("The last wave"));
        banner.detail = words("%s", running_omen_name(view, cue->detail));
        banner.colour = to_come > 0 ? COLOUR_LIGHT_GOLD : ui_colour(ui, MEANING_HARM);
    } else if (cue->kind == CUE_WAVE_END) {
        banner.title = words("%s", tr("Wave cleared"));
        banner.detail =
            to_come > 0 && snapshot->wave_count < ENDLESS_WAVES
                ? words(tr_count("%d wave to come", "%d waves to come", to_come), to_come)
                : banner.detail;
        banner.colour = ui_colour(ui, MEANING_GOOD);
    } else if (cue->kind == CUE_LEVEL) {
        banner.title = words(tr("Level %d"), cue->detail);
        banner.detail = hud->read_only || hud->is_taught
                            ? banner.detail
                            : words(tr("Press %s to spend your skill points"),
                                    input_label(&ui->input, ACTION_BOOK).text);
        banner.colour = COLOUR_SKY;
        level_bar_flash(hud, ui->seconds);
    } else if (cue->kind == CUE_DEATH && cinder_same_unit(cue->unit, snapshot->hero.body.unit)) {
        banner.title = words("%s", tr("You have fallen"));
        banner.colour = ui_colour(ui, MEANING_HARM);
    } else if (cue->kind == CUE_SPAWN && cinder_same_unit(cue->unit, snapshot->boss.unit)) {
        banner.title = words("%s", view_definition(view, cue->definition)->name);
        banner.colour = ui_colour(ui, MEANING_HARM);
    } else {
        return;
    }
    hud->banner = banner;
}

static void draw_objective(Hud *hud, Ui *ui, const View *view, HudRequest *request) {
    const UnitView *objective = &view->snapshot->objective;
    const DefinitionInfo *definition = view_definition(view, objective->definition);
    Meter *meter = &hud->objective;
    meter_follow(meter, objective->health / max_float(objective->max_health, 1), ui->seconds);
    Box box = {HUD_MARGIN, ui->size.y - OBJECTIVE_HEIGHT - HUD_MARGIN, OBJECTIVE_WIDTH,
               OBJECTIVE_HEIGHT};
    hud->pieces.objective = box;
    Box inside =
        box_inset(ui_styled_panel(ui, box, meter_is_hurt(meter) ? PANEL_LIT : PANEL_PLAIN), 1);
    ui_icon(ui, view->outfits[objective->definition].icon, box_take_left(&inside, ICON_SIDE),
            objective->health <= 0);
    box_take_left(&inside, 2);
    Box bar = box_take_bottom(&inside, BAR_HEIGHT);
    ui_text(ui, inside.x + 1, box_middle(inside).y,
            (Pen){FACE_HEADING, TEXT_LARGE - 1, COLOUR_LIGHT_GOLD, ALIGN_LEFT, inside.w - 2, 0},
            definition->name);
    ui_trailing_bar(ui, bar, meter->level, meter->trail,
                    meter->share < LOW_OBJECTIVE ? ui_colour(ui, MEANING_HARM) : COLOUR_AMBER);
    ui_text(
        ui, box_middle(bar).x, box_middle(bar).y,
        (Pen){.size = TEXT_SMALL, .colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .width = bar.w},
        words_for_share(objective->health, objective->max_health).text);
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, definition->name);
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT,
                    tr("It loses health when a foe reaches it, and when you fall. "
                       "If it runs out, the siege is lost."));
    }
    if (ui_clicked(ui, box)) {
        *request = (HudRequest){.wish = HUD_LOOK_AT, .place = objective->at};
    }
}

static void draw_portrait(Hud *hud, Ui *ui, const View *view, HudRequest *request) {
    const HeroView *hero = &view->snapshot->hero;
    Box box = {HUD_MARGIN, HUD_MARGIN, PORTRAIT_FRAME, PORTRAIT_FRAME};
    Box inside = box_inset(box, FRAME_WIDTH);
    ui_fill(ui, inside, COLOUR_NIGHT);
    ui_icon(ui, view->outfits[hero->body.definition].icon, inside, hero->body.pose == POSE_DEAD);
    hud->revival = hero->revives_in > 0 ? max_int(hud->revival, hero->revives_in) : 0;
    if (hero->revives_in > 0) {
        ui_countdown(ui, inside, (float)hero->revives_in / (float)hud->revival);
        ui_text(ui, box_middle(box).x, box_middle(box).y,
                (Pen){.size = TEXT_BANNER,
                      .colour = COLOUR_WHITE,
                      .align = ALIGN_CENTRE,
                      .width = inside.w},
                words("%d", whole_seconds(hero->revives_in)).text);
    }
    ui_styled_panel(ui, box, PANEL_HOLLOW);
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, view_definition(view, hero->body.definition)->name);
        tooltip_add(&hud->tooltip, COLOUR_FADED,
                    words(tr("Press %s to look at your hero."),
                          input_label(&ui->input, ACTION_FIND_HERO).text)
                        .text);
    }
    if (ui_clicked(ui, box)) {
        request->wish = HUD_FIND_HERO;
    }
}

static void draw_corner_buttons(Hud *hud, Ui *ui, const HudState *state, HudRequest *request) {
    Box row = {0, HUD_MARGIN, ui->size.x - HUD_MARGIN, CORNER_BUTTON_HEIGHT};
    hud->pieces.menu =
        box_take_right(&row, ui_button_width(ui, row.h, CORNER_BUTTON_WIDTH, tr("Menu")));
    if (ui_button(ui, hud->pieces.menu, tr("Menu"), false)) {
        request->wish = HUD_MENU;
    }
    int width = ui_button_width(ui, row.h, CORNER_BUTTON_WIDTH, tr("Pause"));
    width = ui_button_width(ui, row.h, width, tr("Resume"));
    if (ui_button(ui, box_take_right(&row, width), state->paused ? tr("Resume") : tr("Pause"),
                  state->paused)) {
        request->wish = HUD_PAUSE;
    }
    width = width > CORNER_BUTTON_WIDTH + FRAME_WIDTH ? SPEED_BUTTON_WIDTH : CORNER_BUTTON_WIDTH;
    if (ui_button(ui, box_take_right(&row, width), words("%d\xc3\x97", state->speed).text,
                  state->speed > 1)) {
        request->wish = HUD_SPEED;
    }
}

static void draw_minimap(Hud *hud, Ui *ui, const View *view, HudRequest *request) {
    Box box = {ui->size.x - MINIMAP_WIDTH - HUD_MARGIN, ui->size.y - MINIMAP_HEIGHT - HUD_MARGIN,
               MINIMAP_WIDTH, MINIMAP_HEIGHT};
    CinderVec place;
    if (minimap_draw(&hud->minimap, ui, view, box, &place) &&
        (hud->minimap.dragging || ui->input.right_click)) {
        *request =
            (HudRequest){.wish = hud->minimap.dragging ? HUD_LOOK_AT : HUD_WALK_TO, .place = place};
    }
}

Box hud_lane(const Hud *hud, const Ui *ui, int top, int height) {
    int margin = LANE_MARGIN + (ui->input.uses_pad ? PAD_CAP_OVERHANG : 0);
    Box lane = {margin, top, ui->size.x - 2 * margin, height};
    for (Obstacle obstacle = 0; obstacle < OBSTACLE_COUNT; obstacle++) {
        lane = lane_beside(lane, hud->obstacles[obstacle]);
    }
    return lane;
}

/* Returns its height. */
static int draw_advice(const Hud *hud, const Ui *ui, const View *view, const HudState *state,
                       int top) {
    if (hud->read_only || hud->is_taught) {
        return 0;
    }
    Words advice = state->paused && !state->aiming->on
                       ? words(tr("Paused. Press %s to go on. You can give an order meanwhile."),
                               input_label(&ui->input, ACTION_PAUSE).text)
                       : advice_for(view->snapshot, view->description, state->aiming, &ui->input);
    return lane_say(ui, hud_lane(hud, ui, top, 2 * ADVICE_HEIGHT), (Pen){0}, advice.text);
}

static void draw_messages(const Hud *hud, const Ui *ui, const View *view, const HudState *state,
                          int top) {
    top += max_int(draw_advice(hud, ui, view, state, top), ADVICE_HEIGHT) + BANNER_GAP;
    top = max_int(top, hud->lesson.y + hud->lesson.h + BANNER_GAP);
    Box lane = hud_lane(hud, ui, top, 2 * MESSAGE_BAND);
    /* It fades like any other, since a pause is for looking at the field. */
    Banner paused = {
        .title = words("%s", tr("Paused")), .colour = COLOUR_LIGHT_GOLD, .raised_at = hud->ran_at};
    box_take_top(&lane,
                 banner_draw(state->paused && !hud->read_only ? &paused : &hud->banner, ui, lane));
    banner_draw(&hud->verdict, ui, lane);
    if (state->aiming->on && ui->pointer.x >= 0 && !ui->pointer_taken &&
        view->snapshot->aim_refusal[0]) {
        Ui loose = ui_excusing(ui, EXCUSE_MOVING);
        ui_ribbon(&loose, ui->pointer.x, ui->pointer.y + ICON_SIDE,
                  (Pen){.colour = ui_colour(ui, MEANING_BAD)},
                  words_as_sentence(view->snapshot->aim_refusal).text);
    }
}

static void draw_growth(Hud *hud, Ui *ui, const View *view, HudRequest *request) {
    SDL_Point low = {ui->size.x - HUD_MARGIN - MINIMAP_WIDTH, ui->size.y - HUD_MARGIN};
    belt_draw(hud, ui, view, low, request);
    Box left = {HUD_MARGIN, 0, OBJECTIVE_WIDTH, low.y - OBJECTIVE_HEIGHT};
    hud->obstacles[OBSTACLE_BOONS] = boons_draw(hud, ui, view, (SDL_Point){HUD_MARGIN, BOONS_TOP});
    if (!hud->read_only) {
        book_buttons_draw(hud, ui, &view->snapshot->hero,
                          (SDL_Point){PORTRAIT_FRAME + 2 * HUD_MARGIN, HUD_MARGIN}, request);
        dash_button_draw(hud, ui, &view->snapshot->hero,
                         (SDL_Point){HUD_MARGIN, PORTRAIT_FRAME + 2 * HUD_MARGIN});
        repair_button_draw(hud, ui, view, &left, request);
    }
    hud->obstacles[OBSTACLE_RUNNING_OMENS] = running_omens_draw(hud, ui, view, left);
}

/* The narrowest at which they and the preview over them fit. */
static int width_of_cards(const Ui *ui, const View *view, int height) {
    int width = LEAST_CARDS_WIDTH;
    while (width < MOST_CARDS_WIDTH &&
           wave_preview_spread_height(view->snapshot, width) + omen_cards_height(ui, view, width) >
               height) {
        width += CARDS_WIDTH_STEP;
    }
    return width;
}

static void draw_next_wave(Hud *hud, Ui *ui, const View *view, bool as_cards, HudRequest *request) {
    int top = hud->read_only ? UNDER_TIMELINE : HUD_MARGIN + CORNER_BUTTON_HEIGHT;
    Box commands = hud->obstacles[OBSTACLE_COMMANDS];
    int height = (commands.w > 0 ? commands.y : commands.y + commands.h) - top;
    int width = as_cards ? width_of_cards(ui, view, height)
                         : max_int(wave_preview_width(ui, view->snapshot),
                                   omen_row_width(ui, view->snapshot));
    Box column = {ui->size.x - HUD_MARGIN - width, top, width, height};
    wave_preview_draw(hud, ui, view, &column, as_cards, request);
    omen_offers_draw(hud, ui, view, &column, as_cards, request);
    hud->obstacles[OBSTACLE_NEXT_WAVE] = (Box){column.x, top, width, column.y - top};
}

static void draw_building(Hud *hud, Ui *ui, const View *view, Box held, int bottom,
                          HudRequest *request) {
    if (!cinder_is_unit(view->snapshot->building.body.unit)) {
        return;
    }
    int top = PORTRAIT_FRAME + HUD_MARGIN;
    Box room = {HUD_MARGIN, top, ui->size.x - 2 * HUD_MARGIN, bottom - top};
    room = lane_beside(room, hud->obstacles[OBSTACLE_NEXT_WAVE]);
    hud->building = building_panel_draw(ui, &hud->tooltip, view, room, held);
    hud->obstacles[OBSTACLE_BUILDING] = hud->building.box;
    *request = hud->building.has_pointer ? (HudRequest){0} : *request;
}

static void draw_unranked(const Ui *ui) {
    Pen pen = {.colour = ui_colour(ui, MEANING_CAUTION), .width = LANE_MARGIN - UNRANKED_LEFT};
    const char *text = tr("Unranked");
    ui_ribbon(ui, UNRANKED_LEFT + ui_text_width(ui, pen, text) / 2, UNRANKED_Y, pen, text);
}

HudRequest hud_draw(Hud *hud, Ui *ui, const View *view, const HudState *state) {
    HudRequest request = {0};
    /* Or another of its buttons would come under the pointer. */
    Box held = hud->building.has_pointer ? hud->building.box : (Box){0};
    hud->building = (BuildingWish){0};
    SDL_zeroa(hud->obstacles);
    hud->has_just_ordered =
        ui->input.right_held || (hud->has_just_ordered && !ui->input.pointer_moved);
    hud->ran_at = state->paused ? hud->ran_at : ui->seconds;
    int top = skill_bar_draw(hud, ui, view, state->aiming, &request);
    draw_objective(hud, ui, view, &request);
    draw_minimap(hud, ui, view, &request);
    draw_portrait(hud, ui, view, &request);
    draw_growth(hud, ui, view, &request);
    draw_corner_buttons(hud, ui, state, &request);
    bool shows_cards = omen_offers_unfold(hud, ui, view->snapshot, state) && !state->covered;
    hud->omens.cards = (Box){0};
    if (!hud->hides_waves) {
        draw_next_wave(hud, ui, view, shows_cards, &request);
    }
    int headroom = top_bar_draw(hud, ui, view);
    if (state->unranked && !hud->is_taught) {
        draw_unranked(ui);
    }
    if (!state->covered) {
        if (!state->aiming->on) {
            draw_building(hud, ui, view, held, top, &request);
        }
        int ceiling = max_int(headroom + 2 * ADVICE_DROP, PORTRAIT_FRAME + DASH_ROOM) + ARROW_INSET;
        draw_foe_arrows(ui, view,
                        (Box){ARROW_INSET, ceiling, ui->size.x - 2 * ARROW_INSET,
                              top - ceiling - ARROW_INSET / 2},
                        hud->obstacles, OBSTACLE_COUNT);
        draw_messages(hud, ui, view, state, headroom + 1);
        toasts_draw(&hud->toasts, ui,
                    hud_lane(hud, ui, top - TOAST_RISE - MESSAGE_BAND, MESSAGE_BAND));
    }
    if (!hud->read_only) { /* a replay's is shown later, over its timeline */
        tooltip_show(&hud->tooltip, ui);
    }
    return request;
}

void hud_draw_news(const Hud *hud, const Ui *ui, bool covered) {
    Box beside = {HUD_MARGIN, NEWS_TOP, NEWS_WIDTH, NEWS_HEIGHT};
    Box above = {HUD_MARGIN, HUD_MARGIN, ui->size.x - 2 * HUD_MARGIN, COVERED_NEWS_HEIGHT};
    toasts_draw_news(&hud->news, ui, covered ? above : beside);
}
