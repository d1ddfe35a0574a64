/* GEGL's graph hears of a change first. Then each group round the changed layer, and at last the image, emits
 * GimpProjectable::invalidate with the rectangle to repaint. A filter cannot reach those objects, but a hook
 * on the signal is handed them. */
#include "gegl/gimp-canvas.h"

static GMutex lock;
static GeglRectangle pending;

static gboolean
on_invalidate (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  static _Thread_local gboolean is_emitting;
  GObject *projectable = g_value_get_object (values);

  if (is_emitting)
    return TRUE;
  g_mutex_lock (&lock);

  GeglRectangle area = pending;

  if (g_str_equal (G_OBJECT_TYPE_NAME (projectable), "GimpImage"))
    pending = (GeglRectangle) { 0 };
  g_mutex_unlock (&lock);

  is_emitting = TRUE;
  if (!gegl_rectangle_is_empty (&area))
    g_signal_emit (projectable, hint->signal_id, 0, area.x, area.y, area.width, area.height);
  is_emitting = FALSE;
  return TRUE;
}

static gpointer
add_hook (gpointer unused)
{
  GType type = g_type_from_name ("GimpProjectable");
  GSignalQuery signal = { 0 };

  g_signal_query (type ? g_signal_lookup ("invalidate", type) : 0, &signal);

  gboolean takes_rectangle = signal.signal_id && signal.n_params == 4 && signal.return_type == G_TYPE_NONE;

  for (guint i = 0; takes_rectangle && i < signal.n_params; i++)
    takes_rectangle = signal.param_types[i] == G_TYPE_INT;
  if (takes_rectangle)
    g_signal_add_emission_hook (signal.signal_id, 0, on_invalidate, NULL, NULL);
  return NULL;
}

void
lq_gimp_repaint_too (const GeglRectangle *area)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, add_hook, NULL);
  g_mutex_lock (&lock);
  gegl_rectangle_bounding_box (&pending, &pending, area);
  g_mutex_unlock (&lock);
}
