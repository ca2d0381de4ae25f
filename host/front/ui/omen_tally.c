#include "front/ui/omen_tally.h"

#include "front/ui/omen_badge.h"
#include "front/ui/omen_wording.h"
#include "front/ui/widgets.h"

#define NAME_HEIGHT 13
#define BAND_OPACITY 200
#define WIDEST_RUNNING 190
#define BOON_SIDE (ICON_SIDE / 2 + 2 * SOCKET_WIDTH)
#define BOON_PITCH (BOON_SIDE + 1)
#define BOON_ROWS 5
#define GLEAM_SECONDS 3.0f

static Words words_for_choice(const View *view, uint16_t omen) {
    int32_t wave = view->snapshot->wave + 1;
    return omen ? words(tr("%s will lie on wave %d."), view_definition(view, omen)->name, wave)
                : words(tr("Wave %d will come with no omen."), wave);
}

void omen_tally_hear(Hud *hud, const Ui *ui, const View *view, const Cue *cue) {
    float now = ui->seconds;
    const DefinitionInfo *omen = view_definition(view, cue->definition);
    if (cue->kind == CUE_OMEN) {
        toasts_add(&hud->toasts, now, ui_colour(ui, MEANING_GOOD),
                   words_for_choice(view, cue->definition).text);
    } else if (cue->kind == CUE_DARE_WON) {
        hud->verdict = (Banner){words("%s", tr("Dare won")),
                                words_for_prizes(view->description, omen), COLOUR_LIGHT_GOLD, now};
        hud->omens.last_won = cue->definition;
        hud->omens.gleams_until = now + GLEAM_SECONDS;
    } else if (cue->kind == CUE_DARE_LOST) {
        hud->verdict = (Banner){words("%s", tr("Dare lost")),
                                words(tr("A foe got through, so %s gives no prize."), omen->name),
                                ui_colour(ui, MEANING_HARM), now};
    }
}

const char *running_omen_name(const View *view, int32_t wave) {
    const RunningOmenView *running = view->snapshot->omens.running;
    for (int i = 0; i < MAX_RUNNING_OMENS && running[i].omen; i++) {
        if (running[i].wave == wave) {
            return view_definition(view, running[i].omen)->name;
        }
    }
    return "";
}

/* These stand over the field, so they let an order through, and then keep quiet. */
static bool is_asked_about(const Hud *hud, const Ui *ui, Box box) {
    return SDL_PointInRect(&ui->pointer, &box) && !hud->has_just_ordered;
}

static Words words_for_standing(const DefinitionInfo *omen, const RunningOmenView *running) {
    if (omen->omen_kind == CINDER_WARD) {
        return words(tr("It weakens wave %d."), running->wave);
    }
    return running->is_lost ? words("%s", tr("The dare is lost."))
                            : words(tr("Let none of wave %d through."), running->wave);
}

static void draw_running(Hud *hud, Ui *ui, const View *view, const RunningOmenView *running,
                         Box box) {
    const DefinitionInfo *omen = view_definition(view, running->omen);
    Words standing = words_for_standing(omen, running);
    if (is_asked_about(hud, ui, box)) {
        omen_describe(&hud->tooltip, ui, box, view, running->omen);
        tooltip_add(&hud->tooltip, running->is_lost ? ui_colour(ui, MEANING_BAD) : COLOUR_SKY,
                    standing.text);
    }
    ui_plate(ui, box, paint_band, BAND_OPACITY);
    omen_badge_draw(ui, view, running->omen, box_middle(box_take_left(&box, OMEN_BADGE_SIDE)),
                    running->is_lost ? BADGE_SPENT : BADGE_PLAIN);
    box = box_inset(box, SOCKET_WIDTH);
    Colour colour = running->is_lost ? COLOUR_FADED : COLOUR_LIGHT_GOLD;
    int y = box_middle(box_take_top(&box, NAME_HEIGHT)).y;
    ui_text(ui, box.x, y, (Pen){FACE_HEADING, TEXT_LARGE - 1, colour, ALIGN_LEFT, box.w, 0},
            omen->name);
    ui_prose(ui, box,
             (Pen){.size = TEXT_SMALL,
                   .colour = running->is_lost ? ui_colour(ui, MEANING_BAD) : COLOUR_PARCHMENT},
             standing.text);
}

