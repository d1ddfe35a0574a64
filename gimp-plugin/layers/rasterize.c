#include "layers/rasterize.h"

#include <string.h>

#include "layers/host.h"
#include "layers/lightness.h"
#include "layers/pixels.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "style/notes.h"

static gboolean
has_all_channels_selected (GimpImage *image)
{
  static const GimpChannelType channels[] = { GIMP_CHANNEL_RED, GIMP_CHANNEL_GREEN, GIMP_CHANNEL_BLUE };
  GimpImageBaseType type = gimp_image_get_base_type (image);
  gboolean selected = gimp_image_get_component_active (image, GIMP_CHANNEL_ALPHA);

  if (type != GIMP_RGB)
    return selected
           && gimp_image_get_component_active (image,
                                               type == GIMP_GRAY ? GIMP_CHANNEL_GRAY : GIMP_CHANNEL_INDEXED);
  for (gsize i = 0; i < G_N_ELEMENTS (channels); i++)
    selected &= gimp_image_get_component_active (image, channels[i]);
  return selected;
}

gboolean
lq_host_check_shown (GimpLayer *host, GError **error)
{
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (host));

  if (!gimp_drawable_filter_get_visible (lq_layer_style_filter (host)))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("the style of “%s” is hidden"), name);
  /* GIMP keeps every filter off a channel for as long as that is deselected. */
  if (!has_all_channels_selected (lq_layer_image (host)))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("select all the color channels first"));
  return lq_layer_check_styles (host, NULL, NULL, error);
}

typedef struct
{
  int hidden, others; /* how many filters are hidden, and how many of the rest are no styles */
  gboolean covers;    /* a style lies on one of those others */
} Stack;

static Stack
survey (GimpLayer *layer)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));
  gboolean is_under_style = FALSE;
  Stack stack = { 0 };

  for (GimpDrawableFilter **filter = filters; *filter; filter++)
    if (!gimp_drawable_filter_get_visible (*filter))
      stack.hidden++;
    else if (lq_filter_is_style (*filter))
      is_under_style = TRUE;
    else
      {
        stack.others++;
        stack.covers |= is_under_style;
      }
  return stack;
}

/* GIMP 3.2 moves a vector layer back to its path when the file is opened, even if it was rasterized. */
static gboolean
can_hold_pixels (GimpLayer *layer)
{
  return !GIMP_IS_GROUP_LAYER (layer) && strcmp (G_OBJECT_TYPE_NAME (layer), "GimpVectorLayer") != 0;
}

/* The plain layer into which copies of the host's styles can be merged one by one, or NULL. */
static GimpLayer *
find_target (GimpLayer *host)
{
  Stack stack = survey (host);

  if (can_hold_pixels (host))
    return stack.covers ? NULL : host;

  g_autofree GimpLayer **children = lq_layer_children (NULL, host);
  GimpLayer *base = lq_holder_base (host);

  return base && base == children[0] && can_hold_pixels (base) && !gimp_layer_get_mask (host)
                 && stack.hidden + stack.others == 0
             ? base
             : NULL;
}

gboolean
lq_host_check_rasterize (GimpLayer *host, GError **error)
{
  GimpLayer *target = find_target (host), *base = lq_holder_base (host);
  GimpLayer *merged = target ? target : host;
  Stack stack = survey (merged);

  for (GimpLayer *layer = base ? base : host; layer; layer = lq_layer_parent (layer))
    {
      GimpItem *item = GIMP_ITEM (layer);
      g_autofree char *name = gimp_item_get_name (item);

      if (gimp_item_get_lock_content (item) || gimp_item_get_lock_position (item))
        return lq_fail (error, LQ_ERROR_INVALID, _ ("the layer “%s” is locked"), name);
      if (layer == base && !target && !gimp_item_get_visible (item))
        return lq_fail (error, LQ_ERROR_INVALID, _ ("the style of “%s” is hidden"), name);
      if (layer == merged && stack.hidden > 0 && (!target || (target != host && stack.others > 0)))
        return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP would delete the hidden filters of “%s”"), name);
    }
  return lq_host_check_shown (host, error);
}

/* GIMP 3.0 merges a stack of filters into a buffer that starts left of and above the layer's corner, which
 * shows correctly but is saved and exported shifted. Merging one filter that makes the box grow mends that.
 */
static void
mend_corner (GimpLayer *layer)
{
  gboolean locked = gimp_layer_get_lock_alpha (layer);
  GimpDrawableFilter *unseen_outline = lq_filter_new (layer, NULL, NULL);

  lq_filter_set_json (unseen_outline,
                      "{ \"lacquer\": 1, \"effects\": [{ \"effect\": \"outline\", \"color\": \"#0000\" }] }");
  gimp_layer_set_lock_alpha (layer, FALSE);
  gimp_drawable_merge_filter (GIMP_DRAWABLE (layer), unseen_outline);
  gimp_layer_set_lock_alpha (layer, locked);
}

/* GIMP turns a group into a plain layer, whatever it holds. */
static GimpLayer *
make_plain (GimpLayer *layer)
{
  GimpImage *image = lq_layer_image (layer);
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));
  GimpGroupLayer *group = gimp_group_layer_new (image, name);

  lq_layer_set_blending (GIMP_LAYER (group), lq_layer_get_blending (layer));
  lq_layer_insert_above (GIMP_LAYER (group), layer);
  lq_layer_set_blending (layer, lq_plain_blending);
  gimp_image_reorder_item (image, GIMP_ITEM (layer), GIMP_ITEM (group), 0);
  layer = gimp_group_layer_merge (group);
  gimp_item_set_name (GIMP_ITEM (layer), name);
  return layer;
}

