#include "front/ui/hud.h"

#include "front/ui/advice.h"
#include "front/ui/skill_bar.h"
#include "front/ui/widgets.h"

#define MARGIN 2
#define PURSE_WIDTH 250
#define PURSE_HEIGHT 22
#define SMALL_ICON (ICON_SIDE / 2)
#define ADVICE_Y 31
#define BOSS_Y 42
#define BOSS_WIDTH 250
#define BAR_HEIGHT 14
#define CAST_BAR_WIDTH 150
#define CAST_BAR_HEIGHT 12
#define OBJECTIVE_WIDTH 132
#define OBJECTIVE_HEIGHT (ICON_SIDE + 2 * FRAME_WIDTH)
#define CORNER_BUTTON_WIDTH 38
#define CORNER_BUTTON_HEIGHT 16
#define ARROW_INSET 14
#define BANNER_SECONDS 2.6f
#define BANNER_FADE_SECONDS 0.6f
#define LOW_OBJECTIVE 0.3f
#define UNRANKED_X 88
#define NEWS_TOP 64
#define NEWS_WIDTH 270
#define NEWS_HEIGHT 200

void hud_init(Hud *hud, const View *view) {
    *hud = (Hud){
        .health = globe_new(-1), .resource = globe_new(1), .minimap = minimap_new(view->stage)};
}

void hud_free(Hud *hud) {
    globe_free(&hud->health);
    globe_free(&hud->resource);
    minimap_free(&hud->minimap);
}

void hud_announce(Hud *hud, float now, const char *text) {
    hud->banner = words("%s", text);
    hud->banner_at = now;
}

static void draw_purse(Ui *ui, const View *view) {
    const Snapshot *snapshot = view->snapshot;
    Box inside = ui_panel(ui, (Box){(ui->size.x - PURSE_WIDTH) / 2, -FRAME_WIDTH, PURSE_WIDTH,
                                    PURSE_HEIGHT + FRAME_WIDTH});
    int y = box_middle(inside).y + 1;
    Box icon = {inside.x + 4, y - SMALL_ICON / 2, SMALL_ICON, SMALL_ICON};
    Pen pen = {.size = TEXT_LARGE - 1, .colour = COLOUR_LIGHT_GOLD};
    ui_icon(ui, art_icon(view->art, NULL, "icon-gold"), icon, false);
    ui_text(ui, icon.x + icon.w + 3, y, pen, words_for_number(snapshot->gold).text);

    bool waiting = snapshot->next_wave_in > 0;
    icon.x += PURSE_WIDTH / 4;
    pen.colour = COLOUR_PARCHMENT;
    ui_icon(ui, art_icon(view->art, NULL, "icon-wave"), icon, false);
    ui_text(ui, icon.x + icon.w + 3, y, pen,
            words("Wave %d of %d", snapshot->wave + waiting, snapshot->wave_count).text);
    pen = (Pen){.colour = waiting ? COLOUR_SKY : COLOUR_FADED, .align = ALIGN_RIGHT};
    Words state = waiting ? words("comes in %d s", whole_seconds(snapshot->next_wave_in))
                          : words("%s %s left", words_for_number(snapshot->foes_left).text,
                                  snapshot->foes_left == 1 ? "foe" : "foes");
    ui_text(ui, inside.x + inside.w - 4, y, pen, state.text);
}

static void draw_health_bar(const Ui *ui, Box box, const UnitView *unit, Colour colour,
                            const char *label) {
    ui_bar(ui, box, unit->health / max_float(unit->max_health, 1), colour);
    ui_text(ui, box_middle(box).x, box_middle(box).y,
            (Pen){.size = TEXT_SMALL, .align = ALIGN_CENTRE, .width = box.w},
            words("%s%s%s", label, *label ? "    " : "",
                  words_for_share(unit->health, unit->max_health).text)
                .text);
}

