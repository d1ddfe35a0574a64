/* OpenCL gives the bits that the CPU does, tiled or whole, on whatever device there is. */
#include "library/library.h"
#include "support/draw.h"
#include "support/log.h"

#define WIDTH 330
#define HEIGHT 210

/* In requests of at most `side` pixels square. */
static Picture *
draw_on (const char *device, int side, const char *operation, const char *preset)
{
  g_autoptr (Picture) layer = picture_new_artwork (WIDTH, HEIGHT);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *node = chain_append (picture_source (graph, layer, NULL), operation);
  const Heard *heard = listen_to_log ();
  Picture *result = picture_new (WIDTH, HEIGHT);

  if (preset)
    gegl_node_set (node, "preset", preset, NULL);
  g_setenv ("LACQUER_DEVICE", device, TRUE);
  for (int y = 0; y < HEIGHT; y += side)
    for (int x = 0; x < WIDTH; x += side)
      gegl_node_blit (node, 1, GEGL_RECTANGLE (x, y, MIN (side, WIDTH - x), MIN (side, HEIGHT - y)),
                      babl_format (PICTURE_FORMAT), picture_at (result, x, y), sizeof (float[WIDTH][4]),
                      GEGL_BLIT_DEFAULT);
  g_assert_cmpstr (heard->warning, ==, "");
  g_assert_cmpint (heard->n_device_renders > 0, ==, g_str_equal (device, "opencl"));
  g_assert_cmpint (heard->n_cpu_renders > 0, ==, g_str_equal (device, "cpu"));
  return result;
}

static void
expect_agreement (const char *operation, const char *preset)
{
  g_autoptr (Picture) on_cpu = draw_on ("cpu", WIDTH, operation, preset);
  g_autoptr (Picture) whole = draw_on ("opencl", WIDTH, operation, preset),
                      tiled = draw_on ("opencl", 171, operation, preset);

  g_test_message ("%s", preset ? preset : operation);
  g_assert_cmpmem (whole->pixels, sizeof (float[HEIGHT][WIDTH][4]), on_cpu->pixels,
                   sizeof (float[HEIGHT][WIDTH][4]));
  g_assert_cmpmem (tiled->pixels, sizeof (float[HEIGHT][WIDTH][4]), on_cpu->pixels,
                   sizeof (float[HEIGHT][WIDTH][4]));
}

static void
test_every_operation (void)
{
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    {
      g_autofree char *operation = g_strconcat ("lacquer:", (*schema)->name, NULL);

      expect_agreement (operation, NULL);
    }
  expect_agreement ("lacquer:outline corners=miter position=center size=9", NULL);
  expect_agreement ("lacquer:outline corners=miter position=center size=300 feather=200", NULL);
  expect_agreement ("lacquer:bevel technique=chisel-hard kind=outer size=300", NULL);
  expect_agreement ("lacquer:outline antialias=false", NULL);
  expect_agreement ("lacquer:bevel technique=round point-light=true specular=1 wrap=true size=150", NULL);
}

static void
test_every_shipped_style (void)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);

  g_assert_cmpint (entries->len, >=, 30);
  for (guint i = 0; i < entries->len; i++)
    expect_agreement ("lacquer:style", ((LqLibraryEntry *) entries->pdata[i])->name);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/opencl/every-operation", test_every_operation);
  g_test_add_func ("/opencl/every-shipped-style", test_every_shipped_style);
  return g_test_run ();
}
