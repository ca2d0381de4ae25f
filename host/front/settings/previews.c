/* What stands under each tab's rows: how the settings look, and how things stand. */
#include "front/settings/sheet.h"

#define SHAKE_SECONDS 0.5f
#define SHAKE_REACH 5.0f
#define SHAKE_RATE 55.0f
#define GROUND_HEIGHT 44
#define MARK_SIDE 25
#define BAR_WIDTH 44
#define BAR_HEIGHT 8
#define LABEL_HEIGHT 26
#define FIGURE_HEIGHT 28

typedef enum SampleShape {
    SAMPLE_JEWEL,
    SAMPLE_BAR,
    SAMPLE_GROUND
} SampleShape;

typedef struct Sample {
    Meaning meaning;
    const char *name;
    SampleShape shape;
} Sample;

/* In pairs that a player must tell apart. */
static const Sample samples[2][4] = {{{MEANING_FRIEND, TR_LATER("Friend"), SAMPLE_JEWEL},
                                      {MEANING_HEALTH, TR_LATER("Your health"), SAMPLE_BAR},
                                      {MEANING_VALID, TR_LATER("Free ground"), SAMPLE_GROUND},
                                      {MEANING_RANGE, TR_LATER("Your range"), SAMPLE_GROUND}},
                                     {{MEANING_FOE, TR_LATER("Foe"), SAMPLE_JEWEL},
                                      {MEANING_FOE_HEALTH, TR_LATER("A foe's health"), SAMPLE_BAR},
                                      {MEANING_INVALID, TR_LATER("Blocked ground"), SAMPLE_GROUND},
                                      {MEANING_HARM, TR_LATER("Danger"), SAMPLE_GROUND}}};

static void draw_sample(const Ui *ui, const Sample *sample, Box box, int jolt) {
    Colour colour = ui_colour(ui, sample->meaning);
    Box label = box_take_bottom(&box, LABEL_HEIGHT);
    SDL_Point middle = {box_middle(box).x + jolt, box_middle(box).y};
    ui_fill(ui, box, colour_shade(COLOUR_MOSS, 0.7f));
    if (sample->shape == SAMPLE_JEWEL) {
        ui_plate(ui, box_round(middle, MARK_SIDE, MARK_SIDE), paint_jewel, colour);
    } else if (sample->shape == SAMPLE_BAR) {
        ui_bar(ui, box_round(middle, BAR_WIDTH, BAR_HEIGHT + 2 * SOCKET_WIDTH), 0.7f, colour);
    } else {
        Box ground = box_round(middle, BAR_WIDTH, MARK_SIDE);
        ui_fill(ui, ground, colour);
        ui_fill(ui, box_inset(ground, SOCKET_WIDTH), colour_mix(COLOUR_MOSS, colour, 0.4f));
    }
    Pen pen = {.size = TEXT_SMALL, .align = ALIGN_CENTRE, .width = label.w - SOCKET_WIDTH};
    ui_paragraph(ui, box_middle(label).x, label.y + SOCKET_WIDTH, pen, tr(sample->name));
}

static void draw_samples(const SettingsSheet *sheet, const Ui *ui, Box room) {
    float age = ui->seconds - sheet->shaken_at;
    float left = sheet->shaken_at > 0 ? max_float(1 - age / SHAKE_SECONDS, 0) : 0;
    float reach = SHAKE_REACH * left * (float)sheet->settings->shake / 100;
    int jolt = to_nearest_pixel(reach * cosf(age * SHAKE_RATE));
    room = box_round(box_middle(room), room.w, 2 * (GROUND_HEIGHT + LABEL_HEIGHT));
    for (size_t row = 0; row < COUNT_OF(samples); row++) {
        Box strip = box_take_top(&room, GROUND_HEIGHT + LABEL_HEIGHT);
        int width = strip.w / (int)COUNT_OF(samples[row]);
        for (size_t i = 0; i < COUNT_OF(samples[row]); i++) {
            draw_sample(ui, &samples[row][i], box_take_left(&strip, width), jolt);
        }
    }
}

static void draw_display(const SettingsSheet *sheet, const Ui *ui, Box room) {
    room = box_round(box_middle(room), room.w, FIGURE_HEIGHT);
    ui_figure(ui, box_take_left(&room, room.w / 2), TEXT_HEADING, COLOUR_LIGHT_GOLD,
              words(tr("%d × %d"), ui->screen.x, ui->screen.y).text, tr("Pixels now"));
    ui_figure(ui, room, TEXT_HEADING, COLOUR_LIGHT_GOLD,
              words(tr("%d fps"), sheet->frame_rate).text, tr("In this menu"));
}

static void draw_sound(const Ui *ui, Box room) {
    if (!ui->audio) {
        sheet_say(ui, &room, ui_colour(ui, MEANING_CAUTION),
                  tr("No sound device was found, so the game is silent. Connect one, and start the "
                     "game again."));
        return;
    }
    sheet_say(ui, &room, COLOUR_FADED,
              tr("You hear each volume as you set it. The pause menu has them too."));
    if (input_offers(&ui->input, ACTION_MUTE)) {
        sheet_say(
            ui, &room, COLOUR_FADED,
            words(tr("%s mutes the game on any screen."), input_label(&ui->input, ACTION_MUTE).text)
                .text);
    }
}

static void draw_file(SettingsSheet *sheet, Ui *ui, Box window) {
    ui_scroll_by_keys(ui, &sheet->scroll, window.h, false);
    Box room = ui_scroll_begin(ui, &sheet->scroll, window);
    int top = room.y;
    Ui loose = ui_excusing(ui, EXCUSE_UNBOUNDED);
    Colour caution = ui_colour(ui, MEANING_CAUTION);
    sheet_say(ui, &room, COLOUR_FADED, tr("Your settings are in this file, which you may edit:"));
    sheet_say(&loose, &room, COLOUR_SKY, sheet->path);
    if (sheet->unsaved->text[0]) {
        sheet_say(&loose, &room, caution,
                  words(tr("It cannot be written: %s"), sheet->unsaved->text).text);
    }
    if (sheet->blemishes->count > 0) {
        sheet_say(ui, &room, caution, tr("When the game started, this was not used:"));
    }
    for (uint32_t i = 0; i < sheet->blemishes->count; i++) {
        sheet_say(&loose, &room, COLOUR_PARCHMENT, blemish_words(&sheet->blemishes->items[i]).text);
    }
    ui_unclip(ui);
    sheet->scroll.content_height = room.y - top;
}

void previews_draw(SettingsSheet *sheet, Ui *ui, Box room) {
    box_take_top(&room, SOCKET_WIDTH);
    room = sheet_card(ui, room);
    if (sheet->tab == TAB_GENERAL) {
        draw_file(sheet, ui, room);
    } else if (sheet->tab == TAB_DISPLAY) {
        draw_display(sheet, ui, room);
    } else if (sheet->tab == TAB_SIGHT) {
        draw_samples(sheet, ui, room);
    } else {
        draw_sound(ui, room);
    }
}
