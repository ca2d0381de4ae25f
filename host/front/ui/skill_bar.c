#include "front/ui/skill_bar.h"

#include "front/ui/growth_hud.h"
#include "front/ui/skill_slot.h"
#include "front/ui/widgets.h"

#define MAIN_SLOTS (CINDER_SLOT_PASSIVE + 1)
#define SLOT_RISE 41 /* from the bottom of the screen to the top of a slot */
#define BAR_WIDTH (MAIN_SLOTS * SLOT_SIDE)
#define PLINTH_HEIGHT 12
#define BRICK_WIDTH 18
#define BRICK_HEIGHT 4
#define GAUGE_HEIGHT 12
#define BUFF_SIDE (ICON_SIDE / 2 + 2 * SOCKET_WIDTH)
#define BUFF_PITCH (BUFF_SIDE + 1)
#define WANING_TICKS (2 * CINDER_TICKS_PER_SECOND) /* a buff blinks for its last */
#define BLINK_TICKS 12
#define HARM_MARK 10

static void describe_pool(Tooltip *tooltip, Box box, const char *name, const ResourceView *pool) {
    tooltip_start(tooltip, box, name);
    tooltip_add(tooltip, COLOUR_PARCHMENT, words_for_share(pool->amount, pool->maximum).text);
    if (pool->regen != 0) {
        tooltip_add(tooltip, COLOUR_FADED,
                    words(pool->regen > 0 ? tr("Gains %s a second") : tr("Loses %s a second"),
                          words_for_number(fabsf(pool->regen)).text)
                        .text);
    }
}

static float pool_share(const ResourceView *pool) {
    return pool->maximum > 0 ? pool->amount / pool->maximum : 0;
}

static Colour pool_colour(const View *view, const ResourceView *pool) {
    Colour colour = view_definition(view, pool->stat)->colour;
    return colour ? colour : COLOUR_BLUE;
}

static void draw_globe(Hud *hud, Ui *ui, Globe *globe, const char *name, const ResourceView *pool,
                       Colour colour) {
    SDL_Point centre = {ui->size.x / 2 + globe->outward * (BAR_WIDTH / 2 + GLOBE_RADIUS + 1),
                        ui->size.y - GLOBE_RADIUS - 2};
    Box box = globe_draw(globe, ui, centre, pool_share(pool), colour);
    hud->pieces.resource = globe == &hud->resource ? box : hud->pieces.resource;
    if (pool->maximum <= 0) {
        return;
    }
    Pen pen = {.align = ALIGN_CENTRE, .width = box.w - 2 * FRAME_WIDTH};
    Words figure = words_for_share(pool->amount, pool->maximum);
    if (ui_text_width(ui, (Pen){0}, figure.text) > pen.width) {
        figure = words_for_number(ceilf(pool->amount));
    }
    ui_text(ui, centre.x, centre.y, pen, figure.text);
    pen.size = TEXT_SMALL - 1;
    pen.width = GLOBE_RADIUS * 5 / 3;
    ui_text(ui, centre.x, centre.y + TEXT_NORMAL, pen, name);
    if (ui_hovered(ui, box)) {
        describe_pool(&hud->tooltip, box, name, pool);
    }
}

static int draw_gauges(Hud *hud, Ui *ui, const View *view, int left, int bottom) {
    for (int i = 1; i < CINDER_MAX_RESOURCES; i++) {
        const ResourceView *pool = &view->snapshot->hero.resources[i];
        if (!pool->stat) {
            continue;
        }
        const char *name = view_definition(view, pool->stat)->name;
        bottom -= GAUGE_HEIGHT;
        Box box = {left, bottom, BAR_WIDTH, GAUGE_HEIGHT};
        ui_bar(ui, box, pool_share(pool), pool_colour(view, pool));
        ui_text(ui, box_middle(box).x, box_middle(box).y,
                (Pen){.size = TEXT_SMALL, .align = ALIGN_CENTRE, .width = box.w},
                words("%s  %s", name, words_for_share(pool->amount, pool->maximum).text).text);
        if (ui_hovered(ui, box)) {
            describe_pool(&hud->tooltip, box, name, pool);
        }
    }
    return bottom;
}

static void draw_buff(Hud *hud, Ui *ui, const View *view, const BuffView *buff, Box box) {
    const DefinitionInfo *definition = view_definition(view, buff->definition);
    bool harmful = definition->flags & CINDER_BUFF_HARMFUL;
    ui_icon(ui, view->outfits[buff->definition].icon,
            ui_socket(ui, box, harmful ? ui_colour(ui, MEANING_HARM) : ui_colour(ui, MEANING_GOOD)),
            false);
    if (buff->ticks_left > 0 && buff->ticks_left < WANING_TICKS &&
        (ui->settings->reduced_flashes || buff->ticks_left / BLINK_TICKS % 2)) {
        ui_shade(ui, box, 0.45f);
    }
    if (harmful) {
        ui_plate(ui,
                 box_round((SDL_Point){box.x + SOCKET_WIDTH, box.y + SOCKET_WIDTH}, HARM_MARK,
                           HARM_MARK),
                 paint_arrow, arrow_variant(ARROW_WAYS / 4, ui_colour(ui, MEANING_HARM)));
    }
    Pen pen = {.size = TEXT_SMALL - 1, .align = ALIGN_RIGHT, .width = box.w};
    if (buff->ticks_left > 0) {
        ui_text(ui, box.x + box.w, box.y + box.h - 3, pen,
                words("%d", whole_seconds(buff->ticks_left)).text);
    }
    if (buff->stacks > 1) {
        ui_text(ui, box.x + box.w, box.y + 3, pen, words("\xc3\x97%d", buff->stacks).text);
    }
    /* It stands over the field, so it lets an order through, and then keeps quiet. */
    if (SDL_PointInRect(&ui->pointer, &box) && !hud->has_just_ordered) {
        tooltip_start(&hud->tooltip, box, definition->name);
        hud->tooltip.icon = view->outfits[buff->definition].icon;
        tooltip_add(&hud->tooltip, COLOUR_BAD, harmful ? tr("Harmful") : "");
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT,
                    words_for_effect(&(SkillFigures){definition, definition->damage, 0, ""}).text);
    }
}

