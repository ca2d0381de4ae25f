#include "front/scenes/battle.h"

#include <string.h>

#include "front/book/receipt.h"
#include "front/render/health_bars.h"
#include "front/render/marks.h"
#include "front/render/sky.h"
#include "front/render/telegraphs.h"

#define CLOCK_START 100.0f /* so that a time of zero is long ago */
#define WATCH_MARGIN 160   /* stage pixels: a unit's picture reaches well past where it stands */
#define HERO_LIGHT_REACH 120.0f
#define HERO_LIGHT 0xffe0b0
#define HERO_LIGHT_STRENGTH 0.45f
#define FLUSH_PER_HEALTH 5.0f /* losing a fifth of it at once gives the full flush */
#define LEAST_FLUSH 0.4f
#define FLUSH_FADE 1.0f /* a second */
#define FOG_PARTING_SECONDS 0.3f
#define SETTING_OUT_TICKS 2 /* within which a hero who has an order is seen to act on it */

Battle *battle_new(const Ui *ui, const char *assets_folder, Match *match) {
    Battle *battle = memory_new(1, sizeof *battle);
    battle->match = match;
    battle->view = view_new(ui->renderer, assets_folder, match);
    battle->soundtrack = soundtrack_new(ui->audio, match);
    battle->speed = 1;
    battle->clicked_at = -INFINITY;
    Stage *stage = battle->view.stage;
    stage->seconds = CLOCK_START;
    stage->camera.focus = stage->camera.subject = battle->view.snapshot->hero.body.at;
    hud_init(&battle->hud);
    return battle;
}

void battle_free(Battle *battle) {
    soundtrack_free(battle->soundtrack);
    hud_free(&battle->hud);
    actors_free(&battle->actors);
    view_free(&battle->view);
    free(battle);
}

static Watch watch_of(const Battle *battle) {
    const Camera *camera = &battle->view.stage->camera;
    SDL_Point far = {camera->size.x + WATCH_MARGIN, camera->size.y + 2 * WATCH_MARGIN};
    SDL_Point near = {-WATCH_MARGIN, -WATCH_MARGIN};
    bool sees_all = battle->listener.self;
    return (Watch){.on = true,
                   .top_left = sees_all ? (CinderVec){0} : camera_to_world(camera, near),
                   .bottom_right = sees_all ? camera->extent : camera_to_world(camera, far),
                   .aiming = battle->aiming.on,
                   .slot = battle->aiming.slot,
                   .aim = aiming_aim(&battle->aiming, battle->pointing),
                   .wants_book = battle->book.open || sees_all,
                   .selected = battle->selected,
                   .inspected = battle->inspector.unit};
}

void battle_watch(Battle *battle, const Ui *ui, float seconds) {
    View *view = &battle->view;
    Camera *camera = &view->stage->camera;
    const UnitView *boss = view_seen_boss(view);
    camera_heed(camera, boss ? &boss->at : NULL, seconds);
    camera_follow(camera, view_unit_position(view, &view->snapshot->hero.body), seconds);
    camera_frame(camera, ui->screen);
    battle_point(battle, ui, seconds);
    Watch watch = watch_of(battle);
    match_watch(battle->match, &watch);
}

void battle_tell(Battle *battle, const Ui *ui, Colour colour, const char *text) {
    Words told = words("%s", text);
    text_make_printable(told.text, sizeof told.text);
    toasts_add_news(&battle->hud.news, ui->seconds, colour, told.text);
    if (battle->console) {
        console_say(battle->console, colour, told.text);
    }
    SDL_Log("%s", told.text);
}

void battle_forget(Battle *battle) {
    actors_free(&battle->actors);
    memset(&battle->actors, 0, sizeof battle->actors);
    memset(&battle->flourishes, 0, sizeof battle->flourishes);
    memset(&battle->effects, 0, sizeof battle->effects);
    particles_clear(battle->view.stage->particles);
    memset(&battle->numbers, 0, sizeof battle->numbers);
    soundtrack_forget(battle->soundtrack);
    battle->unconfirmed_id = 0;
    battle->plan = (Plan){0};
    battle->hurt = 0;
}

