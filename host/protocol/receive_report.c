#include "base/maths.h"
#include "protocol/battlefield.h"
#include "protocol/checker.h"

/* The most that a buff can enlarge a unit's picture. */
#define MAX_SCALE 16.0f

static void copy_snapshot_head(Snapshot *to, const Snapshot *from) {
    copy_out(to, from, offsetof(Snapshot, units));
}

/* By the counts in `to`, which are the ones that have been checked. */
static void copy_snapshot_views(Snapshot *to, const Snapshot *from) {
    copy_out(to->units, from->units, to->unit_count * sizeof(UnitView));
    copy_out(to->effects, from->effects, to->effect_count * sizeof(EffectView));
    copy_out(to->fields, from->fields, to->field_count * sizeof(FieldView));
    if (to->has_book) {
        copy_out(&to->book, &from->book, sizeof to->book);
    }
}

void snapshot_copy(Snapshot *to, const Snapshot *from) {
    copy_snapshot_head(to, from);
    copy_snapshot_views(to, from);
}

static bool copy_report(Checker *checker, Report *report, const Report *shared) {
    copy_out(report, shared, offsetof(Report, replies));
    copy_snapshot_head(&report->snapshot, &shared->snapshot);
    bool counts_fit = report->reply_count <= MAX_REPLIES && report->cue_count <= MAX_CUES &&
                      report->time_count <= MAX_TIMED_TICKS && report->mark_count <= MAX_MARKS &&
                      report->snapshot.unit_count <= MAX_UNIT_VIEWS &&
                      report->snapshot.effect_count <= MAX_EFFECT_VIEWS &&
                      report->snapshot.field_count <= MAX_FIELD_VIEWS &&
                      report->snapshot.hero.buff_count <= MAX_BUFF_VIEWS;
    if (!check(checker, counts_fit, "a count that is too large")) {
        return false;
    }
    copy_out(report->replies, shared->replies, report->reply_count * sizeof(Reply));
    copy_out(report->cues, shared->cues, report->cue_count * sizeof(Cue));
    copy_out(report->tick_nanoseconds, shared->tick_nanoseconds,
             report->time_count * sizeof(uint32_t));
    copy_out(report->marks, shared->marks, report->mark_count * sizeof(uint64_t));
    copy_snapshot_views(&report->snapshot, &shared->snapshot);
    return true;
}

static void check_unit(Checker *checker, UnitView *unit) {
    check_definition(checker, unit->definition, CINDER_DEF_UNIT);
    unit->team &= CINDER_ANY_TEAM;
    unit->flags &= CINDER_UNIT_FLAGS;
    check_point(checker, &unit->at);
    check_point(checker, &unit->velocity);
    check_between(checker, &unit->facing.x, -1, 1);
    check_between(checker, &unit->facing.y, -1, 1);
    check_between(checker, &unit->max_health, cinder_is_unit(unit->unit) ? 1 : 0,
                  CINDER_MAX_NUMBER);
    check_between(checker, &unit->health, 0, unit->max_health);
    check_between(checker, &unit->radius, 0, CINDER_MAX_RADIUS);

    check_below(checker, unit->pose, POSE_COUNT, "an unknown pose");
    check_between(checker, &unit->pose_progress, 0, 1);
    check_definition(checker, unit->skill, CINDER_DEF_SKILL);
    check_point(checker, &unit->aim);
    for (int i = 0; i < MAX_WORN_LOOKS; i++) {
        check_definition(checker, unit->worn[i], CINDER_DEF_BUFF);
    }
    check_definition(checker, unit->form, CINDER_DEF_BUFF);
    unit->tint &= COLOUR_BITS;
    check_between(checker, &unit->scale, 0, MAX_SCALE);
}

static void check_effect(Checker *checker, EffectView *effect) {
    check_definition(checker, effect->definition, CINDER_DEF_EFFECT);
    effect->team &= CINDER_ANY_TEAM;
    check_point(checker, &effect->at);
    check_point(checker, &effect->velocity);
    check_point(checker, &effect->to);
    check_length(checker, &effect->radius);
    bound_count(&effect->age);
    check_between(checker, &effect->warmup, 0, 1);
}

