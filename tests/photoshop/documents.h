/* Photoshop documents with the structures that GIMP's exporter never writes, for tests and as seeds for
 * fuzzing. */
#pragma once

#include "photoshop/psd-styles.h"

/* A rectangle of one color. */
typedef struct
{
  const char *name;
  LqPsdKind kind;
  LqPsdBox box;
  guint32 color;    /* 0xRRGGBBAA */
  const char *mode; /* NULL for "norm" */
  int transparency; /* 255 less its opacity */
  gboolean is_clipped;
  /* A mask that hides this box, if that is not empty. A shape also has its own box as a rendered mask, half
   * opaque. */
  LqPsdBox hidden;
  int mask_compression;
  gboolean is_shape;
  const char *switches;  /* the keys of blocks that hold the byte 1 */
  const char *smoothing; /* makes it a type layer */
  const char *style;     /* JSON, with ' for " */
  double pattern_x;
  gboolean hides_effects, mask_cuts_effects;
} SampleLayer;

typedef struct
{
  int width, height;
  const SampleLayer *layers; /* from the bottom up, ending with a NULL name */
  int depth;                 /* 0 for 8 */
  gboolean is_large, is_gray;
  const char *program; /* NULL for a recent Photoshop */
} SampleDocument;

/* With no style, whatever its layers say. */
GBytes *sample_plain_psd (const SampleDocument *document);
GBytes *sample_psd (const SampleDocument *document);

GBytes *sample_rewrite (LqPsd *psd, GString *notes);

/* One that has every kind of layer. */
extern const SampleLayer sample_layers[];
