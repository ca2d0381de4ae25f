#include "tools/forge/pose.h"

Vec3 track_value(const Track *track, float time, Vec3 if_empty) {
    if (track->count == 0) {
        return if_empty;
    }
    uint32_t last = track->count - 1;
    float place = clamp_float(time, 0, 1) * (float)last;
    uint32_t key = (uint32_t)place;
    if (key >= last) {
        return track->keys[last];
    }
    return vec3_mix(track->keys[key], track->keys[key + 1], fraction(place));
}

static const Transform HEAD_ON = {.x = {1, 0, 0}, .y = {0, 0, 1}, .z = {0, 1, 0}};

static Transform view_of(const Camera *camera, float facing) {
    Transform view = transform_turned(HEAD_ON, (Vec3){.x = camera->elevation});
    view = transform_turned(view, (Vec3){.z = camera->turn + facing});
    view = transform_scaled(view, (Vec3){camera->zoom, camera->zoom, camera->zoom});
    return transform_moved(view, vec3_scale(camera->target, -1));
}

/* The point that is `length` from both ends, on the side that `bend` points to. Ends too far apart
 * for that stretch the limb. */
static Vec3 joint_between(Vec3 start, Vec3 end, float length, Vec3 bend) {
    Vec3 half = vec3_scale(vec3_sub(end, start), 0.5f);
    Vec3 along = vec3_unit(half);
    Vec3 aside = vec3_unit(vec3_sub(bend, vec3_scale(along, vec3_dot(bend, along))));
    float slack = sqrtf(max_float(length * length - vec3_dot(half, half), 0));
    return vec3_add(vec3_add(start, half), vec3_scale(aside, slack));
}

/* Sprites read better for a little cheating: faces turn to the viewer, and blades show their flat.
 */
static Transform favour_viewer(const Bone *bone, Transform transform) {
    float to_viewer = maths_atan2(transform.x.z, transform.y.z);
    float twist = bone->flat ? to_viewer / RADIANS_PER_DEGREE : bone->glance * maths_sin(to_viewer);
    return transform_turned(transform, (Vec3){.z = twist});
}

static float time_before(const Pose *pose, float delay) {
    return pose->loop ? fraction(pose->time - delay) : max_float(pose->time - delay, 0);
}

static Vec3 value_now(const Pose *pose, const Motion *motion, const Track *track, Vec3 if_empty) {
    float delay = motion->delay + (track->late ? 0.5f : 0);
    return track_value(track, time_before(pose, delay), if_empty);
}

static Transform pose_bone(const Pose *pose, const Bone *bone, const Motion *motion,
                           Placement cheat) {
    Transform transform = bone->fixed ? HEAD_ON : pose->bones[bone->parent];
    if (bone->reach != NOTHING) {
        transform.origin = joint_between(transform.origin, pose->bones[bone->reach].origin,
                                         bone->length * vec3_length(transform.z),
                                         transform_direction(&transform, bone->bend));
    }
    Vec3 at = vec3_add(cheat.at, value_now(pose, motion, &motion->at, (Vec3){0}));
    Vec3 turn = vec3_add(cheat.turn, value_now(pose, motion, &motion->turn, (Vec3){0}));
    Vec3 scale = value_now(pose, motion, &motion->scale, (Vec3){1, 1, 1});
    transform = transform_moved(transform, vec3_add(bone->rest.at, at));
    if (bone->snap && !pose->between_frames) {
        transform.origin.x = roundf(transform.origin.x);
        transform.origin.y = roundf(transform.origin.y);
    }
    transform = transform_turned(transform, vec3_add(bone->rest.turn, turn));
    return transform_scaled(favour_viewer(bone, transform), vec3_times(bone->rest.scale, scale));
}

Pose pose_model(const Model *model, Shot shot, float lag) {
    const Clip *clip = &model->clips.items[shot.clip];
    /* A loop's last key falls on the frame after its last, which is its first again. */
    uint32_t intervals = clip->loop ? clip->frames : clip->frames - 1;
    Pose pose = {.time = intervals > 0 ? (float)shot.frame / (float)intervals : 0,
                 .loop = clip->loop};
    pose.between_frames = lag > 0;
    pose.time = time_before(&pose, lag);
    pose.bones[NOTHING] = view_of(&model->camera, (float)shot.direction * FULL_TURN / DIRECTIONS);
    for (uint32_t i = 0; i < model->bones.count; i++) {
        const Bone *bone = &model->bones.items[i];
        Placement cheat =
            clip->loop || clip->cheats ? bone->cheats[shot.direction] : (Placement){0};
        pose.bones[i + 1] = pose_bone(&pose, bone, &clip->motions[i], cheat);
    }
    return pose;
}
