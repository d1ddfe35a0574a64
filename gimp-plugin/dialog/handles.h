/* What a drag on the swatch moves: a point of the effect, or else its offset. */
#pragma once

#include "dialog/widgets.h"

/* Where the swatch shows the layer's box. */
typedef struct
{
  double width, height;         /* of the swatch */
  double box_width, box_height; /* the box is in its middle */
  double scale;                 /* pixels of the swatch to one of the style */
} LqView;

typedef struct
{
  LqBinding x, y;            /* the two parameters that are held; `x.param` is NULL if there are none */
  gboolean is_polar;         /* they are a distance and the angle of the light that casts it */
  double per_x, per_y;       /* what a pixel of the swatch is in their units */
  double origin_x, origin_y; /* where on the swatch the pointer would make them zero */
} LqGrip;

/* What a press at `x`, `y` takes hold of on the editor's page. */
LqGrip lq_grip_at (LqEditor *editor, const LqView *view, double x, double y);
void lq_grip_move (const LqGrip *grip, double x, double y);

gboolean lq_page_has_points (LqEditor *editor);
void lq_draw_points (cairo_t *cr, LqEditor *editor, const LqView *view);
