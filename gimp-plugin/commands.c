#include "commands.h"

#include <string.h>

#include "batch/batch.h"
#include "dialog/dialogs.h"
#include "export/baked.h"
#include "image/commands.h"
#include "image/thickness.h"
#include "layers/edit.h"
#include "layers/rasterize.h"
#include "layers/split.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "library/library.h"
#include "style/json.h"

/* A parasite of GIMP itself, which lasts until GIMP quits. */
#define CLIPBOARD "lacquer-copied-style"

GimpLayer **
lq_call_styled_layers (const LqCall *call, GError **error)
{
  g_autoptr (GPtrArray) styled = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (GimpLayer **layer = call->layers; *layer; layer++)
    if (lq_layer_has_style (*layer))
      g_ptr_array_add (styled, *layer);
  if (styled->len > 0)
    return (GimpLayer **) g_ptr_array_steal (styled, NULL);
  g_set_error_literal (error, LQ_ERROR, LQ_ERROR_NOT_FOUND, _ ("none of these layers has a style"));
  return NULL;
}

static gboolean
edit_styled_layers (const LqCall *call, LqLayerCheck *check, LqLayerAction *action, GError **error)
{
  g_autofree GimpLayer **layers = lq_call_styled_layers (call, error);

  return layers && lq_edit_layers (call->image, layers, check, action, NULL, error);
}

/* The style that the arguments `style`, `file`, `preset` and `scale` choose. */
static LqStyle *
style_from_arguments (GimpProcedureConfig *config, GError **error)
{
  g_autofree char *json = NULL, *file = NULL, *preset = NULL;
  g_autoptr (GString) notes = g_string_new (NULL);
  double scale = 1;
  LqStyle *style = NULL;

  g_object_get (config, "style", &json, "file", &file, "preset", &preset, "scale", &scale, NULL);
  style = lq_style_resolve (json, file, preset, notes, error);
  if (style)
    lq_style_scale (style, scale);
  if (notes->len > 0)
    gimp_message (notes->str);
  return style;
}

static GimpLayer *
set_style (GimpLayer *layer, gconstpointer style, GError **error)
{
  g_autoptr (LqStyle) own = lq_style_copy (style);

  lq_style_unshelve (own);
  return lq_layer_set_style (layer, own, error);
}

static GimpLayer *
clear_style (GimpLayer *layer, gconstpointer unused, GError **error)
{
  return lq_layer_clear_style (layer);
}

static GimpLayer *
set_fitted_style (GimpLayer *layer, gconstpointer style, GError **error)
{
  g_autoptr (LqStyle) fitted = lq_style_copy (style);

  lq_style_scale (fitted, lq_layer_fit (style, layer));
  return set_style (layer, fitted, error);
}

void
lq_style_arguments (GimpProcedure *procedure)
{
  gimp_procedure_add_boolean_argument (procedure, "fit", _ ("Fit"),
                                       _ ("Scale the style to the thickness of each layer’s shapes"), FALSE,
                                       G_PARAM_READWRITE);
}

gboolean
lq_command_style (const LqCall *call, GError **error)
{
  if (call->interactive)
    return lq_command_edit (call, error);

  g_autoptr (LqStyle) style = style_from_arguments (call->config, error);
  gboolean fit = FALSE;

  g_object_get (call->config, "fit", &fit, NULL);
  if (fit)
    gegl_init (NULL, NULL);
  return style
         && lq_edit_layers (call->image, call->layers, NULL, fit ? set_fitted_style : set_style, style,
                            error);
}

gboolean
lq_command_copy (const LqCall *call, GError **error)
{
  g_autofree GimpLayer **layers = lq_call_styled_layers (call, error);
  g_autoptr (LqStyle) style = layers ? lq_layer_get_style (layers[0], error) : NULL;

  if (!style)
    return FALSE;

  g_autofree char *json = lq_style_to_json (style);
  GimpParasite *parasite = gimp_parasite_new (CLIPBOARD, 0, strlen (json), json);

  gimp_attach_parasite (parasite);
  gimp_parasite_free (parasite);
  return TRUE;
}

static LqStyle *
copied_style (GError **error)
{
  g_auto (GStrv) names = gimp_get_parasite_list ();
  GimpParasite *parasite = NULL;
  LqStyle *style = NULL;
  const char *json = NULL;
  guint32 length = 0;

  if (!names || !g_strv_contains ((const char *const *) names, CLIPBOARD))
    {
      g_set_error_literal (error, LQ_ERROR, LQ_ERROR_NOT_FOUND, _ ("no style has been copied"));
      return NULL;
    }
  parasite = gimp_get_parasite (CLIPBOARD);
  json = gimp_parasite_get_data (parasite, &length);
  style = lq_style_from_json (json, length, error);
  gimp_parasite_free (parasite);
  return style;
}

gboolean
lq_command_paste (const LqCall *call, GError **error)
{
  g_autoptr (LqStyle) style = copied_style (error);

  return style && lq_edit_layers (call->image, call->layers, NULL, set_style, style, error);
}

gboolean
lq_command_clear (const LqCall *call, GError **error)
{
  g_autofree GimpLayer **layers = lq_call_styled_layers (call, NULL);

  return !layers || lq_edit_layers (call->image, layers, NULL, clear_style, NULL, error);
}

static GimpLayer *
refresh (GimpLayer *layer, gconstpointer unused, GError **error)
{
  return lq_layer_change_styles (layer, NULL, NULL, error);
}

gboolean
lq_command_refresh (const LqCall *call, GError **error)
{
  g_autofree GimpLayer **layers = lq_image_layers (call->image);

  return lq_edit_layers (call->image, layers, NULL, refresh, NULL, error);
}

gboolean
lq_command_fit_canvas (const LqCall *call, GError **error)
{
  lq_image_fit_canvas (call->image);
  return TRUE;
}

static GimpLayer *
rasterize (GimpLayer *layer, gconstpointer unused, GError **error)
{
  return lq_host_rasterize (layer);
}

static gboolean
can_rasterize (GimpLayer *layer, gconstpointer unused, GError **error)
{
  return lq_host_check_rasterize (layer, error);
}

gboolean
lq_command_rasterize (const LqCall *call, GError **error)
{
  return edit_styled_layers (call, can_rasterize, rasterize, error);
}

static GimpLayer *
split (GimpLayer *layer, gconstpointer unused, GError **error)
{
  return lq_host_split (layer);
}

static gboolean
can_split (GimpLayer *layer, gconstpointer unused, GError **error)
{
  return lq_host_check_split (layer, error);
}

gboolean
lq_command_create_layers (const LqCall *call, GError **error)
{
  return edit_styled_layers (call, can_split, split, error);
}

void
lq_batch_arguments (GimpProcedure *procedure)
{
  gimp_procedure_add_boolean_argument (procedure, "overwrite", _ ("Overwrite"),
                                       _ ("Also replace files that the batch did not write"), FALSE,
                                       G_PARAM_READWRITE);
}

gboolean
lq_command_batch (const LqCall *call, GError **error)
{
  g_autofree char *input = NULL, *output = NULL;
  g_autoptr (LqStyle) style = NULL;
  gboolean overwrite = FALSE;

  if (call->interactive && !lq_batch_dialog_run (call->config))
    return FALSE;
  g_object_get (call->config, "input", &input, "output", &output, "overwrite", &overwrite, NULL);
  style = style_from_arguments (call->config, error);
  return style && lq_batch_run (input, output, overwrite, style, error);
}
