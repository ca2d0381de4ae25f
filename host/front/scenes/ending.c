#include "front/scenes/ending.h"

#include "front/input/keys.h"
#include "front/render/screen.h"
#include "front/scenes/deeds.h"
#include "front/scenes/dialogs.h"
#include "front/ui/stars.h"

/* In the painting. */
#define HERO_FOOT ((SDL_Point){76, 322})
#define SUMMARY ((Box){332, 104, 290, 178})
#define DEEDS ((Box){156, 24, 170, 258})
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
    Words level = words("Level %d", match_snapshot(match)->hero.level);
    Words where = words_joined(words_for_difficulty(setup, match_is_unranked(match)).text,
                               match_map(match)->name);
    ui_text(ui, x, box.y + TEXT_HEADING + PADDING - 1,
            (Pen){.colour = COLOUR_FADED, .align = ALIGN_CENTRE, .width = box.w},
            words_joined(level.text, where.text).text);
    ui_rule(ui, (SDL_Point){x, box.y + box.h - RULE_HEIGHT / 2}, box.w);
}

/* `told` rises to 1 as the figures count up. */
static void draw_tallies(const Ui *ui, Box box, const Snapshot *snapshot, double told) {
    const struct {
        const char *name;
        Words value;
    } tallies[] = {
        {"Waves cleared",
         words_for_wave((int32_t)lround(waves_cleared(snapshot) * told), snapshot)},
        {"Time", words_for_clock((int32_t)(snapshot->tick * told))},
        {"Foes slain", words_for_number(round((double)snapshot->tally.kills * told))},
        {"Foes let through", words_for_number(round((double)snapshot->tally.leaks * told))},
        {"Times fallen", words_for_number(round(snapshot->hero_deaths * told))},
        {"Gold left", words_for_number(round(snapshot->gold * told))}};
    int width = box.w / TALLIES_ACROSS;
    for (int i = 0; i < (int)COUNT_OF(tallies); i++) {
        Box cell = {box.x + i % TALLIES_ACROSS * width, box.y + i / TALLIES_ACROSS * TALLY_HEIGHT,
                    width, TALLY_HEIGHT};
        ui_figure(ui, box_inset(cell, 2), TEXT_HEADING, COLOUR_PARCHMENT, tallies[i].value.text,
                  tallies[i].name);
    }
}

static Words words_for_score(const Sequel *sequel, const Match *match, Score score) {
    if (match_is_unranked(match) || match_setup(match)->bot != BOT_NONE) {
        return words("%s siege earns nothing.",
                     match_is_unranked(match) ? "An unranked" : "A bot's");
    }
    if (snapshot_is_endless(match_snapshot(match))) {
        Words best = score.wave > sequel->former.wave
                         ? words("A new best!")
                         : words("Your best is %d.", sequel->former.wave);
        return words("You reached wave %d. %s", score.wave, sequel->is_kept ? best.text : "");
    }
    if (score.stars == 0) {
        return words("Only a victory earns stars.");
    }
    const char *best = sequel->is_kept && score.stars > sequel->former.stars ? "A new best! " : "";
    if (score.stars == MOST_STARS) {
        return words("%sThat is every star on this difficulty.", best);
    }
    return words("%sEnd with %d%% of the Tree's health for another star.", best,
                 health_for_stars(score.stars + 1));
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
    int x = pen.align == ALIGN_LEFT ? box.x : box_middle(box).x;
    ui_paragraph(ui, x, box_middle(box).y - ui_paragraph_height(ui, pen, text.text) / 2, pen,
                 text.text);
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
            words("Seed %llu", (unsigned long long)match_setup(match)->seed).text);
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
static Choice draw_buttons(Ending *ending, Ui *ui, Box summary, Box deeds, bool fights_on) {
    const char *onward = ending->sequel.onward;
    const struct {
        Button button;
        int column, row;
    } all[BUTTONS] = {{{fights_on ? "Fight on" : NULL, CHOICE_FIGHT_ON}, 0, onward ? -1 : 0},
                      {{onward, CHOICE_ONWARD}, 0, 0},
                      {{onward ? "Choose a map" : NULL, CHOICE_MAPS}, 0, 1},
                      {{"Play again", CHOICE_AGAIN}, 1, 0},
                      {{"Watch again", CHOICE_WATCH}, 1, 1},
                      {{"Choose a hero", CHOICE_HEROES}, 2, 0},
                      {{"Title screen", CHOICE_TITLE}, 2, 1}};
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
    int across = 2 * ui_step(ui, SDLK_LEFT, SDLK_RIGHT);
    int step = ui_step(ui, SDLK_UP, SDLK_DOWN) + clamp_int(ending->focus + across, 0, count - 1) -
               ending->focus;
    int chosen = ui_buttons(ui, boxes, labels, count, step, &ending->focus);
    if (input_pressed(&ui->input, KEY_BACK)) {
        return CHOICE_TITLE;
    }
    return chosen >= 0 ? choices[chosen] : CHOICE_NONE;
}

static const char *motto_of(const Ending *ending, const Match *match) {
    if (can_fight_on(match) && ending->focus == 0) {
        return "Face endless waves as you stand. You keep your stars.";
    }
    return is_won(match) ? "The last of the dead is down, and the Tree still shines."
                         : "The Tree has gone dark, and the road is theirs.";
}

Choice ending_draw(Ending *ending, Ui *ui, const Match *match) {
    Box design = ui_centred(ui, DESIGN_WIDTH, DESIGN_HEIGHT);
    Box summary = {design.x + SUMMARY.x, design.y + SUMMARY.y, SUMMARY.w, SUMMARY.h};
    Box deeds = {design.x + DEEDS.x, design.y + DEEDS.y, DEEDS.w, DEEDS.h};
    painting_draw(ending->painting, ui);
    showpiece_draw(&ending->hero, ui, (SDL_Point){design.x + HERO_FOOT.x, design.y + HERO_FOOT.y},
                   is_won(match) ? 1 : 0.6f);
    ui_ribbon(ui, box_middle(summary).x, summary.y - MOTTO_RISE, (Pen){0}, motto_of(ending, match));
    float to_come = 1 - clamp_float((ui->seconds - ending->opened_at) / COUNT_SECONDS, 0, 1);
    float told = 1 - to_come * to_come;
    draw_summary(ending, ui, summary, match, told);
    if (can_fight_on(match) && ending->sequel.onward) {
        deeds.h -= BUTTON_PITCH;
    }
    deeds_draw(ui, ending->icons, &ending->deeds, deeds, match, told);
    return draw_buttons(ending, ui, summary, deeds, can_fight_on(match));
}
