#include "layers/lightness.h"

#include "layers/filter.h"
#include "layers/tree.h"
#include "style/notes.h"

gboolean
lq_layer_has_swatch_lightness (GimpLayer *layer)
{
  GimpDrawableFilter *filter = lq_layer_top_effect (layer);
  int lightness = LQ_LIGHTNESS_OF_HOST;

  if (filter)
    g_object_get (gimp_drawable_filter_get_config (filter), LQ_LIGHTNESS_PROPERTY, &lightness, NULL);
  return lightness != LQ_LIGHTNESS_OF_HOST;
}

static void
change_space (GimpLayer *layer, gboolean to_gamma)
{
  GimpLayerColorSpace space = gimp_layer_get_composite_space (layer);

  if (gimp_layer_get_mode (layer) == GIMP_LAYER_MODE_NORMAL
      && (to_gamma ? space == GIMP_LAYER_COLOR_SPACE_AUTO : lq_is_gamma_space (space)))
    gimp_layer_set_composite_space (layer, to_gamma ? lq_gamma_space (layer) : GIMP_LAYER_COLOR_SPACE_AUTO);
}

/* A group with a filter of ours is the end of what the layer's own filter looks at. */
static void
change_outwards (GimpLayer *layer, gboolean to_gamma)
{
  if (!lq_layer_has_swatch_lightness (layer))
    return;
  do
    change_space (layer, to_gamma);
  while ((layer = lq_layer_parent (layer)) && !lq_layer_top_effect (layer));
}

void
lq_layer_mix_as_swatch (GimpLayer *layer)
{
  if (gimp_layer_get_composite_space (layer) == GIMP_LAYER_COLOR_SPACE_AUTO
      && lq_layer_has_swatch_lightness (layer))
    change_space (layer, TRUE);
}

void
lq_groups_mix_as_swatch (GimpLayer *layer)
{
  change_outwards (layer, TRUE);
}

void
lq_image_mix_as_swatch (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);

  for (GimpLayer **layer = layers; *layer; layer++)
    lq_groups_mix_as_swatch (*layer);
}

void
lq_image_mix_by_default (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);

  for (GimpLayer **layer = layers; *layer; layer++)
    change_outwards (*layer, FALSE);
}
