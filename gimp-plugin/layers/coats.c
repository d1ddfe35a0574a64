#include "layers/coats.h"

#include "style/json.h"

/* An alpha below this is rounding. */
#define NEGLIGIBLE 1e-3f

GeglBuffer *
lq_combine (const GeglRectangle *box, GeglBuffer *const *inputs, LqPixelRule *rule, gconstpointer data)
{
  const Babl *format = babl_format_with_space ("R'G'B'A float", gegl_buffer_get_format (inputs[0]));
  g_autoptr (GeglBuffer) result = gegl_buffer_new (box, format);
  GeglBufferIterator *tiles = gegl_buffer_iterator_new (result, box, 0, format, GEGL_ACCESS_WRITE,
                                                        GEGL_ABYSS_NONE, 1 + LQ_MAX_INPUTS);
  int n_inputs = 0;
  float most_alpha = 0;

  for (; inputs[n_inputs]; n_inputs++)
    gegl_buffer_iterator_add (tiles, inputs[n_inputs], box, 0, format, GEGL_ACCESS_READ, GEGL_ABYSS_NONE);
  while (gegl_buffer_iterator_next (tiles))
    for (gsize offset = 0; offset < 4 * (gsize) tiles->length; offset += 4)
      {
        static const float clear[4] = { 0 };
        const float *pixels[LQ_MAX_INPUTS] = { clear, clear, clear };
        float *output = (float *) tiles->items[0].data + offset;

        for (int i = 0; i < n_inputs; i++)
          pixels[i] = (const float *) tiles->items[1 + i].data + offset;
        rule (pixels, data, output);
        most_alpha = MAX (most_alpha, output[3]);
      }
  return most_alpha > NEGLIGIBLE ? g_steal_pointer (&result) : NULL;
}

GeglNode *
lq_coats_node (GeglNode *graph, GeglBuffer *source, const LqStyle *style, GArray **coats)
{
  g_autofree char *json = lq_style_to_json (style);
  GeglNode *node = gegl_node_new_child (graph, "operation", LQ_COAT_OPERATION, "style", json, NULL);

  gegl_node_link (gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", source, NULL),
                  node);
  gegl_node_get_bounding_box (node);
  gegl_node_get (node, "coats", coats, NULL);
  return node;
}

GeglBuffer *
lq_coat_draw (GeglNode *node, guint index, const Babl *space)
{
  GeglRectangle box = gegl_node_get_bounding_box (node);
  GeglBuffer *picture = gegl_buffer_new (&box, babl_format_with_space ("R'G'B'A float", space));

  gegl_node_set (node, "coat", (int) index, NULL);
  gegl_node_blit_buffer (node, picture, &box, 0, GEGL_ABYSS_NONE);
  return picture;
}
