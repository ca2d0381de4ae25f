#include "front/scenes/hero_card.h"

#include "front/input/keys.h"
#include "front/scenes/showpiece.h"
#include "front/ui/wording.h"

#define PADDING 7
#define NAME_HEIGHT 31
#define STORY_HEIGHT 38
#define STAT_HEIGHT 15
#define STAT_BAR_HEIGHT 7
#define CATEGORY_HEIGHT 42
#define RULE_ROOM 11
#define LINE_HEIGHT 12
#define ARROW_SIDE 16
#define COUNTER_WIDTH 32
#define SLOT_SIDE (ICON_SIDE + 2 * SOCKET_WIDTH)
#define SLOT_GAP 5
#define CAP_ROOM 11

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

/* The hero's own unit, unless the category is a form. */
static const DefinitionInfo *chosen_body(const HeroCard *card) {
    const CategoryChoice *choice = chosen_category(card);
    return choice && choice->category->body
               ? &choice->plugin->description->definitions[choice->category->body]
               : hero_unit(card->hero);
}

static HeroStats stats_of(const DefinitionInfo *unit) {
    return (HeroStats){
        {unit->health, unit->reserve, unit->speed * CINDER_TICKS_PER_SECOND, unit->armour}};
}

void hero_stats_raise(HeroStats *stats, const CatalogueEntry *hero) {
    for (int i = 0; i < HERO_STATS; i++) {
        stats->values[i] = max_float(stats->values[i], stats_of(hero_unit(hero)).values[i]);
    }
}

/* Definition 0, with no name, if it has none. */
static const DefinitionInfo *resource_of(const CatalogueEntry *hero) {
    return &hero->description->definitions[hero_unit(hero)->resource];
}

static void draw_prose(HeroCard *card, Ui *ui, Box box, Pen pen, const char *name,
                       const char *text) {
    if (ui_prose(ui, box, pen, text) && ui_hovered(ui, box)) {
        tooltip_start(&card->tooltip, box, name);
        tooltip_add(&card->tooltip, COLOUR_PARCHMENT, text);
    }
}

static void draw_name(const HeroCard *card, const Ui *ui, Box box) {
    const Manifest *manifest = &card->hero->manifest;
    int x = box_middle(box).x;
    ui_text(ui, x, box.y + TEXT_HEADING / 2,
            (Pen){FACE_HEADING, TEXT_HEADING + 1, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, box.w, 0},
            hero_unit(card->hero)->name);
    Words author = words("by %s", manifest->author);
    bool credits = card->hero->origin != FROM_THE_GAME && manifest->author[0];
    ui_text(ui, x, box.y + TEXT_HEADING + LINE_HEIGHT / 2 + 1,
            (Pen){.colour = COLOUR_SKY, .align = ALIGN_CENTRE, .width = box.w},
            words_joined(manifest->name, credits ? author.text : "").text);
}

static void draw_stats(const HeroCard *card, const Ui *ui, Box box, const HeroStats *best) {
    const DefinitionInfo *resource = resource_of(card->hero);
    const char *const names[HERO_STATS] = {
        "Health", resource->name[0] ? resource->name : "No resource", "Speed", "Armour"};
    const Colour colours[HERO_STATS] = {
        COLOUR_BLOOD, resource->colour ? resource->colour : COLOUR_BLUE, 0x4cab86, 0x7a8ca3};
    HeroStats stats = stats_of(chosen_body(card));
    int width = (box.w - PADDING) / 2;
    for (int i = 0; i < HERO_STATS; i++) {
        Box cell = {box.x + i % 2 * (width + PADDING), box.y + i / 2 * (STAT_HEIGHT + 1), width,
                    STAT_HEIGHT};
        ui_bar(ui, box_take_bottom(&cell, STAT_BAR_HEIGHT),
               stats.values[i] / max_float(max_float(best->values[i], stats.values[i]), 1),
               colours[i]);
        Pen pen = {.size = TEXT_SMALL, .align = ALIGN_RIGHT, .width = width / 2};
        int used = ui_text(ui, cell.x + cell.w, box_middle(cell).y, pen,
                           words_for_number(stats.values[i]).text);
        pen = (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = width - used - 2};
        ui_text(ui, cell.x, box_middle(cell).y, pen, names[i]);
    }
}

static void turn_category(HeroCard *card, Ui *ui, Box *row) {
    int count = (int)card->categories.count;
    int step = ui_step(ui, SDLK_UP, SDLK_DOWN);
    step += ui_arrow_button(ui, box_take_right(row, ARROW_SIDE), ARROW_WAYS / 4);
    step -= ui_arrow_button(ui, box_take_right(row, ARROW_SIDE), ARROW_WAYS * 3 / 4);
    card->category = (card->category + step + count) % count;
    SDL_Point counter = box_middle(box_take_right(row, COUNTER_WIDTH));
    ui_text(ui, counter.x, counter.y,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .align = ALIGN_CENTRE},
            words("%d of %d", card->category + 1, count).text);
}

static void draw_category(HeroCard *card, Ui *ui, Box box) {
    if (!chosen_category(card)) {
        ui_prose(ui, box, (Pen){.colour = COLOUR_BAD, .align = ALIGN_CENTRE},
                 "This hero builds, but no tower set is installed.");
        return;
    }
    Box frame = box_round(box_middle(box_take_left(&box, SLOT_SIDE)), SLOT_SIDE, SLOT_SIDE);
    box_take_left(&box, PADDING);
    Box row = box_take_top(&box, ARROW_SIDE);
    if (card->categories.count > 1) {
        turn_category(card, ui, &row);
    }
    const CategoryChoice *choice = chosen_category(card);
    ui_icon(ui, art_icon(card->art, choice->plugin->folder.text, choice->category->icon),
            ui_socket(ui, frame, COLOUR_GOLD), false);
    ui_text(ui, row.x, box_middle(row).y,
            (Pen){FACE_HEADING, TEXT_LARGE, COLOUR_LIGHT_GOLD, ALIGN_LEFT, row.w, 0},
            choice->category->name);
    draw_prose(card, ui, box, (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED},
               choice->category->name, choice->category->description);
}

