#include "psd/unstyle.h"

#include "effects/extrude/params.h"
#include "effects/lava/params.h"
#include "effects/light-shafts/params.h"
#include "effects/outline/params.h"
#include "effects/relief/params.h"
#include "layers/host.h"
#include "layers/rasterize.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "photoshop/notes.h"
#include "photoshop/psd-styles.h"
#include "style/blend-if.h"
#include "style/json.h"

static void
free_record (gpointer data)
{
  LqPsdLayer *record = data;

  lq_style_free (record->style);
  g_free (record);
}

static gboolean
shows_filters (GimpLayer *layer)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));

  for (GimpDrawableFilter **filter = filters; *filter; filter++)
    if (gimp_drawable_filter_get_visible (*filter))
      return TRUE;
  return FALSE;
}

/* Photoshop's effects come last and at full strength. */
static gboolean
can_stay_live (GimpLayer *layer, GimpDrawableFilter *style)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));
  GimpLayerMode mode = gimp_drawable_filter_get_blend_mode (style);

  for (GimpDrawableFilter **above = filters; *above != style; above++)
    if (gimp_drawable_filter_get_visible (*above))
      return !gimp_drawable_filter_get_visible (style);
  return gimp_drawable_filter_get_opacity (style) == 1 && mode == GIMP_LAYER_MODE_REPLACE;
}

/* Whether its pixels would be wrong apart from the effects that stay live. Those would take paint round the
 * layer for a part of its shape, and walls would lack their colors. */
static gboolean
is_inseparable (gconstpointer data, gconstpointer unused)
{
  const LqSettings *effect = data;
  const LqSchema *schema = effect->schema;

  return effect->enabled
         && (schema == &lq_light_shafts_schema
             || (schema == &lq_lava_schema && ((const LqLavaSettings *) data)->flames > 0)
             || (schema == &lq_relief_schema && ((const LqReliefSettings *) data)->ground_shadow > 0)
             || (schema == &lq_extrude_schema && ((const LqExtrudeSettings *) data)->fill == LQ_WALL_EDGE));
}

static void
blend_plainly (LqOptions *options)
{
  options->fill_opacity = 1;
  options->blend_mode = LQ_BLEND_NORMAL;
  options->type = FALSE;
  options->transparency_shapes = TRUE;
  for (int channel = 0; channel < LQ_BLEND_IF_CHANNELS; channel++)
    lq_blend_if_set (options, channel, &lq_blend_always);
}

/* A style with the options of `style`, to which its enabled effects of the tiers up to `last` move. */
static LqStyle *
take_tiers (LqStyle *style, LqTier last, LqNotes *notes)
{
  LqStyle *taken = lq_style_copy (style);

  g_ptr_array_set_size (taken->effects, 0);
  for (guint i = 0; i < style->effects->len;)
    {
      const LqSettings *effect = style->effects->pdata[i];

      if (effect->schema->tier > last || !effect->enabled)
        i++;
      else
        {
          lq_note (notes, _ (effect->schema->label), NULL);
          g_ptr_array_add (taken->effects, g_ptr_array_steal_index (style->effects, i));
        }
    }
  return taken;
}

/* Whether Photoshop cannot draw what lies between the backdrop and the overlays. */
static gboolean
needs_layer_below (const LqStyle *style)
{
  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];
      const LqParam *outlined = lq_schema_find_role (effect->schema, LQ_ROLE_OUTLINED);

      if (effect->enabled
          && (!effect->schema->in_photoshop || (outlined && lq_param_number (outlined, effect) != 0)))
        return TRUE;
    }
  return FALSE;
}

/* Moves all that into a style of its own, the fill included. It also gets outlines that are too faint to
 * show, from which its shadows may be cast. */
static LqStyle *
take_lower_effects (LqStyle *style, LqNotes *notes)
{
  LqStyle *lower = take_tiers (style, LQ_TIER_PATTERN_OVERLAY - 1, notes);

  for (guint i = 0; i < style->effects->len; i++)
    if (((const LqSettings *) style->effects->pdata[i])->schema == &lq_outline_schema)
      {
        LqOutlineSettings *outline = (LqOutlineSettings *) lq_settings_copy (style->effects->pdata[i]);

        outline->opacity = 1e-5;
        outline->overprint = TRUE;
        g_ptr_array_add (lower->effects, outline);
      }
  blend_plainly (style->options);
  style->options->fill_opacity = 0;
  style->options->interior_group = FALSE;
  return lower;
}

static void
add_layer_below (GimpLayer *layer, const char *name, const LqStyle *style)
{
  GimpImage *image = lq_layer_image (layer);
  GimpLayer *copy = gimp_layer_copy (layer);
  g_autofree char *own_name = g_strdup_printf (_ ("%s (below)"), name);

  gimp_image_insert_layer (image, copy, lq_layer_parent (layer),
                           gimp_image_get_item_position (image, GIMP_ITEM (layer)) + 1);
  copy = lq_layer_merge_filters (lq_layer_set_style (copy, style, NULL));
  gimp_item_set_name (GIMP_ITEM (copy), own_name);
}

/* Photoshop's mode is for a layer's own pixels, and GIMP's for all that its style draws. */
static gboolean
is_blended_twice (GimpLayer *layer, const LqPsdLayer *record)
{
  GimpLayerMode mode = gimp_layer_get_mode (layer);

  return mode != GIMP_LAYER_MODE_NORMAL && mode != GIMP_LAYER_MODE_NORMAL_LEGACY
         && mode != GIMP_LAYER_MODE_PASS_THROUGH
         && (lq_psd_draws_effects (record) || record->style->options->blend_mode != LQ_BLEND_NORMAL);
}

