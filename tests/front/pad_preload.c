/* For LD_PRELOAD: gives the real game the pads of virtual_pad.h, worked by the lines that are
 * written to the FIFO that PAD_FIFO names. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "front/virtual_pad.h"

#define LINE_SIZE 128
#define POLL_MS 20

static int work_pads(void *path) {
    FILE *fifo = fopen(path, "r+e"); /* as a writer too, so that it never ends */
    if (!fifo) {
        perror(path);
        return 1;
    }
    char line[LINE_SIZE];
    while (fgets(line, sizeof line, fifo)) {
        while (!SDL_WasInit(SDL_INIT_GAMECONTROLLER)) {
            SDL_Delay(POLL_MS);
        }
        line[strcspn(line, "\n")] = '\0';
        if (!virtual_pad_obey(line)) {
            SDL_Log("The virtual pad cannot \"%s\"", line);
        }
        while (SDL_HasEvent(SDL_CONTROLLERDEVICEADDED)) {
            SDL_Delay(POLL_MS);
        }
    }
    return fclose(fifo);
}

__attribute__((constructor)) static void start(void) {
    char *path = getenv("PAD_FIFO");
    unsetenv("LD_PRELOAD"); /* the game's workers have no use for it */
    if (path) {
        SDL_DetachThread(SDL_CreateThread(work_pads, "pads", path));
    }
}
