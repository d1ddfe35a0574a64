/* What a drawing depends on besides its style. Coordinates are pixels from the top left of the layer's box.
 */
#pragma once

#include <babl/babl.h>

#include "compute/graph.h"
#include "kernels/pixels.h"

typedef enum
{
  LQ_BACKDROP_UNSEEN, /* a mode that would blend with it paints the nearest Normal color */
  LQ_BACKDROP_GIVEN,  /* the result is the styled layer over it */
  /* The host lays the result over it in Normal mode, mixing gamma-encoded values or linear light. It is read
     only if the style needs it. */
  LQ_BACKDROP_LIVE,
  LQ_BACKDROP_LIVE_IN_LIGHT,
} LqBackdrop;

typedef struct
{
  int x, y;                     /* the host's coordinates of (0, 0) */
  LqRect extents[LQ_N_SOURCES]; /* a source is transparent outside */
  LqRect
      box; /* the layer's extent, or a nominal one if that is endless; it starts at (0, 0) and is not empty */
  LqRect document; /* planners use lq_plan_document */
  double pattern_x, pattern_y;
  /* Pictures are in this space with sRGB's transfer curve. It is the layer's, or sRGB for a grey layer. */
  const Babl *space;
  gboolean is_style_space; /* it is the style's profile instead, with its own curve */
  LqBackdrop backdrop;
  LqEncoding reads, writes;
  int coat;                /* if not 0, the result is this one of the drawing's coats alone, counted from 1 */
  gboolean is_cell;        /* see cells.h */
  gboolean restores_curve; /* the result goes back to the curve of the layer's profile */
} LqScene;

/* Where the layer is painted. Few effects need to know, so it is found only when a plan asks. */
typedef struct
{
  LqRect painted;     /* round the alpha of a half or more, or round any if there is none */
  gboolean is_solid;  /* some alpha is a half or more */
  gboolean is_empty;  /* no alpha is above 0 */
  gboolean fills_box; /* that of all four corners is: a photograph rather than a cut-out */
} LqSurvey;

/* An endless layer has a box of a nominal size. */
static inline gboolean
lq_scene_is_endless (const LqScene *scene)
{
  return !lq_rect_equal (scene->box, scene->extents[LQ_SOURCE_LAYER]);
}
