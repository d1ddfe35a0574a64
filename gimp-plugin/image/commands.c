#include "image/commands.h"

#include "dialog/dialogs.h"
#include "dialog/listing.h"
#include "image/animate.h"
#include "image/light.h"
#include "image/scale.h"
#include "layers/host.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "style/json.h"

/* On the layers whose styles Hide Effects hid, so that it does not show those that were hidden before. */
#define HIDDEN_MARK "lacquer-hidden"

typedef enum
{
  ACTION_TOGGLE,
  ACTION_HIDE,
  ACTION_SHOW
} Action;

static gboolean
check_still_open (GimpImage *image, GError **error)
{
  return gimp_image_is_valid (image) || lq_fail (error, LQ_ERROR_NOT_FOUND, _ ("the image has been closed"));
}

gboolean
lq_command_edit (const LqCall *call, GError **error)
{
  g_autoptr (GPtrArray) drafts = lq_drafts_read (call->image, call->layers, error);

  if (!drafts)
    return FALSE;
  /* Editing a hidden style shows it. */
  for (guint i = 0; i < lq_drafts_count_selected (drafts); i++)
    ((LqDraft *) drafts->pdata[i])->hidden = FALSE;

  g_autoptr (LqEditor) editor = lq_editor_new (drafts);

  if (!lq_style_dialog_run (call->image, editor) || !check_still_open (call->image, error))
    return FALSE;

  g_autofree char *json = lq_style_to_json (lq_editor_result (editor)->style);

  /* For Filters > Repeat. */
  g_object_set (call->config, "style", json, "file", "", "preset", "", "scale", 1.0, "fit", FALSE, NULL);
  return lq_drafts_apply (call->image, editor->initial, editor->drafts, error);
}

gboolean
lq_command_scale (const LqCall *call, GError **error)
{
  double factor = 1;
  g_autofree GimpLayer **unscaled = call->interactive ? lq_image_find_unscaled (call->image, &factor) : NULL;
  g_autofree GimpLayer **selected = lq_call_styled_layers (call, unscaled ? NULL : error);
  GimpLayer **layers = unscaled ? unscaled : selected;

  if (!layers)
    return FALSE;
  if (!call->interactive)
    g_object_get (call->config, "scale", &factor, NULL);
  else if (!lq_scale_dialog_run (call->image, selected, unscaled, &layers, &factor, error)
           || !check_still_open (call->image, error))
    return FALSE;
  g_object_set (call->config, "scale", factor, NULL);
  return lq_layers_scale_styles (call->image, layers, factor, error);
}

void
lq_scale_image_arguments (GimpProcedure *procedure)
{
  gimp_procedure_add_int_argument (procedure, "width", _ ("Width"),
                                   _ ("In pixels; 0 keeps the image’s shape"), 0, GIMP_MAX_IMAGE_SIZE, 0,
                                   G_PARAM_READWRITE);
  gimp_procedure_add_int_argument (procedure, "height", _ ("Height"),
                                   _ ("In pixels; 0 keeps the image’s shape"), 0, GIMP_MAX_IMAGE_SIZE, 0,
                                   G_PARAM_READWRITE);
}

gboolean
lq_command_scale_image (const LqCall *call, GError **error)
{
  double shape = (double) gimp_image_get_width (call->image) / gimp_image_get_height (call->image);
  int width = 0, height = 0;

  if (call->interactive
      && (!lq_scale_image_dialog_run (call->image, call->config) || !check_still_open (call->image, error)))
    return FALSE;
  g_object_get (call->config, "width", &width, "height", &height, NULL);
  if (!width && !height)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("give a width, a height or both"));
  return lq_image_scale (call->image, width ? width : (int) CLAMP (height * shape + 0.5, 1, G_MAXINT),
                         height ? height : (int) CLAMP (width / shape + 0.5, 1, G_MAXINT), error);
}

