/* All that Lacquer assumes about the graph that GIMP builds round a live filter. GIMP promises none of it, so
 * every step is checked, and where one fails the operation draws as it does outside GIMP. */
#pragma once

#include <gegl-plugin.h>

#include "render/scene.h"
#include "style/coat.h"

/* The pad for the layers below. GIMP refuses a filter that has one named "aux". */
#define LQ_BELOW_PAD LQ_COAT_BACKDROP_PAD

typedef struct
{
  gboolean is_known;
  int x, y;            /* the image's coordinates of the operation's (0, 0) */
  LqBackdrop backdrop; /* what the pad gives, and how GIMP lays the result over that */
  /* How many of the graphs around the layer have an input. GIMP cuts a pass-through group off from its
   * backdrop while it draws the group by itself, and GEGL does not always tell. */
  int n_connected;
} LqGimpPlace;

/* A filter gets its pad when it is linked. */
void lq_gimp_add_pad (GeglOperation *operation);

gboolean lq_gimp_is_filter (GeglOperation *operation);

/* These change the graph, so they must not be called while it is being prepared. Only a change of the
 * operation's own properties may unlink it: any other may be GEGL taking the link apart already. */
void lq_gimp_link (GeglOperation *operation);
void lq_gimp_unlink (GeglOperation *operation);

/* GIMP 3.0 crops a layer's filters to its box whenever that changes. From this call on, that crop has no
 * effect on this filter. */
void lq_gimp_undo_crops (GeglOperation *operation);

/* From then on, `moved` is called with the operation whenever the place may have changed. */
LqGimpPlace lq_gimp_find_place (GeglOperation *operation, GCallback moved);

/* Whether the operation is a filter of a group, rather than of a layer with pixels of its own. */
gboolean lq_gimp_is_on_group (GeglOperation *operation);

/* Has GIMP ask for the operation's bounding box again. It repaints where that differs from the last. */
void lq_gimp_announce_box (GeglOperation *operation);

/* Shows the text to GIMP's user, unless they have just been shown the same. */
void lq_gimp_tell_user (const char *text);