static void describe_skill(HeroCard *card, Ui *ui, Box box, OfferedSkill offered) {
    const DefinitionInfo *skill = offered.skill;
    const DefinitionInfo *resource =
        skill->resource ? &offered.plugin->description->definitions[skill->resource]
                        : resource_of(card->hero);
    SkillFigures figures = {skill, skill->damage, skill->cooldown, resource->name};
    Box name = box_take_top(&box, LINE_HEIGHT + 1);
    ui_text(ui, name.x, box_middle(name).y,
            (Pen){FACE_HEADING, TEXT_LARGE, COLOUR_LIGHT_GOLD, ALIGN_LEFT, name.w, 0}, skill->name);
    draw_prose(card, ui, box_take_top(&box, LINE_HEIGHT - 1),
               (Pen){.size = TEXT_SMALL, .colour = COLOUR_SKY}, skill->name,
               words_for_terms(&figures).text);
    if (skill->upgrade) {
        const DefinitionInfo *better = &offered.plugin->description->definitions[skill->upgrade];
        Words upgrade =
            words("%s gold upgrades it%s%s", words_for_number(skill->upgrade_price).text,
                  text_equal(better->name, skill->name) ? "" : " to ",
                  text_equal(better->name, skill->name) ? "" : better->name);
        ui_prose(ui, box_take_bottom(&box, TEXT_SMALL + 2),
                 (Pen){.size = TEXT_SMALL, .colour = COLOUR_GOOD}, upgrade.text);
    }
    draw_prose(card, ui, box, (Pen){0}, skill->name, words_for_effect(&figures).text);
}

static void draw_slot(const HeroCard *card, const Ui *ui, int slot, Box socket) {
    OfferedSkill offered = skill_in(card, slot);
    if (card->slot == slot) {
        ui_fill(ui, box_inset(socket, -1), COLOUR_LIGHT_GOLD);
    }
    Box icon = ui_socket(ui, socket, card->slot == slot ? COLOUR_WHITE : COLOUR_GOLD);
    ui_icon(ui, art_icon(card->art, offered.plugin->folder.text, offered.skill->icon), icon, false);
    ui_key_cap(ui, box_middle(socket).x, socket.y + socket.h + 1, slot_key_name((CinderSlot)slot));
}

/* Too many for the row overlap, with the one that is described on top. Returns whether the player
 * asked about one. */
static bool draw_slots(HeroCard *card, Ui *ui, Box row) {
    int slots[CINDER_SLOT_COUNT];
    int count = 0;
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        slots[count] = slot;
        count += skill_in(card, slot).skill != NULL;
    }
    int pitch = min_int(SLOT_SIDE + SLOT_GAP, (row.w - SLOT_SIDE) / max_int(count - 1, 1));
    int left = box_middle(row).x - ((count - 1) * pitch + SLOT_SIDE) / 2;
    bool asked = false;
    Box described = {0};
    for (int i = 0; i < count; i++) {
        Box socket = {left + i * pitch, row.y, SLOT_SIDE, SLOT_SIDE};
        Box exposed = {socket.x, socket.y, i + 1 < count ? pitch : SLOT_SIDE, SLOT_SIDE};
        bool pointed = ui_hovered(ui, exposed) && ui->input.pointer_moved && card->slot != slots[i];
        bool wanted =
            pointed || ui_clicked(ui, exposed) || (int)slot_of_key(ui->input.key) == slots[i];
        card->slot = wanted || !skill_in(card, card->slot).skill ? slots[i] : card->slot;
        asked |= wanted;
        described = card->slot == slots[i] ? socket : described;
        draw_slot(card, ui, slots[i], socket);
    }
    if (described.w > 0) {
        draw_slot(card, ui, card->slot, described);
    }
    return asked;
}

static void divide(const Ui *ui, Box *box) {
    Box room = box_take_top(box, RULE_ROOM);
    ui_rule(ui, box_middle(room), room.w);
}

const char *hero_card_draw(HeroCard *card, Ui *ui, Box box, const HeroStats *best) {
    box = box_inset(ui_panel(ui, box), PADDING);
    bool has_category = chosen_category(card) || !hero_card_can_start(card);
    draw_name(card, ui, box_take_top(&box, NAME_HEIGHT));
    draw_prose(card, ui,
               box_take_top(&box, STORY_HEIGHT + (has_category ? 0 : CATEGORY_HEIGHT / 2)),
               (Pen){.align = ALIGN_CENTRE}, hero_unit(card->hero)->name,
               hero_unit(card->hero)->description);
    draw_stats(card, ui, box_take_top(&box, 2 * STAT_HEIGHT + 2), best);
    divide(ui, &box);
    if (has_category) {
        draw_category(card, ui, box_take_top(&box, CATEGORY_HEIGHT));
    }
    box_take_top(&box, 2);
    bool asked = draw_slots(card, ui, box_take_top(&box, SLOT_SIDE + CAP_ROOM));
    OfferedSkill described = skill_in(card, card->slot);
    if (!described.skill) {
        return NULL;
    }
    describe_skill(card, ui, box, described);
    return asked ? skill_animation(described.skill, (CinderSlot)card->slot) : NULL;
}
