#include "front/ui/skill_slot.h"

#include "front/ui/advice.h"
#include "front/ui/widgets.h"

#define UNUSABLE_SHADE 0.35f
#define LOCKED_SHADE 0.6f
#define COOLING_SHADE 0.2f
#define COST_SHADE 0.75f
#define FLASH_SECONDS 0.45f
#define FLASH_REACH 5
#define GENTLE_FADE 0.7f
#define UPGRADE_ARROW 10
#define UPGRADE_BOB_RATE 4.0f

static const char *resource_name(const View *view, const DefinitionInfo *skill) {
    uint16_t stat = skill->resource ? skill->resource : view->snapshot->hero.resources[0].stat;
    return view_definition(view, stat)->name;
}

static void describe_slot(Tooltip *tooltip, const Ui *ui, const View *view, CinderSlot slot,
                          Box box) {
    const SlotView *held = &view->snapshot->hero.slots[slot];
    const DefinitionInfo *skill = view_definition(view, held->skill);
    tooltip_start(tooltip, box, skill->name);
    tooltip->icon = view->outfits[held->skill].icon;
    tooltip_add_skill(
        tooltip, &(SkillFigures){skill, held->damage, held->cooldown, resource_name(view, skill)});
    if (skill->targeting != CINDER_TARGET_PASSIVE) {
        tooltip_add(tooltip, ui_colour(ui, MEANING_BAD), words_as_sentence(held->refusal).text);
    }
    if (skill->upgrade) {
        const DefinitionInfo *better = view_definition(view, skill->upgrade);
        SkillFigures figures = {better, held->upgraded_damage, better->cooldown,
                                resource_name(view, better)};
        Words control = words_for_upgrading(&ui->input, slot);
        Words price = words_for_number(skill->upgrade_price);
        Words offer = control.text[0]
                          ? words(tr("%s upgrades it for %s gold:"), control.text, price.text)
                          : words(tr("Upgrade for %s gold"), price.text);
        tooltip_add(
            tooltip,
            ui_colour(ui, can_upgrade(skill, view->snapshot->gold) ? MEANING_GOOD : MEANING_BAD),
            offer.text);
        tooltip_add(tooltip, COLOUR_FADED, words_for_effect(&figures).text);
    }
}

/* A quick one would only flicker if it were given a countdown. */
static bool is_slow(const SlotView *held) {
    return max_int(held->cooldown, held->cooldown_left) > CINDER_TICKS_PER_SECOND;
}

/* The variant is the colour of its metal. */
static uint32_t paint_frame(const Plate *plate, int x, int y) {
    SDL_Point inset = plate_inset(plate, x, y);
    int depth = min_int(inset.x, inset.y);
    if (depth >= SLOT_RIM) {
        return inset.x + inset.y <= 2 * SLOT_RIM + 1 ? PIXEL_OPAQUE | plate->variant : 0;
    }
    bool upper = inset.y <= inset.x ? inset.y == y : inset.x == x;
    Colour metal = upper == (depth == 1)
                       ? colour_mix(plate->variant, 0xfff6c0, depth == 1 ? 0.35f : 0)
                       : colour_shade(plate->variant, 0.5f);
    return depth == 0 ? PIXEL_BLACK : PIXEL_OPAQUE | metal;
}

static uint32_t paint_halo(const Plate *plate, int x, int y) {
    SDL_Point inset = plate_inset(plate, x, y);
    float near = (float)min_int(inset.x + 1, FLASH_REACH) *
                 (float)min_int(inset.y + 1, FLASH_REACH) / (FLASH_REACH * FLASH_REACH);
    return pixel_of(plate->variant, near * near * 0.85f);
}

static void draw_cooldown(const Ui *ui, Box icon, const SlotView *held) {
    if (is_slow(held)) {
        ui_veil(ui, icon, COOLING_SHADE);
    }
    ui_countdown(ui, icon,
                 (float)held->cooldown_left / (float)max_int(held->cooldown, held->cooldown_left));
    if (is_slow(held)) {
        Pen pen = {
            .size = TEXT_HEADING, .colour = COLOUR_WHITE, .align = ALIGN_CENTRE, .width = icon.w};
        ui_text(ui, box_middle(icon).x, box_middle(icon).y, pen,
                words("%d", whole_seconds(held->cooldown_left)).text);
    }
}

static void draw_cost(const Ui *ui, Box icon, float amount, Colour colour) {
    Pen pen = {.size = TEXT_SMALL - 1, .colour = colour, .align = ALIGN_RIGHT, .width = icon.w};
    Words cost = words_for_number(amount);
    int width = ui_text_width(ui, pen, cost.text);
    ui_veil(ui, (Box){icon.x + icon.w - width, icon.y, width, pen.size}, COST_SHADE);
    ui_text(ui, icon.x + icon.w, icon.y + pen.size / 2, pen, cost.text);
}

/* Returns how far the flash of its becoming ready has faded, from 0 to 1. */
static float follow_readiness(Readiness *readiness, const SlotView *held, float now) {
    bool cooling = held->cooldown_left > 0 && is_slow(held);
    if (readiness->cooling && held->cooldown_left == 0) {
        readiness->flashes_until = now + FLASH_SECONDS;
    }
    readiness->cooling = cooling;
    return min_float(1 - (readiness->flashes_until - now) / FLASH_SECONDS, 1);
}

