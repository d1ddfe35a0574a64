/* OpenCL against the CPU, on whatever device there is. */
#include "library/library.h"
#include "support/draw.h"
#include "support/log.h"

static Picture *
draw_on (const char *device, const char *operation, const char *preset)
{
  g_autoptr (Picture) layer = picture_new_artwork (330, 210);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *node = chain_append (picture_source (graph, layer, NULL), operation);
  const Heard *heard = listen_to_log ();

  if (preset)
    gegl_node_set (node, "preset", preset, NULL);
  g_setenv ("LACQUER_DEVICE", device, TRUE);

  Picture *result = picture_from_node (node, layer->width, layer->height);

  g_assert_cmpstr (heard->warning, ==, "");
  g_assert_cmpint (heard->n_device_renders, ==, g_str_equal (device, "opencl"));
  g_assert_cmpint (heard->n_cpu_renders, ==, g_str_equal (device, "cpu"));
  return result;
}

static void
expect_agreement (const char *operation, const char *preset)
{
  g_autoptr (Picture) on_cpu = draw_on ("cpu", operation, preset);
  g_autoptr (Picture) on_device = draw_on ("opencl", operation, preset);

  g_test_message ("%s: %g levels", preset ? preset : operation, picture_difference (on_cpu, on_device));
  g_assert_cmpfloat (picture_difference (on_cpu, on_device), <=, 1);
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
  expect_agreement ("lacquer:outline antialias=false", NULL);
  expect_agreement ("lacquer:bevel technique=round point-light=true specular=1 wrap=true size=150", NULL);
}

static void
test_every_shipped_style (void)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);

  g_assert_cmpint (entries->len, >=, 30);
  for (guint i = 0; i < entries->len; i++)
    expect_agreement ("lacquer:style",
                      lq_text (((LqLibraryEntry *) entries->pdata[i])->style->options, "name"));
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/opencl/every-operation", test_every_operation);
  g_test_add_func ("/opencl/every-shipped-style", test_every_shipped_style);
  return g_test_run ();
}
