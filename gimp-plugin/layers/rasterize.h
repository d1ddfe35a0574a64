/* Merging a layer's style into its pixels. GIMP does the merging where the layer lies, so it works in pieces
 * and the effects see their backdrop. */
#pragma once

#include <libgimp/gimp.h>

/* Whether the host has a style that shows, and all of the image's channels take part in drawing it. */
gboolean lq_host_check_shown (GimpLayer *host, GError **error);

gboolean lq_host_check_rasterize (GimpLayer *host, GError **error);

/* Call these within an edit. Each returns the layer that is left, which is a new one for a group or a vector
 * layer. */

/* Merges the style and the filters below it, for a host that has passed the check. Filters above the style
 * stay live, except on a new layer or where another filter lies below it. */
GimpLayer *lq_host_rasterize (GimpLayer *host);

/* Merges all the filters that show, whatever they are, into an unlocked layer. Hidden ones may be deleted. */
GimpLayer *lq_layer_merge_filters (GimpLayer *layer);
