/* A small copy of a layer and of what lies below it, for the swatch. */
#pragma once

#include "dialog/widgets.h"

typedef struct
{
  GdkPixbuf *layer;    /* within its mask; NULL until it is read */
  GdkPixbuf *backdrop; /* around the layer's middle, at the same scale; NULL until it is read */
  double scale;        /* of both */
} LqLayerSample;

/* Reading a large layer takes a moment, so this reads only what `sample` lacks and is wanted. FALSE if the
 * layer is gone. */
gboolean lq_layer_sample_read (LqLayerSample *sample, GimpLayer *layer, gboolean with_backdrop);

/* A backdrop of `width` by `height`, with the middle of the sample's, enlarged by `zoom`, over checks. */
GdkPixbuf *lq_layer_sample_backdrop (const LqLayerSample *sample, double zoom, int width, int height);