static void draw_icon(Ui *ui, const View *view, CinderSlot slot, Box box, bool aimed) {
    const SlotView *held = &view->snapshot->hero.slots[slot];
    const DefinitionInfo *skill = view_definition(view, held->skill);
    bool passive = skill->targeting == CINDER_TARGET_PASSIVE;
    bool unusable = !passive && held->refusal[0] && held->cooldown_left == 0;
    bool waits = unusable || (held->cooldown_left > 0 && is_slow(held));
    Colour metal = passive || waits ? 0x66677a : COLOUR_GOLD;
    if (aimed || held->active) {
        metal = aimed ? COLOUR_SKY : ui_colour(ui, MEANING_GOOD);
        ui_plate(ui, box_inset(box, -SLOT_RIM), paint_halo, metal);
    } else if (ui_hovered(ui, box)) {
        metal = COLOUR_PARCHMENT;
    }
    Box icon = box_inset(box, SLOT_RIM);
    ui_fill(ui, icon, COLOUR_NIGHT);
    ui_icon(ui, view->outfits[held->skill].icon, icon, waits);
    if (unusable) {
        ui_veil(ui, icon, UNUSABLE_SHADE);
    }
    if (held->cooldown_left > 0) {
        draw_cooldown(ui, icon, held);
    }
    ui_plate(ui, box, paint_frame, metal);
    if (skill->cost > 0) {
        draw_cost(ui, icon, skill->cost, unusable ? ui_colour(ui, MEANING_BAD) : COLOUR_SKY);
    }
    if (!passive) {
        ui_action_cap(ui, box_middle(box).x, box.y + box.h, action_of_slot(slot));
    }
}

static void draw_upgrade(Ui *ui, Box button, int32_t price) {
    Box face =
        ui_socket(ui, button, ui_hovered(ui, button) ? COLOUR_WHITE : ui_colour(ui, MEANING_GOOD));
    ui_surface(ui, button, 1);
    Box arrow = box_round(box_middle(box_take_left(&face, UPGRADE_ARROW - 1)), UPGRADE_ARROW,
                          UPGRADE_ARROW);
    arrow.y += sinf(ui->seconds * UPGRADE_BOB_RATE) < 0;
    ui_plate(ui, arrow, paint_arrow,
             arrow_variant(ARROW_WAYS * 3 / 4, ui_colour(ui, MEANING_GOOD)));
    Pen pen = {
        .size = TEXT_SMALL, .colour = COLOUR_LIGHT_GOLD, .align = ALIGN_CENTRE, .width = face.w};
    ui_text(ui, box_middle(face).x, box_middle(face).y, pen, words("%d", price).text);
}

static HudWish draw_locked(Hud *hud, Ui *ui, const View *view, CinderSlot slot, Box box) {
    uint16_t skill = view->snapshot->hero.slots[slot].skill;
    ui_fill(ui, box, COLOUR_NIGHT);
    if (skill) {
        ui_icon(ui, view->outfits[skill].icon, box_inset(box, SLOT_RIM), true);
    }
    ui_veil(ui, box, LOCKED_SHADE);
    ui_plate(ui, box, paint_frame, ui_hovered(ui, box) ? COLOUR_PARCHMENT : COLOUR_IRON);
    ui_emblem(ui, "hud-lock", box_middle(box));
    ui_action_cap(ui, box_middle(box).x, box.y + box.h, action_of_slot(slot));
    if (ui_hovered(ui, box) && !hud->read_only) {
        tooltip_start(&hud->tooltip, box,
                      skill ? view_definition(view, skill)->name : tr("Locked"));
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT,
                    words(tr("This slot is locked. Press %s to open it in the Skill Book."),
                          input_label(&ui->input, ACTION_BOOK).text)
                        .text);
    }
    return ui_clicked(ui, box) ? HUD_BOOK : HUD_NOTHING;
}

HudWish skill_slot_draw(Hud *hud, Ui *ui, const View *view, CinderSlot slot, SDL_Point corner,
                        int lift, bool aimed) {
    Box box = {corner.x, corner.y, SLOT_SIDE, SLOT_SIDE};
    const SlotView *held = &view->snapshot->hero.slots[slot];
    if (held->is_locked) {
        return draw_locked(hud, ui, view, slot, box);
    }
    if (!held->skill) {
        ui_fill(ui, box, COLOUR_BLACK);
        ui_plate(ui, box, paint_frame, COLOUR_DARK_IRON);
        return HUD_NOTHING;
    }
    draw_icon(ui, view, slot, box, aimed);
    float fade = follow_readiness(&hud->readiness[slot], held, ui->seconds);
    ui_plate_faded(ui, box_inset(box, -FLASH_REACH), paint_halo, 0xfff6c0,
                   max_float(fade, ui->settings->reduced_flashes ? GENTLE_FADE : 0));
    const DefinitionInfo *skill = view_definition(view, held->skill);
    Box button = {box.x, box.y - lift - UPGRADE_HEIGHT + 1, box.w, UPGRADE_HEIGHT};
    bool offered = !hud->read_only && can_upgrade(skill, view->snapshot->gold);
    if (offered) {
        draw_upgrade(ui, button, skill->upgrade_price);
    }
    if (ui_hovered(ui, box) || (offered && ui_hovered(ui, button))) {
        describe_slot(&hud->tooltip, ui, view, slot,
                      (Box){box.x, button.y, box.w, box.h + lift + button.h});
    }
    if (offered && ui_clicked(ui, button)) {
        return HUD_UPGRADE_SLOT;
    }
    return ui_clicked(ui, box) ? HUD_USE_SLOT : HUD_NOTHING;
}
