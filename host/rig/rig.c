#include "rig/rig.h"

#include <cinder/testing.h>
#include <string.h>

#include "modes/skill_book.h"
#include "os/clock.h"
#include "os/pages.h"
#include "world/world.h"

void rig_lay_yard(Battlefield *field) {
    memset(field, 0, offsetof(Battlefield, ground));
    memset(field->ground, CINDER_GROUND_FLAGS, (size_t)YARD_COLUMNS * YARD_ROWS);
    field->width = YARD_COLUMNS;
    field->height = YARD_ROWS;
    field->objective = TEST_OBJECTIVE;
    field->hero_start = TEST_HERO_START;
    field->lane_count = 1;
    field->lanes[0].point_count = field->point_count = 2;
    field->points[0] = TEST_LANE_START;
    field->points[1] = TEST_OBJECTIVE;
}

/* One more than a plugin may have gets through, for the session to refuse. */
static uint32_t append_definitions(Rig *rig, uint32_t count, const CinderDef *const *list) {
    for (; list && *list && count <= CINDER_MAX_DEFINITIONS; list++) {
        rig->definitions[count++] = *list;
    }
    rig->definitions[count] = NULL;
    return count;
}

/* A plugin must be of some kind, so one that is not the hero is a horde. */
static RigMember guest_member(Rig *rig, const RigGuest *guest) {
    append_definitions(rig, append_definitions(rig, 0, guest->definitions), guest->stock);
    rig->hero_table = guest->hero_table;
    rig->hero_table.size = sizeof rig->hero_table;
    rig->hero_table.unit = guest->hero;
    rig->minions[0] = (const CinderUnitDef *)guest->stock[0];
    rig->horde = (CinderHorde){sizeof rig->horde, .minions = rig->minions};
    rig->guest =
        (CinderPlugin){CINDER_PLUGIN_HEAD, .definitions = rig->definitions,
                       .hero = guest->hero ? &rig->hero_table : NULL, .horde = &rig->horde};

    RigMember member = {.entry.kind = guest->hero ? PLUGIN_HERO : PLUGIN_HORDE,
                        .table = &rig->guest};
    text_copy(member.entry.id, sizeof member.entry.id, guest->id);
    text_copy(member.entry.version, sizeof member.entry.version, guest->version);
    return member;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(((const RigMember *)a)->entry.id, ((const RigMember *)b)->entry.id);
}

/* Returns the guest's place in the roster. */
static uint32_t fill_roster(Rig *rig, const RigPlan *plan, Setup *setup,
                            const CinderPlugin *tables[MAX_ROSTER]) {
    RigMember members[MAX_ROSTER] = {guest_member(rig, &plan->guest)};
    memcpy(members + 1, plan->members, plan->member_count * sizeof *members);
    setup->roster_count = plan->member_count + 1;
    qsort(members, setup->roster_count, sizeof *members, compare_ids);

    uint32_t guest = 0;
    for (uint32_t place = 0; place < setup->roster_count; place++) {
        setup->roster[place] = members[place].entry;
        tables[place] = members[place].table;
        guest = members[place].table == &rig->guest ? place : guest;
    }
    return guest;
}

static void advance(Rig *rig, Advance request) {
    request.watch = rig->watch;
    session_advance(rig->session, &request, rig->report);
}

bool rig_begin(Rig *rig, const RigPlan *plan, const void *checkpoint, size_t size, Error *error) {
    rig_end(rig);
    Setup setup = plan->setup;
    if (plan->guest.hero) {
        text_copy(setup.hero, sizeof setup.hero, plan->guest.id);
    }
    setup.mode = setup.hero[0] ? MODE_SIEGE : MODE_SANDBOX;
    const CinderPlugin *tables[MAX_ROSTER];
    uint32_t guest = fill_roster(rig, plan, &setup, tables);

    const SessionHost host = {&os_pages, rig->trail, clock_cpu_nanoseconds, rig->log, NULL};
    rig->session = checkpoint ? session_resume(&host, &setup, plan->battlefield, tables, checkpoint,
                                               size, &rig->migration, error)
                              : session_start(&host, &setup, plan->battlefield, tables, error);
    if (!rig->session) {
        return false;
    }
    rig->world = session_world(rig->session);
    rig->game = rig->world->gate.games[guest];
    rig->hero = rig->world->now.hero;
    rig->objective = rig->world->now.objective;
    Unit *hero = plan->locked ? NULL : unit_find(rig->world, rig->hero);
    for (CinderSlot slot = 0; hero && slot < CINDER_SLOT_COUNT; slot++) {
        book_unlock(rig->world, hero, slot);
    }
    advance(rig, (Advance){0});
    return true;
}

void rig_end(Rig *rig) {
    if (rig->session) {
        session_end(rig->session);
    }
    *rig = (Rig){.trail = rig->trail, .report = rig->report, .log = rig->log};
}

bool rig_save(Rig *rig, void *checkpoint, size_t room, size_t *size, Error *error) {
    world_settle(rig->world);
    return session_save(rig->session, checkpoint, room, size, error);
}

void rig_run(Rig *rig, int32_t ticks) {
    World *world = rig->world;
    int32_t last = ticks < LAST_TICK - world->now.tick ? world->now.tick + ticks : LAST_TICK;
    world_settle(world); /* the test may have changed it through `game` */
    do {
        advance(rig, (Advance){.ticks = last - world->now.tick});
    } while (world->now.tick < last && rig->report->snapshot.outcome == OUTCOME_RUNNING);
}

const char *rig_command(Rig *rig, Command command) {
    command.id = 1;
    advance(rig, (Advance){.command_count = 1, .commands = {command}});
    return rig->report->replies[0].refusal;
}

uint64_t rig_hash(Rig *rig) {
    advance(rig, (Advance){.wants_hash = true});
    return rig->report->hash;
}

const char *rig_take_mistake(Rig *rig) {
    const Gate *gate = &rig->world->gate;
    bool is_new = gate->mistakes != rig->mistakes_taken;
    rig->mistakes_taken = gate->mistakes;
    return is_new ? gate->last_mistake : "";
}
