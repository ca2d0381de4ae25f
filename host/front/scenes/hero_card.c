#include "front/scenes/hero_card.h"

#include "front/input/keys.h"
#include "front/render/sprite.h"
#include "front/ui/wording.h"

#define PADDING 8
#define FIGURE_SIDE 124
#define FIGURE_FLOOR 16
#define FIGURE_ZOOM 2
#define POSE_SECONDS 2.0f
#define LINE_HEIGHT 13
#define STAT_WIDTH 80
#define ARROW_SIDE 16
#define SLOT_SIDE (ICON_SIDE + 2 * SOCKET_WIDTH)
#define SLOT_GAP 3

typedef struct OfferedSkill {
    const CatalogueEntry *plugin;
    const DefinitionInfo *skill; /* NULL for an empty slot */
} OfferedSkill;

HeroCard hero_card_new(const Ui *ui, const Catalogue *catalogue, const CatalogueEntry *hero,
                       const char *category) {
    HeroCard card = {.hero = hero,
                     .categories = catalogue_categories(catalogue, hero),
                     .art = art_new(ui->renderer, catalogue->places.assets.text)};
    for (uint32_t i = 0; i < card.categories.count; i++) {
        card.category = text_equal(card.categories.items[i].id, category) ? (int)i : card.category;
    }
    return card;
}

void hero_card_free(HeroCard *card) {
    if (card->hero) {
        art_free(card->art);
        free(card->categories.items);
    }
    *card = (HeroCard){0};
}

static const CategoryChoice *chosen_category(const HeroCard *card) {
    return card->categories.count > 0 ? &card->categories.items[card->category] : NULL;
}

const char *hero_card_category(const HeroCard *card) {
    const CategoryChoice *choice = chosen_category(card);
    return choice ? choice->id : "";
}

bool hero_card_can_start(const HeroCard *card) {
    return card->hero && (chosen_category(card) || !card->hero->description->offers[0].builds);
}

static OfferedSkill skill_in(const HeroCard *card, int slot) {
    const CategoryChoice *choice = chosen_category(card);
    const CatalogueEntry *plugin = card->hero;
    uint16_t skill = hero_unit(plugin)->skills[slot];
    if (choice && choice->category->skills[slot]) {
        plugin = choice->plugin;
        skill = choice->category->skills[slot];
    }
    return (OfferedSkill){plugin, skill ? &plugin->description->definitions[skill] : NULL};
}

static void draw_figure(const HeroCard *card, const Ui *ui, Box box) {
    static const struct {
        const char *clip;
        int direction;
    } poses[] = {{"idle", 2}, {"walk", 1}, {"attack", 1}, {"walk", 3}, {"cast", 2}};
    box = ui_socket(ui, box, COLOUR_IRON);
    for (int band = 0; band < box.h; band += FRAME_WIDTH) {
        ui_fill(ui, (Box){box.x, box.y + band, box.w, box.h - band},
                colour_mix(COLOUR_NIGHT, COLOUR_MOSS, (float)band / (float)box.h));
    }
    const Look *look = art_look(card->art, card->hero->folder.text, hero_unit(card->hero)->look);
    size_t pose = (size_t)(ui->seconds / POSE_SECONDS) % COUNT_OF(poses);
    Sprite sprite = sprite_looped(look, look_clip(look, poses[pose].clip), poses[pose].direction,
                                  fmodf(ui->seconds, POSE_SECONDS));
    SDL_Rect room = ui_to_pixels(ui, box);
    float fit = (float)(box.h - FIGURE_FLOOR) / (float)max_int(look->height, 1);
    sprite.scale = max_float(floorf(ui->scale * min_float(fit, FIGURE_ZOOM)), 1);
    sprite.stands = true;
    sprite.at =
        (SDL_Point){room.x + room.w / 2, room.y + room.h - to_pixel(FIGURE_FLOOR * ui->scale)};
    SDL_RenderSetClipRect(ui->renderer, &room);
    sprite_draw(ui->renderer, &sprite);
    SDL_RenderSetClipRect(ui->renderer, NULL);
}

/* Takes a smaller size for words that would not otherwise fit. */
static void draw_prose(const Ui *ui, Box box, Colour colour, const char *text) {
    Pen pen = {.size = TEXT_NORMAL, .colour = colour, .width = box.w};
    while (pen.size > TEXT_SMALL - 2 && ui_paragraph_height(ui, pen, text) > box.h) {
        pen.size--;
    }
    SDL_Rect clip = ui_to_pixels(ui, box_inset(box, -1));
    SDL_RenderSetClipRect(ui->renderer, &clip);
    ui_paragraph(ui, box.x, box.y, pen, text);
    SDL_RenderSetClipRect(ui->renderer, NULL);
}

static void draw_story(const HeroCard *card, const Ui *ui, Box box) {
    const DefinitionInfo *unit = hero_unit(card->hero);
    ui_text(ui, box.x, box.y + PADDING,
            (Pen){FACE_HEADING, TEXT_HEADING, COLOUR_LIGHT_GOLD, ALIGN_LEFT, box.w, 0}, unit->name);
    const struct {
        const char *name;
        float value;
    } stats[] = {{"Health", unit->health},
                 {"Speed", unit->speed * CINDER_TICKS_PER_SECOND},
                 {"Armour", unit->armour}};
    int y = box.y + 2 * LINE_HEIGHT;
    for (int i = 0, x = box.x; i < (int)COUNT_OF(stats); i++) {
        x += ui_text(ui, x, y, (Pen){.colour = COLOUR_FADED}, stats[i].name) + 2;
        x += ui_text(ui, x, y, (Pen){0}, words_for_number(stats[i].value).text) + LINE_HEIGHT;
    }
    y += PADDING;
    draw_prose(ui, (Box){box.x, y, box.w, box.y + box.h - y}, COLOUR_PARCHMENT, unit->description);
}