static void
move_blending_to_group (GimpLayer *layer)
{
  GimpImage *image = lq_layer_image (layer);
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, name));

  lq_layer_set_blending (group, lq_layer_get_blending (layer));
  lq_layer_insert_above (group, layer);
  lq_layer_set_blending (layer, lq_plain_blending);
  gimp_image_reorder_item (image, GIMP_ITEM (layer), GIMP_ITEM (group), 0);
}

/* In Photoshop a mask shapes a layer's effects, and they cover the layers clipped to it, with no group.
 * Returns the base, or `layer` if that stays. */
static GimpLayer *
dissolve_holder (GimpLayer *layer)
{
  GimpImage *image = lq_layer_image (layer);
  GimpLayer *base = lq_holder_base (layer);
  g_autofree GimpLayer **children = base ? lq_layer_children (image, layer) : NULL;
  LqBlending blending = lq_layer_get_blending (layer);

  if (!base || gimp_layer_get_mask (layer) || gimp_layer_get_opacity (base) < 100
      || (children[1] && blending.composite_mode == GIMP_LAYER_COMPOSITE_CLIP_TO_BACKDROP))
    return layer;
  lq_layer_set_blending (base, blending);
  if (!gimp_item_get_visible (GIMP_ITEM (layer)))
    lq_layer_set_visible (base, FALSE);
  for (GimpLayer **child = children; *child; child++)
    gimp_image_reorder_item (image, GIMP_ITEM (*child), GIMP_ITEM (lq_layer_parent (layer)),
                             gimp_image_get_item_position (image, GIMP_ITEM (layer)));
  gimp_image_remove_layer (image, layer);
  return base;
}

/* Leaves on the layer only the filters that have to be merged. NULL if that is all of them. */
static LqPsdLayer *
take_style (GimpLayer *layer, LqNotes *notes)
{
  GimpDrawableFilter *filter = lq_layer_style_filter (layer);
  LqStyle *style = filter && can_stay_live (layer, filter) ? lq_filter_get_style (filter, NULL) : NULL;

  if (style && gimp_drawable_filter_get_visible (filter)
      && g_ptr_array_find_with_equal_func (style->effects, NULL, is_inseparable, NULL))
    lq_style_free (g_steal_pointer (&style));
  if (!style)
    {
      if (filter && gimp_drawable_filter_get_visible (filter))
        lq_note (notes, _ ("Layer Style"), NULL);
      return NULL;
    }

  LqPsdLayer *record = g_new0 (LqPsdLayer, 1);
  int x = 0, y = 0;

  g_object_get (gimp_drawable_filter_get_config (filter), "pattern-x", &record->pattern_x, "pattern-y",
                &record->pattern_y, NULL);
  gimp_drawable_get_offsets (GIMP_DRAWABLE (layer), &x, &y);
  record->pattern_x += x;
  record->pattern_y += y;
  record->style = style;
  record->hides_effects = !gimp_drawable_filter_get_visible (filter);
  record->mask_cuts_effects = gimp_layer_get_mask (layer) != NULL;

  g_autoptr (LqStyle) repaints = record->hides_effects ? NULL : take_tiers (style, LQ_TIER_REPAINT, notes);
  g_autofree char *json = NULL;

  blend_plainly (repaints ? repaints->options : style->options);
  if (repaints && repaints->effects->len > 0)
    lq_filter_update (filter, json = lq_style_to_json (repaints), 1);
  else
    gimp_drawable_filter_delete (filter);
  return record;
}

/* Goes from the top down, so that whatever is merged still has its backdrop. */
static void
unstyle_layer (GimpLayer *layer, GHashTable *records, GString *lines) /* NOLINT(misc-no-recursion) */
{
  GimpImage *image = lq_layer_image (layer);
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));
  LqNotes notes = { 0 };
  LqPsdLayer *record = take_style (layer, &notes);

  if (shows_filters (layer))
    layer = lq_layer_merge_filters (layer);

  g_autoptr (LqStyle) lower = record && !record->hides_effects && needs_layer_below (record->style)
                                  ? take_lower_effects (record->style, &notes)
                                  : NULL;

  lq_notes_flush (&notes, name, _ ("written as pixels"), lines);
  if (record && (is_blended_twice (layer, record) || (lower && gimp_layer_get_opacity (layer) < 100)))
    move_blending_to_group (layer);
  if (lower)
    add_layer_below (layer, name, lower);

  g_autofree GimpLayer **children = lq_layer_children (image, layer);

  for (GimpLayer **child = children; *child; child++)
    unstyle_layer (*child, records, lines);
  if (!g_hash_table_contains (records, lq_holder_base (layer)))
    layer = dissolve_holder (layer);
  if (record)
    g_hash_table_insert (records, layer, record);
}

GHashTable *
lq_psd_unstyle (GimpImage *image, GString *notes)
{
  GHashTable *records = g_hash_table_new_full (NULL, NULL, NULL, free_record);
  g_autofree GimpLayer **all = lq_image_layers (image), **top = gimp_image_get_layers (image);

  for (GimpLayer **layer = all; *layer; layer++)
    {
      gimp_item_set_lock_content (GIMP_ITEM (*layer), FALSE);
      gimp_item_set_lock_position (GIMP_ITEM (*layer), FALSE);
    }
  for (GimpLayer **layer = top; *layer; layer++)
    unstyle_layer (*layer, records, notes);
  return records;
}
