/* All that the hero can spend on, and where its numbers come from: what the Skill Book, the shop
 * and the stats screen show. Each refusal is what that command would be told now, or "". */
#ifndef PROTOCOL_BOOK_H
#define PROTOCOL_BOOK_H

#include <cinder/plugin.h>

#include "base/growth_limits.h"
#include "protocol/command.h"

#define MAX_STAT_VIEWS 48
#define MAX_SOURCE_VIEWS 256

/* COMMAND_OPEN. Both prices are 0 for a slot that is open. */
typedef struct LockView {
    int32_t points, gold;
    char refusal[REASON_SIZE];
    Grounds grounds;
} LockView;

typedef struct EntryView {
    uint16_t skill; /* as far as it has been upgraded; 0 if the page has none for this slot */
    uint16_t base;  /* as it was at the start */
    uint8_t is_equipped;
    float damage, upgraded_damage; /* with the hero's stats */
    char equip_refusal[REASON_SIZE], upgrade_refusal[REASON_SIZE];
    Grounds equip_grounds, upgrade_grounds;
} EntryView;

/* A category's skills, with those of the hero's unit in the slots that it leaves empty. A hero with
 * no category has one page, whose `category` is 0. */
typedef struct PageView {
    uint16_t category;
    EntryView entries[CINDER_SLOT_COUNT];
} PageView;

/* COMMAND_TRAIN, which costs one skill point. */
typedef struct TrainingView {
    uint16_t stat;
    float gain; /* for each point */
    int32_t rank, max_rank;
    char refusal[REASON_SIZE];
    Grounds grounds;
} TrainingView;

/* COMMAND_BUY and COMMAND_SELL. */
typedef struct WareView {
    uint16_t item;
    int32_t owned;
    int32_t price;      /* less the trade-in of what it would replace, so it may be below 0 */
    int32_t sale_price; /* of one */
    char buy_refusal[REASON_SIZE], sell_refusal[REASON_SIZE];
    Grounds buy_grounds, sell_grounds;
} WareView;

/* COMMAND_REPAIR: the wood that one would take, and the health that it would give. */
typedef struct RepairView {
    int32_t wood;
    float health;
    char refusal[REASON_SIZE];
    Grounds grounds;
} RepairView;

typedef enum SourceKind {
    SOURCE_BASE,
    SOURCE_LEVEL,
    SOURCE_POINTS,
    SOURCE_ITEM,       /* definition: the item */
    SOURCE_BUFF,       /* definition: the buff */
    SOURCE_CONVERSION, /* definition: the stat that it comes from */
    SOURCE_KIND_COUNT
} SourceKind;

/* One term of a stat: see <cinder/stat.h>. */
typedef struct SourceView {
    uint16_t stat, definition;
    SourceKind kind;
    CinderOperation operation;
    float value;
} SourceView;

typedef struct StatView {
    uint16_t stat;
    float value;
} StatView;

typedef struct BookView {
    uint8_t mixes; /* COMMAND_EQUIP changes one slot, and not all */
    uint32_t page_count, training_count, ware_count, stat_count, source_count;
    LockView locks[CINDER_SLOT_COUNT];
    PageView pages[CINDER_MAX_CATEGORIES];
    TrainingView trainings[CINDER_MAX_GAINS];
    WareView wares[MAX_WARES];
    RepairView repair;
    StatView stats[MAX_STAT_VIEWS];       /* each that has a source */
    SourceView sources[MAX_SOURCE_VIEWS]; /* in the order of `stats` */
} BookView;

#endif
