/* A TIFF keeps layers but not their composite space, so GIMP opens it with the shadows lighter. */
#pragma once

#include <libgimp/gimp.h>

/* Repaints those of `layers` that are composited on gamma-encoded values, so that in linear light they give
 * the same picture on the layers below them. Only the top level counts, with every mode taken as Normal. */
void lq_image_composite_linearly (GimpImage *image, const GPtrArray *layers);