/* GIMP joins an image's layers into one graph only when it first draws or merges them, and until then no
 * layer has a backdrop. Drawing would take in the whole image, so this merges two empty pixels. */
static void
connect_layers (GimpLayer *layer)
{
  GimpImage *image = lq_layer_image (layer);
  g_autofree GimpLayer **selected = gimp_image_get_selected_layers (image);
  GimpLayer *pixel = NULL;

  for (int i = 0; i < 2; i++)
    {
      pixel = gimp_layer_new (image, "", 1, 1, gimp_drawable_type_with_alpha (GIMP_DRAWABLE (layer)), 100,
                              GIMP_LAYER_MODE_NORMAL);
      gimp_image_insert_layer (image, pixel, NULL, 0);
    }
  gimp_image_remove_layer (image, gimp_image_merge_down (image, pixel, GIMP_EXPAND_AS_NECESSARY));
  if (*selected)
    gimp_image_set_selected_layers (image, (const GimpLayer **) selected);
}

GimpLayer *
lq_layer_merge_filters (GimpLayer *layer)
{
  gboolean visible = gimp_item_get_visible (GIMP_ITEM (layer));
  LqLayerMask mask = lq_layer_read_mask (layer);

  /* GIMP leaves a mask at its old size when a stack of filters makes the layer grow. */
  if (mask.values)
    gimp_layer_remove_mask (layer, GIMP_MASK_DISCARD);
  /* A hidden layer has no backdrop. */
  lq_layer_set_visible (layer, TRUE);
  connect_layers (layer);
  if (GIMP_IS_GROUP_LAYER (layer))
    {
      /* Merging a pass-through group would delete the layers below it. */
      if (gimp_layer_get_mode (layer) == GIMP_LAYER_MODE_PASS_THROUGH)
        gimp_layer_set_mode (layer, GIMP_LAYER_MODE_NORMAL);
      layer = gimp_group_layer_merge (GIMP_GROUP_LAYER (layer));
    }
  else
    {
      gimp_layer_add_alpha (layer);
      gimp_drawable_merge_filters (GIMP_DRAWABLE (layer));
    }
  if (!can_hold_pixels (layer))
    layer = make_plain (layer);
  if (lq_is_gimp_3_0 ())
    mend_corner (layer);
  lq_layer_put_mask (layer, mask);
  lq_layer_set_visible (layer, visible);
  return layer;
}

/* Gives a holder's base the pixels that the holder's style was drawn on. */
static void
take_place_of_holder (GimpLayer *base, GimpLayer *holder)
{
  GimpDrawableFilter *style = lq_layer_style_filter (base);

  lq_holder_dissolve (holder);
  if (survey (base).others > 0 || (style && gimp_drawable_filter_get_visible (style)))
    lq_layer_merge_filters (base);
  gimp_layer_add_alpha (base);
  if (gimp_layer_get_mask (base))
    gimp_layer_remove_mask (base, gimp_layer_get_apply_mask (base) ? GIMP_MASK_APPLY : GIMP_MASK_DISCARD);
}

/* Only the last filter of a layer makes up for the linear light of the groups round it. */
static GimpDrawableFilter *
copy_for_merging (GimpLayer *target, GimpDrawableFilter *style, gboolean is_last)
{
  GimpDrawableFilter *copy = lq_filter_new (target, style, NULL);
  int lightness = 0;

  g_object_get (gimp_drawable_filter_get_config (copy), LQ_LIGHTNESS_PROPERTY, &lightness, NULL);
  if (is_last && lightness == LQ_LIGHTNESS_OF_SWATCH)
    g_object_set (gimp_drawable_filter_get_config (copy), LQ_LIGHTNESS_PROPERTY, LQ_LIGHTNESS_BAKED, NULL);
  return copy;
}

GimpLayer *
lq_host_rasterize (GimpLayer *host)
{
  GimpLayer *target = find_target (host);

  lq_layer_mix_as_swatch (host);
  /* Merging the whole stack uses what GIMP has already drawn, but on 3.0 it takes a second pass. */
  if (!target || (target == host && survey (host).others == 0 && !lq_is_gimp_3_0 ()))
    return lq_layer_merge_filters (host);

  g_autoptr (GPtrArray) styles = lq_layer_filters (host, TRUE);
  g_autoptr (GPtrArray) shown = g_ptr_array_new (), copies = g_ptr_array_new ();

  for (guint i = 0; i < styles->len; i++)
    if (gimp_drawable_filter_get_visible (styles->pdata[i]))
      {
        g_ptr_array_add (shown, styles->pdata[i]);
        g_ptr_array_add (copies, copy_for_merging (target, styles->pdata[i],
                                                   styles->pdata[i] == lq_layer_top_effect (host)));
      }
  lq_layer_swap_filters (host, shown, NULL);

  gboolean unlocks = target != host && gimp_layer_get_lock_alpha (target);

  if (unlocks)
    gimp_layer_set_lock_alpha (target, FALSE);
  if (target != host)
    take_place_of_holder (target, host);

  gboolean visible = gimp_item_get_visible (GIMP_ITEM (target));

  lq_layer_set_visible (target, TRUE);
  connect_layers (target);
  gimp_layer_add_alpha (target);
  /* GIMP puts a filter that is to be merged under all the others. */
  for (guint i = copies->len; i-- > 0;)
    gimp_drawable_merge_filter (GIMP_DRAWABLE (target), copies->pdata[i]);
  lq_layer_set_visible (target, visible);
  if (unlocks)
    gimp_layer_set_lock_alpha (target, TRUE);
  gimp_drawable_update (GIMP_DRAWABLE (target), 0, 0, -1, -1);
  return target;
}
