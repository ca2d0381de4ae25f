#include "front/ui/growth_hud.h"

#include "front/ui/widgets.h"

#define FRAME (ICON_SIDE + 2 * SOCKET_WIDTH)
#define LEVEL_WIDTH 40
#define BELT_ROWS 2
#define REPAIR_SIDE 20
#define PULSE_RATE 5.0f
#define LEVEL_FLASH_SECONDS 1.2f

float share_of_level(const HeroView *hero) {
    return hero->xp_needed > 0 ? (float)hero->xp / (float)hero->xp_needed : 1;
}

Words words_for_xp(const HeroView *hero) {
    return hero->xp_needed > 0
               ? words(tr("%s XP"), words_for_share((float)hero->xp, (float)hero->xp_needed).text)
               : words("%s", tr("The highest level"));
}

static bool is_beat(const Ui *ui) {
    return ui->settings->reduced_flashes || sinf(ui->seconds * PULSE_RATE) > 0;
}

void level_bar_draw(Hud *hud, Ui *ui, const HeroView *hero, Box box, HudRequest *request) {
    Box bar = box;
    Words level = words(tr("Level %d"), hero->level);
    int width = ui_text_width(ui, (Pen){.size = TEXT_SMALL}, level.text) + FRAME_WIDTH;
    Box label = box_take_left(&bar, max_int(width, LEVEL_WIDTH));
    ui_text(ui, box_middle(label).x, box_middle(label).y,
            (Pen){.size = TEXT_SMALL,
                  .colour = COLOUR_LIGHT_GOLD,
                  .align = ALIGN_CENTRE,
                  .width = label.w},
            level.text);
    bar = box_inset(bar, 1);
    ui_bar(ui, bar, share_of_level(hero), COLOUR_LIGHT_GOLD);
    float flash = (hud->level_flashes_until - ui->seconds) / LEVEL_FLASH_SECONDS;
    if (flash > 0 && !ui->settings->reduced_flashes) {
        fill_rect(ui->renderer, ui_to_pixels(ui, bar), (Ink){COLOUR_WHITE, flash});
    }
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, level.text);
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT, words_for_xp(hero).text);
        tooltip_add(&hud->tooltip, COLOUR_FADED,
                    tr("Kills give XP, and levels give skill points."));
        if (input_offers(&ui->input, ACTION_STATS)) {
            tooltip_add(
                &hud->tooltip, COLOUR_FADED,
                words(tr("Press %s to see your stats."), input_label(&ui->input, ACTION_STATS).text)
                    .text);
        }
    }
    if (ui_clicked(ui, box)) {
        *request = (HudRequest){.wish = HUD_BOOK, .chapter = CHAPTER_STATS};
    }
}

void level_bar_flash(Hud *hud, float now) {
    hud->level_flashes_until = now + LEVEL_FLASH_SECONDS;
}

/* Returns whether it was clicked. */
static bool attend(Ui *ui, Box box) {
    if (ui_hovered(ui, box)) {
        audio_hover(ui->audio, box);
    }
    return ui_clicked(ui, box);
}

void book_buttons_draw(Hud *hud, Ui *ui, const HeroView *hero, SDL_Point top_left,
                       HudRequest *request) {
    const struct {
        Chapter chapter;
        const char *icon, *purpose;
        Colour rim;
    } buttons[] = {{CHAPTER_SKILLS, "icon-book",
                    tr("Open slots, raise stats and upgrade skills. The game pauses."),
                    hero->points > 0 && is_beat(ui) ? COLOUR_SKY : COLOUR_GOLD},
                   {CHAPTER_SHOP, "icon-shop",
                    tr("Equipment, potions and repairs. The game pauses."),
                    hero->is_at_objective ? COLOUR_GOLD : COLOUR_IRON}};
    Box box = {top_left.x, top_left.y, FRAME, FRAME};
    for (size_t i = 0; i < COUNT_OF(buttons); i++, box.x += BOOK_BUTTONS_WIDTH / 2) {
        Chapter chapter = buttons[i].chapter;
        hud->pieces.chapters[chapter] = box;
        Box hollow = ui_socket(ui, box, ui_hovered(ui, box) ? COLOUR_WHITE : buttons[i].rim);
        ui_icon(ui, art_icon(ui->art, NULL, buttons[i].icon), hollow, false);
        ui_action_cap(ui, box_middle(box).x, box.y + box.h, chapter_action(chapter));
        if (ui_hovered(ui, box)) {
            tooltip_start(&hud->tooltip, box, chapter_name(chapter));
            tooltip_add(&hud->tooltip, COLOUR_PARCHMENT, buttons[i].purpose);
        }
        if (attend(ui, box)) {
            *request = (HudRequest){.wish = HUD_BOOK, .chapter = chapter};
        }
    }
    if (hero->points > 0) {
        SDL_Point at = {top_left.x + FRAME / 2 - FRAME_WIDTH, top_left.y + FRAME + TEXT_HEADING};
        ui_ribbon(ui, at.x + TEXT_LARGE, at.y, (Pen){.size = TEXT_LARGE, .colour = COLOUR_SKY},
                  words("%d", hero->points).text);
        ui_emblem(ui, "hud-point", (SDL_Point){at.x - 2, at.y - is_beat(ui)});
    }
}

