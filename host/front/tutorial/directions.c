#include "front/tutorial/directions.h"

#include "base/language.h"
#include "front/input/aiming.h"
#include "front/tutorial/survey.h"
#include "front/ui/advice.h"

typedef struct Moment {
    const Task *task;
    const Battle *battle;
    const HudPieces *pieces;
    const Input *input;
    bool is_quick; /* a skill's control casts it, with none to confirm */
} Moment;

static Direction press(const Moment *moment, Action action, const char *deed, Box piece) {
    return (Direction){input_label(moment->input, action), deed, piece, false};
}

static Direction on_ground(Direction direction) {
    direction.marks_ground = true;
    return direction;
}

static Direction walk(const Moment *moment, const char *deed) {
    Direction direction = on_ground(press(moment, ACTION_MOVE, deed, (Box){0}));
    if (moment->input->uses_pad) {
        direction.control = words("%s", tr("Left stick"));
    }
    return direction;
}

static Direction attack(const Moment *moment, const char *deed, Box piece) {
    return on_ground(
        press(moment, moment->input->uses_pad ? ACTION_ATTACK : ACTION_MOVE, deed, piece));
}

static const char *deed_of_confirming(const Aiming *aiming, bool uses_pad) {
    switch (aiming->targeting) {
    case CINDER_TARGET_SITE:
        return uses_pad ? tr("Build here. The right stick moves the site.")
                        : tr("Build in the ring, or on any other lit square.");
    case CINDER_TARGET_VECTOR:
        return aiming->has_start ? tr("Choose where it ends.") : tr("Choose where it starts.");
    case CINDER_TARGET_OWNED:
    case CINDER_TARGET_ALLY:
        return tr("Use it on what is in the ring.");
    default:
        return tr("Aim at the foe in the ring.");
    }
}

static Direction cast(const Moment *moment) {
    const Aiming *aiming = &moment->battle->aiming;
    CinderSlot slot = moment->task->command.slot;
    const DefinitionInfo *skill = view_definition(&moment->battle->view, moment->task->subject);
    bool uses_pad = moment->input->uses_pad;
    bool builds = moment->task->ask == ASK_BUILD;
    const UnitView *hero = &moment->battle->view.snapshot->hero.body;
    if ((builds && moment->battle->plan.building) ||
        (hero->pose == POSE_WINDUP && hero->skill == moment->task->subject)) {
        return (Direction){.deed = tr("Wait a moment.")};
    }
    if (aiming->on && aiming->slot == slot && (builds || !uses_pad)) {
        return on_ground(
            press(moment, ACTION_CONFIRM, deed_of_confirming(aiming, uses_pad), (Box){0}));
    }
    Direction direction = press(moment, action_of_slot(slot), NULL, moment->pieces->slots[slot]);
    if (builds) {
        direction.deed = tr("Choose the tower.");
    } else if (!aiming_is_needed(skill->targeting)) {
        direction.deed = tr("Use it. This one needs no aim.");
    } else if (uses_pad) {
        direction.deed = tr("Tap to use it, or hold, aim with the right stick, and let go.");
    } else if (moment->is_quick) {
        direction.deed = tr("Use it, with the pointer on what is in the ring.");
    } else {
        direction.deed = tr("Ready the skill.");
    }
    direction.marks_ground = !builds && moment->is_quick;
    return direction;
}

static Direction dodge(const Moment *moment) {
    return walk(moment, moment->task->stops_time
                            ? tr("Time stands still. Step well out of the circle!")
                            : tr("Step well out of the circle!"));
}

static Direction upgrade(const Moment *moment) {
    CinderSlot slot = moment->task->command.slot;
    Direction direction =
        press(moment, action_of_slot(slot), tr("Buy the upgrade."), moment->pieces->slots[slot]);
    direction.control = words_for_upgrading(moment->input, slot);
    return direction;
}

static Direction take_omen(const Moment *moment) {
    const OmenPanel *omens = &moment->battle->hud.omens;
    if (input_offers(moment->input, ACTION_OMEN_1)) {
        return press(moment, ACTION_OMEN_1, tr("Take the first omen."), omens->cards);
    }
    return omens->is_open ? press(moment, ACTION_ACCEPT, tr("Take an omen."), omens->cards)
                          : press(moment, ACTION_OMENS, tr("Read the omens."), (Box){0});
}

static Direction in_book(const Moment *moment, Chapter chapter, const char *deed) {
    const Book *book = &moment->battle->book;
    Action opens = chapter_action(chapter);
    if (book->open && book->chapter == chapter) {
        Direction direction = press(moment, ACTION_ACCEPT, deed, book->found);
        if (!moment->input->uses_pad) {
            direction.control = control_label(MOUSE_LEFT, moment->input->pad_kind);
        }
        return direction;
    }
    if (book->open) {
        return press(moment, ACTION_NEXT_TAB,
                     chapter == CHAPTER_SHOP ? tr("Turn to the shop.")
                                             : tr("Turn to the Skill Book."),
                     (Box){0});
    }
    return press(moment, opens,
                 chapter == CHAPTER_SHOP ? tr("Open the shop.") : tr("Open the Skill Book."),
                 moment->pieces->chapters[chapter]);
}

/* One with no deed if the task is not the book's. */
static Direction direct_in_book(const Moment *moment) {
    switch (moment->task->ask) {
    case ASK_OPEN:
        return in_book(moment, CHAPTER_SKILLS, tr("Open the marked padlock."));
    case ASK_BLUEPRINT:
        return in_book(moment, CHAPTER_SKILLS, tr("Buy the marked blueprint."));
    case ASK_TRAIN:
        return in_book(moment, CHAPTER_SKILLS, tr("Raise the marked stat, or any other."));
    case ASK_BUY:
        return in_book(moment, CHAPTER_SHOP, tr("Buy the marked potion."));
    default:
        return (Direction){0};
    }
}