void battle_tell_notice(Battle *battle, const Ui *ui, const Notice *notice) {
    const Colour colours[] = {[NOTICE_SWAP] = ui_colour(ui, MEANING_GOOD),
                              [NOTICE_SWAP_FAILED] = ui_colour(ui, MEANING_HARM),
                              [NOTICE_RELOAD] = COLOUR_SKY,
                              [NOTICE_RECOVERY] = ui_colour(ui, MEANING_CAUTION)};
    battle_tell(battle, ui, colours[notice->kind], notice->text.text);
    battle->recoveries += notice->kind == NOTICE_RECOVERY;
}

static void hear_news(Battle *battle, const Ui *ui) {
    if (battle->view.revision != match_revision(battle->match)) {
        actors_revise(&battle->actors);
        memset(&battle->flourishes, 0, sizeof battle->flourishes);
        memset(&battle->effects, 0, sizeof battle->effects);
        battle->plan = (Plan){0};
        view_revise(&battle->view);
    }
    Notice notice;
    while (!battle->is_practice && match_next_notice(battle->match, &notice)) {
        battle_tell_notice(battle, ui, &notice);
    }
}

static void hear_console_reply(Console *console, const Ui *ui, const Reply *reply) {
    const Command *command = &reply->command;
    if (reply->refusal[0]) {
        console_say(console, ui_colour(ui, MEANING_BAD), words_as_sentence(reply->refusal).text);
    } else if (command->kind == COMMAND_SPAWN) {
        console_say(console, ui_colour(ui, MEANING_GOOD),
                    words(tr("Spawned %d of %s"), command->amount, command->name).text);
    } else if (command->kind == COMMAND_GOLD) {
        console_say(console, ui_colour(ui, MEANING_GOOD),
                    words(tr("%+d gold"), command->amount).text);
    } else if (command->kind == COMMAND_WOOD) {
        console_say(console, ui_colour(ui, MEANING_GOOD),
                    words(tr("%+d wood"), command->amount).text);
    } else if (command->kind == COMMAND_LEVEL) {
        console_say(console, ui_colour(ui, MEANING_GOOD),
                    words(tr("On to level %d"), command->amount).text);
    } else {
        console_say(console, ui_colour(ui, MEANING_GOOD),
                    words(tr("On to wave %d"), command->amount).text);
    }
}

static void hear_reply(Battle *battle, const Ui *ui, const Reply *reply) {
    const SlotView *slot = &battle->view.snapshot->hero.slots[reply->command.slot];
    Words receipt = receipt_for(&battle->view, &ui->input, &reply->command);
    if (battle->console && reply->command.kind >= COMMAND_SPAWN) {
        hear_console_reply(battle->console, ui, reply);
    } else if (reply->refusal[0]) {
        Words why = reply->command.kind == COMMAND_CAST && slot->is_locked
                        ? words(tr("%s. Press %s for the Skill Book"), reply->refusal,
                                input_label(&ui->input, ACTION_BOOK).text)
                        : words("%s", reply->refusal);
        toasts_add(&battle->hud.toasts, ui->seconds, ui_colour(ui, MEANING_BAD), why.text);
        if (reply->command.id == battle->unconfirmed_id && !slot->refusal[0] &&
            !battle->aiming.on) {
            battle->aiming = battle->unconfirmed;
            battle->aiming.has_start = battle->aiming.is_held = false;
        }
    } else if (receipt.text[0]) {
        toasts_add(&battle->hud.toasts, ui->seconds, ui_colour(ui, MEANING_GOOD), receipt.text);
    }
}

/* Each order that is taken replaces the one before. */
static void note_plan(Battle *battle, const Reply *reply) {
    const Command *command = &reply->command;
    const Snapshot *snapshot = battle->view.snapshot;
    if (reply->refusal[0]) {
        return;
    }
    if (command->kind == COMMAND_CAST) {
        const DefinitionInfo *skill =
            view_definition(&battle->view, snapshot->hero.slots[command->slot].skill);
        battle->plan = (Plan){skill->targeting == CINDER_TARGET_SITE ? skill->summons : 0,
                              command->aim.point, snapshot->tick};
    } else if (command->kind == COMMAND_MOVE || command->kind == COMMAND_ATTACK ||
               command->kind == COMMAND_FELL || command->kind == COMMAND_STOP) {
        battle->plan = (Plan){0};
    }
}

static bool is_hero_on_plan(const Battle *battle) {
    const Snapshot *snapshot = battle->view.snapshot;
    return snapshot->tick <= battle->plan.ordered_at + SETTING_OUT_TICKS ||
           snapshot->hero.body.pose == POSE_WALK || snapshot->hero.body.pose == POSE_WINDUP;
}

