/* The layers are, from the bottom up: the coats outside the layer, then a group with the layer's alpha as its
 * mask, which holds the fill and the coats inside. Every group passes through, so modes reach the backdrop.
 */
#include "layers/split.h"

#include <string.h>

#include "layers/coats.h"
#include "layers/modes.h"
#include "layers/pixels.h"
#include "layers/styles.h"

typedef struct
{
  GimpImage *image;
  GeglRectangle box;   /* of every new layer */
  GimpLayer *sides[2]; /* at LQ_COAT_OUTSIDE and LQ_COAT_INSIDE */
  GeglBuffer *cover;   /* its alpha is how much of the backdrop the inside hides so far; NULL for none */
} Split;

/* Effects blend on gamma-encoded values, and show as Normal where there is nothing to blend with. */
static void
set_blending (GimpLayer *layer, GimpLayerMode mode)
{
  gimp_layer_set_mode (layer, mode);
  gimp_layer_set_blend_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR);
  gimp_layer_set_composite_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR);
  gimp_layer_set_composite_mode (layer, GIMP_LAYER_COMPOSITE_UNION);
}

static GimpLayer *
add_group (GimpImage *image, GimpLayer *parent, int position, const char *name)
{
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, name));

  gimp_image_insert_layer (image, group, parent, position);
  set_blending (group, GIMP_LAYER_MODE_PASS_THROUGH);
  return group;
}

static GimpLayer *
add_layer (Split *split, GimpLayer *parent, const char *name, GeglBuffer *pixels, double opacity,
           LqBlendMode mode)
{
  GimpImageType type =
      gimp_image_get_base_type (split->image) == GIMP_GRAY ? GIMP_GRAYA_IMAGE : GIMP_RGBA_IMAGE;
  GimpLayer *layer = gimp_layer_new (split->image, name, split->box.width, split->box.height, type,
                                     100 * opacity, GIMP_LAYER_MODE_NORMAL);

  set_blending (layer, lq_layer_mode (mode)->mode);
  gimp_layer_set_offsets (layer, split->box.x, split->box.y);
  gimp_image_insert_layer (split->image, layer, parent, 0);
  lq_drawable_write (GIMP_DRAWABLE (layer), pixels);
  return layer;
}

/* `values` has one channel, "Y float" as GIMP's masks do. */
static void
add_mask (GimpLayer *group, GeglBuffer *values)
{
  GimpLayerMask *mask = gimp_layer_create_mask (group, GIMP_ADD_MASK_BLACK);

  gimp_layer_add_mask (group, mask);
  gimp_layer_set_edit_mask (group, FALSE);
  if (values)
    lq_drawable_write (GIMP_DRAWABLE (mask), values);
}

