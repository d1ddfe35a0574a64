/* All that Lacquer assumes about the graph that GIMP builds round a live filter. GIMP promises none of it, so
 * every step is checked, and where one fails the operation draws as it does outside GIMP.
 *
 * A ground is what lies below the layer, at depth 0, or below one of the groups round it, counted outwards.
 * Each has a pad. */
#pragma once

#include <gegl-plugin.h>

#include "render/scene.h"
#include "style/coat.h"

/* The pad at depth 0. GIMP refuses a filter that has one named "aux". */
#define LQ_BELOW_PAD LQ_COAT_BACKDROP_PAD
#define LQ_MAX_GROUNDS 8

const char *lq_gimp_pad (int depth);

/* A filter gets its pads when it is linked. */
void lq_gimp_add_pad (GeglOperation *operation, int depth);

/* The source node of the operation's layer, or NULL if it is no filter of GIMP's, or one that is off. */
GeglNode *lq_gimp_source (GeglOperation *operation);

/* That of the group round a layer, or NULL. */
GeglNode *lq_gimp_source_around (GeglNode *source);

/* The operation that gives the layer's own pixels, or a group's. */
GObject *lq_gimp_pixel_source (GeglNode *source);

/* Whether GIMP has put the layer on others. It has not if that is hidden, or before the image is drawn. */
gboolean lq_gimp_is_stacked (GeglNode *source);

/* Whether the group round a layer draws its layers by themselves, rather than on its own ground. */
gboolean lq_gimp_is_isolated (GeglNode *source);

/* Whether a filter of Lacquer's lies above `operation` on the layer, or anywhere on it if that is NULL. */
gboolean lq_gimp_is_covered (GeglNode *source, GeglOperation *operation);

/* Whether the filter is to be merged into the layer's pixels by itself. */
gboolean lq_gimp_is_for_merging (GeglOperation *operation);

/* Whether the filter was made by GIMP's own dialog. */
gboolean lq_gimp_is_in_tool (GeglOperation *operation);

gboolean lq_gimp_is_on_group (GeglOperation *operation);

/* These change the graph, so they must not be called while it is being prepared. Nor may a notice from GEGL
 * unlink, as it may be taking the link apart already. They take the grounds short of `depth`, and the rest.
 */
void lq_gimp_link (GeglOperation *operation, int depth);
void lq_gimp_unlink (GeglOperation *operation, int depth);

/* GIMP 3.0 crops a layer's filters to its box whenever that changes. From this call on, that crop has no
 * effect on this filter, and the operation caches its result in GIMP's stead. */
void lq_gimp_adjust_filter (GeglOperation *operation);

/* Finds the image's coordinates of the operation's (0, 0). From then on, `moved` is called with the operation
 * whenever they or the layer's mode may have changed. */
gboolean lq_gimp_find_corner (GeglOperation *operation, GCallback moved, int *x, int *y);

/* What the pad at `depth` gives, and how GIMP lays the layer or group with this source over that. */
LqBackdrop lq_gimp_find_ground (GeglOperation *operation, int depth, GeglNode *source);

gboolean lq_gimp_is_linked (GeglOperation *operation, int depth, GeglNode *source);

/* How many of the graphs around the layer have an input. GIMP cuts a pass-through group off from its ground
 * while it draws the group by itself, and GEGL does not always tell. */
int lq_gimp_count_connected (GeglNode *source);

/* Connects `callback`, which gets the operation, to a signal of `object`, unless it is already. */
void lq_gimp_watch (gpointer object, const char *signal, GCallback callback, GeglOperation *operation);

/* Shows the text to GIMP's user, unless they have just been shown the same. */
void lq_gimp_tell_user (const char *text);
