#include "front/ui/skill_bar.h"

#include "front/input/keys.h"
#include "front/ui/advice.h"
#include "front/ui/widgets.h"

#define MAIN_SLOTS (CINDER_SLOT_PASSIVE + 1)
#define SLOT_SIDE (ICON_SIDE + 2 * SOCKET_WIDTH)
#define SLOT_PITCH (SLOT_SIDE + 1)
#define SLOT_RISE 39 /* from the bottom of the screen to the top of a slot */
#define BAR_WIDTH (MAIN_SLOTS * SLOT_PITCH - 1)
#define UPGRADE_HEIGHT 12
#define COMMAND_PITCH (SLOT_RISE + UPGRADE_HEIGHT)
#define PLINTH_HEIGHT 12
#define GAUGE_HEIGHT 12
#define BUFF_SIDE (ICON_SIDE / 2 + 2 * SOCKET_WIDTH)
#define COOLING_SHADE 0.55f
#define UNUSABLE_SHADE 0.35f
#define COST_SHADE 0.75f

static const char *resource_name(const View *view, const DefinitionInfo *skill) {
    uint16_t stat = skill->resource ? skill->resource : view->snapshot->hero.resources[0].stat;
    return view_definition(view, stat)->name;
}

static void describe_slot(Tooltip *tooltip, const View *view, CinderSlot slot, Box box) {
    const SlotView *held = &view->snapshot->hero.slots[slot];
    const DefinitionInfo *skill = view_definition(view, held->skill);
    tooltip_start(tooltip, box, skill->name);
    tooltip_add_skill(
        tooltip, &(SkillFigures){skill, held->damage, held->cooldown, resource_name(view, skill)});
    if (skill->targeting != CINDER_TARGET_PASSIVE) {
        tooltip_add(tooltip, COLOUR_BAD, words_as_sentence(held->refusal).text);
    }
    if (skill->upgrade) {
        const DefinitionInfo *better = view_definition(view, skill->upgrade);
        SkillFigures figures = {better, held->upgraded_damage, better->cooldown,
                                resource_name(view, better)};
        tooltip_add(tooltip, can_upgrade(skill, view->snapshot->gold) ? COLOUR_GOOD : COLOUR_BAD,
                    words("Ctrl+%s upgrades it for %s gold:", slot_key_name(slot),
                          words_for_number(skill->upgrade_price).text)
                        .text);
        tooltip_add(tooltip, COLOUR_FADED, words_for_effect(&figures).text);
    }
}

/* A quick one would only flicker if it were given a countdown. */
static bool is_slow(const SlotView *held) {
    return max_int(held->cooldown, held->cooldown_left) > CINDER_TICKS_PER_SECOND;
}

static void draw_cooldown(const Ui *ui, Box icon, const SlotView *held) {
    float share = (float)held->cooldown_left / (float)max_int(held->cooldown, held->cooldown_left);
    int height = (int)ceilf(share * (float)icon.h);
    ui_shade(ui, (Box){icon.x, icon.y + icon.h - height, icon.w, height}, COOLING_SHADE);
    if (is_slow(held)) {
        ui_text(ui, box_middle(icon).x, box_middle(icon).y - 1,
                (Pen){.size = TEXT_HEADING,
                      .colour = COLOUR_WHITE,
                      .align = ALIGN_CENTRE,
                      .width = icon.w},
                words("%d", whole_seconds(held->cooldown_left)).text);
    }
}

