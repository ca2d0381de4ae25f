/* Which part of the world is in view. The world is drawn on the stage, a small picture that is
 * enlarged `zoom` times to fill the screen. */
#ifndef FRONT_RENDER_CAMERA_H
#define FRONT_RENDER_CAMERA_H

#include "front/render/pixels.h"

#define GROUND_SLANT 0.625f /* what a step south comes to on the stage */
#define WIDEST_STAGE 2048   /* on a long, thin screen the zoom rises to keep within these */
#define TALLEST_STAGE 1100

typedef struct Camera {
    CinderVec extent; /* of the map */
    int zoom_steps;   /* from the usual zoom for the screen's size */
    bool roams;       /* the player has moved it off its subject */
    CinderVec focus;  /* what it looks at */
    CinderVec subject, slack;
    CinderVec pull; /* from its subject, towards a rival */
    bool has_landmark;
    CinderVec landmark;

    /* Worked out by camera_frame. */
    int zoom;
    SDL_Point size;   /* of the stage */
    SDL_Point corner; /* the stage's top left, in the map's pixels */
} Camera;

Camera camera_at(CinderVec extent, CinderVec focus);

/* Near a tall landmark the view shifts, to show all of it clear of the HUD. */
void camera_mark(Camera *camera, CinderVec landmark);
/* Before camera_follow: eases the view part of the way to a near rival of its subject, or with NULL
 * back again. */
void camera_heed(Camera *camera, const CinderVec *rival, float seconds);
/* Keeps its subject in the middle, and glides after one that jumps. */
void camera_follow(Camera *camera, CinderVec subject, float seconds);
void camera_roam_to(Camera *camera, CinderVec focus);
void camera_return(Camera *camera);
/* Settles the view for a screen of this size. */
void camera_frame(Camera *camera, SDL_Point screen);

/* A point of the world in the map's pixels, and on the stage; and back again. */
SDL_Point map_pixel(CinderVec at);
CinderVec map_point(SDL_Point pixel);
SDL_Point camera_to_stage(const Camera *camera, CinderVec at);
CinderVec camera_to_world(const Camera *camera, SDL_Point on_stage);
/* What is on the stage, in the map's pixels. */
SDL_Rect camera_view(const Camera *camera);
/* Whether any of a rectangle is on the stage. */
bool camera_sees(const Camera *camera, SDL_Rect on_stage);

#endif
