/* Each operation on inputs that are moved, stored in another way, empty, endless or spoilt, and at the ends
 * of its ranges. */
#include <math.h>
#include <string.h>

#include "random.h"

#define WIDTH 120
#define HEIGHT 100

/* Further than any operation reaches at its defaults, unless it depends on the whole layer. */
#define REACH 48

static GeglNode *
add_operation (GeglNode *graph, GeglNode *source, const LqSchema *schema)
{
  g_autofree char *name = g_strconcat ("lacquer:", schema->name, NULL);
  GeglNode *node = gegl_node_new_child (graph, "operation", name, NULL);

  if (source)
    gegl_node_link (source, node);
  return node;
}

/* The layer is stored in `format` with its corner at (x, y). */
static Picture *
draw (const LqSchema *schema, const Picture *layer, const char *format, int x, int y)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglRectangle box = { x, y, layer->width, layer->height };
  g_autoptr (GeglBuffer) buffer = gegl_buffer_new (&box, babl_format (format));
  Picture *result = picture_new (box.width, box.height);

  gegl_buffer_set (buffer, &box, 0, babl_format (PICTURE_FORMAT), layer->pixels, GEGL_AUTO_ROWSTRIDE);
  gegl_node_blit (add_operation (graph, buffer_source (graph, buffer), schema), 1, &box,
                  babl_format (PICTURE_FORMAT), result->pixels, GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
  return result;
}

static void
expect_finite (GeglNode *node)
{
  g_autoptr (Picture) result = picture_from_node (node, WIDTH, HEIGHT);

  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
    g_assert_true (isfinite (result->pixels[i / 4][i % 4]));
}

/* Flat colors would put an edge exactly between two pixels, where the last bit decides which one gets a line.
 */
static Picture *
new_shaded_artwork (void)
{
  Picture *layer = picture_new_artwork (WIDTH, HEIGHT);

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      for (int c = 0; c < 3; c++)
        picture_at (layer, x, y)[c] *= 0.5f + 0.3f * (float) x / WIDTH + 0.2f * (float) y / HEIGHT;
  return layer;
}

static void
test_same_picture (gconstpointer schema)
{
  static const char *const formats[] = { "R'G'B'A u8", "RGBA float", "RaGaBaA half", "Y'A u8", "R'G'B' u8" };
  g_autoptr (Picture) layer = new_shaded_artwork ();
  g_autoptr (Picture) plain = draw (schema, layer, PICTURE_FORMAT, 0, 0),
                      moved = draw (schema, layer, PICTURE_FORMAT, -1001, -333);

  g_assert_cmpfloat (picture_difference (plain, layer), >, 2);
  g_assert_cmpfloat (picture_difference (plain, moved), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GeglNode) graph = gegl_node_new ();
      g_autoptr (Picture) rounded =
          picture_from_node (picture_source (graph, layer, formats[i]), WIDTH, HEIGHT);
      g_autoptr (Picture) stored = draw (schema, layer, formats[i], 0, 0),
                          expected = draw (schema, rounded, PICTURE_FORMAT, 0, 0);

      for (int k = 0; k < 4 * WIDTH * HEIGHT && g_str_has_suffix (formats[i], "u8"); k++)
        expected->pixels[k / 4][k % 4] = CLAMP (expected->pixels[k / 4][k % 4], 0, 1);
      g_test_message ("%s", formats[i]);
      g_assert_cmpfloat (picture_difference (stored, expected), <=, 2);
    }

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    for (int c = 0; c < 3 && layer->pixels[i][3] == 0; c++)
      layer->pixels[i][c] = (float) g_test_rand_double ();

  g_autoptr (Picture) with_hidden_colors = draw (schema, layer, PICTURE_FORMAT, 0, 0);

  g_assert_cmpfloat (picture_difference (plain, with_hidden_colors), ==, 0);
}

static void
test_bare_inputs (gconstpointer schema)
{
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (Picture) dot = picture_new_filled (1, 1, "#c84"), line = picture_new_filled (1, 500, "#c84"),
                      clear = picture_new (WIDTH, HEIGHT);
  g_autoptr (GeglBuffer) empty = gegl_buffer_new (GEGL_RECTANGLE (0, 0, 0, 0), babl_format (PICTURE_FORMAT));
  GeglNode *sources[] = { NULL,
                          buffer_source (graph, empty),
                          picture_source (graph, dot, NULL),
                          picture_source (graph, line, NULL),
                          picture_source (graph, clear, NULL),
                          gegl_node_new_child (graph, "operation", "gegl:color", NULL) };

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    expect_finite (add_operation (graph, sources[i], schema));
}

