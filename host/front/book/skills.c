/* The skill tree: a column for each category, and a row for each slot. A lone category with more
 * slots than that has room for is spread over two columns. */
#include "front/book/leaf.h"

#define SHOWN_PAGES 3
#define SHOWN_SLOTS 6
#define HEADS_HEIGHT 20
#define ROW_HEIGHT 39
#define SLOTS_WIDTH 56
#define GAP 3
#define LOCK_WIDTH 14
#define UPGRADE_WIDTH 76
#define NAME_WIDTH 110
#define BLURB_FROM 240 /* a card as wide as this has room for the description */
#define SPREAD_ROWS 4
#define SPREAD_LEAN 5 /* the right column is the wider, by twice this */
#define SPREAD_KEYS_WIDTH 45

static SkillFigures figures_of(const Leaf *leaf, uint16_t index, float damage) {
    const DefinitionInfo *skill = leaf_definition(leaf, index);
    uint16_t resource = skill->resource ? skill->resource : leaf->hero->resources[0].stat;
    return (SkillFigures){skill, damage, skill->cooldown, leaf_definition(leaf, resource)->name};
}

static void describe_skill(Leaf *leaf, const EntryView *entry) {
    SkillFigures now = figures_of(leaf, entry->skill, entry->damage);
    leaf_describe(leaf, entry->skill);
    tooltip_add_skill(&leaf->detail, &now);
    if (now.skill->upgrade) {
        SkillFigures then = figures_of(leaf, now.skill->upgrade, entry->upgraded_damage);
        tooltip_add(&leaf->detail, COLOUR_LIGHT_GOLD,
                    words(tr("Upgrades to %s:"), then.skill->name).text);
        tooltip_add(&leaf->detail, COLOUR_FADED, words_for_effect(&then).text);
    } else if (entry->skill != entry->base) {
        tooltip_add(&leaf->detail, COLOUR_LIGHT_GOLD,
                    words(tr("Upgraded from %s."), leaf_definition(leaf, entry->base)->name).text);
    }
}

static void describe_upgrade(Leaf *leaf, const EntryView *entry) {
    SkillFigures now = figures_of(leaf, entry->skill, entry->damage);
    SkillFigures then = figures_of(leaf, now.skill->upgrade, entry->upgraded_damage);
    leaf_describe(leaf, now.skill->upgrade);
    tooltip_add(&leaf->detail, COLOUR_PARCHMENT, words_for_effect(&then).text);
    tooltip_add(&leaf->detail, ui_colour(leaf->ui, MEANING_GOOD),
                words_for_changes(&now, &then).text);
    tooltip_add(&leaf->detail, COLOUR_LIGHT_GOLD,
                words(tr("In place of %s:"), now.skill->name).text);
    tooltip_add(&leaf->detail, COLOUR_FADED, words_for_effect(&now).text);
}

static Words deed_of_opening(const LockView *lock) {
    if (lock->gold > 0) {
        return words(tr("Buy the blueprint for %s gold"), words_for_number(lock->gold).text);
    }
    return words(tr_count("Open the slot for %d skill point", "Open the slot for %d skill points",
                          lock->points),
                 lock->points);
}

static Deal opening(const Leaf *leaf, CinderSlot slot) {
    const LockView *lock = &leaf->offers->locks[slot];
    return (Deal){leaf_command(leaf, COMMAND_OPEN, 0, slot), deed_of_opening(lock), lock->refusal};
}

static Deal equipping(const Leaf *leaf, const PageView *page, CinderSlot slot) {
    return (Deal){
        leaf_command(leaf, COMMAND_EQUIP, page->category, slot),
        leaf->offers->mixes
            ? words(tr("Put it in slot %s"),
                    input_label(&leaf->ui->input, action_of_slot(slot)).text)
            : words(tr("Change every slot to %s"), leaf_definition(leaf, page->category)->name),
        page->entries[slot].equip_refusal};
}

