#include "photoshop/ramps.h"

#include <math.h>
#include <string.h>

#include "photoshop/colors.h"

#define CURVE_FULL_SCALE 255.0

double
lq_unscale (double stored, double full_scale)
{
  return round (CLAMP (stored / full_scale, -1e6, 1e6) * 1e9) / 1e9;
}

static double
fraction (const LqItem *object, const char *key, double fallback, double full_scale)
{
  double value = lq_unscale (lq_item_number (object, key, fallback * full_scale), full_scale);

  return CLAMP (value, 0, 1);
}

static int
compare_stops (gconstpointer first, gconstpointer second)
{
  const LqStop *a = first, *b = second;

  return (a->position > b->position) - (a->position < b->position);
}

/* FALSE for a stop from a color book such as Pantone's, of which the file has only the name. */
static gboolean
read_stop_color (const LqItem *stop, LqColor *color, const char **lost)
{
  static const char *const foreground[] = { "FrgC", "foregroundColor", NULL };
  static const char *const background[] = { "BckC", "backgroundColor", NULL };
  const char *type = lq_item_text (stop, "Type");

  if (lq_color_read (lq_item_find (stop, "Clr "), color))
    return TRUE;
  /* The toolbox's colors are not in the file either. Photoshop starts with black on white. */
  *lost = _ ("a color that is not in the file");
  if (g_strv_contains (background, type))
    *color = (LqColor) { 1, 1, 1, 1 };
  return g_strv_contains (foreground, type) || g_strv_contains (background, type);
}

/* A stop of unknown color is left out, so that the gradient runs between its neighbours. */
static gboolean
read_stops (const LqItem *item, gboolean is_opacity, GArray *stops, const char **lost)
{
  for (; item && stops->len < LQ_GRADIENT_MAX_STOPS; item = item->next)
    {
      LqStop stop = { .position = fraction (item, "Lctn", 0, LQ_GRADIENT_FULL_SCALE),
                      .midpoint = fraction (item, "Mdpn", 0.5, 100) };

      if (is_opacity)
        stop.color.a = (float) fraction (item, "Opct", 1, 100);
      else if (!read_stop_color (item, &stop.color, lost))
        continue;
      g_array_append_val (stops, stop);
    }
  g_array_sort (stops, compare_stops);
  return !item;
}

static gboolean
is_opaque (const GArray *stops)
{
  for (guint i = 0; i < stops->len; i++)
    if (g_array_index (stops, LqStop, i).color.a < 1)
      return FALSE;
  return TRUE;
}

gboolean
lq_gradient_is_noise (const LqItem *object)
{
  const char *form = lq_item_text (object, "GrdF");

  return strcmp (form, "ClNs") == 0 || strcmp (form, "colorNoise") == 0;
}

LqGradient *
lq_gradient_read (const LqItem *object, double *smoothness, const char **lost)
{
  g_autoptr (LqGradient) gradient = NULL;

  *smoothness = fraction (object, "Intr", 1, LQ_GRADIENT_FULL_SCALE);
  if (lq_gradient_is_noise (object))
    {
      *lost = _ ("noise gradient");
      gradient = lq_noise_gradient_read (object);
    }
  else
    {
      gradient = lq_gradient_new ();
      if (!read_stops (lq_item_first (object, "Clrs"), FALSE, gradient->colors, lost)
          || !read_stops (lq_item_first (object, "Trns"), TRUE, gradient->opacities, lost)
          || gradient->colors->len == 0)
        return NULL;
    }
  if (is_opaque (gradient->opacities))
    g_array_set_size (gradient->opacities, 0);
  return g_steal_pointer (&gradient);
}

static void
write_stop (LqItem *list, const LqStop *stop, gboolean is_opacity)
{
  LqItem *item = lq_item_add_object (list, "", is_opacity ? "TrnS" : "Clrt");

  if (is_opacity)
    lq_item_add_unit (item, "Opct", "#Prc", 100 * (double) stop->color.a);
  else
    {
      lq_color_write (item, "Clr ", stop->color);
      lq_item_add_enum (item, "Type", "Clry", "UsrS");
    }
  lq_item_add_number (item, "Lctn", LQ_ITEM_INTEGER, stop->position * LQ_GRADIENT_FULL_SCALE);
  lq_item_add_number (item, "Mdpn", LQ_ITEM_INTEGER, stop->midpoint * 100);
}

static void
write_stops (LqItem *object, const char *key, const GArray *stops, gboolean is_opacity)
{
  LqItem *list = lq_item_add (object, key, LQ_ITEM_LIST, "");

  /* Photoshop needs two stops, so a lone one is repeated. */
  for (guint i = 0; i < MAX (stops->len, 2); i++)
    write_stop (list, &g_array_index (stops, LqStop, MIN (i, stops->len - 1)), is_opacity);
}

void
lq_gradient_write (LqItem *parent, const char *key, const LqGradient *gradient, double smoothness)
{
  LqItem *object = lq_item_add_object (parent, key, "Grdn");

  lq_item_add_text (object, "Nm  ", "Custom");
  lq_item_add_enum (object, "GrdF", "GrdF", "CstS");
  lq_item_add_number (object, "Intr", LQ_ITEM_DOUBLE, smoothness * LQ_GRADIENT_FULL_SCALE);
  write_stops (object, "Clrs", gradient->colors, FALSE);
  write_stops (object, "Trns", gradient->opacities->len > 0 ? gradient->opacities : gradient->colors, TRUE);
}

gboolean
lq_curve_read (const LqItem *object, LqCurve *curve)
{
  const LqItem *item = lq_item_first (object, "Crv ");

  for (curve->n_points = 0; item && curve->n_points < LQ_CURVE_MAX_POINTS; item = item->next)
    {
      LqCurvePoint point = { .x = fraction (item, "Hrzn", 0, CURVE_FULL_SCALE),
                             .y = fraction (item, "Vrtc", 0, CURVE_FULL_SCALE),
                             .corner = lq_item_number (item, "Cnty", 1) == 0 };

      /* Photoshop lets two points share an input. The later one wins. */
      if (curve->n_points > 0 && point.x == curve->points[curve->n_points - 1].x)
        curve->n_points--;
      curve->points[curve->n_points++] = point;
    }
  return !item && curve->n_points >= 2;
}

void
lq_curve_write (LqItem *parent, const char *key, const LqCurve *curve)
{
  LqItem *object = lq_item_add_object (parent, key, "ShpC"), *list = NULL;

  lq_item_add_text (object, "Nm  ", lq_curve_is_identity (curve) ? "Linear" : "Custom");
  list = lq_item_add (object, "Crv ", LQ_ITEM_LIST, "");
  for (int i = 0; i < curve->n_points; i++)
    {
      LqItem *item = lq_item_add_object (list, "", "CrPt");

      lq_item_add_number (item, "Hrzn", LQ_ITEM_DOUBLE, curve->points[i].x * CURVE_FULL_SCALE);
      lq_item_add_number (item, "Vrtc", LQ_ITEM_DOUBLE, curve->points[i].y * CURVE_FULL_SCALE);
      lq_item_add_number (item, "Cnty", LQ_ITEM_FLAG, !curve->points[i].corner);
    }
}
