#include "base/dash.h"
#include "base/language.h"
#include "front/scenes/battle.h"

#define TOP_SPEED 3
#define TOP_REPLAY_SPEED 8
#define PAN_RATE 1.1f      /* stage widths a second */
#define STEER_SECONDS 0.2f /* between the moves that a held button gives */

static Camera *camera_of(Battle *battle) {
    return &battle->view.stage->camera;
}

static void walk_to(Battle *battle, const Ui *ui, CinderVec place) {
    match_command(battle->match, (Command){.kind = COMMAND_MOVE, .aim.point = place});
    battle->bound_for_shop = false;
    battle->pad.walks = false;
    battle->destination = place;
    battle->steered_at = ui->seconds;
}

static void confirm_aim(Battle *battle, const Ui *ui) {
    Aiming before = battle->aiming;
    Command command;
    if (!aiming_left_click(&battle->aiming, battle->pointing, &command)) {
        return;
    }
    uint32_t id = match_command(battle->match, command);
    pad_yield(battle, command.slot);
    /* A pad's aim lasts only while its button is held, so there is none to take up again. */
    if (!battle_aims_by_stick(battle, ui) || !before.is_held) {
        battle->unconfirmed = before;
        battle->unconfirmed_id = id;
    }
}

/* A building is dear and stays, so it always shows its ghost first. */
static void hasten_aim(Battle *battle, const Ui *ui) {
    battle->pad.is_siting = false;
    battle_point(battle, ui, 0);
    if (battle_is_siting(battle)) {
        return;
    }
    if (!battle_aims_by_stick(battle, ui)) {
        confirm_aim(battle, ui); /* which of a line is only its start */
    }
    battle->aiming.is_held = battle->aiming.on;
    battle_point(battle, ui, 0);
}

static void use_slot(Battle *battle, const Ui *ui, CinderSlot slot) {
    const SlotView *held = &battle->view.snapshot->hero.slots[slot];
    const DefinitionInfo *skill = view_definition(&battle->view, held->skill);
    bool by_stick = battle_aims_by_stick(battle, ui);
    bool is_quick =
        input_did(&ui->input, action_of_slot(slot)) && (by_stick || ui->settings->quick_cast);
    if (by_stick && slot == CINDER_SLOT_ATTACK && skill->targeting == CINDER_TARGET_FOE) {
        return; /* pad_drive attacks for as long as it is held */
    }
    if (is_quick && battle_is_siting(battle) && battle->aiming.slot == slot) {
        confirm_aim(battle, ui);
        return;
    }
    if (battle->aiming.is_held) {
        confirm_aim(battle, ui);
    }
    Command command;
    if (aiming_press(&battle->aiming, slot, held, skill, &command)) {
        match_command(battle->match, command);
        pad_yield(battle, slot);
    } else if (is_quick && battle->aiming.on) {
        hasten_aim(battle, ui);
    }
}

static void dash(Battle *battle, const Ui *ui) {
    CinderVec to = battle->pointing.ground;
    if (battle_aims_by_stick(battle, ui)) {
        CinderVec walk = stick_on_ground(ui->input.left_stick, GROUND_SLANT);
        CinderVec way = cinder_length(walk) > 0 ? walk : battle->pad.aim;
        to = cinder_add(battle->view.snapshot->hero.body.at, cinder_scale(way, DASH_DISTANCE));
        battle->pad.way = (CinderVec){0, 0}; /* so that the walk is ordered afresh */
    }
    match_command(battle->match, (Command){.kind = COMMAND_DASH, .aim.point = to});
}

static void open_book(Battle *battle, const Ui *ui, Chapter chapter) {
    battle->aiming = (Aiming){0};
    battle->steering = battle->bound_for_shop = false;
    battle->hud.toasts = (Toasts){0}; /* or the book would show the battle's as its own */
    book_open(&battle->book, ui, chapter);
}