static void draw_upgrade(Leaf *leaf, Box box, const PageView *page, CinderSlot slot) {
    const EntryView *entry = &page->entries[slot];
    const DefinitionInfo *skill = leaf_definition(leaf, entry->skill);
    if (!skill->upgrade) {
        Words price = words_for_price(skill->gold, skill->wood);
        /* Translators: a price. */
        price = skill->summons && price.text[0] ? words(tr("%s to build"), price.text) : price;
        Words note = entry->skill != entry->base ? words("%s", tr("Upgraded")) : price;
        ui_text(leaf->ui, box.x, box_middle(box).y,
                (Pen){.size = TEXT_SMALL, .colour = COLOUR_SKY, .width = box.w}, note.text);
        return;
    }
    box.w = min_int(box.w, UPGRADE_WIDTH);
    Deal deal = {leaf_command(leaf, COMMAND_UPGRADE, page->category, slot),
                 words(tr("Upgrade for %s gold"), words_for_number(skill->upgrade_price).text),
                 entry->upgrade_refusal};
    if (leaf_offer(leaf, box, &deal)) {
        describe_upgrade(leaf, entry);
    }
    Tag tag = tag_of_price(leaf, "hud-coin", skill->upgrade_price, entry->upgrade_refusal);
    leaf_card(leaf, box, tag.rim);
    Box arrow = box_take_left(&box, TAG_HEIGHT);
    ui_plate(leaf->ui, box_inset(arrow, 2), paint_arrow,
             arrow_variant(ARROW_WAYS * 3 / 4,
                           *deal.refusal ? COLOUR_LIGHT_IRON : ui_colour(leaf->ui, MEANING_GOOD)));
    leaf_tag(leaf, box, &tag);
}

static void draw_foot(Leaf *leaf, Box foot, const SkillFigures *figures, bool locked) {
    uint16_t made = figures->skill->summons;
    if (leaf_definition(leaf, made)->improvements[0].into) {
        lineage_draw(leaf, foot, made, locked);
    } else {
        ui_prose(leaf->ui, foot, (Pen){.size = TEXT_SMALL, .colour = COLOUR_SKY},
                 words_for_terms(figures).text);
    }
}

/* A long one takes two lines, set close. */
static void draw_name(const Ui *ui, Box room, Colour colour, const char *name) {
    if (ui_text_width(ui, (Pen){.size = TEXT_LEAST}, name) <= room.w) {
        ui_text(ui, room.x, box_middle(room).y - 1,
                (Pen){.size = TEXT_SMALL, .colour = colour, .width = room.w}, name);
    } else {
        ui_prose(ui, (Box){room.x, room.y - GAP, room.w, room.h + GAP},
                 (Pen){.size = TEXT_LEAST, .colour = colour}, name);
    }
}

/* Its icon opens the slot if that is locked, or else equips it. */
static void draw_entry(Leaf *leaf, Box card, const PageView *page, CinderSlot slot) {
    const EntryView *entry = &page->entries[slot];
    bool locked = leaf->hero->slots[slot].is_locked;
    bool in_use = entry->is_equipped && !locked;
    leaf_card(leaf, card, in_use ? COLOUR_GOLD : COLOUR_DARK_IRON);
    if (!entry->skill) {
        return;
    }
    SkillFigures figures = figures_of(leaf, entry->skill, entry->damage);
    Box foot = card;
    card = box_take_top(&foot, ROW_HEIGHT - 1);
    if (foot.h > 0) {
        draw_foot(leaf, (Box){foot.x + GAP, foot.y - 1, foot.w - 2 * GAP, foot.h - 1}, &figures,
                  locked);
    }
    Box room = box_inset(card, (card.h - ICON_FRAME) / 2);
    Box frame = box_take_left(&room, ICON_FRAME);
    if (ui_hovered(leaf->ui, (Box){card.x, card.y, card.w, card.h / 2}) &&
        leaf->ui->input.pointer_moved) {
        leaf->book->focus.at = box_middle(frame); /* its name is as good to point at */
    }
    Deal deal = locked ? opening(leaf, slot) : equipping(leaf, page, slot);
    if (in_use ? leaf_spot(leaf, frame) : leaf_offer(leaf, frame, &deal)) {
        describe_skill(leaf, entry);
    }
    leaf_icon(leaf, frame, entry->skill, in_use ? COLOUR_LIGHT_GOLD : COLOUR_IRON, locked);
    if (in_use) {
        ui_plate(leaf->ui, box_round((SDL_Point){frame.x + 1, frame.y + 1}, 9, 9), paint_jewel,
                 ui_colour(leaf->ui, MEANING_GOOD));
    }
    box_take_left(&room, GAP);
    if (card.w >= BLURB_FROM) {
        ui_prose(leaf->ui, box_take_right(&room, room.w - NAME_WIDTH), (Pen){.size = TEXT_SMALL},
                 words_for_effect(&figures).text);
    }
    Box upgrade = box_take_bottom(&room, TAG_HEIGHT + 1);
    draw_name(leaf->ui, room, in_use ? COLOUR_PARCHMENT : COLOUR_FADED, figures.skill->name);
    draw_upgrade(leaf, (Box){upgrade.x, upgrade.y, upgrade.w, TAG_HEIGHT}, page, slot);
}