static void draw_boss(const Ui *ui, const View *view) {
    const UnitView *boss = &view->snapshot->boss;
    if (!cinder_is_unit(boss->unit)) {
        return;
    }
    Box bar = {(ui->size.x - BOSS_WIDTH) / 2, BOSS_Y, BOSS_WIDTH, BAR_HEIGHT};
    draw_health_bar(ui, bar, boss, COLOUR_BLOOD, view_definition(view, boss->definition)->name);
    int side = PORTRAIT_SIDE / 2 + 2 * SOCKET_WIDTH;
    ui_icon(ui, view->outfits[boss->definition].icon,
            ui_socket(ui, (Box){bar.x - side, bar.y, side, side}, COLOUR_BLOOD), false);
    if (boss->pose == POSE_WINDUP || boss->pose == POSE_CHANNEL) {
        Box cast = {(ui->size.x - CAST_BAR_WIDTH) / 2, bar.y + bar.h, CAST_BAR_WIDTH,
                    CAST_BAR_HEIGHT};
        ui_bar(ui, cast, boss->pose_progress, COLOUR_AMBER);
        ui_text(ui, box_middle(cast).x, box_middle(cast).y,
                (Pen){.size = TEXT_SMALL, .align = ALIGN_CENTRE, .width = cast.w},
                view_definition(view, boss->skill)->name);
    }
}

static void draw_objective(Hud *hud, Ui *ui, const View *view, HudRequest *request) {
    const UnitView *objective = &view->snapshot->objective;
    const DefinitionInfo *definition = view_definition(view, objective->definition);
    Box box = {MARGIN, ui->size.y - OBJECTIVE_HEIGHT - MARGIN, OBJECTIVE_WIDTH, OBJECTIVE_HEIGHT};
    Box inside = ui_panel(ui, box);
    ui_icon(ui, view->outfits[objective->definition].icon,
            (Box){inside.x, inside.y, ICON_SIDE, ICON_SIDE}, objective->health <= 0);
    Box bar = {inside.x + ICON_SIDE + 2, inside.y + inside.h - BAR_HEIGHT, inside.w - ICON_SIDE - 3,
               BAR_HEIGHT - 1};
    Pen pen = {.face = FACE_HEADING, .colour = COLOUR_LIGHT_GOLD, .width = bar.w};
    ui_text(ui, bar.x + 1, inside.y + 7, pen, definition->name);
    bool low = objective->health < objective->max_health * LOW_OBJECTIVE;
    draw_health_bar(ui, bar, objective, low ? COLOUR_DANGER : COLOUR_AMBER, "");
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, definition->name);
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT,
                    "It loses health when a foe reaches it, and when you fall. "
                    "If it runs out, the siege is lost.");
    }
    if (ui_clicked(ui, box)) {
        *request = (HudRequest){.wish = HUD_LOOK_AT, .place = objective->at};
    }
}

static void draw_portrait(Hud *hud, Ui *ui, const View *view, HudRequest *request) {
    const HeroView *hero = &view->snapshot->hero;
    int side = PORTRAIT_SIDE + 2 * FRAME_WIDTH;
    Box box = {MARGIN, MARGIN, side, side};
    Box inside = ui_panel(ui, box);
    ui_icon(ui, view->outfits[hero->body.definition].icon, inside, hero->body.pose == POSE_DEAD);
    if (hero->revives_in > 0) {
        ui_text(ui, box_middle(box).x, box_middle(box).y,
                (Pen){.size = TEXT_BANNER, .colour = COLOUR_WHITE, .align = ALIGN_CENTRE},
                words("%d", whole_seconds(hero->revives_in)).text);
    }
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, view_definition(view, hero->body.definition)->name);
        tooltip_add(&hud->tooltip, COLOUR_FADED, "Click, or press H, to look at your hero.");
    }
    if (ui_clicked(ui, box)) {
        request->wish = HUD_FIND_HERO;
    }
}

