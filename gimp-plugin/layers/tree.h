/* A layer's place among the others, and how it is laid on them. */
#pragma once

#include <libgimp/gimp.h>

/* Whether the GIMP that runs the plug-in is older than 3.2. */
gboolean lq_is_gimp_3_0 (void);

GimpImage *lq_layer_image (GimpLayer *layer);

/* NULL at the top level. */
GimpLayer *lq_layer_parent (GimpLayer *layer);

/* What `group` holds, from the top down and ending with NULL; for a NULL group, the image's top level. A
 * plain layer holds nothing. Free the array, not its items. */
GimpLayer **lq_layer_children (GimpImage *image, GimpLayer *group);

/* All the image's layers, ending with NULL, in the order in which they are drawn: from the bottom up, and a
 * group after what it holds. */
GimpLayer **lq_image_layers (GimpImage *image);

/* Whether the layer is in an image. One that was removed lives on in the undo history. */
gboolean lq_layer_is_attached (GimpLayer *layer);

/* Inserts `layer` just above `sibling`. */
void lq_layer_insert_above (GimpLayer *layer, GimpLayer *sibling);

/* This works on a layer whose visibility is locked too, and leaves it locked. */
void lq_layer_set_visible (GimpLayer *layer, gboolean visible);

GimpDrawable *lq_layer_add_black_mask (GimpLayer *layer);

typedef struct
{
  double opacity; /* percent */
  GimpLayerMode mode;
  GimpLayerColorSpace blend_space, composite_space;
  GimpLayerCompositeMode composite_mode;
} LqBlending;

/* Normal at full opacity, as on a new layer. */
extern const LqBlending lq_plain_blending;

/* The composite space that mixes values with sRGB's curve. Where that is the image's own, both RGB (from
 * color profile) and RGB (perceptual) do, and GIMP draws the first several times as fast. */
GimpLayerColorSpace lq_gamma_space (GimpLayer *layer);
gboolean lq_is_gamma_space (GimpLayerColorSpace space);

LqBlending lq_layer_get_blending (GimpLayer *layer);
void lq_layer_set_blending (GimpLayer *layer, LqBlending blending);