static void describe_lock(Leaf *leaf, CinderSlot slot) {
    for (uint32_t i = 0; i < leaf->offers->page_count; i++) {
        const EntryView *entry = &leaf->offers->pages[i].entries[slot];
        if (entry->skill && (entry->is_equipped || leaf->detail.count == 0)) {
            describe_skill(leaf, entry);
        }
    }
}

static void draw_slot(Leaf *leaf, Box box, CinderSlot slot) {
    const LockView *lock = &leaf->offers->locks[slot];

    SDL_Point middle = box_middle(box);
    if (!leaf->hero->slots[slot].is_locked) {
        ui_fill(leaf->ui, (Box){middle.x, middle.y, box.w / 2 + GAP, 1}, COLOUR_DARK_GOLD);

        if (slot == CINDER_SLOT_PASSIVE) {
            leaf_tag(leaf, box_round(middle, box.w, TAG_HEIGHT),
                     &(Tag){NULL, words("%s", tr("Passive")), COLOUR_DARK_GOLD, COLOUR_LIGHT_GOLD});
        } else {
            ui_action_cap(leaf->ui, middle.x, middle.y, action_of_slot(slot));
        }
        return;
    }
    Deal deal = opening(leaf, slot);
    if (leaf_offer(leaf, box, &deal)) {
        describe_lock(leaf, slot);
    }
    Tag tag = lock->gold > 0 ? tag_of_price(leaf, "hud-coin", lock->gold, lock->refusal)
                             : tag_of_price(leaf, "hud-point", lock->points, lock->refusal);
    leaf_card(leaf, box, tag.rim);
    leaf_tag(leaf, box_take_bottom(&box, TAG_HEIGHT + 1), &tag);
    int cap = ui_action_cap_width(leaf->ui, action_of_slot(slot));
    int y = box_middle(box).y + 1;
    ui_emblem(leaf->ui, "hud-lock", (SDL_Point){middle.x - cap / 2 - 1, y});
    ui_action_cap(leaf->ui, middle.x + LOCK_WIDTH / 2, y, action_of_slot(slot));
}

static void draw_heading(Leaf *leaf, Box box, const PageView *page) {
    uint16_t subject = page->category ? page->category : leaf->hero->body.definition;
    if (leaf_spot(leaf, box)) {
        leaf_describe(leaf, subject);
        tooltip_add(&leaf->detail, COLOUR_PARCHMENT, leaf_definition(leaf, subject)->description);
        tooltip_add(&leaf->detail, COLOUR_FADED,
                    tr("Levels give skill points, which open slots and raise stats. Gold buys "
                       "upgrades and blueprints."));
        tooltip_add(
            &leaf->detail, COLOUR_FADED,
            leaf->offers->page_count > 1 ? tr("Choose a skill's icon to equip it, for free.") : "");
    }
    leaf_card(leaf, box, COLOUR_DARK_GOLD);
    leaf_icon(leaf, box_take_left(&box, SMALL_FRAME), subject, COLOUR_DARK_GOLD, false);
    leaf_caption(leaf, box, leaf_definition(leaf, subject)->name);
}

/* Those that any page has a skill for. Returns how many. */
static int list_slots(const BookView *offers, CinderSlot slots[CINDER_SLOT_COUNT]) {
    int count = 0;
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        bool used = false;
        for (uint32_t i = 0; i < offers->page_count; i++) {
            used |= offers->pages[i].entries[slot].skill != 0;
        }
        slots[count] = slot;
        count += used;
    }
    return count;
}