static void draw_icon(Ui *ui, const View *view, CinderSlot slot, Box box, bool aimed) {
    const SlotView *held = &view->snapshot->hero.slots[slot];
    const DefinitionInfo *skill = view_definition(view, held->skill);
    bool passive = skill->targeting == CINDER_TARGET_PASSIVE;
    bool unusable = !passive && held->refusal[0] && held->cooldown_left == 0;
    Colour rim = passive || held->refusal[0] ? COLOUR_LIGHT_IRON : COLOUR_GOLD;
    if (aimed || held->active) {
        rim = aimed ? COLOUR_WHITE : COLOUR_GOOD;
        ui_fill(ui, box_inset(box, -1), rim);
    } else if (ui_hovered(ui, box)) {
        rim = COLOUR_PARCHMENT;
    }
    Box icon = ui_socket(ui, box, rim);
    ui_icon(ui, view->outfits[held->skill].icon, icon, unusable);
    if (unusable || (held->cooldown_left > 0 && is_slow(held))) {
        ui_shade(ui, icon, UNUSABLE_SHADE);
    }
    if (held->cooldown_left > 0) {
        draw_cooldown(ui, icon, held);
    }
    if (skill->cost > 0) {
        Pen pen = {.size = TEXT_SMALL,
                   .colour = unusable ? COLOUR_BAD : COLOUR_SKY,
                   .align = ALIGN_RIGHT,
                   .width = icon.w};
        Words cost = words_for_number(skill->cost);
        int width = ui_text_width(ui, pen, cost.text);
        ui_shade(ui, (Box){icon.x + icon.w - width, icon.y, width, pen.size}, COST_SHADE);
        ui_text(ui, icon.x + icon.w, icon.y + pen.size / 2, pen, cost.text);
    }
    if (!passive) {
        ui_key_cap(ui, box_middle(box).x, box.y + box.h + 1, slot_key_name(slot));
    }
}

static void draw_slot(Hud *hud, Ui *ui, const View *view, const Aiming *aiming, CinderSlot slot,
                      SDL_Point corner, HudRequest *request) {
    Box box = {corner.x, corner.y, SLOT_SIDE, SLOT_SIDE};
    uint16_t held = view->snapshot->hero.slots[slot].skill;
    if (!held) {
        ui_socket(ui, box, COLOUR_DARK_IRON);
        return;
    }
    draw_icon(ui, view, slot, box, aiming->on && aiming->slot == slot);
    if (ui_clicked(ui, box)) {
        *request = (HudRequest){.wish = HUD_USE_SLOT, .slot = slot};
    }
    const DefinitionInfo *skill = view_definition(view, held);
    Box button = {box.x, box.y - UPGRADE_HEIGHT, box.w, UPGRADE_HEIGHT};
    bool offered = !hud->read_only && can_upgrade(skill, view->snapshot->gold);
    if (offered) {
        Box face = ui_socket(ui, button, ui_hovered(ui, button) ? COLOUR_WHITE : COLOUR_GOOD);
        CinderVec tip = cinder_scale(cinder_vec((float)face.x + 4, (float)face.y + 1), ui->scale);
        CinderVec arrow[3] = {tip, cinder_add(tip, cinder_scale(cinder_vec(-3, 6), ui->scale)),
                              cinder_add(tip, cinder_scale(cinder_vec(3, 6), ui->scale))};
        fill_triangle(ui->renderer, arrow, (Ink){COLOUR_GOOD, 1});
        Pen pen = {.size = TEXT_SMALL, .colour = COLOUR_LIGHT_GOLD, .align = ALIGN_RIGHT};
        ui_text(ui, face.x + face.w - 1, box_middle(face).y, pen,
                words("%d", skill->upgrade_price).text);
    }
    if (offered && ui_clicked(ui, button)) {
        *request = (HudRequest){.wish = HUD_UPGRADE_SLOT, .slot = slot};
    }
    if (ui_hovered(ui, box) || (offered && ui_hovered(ui, button))) {
        describe_slot(&hud->tooltip, view, slot, (Box){box.x, button.y, box.w, box.h + button.h});
    }
}