/* `picture` may be NULL, which hides the group. */
static void
mask_with_alpha (GimpLayer *group, GeglBuffer *picture)
{
  const GeglRectangle *box = picture ? gegl_buffer_get_extent (picture) : NULL;
  g_autoptr (GeglBuffer) values = picture ? gegl_buffer_new (box, babl_format ("Y float")) : NULL;

  if (picture)
    {
      GeglBufferIterator *tiles =
          gegl_buffer_iterator_new (values, box, 0, NULL, GEGL_ACCESS_WRITE, GEGL_ABYSS_NONE, 1);

      while (gegl_buffer_iterator_next (tiles))
        gegl_buffer_get (picture, &tiles->items[0].roi, 1, babl_format ("A float"), tiles->items[0].data,
                         GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
    }
  add_mask (group, values);
}

/* Moves what `parent` holds into a new group inside it. NULL if it holds nothing. */
static GimpLayer *
gather (Split *split, GimpLayer *parent, const char *name)
{
  g_autofree GimpItem **children = gimp_item_get_children (GIMP_ITEM (parent));
  GimpLayer *group = *children ? add_group (split->image, parent, 0, name) : NULL;

  for (int i = 0; children[i]; i++)
    gimp_image_reorder_item (split->image, children[i], GIMP_ITEM (group), i);
  return group;
}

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
set_alpha (float *pixel, float alpha)
{
  pixel[0] = pixel[1] = pixel[2] = 0;
  pixel[3] = alpha;
}

static void
keep_below_coat (const float *const *inputs, gconstpointer coat, float *output)
{
  set_alpha (output, kept_below (inputs[0][3], hiding_of (coat, inputs[0])));
}

/* The inputs are the layer and, unless it is empty, the cover. */
static void
keep_below_layer (const float *const *inputs, gconstpointer unused, float *output)
{
  set_alpha (output, kept_below (inputs[0][3], inputs[1][3]));
}

/* The inputs are a coat's paint and, unless it is empty, the cover. */
static void
cover_with_coat (const float *const *inputs, gconstpointer data, float *output)
{
  const LqCoat *coat = data;
  float before = inputs[1][3], band = inputs[0][3], added = band * hiding_of (coat, inputs[0]);

  set_alpha (output, added + before * (1 - (coat->replaces ? band : added)));
}

static void
make_flat (const float *const *inputs, gconstpointer alpha, float *output)
{
  memcpy (output, inputs[0], 3 * sizeof (float));
  output[3] = *(const float *) alpha;
}

static void
update_cover (Split *split, const LqCoat *coat, GeglBuffer *paint)
{
  g_autoptr (GeglBuffer) before = split->cover;

  split->cover = lq_combine (&split->box, (GeglBuffer *[]) { paint, before, NULL }, cover_with_coat, coat);
}

static void
pull_to_neutral (const float *const *inputs, gconstpointer data, float *output)
{
  const LqCoat *coat = data;
  float neutral = lq_layer_mode (coat->mode)->neutral, coverage = inputs[0][3];
  float strength = (float) coat->opacity * (coat->replaces ? 1 : coverage);

  for (int channel = 0; channel < 3; channel++)
    output[channel] = neutral + strength * (inputs[0][channel] - neutral);
  output[3] = coat->replaces ? coverage : (float) (coverage > 0);
}

static void
make_grey (const float *const *inputs, gconstpointer level, float *output)
{
  output[0] = output[1] = output[2] = *(const float *) level;
  output[3] = (float) (inputs[0][3] > 0);
}

/* A layer that `rule` makes from `paint`, and that only changes what is already there. */
static void
add_adjustment (Split *split, GimpLayer *parent, const char *name, LqBlendMode mode, GeglBuffer *paint,
                LqPixelRule *rule, gconstpointer data)
{
  g_autoptr (GeglBuffer) pixels = lq_combine (&split->box, (GeglBuffer *[]) { paint, NULL }, rule, data);

  if (pixels)
    gimp_layer_set_composite_mode (add_layer (split, parent, name, pixels, 1, mode),
                                   GIMP_LAYER_COMPOSITE_CLIP_TO_BACKDROP);
}

static void
add_paint (Split *split, GimpLayer *parent, const LqCoat *coat, GeglBuffer *paint)
{
  const LqLayerMode *mode = lq_layer_mode (coat->mode);
  float limit = (float) (mode->overshoot > 0);

  if (mode->pulls)
    add_adjustment (split, parent, _ (coat->label), coat->mode, paint, pull_to_neutral, coat);
  else
    add_layer (split, parent, _ (coat->label), paint, coat->opacity, coat->mode);
  if (mode->overshoot)
    add_adjustment (split, parent, _ ("Keep in Range"),
                    mode->overshoot > 0 ? LQ_BLEND_DARKEN : LQ_BLEND_LIGHTEN, paint, make_grey, &limit);
}

static void
add_coat (Split *split, const LqCoat *coat, GeglBuffer *paint)
{
  LqCoatPlace side = coat->place == LQ_COAT_OUTSIDE ? LQ_COAT_OUTSIDE : LQ_COAT_INSIDE;
  gboolean is_solid = coat->opacity == 1 && coat->mode == LQ_BLEND_NORMAL;
  GimpLayer *below =
      coat->replaces && !is_solid ? gather (split, split->sides[side], _ ("Under the Outline")) : NULL;

  if (below)
    {
      g_autoptr (GeglBuffer) kept =
          lq_combine (&split->box, (GeglBuffer *[]) { paint, NULL }, keep_below_coat, coat);

      mask_with_alpha (below, kept);
    }
  add_paint (split, split->sides[side], coat, paint);
  if (side == LQ_COAT_INSIDE)
    update_cover (split, coat, paint);
}

static void
reset_cover (Split *split, GeglBuffer *repainted, float alpha)
{
  g_clear_object (&split->cover);
  split->cover = lq_combine (&split->box, (GeglBuffer *[]) { repainted, NULL }, make_flat, &alpha);
}

/* Returns the layer's own coat. */
static GeglBuffer *
fill_groups (Split *split, GimpLayer *root, GeglNode *node, const GArray *coats, const Babl *space)
{
  const LqCoat *list = (LqCoat *) coats->data;
  guint own = 0;

  while (list[own].place != LQ_COAT_LAYER)
    own++;

  GeglBuffer *repainted = lq_coat_draw (node, own, space);
  gboolean has_interior = own > 0 && list[own - 1].place == LQ_COAT_IN_LAYER;

  reset_cover (split, repainted, 1);

  GimpLayer *fill =
      add_layer (split, split->sides[LQ_COAT_INSIDE], _ (list[own].label), split->cover, 1, LQ_BLEND_NORMAL);

  for (guint i = 0; i < coats->len; i++)
    {
      g_autoptr (GeglBuffer) paint = i == own ? NULL : lq_coat_draw (node, i, space);

      if (i == own)
        {
          gimp_layer_set_opacity (has_interior && list[i].opacity < 1
                                      ? gather (split, split->sides[LQ_COAT_INSIDE], _ ("Interior"))
                                      : fill,
                                  100 * list[i].opacity);
          reset_cover (split, repainted, (float) list[i].opacity);
        }
      else if (list[i].place != LQ_COAT_UNDER)
        add_coat (split, &list[i], paint);
      else
        {
          add_paint (split, root, &list[i], paint);
          for (gsize side = 0; side < G_N_ELEMENTS (split->sides); side++)
            gimp_image_raise_item_to_top (split->image, GIMP_ITEM (split->sides[side]));
        }
    }
  return repainted;
}

static void
mask_sides (Split *split, GeglBuffer *repainted)
{
  GimpLayer *outside = split->sides[LQ_COAT_OUTSIDE];
  g_autofree GimpItem **outer_coats = gimp_item_get_children (GIMP_ITEM (outside));
  g_autoptr (GeglBuffer) kept =
      lq_combine (&split->box, (GeglBuffer *[]) { repainted, split->cover, NULL }, keep_below_layer, NULL);

  mask_with_alpha (split->sides[LQ_COAT_INSIDE], repainted);
  if (*outer_coats)
    mask_with_alpha (outside, kept);
  else
    gimp_image_remove_layer (split->image, outside);
}

static void
take_over (GimpLayer *root, GimpLayer *layer)
{
  GimpLayerMask *mask = gimp_layer_get_mask (layer);
  GimpLayerMode mode = gimp_layer_get_mode (layer);

  if (mode != GIMP_LAYER_MODE_NORMAL && mode != GIMP_LAYER_MODE_NORMAL_LEGACY)
    gimp_layer_set_mode (root, mode);
  gimp_layer_set_opacity (root, gimp_layer_get_opacity (layer));
  if (mask && gimp_layer_get_apply_mask (layer))
    {
      g_autoptr (GeglBuffer) values = lq_drawable_read (GIMP_DRAWABLE (mask));

      add_mask (root, values);
    }
  gimp_item_set_visible (GIMP_ITEM (root), gimp_item_get_visible (GIMP_ITEM (layer)));
  gimp_item_set_visible (GIMP_ITEM (layer), FALSE);
}

GimpLayer *
lq_layer_split (GimpLayer *layer, GError **error)
{
  GimpItem *item = GIMP_ITEM (layer);
  Split split = { gimp_item_get_image (item) };
  g_autoptr (LqStyle) style = lq_layer_get_style (layer, error);

  if (!style)
    return NULL;
  if (gimp_image_get_base_type (split.image) == GIMP_INDEXED)
    {
      g_set_error_literal (error, LQ_ERROR, LQ_ERROR_INVALID, _ ("convert the image to RGB first"));
      return NULL;
    }

  g_autoptr (GeglBuffer) source = lq_layer_read (layer, FALSE);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (GArray) coats = NULL;
  GeglNode *node = lq_coats_node (graph, source, style, &coats);
  g_autofree char *own_name = gimp_item_get_name (item);
  g_autofree char *name = g_strdup_printf (_ ("%s (effects)"), own_name);
  GimpLayer *root = add_group (split.image, GIMP_LAYER (gimp_item_get_parent (item)),
                               gimp_image_get_item_position (split.image, item), name);

  split.box = gegl_node_get_bounding_box (node);
  split.sides[LQ_COAT_OUTSIDE] = add_group (split.image, root, 0, _ ("Outside"));
  split.sides[LQ_COAT_INSIDE] = add_group (split.image, root, 0, _ ("Inside"));

  g_autoptr (GeglBuffer) repainted =
      fill_groups (&split, root, node, coats, babl_format_get_space (gegl_buffer_get_format (source)));

  mask_sides (&split, repainted);
  g_clear_object (&split.cover);
  take_over (root, layer);
  return root;
}
