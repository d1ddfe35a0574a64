#include "batch/image.h"

#include <string.h>

#include "batch/orientation.h"
#include "layers/pixels.h"
#include "layers/styles.h"

/* `box`, widened to every pixel of `pixels` that is not transparent. Tells whether they are all opaque. */
static gboolean
survey (GeglBuffer *pixels, GeglRectangle *box)
{
  const GeglRectangle *all = gegl_buffer_get_extent (pixels);
  g_autofree float *row = g_new (float, (gsize) 4 * all->width);
  gboolean is_opaque = TRUE;

  for (int y = all->y; y < all->y + all->height; y++)
    {
      gegl_buffer_get (pixels, GEGL_RECTANGLE (all->x, y, all->width, 1), 1, NULL, row, GEGL_AUTO_ROWSTRIDE,
                       GEGL_ABYSS_NONE);
      for (int x = 0; x < all->width; x++)
        {
          is_opaque &= row[4 * x + 3] >= 1;
          if (row[4 * x + 3] > 0)
            gegl_rectangle_bounding_box (box, box, GEGL_RECTANGLE (all->x + x, y, 1, 1));
        }
    }
  return is_opaque;
}

/* Gives the layer the styled `picture`, and widens `canvas` to hold it. */
static void
style_layer (GimpLayer *layer, GeglBuffer *picture, LqLayout layout, const LqStyle *style,
             GeglRectangle *canvas)
{
  g_autoptr (GeglBuffer) styled = lq_render (picture, style);
  GeglRectangle own = lq_drawable_box (GIMP_DRAWABLE (layer)), painted = own;
  gboolean may_lack_alpha = !gimp_drawable_has_alpha (GIMP_DRAWABLE (layer));

  if ((layout == LQ_DOCUMENT || may_lack_alpha) && !survey (styled, &painted))
    gimp_layer_add_alpha (layer);

  /* Frames and sprites of one size must come out at one size, whatever they paint. */
  GeglRectangle box = layout == LQ_ICON_SIZES ? own
                      : layout == LQ_DOCUMENT ? painted
                                              : *gegl_buffer_get_extent (styled);

  gimp_layer_resize (layer, box.width, box.height, own.x - box.x, own.y - box.y);
  lq_drawable_write (GIMP_DRAWABLE (layer), styled);
  gegl_rectangle_bounding_box (canvas, canvas, &box);
}

static void
draw_over (GeglBuffer *frame, GeglBuffer *patch)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (GeglBuffer) below = gegl_buffer_dup (frame);
  GeglNode *over = gegl_node_new_child (graph, "operation", "svg:src-over", NULL);

  gegl_node_link (gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", below, NULL),
                  over);
  gegl_node_connect (gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", patch, NULL),
                     "output", over, "aux");
  gegl_node_blit_buffer (over, frame, gegl_buffer_get_extent (patch), 0, GEGL_ABYSS_NONE);
}

/* The loader writes into each layer's name what happens to the patch before it: "(replace)" clears its box,
 * and "(!)" brings back what it covered. */
static void
style_frames (GList *layers, const LqStyle *style, GeglRectangle *canvas)
{
  g_autoptr (GeglBuffer) frame = gegl_buffer_new (canvas, babl_format ("R'G'B'A u8")),
                         covered = gegl_buffer_dup (frame);
  GeglRectangle last = { 0 };

  for (; layers; layers = layers->next)
    {
      g_autofree char *name = gimp_item_get_name (layers->data);
      g_autoptr (GeglBuffer) patch = lq_drawable_read (layers->data);

      if (strstr (name, "(replace)"))
        gegl_buffer_clear (frame, &last);
      else if (strstr (name, "(!)"))
        gegl_buffer_copy (covered, &last, GEGL_ABYSS_NONE, frame, &last);
      last = *gegl_buffer_get_extent (patch);
      gegl_buffer_copy (frame, &last, GEGL_ABYSS_NONE, covered, &last);
      draw_over (frame, patch);
      style_layer (layers->data, frame, LQ_DIFFERENCES, style, canvas);
    }
}

/* Puts what the document shows on top, and its layers into a hidden group below that. */
static GimpLayer *
set_layers_aside (GimpImage *image, GList *bottom_up)
{
  GimpLayer *shown = gimp_layer_new_from_visible (image, image, _ ("Styled"));
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, _ ("Original")));

  gimp_item_set_visible (GIMP_ITEM (group), FALSE);
  gimp_image_insert_layer (image, group, NULL, 0);
  for (GList *layer = bottom_up; layer; layer = layer->next)
    gimp_image_reorder_item (image, layer->data, GIMP_ITEM (group), 0);
  gimp_image_insert_layer (image, shown, NULL, 0);
  return shown;
}

gboolean
lq_batch_style_image (GimpImage *image, LqLayout layout, const LqStyle *style, GError **error)
{
  lq_turn_upright (image);
  if (gimp_image_get_base_type (image) != GIMP_RGB)
    gimp_image_convert_rgb (image);

  g_autoptr (GList) layers = g_list_reverse (gimp_image_list_layers (image));
  GeglRectangle canvas = { 0, 0, gimp_image_get_width (image), gimp_image_get_height (image) };

  if (layout == LQ_DOCUMENT)
    {
      GimpLayer *shown = set_layers_aside (image, layers);

      g_list_free (layers);
      layers = g_list_append (NULL, shown);
    }
  if (layout == LQ_DIFFERENCES)
    style_frames (layers, style, &canvas);
  else
    for (GList *layer = layers; layer; layer = layer->next)
      {
        g_autoptr (GeglBuffer) picture = lq_drawable_read (layer->data);

        style_layer (layer->data, picture, layout, style, &canvas);
      }
  gimp_image_resize (image, canvas.width, canvas.height, -canvas.x, -canvas.y);
  return TRUE;
}
