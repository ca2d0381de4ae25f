#include "front/scenes/ending.h"

#include "front/render/screen.h"
#include "front/scenes/deeds.h"
#include "front/scenes/dialogs.h"
#include "front/ui/column.h"
#include "front/ui/hints.h"
#include "front/ui/stars.h"

/* In the painting. */
#define HERO_FOOT ((SDL_Point){76, 322})
#define SUMMARY ((Box){332, 104, 290, 178})
#define WIDEST_SUMMARY 350
#define DEEDS_SHARE 0.586f /* of the summary's width */
#define DEEDS_HEIGHT 258
#define DEEDS_GAP 6
#define MOTTO_RISE 13

#define PADDING 7
#define HEAD_HEIGHT 36
#define TALLY_HEIGHT 32
#define TALLIES_ACROSS 3
#define STAR 25
#define BAR_HEIGHT 14
#define SEED_HEIGHT 12
#define BUTTONS 7
#define BUTTON_PITCH (BUTTON_HEIGHT + BUTTON_GAP)
#define BUTTON_SPACE 10
#define COUNT_SECONDS 1.2f
#define ACT_DELAY 0.6f

static bool is_won(const Match *match) {
    return match_snapshot(match)->outcome == OUTCOME_VICTORY;
}

static bool can_fight_on(const Match *match) {
    return is_won(match) && !snapshot_is_endless(match_snapshot(match));
}

static const DefinitionInfo *definition_of(const Match *match, const UnitView *unit) {
    return &match_description(match)->definitions[unit->definition];
}

/* The full id of the category whose attack the hero ends with, or "". */
static const char *category_wielded(const Match *match) {
    const Description *description = match_description(match);
    uint16_t attack = match_snapshot(match)->hero.slots[CINDER_SLOT_ATTACK].skill;
    for (uint32_t i = 1; attack && i < description->definition_count; i++) {
        const DefinitionInfo *category = &description->definitions[i];
        uint16_t base = category->skills[CINDER_SLOT_ATTACK];
        if (category->kind == CINDER_DEF_CATEGORY &&
            (base == attack || description->definitions[base].upgrade == attack)) {
            return category->id;
        }
    }
    return "";
}

Ending ending_open(const Ui *ui, const Places *places, const Match *match, Sequel sequel) {
    const DefinitionInfo *hero = definition_of(match, &match_snapshot(match)->hero.body);
    Ending ending = {
        .painting = painting_new(places, is_won(match) ? "victory" : "defeat"),
        .hero = showpiece_new(ui, places, match_plugin_folder(match, hero->plugin), hero->look),
        .icons = art_new(ui->renderer, places->assets.text),
        .sequel = sequel,
        .focus = can_fight_on(match), /* on the button after that one */
        .opened_at = ui->seconds};
    showpiece_dress(&ending.hero, match_plugin_folder(match, hero->plugin),
                    category_wielded(match));
    showpiece_act(&ending.hero, is_won(match) ? "cast" : "die", ui->seconds + ACT_DELAY);
    ending.hero.holds = !is_won(match);
    return ending;
}

void ending_close(Ending *ending) {
    painting_free(ending->painting);
    showpiece_free(&ending->hero);
    if (ending->icons) {
        art_free(ending->icons);
    }
    *ending = (Ending){0};
}

static void draw_head(const Ui *ui, Box box, const Match *match) {
    const Setup *setup = match_setup(match);
    int x = box_middle(box).x;
    Words hero =
        words_for_player(definition_of(match, &match_snapshot(match)->hero.body)->name, setup);
    ui_text(ui, x, box.y + TEXT_HEADING / 2,
            (Pen){FACE_HEADING, TEXT_HEADING - 1, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, box.w, 0},
            hero.text);
    Words level = words(tr("Level %d"), match_snapshot(match)->hero.level);
    Words where = words_joined(words_for_difficulty(setup, match_is_unranked(match)).text,
                               match_map(match)->name);
    ui_text(ui, x, box.y + TEXT_HEADING + PADDING - 1,
            (Pen){.colour = COLOUR_FADED, .align = ALIGN_CENTRE, .width = box.w},
            words_joined(level.text, where.text).text);
    ui_rule(ui, (SDL_Point){x, box.y + box.h - RULE_HEIGHT / 2}, box.w);
}