static void drink(Battle *battle, const Ui *ui, int place) {
    uint16_t item = battle->view.snapshot->hero.belt[place].item;
    if (!item) {
        toasts_add(&battle->hud.toasts, ui->seconds, ui_colour(ui, MEANING_BAD),
                   words(tr("You have no potion there. Press %s to shop"),
                         input_label(&ui->input, ACTION_SHOP).text)
                       .text);
        audio_play(ui->audio, "refusal");
        return;
    }
    Command command = {.kind = COMMAND_DRINK};
    text_copy(command.name, sizeof command.name, view_definition(&battle->view, item)->id);
    match_command(battle->match, command);
}

static void take_omen(Battle *battle, int place) {
    const OmensView *omens = &battle->view.snapshot->omens;
    uint16_t omen = omens->offers[place].omen;
    Command command = {.kind = COMMAND_OMEN};
    if (omen != omens->taken) {
        text_copy(command.name, sizeof command.name, view_definition(&battle->view, omen)->id);
    }
    if (omen) {
        match_command(battle->match, command);
    }
}

static void grant(Battle *battle, const Ui *ui, HudRequest request) {
    switch (request.wish) {
    case HUD_NOTHING:
        break;
    case HUD_USE_SLOT:
        use_slot(battle, ui, request.slot);
        break;
    case HUD_UPGRADE_SLOT:
        match_command(battle->match, (Command){.kind = COMMAND_UPGRADE, .slot = request.slot});
        break;
    case HUD_BOOK:
        open_book(battle, ui, request.chapter);
        break;
    case HUD_DRINK:
        drink(battle, ui, request.potion);
        break;
    case HUD_REPAIR:
        match_command(battle->match, (Command){.kind = COMMAND_REPAIR});
        break;
    case HUD_CALL_WAVE:
        match_command(battle->match, (Command){.kind = COMMAND_CALL_WAVE});
        break;
    case HUD_TAKE_OMEN:
        take_omen(battle, request.offer);
        break;
    case HUD_SHOW_OMENS:
        battle->hud.omens.is_open = !battle->hud.omens.is_open;
        battle->hud.omens.is_unasked = false;
        break;
    case HUD_STOP:
        battle->bound_for_shop = false;
        battle->aiming = (Aiming){0};
        match_command(battle->match, (Command){.kind = COMMAND_STOP});
        break;
    case HUD_DASH:
        dash(battle, ui);
        break;
    case HUD_LOOK_AT:
        camera_roam_to(camera_of(battle), request.place);
        break;
    case HUD_WALK_TO:
        walk_to(battle, ui, request.place);
        camera_return(camera_of(battle));
        break;
    case HUD_FIND_HERO:
        camera_return(camera_of(battle));
        break;
    case HUD_PAUSE:
        battle->paused = !battle->paused;
        break;
    case HUD_SPEED:
        battle->speed = battle->speed % TOP_SPEED + 1;
        break;
    case HUD_MENU:
        battle->covered = true;
        battle->aiming = (Aiming){0};
        break;
    }
}

static void order(Battle *battle, const Ui *ui) {
    Command command;
    if (!aiming_right_click(&battle->aiming, battle->pointing, &command)) {
        return;
    }
    camera_return(camera_of(battle));
    battle->bound_for_shop = false;
    if (battle_points_at_timber(battle)) {
        command = (Command){.kind = COMMAND_FELL, .aim.target = battle->landmark};
    }
    battle->steering = command.kind == COMMAND_MOVE;
    if (battle->steering) {
        walk_to(battle, ui, command.aim.point);
        battle->clicked_at = ui->seconds;
    } else {
        match_command(battle->match, command);
    }
}

static void confirm(Battle *battle, const Ui *ui) {
    if (battle->aiming.on) {
        confirm_aim(battle, ui);
    } else if (battle_points_at_shop(battle) && !battle->inspector.open) {
        open_book(battle, ui, CHAPTER_SHOP);
    } else if (ui->input.uses_pad && !cinder_is_unit(battle->own_pointed) &&
               (battle_points_at_timber(battle) || cinder_is_unit(battle->pointing.unit))) {
        order(battle, ui);
    } else {
        battle->selected = battle->own_pointed;
    }
}

