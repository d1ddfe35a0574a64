/* The layers are, from the bottom up: the coats outside the layer, then a group with the layer's alpha as its
 * mask, which holds the fill and the coats inside. Every group passes through, so modes reach the backdrop.
 * They are made empty, each with the pass that will paint it.
 *
 * The passes keep in `cover` how much of the backdrop the inside hides so far. */
#include "layers/split.h"

#include "layers/coats.h"
#include "layers/lightness.h"
#include "layers/modes.h"
#include "layers/pixels.h"
#include "layers/rasterize.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "style/blend-if.h"

typedef struct
{
  GimpImage *image;
  LqCoats *coats;
  LqBlending blending; /* of a new layer, but for its mode and opacity */
  GimpLayer *root, *outside, *inside, *fill;
  GPtrArray
      *passing; /* the groups that are to pass through; until then GIMP does not draw them between calls */
} Split;

/* A band of coverage b replaces what is below it with paint that hides the share h of the backdrop. Plain
 * layers give that if what is below is first faded to (1 - b) / (1 - b h). */
static float
kept_below (float band, float hiding)
{
  return band * hiding > 0.9999f ? 1 : (1 - band) / (1 - band * hiding);
}

/* How much of what is below it a coat's pixel hides, where its coverage is full. */
static float
hiding_of (const LqCoat *coat, const float *pixel)
{
  float lightness = (pixel[0] + pixel[1] + pixel[2]) / 3;
  float hiding = coat->mode == LQ_BLEND_MULTIPLY ? 1 - lightness
                 : coat->mode == LQ_BLEND_SCREEN ? lightness
                                                 : (float) (coat->mode == LQ_BLEND_NORMAL);

  return hiding * (float) coat->opacity;
}

static void
keep_below_coat (const LqCoat *coat, float *pixel, float *cover)
{
  pixel[3] = kept_below (pixel[3], hiding_of (coat, pixel));
}

static void
keep_below_layer (const LqCoat *coat, float *pixel, float *cover)
{
  pixel[3] = kept_below (pixel[3], *cover);
}

static void
cover_with_coat (const LqCoat *coat, float *pixel, float *cover)
{
  float band = pixel[3], added = band * hiding_of (coat, pixel);

  *cover = added + *cover * (1 - (coat->replaces ? band : added));
}

static void
cover_with_fill (const LqCoat *coat, float *pixel, float *cover)
{
  *cover = hiding_of (coat, pixel);
}

static void
make_opaque (const LqCoat *coat, float *pixel, float *cover)
{
  pixel[3] = 1;
}

static void
pull_to_neutral (const LqCoat *coat, float *pixel, float *cover)
{
  float neutral = lq_layer_mode (coat->mode)->neutral, coverage = pixel[3];
  float strength = (float) coat->opacity * (coat->replaces ? 1 : coverage);

  for (int channel = 0; channel < 3; channel++)
    pixel[channel] = neutral + strength * (pixel[channel] - neutral);
  pixel[3] = coat->replaces ? coverage : (float) (coverage > 0);
}

/* The white or the black that the coat's mode can pass. */
static void
make_limit (const LqCoat *coat, float *pixel, float *cover)
{
  pixel[0] = pixel[1] = pixel[2] = (float) (lq_layer_mode (coat->mode)->overshoot > 0);
  pixel[3] = (float) (pixel[3] > 0);
}

static const LqCoat *
coat_at (const Split *split, guint index)
{
  return &g_array_index (split->coats->list, LqCoat, index);
}

static void
set_mode (const Split *split, GimpLayer *layer, GimpLayerMode mode, double opacity)
{
  LqBlending blending = split->blending;

  blending.mode = mode;
  blending.opacity = 100 * opacity;
  lq_layer_set_blending (layer, blending);
}

static GimpLayer *
new_group (const Split *split, const char *name)
{
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (split->image, name));

  g_ptr_array_add (split->passing, group);
  return group;
}

static GimpLayer *
add_group (const Split *split, GimpLayer *parent, const char *name)
{
  GimpLayer *group = new_group (split, name);

  gimp_image_insert_layer (split->image, group, parent, 0);
  return group;
}

/* A layer that `rule` paints from a coat, in that coat's mode and opacity. */
static GimpLayer *
add_layer (const Split *split, GimpLayer *parent, const char *name, guint coat, LqPixelRule *rule)
{
  const GeglRectangle *box = &split->coats->box;
  GimpImageType type =
      gimp_image_get_base_type (split->image) == GIMP_GRAY ? GIMP_GRAYA_IMAGE : GIMP_RGBA_IMAGE;
  GimpLayer *layer =
      gimp_layer_new (split->image, name, box->width, box->height, type, 100, GIMP_LAYER_MODE_NORMAL);

  set_mode (split, layer, lq_layer_mode (coat_at (split, coat)->mode)->mode, coat_at (split, coat)->opacity);
  gimp_layer_set_offsets (layer, box->x, box->y);
  gimp_image_insert_layer (split->image, layer, parent, 0);
  lq_coats_add_pass (split->coats, coat, rule, GIMP_DRAWABLE (layer), parent == split->inside);
  return layer;
}

