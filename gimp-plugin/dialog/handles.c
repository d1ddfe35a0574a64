#include "dialog/handles.h"

#include <math.h>

#define DEGREES (180 / G_PI)

/* Steps `point`, whose param starts as NULL, to the X of the page's next point that is in use. */
static gboolean
next_point (LqBinding *point)
{
  const LqSchema *schema = point->settings ? point->settings->schema : NULL;

  if (!schema)
    return FALSE;
  for (point->param = point->param ? point->param + 1 : schema->params;
       point->param < schema->params + schema->n_params; point->param++)
    if (point->param->unit == LQ_UNIT_BOX_X && lq_settings_uses (point->settings, point->param))
      return TRUE;
  return FALSE;
}

gboolean
lq_page_has_points (LqEditor *editor)
{
  return next_point (&(LqBinding) { editor, editor->page });
}

static LqGrip
point_grip (const LqBinding *point, const LqView *view)
{
  return (LqGrip) { *point,
                    { point->editor, point->settings, point->param + 1 },
                    FALSE,
                    1 / view->box_width,
                    1 / view->box_height,
                    (view->width - view->box_width) / 2,
                    (view->height - view->box_height) / 2 };
}

/* A point beyond the swatch keeps its handle at the border. */
static void
locate (const LqGrip *grip, const LqView *view, double *x, double *y)
{
  *x = CLAMP (grip->origin_x + lq_binding_number (&grip->x) / grip->per_x, 0, view->width);
  *y = CLAMP (grip->origin_y + lq_binding_number (&grip->y) / grip->per_y, 0, view->height);
}

void
lq_draw_points (cairo_t *cr, LqEditor *editor, const LqView *view)
{
  for (LqBinding point = { editor, editor->page }; next_point (&point);)
    {
      LqGrip grip = point_grip (&point, view);
      double x = 0, y = 0;

      locate (&grip, view, &x, &y);
      cairo_arc (cr, x, y, 7, 0, 2 * G_PI);
      cairo_set_source_rgb (cr, 1, 0.93, 0.55);
      cairo_fill_preserve (cr);
      cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
      cairo_stroke (cr);
    }
}

/* A cast shape's distance and angle, or else the offset of the fill that is in use. */
static LqGrip
find_offset (LqEditor *editor)
{
  LqBinding page = { editor, editor->page };
  LqGrip cast = { lq_binding_sibling (&page, LQ_ROLE_DISTANCE), lq_binding_sibling (&page, LQ_ROLE_ANGLE),
                  TRUE };
  const LqSchema *schema = editor->page->schema;

  if (!cast.y.param)
    cast.y = lq_binding_sibling (&page, LQ_ROLE_LIGHT_ANGLE);
  if (cast.x.param && cast.y.param)
    return cast;
  for (const LqParam *param = schema->params; param < schema->params + schema->n_params; param++)
    if (param->role == LQ_ROLE_OFFSET_X && lq_settings_uses (editor->page, param))
      return (LqGrip) { { editor, editor->page, param }, { editor, editor->page, param + 1 } };
  return (LqGrip) { 0 };
}

/* The offset keeps its distance from the pointer. */
static LqGrip
offset_grip (LqEditor *editor, const LqView *view, double x, double y)
{
  LqGrip grip = editor->page ? find_offset (editor) : (LqGrip) { 0 };

  if (!grip.x.param)
    return grip;

  double first = lq_binding_number (&grip.x), second = lq_binding_number (&grip.y);
  gboolean in_pixels = grip.x.param->unit == LQ_UNIT_PIXELS;

  grip.per_x = 1 / (in_pixels ? view->scale : view->box_width);
  grip.per_y = 1 / (in_pixels ? view->scale : view->box_height);
  grip.origin_x = x - (grip.is_polar ? -first * cos (second / DEGREES) : first) / grip.per_x;
  grip.origin_y = y - (grip.is_polar ? first * sin (second / DEGREES) : second) / grip.per_y;
  return grip;
}

LqGrip
lq_grip_at (LqEditor *editor, const LqView *view, double x, double y)
{
  LqGrip nearest = offset_grip (editor, view, x, y);
  double least = INFINITY;

  for (LqBinding point = { editor, editor->page }; next_point (&point);)
    {
      LqGrip grip = point_grip (&point, view);
      double point_x = 0, point_y = 0;

      locate (&grip, view, &point_x, &point_y);
      if (hypot (point_x - x, point_y - y) < least)
        {
          least = hypot (point_x - x, point_y - y);
          nearest = grip;
        }
    }
  return nearest;
}

/* As finely as its slider shows it. */
static void
set_rounded (const LqBinding *binding, double number)
{
  double steps = binding->param->unit == LQ_UNIT_DEGREES  ? 1
                 : binding->param->unit == LQ_UNIT_PIXELS ? 10
                                                          : 100;

  lq_binding_set_number (binding, round (steps * number) / steps);
}

void
lq_grip_move (const LqGrip *grip, double x, double y)
{
  double right = (x - grip->origin_x) * grip->per_x, down = (y - grip->origin_y) * grip->per_y;

  set_rounded (&grip->x, grip->is_polar ? hypot (right, down) : right);
  set_rounded (&grip->y, grip->is_polar ? atan2 (down, -right) * DEGREES : down);
}