void
lq_light_arguments (GimpProcedure *procedure)
{
  g_autoptr (LqStyle) plain = lq_style_new ();
  const LqParam *angle = LQ_PARAM_OF (plain->options, light_angle),
                *altitude = LQ_PARAM_OF (plain->options, light_altitude);

  gimp_procedure_add_double_argument (procedure, "angle", _ ("Angle"), _ (angle->label), angle->min,
                                      angle->max, angle->fallback, G_PARAM_READWRITE);
  gimp_procedure_add_double_argument (procedure, "altitude", _ ("Altitude"), _ (altitude->label),
                                      altitude->min, altitude->max, altitude->fallback, G_PARAM_READWRITE);
}

gboolean
lq_command_light (const LqCall *call, GError **error)
{
  g_autoptr (GPtrArray) before = lq_drafts_read (call->image, (GimpLayer *[]) { NULL }, NULL), after = NULL;
  LqLight light = { 0 };

  if (before->len == 0)
    return lq_fail (error, LQ_ERROR_NOT_FOUND, _ ("no effect in this image uses the global light"));
  if (call->interactive
      && (!lq_light_dialog_run (call->image, before, call->config) || !check_still_open (call->image, error)))
    return FALSE;
  g_object_get (call->config, "angle", &light.angle, "altitude", &light.altitude, NULL);
  after = lq_drafts_copy (before);
  for (guint i = 0; i < after->len; i++)
    lq_style_set_light (((LqDraft *) after->pdata[i])->style, light);
  return lq_drafts_apply (call->image, before, after, error);
}

/* The layer's style without what makes no difference to its look: the name, and the order of the kinds. */
static LqStyle *
read_look (GimpLayer *layer, GError **error)
{
  LqStyle *style = lq_layer_get_style (layer, error);
  g_autoptr (LqStyle) plain = lq_style_new ();

  if (!style)
    return NULL;
  lq_style_set_name (style, "");
  lq_style_set_light (style, lq_style_light (lq_style_uses_light (style) ? style : plain));
  lq_style_to_listing (style);
  return style;
}

gboolean
lq_command_select (const LqCall *call, GError **error)
{
  g_autofree GimpLayer **styled = lq_call_styled_layers (call, error),
                       **layers = lq_image_layers (call->image);
  g_autoptr (LqStyle) wanted = styled ? read_look (styled[0], error) : NULL;
  GimpLayer **kept = layers;

  if (!wanted)
    return FALSE;
  for (GimpLayer **layer = layers; *layer; layer++)
    {
      g_autoptr (LqStyle) look = lq_layer_style_filter (*layer) ? read_look (*layer, NULL) : NULL;

      if (look && lq_style_equal (look, wanted))
        *kept++ = *layer;
    }
  *kept = NULL;
  gimp_image_set_selected_layers (call->image, (const GimpLayer **) layers);
  gimp_displays_flush ();
  return TRUE;
}

void
lq_hide_arguments (GimpProcedure *procedure)
{
  gimp_procedure_add_choice_argument (
      procedure, "action", _ ("Action"), _ ("Whether to hide the effects or show them again"),
      gimp_choice_new_with_values ("toggle", ACTION_TOGGLE, _ ("Toggle"), NULL, "hide", ACTION_HIDE,
                                   _ ("Hide"), NULL, "show", ACTION_SHOW, _ ("Show"), NULL, NULL),
      "toggle", G_PARAM_READWRITE);
}

static gboolean
is_marked (GimpLayer *host)
{
  g_auto (GStrv) names = gimp_item_get_parasite_list (GIMP_ITEM (host));

  return names && g_strv_contains ((const char *const *) names, HIDDEN_MARK);
}

/* Like the eye in the Layers dock, this is no step of the history. The mark has a byte for each style, from
 * the top: whether it was on show. */