static gboolean
is_empty (GimpLayer *group)
{
  g_autofree GimpLayer **children = lq_layer_children (NULL, group);

  return *children == NULL;
}

/* Moves what `parent` holds into a new group inside it. */
static GimpLayer *
gather (const Split *split, GimpLayer *parent, const char *name)
{
  g_autofree GimpLayer **children = lq_layer_children (NULL, parent);
  GimpLayer *group = add_group (split, parent, name);

  for (int i = 0; children[i]; i++)
    gimp_image_reorder_item (split->image, GIMP_ITEM (children[i]), GIMP_ITEM (group), i);
  return group;
}

/* Has a layer only change what is already there. */
static void
make_adjustment (const Split *split, GimpLayer *layer, LqBlendMode mode)
{
  set_mode (split, layer, lq_layer_mode (mode)->mode, 1);
  gimp_layer_set_composite_mode (layer, GIMP_LAYER_COMPOSITE_CLIP_TO_BACKDROP);
}

static void
add_paint (const Split *split, GimpLayer *parent, guint index)
{
  const LqCoat *coat = coat_at (split, index);
  const LqLayerMode *mode = lq_layer_mode (coat->mode);
  GimpLayer *layer = add_layer (split, parent, _ (coat->label), index, mode->pulls ? pull_to_neutral : NULL);

  if (mode->pulls)
    make_adjustment (split, layer, coat->mode);
  if (mode->overshoot)
    make_adjustment (split, add_layer (split, parent, _ ("Keep in Range"), index, make_limit),
                     mode->overshoot > 0 ? LQ_BLEND_DARKEN : LQ_BLEND_LIGHTEN);
}

static void
add_coat (const Split *split, GimpLayer *side, guint index)
{
  const LqCoat *coat = coat_at (split, index);
  gboolean is_solid = coat->opacity == 1 && coat->mode == LQ_BLEND_NORMAL, is_inside = side == split->inside;

  if (coat->replaces && !is_solid && !is_empty (side))
    lq_coats_add_pass (split->coats, index, keep_below_coat,
                       lq_layer_add_black_mask (gather (split, side, _ ("Under the Outline"))), is_inside);
  add_paint (split, side, index);
  if (is_inside)
    lq_coats_add_pass (split->coats, index, cover_with_coat, NULL, TRUE);
}

/* The fill's opacity and mode also hold for the coats that were laid on it. */
static void
finish_fill (const Split *split, guint index)
{
  const LqCoat *coat = coat_at (split, index);
  gboolean has_interior = index > 0 && coat_at (split, index - 1)->place == LQ_COAT_IN_LAYER;
  gboolean is_solid = coat->opacity == 1 && coat->mode == LQ_BLEND_NORMAL;

  if (has_interior)
    set_mode (split, split->fill, GIMP_LAYER_MODE_NORMAL, 1);
  if (has_interior && !is_solid)
    {
      GimpLayer *interior = gather (split, split->inside, _ ("Interior"));

      g_ptr_array_remove (split->passing, interior);
      set_mode (split, interior, lq_layer_mode (coat->mode)->mode, coat->opacity);
    }
  lq_coats_add_pass (split->coats, index, cover_with_fill, NULL, TRUE);
}

static void
add_coats (Split *split)
{
  guint own = split->coats->own;

  split->outside = add_group (split, split->root, _ ("Outside"));
  split->inside = add_group (split, split->root, _ ("Inside"));
  split->fill = add_layer (split, split->inside, _ (coat_at (split, own)->label), own, make_opaque);
  for (guint i = 0; i < split->coats->list->len; i++)
    switch (coat_at (split, i)->place)
      {
      case LQ_COAT_LAYER:
        finish_fill (split, i);
        break;
      case LQ_COAT_UNDER:
        add_paint (split, split->root, i);
        gimp_image_raise_item_to_top (split->image, GIMP_ITEM (split->outside));
        gimp_image_raise_item_to_top (split->image, GIMP_ITEM (split->inside));
        break;
      default:
        add_coat (split, coat_at (split, i)->place == LQ_COAT_OUTSIDE ? split->outside : split->inside, i);
      }
  lq_coats_add_pass (split->coats, own, NULL, lq_layer_add_black_mask (split->inside), TRUE);
  if (!is_empty (split->outside))
    lq_coats_add_pass (split->coats, own, keep_below_layer, lq_layer_add_black_mask (split->outside), FALSE);
}

