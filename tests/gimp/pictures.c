#include <math.h>

#include "driver.h"
#include "layers/pixels.h"

GeglBuffer *
own_pixels (GimpLayer *layer)
{
  return lq_drawable_read (GIMP_DRAWABLE (layer));
}

/* The new layer goes into a scratch image, so that looking leaves no step in the undo history. */
GeglBuffer *
look_at (GimpImage *image)
{
  GimpImage *scratch = gimp_image_new_with_precision (1, 1, GIMP_RGB, gimp_image_get_precision (image));
  GimpLayer *shown = gimp_layer_new_from_visible (image, scratch, "Shown");
  GeglBuffer *pixels = NULL;

  gimp_image_insert_layer (scratch, shown, NULL, 0);
  pixels = own_pixels (shown);
  gimp_image_delete (scratch);
  return pixels;
}

GeglBuffer *
load_picture (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file (path, &error);

  if (!pixbuf)
    g_error ("%s", error->message);
  return lq_buffer_from_pixbuf (pixbuf);
}

void
save_picture (GeglBuffer *picture, const char *path)
{
  g_autoptr (GdkPixbuf) pixbuf = lq_pixbuf_from_buffer (picture, gegl_buffer_get_extent (picture), 1);

  g_assert_true (gdk_pixbuf_save (pixbuf, path, "png", NULL, NULL));
}

char *
run_program (const char *format, ...)
{
  g_autofree char *command = NULL;
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int status = 0;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_spawn_command_line_sync (command, &output, NULL, &status, &error)
      || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", command, error->message);
  return output;
}

GeglBuffer *
render_with_gegl (GimpLayer *layer, const char *property)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (layer));
  g_autoptr (GeglBuffer) source = own_pixels (layer);
  const GeglRectangle *box = gegl_buffer_get_extent (source);

  save_picture (source, "gegl-in.png");
  g_free (
      run_program ("gegl gegl-in.png -o gegl-out.png -- lacquer:style '%s' gegl:translate x=%d y=%d "
                   "svg:dst-over aux=[ gegl:color value=transparent ] gegl:crop x=0 y=0 width=%d height=%d",
                   property, box->x, box->y, gimp_image_get_width (image), gimp_image_get_height (image)));
  return load_picture ("gegl-out.png");
}

guint32
pixel_at (GeglBuffer *picture, int x, int y)
{
  guint32 pixel = 0;

  gegl_buffer_get (picture, GEGL_RECTANGLE (x, y, 1, 1), 1, babl_format ("R'G'B'A u8"), &pixel,
                   GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  pixel = GUINT32_FROM_BE (pixel);
  return (pixel & 0xff) ? pixel : 0;
}

guint32
shown_at (GimpImage *image, int x, int y)
{
  g_autoptr (GeglBuffer) shown = look_at (image);

  return pixel_at (shown, x, y);
}

static void
save_pair (const char *folder, GeglBuffer *a, GeglBuffer *b)
{
  static int count;
  g_autofree char *first = g_strdup_printf ("%s/%02d-a.png", folder, count);
  g_autofree char *second = g_strdup_printf ("%s/%02d-b.png", folder, count++);

  save_picture (a, first);
  save_picture (b, second);
}

int
levels_between (GeglBuffer *a, GeglBuffer *b)
{
  const GeglRectangle *box = gegl_buffer_get_extent (a);
  gsize size = 4 * (gsize) box->width * box->height;
  g_autofree guint8 *first = g_malloc (size), *second = g_malloc (size);
  double most = 0;

  gegl_buffer_get (a, box, 1, babl_format ("R'G'B'A u8"), first, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  gegl_buffer_get (b, box, 1, babl_format ("R'G'B'A u8"), second, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  for (gsize i = 0; i < size; i++)
    {
      gsize alpha = i | 3;
      double difference =
          i == alpha ? first[i] - second[i] : (first[i] * first[alpha] - second[i] * second[alpha]) / 255.0;

      most = MAX (most, fabs (difference));
    }
  if (most > 3 && g_getenv ("LACQUER_DIFFERENCES"))
    save_pair (g_getenv ("LACQUER_DIFFERENCES"), a, b);
  return (int) lround (most);
}

int
levels_from (GimpImage *image, GeglBuffer *expected)
{
  g_autoptr (GeglBuffer) shown = look_at (image);

  return levels_between (shown, expected);
}

GeglBuffer *
composite_of (GeglBuffer *below, GeglBuffer *above, const char *json)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *node = gegl_node_new_child (graph, "operation", "lacquer:composite", "style", json, NULL);
  GeglBuffer *result = gegl_buffer_new (gegl_buffer_get_extent (below), babl_format ("R'G'B'A float"));

  gegl_node_link (gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", below, NULL),
                  node);
  gegl_node_connect (gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", above, NULL),
                     "output", node, "aux");
  gegl_node_blit_buffer (node, result, gegl_buffer_get_extent (below), 0, GEGL_ABYSS_NONE);
  return result;
}
