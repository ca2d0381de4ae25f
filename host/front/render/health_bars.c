#include "front/render/health_bars.h"

#define BAR_GAP 5
#define NARROWEST_BAR 14
#define WIDEST_BAR 44
#define HERO_BAR 26
#define CROWD 16           /* with more bars than this, only those that matter are drawn */
#define CROWD_SECONDS 2.0f /* after a blow */
#define SCRATCHED 0.8f     /* of its health, or more */
#define MOST_BARS 32
#define ELBOW_ROOM 5
#define PIECES 4

typedef enum Coat {
    COAT_OUTLINE,
    COAT_TROUGH,
    COAT_LOSS, /* what has just been taken */
    COAT_HEALTH,
    COAT_SHINE,
    COAT_COUNT
} Coat;

static bool wants_bar(const Actor *actor, const View *view) {
    uint32_t hiding =
        CINDER_INVISIBLE |
        (actor->flags & CINDER_STRUCTURE && actor->team == CINDER_DEFENDERS ? 0
                                                                            : CINDER_UNTARGETABLE);
    /* A limb always has one, which shows that it is a target of its own. */
    return (actor->health_share < 1 || actor->flags & CINDER_LIMB) && !(actor->flags & hiding) &&
           !cinder_same_unit(actor->unit, view->snapshot->objective.unit) &&
           !cinder_same_unit(actor->unit, view->snapshot->hero.body.unit);
}

static SDL_Rect bar_of(const Actor *actor, int width, int height) {
    const Sprite *sprite = &actor->sprite;
    int top = sprite->at.y - to_pixel((float)sprite->look->height * sprite->scale);
    int middle = sprite->at.x;
    if (actor->flags & CINDER_LIMB) {
        SDL_Rect rect = sprite_rect(sprite);
        middle = rect.x + rect.w / 2;
        top = rect.y;
    }
    return (SDL_Rect){middle - width / 2, top - BAR_GAP - height, width, height};
}

static SDL_Rect usual_bar_of(const Actor *actor) {
    return bar_of(actor, clamp_int(to_pixel(1.5f * actor->radius), NARROWEST_BAR, WIDEST_BAR),
                  actor->flags & CINDER_BOSS ? 3 : 2);
}

/* A foe's bar has a barb at each end. */
static void draw_barbs(Brush *brush, SDL_Rect bar, Colour colour) {
    for (int side = 0; side < 2; side++) {
        int x = side ? bar.x + bar.w + 1 : bar.x - 2;
        brush_dip(brush, COLOUR_BLACK, 1, false);
        brush_rect(brush, x - 1, bar.y - 4, 3, bar.h + 5);
        brush_dip(brush, colour, 1, false);
        brush_rect(brush, x, bar.y - 3, 1, bar.h + 3);
    }
}

/* A friend's has a pale frame, and is cut into pieces. */
static void draw_frame(Brush *brush, SDL_Rect bar) {
    brush_dip(brush, COLOUR_PARCHMENT, 1, false);
    brush_rect(brush, bar.x - 1, bar.y - 2, bar.w + 2, 1);
    brush_rect(brush, bar.x - 1, bar.y + bar.h + 1, bar.w + 2, 1);
    brush_rect(brush, bar.x - 2, bar.y - 1, 1, bar.h + 2);
    brush_rect(brush, bar.x + bar.w + 1, bar.y - 1, 1, bar.h + 2);
    brush_dip(brush, COLOUR_BLACK, 1, false);
    for (int piece = 1; piece < PIECES; piece++) {
        brush_rect(brush, bar.x + bar.w * piece / PIECES, bar.y, 1, bar.h);
    }
}

