/* The host is the layer whose filter draws a layer's style. Mostly that is the layer itself. But GIMP applies
 * a mask, a lock and the layers clipped to a layer after its filters, which cuts the effects or paints over
 * them. Such a layer goes into a group of its own, a holder, and that is its host. */
#pragma once

#include <libgimp/gimp.h>

GimpLayer *lq_layer_host (GimpLayer *layer);

/* The layer that a holder was made for, or NULL if `layer` is no holder. */
GimpLayer *lq_holder_base (GimpLayer *layer);

/* The layer itself, or the one within all its holders. */
GimpLayer *lq_host_base (GimpLayer *layer);

/* Marks a group as the holder of its lowest layer. Any others in it must be clipped to their backdrop. The
 * group must not be in the image yet, unless undo is disabled. */
void lq_group_make_holder (GimpLayer *group);

/* What was done to make a layer ready for a style. */
typedef struct
{
  GimpLayer *host;
  guint changes;
  GArray *around; /* see lq_ancestors_ready */
} LqReadying;

/* Call the rest within an edit. */

/* Prepares a host on which a style shows whole and as its swatch does. It touches no filter, and does nothing
 * to a layer that is ready. Pass the result to one of the next two. */
LqReadying lq_layer_ready (GimpLayer *layer);

/* Takes it back exactly, once the filters that were put on the host are gone. */
void lq_readying_cancel (LqReadying *readying);

/* Lets it stand. Returns its changes, which are for lq_host_release. */
guint lq_readying_keep (LqReadying *readying);

/* Takes back the changes to a host that has lost its style. Returns the layer that is left in its place. */
GimpLayer *lq_host_release (GimpLayer *host, guint changes);

/* Has a holder's layers take its place, unless that would lose something that the user gave it. The base
 * takes over its blending. Returns the base, or `layer` if that stays. */
GimpLayer *lq_holder_dissolve (GimpLayer *layer);
