#include "dialog/layer-sample.h"

#include <math.h>

#include "layers/host.h"
#include "layers/pixels.h"
#include "layers/scratch.h"
#include "layers/tree.h"

#define LONGEST_SIDE 700.0
/* The backdrop is a square of this many times the layer's longer side. */
#define BACKDROP_SPAN 1.6
#define LEAST_BACKDROP_SIDE 500

static GdkPixbuf *
read_small (GimpDrawable *drawable, double scale)
{
  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (drawable);
  GeglRectangle box = { 0, 0, (int) ceil (gegl_buffer_get_width (pixels) * scale),
                        (int) ceil (gegl_buffer_get_height (pixels) * scale) };

  return lq_pixbuf_from_buffer (pixels, &box, scale);
}

static void
apply_mask (GdkPixbuf *pixels, GimpLayerMask *mask, double scale)
{
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (GIMP_DRAWABLE (mask));
  int width = gdk_pixbuf_get_width (pixels);
  g_autofree guint8 *shown = g_malloc (width);

  for (int y = 0; y < gdk_pixbuf_get_height (pixels); y++)
    {
      guint8 *row = gdk_pixbuf_get_pixels (pixels) + (gsize) y * gdk_pixbuf_get_rowstride (pixels);

      gegl_buffer_get (buffer, GEGL_RECTANGLE (0, y, width, 1), scale, babl_format ("Y u8"), shown,
                       GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_CLAMP);
      for (int x = 0; x < width; x++)
        row[4 * x + 3] = row[4 * x + 3] * shown[x] / 255;
    }
}

/* Hides what stands for `layer` in `copy`, a duplicate of its image, and all that lies above it. Returns the
 * twin of `layer`. */
static GimpLayer *
hide_from (GimpImage *copy, GimpLayer *layer, gboolean itself)
{
  GimpLayer *parent = lq_layer_parent (layer);
  g_autofree GimpLayer **siblings = lq_layer_children (copy, parent ? hide_from (copy, parent, FALSE) : NULL);
  int position = gimp_image_get_item_position (lq_layer_image (layer), GIMP_ITEM (layer));

  for (int i = 0; i < position + itself; i++)
    lq_layer_set_visible (siblings[i], FALSE);
  return siblings[position];
}

static GdkPixbuf *
read_backdrop (GimpLayer *layer, double scale)
{
  GeglRectangle box = lq_drawable_box (GIMP_DRAWABLE (layer));
  int side = MAX (LEAST_BACKDROP_SIDE, (int) (BACKDROP_SPAN * MAX (box.width, box.height)));
  GeglRectangle area = { (int) floor (scale * (box.x + (box.width - side) / 2.0)),
                         (int) floor (scale * (box.y + (box.height - side) / 2.0)), (int) (scale * side),
                         (int) (scale * side) };
  GimpImage *copy = lq_scratch_copy (lq_layer_image (layer));
  GimpLayer *below = NULL;
  GdkPixbuf *backdrop = NULL;

  hide_from (copy, lq_layer_host (layer), TRUE);
  below = gimp_layer_new_from_visible (copy, copy, "");
  gimp_image_insert_layer (copy, below, NULL, 0);

  GeglBuffer *pixels = gimp_drawable_get_buffer (GIMP_DRAWABLE (below));

  backdrop = lq_pixbuf_from_buffer (pixels, &area, scale);
  g_object_unref (pixels);
  lq_scratch_delete (copy);
  return backdrop;
}

gboolean
lq_layer_sample_read (LqLayerSample *sample, GimpLayer *layer, gboolean with_backdrop)
{
  if ((!sample->layer || (with_backdrop && !sample->backdrop)) && !lq_layer_is_attached (layer))
    return FALSE;
  if (!sample->layer)
    {
      GeglRectangle box = lq_drawable_box (GIMP_DRAWABLE (layer));
      GimpLayerMask *mask = gimp_layer_get_mask (layer);

      sample->scale = MIN (1, LONGEST_SIDE / MAX (box.width, box.height));
      sample->layer = read_small (GIMP_DRAWABLE (layer), sample->scale);
      if (mask && gimp_layer_get_apply_mask (layer))
        apply_mask (sample->layer, mask, sample->scale);
    }
  if (with_backdrop && !sample->backdrop)
    sample->backdrop = read_backdrop (layer, sample->scale);
  return TRUE;
}

GdkPixbuf *
lq_layer_sample_backdrop (const LqLayerSample *sample, double zoom, int width, int height)
{
  GdkPixbuf *backdrop = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  double side = zoom * gdk_pixbuf_get_width (sample->backdrop);

  gdk_pixbuf_composite_color (sample->backdrop, backdrop, 0, 0, width, height, round ((width - side) / 2),
                              round ((height - side) / 2), zoom, zoom, GDK_INTERP_BILINEAR, 255, 0, 0,
                              GIMP_CHECK_SIZE, 0x666666, 0x999999);
  return backdrop;
}