static void
hide (GimpLayer *host)
{
  g_autoptr (GPtrArray) styles = lq_layer_filters (host, TRUE);
  g_autofree guint8 *shown = g_malloc (styles->len);

  if (!gimp_drawable_filter_get_visible (lq_layer_style_filter (host)))
    return;
  for (guint i = 0; i < styles->len; i++)
    {
      shown[i] = gimp_drawable_filter_get_visible (styles->pdata[i]);
      gimp_drawable_filter_set_visible (styles->pdata[i], FALSE);
    }

  GimpParasite *mark = gimp_parasite_new (HIDDEN_MARK, 0, styles->len, shown);

  gimp_item_attach_parasite (GIMP_ITEM (host), mark);
  gimp_parasite_free (mark);
  gimp_drawable_update (GIMP_DRAWABLE (host), 0, 0, -1, -1);
}

static void
show (GimpLayer *host)
{
  g_autoptr (GPtrArray) styles = lq_layer_filters (host, TRUE);
  GimpParasite *mark = gimp_item_get_parasite (GIMP_ITEM (host), HIDDEN_MARK);
  guint32 count = 0;
  const guint8 *shown = mark ? gimp_parasite_get_data (mark, &count) : NULL;

  for (guint i = 0; i < styles->len; i++)
    if (i >= count || shown[i])
      gimp_drawable_filter_set_visible (styles->pdata[i], TRUE);
  if (mark)
    gimp_item_detach_parasite (GIMP_ITEM (host), HIDDEN_MARK);
  g_clear_pointer (&mark, gimp_parasite_free);
  gimp_drawable_update (GIMP_DRAWABLE (host), 0, 0, -1, -1);
}

gboolean
lq_command_hide (const LqCall *call, GError **error)
{
  g_autofree GimpLayer **layers = lq_call_styled_layers (call, error);
  Action action =
      call->interactive ? ACTION_TOGGLE : gimp_procedure_config_get_choice_id (call->config, "action");
  gboolean any_shown = FALSE, any_marked = FALSE;

  if (!layers)
    return FALSE;
  for (GimpLayer **layer = layers; *layer; layer++)
    {
      *layer = lq_layer_host (*layer);
      any_shown |= gimp_drawable_filter_get_visible (lq_layer_style_filter (*layer));
      any_marked |= is_marked (*layer);
    }
  for (GimpLayer **layer = layers; *layer; layer++)
    if (action == ACTION_HIDE || (action == ACTION_TOGGLE && any_shown))
      hide (*layer);
    else if (is_marked (*layer) || !any_marked)
      show (*layer);
  gimp_displays_flush ();
  return TRUE;
}

gboolean
lq_command_hide_all (const LqCall *call, GError **error)
{
  g_autofree GimpLayer **layers = lq_image_layers (call->image);

  return lq_command_hide (&(LqCall) { call->config, call->interactive, call->image, layers }, error);
}

void
lq_animate_arguments (GimpProcedure *procedure)
{
  gimp_procedure_add_double_argument (procedure, "seconds", _ ("Loop length"), _ ("In seconds"), 0.1, 60, 2,
                                      G_PARAM_READWRITE);
  gimp_procedure_add_double_argument (procedure, "rate", _ ("Frames per second"),
                                      _ ("A frame lasts whole hundredths of a second"), 1, 50, 20,
                                      G_PARAM_READWRITE);
  gimp_procedure_add_image_return_value (procedure, "frames", _ ("Frames"),
                                         _ ("A new image with a layer for each frame"), FALSE,
                                         G_PARAM_READWRITE);
}

static gboolean
update_progress (double share, gpointer unused)
{
  gimp_progress_update (share);
  return TRUE;
}

gboolean
lq_command_animate (const LqCall *call, GError **error)
{
  double seconds = 0, rate = 0;

  g_object_get (call->config, "seconds", &seconds, "rate", &rate, NULL);
  if (!call->interactive)
    *call->new_image = lq_image_animate (call->image, seconds, rate, update_progress, NULL, error);
  else if (lq_image_check_moves (call->image, error))
    *call->new_image = lq_animate_dialog_run (call->image, call->config, error);
  if (*call->new_image && call->interactive)
    gimp_display_new (*call->new_image);
  return *call->new_image != NULL;
}
