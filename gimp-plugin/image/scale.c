#include "image/scale.h"

#include <math.h>

#include "layers/edit.h"
#include "layers/pixels.h"
#include "layers/styles.h"
#include "layers/tree.h"

/* GIMP rounds sizes and offsets to whole pixels, before and after. */
#define SLACK 1.5
#define CELL_SLACK 1e-4 /* half a pixel across a sheet of 5,000 */

typedef struct
{
  double lengths;
  double across, down; /* for the cells of a sheet, which follow its pixels and not its effects */
} Factors;

/* A cell is whole pixels, and a grid that was rounded would drift off the frames. */
static gboolean
scale_cell (LqStyle *style, LqRole role, double factor, GError **error)
{
  LqSettings *options = &style->options->settings;
  const LqParam *param = lq_schema_find_role (options->schema, role);
  double side = lq_param_number (param, options) * factor;

  if (fabs (side - round (side)) > side * CELL_SLACK)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("“%s” would be %g, but must be a whole number"),
                    _ (param->label), side);
  return lq_param_set_number (param, options, round (side), error);
}

static gboolean
scale (LqStyle *style, gconstpointer data, GError **error)
{
  const Factors *factors = data;
  double factor = factors->lengths;

  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];

      for (const LqParam *param = effect->schema->params;
           param < effect->schema->params + effect->schema->n_params; param++)
        if ((param->unit == LQ_UNIT_PIXELS || param->unit == LQ_UNIT_ZOOM) && lq_settings_uses (effect, param)
            && fabs (lq_param_number (param, effect)) * factor > param->max)
          return lq_fail (error, LQ_ERROR_LIMIT, _ ("%s: “%s” would be %g, but can be at most %g"),
                          _ (effect->schema->label), _ (param->label),
                          lq_param_number (param, effect) * factor, param->max);
    }
  lq_style_scale (style, factor);
  return scale_cell (style, LQ_ROLE_CELL_WIDTH, factors->across, error)
         && scale_cell (style, LQ_ROLE_CELL_HEIGHT, factors->down, error);
}

static gboolean
can_scale (GimpLayer *layer, gconstpointer factors, GError **error)
{
  return lq_layer_check_styles (layer, scale, factors, error);
}

static GimpLayer *
scale_layer (GimpLayer *layer, gconstpointer factors, GError **error)
{
  return lq_layer_change_styles (layer, scale, factors, error);
}

gboolean
lq_layers_scale_styles (GimpImage *image, GimpLayer **layers, double factor, GError **error)
{
  double of_image = 1;
  g_autofree GimpLayer **unscaled = lq_image_find_unscaled (image, &of_image);
  /* Catching up with GIMP's own Scale Image takes the cells along. */
  double cells = unscaled && fabs (factor / of_image - 1) < 0.01 ? of_image : 1;

  return lq_edit_layers (image, layers, can_scale, scale_layer, &(Factors) { factor, cells, cells }, error);
}

/* Lengths have no direction, so an uneven scale gives them the mean of its two factors. */
gboolean
lq_image_scale (GimpImage *image, int width, int height, GError **error)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  double across = (double) width / gimp_image_get_width (image),
         down = (double) height / gimp_image_get_height (image);
  Factors factors = { sqrt (across * down), across, down };
  gboolean succeeded = FALSE;

  for (GimpLayer **layer = layers; *layer; layer++)
    if (!can_scale (*layer, &factors, error))
      return FALSE;
  gimp_image_undo_group_start (image);
  if (gimp_image_scale (image, width, height))
    succeeded = lq_edit_layers (image, layers, NULL, scale_layer, &factors, error);
  else
    g_set_error_literal (error, LQ_ERROR, LQ_ERROR_INVALID, gimp_pdb_get_last_error (gimp_get_pdb ()));
  gimp_image_undo_group_end (image);
  return succeeded;
}

/* A style's filter holds the canvas as it was when the style was last set, in the layer's coordinates. */
static GeglRectangle
told_canvas (GimpLayer *layer)
{
  GimpDrawableFilter *filter = lq_layer_style_filter (layer);
  double x = 0, y = 0, width = 0, height = 0;

  if (filter)
    g_object_get (gimp_drawable_filter_get_config (filter), "document-x", &x, "document-y", &y,
                  "document-width", &width, "document-height", &height, NULL);
  return (GeglRectangle) { (int) x, (int) y, (int) width, (int) height };
}

/* A scale keeps the canvas's shape and moves the layer in proportion. A crop or a larger canvas hardly does
 * both. */
static gboolean
shows_scaling (GimpLayer *layer, const GeglRectangle *told)
{
  GeglRectangle box = lq_drawable_box (GIMP_DRAWABLE (layer)), canvas = lq_canvas_box (layer);
  double factor = (double) canvas.width / MAX (told->width, 1), slack = SLACK * MAX (factor, 1);

  return told->width > 0 && told->width != canvas.width
         && fabs (factor * told->height - canvas.height) <= slack && fabs (factor * told->x + box.x) <= slack
         && fabs (factor * told->y + box.y) <= slack;
}

/* One layer that has not been moved since is enough to speak for all of its time. */
GimpLayer **
lq_image_find_unscaled (GimpImage *image, double *factor)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  GimpLayer **kept = layers;
  int former_width = 0;

  for (GimpLayer **layer = layers; *layer && !former_width; layer++)
    {
      GeglRectangle told = told_canvas (*layer);

      former_width = shows_scaling (*layer, &told) ? told.width : 0;
    }
  if (!former_width)
    return NULL;
  for (GimpLayer **layer = layers; *layer; layer++)
    if (told_canvas (*layer).width == former_width)
      *kept++ = *layer;
  *kept = NULL;
  *factor = (double) gimp_image_get_width (image) / former_width;
  return g_steal_pointer (&layers);
}