static int width_of_running(const Ui *ui, const View *view, const RunningOmenView *running) {
    const DefinitionInfo *omen = view_definition(view, running->omen);
    int name = ui_text_width(ui, (Pen){.face = FACE_HEADING, .size = TEXT_LARGE - 1}, omen->name);
    int standing =
        ui_text_width(ui, (Pen){.size = TEXT_SMALL}, words_for_standing(omen, running).text);
    return min_int(max_int(name, standing * 2 / 3) + OMEN_BADGE_SIDE + 2 * SOCKET_WIDTH,
                   WIDEST_RUNNING);
}

Box running_omens_draw(Hud *hud, Ui *ui, const View *view, Box room) {
    const RunningOmenView *running = view->snapshot->omens.running;
    Box covered = {0};
    for (int i = 0; i < MAX_RUNNING_OMENS && running[i].omen; i++) {
        Box box = box_take_bottom(&room, OMEN_BADGE_SIDE);
        box.w = max_int(box.w, width_of_running(ui, view, &running[i]));
        draw_running(hud, ui, view, &running[i], box);
        SDL_UnionRect(&covered, &box, &covered);
    }
    return covered;
}

static void draw_boon(Hud *hud, Ui *ui, const View *view, const WonOmenView *won, Box box) {
    uint16_t boon = view_definition(view, won->omen)->boon;
    ui_icon(ui, view->outfits[boon].icon, ui_socket(ui, box, COLOUR_LIGHT_GOLD), false);
    float gleam = (hud->omens.gleams_until - ui->seconds) / GLEAM_SECONDS;
    if (won->omen == hud->omens.last_won && gleam > 0 && !ui->settings->reduced_flashes) {
        fill_rect(ui->renderer, ui_to_pixels(ui, box), (Ink){COLOUR_WHITE, gleam});
    }
    if (won->times > 1) {
        ui_text(ui, box.x + box.w, box.y + box.h - 3,
                (Pen){.size = TEXT_SMALL - 1, .align = ALIGN_RIGHT, .width = box.w},
                words("\xc3\x97%d", won->times).text);
    }
    if (is_asked_about(hud, ui, box)) {
        tooltip_start(&hud->tooltip, box, view_definition(view, boon)->name);
        hud->tooltip.icon = view->outfits[boon].icon;
        tooltip_add(&hud->tooltip, ui_colour(ui, MEANING_GOOD),
                    view_definition(view, boon)->description);
        tooltip_add(&hud->tooltip, COLOUR_SKY,
                    won->times > 1
                        ? words(tr_count("You have won it %d time.",
                                         "You have won it %d times, and each counts.", won->times),
                                won->times)
                              .text
                        : "");
        tooltip_add(&hud->tooltip, COLOUR_FADED, tr("This boon lasts for the rest of the siege."));
    }
}

Box boons_draw(Hud *hud, Ui *ui, const View *view, SDL_Point top_left) {
    const WonOmenView *won = view->snapshot->omens.won;
    int shown = 0;
    for (int i = 0; i < MAX_OMENS && won[i].omen; i++) {
        if (view_definition(view, won[i].omen)->boon) {
            draw_boon(hud, ui, view, &won[i],
                      (Box){top_left.x + shown / BOON_ROWS * BOON_PITCH,
                            top_left.y + shown % BOON_ROWS * BOON_PITCH, BOON_SIDE, BOON_SIDE});
            shown++;
        }
    }
    return (Box){top_left.x, top_left.y, (shown + BOON_ROWS - 1) / BOON_ROWS * BOON_PITCH,
                 min_int(shown, BOON_ROWS) * BOON_PITCH};
}
