/* Orders are skills in the command slots, so each has a key, an aim and refusals. Casting one only
 * writes it down. The risen read it as they think, and so those raised later obey it too. */
#include "necromancer.h"

#define GUARDS_WITHIN 170 /* of its station */
#define STANDS_OFF 42
#define GOLDEN_ANGLE 2.39996f
#define EARSHOT 900

typedef struct Orders {
    CinderUnit quarry; /* comes before all else while it lives */
    bool holds;        /* at `post`; or else they follow him */
    CinderVec post;
} Orders;

static const CinderField orders_fields[] = {
    CINDER_FIELD(Orders, quarry, CINDER_FIELD_UNIT, 0),
    CINDER_FIELD(Orders, holds, CINDER_FIELD_BOOL, false),
    CINDER_FIELD(Orders, post, CINDER_FIELD_VEC, 0),
};

const CinderStateDef orders_state = CINDER_STATE("orders", Orders, orders_fields);

static Orders *orders_of(CinderGame *game, CinderUnit master) {
    return game->state->of_unit(game, &orders_state, master);
}

/* Each has a place of its own on a ring, so that they do not stand in a heap. */
static CinderVec place_round(CinderGame *game, CinderVec station, CinderUnit self) {
    float angle = (float)self.index * GOLDEN_ANGLE;
    CinderVec way = cinder_vec(game->maths->cos(angle), game->maths->sin(angle));
    return cinder_add(station, cinder_scale(way, STANDS_OFF));
}

/* Returns whether the order was taken: a foe that has turned invisible, for one, is refused. */
static bool set_upon(CinderGame *game, CinderUnit self, CinderUnit foe) {
    return game->units->alive(game, foe) && game->orders->attack(game, self, foe) == NULL;
}

void obey_orders(CinderGame *game, CinderUnit self) {
    CinderUnit master = game->units->owner(game, self);
    if (!game->units->alive(game, master)) {
        game->combat->kill(game, self, master);
        return;
    }
    const Orders *orders = orders_of(game, master);
    CinderVec station = orders->holds ? orders->post : game->units->position(game, master);
    CinderQuery intruders = {.at = station,
                             .radius = GUARDS_WITHIN,
                             .teams = CINDER_ATTACKERS,
                             .without_flags = CINDER_INVISIBLE};
    if (!set_upon(game, self, orders->quarry) &&
        !set_upon(game, self, game->query->best(game, &intruders, CINDER_FIRST))) {
        game->orders->move(game, self, place_round(game, station, self));
    }
}

const char *needs_risen(CinderGame *game, const CinderCast *cast) {
    return risen_of(game, cast->caster).count == 0 ? CINDER_WORDS("He has raised nobody") : NULL;
}

#define ORDER .cooldown = SECONDS, .refuses_any_aim = true

static void name_quarry(CinderGame *game, const CinderCast *cast) {
    orders_of(game, cast->caster)->quarry = cast->target;
}

const CinderSkillDef order_attack = {
    CINDER_SKILL("order-attack"),
    ORDER,
    .name = "Attack That",
    .description = "His risen hunt one foe until it dies, and then go back.",
    .icon = "icon-order-attack",
    .look = "order-attack",
    .targeting = CINDER_TARGET_FOE,
    .range = EARSHOT,
    .refuse = needs_risen,
    .on_cast = name_quarry,
};

static void name_post(CinderGame *game, const CinderCast *cast) {
    *orders_of(game, cast->caster) = (Orders){.holds = true, .post = cast->point};
}

const CinderSkillDef order_hold = {
    CINDER_SKILL("order-hold"),
    ORDER,
    .name = "Hold There",
    .description = "His risen guard a spot against all foes within {radius} of it.",
    .icon = "icon-order-hold",
    .look = "order-hold",
    .targeting = CINDER_TARGET_POINT,
    .hint = CINDER_HINT_DEFEND,
    .range = EARSHOT,
    .radius = GUARDS_WITHIN,
    .refuse = needs_risen,
    .on_cast = name_post,
};

static const char *needs_other_orders(CinderGame *game, const CinderCast *cast) {
    const Orders *orders = orders_of(game, cast->caster);
    bool are_away = orders->holds || game->units->alive(game, orders->quarry);
    return are_away ? NULL : CINDER_WORDS("His risen follow him already");
}

static void call_back(CinderGame *game, const CinderCast *cast) {
    *orders_of(game, cast->caster) = (Orders){0};
}

const CinderSkillDef order_follow = {
    CINDER_SKILL("order-follow"),
    ORDER,
    .name = "Follow Me",
    .description = "His risen come back, and guard him wherever he goes.",
    .icon = "icon-order-follow",
    .look = "order-follow",
    .hint = CINDER_HINT_TRAVEL,
    .refuse = needs_other_orders,
    .on_cast = call_back,
};
