#include "layers/host.h"

#include "layers/ancestors.h"
#include "layers/filter.h"
#include "layers/tree.h"

#define HOLDER_PARASITE "lacquer-holder"

/* XCF files store these values. */
typedef enum
{
  GOT_HOLDER = 1 << 0,
  WAS_PASS_THROUGH = 1 << 1,
  HAD_AUTO_SPACE = 1 << 2,
} Changes;

void
lq_group_make_holder (GimpLayer *group)
{
  GimpParasite *parasite = gimp_parasite_new (HOLDER_PARASITE, GIMP_PARASITE_PERSISTENT, 1, "");

  gimp_item_attach_parasite (GIMP_ITEM (group), parasite);
  gimp_parasite_free (parasite);
}

static gboolean
was_made_holder (GimpLayer *group)
{
  g_auto (GStrv) names = gimp_item_get_parasite_list (GIMP_ITEM (group));

  return names && g_strv_contains ((const char *const *) names, HOLDER_PARASITE);
}

static gboolean
is_clipped (GimpLayer *layer)
{
  return gimp_layer_get_composite_mode (layer) == GIMP_LAYER_COMPOSITE_CLIP_TO_BACKDROP;
}

/* A holder into which the user has put other layers is a group like any other. */
GimpLayer *
lq_holder_base (GimpLayer *layer)
{
  if (!GIMP_IS_GROUP_LAYER (layer) || !was_made_holder (layer))
    return NULL;

  g_autofree GimpLayer **children = lq_layer_children (NULL, layer);
  GimpLayer **child = children;

  for (; *child && child[1]; child++)
    if (!is_clipped (*child))
      return NULL;
  return *child;
}

GimpLayer *
lq_host_base (GimpLayer *layer)
{
  GimpLayer *base = lq_holder_base (layer);

  return base ? lq_host_base (base) : layer;
}

GimpLayer *
lq_layer_host (GimpLayer *layer)
{
  GimpLayer *parent = NULL;

  while ((parent = lq_layer_parent (layer)) && lq_holder_base (parent) == layer)
    layer = parent;
  return layer;
}

/* Whether a layer that is clipped to its backdrop sees only `layer` when it lies on that. */
static gboolean
is_lowest (GimpLayer *layer)
{
  GimpImage *image = lq_layer_image (layer);
  GimpLayer *parent = lq_layer_parent (layer);
  g_autofree GimpLayer **siblings = lq_layer_children (image, parent);

  for (int i = gimp_image_get_item_position (image, GIMP_ITEM (layer)) + 1; siblings[i]; i++)
    if (gimp_item_get_visible (GIMP_ITEM (siblings[i])))
      return FALSE;
  return !parent || gimp_layer_get_mode (parent) != GIMP_LAYER_MODE_PASS_THROUGH;
}

/* The layer, then those that are clipped to it, from the bottom up. */
static GPtrArray *
with_clipped_layers (GimpLayer *layer)
{
  GimpImage *image = lq_layer_image (layer);
  g_autofree GimpLayer **siblings = lq_layer_children (image, lq_layer_parent (layer));
  GPtrArray *layers = g_ptr_array_new ();
  int above = gimp_image_get_item_position (image, GIMP_ITEM (layer)) - 1;

  g_ptr_array_add (layers, layer);
  if (above < 0 || !is_clipped (siblings[above]) || !is_lowest (layer))
    return layers;
  for (; above >= 0 && is_clipped (siblings[above]); above--)
    g_ptr_array_add (layers, siblings[above]);
  return layers;
}

static GimpLayer *
hold (const GPtrArray *layers)
{
  GimpLayer *base = layers->pdata[0];
  GimpImage *image = lq_layer_image (base);
  g_autofree char *base_name = gimp_item_get_name (GIMP_ITEM (base));
  g_autofree char *name = g_strdup_printf (_ ("%s (style)"), base_name);
  GimpLayer *holder = GIMP_LAYER (gimp_group_layer_new (image, name));

  lq_layer_set_blending (holder, lq_layer_get_blending (base));
  lq_group_make_holder (holder);
  lq_layer_insert_above (holder, base);
  lq_layer_set_blending (base, lq_plain_blending);
  for (guint i = 0; i < layers->len; i++)
    gimp_image_reorder_item (image, layers->pdata[i], GIMP_ITEM (holder), 0);
  return holder;
}

