#include "base/language.h"
#include "front/tutorial/directions.h"
#include "front/tutorial/survey.h"

static const struct {
    const char *title, *reason, *afterword;
} scripts[LESSON_COUNT] = {
    [LESSON_GOAL] = {TR_LATER("Guard the Tree"),
                     TR_LATER("The dead march down the road to the Corona Tree. Each one that "
                              "reaches it hurts it, and if it falls, you lose."),
                     TR_LATER("Stop every wave, and you win.")},
    [LESSON_WALK] = {TR_LATER("Walk"), TR_LATER("Meet them on the road, well before the Tree."),
                     TR_LATER("This is a good place to stand.")},
    [LESSON_ATTACK] =
        {TR_LATER("Attack"),
         TR_LATER("Your hero strikes whatever comes near. To go after a foe, give the order."),
         TR_LATER("Each kill gives gold and experience.")},
    [LESSON_BUILD] = {TR_LATER("Build a tower"),
                      TR_LATER("Your towers do the fighting. Put them beside the road."),
                      TR_LATER("It attacks whatever comes within its ring.")},
    [LESSON_IMPROVE] = {TR_LATER("Improve a tower"),
                        TR_LATER("Gold and wood make a tower stronger. Here is enough of both."),
                        TR_LATER("Its panel also sells it, and chooses its target.")},
    [LESSON_SKILL] = {TR_LATER("Use a skill"), NULL,
                      TR_LATER("Now look at its icon, at the foot of the screen.")},
    [LESSON_COOLDOWN] = {TR_LATER("Use it again"), NULL,
                         TR_LATER("A bright icon is ready. A grey one is not.")},
    [LESSON_DODGE] = {TR_LATER("Dodge"),
                      TR_LATER("A toothed circle on the ground is a blow that lands when the "
                               "circle has filled."),
                      TR_LATER("Bosses mark their blows in the same way.")},
    [LESSON_DASH] = {TR_LATER("Dash"), TR_LATER("When walking is too slow, dash out of danger."),
                     TR_LATER("It takes a few seconds to come back.")},
    [LESSON_OPEN] = {TR_LATER("Learn a new skill"),
                     TR_LATER("Each level gives you a skill point, and points open the padlocked "
                              "slots. You have enough now."),
                     TR_LATER("The game is paused while the book is open.")},
    [LESSON_TRAIN] = {TR_LATER("Grow stronger"),
                      TR_LATER("Each level gives you a skill point, which can raise a stat."),
                      TR_LATER("A star under the book counts the points that are left.")},
    [LESSON_AIM] = {TR_LATER("Aim a skill"), NULL,
                    TR_LATER("While you aim, a ring shows how far a skill reaches.")},
    [LESSON_UPGRADE] = {TR_LATER("Upgrade a skill"), NULL,
                        TR_LATER("A button shows over each skill that you can afford to upgrade.")},
    [LESSON_BUY] = {TR_LATER("Buy a potion"),
                    TR_LATER("The shop is at the Tree. Here is the gold for a healing potion."),
                    TR_LATER("The shop sells weapons and armour too.")},
    [LESSON_DRINK] = {TR_LATER("Drink it"),
                      TR_LATER("If you fall, the Tree pays dearly to bring you back. Drink before "
                               "that happens."),
                      TR_LATER("Now finish them off.")},
    [LESSON_FELL] = {TR_LATER("Fell timber"),
                     TR_LATER("Trees with a white band give wood, and wood mends the Tree."),
                     TR_LATER("Your gold and wood are at the top of the screen.")},
    [LESSON_REPAIR] = {TR_LATER("Repair the Tree"),
                       TR_LATER("The Tree never heals by itself. Mend it between waves."),
                       TR_LATER("The healthier it ends a siege, the more stars you earn.")},
    [LESSON_OMEN] = {TR_LATER("Take an omen"),
                     TR_LATER("The panel on the right shows who comes next. Under it are omens: a "
                              "dare makes the wave harder, for a prize."),
                     TR_LATER("Let no foe reach the Tree, and the prize is yours.")},
    [LESSON_CALL] = {TR_LATER("Call the wave"),
                     TR_LATER("In a real siege, waves come by themselves, and calling one early "
                              "pays gold."),
                     TR_LATER("Here they come!")},
    [LESSON_HOLD] = {TR_LATER("Hold the road"),
                     TR_LATER("The top of the screen counts the foes that are left."),
                     TR_LATER("The wave is over, and the Tree stands.")},
    [LESSON_HELP] = {TR_LATER("Find help"),
                     TR_LATER("The menu pauses the game, and lists all the controls."),
                     TR_LATER("It is there whenever you need it.")}};

const char *lesson_title(Lesson lesson) {
    return tr(scripts[lesson].title);
}

static Words reason_for_cooldown(const Situation *now, const DefinitionInfo *skill) {
    if (skill->cost <= 0) {
        return words("%s", tr("After each use, a skill must cool down."));
    }
    const DefinitionInfo *resource = survey_definition(now, survey_resource(now, skill)->stat);
    /* Translators: a cost and what pays it, as in "30 Mana". */
    return words(tr("After each use, a skill must cool down. This one also costs %s %s, from the "
                    "globe on the right."),
                 tr_number(skill->cost, 0).text, resource->name);
}

static Words reason_for_skill(const Situation *now, const Task *task) {
    const SlotView *slot = &now->snapshot->hero.slots[task->command.slot];
    const DefinitionInfo *skill = survey_definition(now, task->subject);
    Words effect = words_for_effect(&(SkillFigures){skill, slot->damage, slot->cooldown, ""});
    /* Translators: a skill's name, and what it does. */
    return words(tr_in("skill", "%s: %s"), skill->name, effect.text);
}

Words lesson_reason(const Tutor *tutor) {
    const Task *task = &tutor->task;
    Situation now = tutor_situation(tutor);
    const DefinitionInfo *subject = survey_definition(&now, task->subject);
    if (task->ask == ASK_DONE) {
        return words("%s", tr(scripts[tutor->lesson].afterword));
    }
    if (task->ask == ASK_AWAIT_REVIVAL) {
        return words("%s", tr("You have fallen. The Tree gives some of its health to bring you "
                              "back."));
    }
    if (task->ask == ASK_BLUEPRINT) {
        return words("%s",
                     tr("Your other towers each need a blueprint. Here is the gold for one."));
    }
    switch (tutor->lesson) {
    case LESSON_SKILL:
    case LESSON_AIM:
        return reason_for_skill(&now, task);
    case LESSON_COOLDOWN:
        return reason_for_cooldown(&now, subject);
    case LESSON_UPGRADE:
        /* Translators: a skill's name. */
        return words(tr("Gold makes a skill stronger for the rest of the siege. Here is enough "
                        "for %s."),
                     subject->name);
    default:
        return words("%s", tr(scripts[tutor->lesson].reason));
    }
}
