#include "base/language.h"
#include "front/render/land/land.h"
#include "front/scenes/battle.h"
#include "front/ui/widgets.h"

#define STRIDE 144.0f    /* how far ahead a walk is ordered */
#define LAST_STEPS 48.0f /* before the end of which the next is */
#define PROBE 8.0f
#define SLIDE_TURN 0.4f /* radians between the ways that are tried along a wall */
#define SLIDE_TRIES 3
#define SAME_WAY 0.985f /* the cosine of a turn too small to order */
#define TURN_TICKS 5    /* at least, between orders */
#define STALL_TICKS 30
#define YIELD_TICKS 30
#define LUNGE 40.0f        /* from its post, that a hero goes to strike */
#define POINTER_SPEED 0.9f /* screen heights a second */
#define PROMPT_DROP 22

static bool is_walkable(const Battle *battle, CinderVec at) {
    const Battlefield *field = match_map(battle->match)->battlefield;
    CinderVec extent = battle->view.stage->camera.extent;
    return at.x >= 0 && at.y >= 0 && at.x < extent.x && at.y < extent.y &&
           field->ground[cell_index(field, at)] & CINDER_WALKABLE;
}

static float room_along(const Battle *battle, CinderVec from, CinderVec way) {
    float room = 0;
    while (room < STRIDE &&
           is_walkable(battle, cinder_add(from, cinder_scale(way, room + PROBE)))) {
        room += PROBE;
    }
    return room;
}

/* Short of a wall or along it, since for a place beyond it the hero would go the long way round. */
static CinderVec stride_along(const Battle *battle, CinderVec from, CinderVec way) {
    CinderVec best = {0, 0};
    float most = 0;
    for (int i = -SLIDE_TRIES; i <= SLIDE_TRIES; i++) {
        float cosine = cosf((float)i * SLIDE_TURN);
        float sine = sinf((float)i * SLIDE_TURN);
        CinderVec turned = {way.x * cosine - way.y * sine, way.x * sine + way.y * cosine};
        float room = room_along(battle, from, turned);
        float gain = min_float(room, LAST_STEPS) * cosine;
        if (gain > most) {
            most = gain;
            best = cinder_scale(turned, room);
        }
    }
    return cinder_add(from, best);
}

static void walk(Battle *battle, CinderVec stick) {
    PadPlay *pad = &battle->pad;
    const Snapshot *snapshot = battle->view.snapshot;
    const UnitView *hero = &snapshot->hero.body;
    CinderVec way = cinder_direction((CinderVec){0, 0}, stick);
    CinderVec to = stride_along(battle, hero->at, way);
    int32_t since = abs(snapshot->tick - pad->walked_at);
    bool turns = cinder_dot(way, pad->way) < SAME_WAY;
    bool runs_out = cinder_distance(hero->at, battle->destination) < LAST_STEPS &&
                    cinder_distance(to, battle->destination) > 2 * PROBE;
    bool stalls =
        hero->pose == POSE_IDLE && since > STALL_TICKS && cinder_distance(to, hero->at) > PROBE;
    if (pad->walks && (since < TURN_TICKS || !(turns || runs_out || stalls))) {
        return;
    }
    if (!pad->walks) {
        battle->selected = (CinderUnit){0};
        battle->bound_for_shop = battle->hud.omens.is_open = false;
        camera_return(&battle->view.stage->camera);
    }
    match_command(battle->match, (Command){.kind = COMMAND_MOVE, .aim.point = to});
    battle->destination = to;
    pad->walks = true;
    pad->way = way;
    pad->walked_at = snapshot->tick;
}

/* How far a foe is beyond the reach of an attack from a place. */
static float shortfall(const Battle *battle, CinderVec from, const Actor *foe) {
    uint16_t skill = battle->view.snapshot->hero.slots[CINDER_SLOT_ATTACK].skill;
    float range = view_range(&battle->view, view_definition(&battle->view, skill)->range);
    return cinder_distance(from, foe->at) - foe->radius - range;
}

static bool is_out_of_reach(const Battle *battle, const Actor *foe) {
    return cinder_length(battle->pad.aim) == 0 && shortfall(battle, battle->pad.post, foe) > LUNGE;
}