/* `told` rises to 1 as the figures count up. */
static void draw_tallies(const Ui *ui, Box box, const Snapshot *snapshot, double told) {
    const Fact tallies[] = {
        {tr("Waves cleared"),
         words_for_wave((int32_t)lround(waves_cleared(snapshot) * told), snapshot)},
        {tr("Time"), words_for_clock((int32_t)(snapshot->tick * told))},
        {tr("Foes slain"), words_for_number(round((double)snapshot->tally.kills * told))},
        {tr("Foes let through"), words_for_number(round((double)snapshot->tally.leaks * told))},
        {tr("Times fallen"), words_for_number(round(snapshot->hero_deaths * told))},
        {tr("Gold left"), words_for_number(round(snapshot->gold * told))}};
    int width = box.w / TALLIES_ACROSS;
    for (int i = 0; i < (int)COUNT_OF(tallies); i++) {
        Box cell = {box.x + i % TALLIES_ACROSS * width, box.y + i / TALLIES_ACROSS * TALLY_HEIGHT,
                    width, TALLY_HEIGHT};
        ui_figure(ui, box_inset(cell, 2), TEXT_HEADING, COLOUR_PARCHMENT, tallies[i].value.text,
                  tallies[i].name);
    }
}

static Words words_for_score(const Sequel *sequel, const Match *match, Score score) {
    if (match_is_unranked(match)) {
        return words("%s", tr("An unranked siege earns nothing."));
    }
    if (match_setup(match)->bot != BOT_NONE) {
        return words("%s", tr("A bot's siege earns nothing."));
    }
    const char *new_best = tr("A new best!");
    if (snapshot_is_endless(match_snapshot(match))) {
        Words former = words(tr("Your best is %d."), sequel->former.wave);
        const char *best = score.wave > sequel->former.wave ? new_best : former.text;
        return words_followed_by(words(tr("You reached wave %d."), score.wave).text,
                                 sequel->is_kept ? best : "");
    }
    if (score.stars == 0) {
        return words("%s", tr("Only a victory earns stars."));
    }
    Words next = score.stars == MOST_STARS
                     ? words("%s", tr("That is every star on this difficulty."))
                     : words(tr("End with %d%% of the Tree's health for another star."),
                             health_for_stars(score.stars + 1));
    bool is_best = sequel->is_kept && score.stars > sequel->former.stars;
    return words_followed_by(is_best ? new_best : "", next.text);
}

/* The stars light up one by one, as the objective's bar fills. */
static void draw_score(Ending *ending, const Ui *ui, Box box, const Match *match, float told) {
    Score score = score_of(match);
    int lit = min_int(score.stars, (int)(told * told * MOST_STARS));
    if (lit > ending->stars_shown) {
        audio_play(ui->audio, "upgrade");
    }
    ending->stars_shown = lit;
    Pen pen = {.colour = COLOUR_LIGHT_GOLD, .align = ALIGN_CENTRE};
    if (!snapshot_is_endless(match_snapshot(match))) {
        stars_draw(ui, box_middle(box_take_left(&box, (MOST_STARS + 1) * STAR)), STAR, lit);
        pen.align = ALIGN_LEFT;
    }
    Words text = words_for_score(&ending->sequel, match, score);
    pen.width = box.w;
    box_take_top(&box, max_int(box.h - ui_paragraph_height(ui, pen, text.text), 0) / 2);
    ui_prose(ui, box, pen, text.text);
}

static void draw_summary(Ending *ending, Ui *ui, Box box, const Match *match, float told) {
    const Snapshot *snapshot = match_snapshot(match);
    const UnitView *objective = &snapshot->objective;
    box = box_inset(ui_panel(ui, box), PADDING);
    draw_head(ui, box_take_top(&box, HEAD_HEIGHT), match);
    draw_score(ending, ui, box_take_top(&box, STAR + 2), match, told);
    SDL_Point seed = box_middle(box_take_bottom(&box, SEED_HEIGHT));
    Pen pen = {.size = TEXT_SMALL, .colour = COLOUR_FADED, .align = ALIGN_CENTRE, .width = box.w};
    ui_text(ui, seed.x, seed.y + 3, pen,
            words(tr("Seed %s"), words("%llu", (unsigned long long)match_setup(match)->seed).text)
                .text);
    Box bar = box_take_bottom(&box, BAR_HEIGHT);
    ui_bar(ui, bar, objective->health / max_float(objective->max_health, 1) * told, COLOUR_AMBER);
    pen.colour = COLOUR_PARCHMENT;
    ui_text(ui, box_middle(bar).x, box_middle(bar).y, pen,
            words("%s    %s", definition_of(match, objective)->name,
                  words_for_share(objective->health, objective->max_health).text)
                .text);
    draw_tallies(ui, box_round(box_middle(box), box.w, 2 * TALLY_HEIGHT), snapshot, told);
}