static uint32_t paint_plinth(const Plate *plate, int x, int y) {
    static const int rail[] = {0, 3, 2, 0};
    (void)plate;
    if (y < (int)COUNT_OF(rail)) {
        return ramp_pixel(RAMP_STEEL, rail[y]);
    }
    int course = y / BRICK_HEIGHT;
    x += course * BRICK_WIDTH / 2;
    if (x % BRICK_WIDTH == 0 || y % BRICK_HEIGHT == BRICK_HEIGHT - 1) {
        return ramp_pixel(RAMP_IRON, 0);
    }
    bool pale = noise_white(x / BRICK_WIDTH, course, 1) > 0.5f;
    return ramp_pixel(RAMP_IRON, 1 + pale + (y % BRICK_HEIGHT == 0));
}

/* A hero's own commands stand in a row over the minimap. */
static void draw_slots(Hud *hud, Ui *ui, const View *view, const Aiming *aiming, SDL_Point corner,
                       HudRequest *request) {
    SDL_Point command = {ui->size.x - HUD_MARGIN,
                         ui->size.y - HUD_MARGIN - MINIMAP_HEIGHT - SLOT_RISE};
    for (int slot = CINDER_SLOT_COUNT - 1; slot >= 0; slot--) {
        SDL_Point at = {corner.x + slot * SLOT_SIDE, corner.y};
        if (slot >= MAIN_SLOTS) {
            if (!view->snapshot->hero.slots[slot].skill) {
                continue;
            }
            command.x -= SLOT_SIDE;
            at = command;
        }
        hud->pieces.slots[slot] = (Box){at.x, at.y, SLOT_SIDE, SLOT_SIDE};
        HudWish wish = skill_slot_draw(hud, ui, view, (CinderSlot)slot, at,
                                       slot < MAIN_SLOTS ? LEVEL_BAR_HEIGHT : 0,
                                       aiming->on && (int)aiming->slot == slot);
        if (wish != HUD_NOTHING) {
            *request = (HudRequest){.wish = wish, .slot = (CinderSlot)slot};
        }
    }
    hud->obstacles[OBSTACLE_COMMANDS] =
        (Box){command.x, command.y, ui->size.x - HUD_MARGIN - command.x, SLOT_RISE};
}

int skill_bar_draw(Hud *hud, Ui *ui, const View *view, const Aiming *aiming, HudRequest *request) {
    const HeroView *hero = &view->snapshot->hero;
    SDL_Point corner = {(ui->size.x - BAR_WIDTH) / 2, ui->size.y - SLOT_RISE};
    Box plinth = {0, ui->size.y - PLINTH_HEIGHT, ui->size.x + 1, PLINTH_HEIGHT + 1};
    ui_hovered(ui, plinth);
    ui_plate(ui, plinth, paint_plinth, 0);
    ui_panel(ui, (Box){corner.x - GLOBE_RADIUS, corner.y - LEVEL_BAR_HEIGHT - FRAME_WIDTH,
                       BAR_WIDTH + 2 * GLOBE_RADIUS,
                       SLOT_RISE + LEVEL_BAR_HEIGHT + 2 * FRAME_WIDTH + 1});

    ResourceView health = {0, hero->body.health, hero->body.max_health, hero->health_regen};
    const ResourceView *first = &hero->resources[0];
    draw_globe(hud, ui, &hud->health, tr("Health"), &health, COLOUR_BLOOD);
    draw_globe(hud, ui, &hud->resource, view_definition(view, first->stat)->name, first,
               pool_colour(view, first));

    Box level = {corner.x, corner.y - LEVEL_BAR_HEIGHT, BAR_WIDTH, LEVEL_BAR_HEIGHT};
    level_bar_draw(hud, ui, hero, level, request);
    draw_slots(hud, ui, view, aiming, corner, request);

    int top = draw_gauges(hud, ui, view, corner.x, level.y - UPGRADE_HEIGHT - 1) - BUFF_SIDE - 1;
    int x = (ui->size.x - (int)hero->buff_count * BUFF_PITCH) / 2;
    for (uint32_t i = 0; i < hero->buff_count; i++, x += BUFF_PITCH) {
        draw_buff(hud, ui, view, &hero->buffs[i], (Box){x, top, BUFF_SIDE, BUFF_SIDE});
    }
    return top;
}