/* The hero stays by where the player left it, unless the right stick sends it after a foe. */
static void keep_post(Battle *battle, const Ui *ui, bool moves) {
    PadPlay *pad = &battle->pad;
    const HeroView *hero = &battle->view.snapshot->hero;
    const Actor *foe = actors_find(&battle->actors, pad->quarry);
    bool fights = foe && cinder_same_unit(hero->target, foe->unit);
    bool is_done = !fights && !input_holds(&ui->input, ACTION_ATTACK);
    bool is_displaced = cinder_distance(hero->body.at, pad->post) > 2 * LUNGE;
    if (moves || is_done || is_displaced || cinder_length(pad->aim) > 0) {
        pad->post = hero->body.at;
    }
    if (fights && is_out_of_reach(battle, foe)) {
        pad->quarry = (CinderUnit){0};
        match_command(battle->match, (Command){.kind = COMMAND_STOP});
    }
}

/* On the move, the hero stops only for a blow that it can strike at once. */
static bool attack(Battle *battle, const Ui *ui, bool moves) {
    const HeroView *hero = &battle->view.snapshot->hero;
    const SlotView *slot = &hero->slots[CINDER_SLOT_ATTACK];
    const DefinitionInfo *skill = view_definition(&battle->view, slot->skill);
    const Actor *foe = actors_find(&battle->actors, battle->pointing.unit);
    if (!input_holds(&ui->input, ACTION_ATTACK) || battle->aiming.on || !foe ||
        skill->targeting != CINDER_TARGET_FOE || (slot->refusal[0] && !slot->cooldown_left)) {
        return false;
    }
    bool can_strike = !slot->cooldown_left && shortfall(battle, hero->body.at, foe) <= 0;
    if (moves ? !can_strike
              : cinder_same_unit(hero->target, foe->unit) || is_out_of_reach(battle, foe)) {
        return false;
    }
    battle->pad.quarry = cinder_length(battle->pad.aim) > 0 ? (CinderUnit){0} : foe->unit;
    match_command(battle->match, (Command){.kind = COMMAND_ATTACK, .aim.target = foe->unit});
    pad_yield(battle, CINDER_SLOT_ATTACK);
    return true;
}

void pad_yield(Battle *battle, CinderSlot slot) {
    battle->pad.yields_to = slot;
    battle->pad.yields_until = battle->view.snapshot->tick + YIELD_TICKS;
    battle->pad.yields_for_reply = true;
}

static bool yields(const Battle *battle) {
    const PadPlay *pad = &battle->pad;
    const Snapshot *snapshot = battle->view.snapshot;
    int32_t left = pad->yields_until - snapshot->tick; /* the console can turn time back */
    return left > 0 && left <= YIELD_TICKS &&
           (pad->yields_for_reply || !snapshot->hero.slots[pad->yields_to].cooldown_left);
}

void pad_drive(Battle *battle, const Ui *ui) {
    PadPlay *pad = &battle->pad;
    CinderVec stick =
        pad->reads ? (CinderVec){0, 0} : stick_on_ground(ui->input.left_stick, GROUND_SLANT);
    bool moves = cinder_length(stick) > 0;
    keep_post(battle, ui, moves);
    if (battle->view.snapshot->hero.body.pose == POSE_DEAD) {
        pad->walks = false;
    } else if (yields(battle) || (battle_aims_by_stick(battle, ui) && attack(battle, ui, moves))) {
        return;
    } else if (moves) {
        walk(battle, stick);
    } else if (pad->walks) {
        pad->walks = false;
        match_command(battle->match, (Command){.kind = COMMAND_STOP});
    }
}

void pad_hear_reply(Battle *battle, const Reply *reply) {
    PadPlay *pad = &battle->pad;
    const Command *command = &reply->command;
    bool casts = command->kind == COMMAND_CAST;
    bool is_awaited = casts || command->kind == COMMAND_ATTACK;
    pad->yields_for_reply &= !is_awaited;
    if (reply->refusal[0]) {
        pad->yields_until = is_awaited ? 0 : pad->yields_until;
        return;
    }
    uint16_t skill = battle->view.snapshot->hero.slots[command->slot].skill;
    if (casts ? aiming_is_needed(view_definition(&battle->view, skill)->targeting)
              : command->kind == COMMAND_ATTACK || command->kind == COMMAND_FELL) {
        pad->walks = false; /* that order has taken the walk's place */
    }
}

void pad_toggle_reading(Battle *battle, const Ui *ui) {
    PadPlay *pad = &battle->pad;
    pad->reads = !pad->reads;
    if (pad->reads) {
        pad->was_paused = battle->paused;
        pad->pointer = (CinderVec){(float)ui->screen.x / 2, (float)ui->screen.y / 2};
    }
    battle->paused = pad->reads || pad->was_paused;
}

