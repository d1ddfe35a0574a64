#include "psd/restore.h"

#include "layers/host.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "photoshop/effects.h"
#include "photoshop/psd-styles.h"
#include "psd/masks.h"

/* GIMP's loader puts each base and the layers clipped to it into a group of this name, unless they fill a
 * group already. */
#define ADDED_GROUP "Group added by GIMP"

/* It also keeps the resources that it does not know, ours included. */
#define OWN_STYLES_PARASITE "psd-image-resource-8BIM-129d"

/* A layer of the document, and what GIMP made of it. */
typedef struct
{
  LqPsdLayer *record;
  GimpLayer *layer;
  gboolean is_base;
  gboolean holds_effects; /* it is a group, and some layer within it has effects */
} Pair;

static gboolean
is_added_group (GimpLayer *layer, const LqPsdLayer *expected)
{
  g_autofree char *name = GIMP_IS_GROUP_LAYER (layer) ? gimp_item_get_name (GIMP_ITEM (layer)) : NULL;

  return name && g_str_has_prefix (name, ADDED_GROUP)
         && !(expected && expected->kind == LQ_PSD_GROUP && g_str_has_prefix (expected->name, ADDED_GROUP));
}

/* The records but the groups' bottoms, which is the order of lq_image_layers. NULL if the groups are not
 * balanced. */
static GArray *
list_records (const LqPsd *psd)
{
  typedef struct
  {
    int last;             /* the index of the sibling below, or -1 */
    gboolean has_effects; /* within it so far */
  } Level;
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (Pair));
  g_autofree Level *levels = g_new (Level, psd->layers->len + 1);
  Level *level = levels;

  *level = (Level) { -1 };
  for (guint i = 0; i < psd->layers->len; i++)
    {
      Pair pair = { lq_psd_layer (psd, i) };

      if (pair.record->kind == LQ_PSD_GROUP_BOTTOM)
        {
          *++level = (Level) { -1 };
          continue;
        }
      if (pair.record->kind == LQ_PSD_GROUP && level == levels)
        return NULL;
      if (pair.record->kind == LQ_PSD_GROUP)
        pair.holds_effects = level--->has_effects;
      if (pair.record->is_clipped && level->last >= 0)
        g_array_index (pairs, Pair, level->last).is_base =
            !g_array_index (pairs, Pair, level->last).record->is_clipped;
      level->last = (int) pairs->len;
      level->has_effects |= pair.holds_effects || lq_psd_draws_effects (pair.record);
      g_array_append_val (pairs, pair);
    }
  return g_steal_pointer (&pairs);
}

/* Only some layers have ids, so they are matched by their order. `added` gets the groups that GIMP added. */
static gboolean
find_layers (GArray *pairs, GimpImage *image, GHashTable *added)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  guint count = 0;

  for (GimpLayer **layer = layers; *layer; layer++)
    {
      Pair *pair = count < pairs->len ? &g_array_index (pairs, Pair, count) : NULL;

      if (is_added_group (*layer, pair ? pair->record : NULL))
        g_hash_table_add (added, *layer);
      else if (!pair || GIMP_IS_GROUP_LAYER (*layer) != (pair->record->kind == LQ_PSD_GROUP))
        return FALSE;
      else
        pair->layer = *layer, count++;
    }
  return count == pairs->len;
}

/* In Photoshop, a base and the layers clipped to it blend as one, with the base's mode and opacity. */
static void
hold_clipped_layers (GimpLayer *base, GHashTable *added)
{
  GimpImage *image = lq_layer_image (base);
  GimpLayer *holder = lq_layer_parent (base);
  LqBlending blending = lq_layer_get_blending (base);

  if (!holder)
    return;
  if (!g_hash_table_contains (added, holder))
    {
      g_autofree GimpLayer **layers = lq_layer_children (image, holder);

      holder = GIMP_LAYER (gimp_group_layer_new (image, ADDED_GROUP));
      lq_layer_insert_above (holder, base);
      for (GimpLayer **layer = layers; *layer; layer++)
        gimp_image_reorder_item (image, GIMP_ITEM (*layer), GIMP_ITEM (holder), (int) (layer - layers));
    }

  g_autofree char *base_name = gimp_item_get_name (GIMP_ITEM (base));
  g_autofree char *name = g_strdup_printf (_ ("%s (style)"), base_name);

  if (blending.mode == GIMP_LAYER_MODE_PASS_THROUGH)
    blending.mode = GIMP_LAYER_MODE_NORMAL;
  gimp_item_set_name (GIMP_ITEM (holder), name);
  lq_group_make_holder (holder);
  lq_layer_set_blending (holder, blending);
  blending.mode = GIMP_LAYER_MODE_NORMAL;
  blending.opacity = 100;
  lq_layer_set_blending (base, blending);
}

