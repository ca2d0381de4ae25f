/* The stats that skill points buy, along the foot of the Skill Book. */
#include "front/book/leaf.h"

#define PIP_SIDE 5
#define NAME_DROP 8
#define GAIN_DROP 17
#define RANK_DROP 25

static void describe_training(Leaf *leaf, const TrainingView *training) {
    const DefinitionInfo *stat = leaf_definition(leaf, training->stat);
    leaf_describe_stat(leaf, training->stat);
    tooltip_add(&leaf->detail, COLOUR_SKY,
                words(tr("Rank %d of %d"), training->rank, training->max_rank).text);

    tooltip_add(
        &leaf->detail, ui_colour(leaf->ui, MEANING_GOOD),
        words(tr("Each point: %s"), words_for_modifier(stat, CINDER_ADD, training->gain).text)
            .text);
}

static void draw_training(Leaf *leaf, Box card, const TrainingView *training) {
    const DefinitionInfo *stat = leaf_definition(leaf, training->stat);
    Deal deal = {leaf_command(leaf, COMMAND_TRAIN, training->stat, 0),
                 words("%s", tr("Raise it for 1 skill point")), training->refusal};
    if (leaf_offer(leaf, card, &deal)) {
        describe_training(leaf, training);
    }
    Tag tag = tag_of_price(leaf, "hud-point", 1, training->refusal);
    leaf_card(leaf, card, *training->refusal ? COLOUR_IRON : COLOUR_SKY);
    leaf_tag(leaf, box_take_bottom(&card, TAG_HEIGHT + 1), &tag);
    int x = box_middle(card).x;
    Pen pen = {
        .colour = COLOUR_LIGHT_GOLD, .align = ALIGN_CENTRE, .width = card.w - 2 * SOCKET_WIDTH};
    ui_text(leaf->ui, x, card.y + NAME_DROP, pen, stat->name);
    pen.colour = COLOUR_PARCHMENT;
    ui_text(leaf->ui, x, card.y + GAIN_DROP, pen,
            words_for_term(stat, CINDER_ADD, training->gain).text);
    int pips = min_int(training->max_rank, pen.width / (PIP_SIDE + 1));
    for (int i = 0; i < pips; i++) {
        SDL_Point at = {x + (2 * i + 1 - pips) * (PIP_SIDE + 1) / 2, card.y + RANK_DROP};
        ui_plate(leaf->ui, box_round(at, PIP_SIDE + 2, PIP_SIDE + 2), paint_jewel,
                 i < training->rank ? COLOUR_SKY : COLOUR_DARK_IRON);
    }
}

void trainings_draw(Leaf *leaf, Box strip) {
    int count = (int)leaf->offers->training_count;
    for (int i = 0; i < count; i++) {
        Box card = {strip.x + i * (strip.w / count), strip.y, strip.w / count - 2, strip.h};
        draw_training(leaf, card, &leaf->offers->trainings[i]);
    }
}