void pad_prepare(Battle *battle, Ui *ui, float seconds) {
    PadPlay *pad = &battle->pad;
    Input *input = &ui->input;
    if (control_unshifted(input->pressed) >= PAD_LEAN_UP) {
        input_swallow(input); /* here the stick walks, and moves no focus */
    }
    pad->reads &= input->uses_pad && battle->paused;
    if (!pad->reads) {
        return;
    }
    CinderVec stick =
        cinder_add(input->left_stick, pad->looks ? (CinderVec){0, 0} : input->right_stick);
    float step = cinder_length(stick) * POINTER_SPEED * (float)ui->screen.y * seconds;
    pad->pointer.x = clamp_float(pad->pointer.x + stick.x * step, 0, (float)ui->screen.x - 1);
    pad->pointer.y = clamp_float(pad->pointer.y + stick.y * step, 0, (float)ui->screen.y - 1);
    input->pointer = (SDL_Point){to_pixel(pad->pointer.x), to_pixel(pad->pointer.y)};
    ui->pointer =
        (SDL_Point){to_pixel(pad->pointer.x / ui->scale), to_pixel(pad->pointer.y / ui->scale)};
    input->pointer_moved = step > 0;
    input->left_held = input->held[PAD_A];
    input->left_click = input->pressed == PAD_A;
    input->pressed = input->left_click ? MOUSE_LEFT : input->pressed;
}

static void say_under(const Battle *battle, const Ui *ui, CinderVec place, Colour colour,
                      const char *text) {
    const Camera *camera = &battle->view.stage->camera;
    SDL_Point at = camera_to_stage(camera, place);
    float factor = (float)camera->zoom / ui->scale;
    Ui loose = ui_excusing(ui, EXCUSE_MOVING);
    ui_ribbon(&loose, to_pixel((float)at.x * factor), to_pixel((float)at.y * factor) + PROMPT_DROP,
              (Pen){.colour = colour}, text);
}

static void prompt_aim(const Battle *battle, const Ui *ui) {
    const char *refusal = battle->view.snapshot->aim_refusal;
    if (refusal[0]) {
        say_under(battle, ui, battle->pointing.ground, ui_colour(ui, MEANING_BAD),
                  words_as_sentence(refusal).text);
    } else if (battle->pad.is_siting) {
        Words prompt = words(tr("%s: build"), input_label(&ui->input, ACTION_CONFIRM).text);
        say_under(battle, ui, battle->pointing.ground, COLOUR_LIGHT_GOLD, prompt.text);
    }
}

static void prompt_use(const Battle *battle, const Ui *ui) {
    bool owned = cinder_is_unit(battle->own_pointed);
    const Actor *thing =
        actors_find(&battle->actors, owned ? battle->own_pointed : battle->landmark);
    if (!thing || cinder_same_unit(thing->unit, battle->selected) || battle->hud.omens.cards.w) {
        return;
    }
    Words button = input_label(&ui->input, ACTION_CONFIRM);
    Words prompt = words(tr("%s: select"), button.text);
    if (!owned) {
        prompt =
            words(battle_points_at_shop(battle) ? tr("%s: shop") : tr("%s: fell"), button.text);
    }
    say_under(battle, ui, thing->at, COLOUR_LIGHT_GOLD, prompt.text);
}

static void prompt_upgrade(const Battle *battle, const Ui *ui) {
    Action passive = input_upgrader(&ui->input, CINDER_SLOT_PASSIVE);
    /* Translators: a gamepad's button. */
    Words prompt = words(tr("Press a skill to upgrade it, or %s for the passive"),
                         input_label(&ui->input, passive).text);
    say_under(battle, ui, battle->view.snapshot->hero.body.at, COLOUR_LIGHT_GOLD, prompt.text);
}

static bool attacks_in_vain(const Battle *battle, const Ui *ui) {
    const Actor *foe = actors_find(&battle->actors, battle->pointing.unit);
    return input_holds(&ui->input, ACTION_ATTACK) && foe && is_out_of_reach(battle, foe) &&
           !cinder_same_unit(battle->view.snapshot->hero.target, foe->unit);
}

void pad_draw(const Battle *battle, const Ui *ui) {
    if (battle->pad.reads) {
        ui_emblem(ui, "hud-pointer", ui->pointer);
    } else if (!ui->input.uses_pad || battle->playback) {
        return;
    } else if (ui->seconds < battle->pad.upgrades_until) {
        prompt_upgrade(battle, ui);
    } else if (battle->aiming.on) {
        prompt_aim(battle, ui);
    } else if (attacks_in_vain(battle, ui)) {
        say_under(battle, ui, battle->view.snapshot->hero.body.at, COLOUR_LIGHT_GOLD,
                  tr("Out of range. Go nearer, or aim to give chase"));
    } else {
        prompt_use(battle, ui);
    }
}
