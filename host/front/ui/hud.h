/* All that is drawn over a battle. It only reports what was clicked; the scene acts on that. */
#ifndef FRONT_UI_HUD_H
#define FRONT_UI_HUD_H

#include "front/book/book.h"
#include "front/input/aiming.h"
#include "front/render/view.h"
#include "front/ui/banner.h"
#include "front/ui/building_panel.h"
#include "front/ui/globe.h"
#include "front/ui/minimap.h"
#include "front/ui/toasts.h"
#include "front/ui/tooltip.h"

#define HUD_MARGIN 2 /* from the edges of the screen */

typedef enum HudWish {
    HUD_NOTHING,
    HUD_USE_SLOT,
    HUD_UPGRADE_SLOT,
    HUD_BOOK,
    HUD_DRINK,
    HUD_REPAIR,
    HUD_CALL_WAVE,
    HUD_TAKE_OMEN,  /* or give it back */
    HUD_SHOW_OMENS, /* or hide them */
    HUD_STOP,
    HUD_DASH,
    HUD_LOOK_AT,
    HUD_WALK_TO,
    HUD_FIND_HERO,
    HUD_PAUSE,
    HUD_SPEED,
    HUD_MENU
} HudWish;

typedef struct HudRequest {
    HudWish wish;
    CinderSlot slot;
    CinderVec place;
    Chapter chapter;
    int potion; /* its place on the belt */
    int offer;  /* its place among the omens */
} HudRequest;

/* What the HUD shows of the scene's own state. */
typedef struct HudState {
    const Aiming *aiming;
    int32_t speed;
    bool paused;
    bool covered; /* a dialog is over it */
    bool unranked;
} HudState;

/* What is remembered of a slot, so that it can flash as its cooldown ends. */
typedef struct Readiness {
    bool cooling;
    float flashes_until;
} Readiness;

typedef struct OmenPanel {
    bool is_open;    /* the offers show as cards */
    bool is_unasked; /* they opened by themselves */
    bool is_due;     /* there was a choice to make, and time for it */
    Box cards;       /* where the latest frame drew them; empty if it did not */
    int focus;       /* the pad's */
    uint16_t last_won;
    float gleams_until;
} OmenPanel;

/* Where the latest frame drew what the tutorial points at. */
typedef struct HudPieces {
    Box slots[CINDER_SLOT_COUNT], belt[CINDER_BELT_PLACES], chapters[CHAPTER_COUNT];
    Box resource, objective, dash, repair, call, menu;
} HudPieces;

/* What stands over the field, and what messages and arrows keep clear of. */
typedef enum Obstacle {
    OBSTACLE_COMMANDS, /* the hero's own, over the minimap */
    OBSTACLE_NEXT_WAVE,
    OBSTACLE_RUNNING_OMENS,
    OBSTACLE_BOONS,
    OBSTACLE_BUILDING,
    OBSTACLE_COUNT
} Obstacle;

typedef struct Hud {
    HudPieces pieces;
    Box lesson;       /* the tutorial's card */
    bool is_taught;   /* the tutorial speaks in place of the advice, and nothing is "unranked" */
    bool hides_waves; /* it has not come to the next wave's panel and omens */
    Globe health, resource;
    Meter objective, boss;
    Readiness readiness[CINDER_SLOT_COUNT];
    int32_t revival; /* the longest wait that this death has shown, in ticks */
    float level_flashes_until;
    bool has_just_ordered; /* the pointer has not moved since a right click */
    bool previews;         /* the pointer holds the next wave's panel open */

    Box obstacles[OBSTACLE_COUNT];
    OmenPanel omens;
    Minimap minimap;
    bool read_only; /* for a replay: it offers no orders and gives no advice */
    Toasts toasts, news;
    Tooltip tooltip;
    Banner banner;
    Banner verdict;        /* on a dare, which often falls as its wave is cleared */
    float ran_at;          /* the latest time that it was not paused */
    BuildingWish building; /* what the latest frame did with the building's panel */
} Hud;

void hud_init(Hud *hud);
void hud_free(Hud *hud);
/* Raises a banner for a cue that deserves one. */
void hud_hear(Hud *hud, const Ui *ui, const View *view, const Cue *cue);
HudRequest hud_draw(Hud *hud, Ui *ui, const View *view, const HudState *state);
/* Where messages may go, in a band across the screen, as of the latest frame. */
Box hud_lane(const Hud *hud, const Ui *ui, int top, int height);
/* Apart from the rest, since with a dialog up it moves to the top and stays bright. */
void hud_draw_news(const Hud *hud, const Ui *ui, bool covered);

#endif