static void obey_pointer(Battle *battle, const Ui *ui, bool is_clicked_away) {
    const Input *input = &ui->input;
    bool confirms = battle->pad.reads ? input->left_click : input_did(input, ACTION_CONFIRM);
    bool orders = !battle->pad.reads && input_did(input, ACTION_MOVE);
    battle->steering &= input_holds(input, ACTION_MOVE);
    if (!battle->aiming.on && !ui->pointer_taken) {
        inspector_point(&battle->inspector, battle->under_pointer, confirms);
    }
    if (confirms && !is_clicked_away && (battle->aiming.on || !orders)) {
        confirm(battle, ui);
    } else if (orders && (!is_clicked_away || (battle->aiming.on && input->right_click))) {
        order(battle, ui);
    } else if (battle->steering && ui->seconds - battle->steered_at > STEER_SECONDS) {
        walk_to(battle, ui, battle->pointing.ground);
    }
}

static void move_camera(Battle *battle, const Input *input, float seconds) {
    Camera *camera = camera_of(battle);
    bool looked = battle->pad.looks;
    battle->pad.looks = battle->playback ? !battle->pad.reads : input->held[PAD_LEFT_TRIGGER] != 0;
    if (looked && !battle->pad.looks && !battle->pad.reads) {
        camera_return(camera);
    }
    int zoom = input_did(input, ACTION_ZOOM_IN) - input_did(input, ACTION_ZOOM_OUT);
    camera->zoom_steps += clamp_int(input->wheel + zoom, -1, 1);
    CinderVec way = {
        (float)(input_holds(input, ACTION_LOOK_RIGHT) - input_holds(input, ACTION_LOOK_LEFT)),
        (float)(input_holds(input, ACTION_LOOK_DOWN) - input_holds(input, ACTION_LOOK_UP))};
    way = battle->pad.looks ? cinder_add(way, input->right_stick) : way;
    if (cinder_length(way) > 0) {
        way.y /= GROUND_SLANT;
        float step = PAN_RATE * (float)camera->size.x * seconds;
        camera_roam_to(camera, cinder_add(camera->focus, cinder_scale(way, step)));
    }
}

/* Returns whether there was anything to back out of. */
static bool back_out(Battle *battle, const Ui *ui) {
    if (battle->aiming.on) {
        battle->aiming = (Aiming){0};
    } else if (cinder_is_unit(battle->view.snapshot->building.body.unit)) {
        battle->selected = (CinderUnit){0};
    } else if (battle->pad.reads) {
        pad_toggle_reading(battle, ui);
    } else if (ui->seconds < battle->pad.upgrades_until) {
        battle->pad.upgrades_until = 0;
    } else {
        return false;
    }
    return true;
}

/* The pad's buttons that an open panel has borrowed do nothing else. */
static bool is_borrowed(const Battle *battle, const Input *input, bool shows_omens) {
    bool shows_building =
        cinder_is_unit(battle->view.snapshot->building.body.unit) && !battle->aiming.on;
    for (Action action = ACTION_IMPROVE; shows_building && action <= ACTION_SELL; action++) {
        if (input_did(input, action)) {
            return true;
        }
    }
    Control press = input->pressed;
    return shows_omens &&
           (press == PAD_A || press == PAD_B || (press >= PAD_UP && press <= PAD_RIGHT));
}

/* Or the first press of a pad that has been picked up, or plugged in again, might take a dare. */
static void fold_unasked_omens(OmenPanel *omens, const Input *input) {
    if (omens->is_unasked &&
        (control_is_pad(input->pressed) || cinder_length(input->right_stick) > 0)) {
        omens->is_open = omens->is_unasked = false;
        omens->cards = (Box){0};
    }
}

