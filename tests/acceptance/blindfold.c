/* Unless the tour takes pictures, the costly parts of drawing do nothing: layout needs none of
 * them. The linker sends the game's calls here. */
#include "acceptance/tourist.h"

#include "front/render/sky.h"

#define SKIPPED(name, parameters, arguments)                                                       \
    void skip_##name parameters __asm__("__wrap_" #name);                                          \
    __typeof__(name) real_##name __asm__("__real_" #name);                                         \
    void skip_##name parameters {                                                                  \
        if (tour.pictures) {                                                                       \
            real_##name arguments;                                                                 \
        }                                                                                          \
    }

#define EMPTIED(type, name, parameters, arguments)                                                 \
    type skip_##name parameters __asm__("__wrap_" #name);                                          \
    __typeof__(name) real_##name __asm__("__real_" #name);                                         \
    type skip_##name parameters {                                                                  \
        return tour.pictures ? real_##name arguments : 0;                                          \
    }

SKIPPED(transition_begin, (Transition * transition, const Ui *ui, float seconds),
        (transition, ui, seconds))
SKIPPED(ground_draw, (Ground * ground, LightMap *light, float seconds, SDL_Surface *picture),
        (ground, light, seconds, picture))
SKIPPED(lightmap_add, (LightMap * light, const Lamp *lamp), (light, lamp))
SKIPPED(lightmap_add_vignette, (LightMap * light), (light))
SKIPPED(stage_draw_sprites, (Stage * stage, const Sprite *hero), (stage, hero))
SKIPPED(stage_end, (Stage * stage, float hurt), (stage, hurt))
SKIPPED(sky_draw, (const View *view, const Actors *actors, float parting), (view, actors, parting))
EMPTIED(SDL_Texture *, plate_paint, (SDL_Renderer * renderer, const Plate *plate, SDL_Point pixels),
        (renderer, plate, pixels))
EMPTIED(SDL_Texture *, ground_overview, (const Ground *ground, SDL_Point size), (ground, size))
EMPTIED(SDL_Texture *, plates_get, (Plates * plates, const Plate *plate, SDL_Point pixels),
        (plates, plate, pixels))
EMPTIED(SDL_Texture *, type_texture, (Type * type, const TypeStyle *style, const char *text),
        (type, style, text))
EMPTIED(int, SDL_RenderCopy,
        (SDL_Renderer * renderer, SDL_Texture *texture, const SDL_Rect *from, const SDL_Rect *to),
        (renderer, texture, from, to))
EMPTIED(int, SDL_RenderFillRect, (SDL_Renderer * renderer, const SDL_Rect *rect), (renderer, rect))

Audio *open_no_audio(const char *assets_folder) __asm__("__wrap_audio_open");

Audio *open_no_audio(const char *assets_folder) {
    (void)assets_folder;
    return NULL;
}

void skip_painting(Painting *painting, const Ui *ui) __asm__("__wrap_painting_draw");
void draw_painting(Painting *painting, const Ui *ui) __asm__("__real_painting_draw");

/* It still covers all that was drawn before. */
void skip_painting(Painting *painting, const Ui *ui) {
    if (tour.pictures) {
        draw_painting(painting, ui);
    } else {
        ui_layer(ui);
    }
}

Look *spare_look(Art *art, const char *folder, const char *name) __asm__("__wrap_art_look");
Look *load_look(Art *art, const char *folder, const char *name) __asm__("__real_art_look");
Guise spare_guise(Art *art, const char *folder, const char *name) __asm__("__wrap_art_guise");
Guise load_guise(Art *art, const char *folder, const char *name) __asm__("__real_art_guise");

/* Loading the figures would take a third of a quick tour, so one stand-in serves for all. */
static bool loads_figures(void) {
    return tour.pictures || tour.is_thorough;
}

Look *spare_look(Art *art, const char *folder, const char *name) {
    return load_look(art, folder, loads_figures() ? name : "");
}

Guise spare_guise(Art *art, const char *folder, const char *name) {
    return loads_figures() ? load_guise(art, folder, name)
                           : (Guise){load_look(art, NULL, ""), NULL};
}
