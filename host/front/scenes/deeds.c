#include "front/scenes/deeds.h"

#include <string.h>

#include "front/ui/wording.h"
#include "protocol/deeds.h"

#define PADDING 4
#define HEADING_HEIGHT 22
#define ROW_HEIGHT 24
#define BAR_HEIGHT 10

typedef struct Deeds {
    int count;
    DeedView lines[LEDGER_LINES];
    float most; /* damage, on any line */
} Deeds;

static void add_deed(DeedView *sum, const DeedView *deed) {
    sum->damage += deed->damage;
    sum->casts += min_int(max_int(deed->casts, 0), INT32_MAX - max_int(sum->casts, 0));
}

/* To the player a skill and its upgrade are one, under the later name. */
static void join_upgrades(DeedView *ledger, const Description *description) {
    for (DeedView *deed = ledger; deed < ledger + LEDGER_LINES; deed++) {
        uint16_t upgrade = description->definitions[deed->skill].upgrade;
        for (DeedView *later = ledger; upgrade && later < ledger + LEDGER_LINES; later++) {
            if (later != deed && later->skill == upgrade) {
                add_deed(later, deed);
                *deed = (DeedView){0};
            }
        }
    }
}

/* What no skill did has the last line. */
static Deeds deeds_of(const Match *match) {
    DeedView ledger[LEDGER_LINES];
    memcpy(ledger, match_snapshot(match)->deeds, sizeof ledger);
    join_upgrades(ledger, match_description(match));
    deeds_rank(ledger);
    Deeds deeds = {0};
    DeedView rest = {0};
    for (const DeedView *deed = ledger; deed < ledger + LEDGER_LINES; deed++) {
        if (deed->skill && deeds.count < LEDGER_LINES - 1) {
            deeds.lines[deeds.count++] = *deed;
            deeds.most = max_float(deeds.most, deed->damage);
        } else {
            add_deed(&rest, deed);
        }
    }
    if (rest.damage > 0 || rest.casts > 0) {
        deeds.lines[deeds.count++] = rest;
        deeds.most = max_float(deeds.most, rest.damage);
    }
    return deeds;
}

static Words words_for_casts(const DefinitionInfo *skill, int32_t casts) {
    Words count = words_for_number(casts);
    return skill->targeting == CINDER_TARGET_SITE
               ? words(tr_count("%s built", "%s built", casts), count.text)
               : words(tr_count("%s cast", "%s casts", casts), count.text);
}

static void draw_figures(const Ui *ui, Box box, const DefinitionInfo *skill, DeedView deed,
                         float most) {
    Box bar = box_take_bottom(&box, BAR_HEIGHT);
    int y = box_middle(box).y;
    ui_text(ui, box.x, y, (Pen){.width = box.w},
            deed.skill ? skill->name : tr("Gear and the like"));
    ui_bar(ui, bar, deed.damage / max_float(most, 1), COLOUR_BLOOD);
    Pen pen = {.size = TEXT_SMALL, .align = ALIGN_RIGHT};
    int taken = ui_text(ui, bar.x + bar.w - PADDING, box_middle(bar).y, pen,
                        words_for_number(roundf(deed.damage)).text);
    if (deed.casts > 0) {
        pen = (Pen){.size = TEXT_SMALL, .width = bar.w - taken - 2 * PADDING};
        ui_text(ui, bar.x + PADDING, box_middle(bar).y, pen,
                words_for_casts(skill, deed.casts).text);
    }
}

bool deeds_draw(Ui *ui, Art *art, Scroll *scroll, Box box, const Match *match, float told) {
    int trim = 2 * (FRAME_WIDTH + PADDING) + HEADING_HEIGHT;
    Deeds deeds = deeds_of(match);
    if (deeds.count == 0) {
        return false;
    }
    scroll->content_height = deeds.count * ROW_HEIGHT;
    box = box_take_bottom(&box, min_int(trim + scroll->content_height, box.h));
    box = box_inset(ui_panel(ui, box), PADDING);
    Box heading = box_take_top(&box, HEADING_HEIGHT);
    ui_rule(ui, box_middle(box_take_bottom(&heading, RULE_HEIGHT)), box.w);
    ui_text(ui, box_middle(heading).x, box_middle(heading).y,
            (Pen){FACE_HEADING, TEXT_LARGE, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, box.w, 0},
            tr("Damage by skill"));
    ui_scroll_by_keys(ui, scroll, box.h, false);
    bool scrolls = scroll->content_height > box.h;
    box = ui_scroll_begin(ui, scroll, box);
    for (int i = 0; i < deeds.count; i++) {
        DeedView deed = deeds.lines[i];
        const DefinitionInfo *skill = &match_description(match)->definitions[deed.skill];
        Box row = box_inset(box_take_top(&box, ROW_HEIGHT), 1);
        Box socket = box_take_left(&row, row.h);
        if (deed.skill) {
            ui_icon(ui, art_icon(art, match_plugin_folder(match, skill->plugin), skill->icon),
                    ui_socket(ui, socket, COLOUR_IRON), false);
        }
        box_take_left(&row, PADDING);
        deed.damage *= told;
        draw_figures(ui, row, skill, deed, deeds.most);
    }
    ui_unclip(ui);
    return scrolls;
}