/* A pixel that is not a number spoils no more than any other change to it would. */
static void
test_spoilt_pixel (gconstpointer schema)
{
  static const float spoilt[][4] = { { NAN, NAN, NAN, 1 },
                                     { 0.5f, 0.5f, 0.5f, NAN },
                                     { INFINITY, -INFINITY, INFINITY, 1 },
                                     { 0.5f, 0.5f, 0.5f, INFINITY } };
  g_autoptr (Picture) layer = picture_new_artwork (WIDTH, HEIGHT);
  g_autoptr (Picture) clean = draw (schema, layer, PICTURE_FORMAT, 0, 0);

  for (gsize k = 0; k < G_N_ELEMENTS (spoilt); k++)
    {
      memcpy (picture_at (layer, 24, 50), spoilt[k], sizeof spoilt[k]);

      g_autoptr (Picture) drawn = draw (schema, layer, PICTURE_FORMAT, 0, 0);
      gboolean reads_all = g_strv_contains ((const char *[]) { "toon", "light-shafts", NULL },
                                            ((const LqSchema *) schema)->name);

      for (int i = 0; i < WIDTH * HEIGHT; i++)
        {
          g_assert_true (isfinite (drawn->pixels[i][0] + drawn->pixels[i][1] + drawn->pixels[i][2]
                                   + drawn->pixels[i][3]));
          if (!reads_all && i % WIDTH > 24 + REACH)
            g_assert_cmpfloat (pixel_difference (drawn->pixels[i], clean->pixels[i]), <=, 2);
        }
    }
}

static void
test_ends_of_ranges (gconstpointer data)
{
  const LqSchema *schema = data;
  g_autoptr (Picture) layer = picture_new_artwork (WIDTH, HEIGHT);

  for (int i = 0; i < 2 * schema->n_params; i++)
    {
      const LqParam *param = &schema->params[i / 2];
      g_autoptr (LqSettings) settings = lq_settings_new (schema);
      g_autoptr (GeglNode) graph = gegl_node_new ();
      GeglNode *node = add_operation (graph, picture_source (graph, layer, NULL), schema);

      lq_settings_uses (settings, param); /* which fails on a name that the schema lacks */
      if (param->type > LQ_PARAM_SEED)
        continue;
      lq_param_set_number (param, settings, i % 2 ? param->max : param->min, NULL);
      set_properties (node, settings);
      expect_finite (node);

      GeglRectangle box = gegl_node_get_bounding_box (node);

      g_assert_true (schema->casts_outside || gegl_rectangle_equal_coords (&box, 0, 0, WIDTH, HEIGHT));
    }
}

/* GEGL scales a buffer down tile by tile, so the result must be stored as it expects. */
static void
test_scaled_down (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (1003, 757), direct = picture_new (90, 70),
                      copied = picture_new (90, 70);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *styler = chain_append (picture_source (graph, layer, NULL), "lacquer:style");
  GeglRectangle box = gegl_node_get_bounding_box (styler), view = { 3, 1, 90, 70 };
  g_autoptr (GeglBuffer) copy = gegl_buffer_new (&box, babl_format (PICTURE_FORMAT));

  gegl_node_blit_buffer (styler, copy, &box, 0, GEGL_ABYSS_NONE);
  gegl_buffer_get (copy, &view, 0.1, NULL, copied->pixels, GEGL_AUTO_ROWSTRIDE, GEGL_ABYSS_NONE);
  gegl_node_blit (styler, 0.1, &view, babl_format (PICTURE_FORMAT), direct->pixels, GEGL_AUTO_ROWSTRIDE,
                  GEGL_BLIT_DEFAULT);
  g_assert_cmpfloat (picture_difference (direct, copied), <, 0.01);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = { { "same-picture", test_same_picture },
                { "bare-inputs", test_bare_inputs },
                { "spoilt-pixel", test_spoilt_pixel },
                { "ends-of-ranges", test_ends_of_ranges } };

  tests_init (&argc, &argv);
  g_test_add_func ("/inputs/scaled-down", test_scaled_down);
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/inputs/%s/%s", (*schema)->name, tests[i].name);

        g_test_add_data_func (path, *schema, tests[i].run);
      }
  return g_test_run ();
}
