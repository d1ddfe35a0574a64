/* The live lacquer:style filters of one layer. styles.h is what commands use; it knows about hosts. */
#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

#define LQ_OPERATION "lacquer:style"
#define LQ_MIN_SCALE 0.01
#define LQ_MAX_SCALE 100

gboolean lq_filter_is_style (GimpDrawableFilter *filter);

/* The filters of `layer` from the top down: its styles, or all the others. Free the array, not its items. */
GPtrArray *lq_layer_filters (GimpLayer *layer, gboolean styles);

/* The topmost style that is shown, or else the topmost; NULL if the layer has none. */
GimpDrawableFilter *lq_layer_style_filter (GimpLayer *layer);

/* The topmost filter of Lacquer's that is shown, a style or a single effect; or NULL. */
GimpDrawableFilter *lq_layer_top_effect (GimpLayer *layer);

/* Whether a filter that is no style lies above it. */
gboolean lq_filter_is_covered (GimpLayer *layer, GimpDrawableFilter *filter);

/* The style that the filter draws, with its scale, light and switches applied. */
LqStyle *lq_filter_get_style (GimpDrawableFilter *filter, GError **error);

/* A filter for `layer` that is not yet on it, with the settings, name, opacity, mode and visibility of
 * `model` unless that is NULL. It fails if the operations are not installed. */
GimpDrawableFilter *lq_filter_new (GimpLayer *layer, GimpDrawableFilter *model, GError **error);

/* These change a filter's config, which reaches GIMP when the filter is appended or committed. */
void lq_filter_set_json (GimpDrawableFilter *filter, const char *json);

/* Notes where the canvas is, from which image/scale.h can tell later that the image was scaled. */
void lq_filter_set_canvas (GimpDrawableFilter *filter, GimpLayer *layer);

/* The changes of each LqReadying (host.h) that was made for this filter. They are kept here because GIMP
 * cannot undo a parasite without a warning. */
void lq_filter_add_readying (GimpDrawableFilter *filter, guint changes);
guint lq_filter_get_readying (GimpDrawableFilter *filter);

/* Sends the config of a filter that is on a layer to GIMP. This pushes no undo step. */
void lq_filter_commit (GimpDrawableFilter *filter);

/* Sets the style and its scale, and commits. */
void lq_filter_update (GimpDrawableFilter *filter, const char *json, double scale);

/* Call the rest within an edit. */

/* Deletes the filters `old`, then appends the filters `new`. Both go from the top down, and may be NULL. */
void lq_layer_swap_filters (GimpLayer *layer, const GPtrArray *old, const GPtrArray *new);

/* Gives a filter the settings of `model`, which is on no layer and is used up. It keeps its place. */
void lq_filter_take_settings (GimpLayer *layer, GimpDrawableFilter *filter, GimpDrawableFilter *model);

/* Deletes the layer's styles, or all its other filters. */
void lq_layer_delete_filters (GimpLayer *layer, gboolean styles);
