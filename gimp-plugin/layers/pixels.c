#include "layers/pixels.h"

#include "layers/filter.h"
#include "layers/scratch.h"
#include "layers/tree.h"
#include "style/json.h"

/* A node of `graph` that draws `style` on `source`. */
static GeglNode *
styled_node (GeglNode *graph, GeglBuffer *source, const LqStyle *style)
{
  g_autofree char *json = lq_style_to_json (style);
  GeglNode *styled = gegl_node_new_child (graph, "operation", LQ_OPERATION, "style", json, NULL);

  gegl_node_link (gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", source, NULL),
                  styled);
  return styled;
}

GeglBuffer *
lq_render (GeglBuffer *source, const LqStyle *style)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  const Babl *format = babl_format_with_space ("R'G'B'A float", gegl_buffer_get_format (source));
  g_autoptr (GeglBuffer) precise = gegl_buffer_new (gegl_buffer_get_extent (source), format);

  /* The operation rounds its result if its input has 8 bits. */
  gegl_buffer_copy (source, NULL, GEGL_ABYSS_NONE, precise, gegl_buffer_get_extent (source));

  GeglNode *styled = styled_node (graph, precise, style);
  GeglRectangle box = gegl_node_get_bounding_box (styled);
  GeglBuffer *result = gegl_buffer_new (&box, format);

  gegl_node_blit_buffer (styled, result, &box, 0, GEGL_ABYSS_NONE);
  return result;
}

GeglRectangle
lq_styled_box (const GeglRectangle *box, const LqStyle *style)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (GeglBuffer) blank = gegl_buffer_new (box, babl_format ("R'G'B'A u8"));

  return gegl_node_get_bounding_box (styled_node (graph, blank, style));
}

GeglRectangle
lq_drawable_box (GimpDrawable *drawable)
{
  GeglRectangle box = { 0, 0, gimp_drawable_get_width (drawable), gimp_drawable_get_height (drawable) };

  gimp_drawable_get_offsets (drawable, &box.x, &box.y);
  return box;
}

GeglRectangle
lq_canvas_box (GimpLayer *layer)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (layer));

  return (GeglRectangle) { 0, 0, gimp_image_get_width (image), gimp_image_get_height (image) };
}

/* Where the layer's filters can draw, from `first` down. GIMP does not tell how far others' filters reach,
 * so they get the canvas. */
static GeglRectangle
drawn_box (GimpLayer *layer, gsize first)
{
  GeglRectangle box = lq_drawable_box (GIMP_DRAWABLE (layer)), canvas = lq_canvas_box (layer);
  g_autofree GimpLayer **children = lq_layer_children (NULL, layer);
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));

  for (GimpLayer **child = children; *child; child++)
    {
      GeglRectangle child_box = drawn_box (*child, 0);

      gegl_rectangle_bounding_box (&box, &box, &child_box);
    }
  for (gsize i = gimp_core_object_array_get_length ((GObject **) filters); i-- > first;)
    {
      g_autoptr (LqStyle) style =
          lq_filter_is_style (filters[i]) ? lq_filter_get_style (filters[i], NULL) : NULL;

      if (style)
        box = lq_styled_box (&box, style);
      else
        gegl_rectangle_bounding_box (&box, &box, &canvas);
    }
  return box;
}

/* An empty image with the size and the colors of `model`. */
static GimpImage *
new_scratch_image (GimpImage *model)
{
  GimpImageBaseType type = gimp_image_get_base_type (model) == GIMP_GRAY ? GIMP_GRAY : GIMP_RGB;
  GimpImage *image = lq_scratch_adopt (gimp_image_new_with_precision (
      gimp_image_get_width (model), gimp_image_get_height (model), type, gimp_image_get_precision (model)));
  g_autoptr (GimpColorProfile) profile = gimp_image_get_color_profile (model);

  if (profile)
    gimp_image_set_color_profile (image, profile);
  return image;
}