static void draw_potion(Hud *hud, Ui *ui, const View *view, const PotionView *potion, Box box) {
    const DefinitionInfo *item = view_definition(view, potion->item);
    Colour rim = potion->count > 0 && potion->cooldown_left == 0 ? COLOUR_GOLD : COLOUR_IRON;
    Box icon = ui_socket(ui, box, ui_hovered(ui, box) ? COLOUR_WHITE : rim);
    ui_icon(ui, view->outfits[potion->item].icon, icon, potion->count == 0);
    if (potion->cooldown_left > 0) {
        ui_countdown(ui, icon, (float)potion->cooldown_left / (float)max_int(item->cooldown, 1));
    }
    ui_text(ui, icon.x + icon.w, icon.y + icon.h - FRAME_WIDTH,
            (Pen){.size = TEXT_LARGE - 1, .colour = COLOUR_WHITE, .align = ALIGN_RIGHT},
            words("%d", potion->count).text);
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, item->name);
        hud->tooltip.icon = view->outfits[potion->item].icon;
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT, item->description);
        tooltip_add(&hud->tooltip, ui_colour(ui, MEANING_BAD),
                    words_as_sentence(potion->refusal).text);
    }
}

void belt_draw(Hud *hud, Ui *ui, const View *view, SDL_Point bottom_right, HudRequest *request) {
    for (int place = 0; place < CINDER_BELT_PLACES; place++) {
        const PotionView *potion = &view->snapshot->hero.belt[place];
        Box box = {bottom_right.x - (1 + place / BELT_ROWS) * (FRAME + 1),
                   bottom_right.y - (BELT_ROWS - place % BELT_ROWS) * (FRAME + 1), FRAME, FRAME};
        if (!potion->item) {
            continue;
        }
        hud->pieces.belt[place] = box;
        draw_potion(hud, ui, view, potion, box);
        Action action = action_of_potion(place);
        ui_action_cap(ui, box.x + ui_action_cap_width(ui, action) / 2 - 2 * SOCKET_WIDTH,
                      box.y + FRAME_WIDTH, action);
        if (attend(ui, box)) {
            *request = (HudRequest){.wish = HUD_DRINK, .potion = place};
        }
    }
}

void repair_button_draw(Hud *hud, Ui *ui, const View *view, Box *room, HudRequest *request) {
    const Snapshot *snapshot = view->snapshot;
    if (snapshot->objective.health >= snapshot->objective.max_health) {
        return;
    }
    Box box = box_take_bottom(room, REPAIR_SIDE);
    box.w = REPAIR_SIDE;
    hud->pieces.repair = box;
    Colour rim = snapshot->wood > 0 && snapshot->hero.is_at_objective ? ui_colour(ui, MEANING_GOOD)
                                                                      : COLOUR_IRON;
    ui_socket(ui, box, ui_hovered(ui, box) ? COLOUR_WHITE : rim);
    ui_emblem(ui, "hud-repair", box_middle(box));
    ui_action_cap(ui, box.x + box.w + ui_action_cap_width(ui, ACTION_REPAIR) / 2, box_middle(box).y,
                  ACTION_REPAIR);
    if (ui_hovered(ui, box)) {
        tooltip_start(&hud->tooltip, box, tr("Repair"));
        tooltip_add(&hud->tooltip, COLOUR_PARCHMENT,
                    words(tr("Stand by the %s, and mend it with wood."),
                          view_definition(view, snapshot->objective.definition)->name)
                        .text);
    }
    if (attend(ui, box)) {
        request->wish = HUD_REPAIR;
    }
}
