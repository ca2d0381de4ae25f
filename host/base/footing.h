/* What the world, which judges a site, and the window, which aims at one, must agree on. */
#ifndef BASE_FOOTING_H
#define BASE_FOOTING_H

/* A structure needs buildable ground under the square that fits inside its body. */
#define SITE_FOOTING 0.7f

#endif