static void describe_pool(Tooltip *tooltip, Box box, const char *name, const ResourceView *pool) {
    tooltip_start(tooltip, box, name);
    tooltip_add(tooltip, COLOUR_PARCHMENT, words_for_share(pool->amount, pool->maximum).text);
    if (pool->regen != 0) {
        tooltip_add(tooltip, COLOUR_FADED,
                    words("%s %s a second", pool->regen > 0 ? "Gains" : "Loses",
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
    SDL_Point centre = {ui->size.x / 2 + globe->outward * (BAR_WIDTH / 2 + GLOBE_RADIUS + 2),
                        ui->size.y - GLOBE_RADIUS - 2};
    Box box = globe_draw(globe, ui, centre, pool_share(pool), colour);
    if (pool->maximum <= 0) {
        return;
    }
    Pen pen = {.size = TEXT_SMALL, .align = ALIGN_CENTRE, .width = box.w};
    ui_text(ui, centre.x, centre.y + 3, pen, words_for_share(pool->amount, pool->maximum).text);
    pen.size--;
    ui_text(ui, centre.x, centre.y + 3 + TEXT_NORMAL, pen, name);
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
            ui_socket(ui, box, harmful ? COLOUR_DANGER : COLOUR_GOOD), false);
    Pen pen = {.size = TEXT_SMALL - 1, .align = ALIGN_RIGHT, .width = box.w};
    if (buff->ticks_left > 0) {
        ui_text(ui, box.x + box.w, box.y + box.h - 3, pen,
                words("%d", whole_seconds(buff->ticks_left)).text);
    }
    if (buff->stacks > 1) {
        ui_text(ui, box.x + box.w, box.y + 3, pen, words("\xc3\x97%d", buff->stacks).text);
    }
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, definition->name);
        tooltip_add(&hud->tooltip, COLOUR_BAD, harmful ? "Harmful" : "");
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT,
                    words_for_effect(&(SkillFigures){definition, definition->damage, 0, ""}).text);
    }
}

static void draw_plinth(Ui *ui) {
    Box plinth = {0, ui->size.y - PLINTH_HEIGHT, ui->size.x, PLINTH_HEIGHT};
    ui_hovered(ui, plinth);
    ui_fill(ui, plinth, COLOUR_BLACK);
    ui_fill(ui, (Box){0, plinth.y + 1, plinth.w, 1}, COLOUR_LIGHT_IRON);
    ui_fill(ui, (Box){0, plinth.y + 2, plinth.w, 1}, COLOUR_IRON);
    for (int x = 0; x < plinth.w; x += 2 * PLINTH_HEIGHT) {
        ui_fill(ui, (Box){x, plinth.y + 4, 2 * PLINTH_HEIGHT - 1, 4}, COLOUR_DARK_IRON);
        ui_fill(ui, (Box){x - PLINTH_HEIGHT, plinth.y + 9, 2 * PLINTH_HEIGHT - 1, 3}, COLOUR_NIGHT);
    }
}

int skill_bar_draw(Hud *hud, Ui *ui, const View *view, const Aiming *aiming, HudRequest *request) {
    const HeroView *hero = &view->snapshot->hero;
    SDL_Point corner = {(ui->size.x - BAR_WIDTH) / 2, ui->size.y - SLOT_RISE};
    draw_plinth(ui);
    Box backing = {corner.x - GLOBE_RADIUS, corner.y - 2, BAR_WIDTH + 2 * GLOBE_RADIUS,
                   SLOT_RISE + 4};
    ui_hovered(ui, backing);
    ui_socket(ui, backing, COLOUR_LIGHT_IRON);

    ResourceView health = {0, hero->body.health, hero->body.max_health, hero->health_regen};
    const ResourceView *first = &hero->resources[0];
    draw_globe(hud, ui, &hud->health, "Health", &health, COLOUR_BLOOD);
    draw_globe(hud, ui, &hud->resource, view_definition(view, first->stat)->name, first,
               pool_colour(view, first));

    SDL_Point command = {corner.x + BAR_WIDTH + 2 * GLOBE_RADIUS + GLOBE_WING + 4, corner.y};
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (slot < MAIN_SLOTS) {
            SDL_Point at = {corner.x + slot * SLOT_PITCH, corner.y};
            draw_slot(hud, ui, view, aiming, (CinderSlot)slot, at, request);
        } else if (hero->slots[slot].skill) {
            draw_slot(hud, ui, view, aiming, (CinderSlot)slot, command, request);
            command.y -= COMMAND_PITCH;
        }
    }

    int top = draw_gauges(hud, ui, view, corner.x, corner.y - UPGRADE_HEIGHT - 1) - BUFF_SIDE - 1;
    int x = (ui->size.x - (int)hero->buff_count * BUFF_SIDE) / 2;
    for (uint32_t i = 0; i < hero->buff_count; i++, x += BUFF_SIDE) {
        draw_buff(hud, ui, view, &hero->buffs[i], (Box){x, top, BUFF_SIDE, BUFF_SIDE});
    }
    return top;
}