static void draw_bar(Brush *brush, const Stage *stage, const Actor *actor, SDL_Rect bar) {
    bool is_friend = actor->team == CINDER_DEFENDERS;
    Colour health = stage_colour(stage, is_friend ? MEANING_HEALTH : MEANING_FOE_HEALTH);
    const Colour coats[COAT_COUNT] = {
        [COAT_OUTLINE] = COLOUR_BLACK,
        [COAT_TROUGH] = colour_shade(health, 0.22f),
        [COAT_LOSS] = is_friend ? stage_colour(stage, MEANING_HARM) : 0xfff0c8,
        [COAT_HEALTH] = health,
        [COAT_SHINE] = colour_mix(colour_shade(health, 1.3f), COLOUR_WHITE, 0.25f)};
    int left = clamp_int(to_pixel(actor->health_share * (float)bar.w), 1, bar.w);
    int lost = clamp_int(to_pixel(actor->fading_share * (float)bar.w), left, bar.w);
    const SDL_Rect parts[COAT_COUNT] = {
        [COAT_OUTLINE] = {bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2},
        [COAT_TROUGH] = {bar.x + lost, bar.y, bar.w - lost, bar.h},
        [COAT_LOSS] = {bar.x + left, bar.y, lost - left, bar.h},
        [COAT_HEALTH] = {bar.x, bar.y + 1, left, bar.h - 1},
        [COAT_SHINE] = {bar.x, bar.y, left, 1}};
    for (int coat = 0; coat < COAT_COUNT; coat++) {
        brush_dip(brush, coats[coat], 1, false);
        brush_rect(brush, parts[coat].x, parts[coat].y, parts[coat].w, parts[coat].h);
    }
    if (is_friend) {
        draw_frame(brush, bar);
    } else {
        draw_barbs(brush, bar, coats[COAT_SHINE]);
    }
}

static bool is_clear_of(SDL_Rect bar, const SDL_Rect *others, int count) {
    SDL_Rect room = {bar.x - ELBOW_ROOM, bar.y - ELBOW_ROOM, bar.w + 2 * ELBOW_ROOM,
                     bar.h + 2 * ELBOW_ROOM};
    for (int i = 0; i < count; i++) {
        if (SDL_HasIntersection(&room, &others[i])) {
            return false;
        }
    }
    return true;
}

static bool stands_out(const Actor *actor, const View *view) {
    return actor->flags & CINDER_BOSS || cinder_same_unit(actor->unit, view->snapshot->hero.target);
}

/* None is drawn over another, since neither could then be read. */
static void draw_common_bars(Brush *brush, const Actors *actors, const View *view) {
    int wanted = 0;
    for (uint32_t i = 0; i < actors->shown.count; i++) {
        wanted += wants_bar(&actors->shown.items[i], view);
    }
    SDL_Rect drawn[MOST_BARS];
    int count = 0;
    for (uint32_t i = 0; i < actors->shown.count && count < MOST_BARS; i++) {
        const Actor *actor = &actors->shown.items[i];
        bool matters = wanted <= CROWD || (actor->health_share < SCRATCHED &&
                                           view->stage->seconds - actor->hit_at < CROWD_SECONDS);
        SDL_Rect bar = usual_bar_of(actor);
        if (matters && wants_bar(actor, view) && camera_sees(&view->stage->camera, bar) &&
            is_clear_of(bar, drawn, count)) {
            drawn[count++] = bar;
            draw_bar(brush, view->stage, actor, bar);
        }
    }
}

void health_bars_draw(const Actors *actors, const View *view) {
    Brush brush;
    brush_take_up_on(&brush, view->stage->canvas);
    draw_common_bars(&brush, actors, view);
    for (uint32_t i = 0; i < actors->shown.count; i++) {
        const Actor *actor = &actors->shown.items[i];
        if (wants_bar(actor, view) && stands_out(actor, view)) {
            draw_bar(&brush, view->stage, actor, usual_bar_of(actor));
        }
    }
    const Actor *hero = actors_find(actors, view->snapshot->hero.body.unit);
    if (hero && hero->health_share > 0) {
        draw_bar(&brush, view->stage, hero, bar_of(hero, HERO_BAR, 3));
    }
    brush_put_down(&brush);
}
