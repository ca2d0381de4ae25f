/* Stunning, with a respite, so that no number of towers holds a foe for ever. */
#include "bastion.h"

#define RESPITE 75

const CinderBuffDef braced = {CINDER_BUFF("braced"), .name = "Braced",
                              .flags = CINDER_BUFF_UNLISTED};

void stop_foe(CinderGame *game, const CinderHit *hit, const CinderBuffDef *stun) {
    if (hit->killed || game->buffs->has(game, hit->victim, &braced)) {
        return;
    }
    CinderBuffOptions options = {.source = hit->owner};
    game->buffs->apply(game, hit->victim, stun, &options);
    options.duration = stun->duration + RESPITE;
    game->buffs->apply(game, hit->victim, &braced, &options);
}
