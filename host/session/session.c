#include "session/session.h"

#include <string.h>

#include "base/language.h"
#include "bots/bot.h"
#include "modes/commands.h"
#include "modes/console.h"
#include "modes/omens.h"
#include "modes/waves.h"
#include "session/call.h"
#include "session/drill/drill.h"
#include "session/roster.h"
#include "session/view.h"
#include "world/checkpoint/checkpoint.h"
#include "world/hash.h"
#include "world/slot.h"

struct Session {
    SessionHost host;
    Setup setup;
    Battlefield *battlefield; /* without its ground, which the world has */
    Roster roster;
    Client clients[MAX_ROSTER];
    World *world;
    Siege *siege; /* NULL in a sandbox */
    DefId hero_type, category;
};

bool session_describe_plugin(const SessionHost *host, const RosterEntry *entry,
                             const CinderPlugin *plugin, Description *description, Error *error) {
    gate_restore_float_mode();
    Roster *roster = memory_new(1, sizeof *roster);
    bool loaded = roster_load(roster, entry, &plugin, 1, NULL, host->trail, error);
    if (loaded) {
        roster_describe(roster, description);
    }
    roster_destroy(roster);
    free(roster);
    return loaded;
}

static void create_world(Session *session, const Battlefield *battlefield) {
    session->world = world_create(&(WorldSetup){
        .pages = session->host.pages,
        .registry = session->roster.registry,
        .trail = session->host.trail,
        .log = session->host.log,
        .seed = session->setup.seed,
        .difficulty = session->setup.difficulty,
        .climate = battlefield->climate,
        .width = battlefield->width,
        .height = battlefield->height,
        .ground = battlefield->ground,
    });
    session->world->gate.remarks = session->setup.on_trial ? session->host.remarks : NULL;
    for (const LaneSpec *lane = battlefield->lanes;
         lane < battlefield->lanes + battlefield->lane_count; lane++) {
        lanes_add(&session->world->lanes, &battlefield->points[lane->first_point],
                  lane->point_count, lane->spread);
    }
    for (uint16_t place = 0; place < session->roster.count; place++) {
        client_init(&session->clients[place], session->world, place);
    }
}

/* Its place in the roster, or the roster's count. */
static uint32_t find_hero(const Roster *roster, const char *id) {
    uint32_t place = 0;
    while (place < roster->count && !(roster->entries[place].kind == PLUGIN_HERO &&
                                      text_equal(roster->entries[place].id, id))) {
        place++;
    }
    return place;
}

static bool set_up_siege(Session *session, const Battlefield *battlefield, Error *error) {
    const Setup *setup = &session->setup;
    uint32_t place = find_hero(&session->roster, setup->hero);
    session->category = registry_find_name(session->roster.registry, CINDER_DEF_CATEGORY,
                                           GAME_PLUGIN, setup->category);
    if (place == session->roster.count) {
        return fail(error, "the match has no hero \"%s\"", setup->hero);
    }
    if (!session->category && setup->category[0]) {
        return fail(error, "the match has no category \"%s\"", setup->category);
    }
    session->hero_type = session->roster.offers[place].unit;
    if (!roster_prospects(&session->roster, place, session->category, &session->world->prospects,
                          error)) {
        return false;
    }
    session->battlefield = memory_new(1, sizeof(Battlefield));
    memcpy(session->battlefield, battlefield, offsetof(Battlefield, ground));
    session->siege = memory_new(1, sizeof(Siege));
    return siege_set_up(session->siege, session->world, session->battlefield, setup, error);
}

static void switch_off(Registry *registry, const Setup *setup) {
    for (uint32_t i = 0; i < setup->switched_off_count; i++) {
        for (CinderDefKind kind = CINDER_DEF_UNIT; kind <= CINDER_DEF_OMEN; kind++) {
            DefId id = registry_find_name(registry, kind, GAME_PLUGIN, setup->switched_off[i]);
            if (id) {
                definition_switch_off(&registry->definitions.items[id]);
            }
        }
    }
}

/* A session whose world has nothing in it yet. */
static Session *set_up(const SessionHost *host, const Setup *setup, const Battlefield *battlefield,
                       const CinderPlugin *const *plugins, Error *error) {
    gate_restore_float_mode();
    Session *session = memory_new(1, sizeof *session);
    session->host = *host;
    session->setup = *setup;
    bool is_ready = roster_load(&session->roster, setup->roster, plugins, setup->roster_count,
                                setup->on_trial ? drill_definitions : NULL, host->trail, error);
    if (is_ready) {
        switch_off(session->roster.registry, setup);
        create_world(session, battlefield);
        is_ready = setup->mode == MODE_SANDBOX || set_up_siege(session, battlefield, error);
    }
    if (!is_ready) {
        session_end(session);
        return NULL;
    }
    return session;
}

static void start_plugins(Session *session) {
    for (uint16_t place = 0; place < session->roster.count; place++) {
        const CinderPlugin *plugin = &session->roster.tables[place];
        if (plugin->on_start) {
            plugin->on_start(gate_enter(session->world, place, 0, CALLBACK_START));
            gate_leave(session->world);
        }
    }
    world_settle(session->world);
}

Session *session_start(const SessionHost *host, const Setup *setup, const Battlefield *battlefield,
                       const CinderPlugin *const *plugins, Error *error) {
    Session *session = set_up(host, setup, battlefield, plugins, error);
    if (!session) {
        return NULL;
    }
    if (session->siege) {
        siege_start(session->siege, session->hero_type, session->category);
    }
    start_plugins(session);
    return session;
}

