#include "layers/filter.h"

#include <string.h>

#include "layers/pixels.h"
#include "layers/tree.h"
#include "library/library.h"
#include "style/notes.h"
#include "style/operations.h"

gboolean
lq_filter_is_style (GimpDrawableFilter *filter)
{
  g_autofree char *operation = gimp_drawable_filter_get_operation_name (filter);

  return g_strcmp0 (operation, LQ_OPERATION) == 0;
}

GPtrArray *
lq_layer_filters (GimpLayer *layer, gboolean styles)
{
  g_autofree GimpDrawableFilter **all = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));
  GPtrArray *chosen = g_ptr_array_new ();

  for (GimpDrawableFilter **filter = all; filter && *filter; filter++)
    if (lq_filter_is_style (*filter) == styles)
      g_ptr_array_add (chosen, *filter);
  return chosen;
}

GimpDrawableFilter *
lq_layer_style_filter (GimpLayer *layer)
{
  g_autoptr (GPtrArray) filters = lq_layer_filters (layer, TRUE);

  for (guint i = 0; i < filters->len; i++)
    if (gimp_drawable_filter_get_visible (filters->pdata[i]))
      return filters->pdata[i];
  return filters->len > 0 ? filters->pdata[0] : NULL;
}

GimpDrawableFilter *
lq_layer_top_effect (GimpLayer *layer)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));

  for (GimpDrawableFilter **filter = filters; filter && *filter; filter++)
    {
      g_autofree char *operation = gimp_drawable_filter_get_operation_name (*filter);

      if (operation && g_str_has_prefix (operation, "lacquer:") && gimp_drawable_filter_get_visible (*filter))
        return *filter;
    }
  return NULL;
}

gboolean
lq_filter_is_covered (GimpLayer *layer, GimpDrawableFilter *filter)
{
  g_autofree GimpDrawableFilter **all = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));

  for (GimpDrawableFilter **above = all; *above && *above != filter; above++)
    if (!lq_filter_is_style (*above))
      return TRUE;
  return FALSE;
}

/* The name of the property that holds a part of the JSON, counted from 0. */
static char *
part_name (int part)
{
  return part == 0 ? g_strdup ("style") : g_strdup_printf ("style-%d", part + 1);
}

static char *
get_json (GimpDrawableFilter *filter)
{
  GString *json = g_string_new (NULL);

  for (int part = 0; part < LQ_STYLE_PARTS; part++)
    {
      g_autofree char *name = part_name (part), *text = NULL;

      g_object_get (gimp_drawable_filter_get_config (filter), name, &text, NULL);
      g_string_append (json, text ? text : "");
    }
  return g_string_free (json, FALSE);
}

/* The property of a parameter with which GIMP's own dialog adjusts a style; NULL for the others. */
static GParamSpec *
find_adjustment (GimpDrawableFilterConfig *config, const LqParam *param)
{
  return param->role == LQ_ROLE_ADJUSTMENT || param->role == LQ_ROLE_SWITCH
             ? g_object_class_find_property (G_OBJECT_GET_CLASS (config), param->name)
             : NULL;
}

static void
adjust (LqStyle *style, GimpDrawableFilterConfig *config)
{
  const LqSchema *schema = &lq_style_operation_schema;
  g_autoptr (LqSettings) properties = lq_settings_new (schema);

  for (const LqParam *param = schema->params; param < schema->params + schema->n_params; param++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      if (!find_adjustment (config, param))
        continue;
      g_object_get_property (G_OBJECT (config), param->name, &value);
      if (G_VALUE_HOLDS_STRING (&value))
        lq_param_set_text (param, properties, g_value_get_string (&value), NULL);
      else
        lq_param_set_number (
            param, properties,
            G_VALUE_HOLDS_DOUBLE (&value) ? g_value_get_double (&value) : g_value_get_boolean (&value), NULL);
    }
  lq_style_properties_adjust ((LqStyleProperties *) properties, style);
}

LqStyle *
lq_filter_get_style (GimpDrawableFilter *filter, GError **error)
{
  g_autofree char *json = get_json (filter), *file = NULL, *preset = NULL;
  LqStyle *style = NULL;

  g_object_get (gimp_drawable_filter_get_config (filter), "file", &file, "preset", &preset, NULL);
  style = lq_style_resolve (json, file, preset, NULL, error);
  if (style)
    adjust (style, gimp_drawable_filter_get_config (filter));
  return style;
}

/* libgimp sends its own idea of these two with every update, and that starts at their defaults. */
static void
take_opacity_and_mode (GimpDrawableFilter *filter, GimpDrawableFilter *model)
{
  gimp_drawable_filter_set_opacity (filter, gimp_drawable_filter_get_opacity (model));
  gimp_drawable_filter_set_blend_mode (filter, gimp_drawable_filter_get_blend_mode (model));
}

