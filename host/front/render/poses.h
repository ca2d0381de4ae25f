/* Which frame a unit shows, and the little that has to be remembered to choose it. */
#ifndef FRONT_RENDER_POSES_H
#define FRONT_RENDER_POSES_H

#include "front/render/view.h"

/* Times are on the stage's clock; 0 is long ago. */
typedef struct Recollection {
    CinderUnit unit;
    float steps; /* walk cycles so far */
    int direction;
    float hit_at, flashed_at, flinched_at, died_at, cast_at, spawned_at, changed_at;
    float flash;  /* how strong the latest was */
    float unseen; /* from 0 to 1, as it fades from sight */
    uint16_t cast;

    /* As it was last drawn. */
    uint32_t frame; /* 0 if it never was */
    uint16_t definition, worn[MAX_WORN_LOOKS];
    float worn_at[MAX_WORN_LOOKS];
    float max_health;
    float fading_share; /* of its health, which lags behind a blow */
    Wake wake;
} Recollection;

/* Walks and turns it by what it has done in so many seconds. */
void pose_advance(Recollection *recollection, const UnitView *unit, const Look *look,
                  float seconds);
/* For a blow that took that share of its health. Rapid ones neither strobe nor halt its stride. */
void pose_strike(Recollection *recollection, float share, float at);
Sprite pose_sprite(const View *view, const UnitView *unit, const Recollection *recollection);

/* A limb that is not casting moves as its trunk does. It must already face that way. */
Sprite pose_limb(const View *view, const UnitView *limb, const Recollection *recollection,
                 const UnitView *trunk, const Recollection *of_trunk);

#endif