static void draw_pagers(Leaf *leaf, Box corner, int slot_count) {
    Book *book = leaf->book;
    int page_count = (int)leaf->offers->page_count;
    int *wheeled = slot_count > SHOWN_SLOTS ? &book->first_slot : &book->first_page;
    *wheeled -= leaf->ui->input.wheel;
    Box back = {corner.x, corner.y, corner.w / 2, corner.h};
    Box on = {back.x + back.w, back.y, back.w, back.h};
    leaf_pager(leaf, back, on, &book->first_page, SHOWN_PAGES, page_count);
}

static bool is_lettered(CinderSlot slot) {
    return slot >= CINDER_SLOT_Q && slot <= CINDER_SLOT_R;
}

/* The four lettered slots on the left, and the others on the right. */
static void draw_spread(Leaf *leaf, Box tree, const CinderSlot *slots, int slot_count) {
    const PageView *page = &leaf->offers->pages[0];
    Box heading = box_take_top(&tree, HEADS_HEIGHT);
    heading.h = SMALL_FRAME;
    draw_heading(leaf, heading, page);
    int others = 0;
    for (int i = 0; i < slot_count; i++) {
        others += !is_lettered(slots[i]);
    }
    int left_height = tree.h / SPREAD_ROWS;
    int right_height = others > SPREAD_ROWS ? ROW_HEIGHT : left_height;
    Box left = box_take_left(&tree, tree.w / 2 - SPREAD_LEAN);
    box_take_left(&tree, GAP);
    for (int i = 0; i < slot_count; i++) {
        Box row = is_lettered(slots[i]) ? box_take_top(&left, left_height)
                                        : box_take_top(&tree, right_height);
        row.h--;
        Box key = box_take_left(&row, SPREAD_KEYS_WIDTH + GAP);
        draw_entry(leaf, row, page, slots[i]);
        draw_slot(leaf, (Box){key.x, key.y, SPREAD_KEYS_WIDTH, ROW_HEIGHT - 1}, slots[i]);
    }
}

static void draw_grid(Leaf *leaf, Box tree, const CinderSlot *slots, int slot_count) {
    Book *book = leaf->book;
    Box keys = box_take_left(&tree, SLOTS_WIDTH);
    keys.w -= GAP;
    Box corner = box_take_top(&keys, HEADS_HEIGHT);
    corner.h = SMALL_FRAME;
    /* On the first heading, which explains the page, and not on an arrow. */
    focus_start_at(&book->focus, (SDL_Point){tree.x + SMALL_FRAME, box_middle(corner).y});
    draw_pagers(leaf, corner, slot_count);
    Box track = box_take_right(&tree, slot_count > SHOWN_SLOTS ? PAGER_SIDE : 0);
    Box up = {track.x, keys.y, track.w, PAGER_SIDE};
    leaf_pager(leaf, up, box_take_bottom(&track, PAGER_SIDE), &book->first_slot, SHOWN_SLOTS,
               slot_count);

    int rows = min_int(slot_count, SHOWN_SLOTS);
    int columns = min_int((int)leaf->offers->page_count, SHOWN_PAGES);
    for (int i = 0; i < columns; i++) {
        const PageView *shown = &leaf->offers->pages[book->first_page + i];
        Box column = {tree.x + i * (tree.w / columns), tree.y, tree.w / columns - 1, SMALL_FRAME};
        draw_heading(leaf, column, shown);
        for (int row = 0; row < rows; row++) {
            Box card = {column.x, keys.y + row * ROW_HEIGHT, column.w, ROW_HEIGHT - 1};
            draw_entry(leaf, card, shown, slots[book->first_slot + row]);
        }
    }
    for (int row = 0; row < rows; row++) {
        draw_slot(leaf, (Box){keys.x, keys.y + row * ROW_HEIGHT, keys.w, ROW_HEIGHT - 1},
                  slots[book->first_slot + row]);
    }
}

void skills_draw(Leaf *leaf, Box page) {
    CinderSlot slots[CINDER_SLOT_COUNT];
    int slot_count = list_slots(leaf->offers, slots);
    Box tree = box_take_top(&page, HEADS_HEIGHT + SHOWN_SLOTS * ROW_HEIGHT);
    if (leaf->offers->page_count == 1 && slot_count > SHOWN_SLOTS) {
        draw_spread(leaf, tree, slots, slot_count);
    } else {
        draw_grid(leaf, tree, slots, slot_count);
    }
    box_take_top(&page, GAP);
    trainings_draw(leaf, page);
}