GimpDrawableFilter *
lq_filter_new (GimpLayer *layer, GimpDrawableFilter *model, GError **error)
{
  g_autofree char *name = model ? gimp_drawable_filter_get_name (model) : g_strdup (_ ("Layer Style"));
  GimpDrawableFilter *filter = gimp_drawable_filter_new (GIMP_DRAWABLE (layer), LQ_OPERATION, name);

  if (!filter)
    g_set_error_literal (error, LQ_ERROR, LQ_ERROR_NOT_FOUND, gimp_pdb_get_last_error (gimp_get_pdb ()));
  else if (model)
    {
      gimp_config_sync (G_OBJECT (gimp_drawable_filter_get_config (model)),
                        G_OBJECT (gimp_drawable_filter_get_config (filter)), 0);
      take_opacity_and_mode (filter, model);
      gimp_drawable_filter_set_visible (filter, gimp_drawable_filter_get_visible (model));
    }
  return filter;
}

void
lq_filter_set_json (GimpDrawableFilter *filter, const char *json)
{
  GimpDrawableFilterConfig *config = gimp_drawable_filter_get_config (filter);
  gsize left = strlen (json);

  g_object_set (config, "file", "", "preset", "", NULL);
  for (int i = 0; i < lq_style_operation_schema.n_params; i++)
    {
      GParamSpec *property = find_adjustment (config, &lq_style_operation_schema.params[i]);

      if (property)
        g_object_set_property (G_OBJECT (config), property->name, g_param_spec_get_default_value (property));
    }
  for (int part = 0; part < LQ_STYLE_PARTS; part++)
    {
      gsize length = left <= LQ_STYLE_PART_BYTES
                         ? left
                         : (gsize) (g_utf8_find_prev_char (json, json + LQ_STYLE_PART_BYTES + 1) - json);
      g_autofree char *name = part_name (part), *text = g_strndup (json, length);

      g_object_set (config, name, text, NULL);
      json += length;
      left -= length;
    }
}

void
lq_filter_set_canvas (GimpDrawableFilter *filter, GimpLayer *layer)
{
  GeglRectangle own = lq_drawable_box (GIMP_DRAWABLE (layer)), canvas = lq_canvas_box (layer);

  g_object_set (gimp_drawable_filter_get_config (filter), "document-x", (double) -own.x, "document-y",
                (double) -own.y, "document-width", (double) canvas.width, "document-height",
                (double) canvas.height, NULL);
}

guint
lq_filter_get_readying (GimpDrawableFilter *filter)
{
  int changes = 0;

  g_object_get (gimp_drawable_filter_get_config (filter), "readying", &changes, NULL);
  return changes;
}

void
lq_filter_add_readying (GimpDrawableFilter *filter, guint changes)
{
  g_object_set (gimp_drawable_filter_get_config (filter), "readying",
                lq_filter_get_readying (filter) | changes, NULL);
}

void
lq_filter_commit (GimpDrawableFilter *filter)
{
  take_opacity_and_mode (filter, filter);
  gimp_drawable_filter_update (filter);
}

void
lq_filter_update (GimpDrawableFilter *filter, const char *json, double scale)
{
  lq_filter_set_json (filter, json);
  g_object_set (gimp_drawable_filter_get_config (filter), "scale", scale, NULL);
  lq_filter_commit (filter);
}

void
lq_layer_swap_filters (GimpLayer *layer, const GPtrArray *old, const GPtrArray *new)
{
  gboolean visible = gimp_item_get_visible (GIMP_ITEM (layer));

  /* In GIMP 3.0, undoing or redoing a filter makes its layer visible. A step on either side hides it again.
   */
  lq_layer_set_visible (layer, TRUE);
  for (guint i = 0; old && i < old->len; i++)
    gimp_drawable_filter_delete (old->pdata[i]);
  for (guint i = new ? new->len : 0; i-- > 0;)
    gimp_drawable_append_filter (GIMP_DRAWABLE (layer), new->pdata[i]);
  lq_layer_set_visible (layer, visible);
}

/* See operations/gegl/gimp-notes.h. */
static void
send_messenger (GimpLayer *layer, GimpDrawableFilter *messenger, int identity)
{
  g_autoptr (GPtrArray) messengers = g_ptr_array_new ();

  g_object_set (gimp_drawable_filter_get_config (messenger), LQ_IDENTITY_PROPERTY, -identity, NULL);
  gimp_drawable_filter_set_visible (messenger, TRUE);
  g_ptr_array_add (messengers, messenger);
  lq_layer_swap_filters (layer, NULL, messengers);
  lq_layer_swap_filters (layer, messengers, NULL);
}

/* The first messenger is the last to be undone, and the second the last to be redone. */
void
lq_filter_take_settings (GimpLayer *layer, GimpDrawableFilter *filter, GimpDrawableFilter *model)
{
  GObject *config = G_OBJECT (gimp_drawable_filter_get_config (filter));
  int identity = gimp_drawable_filter_get_id (filter);

  g_object_set (config, LQ_IDENTITY_PROPERTY, identity, NULL);
  lq_filter_commit (filter);
  g_object_set (config, LQ_IDENTITY_PROPERTY, 0, NULL);
  send_messenger (layer, lq_filter_new (layer, filter, NULL), identity);
  gimp_config_sync (G_OBJECT (gimp_drawable_filter_get_config (model)), config, 0);
  send_messenger (layer, model, identity);
}

void
lq_layer_delete_filters (GimpLayer *layer, gboolean styles)
{
  g_autoptr (GPtrArray) filters = lq_layer_filters (layer, styles);

  lq_layer_swap_filters (layer, filters, NULL);
}