static void draw_corner_buttons(Ui *ui, const HudState *state, HudRequest *request) {
    const struct {
        Words label;
        bool lit;
        HudWish wish;
    } buttons[] = {{words("Menu"), false, HUD_MENU},
                   {words("%s", state->paused ? "Resume" : "Pause"), state->paused, HUD_PAUSE},
                   {words("%d\xc3\x97", state->speed), state->speed > 1, HUD_SPEED}};
    Box box = {ui->size.x - MARGIN, MARGIN, CORNER_BUTTON_WIDTH, CORNER_BUTTON_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        box.x -= box.w;
        if (ui_button(ui, box, buttons[i].label.text, buttons[i].lit)) {
            request->wish = buttons[i].wish;
        }
    }
}

static void draw_minimap(Hud *hud, Ui *ui, const View *view, HudRequest *request) {
    Box box = {ui->size.x - MINIMAP_WIDTH - MARGIN, ui->size.y - MINIMAP_HEIGHT - MARGIN,
               MINIMAP_WIDTH, MINIMAP_HEIGHT};
    CinderVec place;
    if (minimap_draw(&hud->minimap, ui, view, box, &place) &&
        (hud->minimap.dragging || ui->input.right_click)) {
        *request =
            (HudRequest){.wish = hud->minimap.dragging ? HUD_LOOK_AT : HUD_WALK_TO, .place = place};
    }
}

static void draw_messages(const Hud *hud, const Ui *ui, const View *view, const HudState *state) {
    if (!hud->read_only) {
        Words advice = state->paused && !state->aiming->on
                           ? words("Press Space to go on. You can give an order meanwhile.")
                           : advice_for(view->snapshot, view->description, state->aiming);
        ui_ribbon(ui, ui->size.x / 2, ADVICE_Y, (Pen){0}, advice.text);
    }

    float left = hud->banner_at + BANNER_SECONDS - ui->seconds;
    Pen pen = {FACE_HEADING, TEXT_BANNER, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, ui->size.x, 0};
    if (state->paused && !hud->read_only) {
        ui_text(ui, ui->size.x / 2, ui->size.y / 4, pen, "Paused");
    } else if (left > 0) {
        pen.face = FACE_BODY; /* the other's 1 reads as a letter */
        pen.fade = max_float(1 - left / BANNER_FADE_SECONDS, 0);
        ui_text(ui, ui->size.x / 2, ui->size.y / 4, pen, hud->banner.text);
    }
    if (state->aiming->on && !ui->pointer_taken && view->snapshot->aim_refusal[0]) {
        ui_ribbon(ui, ui->pointer.x, ui->pointer.y + ICON_SIDE, (Pen){.colour = COLOUR_BAD},
                  words_as_sentence(view->snapshot->aim_refusal).text);
    }
}

HudRequest hud_draw(Hud *hud, Ui *ui, const View *view, const HudState *state) {
    HudRequest request = {0};
    int top = skill_bar_draw(hud, ui, view, state->aiming, &request);
    draw_objective(hud, ui, view, &request);
    draw_minimap(hud, ui, view, &request);
    draw_portrait(hud, ui, view, &request);
    draw_corner_buttons(ui, state, &request);
    draw_purse(ui, view);
    draw_boss(ui, view);
    if (state->unranked) {
        ui_ribbon(ui, UNRANKED_X, MARGIN + CORNER_BUTTON_HEIGHT / 2, (Pen){.colour = COLOUR_AMBER},
                  "Unranked");
    }
    if (!state->covered) {
        int ceiling = ADVICE_Y + ARROW_INSET + FRAME_WIDTH;
        draw_foe_arrows(ui, view,
                        (Box){ARROW_INSET, ceiling, ui->size.x - 2 * ARROW_INSET,
                              top - ceiling - ARROW_INSET / 2});
        draw_messages(hud, ui, view, state);
        toasts_draw(&hud->toasts, ui, top - ARROW_INSET);
    }
    tooltip_show(&hud->tooltip, ui);
    return request;
}

void hud_draw_news(const Hud *hud, const Ui *ui, bool covered) {
    Box beside = {MARGIN, NEWS_TOP, NEWS_WIDTH, NEWS_HEIGHT};
    Box above = {MARGIN, MARGIN, ui->size.x - 2 * MARGIN, BOSS_Y};
    toasts_draw_news(&hud->news, ui, covered ? above : beside);
}
