/* The light dial: the direction from its middle is the angle, and the altitude rises from its rim to its
 * middle. */
#include <math.h>

#include "dialog/controls.h"

#define SIDE 76
#define RADIUS (SIDE / 2.0 - 5)
#define DEGREES (180 / G_PI)

typedef struct
{
  LqBinding angle;
  LqBinding altitude; /* its param is NULL for a plain angle */
} Dial;

static gboolean
draw (GtkWidget *area, cairo_t *cr, const Dial *dial)
{
  double angle = lq_binding_number (&dial->angle) / DEGREES;
  double reach = dial->altitude.param ? RADIUS * (1 - lq_binding_number (&dial->altitude) / 90) : RADIUS;
  double x = reach * cos (angle), y = -reach * sin (angle);

  cairo_translate (cr, SIDE / 2.0, SIDE / 2.0);
  cairo_arc (cr, 0, 0, RADIUS, 0, 2 * G_PI);
  lq_use_ink (area, cr, 0.08);
  cairo_fill_preserve (cr);
  lq_use_ink (area, cr, 0.6);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, x, y);
  cairo_stroke (cr);
  cairo_arc (cr, 0, 0, 1.5, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_arc (cr, x, y, 4.5, 0, 2 * G_PI);
  lq_use_ink (area, cr, 1);
  cairo_fill (cr);
  return TRUE;
}

static void
drag (gpointer data, double x, double y, const GdkEventButton *press)
{
  const Dial *dial = data;
  double right = x - SIDE / 2.0, up = SIDE / 2.0 - y;
  GdkModifierType keys = 0;
  double step = gtk_get_current_event_state (&keys) && (keys & GDK_SHIFT_MASK) ? 15 : 1;

  lq_binding_set_number (&dial->angle, step * round (atan2 (up, right) * DEGREES / step));
  if (dial->altitude.param)
    lq_binding_set_number (&dial->altitude, round (90 * (1 - hypot (right, up) / RADIUS)));
}

static GtkWidget *
new_dial (const LqBinding *angle, const LqParam *altitude)
{
  GtkWidget *holder = lq_row_new ();
  Dial *dial = lq_binding_attach (holder, angle, sizeof *dial);

  dial->altitude = (LqBinding) { angle->editor, angle->settings, altitude };
  gtk_widget_set_valign (lq_pack (holder, lq_drag_area_new (SIDE, SIDE, G_CALLBACK (draw), drag, dial)),
                         GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (holder, _ ("Drag to turn; hold Shift for steps of 15°"));
  lq_follow (angle->editor, holder, gtk_widget_queue_draw);
  return holder;
}

GtkWidget *
lq_light_controls_new (LqBinding *binding, GtkSizeGroup *captions)
{
  const LqSchema *schema = binding->settings->schema;
  const LqParam *end = schema->params + schema->n_params;
  gboolean has_altitude = binding->param + 1 < end && g_str_has_suffix (binding->param[1].name, "altitude");
  GtkWidget *row = lq_row_new (), *sliders = lq_column_new ();

  lq_pack (row, new_dial (binding, has_altitude ? binding->param + 1 : NULL));
  gtk_widget_set_valign (lq_pack_expanding (row, sliders), GTK_ALIGN_CENTER);
  lq_pack (sliders, lq_control_new (binding, captions));
  if (has_altitude)
    {
      binding->param++;
      lq_pack (sliders, lq_control_new (binding, captions));
    }
  if (binding->param + 1 < end && binding->param[1].role == LQ_ROLE_GLOBAL_LIGHT)
    {
      binding->param++;
      lq_pack (sliders, lq_control_new (binding, captions));
    }
  return row;
}
