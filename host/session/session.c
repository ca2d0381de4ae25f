#include "session/session.h"

#include <string.h>

#include "bots/bot.h"
#include "modes/commands.h"
#include "modes/siege.h"
#include "session/call.h"
#include "session/roster.h"
#include "session/view.h"
#include "world/hash.h"

/* Some 200 days. It keeps every tick that can be made due below NEVER. */
#define LAST_TICK (1 << 30)

struct Session {
    SessionHost host;
    Setup setup;
    Battlefield *battlefield; /* without its ground, which the world has */
    Roster roster;
    Client clients[MAX_ROSTER];
    World *world;
    Siege *siege; /* NULL in a sandbox */
};

bool session_describe_plugin(const SessionHost *host, const RosterEntry *entry,
                             const CinderPlugin *plugin, Description *description, Error *error) {
    gate_restore_float_mode();
    Roster *roster = memory_new(1, sizeof *roster);
    bool loaded = roster_load(roster, entry, &plugin, 1, host->trail, error);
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
        .width = battlefield->width,
        .height = battlefield->height,
        .ground = battlefield->ground,
    });
    for (const LaneSpec *lane = battlefield->lanes;
         lane < battlefield->lanes + battlefield->lane_count; lane++) {
        lanes_add(&session->world->lanes, &battlefield->points[lane->first_point],
                  lane->point_count, lane->spread);
    }
    for (uint16_t place = 0; place < session->roster.count; place++) {
        client_init(&session->clients[place], session->world, place);
    }
}

static DefId find_hero(const Roster *roster, const char *id) {
    for (uint32_t place = 0; place < roster->count; place++) {
        if (roster->entries[place].kind == PLUGIN_HERO &&
            text_equal(roster->entries[place].id, id)) {
            return roster->offers[place].unit;
        }
    }
    return 0;
}

static bool start_siege(Session *session, const Battlefield *battlefield, Error *error) {
    const Setup *setup = &session->setup;
    DefId hero = find_hero(&session->roster, setup->hero);
    DefId category = registry_find_name(session->roster.registry, CINDER_DEF_CATEGORY, GAME_PLUGIN,
                                        setup->category);
    if (!hero) {
        return fail(error, "the match has no hero \"%s\"", setup->hero);
    }
    if (!category && setup->category[0]) {
        return fail(error, "the match has no category \"%s\"", setup->category);
    }
    session->battlefield = memory_new(1, sizeof(Battlefield));
    memcpy(session->battlefield, battlefield, offsetof(Battlefield, ground));
    session->siege = memory_new(1, sizeof(Siege));
    return siege_start(session->siege, session->world, session->battlefield, hero, category, error);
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
    gate_restore_float_mode();
    Session *session = memory_new(1, sizeof *session);
    session->host = *host;
    session->setup = *setup;
    bool started = roster_load(&session->roster, setup->roster, plugins, setup->roster_count,
                               host->trail, error);
    if (started) {
        create_world(session, battlefield);
        started = setup->mode == MODE_SANDBOX || start_siege(session, battlefield, error);
    }
    if (!started) {
        session_end(session);
        return NULL;
    }
    start_plugins(session);
    return session;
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

static void obey(Session *session, const Command *command, Report *report) {
    Reply *reply = &report->replies[report->reply_count++];
    reply->command = *command;
    reply->command.tick = session->world->now.tick;
    text_copy(reply->refusal, sizeof reply->refusal,
              is_over(session) ? "The match is over" : command_obey(session->world, command));
    world_settle(session->world);
}

static void run_tick(Session *session, Report *report) {
    Command command = {0};
    if (bot_decide(session->world, session->setup.bot, session->setup.seed, &command)) {
        obey(session, &command, report);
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
           session->world->cues.count <= MAX_CUES / 2;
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
    world->cues = (Cues){.items = advance->watch.on ? report->cues : NULL};

    for (uint32_t i = 0; i < advance->command_count; i++) {
        obey(session, &advance->commands[i], report);
    }
    for (int32_t i = 0; i < advance->ticks && !is_over(session) && has_room(session, report); i++) {
        if (advance->wants_times) {
            run_timed_tick(session, report);
        } else {
            run_tick(session, report);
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