static void check_hero(Checker *checker, HeroView *hero) {
    check_unit(checker, &hero->body);
    bound_count(&hero->revives_in);
    bound_count(&hero->dashes_in);
    check_number(checker, &hero->health_regen);
    for (int i = 0; i < CINDER_SLOT_COUNT; i++) {
        SlotView *slot = &hero->slots[i];
        check_definition(checker, slot->skill, CINDER_DEF_SKILL);
        bound_count(&slot->cooldown_left);
        bound_count(&slot->cooldown);
        check_number(checker, &slot->damage);
        check_number(checker, &slot->upgraded_damage);
        text_make_printable(slot->refusal, sizeof slot->refusal);
    }
    for (int i = 0; i < CINDER_MAX_RESOURCES; i++) {
        ResourceView *resource = &hero->resources[i];
        check_definition(checker, resource->stat, CINDER_DEF_STAT);
        check_between(checker, &resource->maximum, 0, CINDER_MAX_NUMBER);
        check_between(checker, &resource->amount, 0, resource->maximum);
        check_number(checker, &resource->regen);
    }
    for (uint32_t i = 0; i < hero->buff_count; i++) {
        check_definition(checker, hero->buffs[i].definition, CINDER_DEF_BUFF);
        bound_count(&hero->buffs[i].stacks);
        bound_count(&hero->buffs[i].ticks_left);
    }
}

static void check_building(Checker *checker, BuildingView *building) {
    check_unit(checker, &building->body);
    check_below(checker, building->priority, CINDER_PRIORITY_COUNT, "an unknown priority");
    check_number(checker, &building->power);
    check_number(checker, &building->haste);
    bound_count(&building->sale_gold);
    bound_count(&building->sale_wood);
    bound_count(&building->sale_resource);
    for (int i = 0; i < CINDER_MAX_IMPROVEMENTS; i++) {
        text_make_printable(building->refusals[i], sizeof building->refusals[i]);
    }
    for (int i = 0; i < MAX_BOON_VIEWS; i++) {
        check_definition(checker, building->boons[i].definition, CINDER_DEF_BUFF);
        check_number(checker, &building->boons[i].weight);
    }
}

static void check_lists(Checker *checker, Snapshot *snapshot) {
    for (DeedView *deed = snapshot->deeds; deed < snapshot->deeds + LEDGER_LINES; deed++) {
        check_definition(checker, deed->skill, CINDER_DEF_SKILL);
        bound_count(&deed->casts);
        check_amount(checker, &deed->damage);
    }
    for (ComingView *kind = snapshot->coming; kind < snapshot->coming + MAX_COMING_VIEWS; kind++) {
        check_definition(checker, kind->definition, CINDER_DEF_UNIT);
        bound_count(&kind->count);
        check_amount(checker, &kind->health);
    }
    bound_count(&snapshot->call_reward);
}

static void check_omens(Checker *checker, OmensView *omens) {
    for (OmenOfferView *offer = omens->offers; offer < omens->offers + OMEN_OFFERS; offer++) {
        check_definition(checker, offer->omen, CINDER_DEF_OMEN);
        bound_count(&offer->price);
        text_make_printable(offer->refusal, sizeof offer->refusal);
    }
    check_definition(checker, omens->taken, CINDER_DEF_OMEN);
    for (int i = 0; i < MAX_RUNNING_OMENS; i++) {
        check_definition(checker, omens->running[i].omen, CINDER_DEF_OMEN);
        bound_count(&omens->running[i].wave);
    }
    for (int i = 0; i < MAX_OMENS; i++) {
        check_definition(checker, omens->won[i].omen, CINDER_DEF_OMEN);
        bound_count(&omens->won[i].times);
    }
}

static void check_conduct(Checker *checker, Conduct *conduct) {
    check_amount(checker, &conduct->margin);
    check_amount(checker, &conduct->wounds);
    bound_count(&conduct->longest_calm);
    bound_count(&conduct->longest_lull);
}

static void check_snapshot(Checker *checker, Snapshot *snapshot) {
    /* Only the supervisor may call a match halted. */
    check_below(checker, snapshot->outcome, OUTCOME_HALTED, "an unknown outcome");
    bound_count(&snapshot->gold);
    bound_count(&snapshot->wood);
    snapshot->wave_count = clamp_int(snapshot->wave_count, 0, ENDLESS_WAVES);
    snapshot->wave = clamp_int(snapshot->wave, 0, snapshot->wave_count);
    bound_count(&snapshot->next_wave_in);
    bound_count(&snapshot->foes_left);
    bound_count(&snapshot->hero_deaths);
    check_conduct(checker, &snapshot->conduct);
    check_lists(checker, snapshot);
    check_omens(checker, &snapshot->omens);

    check_hero(checker, &snapshot->hero);
    check_growth(checker, &snapshot->hero);
    if (snapshot->has_book) {
        check_book(checker, &snapshot->book);
    }
    check_unit(checker, &snapshot->objective);
    check_unit(checker, &snapshot->boss);
    check_building(checker, &snapshot->building);
    text_make_printable(snapshot->aim_refusal, sizeof snapshot->aim_refusal);
    for (uint32_t i = 0; i < snapshot->unit_count; i++) {
        check_unit(checker, &snapshot->units[i]);
    }
    for (uint32_t i = 0; i < snapshot->effect_count; i++) {
        check_effect(checker, &snapshot->effects[i]);
    }
    for (uint32_t i = 0; i < snapshot->field_count; i++) {
        FieldView *field = &snapshot->fields[i];
        text_make_printable(field->name, sizeof field->name);
        text_make_printable(field->value, sizeof field->value);
    }
}