static Subject subject_of(Session *session) {
    Subject subject = {.world = session->world};
    for (uint32_t place = 0; place < session->roster.count; place++) {
        subject.versions[place] = session->roster.entries[place].version;
    }
    if (session->siege) {
        subject.mode_layout = &siege_layout;
        subject.mode_state = &session->siege->now;
    }
    return subject;
}

Session *session_resume(const SessionHost *host, const Setup *setup, const Battlefield *battlefield,
                        const CinderPlugin *const *plugins, const void *checkpoint, size_t size,
                        Migration *migration, Error *error) {
    Session *session = set_up(host, setup, battlefield, plugins, error);
    if (!session) {
        return NULL;
    }
    Subject subject = subject_of(session);
    if (!world_load(&subject, checkpoint, size, migration, error) ||
        (session->siege &&
         !siege_resume(session->siege, session->hero_type, session->category, error))) {
        session_end(session);
        return NULL;
    }
    world_settle(session->world);
    return session;
}

bool session_save(Session *session, void *checkpoint, size_t room, size_t *size, Error *error) {
    Subject subject = subject_of(session);
    return world_save(&subject, checkpoint, room, size, error);
}

void session_end(Session *session) {
    if (session->world) {
        world_destroy(session->world);
    }
    roster_destroy(&session->roster);
    free(session->siege);
    free(session->battlefield);
    free(session);
}

void session_compare(const Session *session, const Session *other) {
    audit_differences(session->world, other->world);
}

World *session_world(Session *session) {
    return session->world;
}

void session_describe(const Session *session, Description *description) {
    roster_describe(&session->roster, description);
}

static bool is_over(const Session *session) {
    return session->world->now.tick == LAST_TICK ||
           (session->siege && session->siege->now.outcome != OUTCOME_RUNNING);
}

static const char *carry_out(Session *session, const Command *command) {
    if (command->kind == COMMAND_FIGHT_ON && session->siege) {
        return waves_fight_on(session->siege);
    }
    if (is_over(session)) {
        return TR_LATER("The match is over");
    }
    if (is_console_command(command)) {
        return console_obey(session->world, session->siege, command);
    }
    if (command->kind == COMMAND_CALL_WAVE && session->siege) {
        return waves_call_early(session->siege);
    }
    if (command->kind == COMMAND_OMEN && session->siege) {
        return omens_take(session->siege, command);
    }
    return command_obey(session->world, command);
}

static void obey(Session *session, const Command *command, Report *report) {
    Reply *reply = &report->replies[report->reply_count++];
    reply->command = *command;
    reply->command.tick = session->world->now.tick;
    reply->grounds = REFUSAL_COPY(session->world, reply->refusal, carry_out(session, command));
    world_settle(session->world);
}

static void run_tick(Session *session, Report *report) {
    Command command = {0};
    if (bot_decide(session->world, session->setup.bot, session->setup.seed, &command)) {
        obey(session, &command, report);
    }
    if (session->setup.bot != BOT_NONE && session->siege && wave_waits(session->siege)) {
        obey(session, &(Command){.kind = COMMAND_CALL_WAVE}, report);
    }
    world_step(session->world);
    if (session->siege) {
        siege_step(session->siege);
    } else {
        world_settle(session->world);
    }
}

static void run_timed_tick(Session *session, Report *report) {
    uint64_t start = session->host.cpu_nanoseconds();
    run_tick(session, report);
    uint64_t taken = session->host.cpu_nanoseconds() - start;
    report->tick_nanoseconds[report->time_count++] =
        taken < UINT32_MAX ? (uint32_t)taken : UINT32_MAX;
}

static bool has_room(const Session *session, const Report *report) {
    return report->reply_count < MAX_REPLIES && report->time_count < MAX_TIMED_TICKS &&
           report->mark_count < MAX_MARKS && session->world->cues.count <= MAX_CUES / 2;
}

static uint64_t hash_of(const Session *session) {
    uint64_t hash = world_hash(session->world);
    return session->siege
               ? hash_add(hash, world_hash_row(session->world, &siege_layout, &session->siege->now))
               : hash;
}

void session_advance(Session *session, const Advance *advance, Report *report) {
    World *world = session->world;
    report->reply_count = 0;
    report->time_count = 0;
    report->mark_count = 0;
    world->cues = (Cues){.items = advance->watch.on ? report->cues : NULL};

    if (advance->drill.kind != DRILL_NONE && !is_over(session)) {
        drill_run(world, &advance->drill);
    }
    for (uint32_t i = 0; i < advance->command_count; i++) {
        obey(session, &advance->commands[i], report);
    }
    for (int32_t i = 0; i < advance->ticks && !is_over(session) && has_room(session, report); i++) {
        if (advance->wants_times) {
            run_timed_tick(session, report);
        } else {
            run_tick(session, report);
        }
        if (advance->wants_marks && world->now.tick % MARK_PERIOD == 0) {
            report->marks[report->mark_count++] = hash_of(session);
        }
    }

    report->cue_count = world->cues.count;
    world->cues = (Cues){0};
    report->hash = advance->wants_hash ? hash_of(session) : 0;
    view_world(world, &advance->watch, &report->snapshot);
    if (session->siege) {
        siege_view(session->siege, &report->snapshot);
    }
}
