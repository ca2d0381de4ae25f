#include "front/scenes/transition.h"

#define LONGEST_STEP 0.04f /* or loading the next scene would use up most of the fade */

void transition_begin(Transition *transition, const Ui *ui, float seconds) {
    /* It may be cut short by the next, which then starts from what the player sees. */
    transition_draw(transition, ui, 0);
    transition_end(transition);
    SDL_Surface *frame =
        SDL_CreateRGBSurfaceWithFormat(0, ui->screen.x, ui->screen.y, 32, SDL_PIXELFORMAT_RGB888);
    if (frame) {
        SDL_RenderReadPixels(ui->renderer, &frame->clip_rect, SDL_PIXELFORMAT_RGB888, frame->pixels,
                             frame->pitch);
        *transition = (Transition){pixels_to_texture(ui->renderer, frame, SDL_BLENDMODE_BLEND),
                                   seconds, seconds};
    }
}

void transition_draw(Transition *transition, const Ui *ui, float elapsed) {
    transition->left -= min_float(elapsed, LONGEST_STEP);
    if (transition->left <= 0 || !transition->before) {
        transition_end(transition);
        return;
    }
    SDL_SetTextureAlphaMod(transition->before,
                           share_to_byte(transition->left / transition->seconds));
    SDL_RenderCopy(ui->renderer, transition->before, NULL, NULL);
}

void transition_end(Transition *transition) {
    texture_free(transition->before);
    *transition = (Transition){0};
}
