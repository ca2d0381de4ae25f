// A hero in C++20. The definitions are the same tables as in C, with their fields in the header's
// order. An exception must be caught before it leaves a callback, because the game is C.
#include <algorithm>
#include <cinder/cinder.h>
#include <span>
#include <vector>

namespace {

constexpr int32_t seconds = CINDER_TICKS_PER_SECOND;
constexpr size_t most_linked = 6;
constexpr size_t falling_stars = 3;

struct Foe {
    CinderUnit unit;
    CinderVec at;
    float health;
};

struct Refusal {
    const char *why;
};

// The foes under the skill's mark. Throws a Refusal if there are none.
std::vector<Foe> sight_foes(CinderGame *game, const CinderCast &cast) {
    const CinderQuery marked{.at = cast.point, .radius = cast.radius, .teams = cast.foes};
    const CinderUnitList found = game->query->all(game, &marked);
    if (found.count == 0) {
        throw Refusal{CINDER_WORDS("She sees no foe there")};
    }
    std::vector<Foe> foes;
    for (const CinderUnit unit : std::span(found.units, found.count)) {
        foes.push_back({unit, game->units->position(game, unit), game->units->health(game, unit)});
    }
    return foes;
}

const char *needs_a_foe(CinderGame *game, const CinderCast *cast) noexcept {
    try {
        sight_foes(game, *cast);
        return nullptr;
    } catch (const Refusal &refusal) {
        return refusal.why;
    }
}

// Makes a callback of a function that wants the foes. They may have left during the wind-up.
template <void (*act)(CinderGame *, const CinderCast &, std::vector<Foe>)>
void with_foes(CinderGame *game, const CinderCast *cast) noexcept {
    try {
        act(game, *cast, sight_foes(game, *cast));
    } catch (const Refusal &) {
        game->skills->set_cooldown(game, cast->caster, cast->slot, 0);
    }
}

void link_foes(CinderGame *game, const CinderCast &cast, std::vector<Foe> foes) {
    const CinderDamage light{.source = cast.caster, .amount = cast.damage, .type = CINDER_ARCANE};
    CinderVec from = cast.origin;
    for (size_t links = 0; links < most_linked && !foes.empty(); links++) {
        const auto next = std::min_element(foes.begin(), foes.end(), [from](auto &a, auto &b) {
            return cinder_distance(from, a.at) < cinder_distance(from, b.at);
        });
        game->looks->show_line(game, "star-line", from, next->at);
        game->combat->damage(game, next->unit, &light);
        from = next->at;
        foes.erase(next);
    }
}

constexpr CinderBuffDef starstruck{
    CINDER_BUFF("starstruck"),
    .name = "Starstruck",
    .description = "Can do nothing for a moment.",
    .icon = "icon-starstruck",
    .look = "stock-stun",
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 2 * seconds,
    .grants = CINDER_STUNNED,
};

constexpr CinderEffectDef falling_star{
    CINDER_EFFECT("falling-star"), .look = "falling-star", .impact_look = "star-impact",
    .delivery = CINDER_AREA,       .radius = 50,           .delay = seconds / 3,
    .damage_type = CINDER_ARCANE,  .buff = &starstruck,
};

void drop_star(CinderGame *game, const CinderCast &cast, CinderVec at) {
    const CinderLaunch launch{.owner = cast.caster, .at = at, .damage = cast.damage};
    game->effects->start(game, &falling_star, &launch);
}

void strike_the_strongest(CinderGame *game, const CinderCast &cast, std::vector<Foe> foes) {
    // Not std::sort, which orders equals differently from one library to the next.
    std::stable_sort(foes.begin(), foes.end(),
                     [](auto &a, auto &b) { return a.health > b.health; });
    foes.resize(std::min(foes.size(), falling_stars));
    for (const Foe &foe : foes) {
        drop_star(game, cast, foe.at);
    }
}

// Made as the library loads, and never changed: what changes belongs in a state block. Each figure
// is a path of stars within a circle of radius 1.
const std::vector<std::vector<CinderVec>> zodiac_figures{
    {{0, -0.9f},
     {0.53f, 0.73f},
     {-0.86f, -0.28f},
     {0.86f, -0.28f},
     {-0.53f, 0.73f},
     {0, -0.9f},
     {0, 0}},
    {{-0.9f, -0.4f},
     {-0.5f, -0.5f},
     {-0.15f, -0.2f},
     {0.1f, 0.1f},
     {0.1f, 0.6f},
     {0.7f, 0.6f},
     {0.8f, 0}},
    {{-0.7f, 0.6f},
     {-0.8f, -0.4f},
     {-0.35f, 0.1f},
     {0, -0.7f},
     {0.35f, 0.1f},
     {0.8f, -0.4f},
     {0.7f, 0.6f}},
};

void draw_figure(CinderGame *game, const CinderCast *cast) noexcept {
    const auto figures = static_cast<uint32_t>(zodiac_figures.size());
    CinderVec from = cast->origin;
    for (const CinderVec star : zodiac_figures[game->maths->random_below(game, figures)]) {
        const CinderVec at = cinder_add(cast->point, cinder_scale(star, cast->radius));
        game->looks->show_line(game, "star-line", from, at);
        drop_star(game, *cast, at);
        from = at;
    }
}

constexpr CinderEffectDef spark{
    CINDER_EFFECT("spark"),     .look = "spark", .impact_look = "spark-impact",
    .delivery = CINDER_MISSILE, .speed = 10,     .damage_type = CINDER_ARCANE,
};

constexpr CinderSkillDef twinkle{
    CINDER_SKILL("twinkle"),
    .name = "Twinkle",
    .description = "A small star seeks a foe, for {damage} damage.",
    .icon = "icon-twinkle",
    .targeting = CINDER_TARGET_FOE,
    .range = 200,
    .cooldown = 32,
    .windup = 8,
    .recovery = 4,
    .damage = 28,
    .attack_share = 1,
    .damage_type = CINDER_ARCANE,
    .effect = &spark,
};

constexpr CinderSkillDef great_bear{
    CINDER_SKILL("great-bear"),
    .name = "Great Bear",
    .icon = "icon-great-bear",
    .radius = 150,
    .damage = 70,
    .inherits = true,
};

constexpr CinderSkillDef constellation{
    CINDER_SKILL("constellation"),
    .name = "Constellation",
    .description = "Joins up to six foes within {radius} with light, for {damage} damage each.",
    .icon = "icon-constellation",
    .targeting = CINDER_TARGET_POINT,
    .range = 260,
    .radius = 110,
    .cost = 25,
    .cooldown = 3 * seconds,
    .windup = 10,
    .damage = 42,
    .damage_type = CINDER_ARCANE,
    .upgrade = &great_bear,
    .upgrade_price = 250,
    .refuse = needs_a_foe,
    .on_cast = with_foes<link_foes>,
};

constexpr CinderSkillDef starfall{
    CINDER_SKILL("starfall"),
    .name = "Starfall",
    .description = "Stars fall on the three strongest foes within {radius}. Each deals {damage} "
                   "damage, and stuns for 2 seconds.",
    .icon = "icon-starfall",
    .radius = 280,
    .cost = 40,
    .cooldown = 9 * seconds,
    .windup = 14,
    .damage = 60,
    .damage_type = CINDER_ARCANE,
    .refuse = needs_a_foe,
    .on_cast = with_foes<strike_the_strongest>,
};

constexpr CinderSkillDef parallax{
    CINDER_SKILL("parallax"),
    .name = "Parallax",
    .description = "She turns out to have been up to {range} away all along.",
    .icon = "icon-parallax",
    .look = "parallax",
    .targeting = CINDER_TARGET_DIRECTION,
    .hint = CINDER_HINT_TRAVEL,
    .range = 240,
    .cost = 15,
    .cooldown = 7 * seconds,
    .on_cast =
        [](CinderGame *game, const CinderCast *cast) {
            game->motion->teleport(game, cast->caster, cast->point);
        },
};

constexpr CinderSkillDef zodiac{
    CINDER_SKILL("zodiac"),
    .name = "Zodiac",
    .description = "Draws a sign of seven stars. Each falls for {damage} damage, and stuns.",
    .icon = "icon-zodiac",
    .targeting = CINDER_TARGET_POINT,
    .range = 320,
    .radius = 110,
    .cost = 80,
    .cooldown = 30 * seconds,
    .windup = 20,
    .damage = 130,
    .damage_type = CINDER_ARCANE,
    .on_cast = draw_figure,
};

constexpr CinderBuffDef in_orbit{
    CINDER_BUFF("in-orbit"),
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_HASTE, CINDER_PERCENT, 0.1f}},
};