/* Of the other modes, GIMP's have another formula or are not clamped. */
static gboolean
is_exact_in_gimp (LqBlendMode mode)
{
  switch (mode)
    {
    case LQ_BLEND_NORMAL:
    case LQ_BLEND_DISSOLVE:
    case LQ_BLEND_DARKEN:
    case LQ_BLEND_MULTIPLY:
    case LQ_BLEND_LIGHTEN:
    case LQ_BLEND_SCREEN:
    case LQ_BLEND_OVERLAY:
    case LQ_BLEND_HARD_LIGHT:
    case LQ_BLEND_PIN_LIGHT:
    case LQ_BLEND_EXCLUSION:
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
has_options (const LqOptions *options)
{
  return options->fill_opacity < 1 || !options->transparency_shapes || options->type
         || lq_blend_if_hides (options) || options->blend_mode != LQ_BLEND_NORMAL;
}

static void
place_patterns (GimpLayer *host, const LqPsdLayer *record)
{
  GimpDrawableFilter *filter = lq_layer_style_filter (host);
  int x = 0, y = 0;

  gimp_drawable_get_offsets (GIMP_DRAWABLE (host), &x, &y);
  g_object_set (gimp_drawable_filter_get_config (filter), "pattern-x",
                CLAMP (record->pattern_x - x, -1e6, 1e6), "pattern-y",
                CLAMP (record->pattern_y - y, -1e6, 1e6), NULL);
  lq_filter_commit (filter);
}

static gboolean
has_patterns (const LqStyle *style)
{
  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];

      for (const LqParam *param = effect->schema->params;
           param < effect->schema->params + effect->schema->n_params; param++)
        if (param->type == LQ_PARAM_PATTERN && lq_settings_uses (effect, param))
          return TRUE;
    }
  return FALSE;
}

/* GIMP's mode would blend the effects too, so the style takes it over. It stays the layer's where that looks
 * the same. */
static void
settle_mode (const Pair *pair)
{
  LqOptions *options = pair->record->style->options;
  GimpLayer *host = lq_layer_host (pair->layer);

  if (!lq_psd_draws_effects (pair->record) && !options->type && !lq_blend_if_hides (options)
      && is_exact_in_gimp (options->blend_mode))
    options->blend_mode = LQ_BLEND_NORMAL;
  if (options->blend_mode == LQ_BLEND_NORMAL)
    return;

  LqBlending blending = lq_layer_get_blending (host);

  blending.mode = GIMP_LAYER_MODE_NORMAL;
  lq_layer_set_blending (host, blending);
}

static gboolean
restore_style (const Pair *pair, GError **error)
{
  LqPsdLayer *record = pair->record;

  if (!record->style || (!record->needs_style && is_exact_in_gimp (record->style->options->blend_mode)))
    return TRUE;
  /* GIMP's loader adds filters that stand in for some effects. */
  lq_layer_delete_filters (pair->layer, FALSE);
  settle_mode (pair);

  LqOptions *options = record->style->options;
  LqBlending blending =
      pair->record->kind == LQ_PSD_GROUP ? lq_layer_get_blending (pair->layer) : lq_plain_blending;
  /* A style isolates its group. With nothing to draw it can be hidden instead, and a fill opacity is an
   * opacity. */
  gboolean passes_through = blending.mode == GIMP_LAYER_MODE_PASS_THROUGH && !lq_psd_draws_effects (record)
                            && !lq_blend_if_hides (options);

  if (passes_through)
    {
      blending.opacity *= options->fill_opacity;
      options->fill_opacity = 1;
    }

  /* A hidden filter is GIMP's master switch, but it would hide the style's options too. */
  gboolean hides_filter = passes_through || (record->hides_effects && !has_options (options));

  if (record->hides_effects && !hides_filter)
    lq_effects_switch_off (record->style);

  GimpLayer *host = lq_layer_set_style (pair->layer, record->style, error);

  if (host && has_patterns (record->style))
    place_patterns (host, record);
  if (host && hides_filter)
    gimp_drawable_filter_set_visible (lq_layer_style_filter (host), FALSE);
  if (host && passes_through)
    lq_layer_set_blending (host, blending);
  return host != NULL;
}

/* GIMP's loader blends on sRGB's curve whatever the profile, and Photoshop on the document's numbers. Where
 * the two are one, this is also the faster. */
static void
blend_in_own_curve (GimpLayer *layer)
{
  if (gimp_layer_get_mode (layer) != GIMP_LAYER_MODE_NORMAL
      && gimp_layer_get_mode (layer) != GIMP_LAYER_MODE_PASS_THROUGH)
    gimp_layer_set_blend_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR);
  gimp_layer_set_composite_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR);
}

gboolean
lq_psd_restore (LqPsd *psd, GimpImage *image, GError **error)
{
  g_autoptr (GArray) pairs = list_records (psd);
  g_autoptr (GHashTable) added = g_hash_table_new (NULL, NULL);
  g_autoptr (GimpColorProfile) profile = lq_psd_space (psd) ? gimp_image_get_color_profile (image) : NULL;
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  gboolean is_srgb = *layers && lq_gamma_space (*layers) == GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR;
  g_autofree GimpLayer **selected = gimp_image_get_selected_layers (image);

  if (!pairs || !find_layers (pairs, image, added))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP found other layers than the file lists"));
  gimp_image_detach_parasite (image, OWN_STYLES_PARASITE);
  /* A group's box, from which its patterns and its mask count, settles before any filter is added. */
  for (guint i = 0; i < pairs->len; i++)
    {
      const Pair *pair = &g_array_index (pairs, Pair, i);

      if (profile || is_srgb)
        blend_in_own_curve (pair->layer);
      if (pair->is_base)
        hold_clipped_layers (pair->layer, added);
      lq_psd_restore_mask (psd, pair->record, pair->layer, lq_psd_draws_effects (pair->record),
                           pair->holds_effects);
    }
  for (guint i = 0; i < pairs->len; i++)
    if (!restore_style (&g_array_index (pairs, Pair, i), error))
      return FALSE;
  if (*selected)
    gimp_image_set_selected_layers (image, (const GimpLayer **) selected);
  return TRUE;
}
