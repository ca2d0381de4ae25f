#include "front/input/keys.h"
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
    battle->destination = place;
    battle->steered_at = ui->seconds;
}

static void use_slot(Battle *battle, CinderSlot slot) {
    const SlotView *held = &battle->view.snapshot->hero.slots[slot];
    Command command;
    if (aiming_press(&battle->aiming, slot, held, view_definition(&battle->view, held->skill),
                     &command)) {
        match_command(battle->match, command);
    }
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
        toasts_add(&battle->hud.toasts, ui->seconds, COLOUR_BAD,
                   words("You have no potion there. Press %s to shop", key_name(KEY_SHOP)).text);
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

static HudRequest request_of_key(const Input *input) {
    if (input->key_repeats) {
        return (HudRequest){0};
    }
    CinderSlot slot = slot_of_key(input->key);
    if (slot != CINDER_SLOT_COUNT) {
        return (HudRequest){.wish = input->control ? HUD_UPGRADE_SLOT : HUD_USE_SLOT, .slot = slot};
    }
    if (chapter_pressed(input) != CHAPTER_COUNT) {
        return (HudRequest){.wish = HUD_BOOK, .chapter = chapter_pressed(input)};
    }
    if (input->key >= KEY_FIRST_POTION && input->key < KEY_FIRST_POTION + CINDER_BELT_PLACES) {
        return (HudRequest){.wish = HUD_DRINK, .potion = input->key - KEY_FIRST_POTION};
    }
    if (input->key >= KEY_FIRST_OMEN && input->key < KEY_FIRST_OMEN + OMEN_OFFERS) {
        return (HudRequest){.wish = HUD_TAKE_OMEN, .offer = input->key - KEY_FIRST_OMEN};
    }
    switch (input->key) {
    case KEY_OMENS:
        return (HudRequest){.wish = HUD_SHOW_OMENS};
    case KEY_REPAIR:
        return (HudRequest){.wish = HUD_REPAIR};
    case KEY_CALL_WAVE:
        return (HudRequest){.wish = HUD_CALL_WAVE};
    case KEY_STOP:
        return (HudRequest){.wish = HUD_STOP};
    case KEY_DASH:
        return (HudRequest){.wish = HUD_DASH};
    case KEY_PAUSE:
        return (HudRequest){.wish = HUD_PAUSE};
    case KEY_SPEED:
        return (HudRequest){.wish = HUD_SPEED};
    case KEY_FIND_HERO:
        return (HudRequest){.wish = HUD_FIND_HERO};
    case KEY_BACK:
        return (HudRequest){.wish = HUD_MENU};
    default:
        return (HudRequest){0};
    }
}

static void grant(Battle *battle, const Ui *ui, HudRequest request) {
    switch (request.wish) {
    case HUD_NOTHING:
        break;
    case HUD_USE_SLOT:
        use_slot(battle, request.slot);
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
        break;
    case HUD_STOP:
        battle->bound_for_shop = false;
        battle->aiming = (Aiming){0};
        match_command(battle->match, (Command){.kind = COMMAND_STOP});
        break;
    case HUD_DASH:
        match_command(battle->match,
                      (Command){.kind = COMMAND_DASH, .aim.point = battle->pointing.ground});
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

static void left_click(Battle *battle) {
    if (!battle->aiming.on) {
        battle->selected = battle->own_pointed;
    }
    Aiming before = battle->aiming;
    Command command;
    if (aiming_left_click(&battle->aiming, battle->pointing, &command)) {
        battle->unconfirmed = before;
        battle->unconfirmed_id = match_command(battle->match, command);
    }
}

static void right_click(Battle *battle, const Ui *ui) {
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

static void obey_mouse(Battle *battle, const Ui *ui) {
    const Input *input = &ui->input;
    battle->steering &= input->right_held;
    if (!battle->aiming.on && !ui->pointer_taken) {
        inspector_point(&battle->inspector, battle->under_pointer, input->left_click);
    }
    if (input->right_click && (battle->aiming.on || !ui->pointer_taken)) {
        right_click(battle, ui);
    } else if (input->left_click && !ui->pointer_taken && battle_points_at_shop(battle) &&
               !battle->inspector.open) {
        open_book(battle, ui, CHAPTER_SHOP);
    } else if (input->left_click && !ui->pointer_taken) {
        left_click(battle);
    } else if (battle->steering && ui->seconds - battle->steered_at > STEER_SECONDS) {
        walk_to(battle, ui, battle->pointing.ground);
    }
}

static void move_camera(Camera *camera, const Input *input, float seconds) {
    camera->zoom_steps += clamp_int(input->wheel, -1, 1);
    if (input->arrows.x || input->arrows.y) {
        CinderVec way = {(float)input->arrows.x, (float)input->arrows.y / GROUND_SLANT};
        float step = PAN_RATE * (float)camera->size.x * seconds;
        camera_roam_to(camera, cinder_add(camera->focus, cinder_scale(way, step)));
    }
}

static void obey(Battle *battle, const Ui *ui, HudRequest request, float seconds) {
    if (battle->aiming.on && input_pressed(&ui->input, KEY_BACK)) {
        battle->aiming = (Aiming){0};
    } else if (cinder_is_unit(battle->view.snapshot->building.body.unit) &&
               input_pressed(&ui->input, KEY_BACK)) {
        battle->selected = (CinderUnit){0};
    } else if (battle->hud.building.is_command) {
        match_command(battle->match, battle->hud.building.command);
    } else {
        grant(battle, ui, request.wish ? request : request_of_key(&ui->input));
    }
    obey_mouse(battle, ui);
    move_camera(camera_of(battle), &ui->input, seconds);
    battle->paused |= ui->input.lost_focus;
}

static void read_book(Battle *battle, Ui *ui) {
    Ui absent = ui_unattended(ui);
    battle_draw(battle, &absent);
    BookRequest request = book_draw(&battle->book, ui, &battle->view, &battle->hud.toasts);
    ui->pointer_taken = true;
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
        obey(battle, ui, battle_draw(battle, ui), seconds);
    }
}

void battle_look_on(Battle *battle, const Ui *ui, HudRequest request, float seconds) {
    request = request.wish ? request : request_of_key(&ui->input);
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
    move_camera(camera_of(battle), &ui->input, seconds);
}
