#include "gegl/gimp-grounds.h"

#include <math.h>
#include <string.h>

#include "kernels/lift.h"

#define FAINTEST 1e-4f

/* Straight alpha. Colors are gamma-encoded unless a name says otherwise. */
typedef struct
{
  float color[3], alpha;
} Pixel;

typedef struct
{
  const LqGrounds *grounds;
  gsize count;
  const Babl *to_light, *from_light;
  Pixel *scratch;
} Batch;

static Batch
new_batch (const LqGrounds *grounds, gsize count, Pixel *scratch)
{
  const Babl *gamma = lq_picture_format (grounds->buffers->scene, LQ_FLOATS),
             *light = lq_picture_format (grounds->buffers->scene, LQ_LINEAR_FLOATS);

  return (Batch) { grounds, count, babl_fish (gamma, light), babl_fish (light, gamma), scratch };
}

static void
convert (const Batch *batch, const Babl *fish, Pixel *pixels)
{
  babl_process (fish, pixels, batch->scratch, (long) batch->count);
  memcpy (pixels, batch->scratch, batch->count * sizeof *pixels);
}

/* A ground's pixels, encoded as GIMP mixes them. */
static void
read_ground (const LqGrounds *grounds, int index, LqRect rect, Pixel *pixels)
{
  const LqScene *scene = grounds->buffers->scene;
  GeglRectangle area = lq_rect_to_gegl (scene, lq_rect_move (rect, grounds->place->x, grounds->place->y));

  if (grounds->pixels[index])
    gegl_buffer_get (
        grounds->pixels[index], &area, 1,
        lq_picture_format (scene, grounds->place->grounds[index].in_light ? LQ_LINEAR_FLOATS : LQ_FLOATS),
        pixels, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  else
    memset (pixels, 0, (gsize) area.width * area.height * sizeof *pixels);
}

static Pixel
lay_on (Pixel above, Pixel below)
{
  float kept = below.alpha * (1 - above.alpha), alpha = above.alpha + kept;

  for (int c = 0; c < 3; c++)
    above.color[c] = alpha > 0 ? (above.color[c] * above.alpha + below.color[c] * kept) / alpha : 0;
  above.alpha = alpha;
  return above;
}

/* Colors stay from 0 to 1 only with more alpha. That is added on opaque ground, where it does not show, in
 * steps that a group of 8 bits holds. */
static float
raise_alpha (Pixel wanted, Pixel below, float alpha)
{
  if (below.alpha < LQ_OPAQUE_ALPHA)
    return alpha;
  for (int c = 0; c < 3; c++)
    alpha = fmaxf (alpha, lq_alpha_to_reach (below.color[c], wanted.color[c]));
  return ceilf (255 * alpha - 0.01f) / 255;
}

/* The pixel of at least `alpha` that gives `wanted` when laid on `below`. */
static Pixel
lift (Pixel wanted, Pixel below, float alpha)
{
  alpha = below.alpha < LQ_OPAQUE_ALPHA ? (wanted.alpha - below.alpha) / (1 - below.alpha)
                                        : raise_alpha (wanted, below, alpha);
  alpha = CLAMP (alpha, FAINTEST, 1);
  for (int c = 0; c < 3; c++)
    wanted.color[c] = (wanted.color[c] * wanted.alpha - below.color[c] * below.alpha * (1 - alpha)) / alpha;
  wanted.alpha = alpha;
  return wanted;
}

/* Has `pixels` change from the encoding of one ground to that of another. -1 stands for gamma. */
static void
reencode (const Batch *batch, Pixel *pixels, int from, int to)
{
  const LqGround *grounds = batch->grounds->place->grounds;
  gboolean was_light = from >= 0 && grounds[from].in_light, is_light = to >= 0 && grounds[to].in_light;

  if (was_light != is_light)
    convert (batch, is_light ? batch->to_light : batch->from_light, pixels);
}

/* What the first `n_grounds` show together. `each` has a batch of pixels for each. */
static void
flatten (const Batch *batch, const Pixel *each, int n_grounds, Pixel *flat)
{
  memcpy (flat, each, batch->count * sizeof *flat);
  for (int ground = 1; ground < n_grounds; ground++)
    {
      reencode (batch, flat, ground - 1, ground);
      for (gsize i = 0; i < batch->count; i++)
        flat[i] = lay_on (flat[i], each[ground * batch->count + i]);
    }
  reencode (batch, flat, n_grounds - 1, -1);
}

/* `flat` is room for a batch, and `designed` is used up. */
static void
relight (const Batch *batch, const Pixel *each, Pixel *designed, Pixel *flat, Pixel *result)
{
  int n_grounds = batch->grounds->place->n_grounds;

  flatten (batch, each, n_grounds, flat);
  for (gsize i = 0; i < batch->count; i++)
    result[i] = lay_on (designed[i], flat[i]);
  /* The layer also has to hide enough of any translucent layer in its group. */
  if (n_grounds > 1)
    {
      convert (batch, batch->to_light, flat);
      babl_process (batch->to_light, result, batch->scratch, (long) batch->count);
      for (gsize i = 0; i < batch->count; i++)
        designed[i].alpha = fminf (raise_alpha (batch->scratch[i], flat[i], designed[i].alpha), 1);
    }
  for (int ground = n_grounds - 1; ground >= 0; ground--)
    {
      reencode (batch, result, ground + 1 < n_grounds ? ground + 1 : -1, ground);
      for (gsize i = 0; i < batch->count; i++)
        {
          float clear = 1 - designed[i].alpha;

          for (int inner = 0; inner < ground; inner++)
            clear *= 1 - each[inner * batch->count + i].alpha;
          result[i] = lift (result[i], each[ground * batch->count + i], 1 - clear);
        }
    }
  reencode (batch, result, 0, -1);
}

static gsize
count_pixels (LqRect rect)
{
  return (gsize) lq_rect_width (rect) * lq_rect_height (rect);
}

static void
read_pixels (gpointer data, LqSource source, LqRect rect, gpointer pixels, int row_bytes)
{
  const LqGrounds *grounds = data;
  const LqScene *scene = grounds->buffers->scene;
  int n_open = grounds->place->n_open, width = lq_rect_width (rect);

  if (source == LQ_SOURCE_LAYER || n_open < 2)
    {
      grounds->plain.read (grounds->plain.data, source, rect, pixels, row_bytes);
      return;
    }

  g_autofree Pixel *each = g_new (Pixel, (gsize) (n_open + 2) * width);
  Pixel *flat = each + (gsize) n_open * width;
  Batch batch = new_batch (grounds, width, flat + width);
  const Babl *fish =
      babl_fish (lq_picture_format (scene, LQ_FLOATS), lq_picture_format (scene, scene->reads));

  for (int y = rect.top; y < rect.bottom; y++)
    {
      for (int ground = 0; ground < n_open; ground++)
        read_ground (grounds, ground, (LqRect) { rect.left, y, rect.right, y + 1 },
                     each + (gsize) ground * width);
      flatten (&batch, each, n_open, flat);
      babl_process (fish, flat, (char *) pixels + (gsize) (y - rect.top) * row_bytes, width);
    }
}

/* Most pixels are solid or empty, so the others are gathered first. `pixels` has no gaps between its rows. */
static void
relight_rect (const LqGrounds *grounds, LqRect rect, Pixel *pixels)
{
  gsize all = count_pixels (rect), count = 0;
  int n_grounds = grounds->place->n_grounds;
  g_autofree guint32 *chosen = g_new (guint32, all);

  for (gsize i = 0; i < all; i++)
    if (pixels[i].alpha > FAINTEST && pixels[i].alpha < 1)
      chosen[count++] = i;
  if (count == 0)
    return;

  g_autofree Pixel *scratch = g_new (Pixel, all), *each = g_new (Pixel, (n_grounds + 3) * count);
  Pixel *designed = each + n_grounds * count, *result = designed + count;
  Batch batch = new_batch (grounds, count, scratch);

  for (int ground = 0; ground < n_grounds; ground++)
    {
      read_ground (grounds, ground, rect, scratch);
      for (gsize i = 0; i < count; i++)
        each[ground * count + i] = scratch[chosen[i]];
    }
  for (gsize i = 0; i < count; i++)
    designed[i] = pixels[chosen[i]];
  relight (&batch, each, designed, result + count, result);
  for (gsize i = 0; i < count; i++)
    pixels[chosen[i]] = result[i];
}

static void
write_pixels (gpointer data, LqRect rect, gconstpointer pixels, int row_bytes)
{
  const LqGrounds *grounds = data;
  gsize row_size = lq_rect_width (rect) * sizeof (Pixel);

  if (!grounds->place->relights)
    {
      grounds->plain.write (grounds->plain.data, rect, pixels, row_bytes);
      return;
    }

  /* OpenCL hands over a whole request at once. */
  int rows = MAX ((1 << 14) / lq_rect_width (rect), 1);
  g_autofree Pixel *strip_pixels = g_malloc0 (rows * row_size);

  for (int top = rect.top; top < rect.bottom; top += rows)
    {
      LqRect strip = { rect.left, top, rect.right, MIN (top + rows, rect.bottom) };

      for (int y = top; y < strip.bottom; y++)
        memcpy ((char *) strip_pixels + (y - top) * row_size,
                (const char *) pixels + (gsize) (y - rect.top) * row_bytes, row_size);
      relight_rect (grounds, strip, strip_pixels);
      grounds->plain.write (grounds->plain.data, strip, strip_pixels, (int) row_size);
    }
}

LqPixelAccess
lq_grounds_access (LqGrounds *grounds, GeglOperationContext *context)
{
  const LqGimpPlace *place = grounds->place;
  LqPixelAccess access = grounds->plain = lq_buffers_access (grounds->buffers);

  if (!place->relights && place->n_open < 2)
    return access;
  for (int i = 0; i < place->n_grounds; i++)
    grounds->pixels[i] =
        GEGL_BUFFER (gegl_operation_context_get_object (context, lq_gimp_pad (place->grounds[i].depth)));
  if (place->n_open > 1)
    access.extents[LQ_SOURCE_BACKDROP] = grounds->buffers->scene->extents[LQ_SOURCE_BACKDROP];
  access.read = read_pixels;
  access.write = write_pixels;
  access.data = grounds;
  return access;
}