static void
paint (const Split *split)
{
  g_autoptr (GPtrArray) blank = lq_coats_paint (split->coats);

  for (guint i = 0; i < blank->len; i++)
    if (blank->pdata[i] != split->fill)
      gimp_image_remove_layer (split->image, blank->pdata[i]);
  if (is_empty (split->outside) && g_ptr_array_remove (split->passing, split->outside))
    gimp_image_remove_layer (split->image, split->outside);
}

gboolean
lq_host_check_split (GimpLayer *host, GError **error)
{
  GimpDrawableFilter *style = lq_layer_style_filter (host);
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (host));
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (host));

  if (gimp_image_get_base_type (lq_layer_image (host)) == GIMP_INDEXED)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("convert the image to RGB first"));
  for (GimpDrawableFilter **above = filters; *above != style; above++)
    if (gimp_drawable_filter_get_visible (*above))
      return lq_fail (error, LQ_ERROR_INVALID,
                      _ ("“%s” has a filter above its style, which layers cannot keep"), name);
  if (gimp_drawable_filter_get_opacity (style) < 1
      || gimp_drawable_filter_get_blend_mode (style) != GIMP_LAYER_MODE_REPLACE)
    return lq_fail (error, LQ_ERROR_INVALID,
                    _ ("the style’s filter on “%s” has an opacity or a mode, which layers cannot keep"),
                    name);

  g_autoptr (LqStyle) settings = lq_filter_get_style (style, NULL);

  if (settings && (lq_blend_if_hides (settings->options) || !settings->options->transparency_shapes))
    return lq_fail (error, LQ_ERROR_INVALID,
                    _ ("the style of “%s” has blending options that layers cannot keep"), name);
  return lq_host_check_shown (host, error);
}

/* Whether the live style is first drawn by itself and then laid on the backdrop in a way that single coats
 * cannot be: in another mode, or in linear light. */
static gboolean
needs_isolation (LqBlending host, const LqCoat *own)
{
  if (host.mode != GIMP_LAYER_MODE_NORMAL)
    return host.mode != GIMP_LAYER_MODE_NORMAL_LEGACY;
  return !own->sees_backdrop && !lq_is_gamma_space (host.composite_space);
}

GimpLayer *
lq_host_split (GimpLayer *host)
{
  lq_groups_mix_as_swatch (host);

  LqBlending own = lq_layer_get_blending (host);
  gboolean visible = gimp_item_get_visible (GIMP_ITEM (host));

  /* It and the new group are hidden meanwhile, or GIMP would draw them again at each step. */
  lq_layer_set_visible (host, FALSE);

  /* Effects blend on gamma-encoded values, and show as Normal where there is nothing to blend with. */
  GimpLayerColorSpace space = own.composite_space == GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR
                                  ? own.composite_space
                                  : lq_gamma_space (host);
  Split split = { lq_layer_image (host), .blending = { .blend_space = space,
                                                       .composite_space = space,
                                                       .composite_mode = GIMP_LAYER_COMPOSITE_UNION } };
  g_autoptr (LqCoats) coats = lq_coats_new (host, lq_layer_style_filter (host), space);
  g_autofree char *host_name = gimp_item_get_name (GIMP_ITEM (host));
  g_autofree char *name = g_strdup_printf (_ ("%s (effects)"), host_name);
  g_autoptr (GPtrArray) passing = g_ptr_array_new ();
  gboolean is_isolated = FALSE;

  split.coats = coats;
  split.passing = passing;
  split.root = new_group (&split, name);
  is_isolated = needs_isolation (own, coat_at (&split, coats->own));
  if (!is_isolated && own.composite_mode != GIMP_LAYER_COMPOSITE_AUTO)
    split.blending.composite_mode = own.composite_mode;
  gimp_item_set_visible (GIMP_ITEM (split.root), FALSE);
  lq_layer_insert_above (split.root, host);
  gimp_progress_init (name);
  add_coats (&split);
  paint (&split);
  gimp_progress_end ();
  lq_layer_put_mask (split.root, lq_layer_read_mask (host));
  for (guint i = passing->len; i-- > 0;)
    set_mode (&split, passing->pdata[i], GIMP_LAYER_MODE_PASS_THROUGH, 1);
  if (is_isolated)
    lq_layer_set_blending (split.root, own);
  gimp_layer_set_opacity (split.root, own.opacity);
  gimp_item_set_visible (GIMP_ITEM (split.root), visible);
  return split.root;
}
