/* The contour editor: a click adds a point, a drag moves it, a double click makes it a corner or smooth
 * again, and a right click removes it. */
#include <math.h>
#include <string.h>

#include "dialog/controls.h"
#include "style/curve.h"

#define SIDE 116
#define MARGIN 5
#define SPAN (SIDE - 2.0 * MARGIN)
#define TILE_SIDE 72
#define GRAB_DISTANCE 8
#define MIN_GAP 0.01
#define N_SAMPLES 128

typedef struct
{
  LqBinding binding;
  int held; /* the point being dragged, or -1 */
} CurveEditor;

/* An empty contour changes nothing, as the straight one does. */
static void
read_curve (const char *text, LqCurve *curve)
{
  if (!lq_curve_parse (text, curve, NULL))
    lq_curve_parse ("linear", curve, NULL);
}

/* Adds the area under the curve, in a square of `side` at the origin, to the path. */
static void
trace (cairo_t *cr, const LqCurve *curve, double side)
{
  float values[N_SAMPLES];

  lq_curve_sample (curve, N_SAMPLES, values);
  cairo_move_to (cr, 0, side);
  for (int i = 0; i < N_SAMPLES; i++)
    cairo_line_to (cr, side * i / (N_SAMPLES - 1), side * (1 - values[i]));
  cairo_line_to (cr, side, side);
}

static gboolean
draw (GtkWidget *area, cairo_t *cr, const CurveEditor *editor)
{
  LqCurve curve;

  read_curve (lq_binding_text (&editor->binding), &curve);
  cairo_translate (cr, MARGIN, MARGIN);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, 0.5, 0.5, SPAN - 1, SPAN - 1);
  lq_use_ink (area, cr, 0.3);
  cairo_stroke (cr);
  trace (cr, &curve, SPAN);
  cairo_fill (cr);
  lq_use_ink (area, cr, 1);
  for (const LqCurvePoint *point = curve.points; point < curve.points + curve.n_points; point++)
    {
      double x = SPAN * point->x, y = SPAN * (1 - point->y);

      if (point->corner)
        cairo_rectangle (cr, x - 3.5, y - 3.5, 7, 7);
      else
        cairo_arc (cr, x, y, 3.5, 0, 2 * G_PI);
      cairo_fill (cr);
    }
  return TRUE;
}

static int
point_near (const LqCurve *curve, double x, double y)
{
  int nearest = -1;
  double least = GRAB_DISTANCE / SPAN;

  for (int i = 0; i < curve->n_points; i++)
    {
      double distance = hypot (curve->points[i].x - x, curve->points[i].y - y);

      if (distance < least)
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

/* The new point's index, or that of a point that is already at `x`. */
static int
insert_point (LqCurve *curve, double x)
{
  int index = 0;

  while (index < curve->n_points && curve->points[index].x < x - MIN_GAP)
    index++;
  if (index < curve->n_points && curve->points[index].x < x + MIN_GAP)
    return index;
  if (curve->n_points == LQ_CURVE_MAX_POINTS)
    return -1;
  memmove (curve->points + index + 1, curve->points + index,
           (curve->n_points++ - index) * sizeof *curve->points);
  curve->points[index] = (LqCurvePoint) { x };
  return index;
}

static void
move_point (LqCurve *curve, int index, double x, double y)
{
  LqCurvePoint *point = &curve->points[index];
  double left = index > 0 ? point[-1].x + MIN_GAP : 0,
         right = index < curve->n_points - 1 ? point[1].x - MIN_GAP : 1;

  if (left <= right)
    point->x = round (1000 * CLAMP (x, left, right)) / 1000;
  point->y = round (1000 * y) / 1000;
}

static void
drag (gpointer data, double pointer_x, double pointer_y, const GdkEventButton *press)
{
  CurveEditor *editor = data;
  double x = CLAMP ((pointer_x - MARGIN) / SPAN, 0, 1), y = CLAMP (1 - (pointer_y - MARGIN) / SPAN, 0, 1);
  LqCurve curve;

  read_curve (lq_binding_text (&editor->binding), &curve);
  if (press)
    editor->held = point_near (&curve, x, y);
  if (press && press->button == GDK_BUTTON_PRIMARY && editor->held < 0)
    editor->held = insert_point (&curve, x);
  else if (press && press->button == GDK_BUTTON_PRIMARY && press->type == GDK_BUTTON_PRESS)
    return;
  if (editor->held < 0 || editor->held >= curve.n_points)
    return;

  LqCurvePoint *held = &curve.points[editor->held];

  if (press && press->type == GDK_2BUTTON_PRESS)
    held->corner = !held->corner;
  else if (!press || press->button == GDK_BUTTON_PRIMARY)
    move_point (&curve, editor->held, x, y);
  else if (curve.n_points > 2)
    memmove (held, held + 1, (--curve.n_points - editor->held) * sizeof *held);

  g_autofree char *text = lq_curve_to_text (&curve);

  lq_binding_set_text (&editor->binding, text);
}

static cairo_surface_t *
new_picture (GtkWidget *grid, const char *text)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE_SIDE + 20, TILE_SIDE);
  cairo_t *cr = cairo_create (picture);
  LqCurve curve;

  read_curve (text, &curve);
  cairo_translate (cr, 10, 0);
  cairo_rectangle (cr, 0, 0, TILE_SIDE, TILE_SIDE);
  lq_use_ink (grid, cr, 0.1);
  cairo_fill (cr);
  trace (cr, &curve, TILE_SIDE);
  lq_use_ink (grid, cr, 0.7);
  cairo_fill (cr);
  cairo_destroy (cr);
  return picture;
}

static void
fill_with_stock (GtkWidget *grid)
{
  for (const LqChoice *stock = lq_stock_curves; stock->nick; stock++)
    lq_picker_add (grid, stock->nick, _ (stock->label), new_picture (grid, stock->nick));
}

GtkWidget *
lq_curve_editor_new (const LqBinding *binding)
{
  static const LqPickerSource stock = { fill_with_stock, g_strdup, NULL, "contours", new_picture };
  GtkWidget *row = lq_row_new (), *beside = lq_column_new ();
  CurveEditor *editor = lq_binding_attach (row, binding, sizeof *editor);
  GtkWidget *hint =
      lq_paragraph_new (_ ("Click to add a point, double-click for a corner, right-click to remove."));

  gtk_widget_set_valign (lq_pack (row, lq_drag_area_new (SIDE, SIDE, G_CALLBACK (draw), drag, editor)),
                         GTK_ALIGN_START);
  lq_pack (lq_pack_expanding (row, beside), lq_picker_new (binding, _ ("Sh_apes…"), &stock));
  gtk_style_context_add_class (gtk_widget_get_style_context (lq_pack (beside, hint)),
                               GTK_STYLE_CLASS_DIM_LABEL);
  lq_follow (binding->editor, row, gtk_widget_queue_draw);
  return row;
}