static void draw_category(HeroCard *card, Ui *ui, Box box) {
    int count = (int)card->categories.count;
    if (count == 0) {
        draw_prose(ui, box, COLOUR_BAD,
                   hero_card_can_start(card) ? ""
                                             : "This hero builds, but no tower set is installed.");
        return;
    }
    int step = ui_step(ui, SDLK_LEFT, SDLK_RIGHT);
    if (count > 1) {
        Box arrow = {box.x + box.w - ARROW_SIDE, box.y, ARROW_SIDE, ARROW_SIDE};
        step += ui_button(ui, arrow, ">", false);
        arrow.x -= ARROW_SIDE;
        step -= ui_button(ui, arrow, "<", false);
        ui_text(ui, arrow.x - SLOT_GAP, box_middle(arrow).y,
                (Pen){.colour = COLOUR_FADED, .align = ALIGN_RIGHT},
                words("%d of %d", card->category + 1, count).text);
    }
    card->category = (card->category + step + count) % count;
    const CategoryChoice *choice = chosen_category(card);
    Box icon = ui_socket(ui, (Box){box.x, box.y, SLOT_SIDE, SLOT_SIDE}, COLOUR_DARK_GOLD);
    ui_icon(ui, art_icon(card->art, choice->plugin->folder.text, choice->category->icon), icon,
            false);
    int x = box.x + SLOT_SIDE + PADDING;
    int width = box.x + box.w - x;
    Pen pen = {FACE_HEADING, TEXT_LARGE, COLOUR_LIGHT_GOLD, ALIGN_LEFT, width - STAT_WIDTH, 0};
    ui_text(ui, x, box.y + LINE_HEIGHT / 2, pen, choice->category->name);
    draw_prose(ui, (Box){x, box.y + LINE_HEIGHT + 2, width, box.h - LINE_HEIGHT - 2}, COLOUR_FADED,
               choice->category->description);
}

static void describe_skill(const Ui *ui, Box box, OfferedSkill offered) {
    const DefinitionInfo *skill = offered.skill;
    SkillFigures figures = {skill, skill->damage, skill->cooldown,
                            offered.plugin->description->definitions[skill->resource].name};
    ui_text(ui, box.x, box.y + LINE_HEIGHT / 2,
            (Pen){FACE_HEADING, TEXT_LARGE, COLOUR_LIGHT_GOLD, ALIGN_LEFT, box.w, 0}, skill->name);
    ui_text(ui, box.x, box.y + LINE_HEIGHT * 3 / 2, (Pen){.colour = COLOUR_SKY, .width = box.w},
            words_for_terms(&figures).text);
    Box prose = {box.x, box.y + 2 * LINE_HEIGHT, box.w, box.h - 3 * LINE_HEIGHT};
    draw_prose(ui, prose, COLOUR_PARCHMENT, words_for_effect(&figures).text);
    ui_text(ui, box.x, box.y + box.h - LINE_HEIGHT / 3,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = box.w},
            "Point at a skill, or press its key, to read about it. "
            "Damage is before the hero's own stats.");
}

static void draw_skills(HeroCard *card, Ui *ui, Box box) {
    Box socket = {box.x, box.y, SLOT_SIDE, SLOT_SIDE};
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        OfferedSkill offered = skill_in(card, slot);
        if (!offered.skill) {
            continue;
        }
        if ((ui_hovered(ui, socket) && ui->input.pointer_moved) ||
            (int)slot_of_key(ui->input.key) == slot || !skill_in(card, card->slot).skill) {
            card->slot = slot;
        }
        Box icon = ui_socket(ui, socket, card->slot == slot ? COLOUR_WHITE : COLOUR_DARK_GOLD);
        ui_icon(ui, art_icon(card->art, offered.plugin->folder.text, offered.skill->icon), icon,
                false);
        ui_key_cap(ui, box_middle(socket).x, socket.y + socket.h + 1,
                   slot_key_name((CinderSlot)slot));
        socket.x += SLOT_SIDE + SLOT_GAP;
    }
    int used = SLOT_SIDE + LINE_HEIGHT;
    OfferedSkill described = skill_in(card, card->slot);
    if (described.skill) {
        describe_skill(ui, (Box){box.x, box.y + used, box.w, box.h - used}, described);
    }
}

void hero_card_draw(HeroCard *card, Ui *ui, Box box) {
    box = box_inset(ui_panel(ui, box), PADDING);
    draw_figure(card, ui, (Box){box.x, box.y, FIGURE_SIDE, FIGURE_SIDE});
    Box beside = {box.x + FIGURE_SIDE + PADDING, box.y, box.w - FIGURE_SIDE - PADDING,
                  FIGURE_SIDE * 5 / 8};
    draw_story(card, ui, beside);
    beside.y += beside.h;
    beside.h = FIGURE_SIDE - beside.h;
    draw_category(card, ui, beside);
    int used = FIGURE_SIDE + PADDING;
    ui_fill(ui, (Box){box.x, box.y + used, box.w, 1}, COLOUR_DARK_IRON);
    used += PADDING;
    draw_skills(card, ui, (Box){box.x, box.y + used, box.w, box.h - used});
}
