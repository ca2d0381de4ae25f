/* What a worker needs to start a match, besides the battlefield. */
#ifndef PROTOCOL_SETUP_H
#define PROTOCOL_SETUP_H

#include <cinder/match.h>

#include "base/roster.h"

#define ID_SIZE (CINDER_MAX_ID + 1)
#define FULL_ID_SIZE (CINDER_MAX_ID + 1 + CINDER_MAX_ID + 1) /* "plugin/definition" */
#define VERSION_SIZE 32
#define MAX_SWITCHED_OFF 16

typedef enum PluginKind {
    PLUGIN_HERO,
    PLUGIN_BOSS,
    PLUGIN_TOWERS,
    PLUGIN_HORDE,
    PLUGIN_ITEMS,
    PLUGIN_MAPS, /* data alone: it has no library, and is in no roster */
    PLUGIN_KIND_COUNT
} PluginKind;

#define PLUGIN_KINDS_WITH_CODE PLUGIN_MAPS

typedef enum Mode {
    MODE_SIEGE,
    MODE_SANDBOX, /* the roster on a battlefield, with no hero, objective, waves or end */
    MODE_COUNT
} Mode;

typedef enum Bot {
    BOT_NONE,
    BOT_IDLE,
    BOT_NOVICE,
    BOT_EXPERT,
    BOT_COUNT
} Bot;

typedef struct RosterEntry {
    char id[ID_SIZE];
    PluginKind kind;
    char version[VERSION_SIZE]; /* as its manifest has it */
} RosterEntry;

typedef struct Setup {
    Mode mode;
    CinderDifficulty difficulty;
    bool endless;     /* the waves go on past the map's last */
    bool on_trial;    /* by `cinder check`: it takes drills, and makes remarks. Never stored */
    bool is_practice; /* every slot is open, and it is never won or lost */
    uint64_t seed;
    Bot bot;
    char hero[ID_SIZE];          /* a plugin's id */
    char category[FULL_ID_SIZE]; /* a category's full id, or "" for a hero that has none */
    uint32_t roster_count;
    RosterEntry roster[MAX_ROSTER]; /* in order of id */

    /* Definitions that have crashed or are being done without, by full id. None of their callbacks
     * is called; a skill cannot be cast, a buff or effect ends and cannot start, and no bot buys
     * any of them. */
    uint32_t switched_off_count;
    char switched_off[MAX_SWITCHED_OFF][FULL_ID_SIZE];
} Setup;

#endif
