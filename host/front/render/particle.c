#include "front/render/particle.h"

#include <cinder/maths.h>

#include "base/random.h"
#include "front/render/pixels.h"

#define DEGREE (CINDER_PI / 180)
#define USUAL_RADIUS 100.0f
#define LARGEST_SCALE 6.0f
#define NOISE_RATE 2.5f   /* swerves a second */
#define NOISE_ONSET 0.25f /* seconds, so that a particle starts where it is meant to */
#define LANDING_HALVINGS 10

static CinderVec unit_at(float angle) {
    return cinder_vec(cosf(angle), sinf(angle));
}

/* How many seconds' worth of its first velocity has carried it by now. */
static float coasted(const Emitter *emitter, float age) {
    return emitter->drag > 0.01f ? (1 - expf(-emitter->drag * age)) / emitter->drag : age;
}

static float lift_at(const Particle *particle, const Emitter *emitter, float age) {
    return particle->start.lift + particle->velocity.lift * coasted(emitter, age) -
           emitter->gravity * age * age / 2;
}

static float landing_age(const Particle *particle, const Emitter *emitter) {
    float aloft = 0;
    float down = particle->life;
    if (emitter->travel > 0 || lift_at(particle, emitter, down) >= 0) {
        return down;
    }
    for (int i = 0; i < LANDING_HALVINGS; i++) {
        float middle = (aloft + down) / 2;
        *(lift_at(particle, emitter, middle) >= 0 ? &aloft : &down) = middle;
    }
    return aloft;
}

/* The middle of the disc that it starts in. */
static Spot origin_of(const Emitter *emitter, const Source *source, Random *random) {
    Spot end = source->has_end ? source->end : source->spot;
    Spot origin = source->spot;
    float along = random_share(random);
    float across = random_share(random);
    if (emitter->shape == SHAPE_LINE || emitter->shape == SHAPE_BOX) {
        origin = spot_between(origin, end, along);
    } else if (emitter->shape == SHAPE_END) {
        origin = end;
    }
    if (emitter->shape == SHAPE_BOX) {
        origin.at.y = spot_between(source->spot, end, across).at.y;
    }
    if (emitter->grounded) {
        origin.lift = 0;
    }
    if (emitter->shape == SHAPE_BODY) {
        origin.lift += source->tall * along;
    }
    return origin;
}

/* A burst is spread evenly round a circle, and so is what a stream has alive at once. */
static float place_on_circle(const Emitter *emitter, int64_t number) {
    float alive = emitter->count > 0 ? (float)emitter->count : emitter->rate * emitter->life.high;
    int places = max_int(to_nearest_pixel(alive), 1);
    return (float)(number % places) / (float)places;
}

Particle particle_new(const Emitter *emitter, const Source *source, int64_t number, float born) {
    uint64_t stream = (uint64_t)source->seed << 32 | (uint32_t)emitter->seed;
    Random random = {hash_scramble(hash_scramble(stream) + (uint64_t)number)};
    float scale = emitter->scaled && source->radius > 0
                      ? min_float(source->radius / USUAL_RADIUS, LARGEST_SCALE)
                      : 1;
    float heading = atan2f(source->heading.y, source->heading.x);
    Spot origin = origin_of(emitter, source, &random);
    origin.at = cinder_add(origin.at, cinder_scale(unit_at(heading), emitter->ahead * scale));

    float turn = random_share(&random);
    float outward =
        2 * CINDER_PI * (emitter->shape == SHAPE_CIRCLE ? place_on_circle(emitter, number) : turn);
    /* Even by area, or a disc would be crowded in the middle. */
    Spread squares = {emitter->radius.low * emitter->radius.low,
                      emitter->radius.high * emitter->radius.high};
    float distance = sqrtf(spread_at(squares, random_share(&random))) * scale;
    const float bearings[BEARING_COUNT] = {[BEARING_OUTWARD] = outward, [BEARING_AHEAD] = heading};

    Particle particle = {.born = born, .centre = origin.at};
    particle.start.at = cinder_add(origin.at, cinder_scale(unit_at(outward), distance));
    particle.start.lift = origin.lift + spread_at(emitter->height, random_share(&random));
    particle.life = spread_at(emitter->life, random_share(&random));
    particle.angle =
        bearings[emitter->bearing] + spread_at(emitter->angle, random_share(&random)) * DEGREE;
    particle.velocity.at = cinder_scale(unit_at(particle.angle),
                                        spread_at(emitter->speed, random_share(&random)) * scale);
    particle.velocity.lift = spread_at(emitter->rise, random_share(&random));
    particle.size = 1 - emitter->vary * random_share(&random);
    particle.size *= emitter->figure >= FIGURE_GLOW ? scale : 1;
    particle.seed = random_bits(&random);
    particle.lands = landing_age(&particle, emitter);
    if (source->has_end) {
        particle.end =
            (Spot){cinder_sub(source->end.at, origin.at), source->end.lift - origin.lift};
    }
    return particle;
}

static float swerve(const Particle *particle, float age, uint32_t axis) {
    return 2 * noise_smooth(age * NOISE_RATE, 0, particle->seed + axis) - 1;
}

Spot particle_spot(const Particle *particle, const Emitter *emitter, float age) {
    age = min_float(age, particle->lands);
    Spot spot = {
        cinder_add(particle->start.at, cinder_scale(particle->velocity.at, coasted(emitter, age))),
        lift_at(particle, emitter, age)};
    if (emitter->spin != 0) {
        /* By the clock, so that those born at different times keep their places in the wheel. */
        float since = emitter->shape == SHAPE_CIRCLE && emitter->follows ? particle->born : 0;
        CinderVec turn = unit_at(emitter->spin * DEGREE * (since + age));
        CinderVec arm = cinder_sub(spot.at, particle->centre);
        spot.at = cinder_add(particle->centre, cinder_vec(arm.x * turn.x - arm.y * turn.y,
                                                          arm.x * turn.y + arm.y * turn.x));
    }
    if (emitter->noise > 0) {
        float reach = emitter->noise * min_float(age / NOISE_ONSET, 1);
        spot.at.x += swerve(particle, age, 0) * reach;
        spot.at.y += swerve(particle, age, 1) * reach;
    }
    float travelled = emitter->travel * age / particle->life;
    spot.at = cinder_add(spot.at, cinder_scale(particle->end.at, travelled));
    spot.at.x += emitter->wind * age;
    spot.lift += particle->end.lift * travelled;
    return spot;
}
