#include "layers/tree.h"

#include "style/profile.h"

const LqBlending lq_plain_blending = { .opacity = 100, .mode = GIMP_LAYER_MODE_NORMAL };

gboolean
lq_is_gimp_3_0 (void)
{
  g_autofree char *version = gimp_version ();

  return g_str_has_prefix (version, "3.0.");
}

GimpImage *
lq_layer_image (GimpLayer *layer)
{
  return gimp_item_get_image (GIMP_ITEM (layer));
}

GimpLayer *
lq_layer_parent (GimpLayer *layer)
{
  return GIMP_LAYER (gimp_item_get_parent (GIMP_ITEM (layer)));
}

GimpLayer **
lq_layer_children (GimpImage *image, GimpLayer *group)
{
  if (!group)
    return gimp_image_get_layers (image);
  return GIMP_IS_GROUP_LAYER (group) ? (GimpLayer **) gimp_item_get_children (GIMP_ITEM (group))
                                     : g_new0 (GimpLayer *, 1);
}

static void
add_descendants (GimpImage *image, GimpLayer *group, GPtrArray *layers)
{
  g_autofree GimpLayer **children = lq_layer_children (image, group);

  for (gsize i = gimp_core_object_array_get_length ((GObject **) children); i-- > 0;)
    {
      add_descendants (image, children[i], layers);
      g_ptr_array_add (layers, children[i]);
    }
}

GimpLayer **
lq_image_layers (GimpImage *image)
{
  GPtrArray *layers = g_ptr_array_new ();

  add_descendants (image, NULL, layers);
  g_ptr_array_add (layers, NULL);
  return (GimpLayer **) g_ptr_array_free (layers, FALSE);
}

gboolean
lq_layer_is_attached (GimpLayer *layer)
{
  GimpItem *item = GIMP_ITEM (layer);

  return gimp_item_is_valid (item)
         && gimp_image_get_layer_by_tattoo (lq_layer_image (layer), gimp_item_get_tattoo (item)) == layer;
}

void
lq_layer_insert_above (GimpLayer *layer, GimpLayer *sibling)
{
  GimpImage *image = lq_layer_image (sibling);

  gimp_image_insert_layer (image, layer, lq_layer_parent (sibling),
                           gimp_image_get_item_position (image, GIMP_ITEM (sibling)));
}

void
lq_layer_set_visible (GimpLayer *layer, gboolean visible)
{
  GimpItem *item = GIMP_ITEM (layer);

  if (gimp_item_get_visible (item) == visible)
    return;

  gboolean locked = gimp_item_get_lock_visibility (item);

  gimp_item_set_lock_visibility (item, FALSE);
  gimp_item_set_visible (item, visible);
  gimp_item_set_lock_visibility (item, locked);
}

GimpDrawable *
lq_layer_add_black_mask (GimpLayer *layer)
{
  GimpLayerMask *mask = gimp_layer_create_mask (layer, GIMP_ADD_MASK_BLACK);

  gimp_layer_add_mask (layer, mask);
  gimp_layer_set_edit_mask (layer, FALSE);
  return GIMP_DRAWABLE (mask);
}

GimpLayerColorSpace
lq_gamma_space (GimpLayer *layer)
{
  g_autoptr (GimpColorProfile) profile = gimp_image_get_color_profile (lq_layer_image (layer));

  if (!profile)
    return GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR;
  babl_init ();

  const Babl *space =
      gimp_color_profile_get_space (profile, GIMP_COLOR_RENDERING_INTENT_RELATIVE_COLORIMETRIC, NULL);

  return space && lq_has_srgb_curve (space) ? GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR
                                            : GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL;
}

gboolean
lq_is_gamma_space (GimpLayerColorSpace space)
{
  return space == GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR || space == GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL;
}

LqBlending
lq_layer_get_blending (GimpLayer *layer)
{
  return (LqBlending) { gimp_layer_get_opacity (layer), gimp_layer_get_mode (layer),
                        gimp_layer_get_blend_space (layer), gimp_layer_get_composite_space (layer),
                        gimp_layer_get_composite_mode (layer) };
}

void
lq_layer_set_blending (GimpLayer *layer, LqBlending blending)
{
  gimp_layer_set_opacity (layer, blending.opacity);
  gimp_layer_set_mode (layer, blending.mode); /* This resets the other three. */
  gimp_layer_set_blend_space (layer, blending.blend_space);
  gimp_layer_set_composite_space (layer, blending.composite_space);
  gimp_layer_set_composite_mode (layer, blending.composite_mode);
}
