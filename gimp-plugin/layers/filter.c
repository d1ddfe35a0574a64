#include "layers/filter.h"

#include "library/library.h"
#include "style/json.h"

GPtrArray *
lq_layer_filters (GimpLayer *layer, gboolean styles)
{
  g_autofree GimpDrawableFilter **all = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));
  GPtrArray *chosen = g_ptr_array_new ();

  for (GimpDrawableFilter **filter = all; filter && *filter; filter++)
    {
      g_autofree char *operation = gimp_drawable_filter_get_operation_name (*filter);

      if ((g_strcmp0 (operation, LQ_OPERATION) == 0) == styles)
        g_ptr_array_add (chosen, *filter);
    }
  return chosen;
}

GimpDrawableFilter *
lq_layer_style_filter (GimpLayer *layer)
{
  g_autoptr (GPtrArray) filters = lq_layer_filters (layer, TRUE);

  return filters->len > 0 ? filters->pdata[0] : NULL;
}

LqStyle *
lq_layer_get_style (GimpLayer *layer, GError **error)
{
  GimpDrawableFilter *filter = lq_layer_style_filter (layer);
  g_autofree char *json = NULL, *file = NULL, *preset = NULL;
  double scale = 1;
  LqStyle *style = NULL;

  if (!filter)
    return lq_style_new ();
  g_object_get (gimp_drawable_filter_get_config (filter), "style", &json, "file", &file, "preset", &preset,
                "scale", &scale, NULL);
  style = lq_style_resolve (json, file, preset, NULL, error);
  if (style)
    lq_style_scale (style, scale);
  return style;
}

/* A filter that is not yet on the layer. */
static GimpDrawableFilter *
new_filter (GimpLayer *layer, GError **error)
{
  GimpDrawableFilter *old = lq_layer_style_filter (layer);
  GimpDrawableFilter *filter =
      gimp_drawable_filter_new (GIMP_DRAWABLE (layer), LQ_OPERATION, _ ("Layer Style"));

  if (!filter)
    g_set_error_literal (error, LQ_ERROR, LQ_ERROR_NOT_FOUND, gimp_pdb_get_last_error (gimp_get_pdb ()));
  else if (old)
    {
      gimp_drawable_filter_set_opacity (filter, gimp_drawable_filter_get_opacity (old));
      gimp_drawable_filter_set_blend_mode (filter, gimp_drawable_filter_get_blend_mode (old));
    }
  return filter;
}

GimpDrawableFilter *
lq_layer_append_style (GimpLayer *layer, const char *json, GError **error)
{
  GimpDrawableFilter *filter = new_filter (layer, error);

  if (filter)
    {
      g_object_set (gimp_drawable_filter_get_config (filter), "style", json, NULL);
      gimp_drawable_append_filter (GIMP_DRAWABLE (layer), filter);
    }
  return filter;
}

void
lq_filter_update (GimpDrawableFilter *filter, const char *json, double scale)
{
  g_object_set (gimp_drawable_filter_get_config (filter), "style", json, "scale", scale, NULL);
  gimp_drawable_filter_update (filter);
}

/* Deletes the layer's styles or its other filters, then appends `replacement` unless it is NULL. */
static void
replace_filters (GimpLayer *layer, gboolean styles, GimpDrawableFilter *replacement)
{
  g_autoptr (GPtrArray) old = lq_layer_filters (layer, styles);
  gboolean visible = gimp_item_get_visible (GIMP_ITEM (layer));

  /* Undoing or redoing a filter makes its layer visible. A step on either side hides it again. */
  gimp_item_set_visible (GIMP_ITEM (layer), TRUE);
  for (guint i = 0; i < old->len; i++)
    gimp_drawable_filter_delete (old->pdata[i]);
  if (replacement)
    gimp_drawable_append_filter (GIMP_DRAWABLE (layer), replacement);
  gimp_item_set_visible (GIMP_ITEM (layer), visible);
}

gboolean
lq_layer_set_style (GimpLayer *layer, const LqStyle *style, GError **error)
{
  g_autofree char *json = lq_style_to_json (style);
  GimpDrawableFilter *filter = new_filter (layer, error);

  if (!filter)
    return FALSE;
  /* Without alpha, merging would turn the outer effects opaque. */
  if (!gimp_drawable_has_alpha (GIMP_DRAWABLE (layer)))
    gimp_layer_add_alpha (layer);
  g_object_set (gimp_drawable_filter_get_config (filter), "style", json, NULL);
  replace_filters (layer, TRUE, filter);
  return TRUE;
}

void
lq_layer_delete_filters (GimpLayer *layer, gboolean styles)
{
  replace_filters (layer, styles, NULL);
}

gboolean
lq_layer_refresh_style (GimpLayer *layer, GError **error)
{
  GimpDrawableFilter *old = lq_layer_style_filter (layer);
  GimpDrawableFilter *filter = old ? new_filter (layer, error) : NULL;
  gboolean visible = old && gimp_drawable_filter_get_visible (old);

  if (!filter)
    return !old;
  gimp_config_sync (G_OBJECT (gimp_drawable_filter_get_config (old)),
                    G_OBJECT (gimp_drawable_filter_get_config (filter)), 0);
  replace_filters (layer, TRUE, filter);
  gimp_drawable_filter_set_visible (filter, visible);
  gimp_drawable_update (GIMP_DRAWABLE (layer), 0, 0, -1, -1);
  return TRUE;
}

/* A group comes after its children, whose outer effects are part of its shape. */
gboolean
lq_layer_refresh_styles (GimpLayer *layer, GError **error)
{
  g_autofree GimpItem **children =
      gimp_item_is_group (GIMP_ITEM (layer)) ? gimp_item_get_children (GIMP_ITEM (layer)) : NULL;

  for (GimpItem **child = children; child && *child; child++)
    if (!lq_layer_refresh_styles (GIMP_LAYER (*child), error))
      return FALSE;
  return lq_layer_refresh_style (layer, error);
}

GimpLayer *
lq_layer_styled_parent (GimpLayer *layer)
{
  do
    layer = GIMP_LAYER (gimp_item_get_parent (GIMP_ITEM (layer)));
  while (layer && !lq_layer_style_filter (layer));
  return layer;
}

gboolean
lq_layer_refresh_parents (GimpLayer *layer, GError **error)
{
  while ((layer = lq_layer_styled_parent (layer)))
    if (!lq_layer_refresh_style (layer, error))
      return FALSE;
  return TRUE;
}
