/* Pictures to time. Type, icons, sprites, cut-outs and photographs come from the packages in
 * tools/packages/bench. */
#pragma once

#include <gegl.h>

#define BYTES "R'G'B'A u8"
#define LARGE_SANS "large sans"
#define DENSE_SERIF "dense serif"
#define PHOTOGRAPH "photograph"

/* The names of the real artwork, ending with NULL. */
extern const char *const artworks[];

/* One of those, or of the made-up subjects that `wide` names, filling the frame. */
GeglBuffer *make_subject (const char *name, int width, int height, const char *format);

#define make_4k(name) make_subject (name, 3840, 2160, BYTES)