static Direction direct_to_fight(const Moment *moment) {
    const HudPieces *pieces = moment->pieces;
    switch (moment->task->ask) {
    case ASK_WATCH:
        return on_ground((Direction){.deed = tr("Watch its health, at the bottom left."),
                                     .piece = pieces->objective});
    case ASK_WALK:
        return walk(moment, tr("Walk into the ring."));
    case ASK_ATTACK:
        return attack(moment,
                      moment->input->uses_pad
                          ? tr("Aim at the foe with the right stick, and attack.")
                          : tr("Attack the foe in the ring."),
                      (Box){0});
    case ASK_AWAIT_COOLDOWN:
        return (Direction){.deed = tr("Watch the clock's hand sweep its icon."),
                           .piece = pieces->slots[moment->task->command.slot]};
    case ASK_AWAIT_RESOURCE:
        return (Direction){.deed = tr("Wait for the globe to refill."), .piece = pieces->resource};
    case ASK_EARN_RESOURCE:
        return attack(moment, tr("First attack, to fill the globe that pays for it."),
                      pieces->resource);
    case ASK_PROVOKE:
        return attack(moment, tr("Attack this foe from close by. It bursts when it dies."),
                      (Box){0});
    case ASK_DODGE:
        return dodge(moment);
    case ASK_DASH:
        return press(moment, ACTION_DASH,
                     moment->input->uses_pad ? tr("Dash the way that you are going.")
                                             : tr("Dash toward the pointer."),
                     pieces->dash);
    case ASK_GET_HURT:
        return on_ground((Direction){.deed = tr("Stand your ground, and take a blow.")});
    case ASK_HOLD:
        return attack(moment, tr("Attack, use your skills, and let none through."), (Box){0});
    case ASK_AWAIT_REVIVAL:
        return (Direction){.deed = tr("Wait a moment."), .piece = pieces->objective};
    default:
        return cast(moment);
    }
}

static Direction direct_on_field(const Moment *moment) {
    const HudPieces *pieces = moment->pieces;
    bool uses_pad = moment->input->uses_pad;
    switch (moment->task->ask) {
    case ASK_SELECT:
        return on_ground(
            press(moment, ACTION_CONFIRM,
                  uses_pad ? tr("Stand by your tower, and select it.") : tr("Select your tower."),
                  (Box){0}));
    case ASK_IMPROVE:
        return press(moment, ACTION_IMPROVE, tr("Buy the improvement."),
                     moment->battle->hud.building.improvement);
    case ASK_UPGRADE:
        return upgrade(moment);
    case ASK_GO_TO_SHOP:
    case ASK_GO_TO_REPAIR:
        return walk(moment, tr("Walk to the Tree."));
    case ASK_DRINK:
        return press(moment, action_of_potion(moment->task->place),
                     tr("You are hurt, and time stands still. Drink!"),
                     pieces->belt[moment->task->place]);
    case ASK_FELL:
        return on_ground(press(moment, uses_pad ? ACTION_CONFIRM : ACTION_MOVE,
                               uses_pad ? tr("Stand by the tree in the ring, and fell it.")
                                        : tr("Fell the tree in the ring."),
                               (Box){0}));
    case ASK_REPAIR:
        return press(moment, ACTION_REPAIR, tr("Repair it with your wood."), pieces->repair);
    case ASK_OMEN:
        return take_omen(moment);
    case ASK_CALL:
        return press(moment, ACTION_CALL_WAVE, tr("Call it when you are ready."), pieces->call);
    case ASK_HELP:
        return press(moment, ACTION_MENU, tr("Open the menu, and then come back."), pieces->menu);
    default:
        return direct_to_fight(moment);
    }
}

/* An aim would take the click that the task needs. */
static bool is_aim_in_the_way(const Task *task, const Aiming *aiming) {
    switch (task->ask) {
    case ASK_WALK:
    case ASK_SELECT:
    case ASK_IMPROVE:
    case ASK_DODGE:
    case ASK_GO_TO_SHOP:
    case ASK_FELL:
    case ASK_GO_TO_REPAIR:
    case ASK_OMEN:
    case ASK_HELP:
        return aiming->on;
    default:
        return false;
    }
}

Direction direction_for(const Tutor *tutor, const Battle *battle, const Ui *ui) {
    const Task *task = &tutor->task;
    Moment moment = {task, battle, &battle->hud.pieces, &ui->input,
                     ui->settings->quick_cast || ui->input.uses_pad};
    Direction direction = direct_in_book(&moment);
    if (task->ask == ASK_DONE && tutor->lesson == LESSON_SKILL && !battle->book.open) {
        direction.piece = moment.pieces->slots[task->command.slot];
    }
    if (direction.deed || task->ask <= ASK_DONE) {
        return direction;
    }
    if (battle->book.open) {
        return press(&moment, ACTION_BACK, tr("Close the book."), (Box){0});
    }
    if (battle->paused) {
        return press(&moment, ACTION_PAUSE, tr("The game is paused. Go on."), (Box){0});
    }
    if (is_aim_in_the_way(task, &battle->aiming)) {
        return press(&moment, ACTION_BACK, tr("Stop aiming."), (Box){0});
    }
    if (task->ask != ASK_IMPROVE && cinder_is_unit(battle->view.snapshot->building.body.unit)) {
        return press(&moment, ACTION_BACK, tr("Close the tower's panel."), (Box){0});
    }
    return direct_on_field(&moment);
}
