#include "layers/styles.h"

#include <string.h>

#include "layers/host.h"
#include "layers/tree.h"
#include "style/json.h"
#include "style/operations.h"
#include "style/pattern.h"

gboolean
lq_layer_has_style (GimpLayer *layer)
{
  return lq_layer_style_filter (lq_layer_host (layer)) != NULL;
}

LqStyle *
lq_layer_get_style (GimpLayer *layer, GError **error)
{
  GimpDrawableFilter *filter = lq_layer_style_filter (lq_layer_host (layer));

  return filter ? lq_filter_get_style (filter, error) : lq_style_new ();
}

/* Packing a large pattern takes a while, and a command often gives one style to many layers. */
static const char *
compact_pattern (const char *text)
{
  static GHashTable *known;

  if (!known)
    known = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (known, text))
    g_hash_table_insert (known, g_strdup (text), lq_pattern_text_compact (text));
  return g_hash_table_lookup (known, text);
}

/* The style as its filter keeps it. Every layer has a copy of its own, so its patterns are packed tightly. */
static char *
stored_json (const LqStyle *style, GError **error)
{
  g_autoptr (LqStyle) copy = lq_style_copy (style);
  g_autofree char *json = NULL;

  for (guint i = 0; i < copy->effects->len; i++)
    {
      LqSettings *effect = copy->effects->pdata[i];

      for (const LqParam *param = effect->schema->params;
           param < effect->schema->params + effect->schema->n_params; param++)
        if (param->type == LQ_PARAM_PATTERN)
          lq_param_set_text (param, effect, compact_pattern (lq_param_text (param, effect)), NULL);
    }
  json = lq_style_to_json (copy);
  /* A part can fall short by the bytes of one character. */
  if (strlen (json) <= (gsize) LQ_STYLE_PARTS * (LQ_STYLE_PART_BYTES - 4))
    return g_steal_pointer (&json);
  g_set_error_literal (error, LQ_ERROR, LQ_ERROR_LIMIT, _ ("the style is too large for a GIMP file"));
  return NULL;
}

static GHashTable *
new_texts (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

/* The JSON that `change` makes of each of the host's styles, by filter. */
static GHashTable *
changed_texts (GimpLayer *host, LqStyleChange *change, gconstpointer data, GError **error)
{
  g_autoptr (GPtrArray) filters = lq_layer_filters (host, TRUE);
  g_autoptr (GHashTable) texts = new_texts ();

  for (guint i = 0; i < filters->len; i++)
    {
      g_autoptr (LqStyle) style = lq_filter_get_style (filters->pdata[i], error);
      char *json = NULL;

      if (!style || (change && !(change (style, data, error) && (json = stored_json (style, error)))))
        return NULL;
      g_hash_table_insert (texts, filters->pdata[i], json);
    }
  return g_steal_pointer (&texts);
}

gboolean
lq_layer_check_styles (GimpLayer *layer, LqStyleChange *change, gconstpointer data, GError **error)
{
  g_autoptr (GHashTable) texts = changed_texts (lq_layer_host (layer), change, data, error);

  return texts != NULL;
}

/* Moves the styles of `old_host` to `host`, which may be the same, with the JSON that `texts` has for them.
 */
static void
rewrite (GimpLayer *old_host, GimpLayer *host, GHashTable *texts, guint readying)
{
  g_autoptr (GPtrArray) filters = lq_layer_filters (old_host, TRUE);
  g_autoptr (GPtrArray) old = g_ptr_array_new (), new = g_ptr_array_new ();
  g_autofree GimpDrawableFilter **all = gimp_drawable_get_filters (GIMP_DRAWABLE (old_host));

  for (guint i = 0; i < filters->len; i++)
    {
      GimpDrawableFilter *model = filters->pdata[i];
      gboolean in_place = host == old_host ? all[1] != NULL : lq_filter_is_covered (old_host, model);
      GimpLayer *layer = in_place ? old_host : host;
      GimpDrawableFilter *filter = lq_filter_new (layer, model, NULL);
      const char *json = g_hash_table_lookup (texts, model);

      if (json)
        lq_filter_set_json (filter, json);
      lq_filter_set_canvas (filter, layer);
      lq_filter_add_readying (filter, readying);
      if (in_place)
        {
          lq_filter_take_settings (layer, model, filter);
          continue;
        }
      g_ptr_array_add (old, model);
      g_ptr_array_add (new, filter);
    }
  lq_layer_swap_filters (old_host, old, NULL);
  lq_layer_swap_filters (host, NULL, new);
}

static GimpLayer *
ready_and_rewrite (GimpLayer *old_host, GHashTable *texts)
{
  LqReadying readying = lq_layer_ready (old_host);

  rewrite (old_host, readying.host, texts, lq_readying_keep (&readying));
  return readying.host;
}

static GimpLayer *
add_first_style (GimpLayer *layer, const char *json, GError **error)
{
  LqReadying readying = lq_layer_ready (layer);
  GimpDrawableFilter *filter = lq_filter_new (readying.host, NULL, error);
  g_autoptr (GPtrArray) new = g_ptr_array_new ();

  if (!filter)
    {
      lq_readying_cancel (&readying);
      return NULL;
    }
  lq_filter_add_readying (filter, lq_readying_keep (&readying));
  /* Without alpha, merging would turn the outer effects opaque. */
  if (!gimp_drawable_has_alpha (GIMP_DRAWABLE (readying.host)))
    gimp_layer_add_alpha (readying.host);
  lq_filter_set_json (filter, json);
  lq_filter_set_canvas (filter, readying.host);
  g_ptr_array_add (new, filter);
  lq_layer_swap_filters (readying.host, NULL, new);
  return readying.host;
}

GimpLayer *
lq_layer_set_style (GimpLayer *layer, const LqStyle *style, GError **error)
{
  GimpLayer *host = lq_layer_host (layer);
  GimpDrawableFilter *old = lq_layer_style_filter (host);
  g_autofree char *json = stored_json (style, error);
  g_autoptr (GHashTable) texts = new_texts ();

  if (!json)
    return NULL;
  if (!old)
    return add_first_style (host, json, error);
  g_hash_table_insert (texts, old, g_steal_pointer (&json));
  host = ready_and_rewrite (host, texts);
  gimp_drawable_filter_set_visible (lq_layer_style_filter (host), TRUE);
  gimp_drawable_update (GIMP_DRAWABLE (host), 0, 0, -1, -1);
  return host;
}

GimpLayer *
lq_layer_change_styles (GimpLayer *layer, LqStyleChange *change, gconstpointer data, GError **error)
{
  GimpLayer *host = lq_layer_host (layer);
  g_autoptr (GHashTable) texts = change ? changed_texts (host, change, data, error) : new_texts ();

  if (!texts)
    return NULL;
  return lq_layer_style_filter (host) ? ready_and_rewrite (host, texts) : host;
}

GimpLayer *
lq_layer_clear_style (GimpLayer *layer)
{
  GimpLayer *host = lq_layer_host (layer);
  g_autoptr (GPtrArray) styles = lq_layer_filters (host, TRUE);
  guint changes = 0;

  for (guint i = 0; i < styles->len; i++)
    changes |= lq_filter_get_readying (styles->pdata[i]);
  lq_layer_swap_filters (host, styles, NULL);
  return lq_host_release (host, changes);
}

void
lq_image_tell_canvas (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  g_autoptr (GHashTable) texts = new_texts ();

  for (GimpLayer **layer = layers; *layer; layer++)
    if (lq_layer_style_filter (*layer))
      rewrite (*layer, *layer, texts, 0);
}