static void hear_damage(Battle *battle, const Ui *ui, const Cue *cue) {
    const Snapshot *snapshot = battle->view.snapshot;
    if (cinder_same_unit(cue->unit, snapshot->hero.body.unit)) {
        float share = cue->amount / max_float(snapshot->hero.body.max_health, 1);
        battle->hurt = clamp_float(battle->hurt + share * FLUSH_PER_HEALTH, LEAST_FLUSH, 1);
    } else if (cinder_same_unit(cue->unit, snapshot->objective.unit)) {
        const char *name = view_definition(&battle->view, snapshot->objective.definition)->name;
        toasts_add(&battle->hud.toasts, ui->seconds, ui_colour(ui, MEANING_CAUTION),
                   words(tr("The %s is hurt!"), name).text);
    }
}

static void hear_cue(Battle *battle, const Ui *ui, const Cue *cue) {
    const View *view = &battle->view;
    const Snapshot *snapshot = view->snapshot;
    float at =
        view->stage->seconds - ticks_to_seconds(snapshot->tick) + ticks_to_seconds(cue->tick);
    at = min_float(at, view->stage->seconds);
    actors_hear(&battle->actors, cue, at);
    flourishes_hear(&battle->flourishes, view, cue, at);
    hud_hear(&battle->hud, ui, view, cue);
    numbers_hear(&battle->numbers, view, cue, at);
    if (cue->kind == CUE_DAMAGE) {
        hear_damage(battle, ui, cue);
    } else if (cue->kind == CUE_REFUSAL && cinder_same_unit(cue->unit, snapshot->hero.body.unit)) {
        toasts_add(&battle->hud.toasts, ui->seconds, ui_colour(ui, MEANING_BAD),
                   match_cue_refusal(battle->match, cue));
    } else if (cue->kind == CUE_SPAWN && cue->definition == battle->plan.building) {
        battle->plan = (Plan){0};
    }
}

void battle_listen(Battle *battle, const Ui *ui) {
    hear_news(battle, ui);
    Reply reply;
    while (match_next_reply(battle->match, &reply)) {
        hear_reply(battle, ui, &reply);
        note_plan(battle, &reply);
        pad_hear_reply(battle, &reply);
        if (battle->listener.self) {
            battle->listener.hear_reply(battle->listener.self, &reply);
        }
        soundtrack_hear_reply(battle->soundtrack, &reply);
    }
    Cue cue;
    while (match_next_cue(battle->match, &cue)) {
        hear_cue(battle, ui, &cue);
        if (battle->listener.self) {
            battle->listener.hear_cue(battle->listener.self, &cue);
        }
        soundtrack_hear(battle->soundtrack, &battle->view.stage->camera, &cue);
    }
    if (!is_hero_on_plan(battle)) {
        battle->plan = (Plan){0};
    }
    const Snapshot *snapshot = battle->view.snapshot;
    const DefinitionInfo *aimed =
        view_definition(&battle->view, snapshot->hero.slots[battle->aiming.slot].skill);
    if (snapshot->hero.body.pose == POSE_DEAD || snapshot->outcome != OUTCOME_RUNNING ||
        aimed->targeting != battle->aiming.targeting) {
        battle->aiming = (Aiming){0};
    }
}

void battle_run(Battle *battle, const Ui *ui, float seconds) {
    int32_t speed = battle_is_paused(battle) ? 0 : battle->speed;
    match_set_speed(battle->match, speed);
    if (battle->playback) {
        playback_update(battle->playback, seconds);
    } else {
        match_update(battle->match, seconds);
    }
    /* Once it is over nobody walks, but what was under way plays out at its own pace. */
    bool running = battle->view.snapshot->outcome == OUTCOME_RUNNING;
    battle->match_seconds = running ? seconds * (float)speed : 0;
    battle->view.stage->seconds += running ? battle->match_seconds : seconds;
    battle->view.tick_share = match_tick_share(battle->match);
    battle->hurt = max_float(battle->hurt - seconds * FLUSH_FADE, 0);
    battle->fog_parting = clamp_float(
        battle->fog_parting + (battle_is_siting(battle) ? seconds : -seconds) / FOG_PARTING_SECONDS,
        0, 1);
    battle_listen(battle, ui);
    soundtrack_update(battle->soundtrack, &battle->view.stage->camera, speed);
}

