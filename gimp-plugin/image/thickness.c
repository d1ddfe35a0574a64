#include "image/thickness.h"

#include "layers/host.h"
#include "layers/tree.h"
#include "library/fit.h"

#define STRIP_HEIGHT 64
/* Paint that is fainter than this share of 255 is no shape. */
#define FAINTEST 64

/* The pixels that lie in runs of each length, from 0 to `longest`. */
typedef struct
{
  int longest;
  gint64 *pixels;
} Runs;

/* Takes a run one pixel further, or counts it if it has ended. */
static inline void
step (Runs *runs, int *length, gboolean is_shape)
{
  if (!is_shape)
    runs->pixels[*length] += *length;
  *length = is_shape ? *length + 1 : 0;
}

/* The length that `share` of the pixels' runs do not exceed. */
static int
percentile (const Runs *runs, double share)
{
  gint64 total = 0, below = 0;
  int length = 0;

  for (int i = 0; i <= runs->longest; i++)
    total += runs->pixels[i];
  while ((double) below < share * (double) total)
    below += runs->pixels[++length];
  return length;
}

static double
measure (GimpLayer *base)
{
  GimpLayerMask *mask = gimp_layer_get_mask (base);
  g_autoptr (GeglBuffer) paint = gimp_drawable_get_buffer (GIMP_DRAWABLE (base));
  g_autoptr (GeglBuffer) veil =
      mask && gimp_layer_get_apply_mask (base) ? gimp_drawable_get_buffer (GIMP_DRAWABLE (mask)) : NULL;
  const Babl *format = babl_format_with_space ("R'G'B'A u8", gegl_buffer_get_format (paint));
  int width = gegl_buffer_get_width (paint), height = gegl_buffer_get_height (paint);
  g_autofree gint64 *across_pixels = g_new0 (gint64, width + 1), *down_pixels = g_new0 (gint64, height + 1);
  Runs across = { width, across_pixels }, down = { height, down_pixels };
  g_autofree int *columns = g_new0 (int, width);
  g_autofree guint8 *colors = g_malloc_n (width, (gsize) 4 * STRIP_HEIGHT),
                    *shown = g_malloc_n (width, STRIP_HEIGHT);

  /* The empty row below the layer ends the last runs. */
  for (int y = 0; y <= height; y++)
    {
      GeglRectangle strip = { 0, y, width, STRIP_HEIGHT };
      gsize start = (gsize) width * (y % STRIP_HEIGHT);
      int row = 0;

      if (start == 0)
        gegl_buffer_get (paint, &strip, 1, format, colors, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
      if (start == 0 && veil)
        gegl_buffer_get (veil, &strip, 1, babl_format ("Y u8"), shown, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
      for (int x = 0; x < width; x++)
        {
          gboolean is_shape = y < height && colors[4 * (start + x) + 3] >= FAINTEST
                              && (!veil || shown[start + x] >= FAINTEST);

          step (&across, &row, is_shape);
          step (&down, &columns[x], is_shape);
        }
      step (&across, &row, FALSE);
    }
  return MIN (MIN (percentile (&across, 0.5), percentile (&down, 0.5)), percentile (&down, 0.9) / 4.0);
}

double
lq_layer_thickness (GimpLayer *layer)
{
  double *known = g_object_get_data (G_OBJECT (layer), "thickness");

  if (!known)
    {
      known = g_new (double, 1);
      *known = lq_layer_is_attached (layer) ? measure (lq_host_base (layer)) : 0;
      g_object_set_data_full (G_OBJECT (layer), "thickness", known, g_free);
    }
  return *known;
}

double
lq_layer_fit (const LqStyle *style, GimpLayer *layer)
{
  return lq_style_fit_factor (style, lq_layer_thickness (layer));
}
