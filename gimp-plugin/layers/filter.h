/* The live lacquer:style filter that holds a layer's style. */
#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

#define LQ_OPERATION "lacquer:style"
#define LQ_MIN_SCALE 0.01
#define LQ_MAX_SCALE 100

/* The filters of `layer` from the top down: its styles, or all the others. Free the array, not its items. */
GPtrArray *lq_layer_filters (GimpLayer *layer, gboolean styles);

/* NULL if the layer has no style. */
GimpDrawableFilter *lq_layer_style_filter (GimpLayer *layer);

/* The nearest group around the layer that has a style, or NULL. */
GimpLayer *lq_layer_styled_parent (GimpLayer *layer);

/* The style that the layer shows, with its scale applied; an empty one if it has none. */
LqStyle *lq_layer_get_style (GimpLayer *layer, GError **error);

/* Appends a filter that draws `json`, with the opacity and mode of the layer's present style. */
GimpDrawableFilter *lq_layer_append_style (GimpLayer *layer, const char *json, GError **error);

/* Changes a filter in place, which pushes no undo step. */
void lq_filter_update (GimpDrawableFilter *filter, const char *json, double scale);

/* Call the rest between lq_edit_begin and lq_edit_end. */

/* Leaves the layer with exactly one style filter, on top of its other filters. */
gboolean lq_layer_set_style (GimpLayer *layer, const LqStyle *style, GError **error);
void lq_layer_delete_filters (GimpLayer *layer, gboolean styles);

/* Makes the style's filter anew, because GIMP 3.0.4 crops a filter to the layer's box after a resize. */
gboolean lq_layer_refresh_style (GimpLayer *layer, GError **error);

/* The same for the layer and all that it holds. */
gboolean lq_layer_refresh_styles (GimpLayer *layer, GError **error);

/* The same for the groups around it, which GIMP crops whenever the layer's effects grow or shrink. */
gboolean lq_layer_refresh_parents (GimpLayer *layer, GError **error);
