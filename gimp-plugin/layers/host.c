#include "layers/host.h"

#include "layers/filter.h"
#include "layers/tree.h"

/* One byte of Changes, on a host. XCF files store it. */
#define PARASITE "lacquer-host"

typedef enum
{
  IS_HOLDER = 1 << 0,
  WAS_PASS_THROUGH = 1 << 1,
  HAD_AUTO_SPACE = 1 << 2,
} Changes;

static guint
read_changes (GimpLayer *layer)
{
  GimpParasite *parasite = gimp_item_get_parasite (GIMP_ITEM (layer), PARASITE);
  guint32 size = 0;
  const guint8 *data = parasite ? gimp_parasite_get_data (parasite, &size) : NULL;
  guint changes = size > 0 ? *data : 0;

  g_clear_pointer (&parasite, gimp_parasite_free);
  return changes;
}

/* It is not undoable, because GIMP loses count of its undo groups when it undoes a parasite. The
 * changes are read only while the host has a style, and written anew with its first one. */
static void
write_changes (GimpLayer *layer, guint8 changes)
{
  GimpParasite *parasite = gimp_parasite_new (PARASITE, GIMP_PARASITE_PERSISTENT, 1, &changes);

  if (changes != read_changes (layer))
    gimp_item_attach_parasite (GIMP_ITEM (layer), parasite);
  gimp_parasite_free (parasite);
}

void
lq_group_make_holder (GimpLayer *group)
{
  write_changes (group, IS_HOLDER);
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
  if (!GIMP_IS_GROUP_LAYER (layer) || !(read_changes (layer) & IS_HOLDER))
    return NULL;

  g_autofree GimpLayer **children = lq_layer_children (NULL, layer);
  GimpLayer **child = children;

  for (; *child && child[1]; child++)
    if (!is_clipped (*child))
      return NULL;
  return *child;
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
  int above = is_lowest (layer) ? gimp_image_get_item_position (image, GIMP_ITEM (layer)) - 1 : -1;

  g_ptr_array_add (layers, layer);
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
  lq_layer_insert_above (holder, base);
  lq_group_make_holder (holder);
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
switch_alpha_lock (gpointer layer, gpointer unused)
{
  if (gimp_item_is_valid (layer))
    gimp_layer_set_lock_alpha (layer, !gimp_layer_get_lock_alpha (layer));
}

/* A group's alpha lock holds for all that is in it, a holder too. Locking each child instead protects the
 * same pixels. */
static void
hand_alpha_lock_down (GimpLayer *group, GSList **relocked)
{
  if (!group)
    return;
  hand_alpha_lock_down (lq_layer_parent (group), relocked);
  if (!gimp_layer_get_lock_alpha (group))
    return;

  g_autofree GimpLayer **children = lq_layer_children (NULL, group);
  GSList *switched = g_slist_prepend (NULL, group);

  for (GimpLayer **child = children; *child; child++)
    if (!gimp_layer_get_lock_alpha (*child))
      switched = g_slist_prepend (switched, *child);
  g_slist_foreach (switched, switch_alpha_lock, NULL);
  *relocked = g_slist_concat (switched, *relocked);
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

  hand_alpha_lock_down (lq_layer_parent (readying.host), &readying.relocked);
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
      readying.changes |= IS_HOLDER;
    }
  /* Effects are designed on gamma-encoded values. In linear light their shadows come out lighter. */
  if (!style && gimp_layer_get_composite_space (readying.host) == GIMP_LAYER_COLOR_SPACE_AUTO)
    {
      gimp_layer_set_composite_space (readying.host, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
      readying.changes |= HAD_AUTO_SPACE;
    }
  return readying;
}

static GimpLayer *
take_back (GimpLayer *host, guint changes)
{
  if (changes & HAD_AUTO_SPACE
      && gimp_layer_get_composite_space (host) == GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL)
    gimp_layer_set_composite_space (host, GIMP_LAYER_COLOR_SPACE_AUTO);
  if (changes & IS_HOLDER)
    host = lq_holder_dissolve (host);
  if (changes & WAS_PASS_THROUGH && GIMP_IS_GROUP_LAYER (host)
      && gimp_layer_get_mode (host) == GIMP_LAYER_MODE_NORMAL)
    change_mode (host, GIMP_LAYER_MODE_PASS_THROUGH);
  return host;
}

void
lq_readying_cancel (LqReadying *readying)
{
  if (lq_layer_is_attached (readying->host))
    take_back (readying->host, readying->changes);
  g_slist_foreach (readying->relocked, switch_alpha_lock, NULL);
  g_clear_pointer (&readying->relocked, g_slist_free);
}

void
lq_readying_keep (LqReadying *readying)
{
  guint earlier = read_changes (readying->host) & (lq_layer_style_filter (readying->host) ? ~0U : IS_HOLDER);

  write_changes (readying->host, earlier | readying->changes);
  g_clear_pointer (&readying->relocked, g_slist_free);
}

GimpLayer *
lq_host_release (GimpLayer *host)
{
  GimpLayer *left = take_back (host, read_changes (host));

  return left == host || lq_layer_style_filter (left) ? left : lq_host_release (left);
}