static void
show_plainly (GimpLayer *layer)
{
  lq_layer_set_visible (layer, TRUE);
  if (gimp_layer_get_mask (layer))
    gimp_layer_remove_mask (layer, GIMP_MASK_DISCARD);
  lq_layer_set_blending (layer, lq_plain_blending);
}

GeglBuffer *
lq_drawable_read (GimpDrawable *drawable)
{
  GeglRectangle box = lq_drawable_box (drawable);
  g_autoptr (GeglBuffer) remote = gimp_drawable_get_buffer (drawable);
  GeglBuffer *pixels = gegl_buffer_new (&box, gegl_buffer_get_format (remote));

  gegl_buffer_copy (remote, NULL, GEGL_ABYSS_NONE, pixels, &box);
  return pixels;
}

/* GIMP gives a plug-in a layer's pixels only without any filter, or as part of a group. */
GeglBuffer *
lq_filter_read_input (GimpLayer *layer, GimpDrawableFilter *filter)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (layer));
  gsize below = 1;

  while (filters[below - 1] != filter)
    below++;

  GeglRectangle own = lq_drawable_box (GIMP_DRAWABLE (layer)), box = drawn_box (layer, below);

  if (!filters[below] && gegl_rectangle_equal (&own, &box))
    return lq_drawable_read (GIMP_DRAWABLE (layer));

  GimpImage *scratch = new_scratch_image (lq_layer_image (layer));
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (scratch, ""));
  GimpLayer *twin = gimp_layer_new_from_drawable (GIMP_DRAWABLE (layer), scratch);
  GimpLayer *room =
      gimp_layer_new (scratch, "", box.width, box.height,
                      gimp_drawable_type_with_alpha (GIMP_DRAWABLE (group)), 100, GIMP_LAYER_MODE_NORMAL);

  gimp_layer_set_offsets (room, box.x, box.y);
  gimp_image_insert_layer (scratch, group, NULL, 0);
  gimp_image_insert_layer (scratch, room, group, 0);
  gimp_image_insert_layer (scratch, twin, group, 0);
  lq_restore_masks (lq_layer_image (layer), layer, scratch, twin);
  show_plainly (twin);

  g_autofree GimpDrawableFilter **twin_filters = gimp_drawable_get_filters (GIMP_DRAWABLE (twin));

  for (gsize i = 0; i < below; i++)
    gimp_drawable_filter_delete (twin_filters[i]);

  GeglBuffer *pixels = lq_drawable_read (GIMP_DRAWABLE (group));

  lq_scratch_delete (scratch);
  return pixels;
}

static GimpLayer *
twin_in (GimpImage *copy, GimpLayer *layer)
{
  GimpLayer *parent = lq_layer_parent (layer);
  g_autofree GimpLayer **siblings = lq_layer_children (copy, parent ? twin_in (copy, parent) : NULL);

  return siblings[gimp_image_get_item_position (lq_layer_image (layer), GIMP_ITEM (layer))];
}

/* In a copy of the image, all else is hidden. Only a pass-through group lets a layer see beyond its siblings.
 */
GeglBuffer *
lq_layer_read_backdrop (GimpLayer *layer)
{
  GimpImage *copy = lq_scratch_copy (lq_layer_image (layer));
  GimpLayer *twin = twin_in (copy, layer);
  gboolean sees_below = TRUE;

  lq_layer_set_visible (twin, FALSE);
  for (GimpLayer *parent = NULL; twin; twin = parent)
    {
      g_autofree GimpLayer **siblings = lq_layer_children (copy, parent = lq_layer_parent (twin));
      int position = gimp_image_get_item_position (copy, GIMP_ITEM (twin));

      for (int i = 0; siblings[i]; i++)
        if (i < position || (i > position && !sees_below))
          lq_layer_set_visible (siblings[i], FALSE);
      if (!parent)
        break;

      g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (parent));

      for (GimpDrawableFilter **filter = filters; *filter; filter++)
        gimp_drawable_filter_delete (*filter);
      sees_below &= gimp_layer_get_mode (parent) == GIMP_LAYER_MODE_PASS_THROUGH;
      show_plainly (parent);
      gimp_layer_set_mode (parent, GIMP_LAYER_MODE_PASS_THROUGH);
    }

  GimpLayer *shown = gimp_layer_new_from_visible (copy, copy, NULL);

  gimp_image_insert_layer (copy, shown, NULL, 0);

  GeglBuffer *pixels = lq_drawable_read (GIMP_DRAWABLE (shown));

  lq_scratch_delete (copy);
  return pixels;
}

