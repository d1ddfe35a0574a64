/* Turning a layer and its filters into plain pixels. */
#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

/* `source` with `style` drawn on it in this process, as "R'G'B'A float" in the source's space. The result
 * grows to hold the outer effects. */
GeglBuffer *lq_render (GeglBuffer *source, const LqStyle *style);

/* The extent of that result for a source whose extent is `box`. */
GeglRectangle lq_styled_box (const GeglRectangle *box, const LqStyle *style);

/* In the image's coordinates. */
GeglRectangle lq_drawable_box (GimpDrawable *drawable);
GeglRectangle lq_canvas_box (GimpLayer *layer);

/* What reaches one of the layer's filters, in the image's coordinates. */
GeglBuffer *lq_filter_read_input (GimpLayer *layer, GimpDrawableFilter *filter);

/* The layers that `layer` is laid on, as far as the canvas goes, in the image's coordinates. */
GeglBuffer *lq_layer_read_backdrop (GimpLayer *layer);

/* A copy of the drawable's own pixels, in the image's coordinates. */
GeglBuffer *lq_drawable_read (GimpDrawable *drawable);

/* Copies `pixels`, in the image's coordinates, to where they overlap the drawable. This cannot be undone. */
void lq_drawable_write (GimpDrawable *drawable, GeglBuffer *pixels);

typedef struct
{
  GeglBuffer *values; /* NULL for no mask */
  gboolean is_applied, is_shown;
} LqLayerMask;

/* The second gives a layer that has no mask the one that was read, and frees that. */
LqLayerMask lq_layer_read_mask (GimpLayer *layer);
void lq_layer_put_mask (GimpLayer *layer, LqLayerMask mask);

/* When GIMP copies a group whose layers draw beyond its box, 3.0 drops the group's mask and 3.2 cuts it. This
 * gives such masks back to the copy of a group, or for NULL groups to that of an image. */
void lq_restore_masks (GimpImage *image, GimpLayer *group, GimpImage *copy, GimpLayer *twin);

GeglBuffer *lq_buffer_from_pixbuf (GdkPixbuf *pixbuf);

/* `area` is in the coordinates that `scale` gives. NULL for lack of memory. */
GdkPixbuf *lq_pixbuf_from_buffer (GeglBuffer *buffer, const GeglRectangle *area, double scale);
