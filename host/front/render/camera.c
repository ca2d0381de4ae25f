#include "front/render/camera.h"

#include "front/render/screen.h"

#define JUMP 40.0f       /* a subject that moves further in a frame has not walked there */
#define GLIDE_RATE 7.0f  /* of closing on it, a second */
#define HUD_COVER 56     /* stage pixels that the HUD hides at the bottom, at the usual zoom */
#define HEADROOM 24      /* and that are shown past the top of the map */
#define SUBJECT_WAIST 24 /* above its feet, which is what goes in the middle */
#define LEAN_NEAR 110.0f /* from the landmark, within which the view leans fully */
#define LEAN_FAR 420.0f
#define LEAN_ACROSS 0.13f /* of the view */
#define LEAN_UP 0.1f
#define RIVAL_FAR 520.0f  /* past which it is not heeded */
#define RIVAL_FADE 120.0f /* short of that, it is heeded fully */
#define RIVAL_RISE 130.0f /* for its height, and for its bar at the top of the screen */
#define PULL_SHARE 0.35f
#define LONGEST_PULL 100.0f
#define PULL_RATE 1.5f /* slow, so that the ground does not slip from under the pointer */

Camera camera_at(CinderVec extent, CinderVec focus) {
    return (Camera){.extent = extent, .focus = focus, .subject = focus, .zoom = 1};
}

void camera_mark(Camera *camera, CinderVec landmark) {
    camera->has_landmark = true;
    camera->landmark = landmark;
}

void camera_heed(Camera *camera, const CinderVec *rival, float seconds) {
    CinderVec wanted = {0, 0};
    if (rival) {
        CinderVec way = cinder_sub(*rival, camera->subject);
        float nearness = clamp_float((RIVAL_FAR - cinder_length(way)) / RIVAL_FADE, 0, 1);
        way.y -= RIVAL_RISE;
        float share = min_float(PULL_SHARE, LONGEST_PULL / max_float(cinder_length(way), 1));
        wanted = cinder_scale(way, share * nearness);
    }
    CinderVec left = cinder_sub(camera->pull, wanted);
    bool arrived = cinder_length(left) < 0.5f;
    camera->pull = cinder_add(wanted, cinder_scale(left, arrived ? 0 : expf(-PULL_RATE * seconds)));
}

void camera_follow(Camera *camera, CinderVec subject, float seconds) {
    if (cinder_distance(subject, camera->subject) > JUMP) {
        camera->slack = cinder_sub(camera->focus, cinder_add(subject, camera->pull));
    }
    camera->subject = subject;
    if (!camera->roams) {
        bool arrived = cinder_length(camera->slack) < 0.5f;
        camera->slack = cinder_scale(camera->slack, arrived ? 0 : expf(-GLIDE_RATE * seconds));
        camera->focus = cinder_add(cinder_add(subject, camera->pull), camera->slack);
    }
}

void camera_roam_to(Camera *camera, CinderVec focus) {
    camera->roams = true;
    camera->focus = focus;
}

void camera_return(Camera *camera) {
    camera->roams = false;
    camera->slack = cinder_sub(camera->focus, cinder_add(camera->subject, camera->pull));
}

SDL_Point map_pixel(CinderVec at) {
    return (SDL_Point){to_nearest_pixel(at.x), to_nearest_pixel(at.y * GROUND_SLANT)};
}

CinderVec map_point(SDL_Point pixel) {
    return cinder_vec((float)pixel.x, (float)pixel.y / GROUND_SLANT);
}

/* Keeps a span between two ends, or centres one that is too long for that. */
static int keep_between(int start, int length, int low, int high) {
    return length > high - low ? (low + high - length) / 2 : clamp_int(start, low, high - length);
}

/* Up, and towards the middle of the map. It follows the focus's pixel, and more slowly, so the
 * view never steps back as the subject walks. */
static SDL_Point lean(const Camera *camera, SDL_Point focus) {
    float distance = cinder_distance(map_point(focus), camera->landmark);
    float share = camera->has_landmark
                      ? clamp_float((LEAN_FAR - distance) / (LEAN_FAR - LEAN_NEAR), 0, 1)
                      : 0;
    float inwards = clamp_float(2 - 4 * camera->landmark.x / camera->extent.x, -1, 1);
    float up = share * LEAN_UP * (float)min_int(camera->size.y, DESIGN_HEIGHT);
    /* A rival's pull upwards counts towards it, or the two would put the subject under the HUD. */
    up = clamp_float(up + camera->pull.y * GROUND_SLANT, 0, up);
    return (SDL_Point){to_nearest_pixel(share * inwards * LEAN_ACROSS *
                                        (float)min_int(camera->size.x, DESIGN_WIDTH)),
                       -to_nearest_pixel(up)};
}

void camera_frame(Camera *camera, SDL_Point screen) {
    int usual = max_int(to_nearest_pixel(design_fit(screen)), 1);
    camera->zoom = clamp_int(usual + camera->zoom_steps, (usual + 1) / 2, usual * 2);
    camera->zoom_steps = camera->zoom - usual;
    camera->zoom = max_int(
        camera->zoom, max_int(screen.x / (WIDEST_STAGE + 1), screen.y / (TALLEST_STAGE + 1)) + 1);
    camera->size = (SDL_Point){max_int((screen.x + camera->zoom - 1) / camera->zoom, 1),
                               max_int((screen.y + camera->zoom - 1) / camera->zoom, 1)};

    int cover = HUD_COVER * usual / camera->zoom;
    SDL_Point middle = {camera->size.x / 2,
                        (camera->size.y - cover + HEADROOM) / 2 + SUBJECT_WAIST};
    SDL_Point focus = map_pixel(camera->focus);
    SDL_Point shift = lean(camera, focus);
    middle = (SDL_Point){middle.x - shift.x, middle.y - shift.y};
    SDL_Point end = map_pixel(camera->extent);
    camera->corner.x = keep_between(focus.x - middle.x, camera->size.x, 0, end.x);
    camera->corner.y = keep_between(focus.y - middle.y, camera->size.y, -HEADROOM, end.y + cover);

    /* Or panning away from an edge would first have to undo all the pushing against it. */
    CinderVec reached = camera_to_world(camera, middle);
    if (camera->roams && camera->corner.x != focus.x - middle.x) {
        camera->focus.x = reached.x;
    }
    if (camera->roams && camera->corner.y != focus.y - middle.y) {
        camera->focus.y = reached.y;
    }
}

SDL_Point camera_to_stage(const Camera *camera, CinderVec at) {
    SDL_Point pixel = map_pixel(at);
    return (SDL_Point){pixel.x - camera->corner.x, pixel.y - camera->corner.y};
}

CinderVec camera_to_world(const Camera *camera, SDL_Point on_stage) {
    return map_point((SDL_Point){on_stage.x + camera->corner.x, on_stage.y + camera->corner.y});
}

SDL_Rect camera_view(const Camera *camera) {
    return (SDL_Rect){camera->corner.x, camera->corner.y, camera->size.x, camera->size.y};
}

bool camera_sees(const Camera *camera, SDL_Rect on_stage) {
    return SDL_HasIntersection(&on_stage, &(SDL_Rect){0, 0, camera->size.x, camera->size.y});
}
