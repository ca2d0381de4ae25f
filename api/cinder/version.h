/* The ABI's version, and how it grows.
 *
 * A plugin runs when its major version equals the game's and its minor version is no newer.
 * Tables and definitions start with their size and grow only at the end. Argument structs carry no
 * size: the game reads only the fields that the plugin's minor version had. Structs that sit inside
 * others (vectors, handles, modifiers) never change.
 */
#ifndef CINDER_VERSION_H
#define CINDER_VERSION_H

#define CINDER_ABI_MAJOR 1
#define CINDER_ABI_MINOR 0

#endif