GimpLayer *
lq_holder_dissolve (GimpLayer *layer)
{
  GimpImage *image = lq_layer_image (layer);
  GimpLayer *base = lq_holder_base (layer);
  g_autofree GimpLayer **children = lq_layer_children (image, layer);
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));

  if (!base || *filters || gimp_layer_get_mask (layer) || (children[1] && !is_lowest (layer)))
    return layer;

  LqBlending blending = lq_layer_get_blending (layer);

  blending.opacity *= gimp_layer_get_opacity (base) / 100;
  lq_layer_set_blending (base, blending);
  for (GimpLayer **child = children; *child; child++)
    {
      gimp_image_reorder_item (image, GIMP_ITEM (*child), GIMP_ITEM (lq_layer_parent (layer)),
                               gimp_image_get_item_position (image, GIMP_ITEM (layer)));
      if (!gimp_item_get_visible (GIMP_ITEM (layer)))
        lq_layer_set_visible (*child, FALSE);
    }
  gimp_image_remove_layer (image, layer);
  return base;
}

static void
change_mode (GimpLayer *layer, GimpLayerMode mode)
{
  LqBlending blending = lq_layer_get_blending (layer);

  blending.mode = mode;
  lq_layer_set_blending (layer, blending);
}

static gboolean
cuts_effects (GimpLayer *layer)
{
  return gimp_layer_get_mask (layer) || gimp_layer_get_lock_alpha (layer)
         || gimp_item_get_lock_position (GIMP_ITEM (layer));
}

LqReadying
lq_layer_ready (GimpLayer *layer)
{
  LqReadying readying = { lq_layer_host (layer) };
  GimpDrawableFilter *style = lq_layer_style_filter (readying.host);
  g_autoptr (GPtrArray) held = with_clipped_layers (readying.host);

  readying.around = lq_ancestors_ready (readying.host);
  /* A filter on a pass-through group gets the backdrop with the group's layers already on it. */
  if (gimp_layer_get_mode (readying.host) == GIMP_LAYER_MODE_PASS_THROUGH)
    {
      change_mode (readying.host, GIMP_LAYER_MODE_NORMAL);
      readying.changes |= WAS_PASS_THROUGH;
    }
  /* A style under another filter cannot move out without changing their order. */
  if ((held->len > 1 || cuts_effects (readying.host))
      && !(style && lq_filter_is_covered (readying.host, style)))
    {
      readying.host = hold (held);
      readying.changes |= GOT_HOLDER;
    }
  /* Effects are designed on gamma-encoded values. In linear light their shadows come out lighter. */
  if (!style && gimp_layer_get_composite_space (readying.host) == GIMP_LAYER_COLOR_SPACE_AUTO)
    {
      gimp_layer_set_composite_space (readying.host, lq_gamma_space (readying.host));
      readying.changes |= HAD_AUTO_SPACE;
    }
  return readying;
}

static void
restore_space (GimpLayer *host, guint changes)
{
  if (changes & HAD_AUTO_SPACE && lq_is_gamma_space (gimp_layer_get_composite_space (host)))
    gimp_layer_set_composite_space (host, GIMP_LAYER_COLOR_SPACE_AUTO);
}

static void
restore_mode (GimpLayer *layer, guint changes)
{
  if (changes & WAS_PASS_THROUGH && GIMP_IS_GROUP_LAYER (layer)
      && gimp_layer_get_mode (layer) == GIMP_LAYER_MODE_NORMAL)
    change_mode (layer, GIMP_LAYER_MODE_PASS_THROUGH);
}

void
lq_readying_cancel (LqReadying *readying)
{
  GimpLayer *host = readying->host;

  if (lq_layer_is_attached (host))
    {
      restore_space (host, readying->changes);
      restore_mode (readying->changes & GOT_HOLDER ? lq_holder_dissolve (host) : host, readying->changes);
    }
  lq_ancestors_restore (readying->around);
  g_clear_pointer (&readying->around, g_array_unref);
}

guint
lq_readying_keep (LqReadying *readying)
{
  g_clear_pointer (&readying->around, g_array_unref);
  return readying->changes;
}

GimpLayer *
lq_host_release (GimpLayer *host, guint changes)
{
  restore_space (host, changes);
  for (GimpLayer *left = NULL; (left = lq_holder_dissolve (host)) != host;)
    host = left;
  if (!lq_layer_style_filter (host))
    restore_mode (host, changes);
  return host;
}
