/* Pictures to time, all made here. */
#pragma once

#include <gegl.h>

#define BYTES "R'G'B'A u8"

/* Three lines of bold type that fill the frame. */
GeglBuffer *make_lettering (int width, int height, const char *format);

/* Opaque, with detail at every scale and some highlights. */
GeglBuffer *make_photograph (int width, int height, const char *format);

typedef struct
{
  const char *name;
  GeglBuffer *(*make) (int width, int height, const char *format);
  int width, height;
  const char *format;
} Sample;

/* Inputs of every other kind. It ends with a NULL name. */
extern const Sample samples[];