/* In three columns, of which the first has the ways on from a victory. */
static Choice draw_buttons(Ending *ending, Ui *ui, Box summary, Box deeds, bool fights_on,
                           Action hinted) {
    const char *onward = ending->sequel.onward;
    const struct {
        Button button;
        int column, row;
    } all[BUTTONS] = {{{fights_on ? tr("Fight on") : NULL, CHOICE_FIGHT_ON}, 0, onward ? -1 : 0},
                      {{onward, CHOICE_ONWARD}, 0, 0},
                      {{onward ? tr("Choose a map") : NULL, CHOICE_MAPS}, 0, 1},
                      {{tr("Play again"), CHOICE_AGAIN}, 1, 0},
                      {{tr("Watch again"), CHOICE_WATCH}, 1, 1},
                      {{tr("Choose a hero"), CHOICE_HEROES}, 2, 0},
                      {{tr("Title screen"), CHOICE_TITLE}, 2, 1}};
    int width = (summary.w - BUTTON_SPACE) / 2;
    int lefts[] = {box_middle(deeds).x - width / 2, summary.x, summary.x + width + BUTTON_SPACE};
    int top = summary.y + summary.h + BUTTON_SPACE;
    Box boxes[BUTTONS];
    const char *labels[BUTTONS];
    Choice choices[BUTTONS];
    int count = 0;
    for (int i = 0; i < BUTTONS; i++) {
        boxes[count] =
            (Box){lefts[all[i].column], top + all[i].row * BUTTON_PITCH, width, BUTTON_HEIGHT};
        labels[count] = all[i].button.label;
        choices[count] = all[i].button.choice;
        count += labels[count] != NULL;
    }
    int across = 2 * input_step(&ui->input, ACTION_LEFT, ACTION_RIGHT);
    int step = input_step(&ui->input, ACTION_UP, ACTION_DOWN) +
               clamp_int(ending->focus + across, 0, count - 1) - ending->focus;
    int chosen = ui_buttons(ui, boxes, labels, count, step, &ending->focus);
    chosen = hinted == ACTION_ACCEPT ? ending->focus : chosen;
    if (hinted == ACTION_BACK || input_did(&ui->input, ACTION_BACK)) {
        return CHOICE_TITLE;
    }
    return chosen >= 0 ? choices[chosen] : CHOICE_NONE;
}

static const char *motto_of(const Ending *ending, const Match *match) {
    if (can_fight_on(match) && ending->focus == 0) {
        return tr("Face endless waves as you stand. You keep your stars.");
    }
    return is_won(match) ? tr("The last of the dead is down, and the Tree still shines.")
                         : tr("The Tree has gone dark, and the road is theirs.");
}

static void draw_hero(const Ending *ending, const Ui *ui, bool won) {
    Ui stage = ui_enlarged(ui);
    Box design = ui_centred(&stage, DESIGN_WIDTH, DESIGN_HEIGHT);
    showpiece_draw(&ending->hero, &stage,
                   (SDL_Point){design.x + HERO_FOOT.x, design.y + HERO_FOOT.y}, won ? 1 : 0.6f);
}

/* Under the painting's lettering. */
static Box summary_box(const Ui *ui) {
    Box painted = painting_box(ui, SUMMARY);
    int width = min_int(painted.w, WIDEST_SUMMARY);
    return (Box){box_middle(painted).x - width / 2, painted.y, width, SUMMARY.h};
}

static Action draw_hints(Ui *ui, Box summary, Box deeds, bool scrolls) {
    Box row = {deeds.x, summary.y + summary.h + BUTTON_SPACE + 2 * BUTTON_PITCH,
               summary.x + summary.w - deeds.x, HINT_HEIGHT};
    const Hint hints[MAX_HINTS] = {
        {scrolls ? tr("Scroll") : NULL, ACTION_PAGE_UP, ACTION_PAGE_DOWN},
        {tr("Choose"), ACTION_ACCEPT, ACTION_NONE},
        {tr("Title screen"), ACTION_BACK, ACTION_NONE}};
    return hints_draw(ui, row, hints);
}

Choice ending_draw(Ending *ending, Ui *ui, const Match *match) {
    Box summary = summary_box(ui);
    int width = to_nearest_pixel((float)summary.w * DEEDS_SHARE);
    Box deeds = {summary.x - DEEDS_GAP - width, summary.y + summary.h - DEEDS_HEIGHT, width,
                 DEEDS_HEIGHT};
    painting_draw(ending->painting, ui);
    draw_hero(ending, ui, is_won(match));
    ui_ribbon(ui, box_middle(summary).x, summary.y - MOTTO_RISE, (Pen){.width = summary.w},
              motto_of(ending, match));
    float to_come = 1 - clamp_float((ui->seconds - ending->opened_at) / COUNT_SECONDS, 0, 1);
    float told = 1 - to_come * to_come;
    draw_summary(ending, ui, summary, match, told);
    if (can_fight_on(match) && ending->sequel.onward) {
        deeds.h -= BUTTON_PITCH;
    }
    bool scrolls = deeds_draw(ui, ending->icons, &ending->deeds, deeds, match, told);
    Action hinted = draw_hints(ui, summary, deeds, scrolls);
    return draw_buttons(ending, ui, summary, deeds, can_fight_on(match), hinted);
}