static void check_cue(Checker *checker, Cue *cue, int32_t tick) {
    check_below(checker, cue->kind, CUE_KIND_COUNT, "an unknown kind of cue");
    cue->tick = clamp_int(cue->tick, 0, tick);
    check_below(checker, cue->definition, checker->description->definition_count,
                "an unknown definition");
    check_point(checker, &cue->at);
    check_point(checker, &cue->to);
    check_number(checker, &cue->amount);
    text_make_printable(cue->text, sizeof cue->text);

    if (cue->kind == CUE_DAMAGE) {
        check_below(checker, cue->detail, CINDER_DAMAGE_TYPE_COUNT, "an unknown type of damage");
    } else if (cue->kind == CUE_PULSE) {
        check_length(checker, &cue->amount);
    } else if (cue->kind == CUE_LOOK || cue->kind == CUE_LINE || cue->kind == CUE_SOUND) {
        check_plugin(checker, cue->detail);
        check_look(checker, cue->text, sizeof cue->text);
    }
}

static void check_bot_command(Checker *checker, Command *command) {
    check(checker, command->id == BOT_COMMAND_ID, "a reply to no command");
    check_below(checker, command->kind, FIRST_CONSOLE_COMMAND, "a command that no bot gives");
    bound_count(&command->amount);
    text_make_printable(command->name, sizeof command->name);
    check_below(checker, command->slot, CINDER_SLOT_COUNT, "an unknown slot");
    check_point(checker, &command->aim.point);
    check_point(checker, &command->aim.end);
}

static void check_replies(Checker *checker, Report *report, const Expected *expected) {
    const Advance *advance = expected->advance;
    int32_t tick = expected->tick;
    check(checker, report->reply_count >= advance->command_count, "a command left unanswered");
    for (uint32_t i = 0; i < report->reply_count; i++) {
        Reply *reply = &report->replies[i];
        if (i < advance->command_count) {
            check(checker, reply->command.id == advance->commands[i].id, "replies out of order");
            reply->command = advance->commands[i];
        } else {
            check_bot_command(checker, &reply->command);
            tick = clamp_int(reply->command.tick, tick, max_int(tick, report->snapshot.tick));
            reply->command.tick = tick;
        }
        text_make_printable(reply->refusal, sizeof reply->refusal);
    }
}

static void check_progress(Checker *checker, const Report *report, const Expected *expected) {
    const Advance *advance = expected->advance;
    int64_t ran = (int64_t)report->snapshot.tick - expected->tick;
    check(checker, ran >= 0 && ran <= advance->ticks, "a tick that was not asked for");
    check(checker, report->time_count == (advance->wants_times ? ran : 0),
          "times for other ticks than were run");
    int32_t marks = report->snapshot.tick / MARK_PERIOD - expected->tick / MARK_PERIOD;
    check(checker, report->mark_count == (advance->wants_marks ? (uint32_t)marks : 0),
          "hashes for other ticks than were run");

    /* Or a worker could keep a headless match going for ever. */
    bool had_to_run = advance->ticks > 0 && advance->command_count == 0 &&
                      report->snapshot.outcome == OUTCOME_RUNNING;
    check(checker, ran > 0 || !had_to_run, "no progress");
}

bool receive_report(const Report *shared, const Expected *expected, Report *report, Error *error) {
    Checker checker = {expected->setup, expected->description, NULL};
    if (copy_report(&checker, report, shared)) {
        check_progress(&checker, report, expected);
        check_replies(&checker, report, expected);
        for (uint32_t i = 0; i < report->cue_count; i++) {
            check_cue(&checker, &report->cues[i], report->snapshot.tick);
        }
        check_snapshot(&checker, &report->snapshot);
    }
    return !checker.wrong || fail(error, "a report with %s", checker.wrong);
}