/* While the pointer is on an improvement, the ring is the one that it would give. */
static void mark_selected(const Battle *battle) {
    const View *view = &battle->view;
    const Actor *selected = actors_find(&battle->actors, view->snapshot->building.body.unit);
    uint16_t previewed = battle->hud.building.previewed;
    if (selected && !battle->aiming.on) {
        bool is_previewed = previewed && previewed < view->description->definition_count;
        mark_actor(view->stage, selected, COLOUR_LIGHT_GOLD);
        mark_reach(view, is_previewed ? previewed : selected->definition, selected->at);
        mark_boons(view, &battle->actors, selected);
    }
}

static void draw_marks(const Battle *battle, const Ui *ui, const Actor *hero) {
    const View *view = &battle->view;
    const Actor *target = actors_find(&battle->actors, view->snapshot->hero.target);
    const Actor *pointed =
        actors_find(&battle->actors,
                    battle_points_at_timber(battle) ? battle->landmark : battle->pointing.unit);
    const Actor *owned = actors_find(&battle->actors, battle->own_pointed);
    if (hero && hero->health_share > 0) {
        mark_hero(view->stage, hero);
    }
    if (target) {
        mark_actor(view->stage, target, ui_colour(ui, MEANING_FOE));
    }
    const Actor *inspected = actors_find(&battle->actors, battle->inspector.unit);
    if (inspected) {
        mark_actor(view->stage, inspected, COLOUR_WHITE);
    }
    if (battle->listener.self) {
        battle->listener.mark_ground(battle->listener.self, view->stage);
    }
    mark_selected(battle);
    if (battle->plan.building) {
        mark_plan(view, battle->plan.building, battle->plan.at);
    }
    mark_destination(view->stage, battle->destination, ui->seconds - battle->clicked_at);
    if (battle->aiming.on) {
        Watch watch = watch_of(battle);
        mark_aim(view, &watch, pointed);
    } else if (pointed && !battle->covered) {
        mark_actor(view->stage, pointed, COLOUR_LIGHT_GOLD);
    } else if (owned && !battle->covered && !cinder_same_unit(owned->unit, battle->selected)) {
        mark_reach(view, owned->definition, owned->at);
    }
}

bool battle_is_covered(const Battle *battle) {
    return battle->covered || battle->view.snapshot->outcome != OUTCOME_RUNNING;
}

HudRequest battle_draw(Battle *battle, Ui *ui) {
    const View *view = &battle->view;
    Stage *stage = view->stage;
    const UnitView *body = &view->snapshot->hero.body;
    SDL_Point steady = stage->camera.corner;
    stage->settings = ui->settings;
    SDL_Point jolt =
        shake_offset(&battle->flourishes.shake, stage->seconds, (float)ui->settings->shake / 100);
    stage->camera.corner = (SDL_Point){steady.x + jolt.x, steady.y + jolt.y};
    sky_darken(view, battle->match_seconds);
    stage_begin(stage);
    sky_stage(view);
    stage_light(stage, view_unit_position(view, body), HERO_LIGHT_REACH, HERO_LIGHT,
                HERO_LIGHT_STRENGTH);
    actors_stage(&battle->actors, view, battle->match_seconds);
    const Actor *hero = actors_find(&battle->actors, body->unit);
    effects_stage(&battle->effects, view, &battle->actors);
    flourishes_stage(&battle->flourishes, stage);
    telegraphs_draw(view);
    draw_marks(battle, ui, hero);
    stage_draw_sprites(stage, hero ? &hero->sprite : NULL);
    sky_draw(view, &battle->actors, battle->fog_parting);
    health_bars_draw(&battle->actors, view);
    telegraphs_draw_alarm(view, hero);
    if (battle->aiming.on) {
        Watch watch = watch_of(battle);
        mark_refusal(view, &watch);
    }
    stage_end(stage, battle->hurt);
    stage->camera.corner = steady;

    ui_layer(ui);
    numbers_draw(&battle->numbers, ui, stage);
    HudState state = {&battle->aiming, battle->speed, battle->paused,
                      battle_is_covered(battle) || battle->book.open,
                      match_is_unranked(battle->match)};
    return hud_draw(&battle->hud, ui, view, &state);
}