static HudRequest draw_hud(Battle *battle, Ui *ui) {
    Input *input = &ui->input;
    Control press = input->pressed;
    fold_unasked_omens(&battle->hud.omens, input);
    bool shows_omens = battle->hud.omens.cards.w > 0;
    if (shows_omens && press != control_unshifted(press)) {
        input->pressed = CONTROL_NONE; /* the cards would take it for the plain button */
    }
    HudRequest request = battle_draw(battle, ui);
    input->pressed = press;
    if (control_is_pad(press) && is_borrowed(battle, input, shows_omens)) {
        input_swallow(input);
    }
    return request;
}

static void obey(Battle *battle, const Ui *ui, HudRequest request, float seconds) {
    const Input *input = &ui->input;
    bool is_clicked_away = ui->pointer_taken && (input->left_click || input->right_click);
    bool backs =
        input_did(input, ACTION_BACK) && input->pressed == control_unshifted(input->pressed);
    if (battle->aiming.is_held && input->lost_focus) {
        battle->aiming = (Aiming){0};
    } else if (battle->aiming.is_held && !input_holds(input, action_of_slot(battle->aiming.slot))) {
        confirm_aim(battle, ui);
    }
    if (battle->hud.building.is_command) {
        match_command(battle->match, battle->hud.building.command);
    } else if (request.wish) {
        grant(battle, ui, request);
    } else if (input_did(input, ACTION_READ)) {
        pad_toggle_reading(battle, ui);
    } else if (!is_clicked_away && !(backs && back_out(battle, ui))) {
        request = battle_request(battle, ui);
        grant(battle, ui, request);
        is_clicked_away = request.wish == HUD_UPGRADE_SLOT; /* which may have been by confirming */
    }
    obey_pointer(battle, ui, is_clicked_away);
    pad_drive(battle, ui);
    move_camera(battle, input, seconds);
    battle->paused |= input->lost_focus;
}

static void read_book(Battle *battle, Ui *ui) {
    Ui absent = ui_unattended(ui);
    battle_draw(battle, &absent);
    BookRequest request = book_draw(&battle->book, ui, &battle->view, &battle->hud.toasts);
    ui->pointer_taken = true;
    battle->paused |= ui->input.lost_focus;
    if (request.wish == BOOK_COMMAND) {
        match_command(battle->match, request.command);
    } else if (request.wish == BOOK_WALK_TO_SHOP) {
        walk_to(battle, ui, battle->view.snapshot->objective.at);
        camera_return(camera_of(battle));
        battle->book.open = battle->paused = false;
        battle->bound_for_shop = true;
    }
}

void battle_play(Battle *battle, Ui *ui, float seconds) {
    if (battle->bound_for_shop && battle->view.snapshot->hero.is_at_objective) {
        match_command(battle->match, (Command){.kind = COMMAND_STOP});
        open_book(battle, ui, CHAPTER_SHOP);
    }
    if (battle->book.open) {
        read_book(battle, ui);
    } else {
        pad_prepare(battle, ui, seconds);
        HudRequest request = draw_hud(battle, ui);
        pad_draw(battle, ui);
        obey(battle, ui, request, seconds);
    }
}

void battle_look_on(Battle *battle, const Ui *ui, HudRequest request, float seconds) {
    if (input_did(&ui->input, ACTION_READ)) {
        pad_toggle_reading(battle, ui);
    }
    request = request.wish ? request : battle_request(battle, ui);
    battle->paused |= ui->input.lost_focus;
    switch (request.wish) {
    case HUD_SPEED:
        battle->speed = battle->speed < TOP_REPLAY_SPEED ? battle->speed * 2 : 1;
        break;
    case HUD_SHOW_OMENS:
    case HUD_LOOK_AT:
    case HUD_FIND_HERO:
    case HUD_PAUSE:
    case HUD_MENU:
        grant(battle, ui, request);
        break;
    default:
        break;
    }
    move_camera(battle, &ui->input, seconds);
}