constexpr CinderSkillDef orrery{
    CINDER_SKILL("orrery"),
    .name = "Orrery",
    .description = "Her skills recharge 10% faster.",
    .icon = "icon-orrery",
    .targeting = CINDER_TARGET_PASSIVE,
    .buff = &in_orbit,
};

constexpr CinderUnitDef astronomer{
    CINDER_UNIT("astronomer"),
    .name = "Vega Almagest",
    .description = "She charted every star in the sky, and knows which of them are loose.",
    .look = "astronomer",
    .icon = "portrait",
    .flags = CINDER_AUTO_ATTACKS,
    .health = 260,
    .speed = 2,
    .radius = 15,
    .armour = 2,
    .stats = {{CINDER_HEALTH_REGEN, 4}, {CINDER_MANA, 200}, {CINDER_MANA_REGEN, 8}},
    .resources = {{CINDER_MANA, 1}},
    .skills = {&twinkle, &constellation, &starfall, &parallax, &zodiac, &orrery},
};

constexpr CinderHero hero{
    .size = sizeof(CinderHero),
    .unit = &astronomer,
    .per_level = {{CINDER_HEALTH, 12},
                  {CINDER_ATTACK, 4},
                  {CINDER_POWER, 0.09f},
                  {CINDER_MANA_REGEN, 0.6f}},
};

constexpr const CinderDef *definitions[]{&falling_star.def, nullptr};
constexpr CinderPlugin plugin{CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

} // namespace

const CinderPlugin *cinder_plugin_entry(const CinderHost * /*host*/) {
    return &plugin;
}
