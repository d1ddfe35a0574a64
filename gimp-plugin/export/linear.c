#include "export/linear.h"

#include <math.h>

#include "layers/pixels.h"
#include "layers/tree.h"

typedef struct
{
  const Babl *linear, *gamma; /* RGBA floats */
  GeglBuffer *backdrop;       /* the layers so far, in linear light */
} Stack;

/* Lays `pixel` on `below`, both with straight alpha. */
static void
lay_on (const float *pixel, float *below)
{
  float kept = below[3] * (1 - pixel[3]), alpha = pixel[3] + kept;

  for (int channel = 0; channel < 3 && alpha > 0; channel++)
    below[channel] = (pixel[channel] * pixel[3] + below[channel] * kept) / alpha;
  below[3] = alpha;
}

/* Makes `pixel` give `wanted` when it is laid on `below`. Darkening takes more alpha in linear light. That is
 * added only on opaque ground, where it does not show, and in steps that 8 bits can hold. */
static void
solve (float *pixel, const float *below, const float *wanted)
{
  float alpha = pixel[3];

  if (alpha <= 0 || alpha >= 1)
    return;
  for (int channel = 0; channel < 3 && below[3] >= 1; channel++)
    if (wanted[channel] < below[channel] * (1 - alpha))
      alpha = fminf (ceilf (255 * (1 - wanted[channel] / below[channel])) / 255, 1);
  for (int channel = 0; channel < 3; channel++)
    pixel[channel] = (wanted[channel] * wanted[3] - below[channel] * below[3] * (1 - alpha)) / alpha;
  pixel[3] = alpha;
}

static void
repaint (const Stack *stack, float *pixels, const float *below, gsize count)
{
  g_autofree float *encoded = g_new (float, 4 * count), *wanted = g_new (float, 4 * count);

  babl_process (babl_fish (stack->linear, stack->gamma), pixels, encoded, (long) count);
  babl_process (babl_fish (stack->linear, stack->gamma), below, wanted, (long) count);
  for (gsize i = 0; i < 4 * count; i += 4)
    lay_on (encoded + i, wanted + i);
  babl_process (babl_fish (stack->gamma, stack->linear), wanted, encoded, (long) count);
  for (gsize i = 0; i < 4 * count; i += 4)
    solve (pixels + i, below + i, encoded + i);
}

static void
add_layer (const Stack *stack, GimpDrawable *layer, gboolean repaints)
{
  g_autoptr (GeglBuffer) buffer = gimp_drawable_get_buffer (layer);
  GeglRectangle box = lq_drawable_box (layer);
  GeglBufferIterator *tiles =
      gegl_buffer_iterator_new (buffer, NULL, 0, stack->linear,
                                repaints ? GEGL_ACCESS_READWRITE : GEGL_ACCESS_READ, GEGL_ABYSS_NONE, 2);

  gegl_buffer_iterator_add (tiles, stack->backdrop, &box, 0, stack->linear, GEGL_ACCESS_READWRITE,
                            GEGL_ABYSS_NONE);
  while (gegl_buffer_iterator_next (tiles))
    {
      float *pixels = tiles->items[0].data, *below = tiles->items[1].data;

      if (repaints)
        repaint (stack, pixels, below, tiles->length);
      for (int i = 0; i < 4 * tiles->length; i += 4)
        lay_on (pixels + i, below + i);
    }
}

static gboolean
needs_repainting (GimpLayer *layer, const GPtrArray *layers)
{
  LqBlending blending = lq_layer_get_blending (layer);

  return g_ptr_array_find ((GPtrArray *) layers, layer, NULL) && blending.mode == GIMP_LAYER_MODE_NORMAL
         && blending.composite_space == GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL && blending.opacity == 100
         && !gimp_layer_get_mask (layer);
}

void
lq_image_composite_linearly (GimpImage *image, const GPtrArray *layers)
{
  g_autofree GimpLayer **top = gimp_image_get_layers (image);
  GeglRectangle canvas = lq_canvas_box (top[0]);

  if (!top[1] || gimp_image_get_base_type (image) == GIMP_INDEXED)
    return;
  gegl_init (NULL, NULL);

  const Babl *space = gimp_drawable_get_format (GIMP_DRAWABLE (top[0]));
  Stack stack = { babl_format_with_space ("RGBA float", space),
                  babl_format_with_space ("R~G~B~A float", space) };

  stack.backdrop = gegl_buffer_new (&canvas, stack.linear);
  for (gsize i = gimp_core_object_array_get_length ((GObject **) top); i-- > 0;)
    if (gimp_item_get_visible (GIMP_ITEM (top[i])))
      {
        gboolean repaints = needs_repainting (top[i], layers);

        add_layer (&stack, GIMP_DRAWABLE (top[i]), repaints);
        if (repaints)
          gimp_layer_set_composite_space (top[i], GIMP_LAYER_COLOR_SPACE_RGB_LINEAR);
      }
  g_object_unref (stack.backdrop);
}
