#include "front/scenes/desk.h"

#define INSPECTOR_TOP 26   /* under the top panel */
#define INSPECTOR_FOOT 114 /* and over the minimap and the hero's commands */
#define CONSOLE_LEFT 60    /* beside the portrait */

/* These two are empty for one that is not on show. */
static Box inspector_box(const Battle *battle, const Ui *ui) {
    bool in_the_way = battle_is_covered(battle) && !battle->console->open;
    int width = battle->inspector.open && !in_the_way ? INSPECTOR_WIDTH : 0;
    return (Box){ui->size.x - width, INSPECTOR_TOP, width,
                 ui->size.y - INSPECTOR_TOP - INSPECTOR_FOOT};
}

static Box console_box(const Battle *battle, const Ui *ui) {
    return (Box){CONSOLE_LEFT, INSPECTOR_TOP, inspector_box(battle, ui).x - CONSOLE_LEFT,
                 battle->console->open ? CONSOLE_HEIGHT : 0};
}

Ui desk_beneath(const Battle *battle, const Ui *ui) {
    Box inspector = inspector_box(battle, ui);
    Box console = console_box(battle, ui);
    bool covered =
        SDL_PointInRect(&ui->pointer, &inspector) || SDL_PointInRect(&ui->pointer, &console);
    Ui beneath = *ui;
    Input *input = &beneath.input;
    if (control_is_mouse(input->pressed) ? covered : battle->console->open) {
        input_swallow(input);
    }
    for (int control = 0; control < CONTROL_COUNT; control++) {
        bool is_taken = control_is_mouse((Control)control) ? covered : battle->console->open;
        input->held[control] = is_taken ? CONTROL_NONE : input->held[control];
    }
    if (covered) {
        beneath.pointer = input->pointer = (SDL_Point){-1, -1};
        input->pointer_moved = input->left_held = input->right_held = false;
        input->wheel = 0;
    }
    beneath.pointer_taken = covered;
    return beneath;
}

static void send(Battle *battle, CommandKind kind, const Order *order) {
    Command command = {.kind = kind, .amount = order->number};
    if (kind == COMMAND_SPAWN) {
        command.aim.point = battle->pointing.ground;
        text_copy(command.name, sizeof command.name, order->name);
    }
    match_command(battle->match, command);
}

static bool step(Battle *battle, int32_t ticks, Error *error) {
    const Snapshot *snapshot = match_snapshot(battle->match);
    if (snapshot->outcome != OUTCOME_RUNNING) {
        return fail(error, "%s", tr("The match has stopped, so there is no tick to run"));
    }
    battle->paused = true;
    for (int32_t i = 0; i < ticks && snapshot->outcome == OUTCOME_RUNNING; i++) {
        match_step(battle->match);
    }
    battle->view.stage->seconds += ticks_to_seconds(ticks);
    console_say(battle->console, COLOUR_GOOD, words(tr("Paused at tick %d"), snapshot->tick).text);
    return true;
}

static bool rewind_by(Battle *battle, int32_t seconds, Error *error) {
    if (!match_rewind(battle->match, seconds * CINDER_TICKS_PER_SECOND, error)) {
        return false;
    }
    battle_forget(battle);
    int32_t tick = match_snapshot(battle->match)->tick;
    console_say(battle->console, COLOUR_GOOD,
                words(tr("Back at %s, tick %d"), words_for_clock(tick).text, tick).text);
    return true;
}

static bool change_hero(Battle *battle, const Catalogue *catalogue, const Order *order,
                        Error *error) {
    const char *category = order->category[0] ? order->category : NULL;
    if (!match_change_hero(battle->match, catalogue, order->name, category, error)) {
        return false;
    }
    battle->aiming = (Aiming){0};
    console_say(battle->console, COLOUR_GOOD, words(tr("Your hero is now %s"), order->name).text);
    return true;
}

/* The window must not wait for a worker that may stop at a breakpoint. */
static bool step_in_debugger(Battle *battle, int32_t ticks) {
    battle->paused = true;
    match_step_later(battle->match, ticks);
    battle->view.stage->seconds += ticks_to_seconds(ticks);
    return true;
}

static bool carry_out(Game *game, Battle *battle, const Order *order, Error *error) {
    const WorkshopStatus *workshop =
        battle->is_practice ? workshop_status(game->options->workshop) : NULL;
    bool is_debugged = workshop && workshop->is_debugged;
    bool waits =
        order->kind == ORDER_HERO || order->kind == ORDER_REWIND || order->kind == ORDER_SWAP;
    if (is_debugged && waits && (workshop->is_stopped || !match_is_at_rest(battle->match))) {
        return fail(error, "%s", tr("The match is stopped in gdb. Continue it first"));
    }
    switch (order->kind) {
    case ORDER_SPAWN:
        send(battle, COMMAND_SPAWN, order);
        return true;
    case ORDER_GOLD:
        send(battle, COMMAND_GOLD, order);
        return true;
    case ORDER_WOOD:
        send(battle, COMMAND_WOOD, order);
        return true;
    case ORDER_LEVEL:
        send(battle, COMMAND_LEVEL, order);
        return true;
    case ORDER_WAVE:
        send(battle, COMMAND_WAVE, order);
        return true;
    case ORDER_HERO:
        return change_hero(battle, game->catalogue, order, error);
    case ORDER_STEP:
        return is_debugged ? step_in_debugger(battle, order->number)
                           : step(battle, order->number, error);
    case ORDER_INSPECT:
        battle->inspector =
            battle->inspector.open
                ? (Inspector){0}
                : (Inspector){.open = true, .unit = match_snapshot(battle->match)->hero.body.unit};
        return true;
    case ORDER_REWIND:
        return rewind_by(battle, order->number, error);
    case ORDER_SWAP:
        match_swap(battle->match, order->name, NULL, error); /* a notice tells how it went */
        return true;
    default:
        console_say_help(battle->console);
        return true;
    }
}

static void take_order(Game *game, Battle *battle) {
    Vocabulary vocabulary = {match_description(battle->match), game->catalogue,
                             match_snapshot(battle->match)->wave_count};
    Order order;
    Error error;
    if (console_read(battle->console, &game->ui.input, &vocabulary, &order) &&
        !carry_out(game, battle, &order, &error)) {
        console_say(battle->console, COLOUR_BAD, error.text);
    }
}

void desk_attend(Game *game, Battle *battle) {
    Ui *ui = &game->ui;
    Console *console = battle->console;
    Box box = inspector_box(battle, ui);
    if (box.w > 0) {
        inspector_draw(&battle->inspector, ui, battle->view.snapshot, box);
    }
    if (console->open) {
        take_order(game, battle);
        console_draw(console, ui, console_box(battle, ui));
    }
    if (input_did(&ui->input, ACTION_CONSOLE) ||
        (console->open && input_did(&ui->input, ACTION_BACK))) {
        console_set_open(console, !console->open);
        if (console->open) {
            game_rescan(game); /* for the heroes that it offers */
        }
    }
}