void
lq_drawable_write (GimpDrawable *drawable, GeglBuffer *pixels)
{
  g_autoptr (GeglBuffer) target = gimp_drawable_get_buffer (drawable);
  GeglRectangle box = lq_drawable_box (drawable);

  gegl_buffer_copy (pixels, &box, GEGL_ABYSS_NONE, target, gegl_buffer_get_extent (target));
  gegl_buffer_flush (target);
  gimp_drawable_update (drawable, 0, 0, -1, -1);
}

LqLayerMask
lq_layer_read_mask (GimpLayer *layer)
{
  if (!gimp_layer_get_mask (layer))
    return (LqLayerMask) { 0 };
  gegl_init (NULL, NULL);
  return (LqLayerMask) { lq_drawable_read (GIMP_DRAWABLE (gimp_layer_get_mask (layer))),
                         gimp_layer_get_apply_mask (layer), gimp_layer_get_show_mask (layer) };
}

void
lq_layer_put_mask (GimpLayer *layer, LqLayerMask mask)
{
  if (!mask.values)
    return;
  lq_drawable_write (lq_layer_add_black_mask (layer), mask.values);
  gimp_layer_set_apply_mask (layer, mask.is_applied);
  gimp_layer_set_show_mask (layer, mask.is_shown);
  g_object_unref (mask.values);
}

static gint64
mask_area (GimpLayer *layer)
{
  GimpDrawable *mask = GIMP_DRAWABLE (gimp_layer_get_mask (layer));

  return mask ? (gint64) gimp_drawable_get_width (mask) * gimp_drawable_get_height (mask) : 0;
}

void
lq_restore_masks (GimpImage *image, GimpLayer *group, GimpImage *copy,
                  GimpLayer *twin) /* NOLINT(misc-no-recursion) */
{
  g_autofree GimpLayer **originals = lq_layer_children (image, group),
                       **twins = lq_layer_children (copy, twin);

  for (int i = 0; originals[i] && twins[i]; i++)
    if (GIMP_IS_GROUP_LAYER (originals[i]) && GIMP_IS_GROUP_LAYER (twins[i]))
      {
        lq_restore_masks (image, originals[i], copy, twins[i]);
        if (mask_area (twins[i]) == mask_area (originals[i]))
          continue;
        if (gimp_layer_get_mask (twins[i]))
          gimp_layer_remove_mask (twins[i], GIMP_MASK_DISCARD);
        lq_layer_put_mask (twins[i], lq_layer_read_mask (originals[i]));
      }
}

GeglBuffer *
lq_buffer_from_pixbuf (GdkPixbuf *pixbuf)
{
  GeglRectangle box = { 0, 0, gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf) };
  GeglBuffer *buffer = gegl_buffer_new (&box, babl_format ("R'G'B'A u8"));

  gegl_buffer_set (buffer, &box, 0, gimp_pixbuf_get_format (pixbuf), gdk_pixbuf_read_pixels (pixbuf),
                   gdk_pixbuf_get_rowstride (pixbuf));
  return buffer;
}

GdkPixbuf *
lq_pixbuf_from_buffer (GeglBuffer *buffer, const GeglRectangle *area, double scale)
{
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, area->width, area->height);

  if (pixbuf)
    gegl_buffer_get (buffer, area, scale, gimp_pixbuf_get_format (pixbuf), gdk_pixbuf_get_pixels (pixbuf),
                     gdk_pixbuf_get_rowstride (pixbuf), GEGL_ABYSS_NONE);
  return pixbuf;
}
