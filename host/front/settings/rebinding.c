/* Waits for a key or a button, and settles a clash with another action's. */
#include "front/scenes/panel.h"
#include "front/settings/sheet.h"

#define WAITING_SECONDS 6.0f /* a mouse has no other way to give up */
#define DIALOG_WIDTH 360
#define DIALOG_HEIGHT 56
#define TIMER_HEIGHT 8

static Control *cell_of(const Rebinding *rebinding, Bindings *bindings) {
    return &bindings->controls[rebinding->mode][rebinding->action][rebinding->column];
}

static Action rival_of(const Rebinding *rebinding, Bindings trial) {
    *cell_of(rebinding, &trial) = rebinding->control;
    return bindings_conflict(&trial, rebinding->mode, rebinding->action, rebinding->column);
}

/* Whichever had the control get `instead`. */
static void take_control(const Rebinding *rebinding, Bindings *bindings, Control instead) {
    for (Action rival = rival_of(rebinding, *bindings); rival != ACTION_NONE;
         rival = rival_of(rebinding, *bindings)) {
        Control *controls = bindings->controls[rebinding->mode][rival];
        for (BindingColumn column = 0; column < BINDING_COLUMN_COUNT; column++) {
            if (controls[column] == rebinding->control) {
                controls[column] = instead;
                instead = CONTROL_NONE;
            }
        }
    }
    *cell_of(rebinding, bindings) = rebinding->control;
}

static void await_control(Rebinding *rebinding, Bindings *bindings, Ui *ui) {
    float left = 1 - (ui->seconds - rebinding->began_at) / WAITING_SECONDS;
    Capture capture = input_capture(&ui->input, rebinding->column, &rebinding->control);
    Box room = panel_open(ui, DIALOG_WIDTH, DIALOG_HEIGHT, action_name(rebinding->action),
                          COLOUR_LIGHT_GOLD);
    ui_bar(ui, box_take_bottom(&room, TIMER_HEIGHT), left, COLOUR_GOLD);
    ui_prose(ui, room, (Pen){.align = ALIGN_CENTRE},
             words(rebinding->column == BINDING_PAD
                       ? tr("Press a button of the gamepad, alone or with the left trigger held. "
                            "To leave it as it is, press %s or wait.")
                       : tr("Press a key or a button of the mouse. To leave it as it is, press %s "
                            "or wait."),
                   input_label(&ui->input, ACTION_MENU).text)
                 .text);
    if (capture == CAPTURE_MADE && rival_of(rebinding, *bindings) != ACTION_NONE) {
        rebinding->stage = REBINDING_CLASHES;
        rebinding->focus = 0;
        audio_play(ui->audio, "refusal");
    } else if (capture == CAPTURE_MADE) {
        *cell_of(rebinding, bindings) = rebinding->control;
        rebinding->stage = REBINDING_NONE;
        audio_play(ui->audio, "select");
    } else if (capture == CAPTURE_CANCELLED || left <= 0) {
        rebinding->stage = REBINDING_NONE;
        audio_play(ui->audio, "back");
    }
}

static void settle_clash(Rebinding *rebinding, Bindings *bindings, Ui *ui) {
    PadKind pad = ui->input.pad_kind;
    Control former = *cell_of(rebinding, bindings);
    bool can_swap = former != CONTROL_NONE && former != rebinding->control;
    const char *rival = action_name(rival_of(rebinding, *bindings));
    Words clash = words(tr("%s is already bound to “%s”."),
                        control_label(rebinding->control, pad).text, rival);
    Words swap = words(tr("Swap gives that action %s instead."), control_label(former, pad).text);
    Question question = {
        .heading = action_name(rebinding->action),
        .paragraphs = {clash.text, can_swap ? swap.text : NULL,
                       tr("If you take it, that action gets nothing in its place.")},
        .buttons = {{can_swap ? tr("Swap") : NULL, CHOICE_ONWARD},
                    {tr("Take it"), CHOICE_REPLACE},
                    {tr("Cancel"), CHOICE_RESUME}},
        .escape = CHOICE_RESUME};
    Choice choice = question_dialog(ui, &question, &rebinding->focus);
    if (choice == CHOICE_ONWARD || choice == CHOICE_REPLACE) {
        take_control(rebinding, bindings, choice == CHOICE_ONWARD ? former : CONTROL_NONE);
    }
    if (choice != CHOICE_NONE) {
        rebinding->stage = REBINDING_NONE;
    }
}

void rebinding_draw(Rebinding *rebinding, Bindings *bindings, Ui *ui) {
    if (rebinding->stage == REBINDING_WAITS) {
        await_control(rebinding, bindings, ui);
    } else {
        settle_clash(rebinding, bindings, ui);
    }
}
